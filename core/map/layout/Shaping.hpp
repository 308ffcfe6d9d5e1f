#pragma once

#include "core/map/layout/RoomGraph.hpp"

#include <optional>

namespace fogwalk::map {

/// A position for each room of `piece` such that every link that is `kept` is true, and no two rooms share one.
///
/// `kept` is by link id, and those links must be a LinkChoice. Corridors are as short as their orders allow. While two
/// rooms share a cell or one stands on a corridor, the cheapest order that parts them is added. It gives up after about
/// `mostSteps` looks at a room or a cell.
std::optional<std::vector<Point>> shapePiece(const RoomGraph& piece, const std::vector<bool>& kept,
                                             std::size_t mostSteps);

} // namespace fogwalk::map
