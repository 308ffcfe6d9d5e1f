#pragma once

#include "core/map/MapSigns.hpp"

namespace fogwalk::map {

/// The colours of a map. By default they are ink on paper.
struct SvgPalette {
    Rgb fog = 0xcfd3d0;     ///< The unexplored part.
    Rgb cloud = 0xf0eee6;   ///< Where that is palest.
    Rgb paper = 0xf7efd9;   ///< The explored part, under its tints.
    Rgb plaque = 0xfcf7e8;  ///< Inside the rooms.
    Rgb ink = 0x4a3f2e;     ///< Lines.
    Rgb text = 0x2b2822;    ///< The names of rooms.
    Rgb muted = 0x676052;   ///< Unexplored rooms.
    Rgb gold = 0x895d00;    ///< The player's room.
    double washShare = 0.3; ///< How much of its tint the explored ground takes.
    /// By ColorName, the colours that content can ask for.
    std::array<Rgb, COLOR_NAMES.all.size()> named{0xb0301f, 0x276b2e, 0x7a5f00, 0x2456b3,
                                                  0x8a3596, 0x0f676e, 0x2b2822, 0x5f5f5f};
};

/// All known levels as an SVG drawing, as the window paints them. Each room and exit tells more when pointed at.
std::string svgMap(const MapView& view, GlyphMode mode = GlyphMode::Unicode, const SvgPalette& palette = {});

} // namespace fogwalk::map
