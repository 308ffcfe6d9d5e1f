#pragma once

#include "core/map/Geometry.hpp"

#include <vector>

namespace fogwalk {
struct World;
} // namespace fogwalk

namespace fogwalk::map {

/// Gives every room a cell of its own, by room id. The start room is at (0, 0) on level 0.
///
/// A world that fits a grid gets its breadth-first coordinates. In any other, as many exits as can be found lead in
/// their true direction: links are chosen (LinkChoice), the pieces that they hold together are shaped (`shapePiece`),
/// and those are packed onto their levels (`packPieces`). Effort is counted in steps, so the result never varies.
std::vector<Cell> placeRooms(const World& world);

} // namespace fogwalk::map
