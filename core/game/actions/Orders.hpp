#pragma once

#include "core/game/Action.hpp"

// Actions that an NPC does, because the player orders them or an effect performs them.

namespace fogwalk {

class Turn;

/// Has the actor of `action` carry it out, or refuses the command if they decline.
void giveOrder(Turn& turn, const Action& action);

/// Runs an action of an NPC with the rules that wait for that actor, as `perform` does one of the player's.
///
/// If it cannot be done, an order is refused with the reason, and anything else comes to nothing.
void performAsNpc(Turn& turn, const Action& action);

/// The usual result of each action that an NPC can do. Each says whether it was done.
namespace npc_routine {

bool attempt(Turn& turn, const Action& action); ///< Does what the verb only has a reply for.
bool wait(Turn& turn, const Action& action);    ///< Lets a turn pass.
bool look(Turn& turn, const Action& action);    ///< Examines, reads or searches a thing.
bool go(Turn& turn, const Action& action);      ///< Takes an exit.
bool enter(Turn& turn, const Action& action);   ///< Gets into a thing, or takes the exit that it is part of.
bool leave(Turn& turn, const Action& action);   ///< Gets out of a thing, or takes the exit `out`.
bool take(Turn& turn, const Action& action);    ///< Picks a thing up, or takes it from the player.
bool drop(Turn& turn, const Action& action);    ///< Puts a thing down.
bool put(Turn& turn, const Action& action);     ///< Puts a thing in or on another.
bool give(Turn& turn, const Action& action);    ///< Hands a thing to the player, or to an NPC who takes orders.
bool eat(Turn& turn, const Action& action);     ///< Eats a thing.
bool door(Turn& turn, const Action& action);    ///< Opens or closes a thing.
bool lock(Turn& turn, const Action& action);    ///< Locks or unlocks a thing with the key that they have.
bool flip(Turn& turn, const Action& action);    ///< Switches a thing on or off.

} // namespace npc_routine
} // namespace fogwalk
