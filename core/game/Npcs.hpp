#pragma once

#include "core/game/Turn.hpp"

// How NPCs get about: with the player, on a route, by the dice, or towards a room that they were sent to.

namespace fogwalk {

/// Brings the followers in the player's room through `exit`, except those who refuse it. They wait there, and
/// follow again when the player comes back.
void bringFollowers(Turn& turn, ExitId exit);

/// Lets each NPC whose step is due walk on.
void moveWalkers(Turn& turn);

/// Why `npc` refuses `exit` now; null if they do not.
const FollowLimit* limitOn(const StateView& view, ThingId npc, ExitId exit);

/// Whether `npc` can take `exit` by themselves. A door stops them only if it is locked, and they keep out of dungeons.
bool isOpenTo(const StateView& view, ThingId npc, ExitId exit);

/// Takes `npc` through `exit`, and tells of it where the player sees them leave or arrive.
void walkThrough(Turn& turn, ThingId npc, ExitId exit);

} // namespace fogwalk
