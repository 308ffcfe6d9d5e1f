#pragma once

#include "core/game/Command.hpp"
#include "core/game/Narration.hpp"

namespace fogwalk {

/// A command in the one shape that rules and behaviours match.
struct Action {
    VerbId verb;                        ///< The verb.
    ThingId item;                       ///< The first object, if any.
    ThingId target;                     ///< The second object, if any.
    std::optional<Direction> direction; ///< The direction, if any.
    std::string words;                  ///< Free words, folded.
    ExitId exit;                        ///< The exit to take, if it is known.
    std::optional<int> answer;          ///< The answer in a dialogue, if any.
    bool implicit = false;              ///< Whether it is done on the way to another, and so reports no success.
    bool escapes = false;               ///< Whether it may leave a fight.
    std::optional<int> count;           ///< How many of the first object, if that is said.
    ThingId user;                       ///< For the effects of an ability or a status, who uses or bears it.
    bool unbidden = false; ///< Whether it befalls the player, so that its effects cannot refuse their command.
    ThingId actor;         ///< The NPC who does it; none for the player.
    bool ordered = false;  ///< Whether the player has asked that NPC for it.
    ThingId each;          ///< For the effects under an `each`, the thing that it has come to.
    MannerId manner;       ///< How it is done, if that is said.

    bool operator==(const Action&) const = default; ///< Compares all fields.

    /// Its objects, for conditions and effects.
    Objects objects() const { return {item, target, user, actor, each}; }
    /// Its objects and words, for texts.
    MessageArgs messageArgs() const { return {item, target, StyledText(words), {}, user, {}, actor, each}; }
};

/// Whether `verb` is one by which the player lets go of its first object.
bool partsWithItem(const World& world, VerbId verb);

/// The action that `command` asks for.
Action actionOf(const StateView& view, const Command& command);
/// The precious thing that `command` would drop, throw or sell, by itself or in what holds it; none if there is none.
ThingId preciousAtStake(const StateView& view, const Command& command);
/// The most specific command that asks for what `typed` does.
Command commandFor(const World& world, command::Interact typed);

} // namespace fogwalk
