#pragma once

#include "core/game/Turn.hpp"

// How NPCs get about: with the player, or on a route of their own.

namespace fogwalk {

/// Brings the followers in the player's room through `exit`, except those who refuse it. They wait there, and
/// follow again when the player comes back.
void bringFollowers(Turn& turn, ExitId exit);

/// Lets each NPC whose step is due walk on along its route.
void walkRoutes(Turn& turn);

} // namespace fogwalk
