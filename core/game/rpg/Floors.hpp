#pragma once

#include "core/game/Turn.hpp"

namespace fogwalk {

/// The rooms of `floor`: connected, every corridor two-way, no two with one name, and the stairs far from the landing.
/// From six rooms on, there are loops and a side way.
std::vector<GeneratedFloor::FloorRoom> generateFloor(const Floor& floor, Random& dice);

/// Generates `floor` from the game's seed and fills it with creatures and loot, unless that has been done.
void buildFloor(Turn& turn, FloorId floor);

} // namespace fogwalk
