#pragma once

#include "core/map/layout/RoomGraph.hpp"

#include <span>

namespace fogwalk::map {

/// Rooms that corridors hold together on one level, and that move as a whole.
struct MapPiece {
    std::vector<RoomId> rooms; ///< At least one.
    std::vector<Point> points; ///< Where each is, relative to the others.
    int level = 0;             ///< Relative to the other pieces that kept stairs lead to.
    int margin = 0; ///< How many cells around its first room are kept free, for the floor that will be generated there.
};

/// Gives every room of `graph` a cell, with the room `start` at the origin, by setting the `pieces` down one by one.
///
/// Each goes where its links to those before it point, or else to the nearest free place. Corridors take up room too.
/// The stairs that are `kept`, by link id, come out true.
std::vector<Cell> packPieces(const RoomGraph& graph, std::span<const MapPiece> pieces, const std::vector<bool>& kept,
                             RoomId start);

} // namespace fogwalk::map
