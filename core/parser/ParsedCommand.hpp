#pragma once

#include "core/game/Command.hpp"
#include "core/game/Wording.hpp"
#include "core/text/Status.hpp"
#include "core/text/StyledText.hpp"

#include <map>

namespace fogwalk::parser {

/// A sentence with all of its words resolved.
struct ParsedCommand {
    VerbId verb;                        ///< The verb.
    std::vector<ThingId> items;         ///< The first objects; the verb is done to each.
    ThingId target;                     ///< The second object, if any.
    std::optional<Direction> direction; ///< The direction, if any.
    ExitId exit;                        ///< The exit, if it was named.
    std::vector<RoomId> rooms;          ///< The rooms of one name that `go to` or `find` should lead to.
    std::string words;             ///< Free words, folded; or the rest of the line as typed, if the verb takes that.
    std::map<ThingId, int> counts; ///< How many are meant of those first objects for which that was said.
    int times = 1;                 ///< How often it is to be done, unless something happens.
    ThingId actor;                 ///< The NPC who is ordered to do it; none for the player.
    MannerId manner;               ///< How it is to be done, if that was said.

    bool operator==(const ParsedCommand&) const = default; ///< Compares all fields.
};

/// What the parser made of the first sentence of a line.
struct Parse {
    Status status = Status::Ok;           ///< How it was received.
    StyledText text;                      ///< What was assumed, or the question, or what went wrong.
    std::optional<ParsedCommand> command; ///< The command, if it was understood.
    std::string rest;                     ///< The sentences that follow it.
    Wording wording;                      ///< How the player put it.
};

} // namespace fogwalk::parser
