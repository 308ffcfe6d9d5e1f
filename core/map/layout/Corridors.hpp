#pragma once

#include "core/map/Geometry.hpp"
#include "core/model/World.hpp"

#include <span>

namespace fogwalk::map {

/// A line on the map that stands for an exit and, if there is one, the exit that leads back.
struct Corridor {
    ExitId forward;          ///< Leads from the first point to the last.
    ExitId backward;         ///< Leads the other way; none if nothing does.
    int level = 0;           ///< The level of both rooms.
    std::vector<Point> path; ///< On the finer grid: a room, its port, the corners, the other room's port, that room.
};

/// Draws the corridors between rooms that stand in `cells`. An exit that gets none is shown as a stub or a sign.
///
/// A corridor never runs through a room, another exit's port or the square of a floor, and shares no stretch with
/// another, though two may cross. One that cannot run straight bends, unless that would take it far across the map.
std::vector<Corridor> routeCorridors(const World& world, std::span<const Cell> cells);

} // namespace fogwalk::map
