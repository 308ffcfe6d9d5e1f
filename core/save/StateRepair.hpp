#pragma once

#include "core/game/GameState.hpp"

namespace fogwalk {

/// Makes a `state` that was read into a changed `world` one that the rules can run on, and says whether the player had
/// to be moved.
///
/// Afterwards the player is in a visited room, nothing is inside itself, and each thing's state fits its traits.
/// `strays` are the things whose place is gone. They are put beside the player, and more may be found.
bool repairState(const World& world, GameState& state, std::vector<ThingId>& strays);

/// Makes `room` the latest of the visited ones, unless it is among them.
void markVisited(GameState& state, RoomId room);

} // namespace fogwalk
