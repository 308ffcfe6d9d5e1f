#pragma once

#include "core/game/Action.hpp"
#include "core/game/Journal.hpp"
#include "core/game/Outcome.hpp"

namespace fogwalk {

/// Keeps what `outcome` told the player in answer to `action`, if that is worth recalling, as part of the open step.
void memorise(const World& world, Journal& journal, const Action& action, const Outcome& outcome);

/// The latest recollection of `thing` that is of that `kind`; empty if there is none.
std::string lastRecollection(const StateView& view, ThingId thing, Recollection::Kind kind);

/// A paragraph that the player has been shown, and where.
struct Mention {
    std::string text;                                       ///< What it said.
    QuestId quest;                                          ///< The quest that it is a stage of, if it is one.
    ThingId source;                                         ///< The thing that it came from, if it did.
    Recollection::Kind kind = Recollection::Kind::Happened; ///< How it came from that.
};

/// All that the player has been shown that has each of the folded `words` in some form: the stages of quests, then
/// what they have seen, read and heard, and then the intro.
std::vector<Mention> mentionsOf(const StateView& view, const std::vector<std::string>& words);

} // namespace fogwalk
