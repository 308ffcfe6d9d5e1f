#pragma once

#include "core/map/MapView.hpp"
#include "gui/Theme.hpp"

class QPainter;

namespace fogwalk {

/// Paints all that lies under the rooms and corridors of the `cells` of `level`: the fog, the explored ground with its
/// coast and its signs, and the faint rooms of the level below. `painter` is set to map units.
void paintGround(QPainter& painter, const Theme& theme, const MapView& view, const Rect& cells, int level);

} // namespace fogwalk
