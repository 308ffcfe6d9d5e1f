#pragma once

#include "core/map/MapView.hpp"

namespace fogwalk {
struct World;
} // namespace fogwalk

namespace fogwalk::map {

/// The visited rooms of `view` as a Graphviz graph, with an edge for each exit between them.
///
/// Nodes have the ids of `world`, and positions that `neato -n` follows, with the levels one below the other.
std::string dotMap(const MapView& view, const World& world);

} // namespace fogwalk::map
