#pragma once

#include "core/map/MapView.hpp"

#include <string_view>

// The map-maker's signs, which the window and the SVG file both draw. Each is the outline of a path in SVG's notation,
// with only the absolute commands M, L, Q, C and Z, around the origin.

namespace fogwalk::map {

/// A colour as 0xRRGGBB.
using Rgb = std::uint32_t;

/// How a terrain is drawn.
struct TerrainStyle {
    Rgb tint;                              ///< What its ground is washed with.
    int density;                           ///< The percentage of the places for a sign that get one.
    std::array<std::string_view, 3> signs; ///< One of them stands in each, about 16 units across.
};

/// How `terrain` is drawn.
const TerrainStyle& styleOf(Terrain terrain);
/// What the ground around `room` is washed with.
Rgb tintOf(const RoomCell& room);
/// The terrain that is drawn around `room`. Where its world names none, that is a cave below the ground and a field
/// above.
Terrain drawnTerrainOf(const RoomCell& room);
/// The drawing of `landmark`, about 28 units across.
std::string_view outlineOf(Landmark landmark);
/// The icon for a marker of that `kind`, about 12 units across.
std::string_view outlineOf(Marker::Kind kind);

} // namespace fogwalk::map
