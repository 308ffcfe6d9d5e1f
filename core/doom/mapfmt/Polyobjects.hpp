#pragma once

#include "core/doom/geom/Splitting.hpp"
#include "core/doom/mapfmt/Level.hpp"

#include <vector>

// A polyobject is a group of walls that moves. It is drawn somewhere aside, and the engine shifts it from its anchor to
// its start spot. From then on it is rendered with the one subsector that holds its centre, so whatever of it reaches
// into another appears in the wrong order or not at all.

namespace fogwalk::doom {

/// A convex area that belongs to a polyobject, and that partitions should keep out of.
struct Zone {
    /// What the area is, in the order of the harm that cutting it does.
    enum class Kind : std::uint8_t {
        Drawing, ///< The polyobject where it is drawn. Split points would be rounded, and bend its walls.
        Room,    ///< The open space around its start spot, in which it can slide or swing.
        Body,    ///< The polyobject at its start spot.
    };

    int polyobject;          ///< The number of the polyobject.
    Kind kind;               ///< What the area is.
    Vec centre;              ///< A point inside, which tells what side of a partition the zone is on.
    std::vector<Vec> points; ///< The area is their convex hull.

    /// Whether it reaches more than `eps` to both sides of `line`.
    bool isCutBy(const Line& line, double eps) const;
    /// The harm that a partition on `line` does to it; 0 if that does not cut it.
    std::uint64_t harmFrom(const Line& line, double eps) const;
};

/// The zones of the polyobjects of `level`, as Hexen and ZDoom define those.
std::vector<Zone> polyobjectZones(const Level& level);

} // namespace fogwalk::doom
