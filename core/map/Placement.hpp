#pragma once

#include "core/map/Geometry.hpp"
#include "core/model/World.hpp"

namespace fogwalk {

/// Gives every room a cell of its own, by room id. The start room is at (0, 0) on level 0.
///
/// Rooms are placed breadth-first from the start. A room whose cell is taken gets the nearest free one.
std::vector<Cell> placeRooms(const World& world);

} // namespace fogwalk
