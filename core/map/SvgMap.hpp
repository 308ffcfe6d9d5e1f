#pragma once

#include "core/map/MapView.hpp"

namespace fogwalk::map {

/// All known levels of `view` as an SVG file, in colours for paper. Each room and exit tells more when pointed at.
std::string svgMap(const MapView& view, GlyphMode mode = GlyphMode::Unicode);

} // namespace fogwalk::map
