#pragma once

#include "core/map/Geometry.hpp"
#include "core/text/Style.hpp"

#include <string_view>

namespace fogwalk::map {

/// The characters of a box.
struct BoxGlyphs {
    std::array<std::string_view, 4> corners; ///< North-west, north-east, south-west, south-east.
    std::string_view horizontal;             ///< Repeated along the top and the bottom.
    std::string_view vertical;               ///< Repeated along the sides.
    std::array<std::string_view, 4> joints;  ///< Where a corridor leaves north, south, east and west.
};

/// The characters that a text map is drawn with. Each takes one column.
struct MapGlyphs {
    BoxGlyphs current;                       ///< The player's room.
    BoxGlyphs visited;                       ///< Another visited room.
    BoxGlyphs known;                         ///< A room that is only known.
    std::array<std::string_view, 4> lines;   ///< Corridors running north, east, south-east and north-east.
    std::array<std::string_view, 2> dotted;  ///< Passages running north and east.
    std::array<std::string_view, 4> corners; ///< As in a box.
    std::array<std::string_view, 9> arrows;  ///< By heading, row by row.
    std::string_view bridge;                 ///< One corridor passes over another.
    std::string_view door;                   ///< A door.
    std::string_view locked;                 ///< A locked door.
    std::string_view blocked;                ///< A blocked exit.
    std::string_view loop;                   ///< An exit that leads back into its own room.
    std::string_view up;                     ///< Stairs up.
    std::string_view down;                   ///< Stairs down.
    std::string_view ellipsis;               ///< The rest of a name.

    /// The line that runs along `heading`.
    std::string_view line(Point heading, bool isDotted = false) const;

    /// The character where a line that came along `in` goes on along `out`.
    std::string_view turn(Point in, Point out, bool isDotted) const;
    /// The arrow that points along `heading`.
    std::string_view arrow(Point heading) const;

    /// The characters for `mode`. `words` has no line art of its own and gets those of `ascii`.
    static const MapGlyphs& of(GlyphMode mode);
};

} // namespace fogwalk::map
