#pragma once

#include "core/map/MapView.hpp"

namespace fogwalk {

/// Which part of the map is asked for.
struct MapQuery {
    int levelsUp = 0; ///< The level to show, relative to the player's.
    bool all = false; ///< Whether every level is shown, and all of each.
};

/// The map as text: bordered rooms joined by corridors, or sentences in `words` mode.
///
/// No line is wider than `columns`, unless that is 0. To fit, it wraps names, and then shows the rooms around the
/// player. For `all`, it turns to compact cells instead, and then cuts the map into strips.
StyledText textMap(const MapView& view, GlyphMode mode, MapQuery query = {}, int columns = 0);

} // namespace fogwalk
