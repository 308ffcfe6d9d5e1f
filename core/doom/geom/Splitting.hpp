#pragma once

#include "core/doom/geom/Shapes.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace fogwalk::doom {

/// Where a segment lies with respect to a line.
enum class Side : std::uint8_t { On, Front, Back, Across };

/// The side of a segment whose ends are at those distances in front of a line. Within `eps` is on it.
template <class Real>
constexpr Side sideOf(Real from, Real to, Real eps) {
    return static_cast<Side>((std::max(from, to) > eps ? 1 : 0) + (std::min(from, to) < -eps ? 2 : 0));
}

/// The side of `line` that `segment` lies on.
Side sideOf(const Segment& segment, const Line& line, double eps);

/// Where the line through `segment` meets `line`, which must not be parallel to it.
Vec crossing(const Segment& segment, const Line& line);

/// The corners of a convex shape, in order.
using Polygon = std::vector<Vec>;

/// The corners of `box`.
Polygon cornersOf(const Box& box);

/// The part of `polygon` that is in front of `line`.
Polygon clipped(const Polygon& polygon, const Line& line);

/// The part of `line` that is within `polygon`, if any.
std::optional<Segment> chordOf(const Polygon& polygon, const Line& line);

/// The area of `polygon`.
double areaOf(const Polygon& polygon);

/// The centre of mass of `polygon`, which must have a corner.
Vec centreOf(const Polygon& polygon);

} // namespace fogwalk::doom
