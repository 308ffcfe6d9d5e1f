#pragma once

#include "core/doom/geom/Splitting.hpp"
#include "core/doom/mapfmt/Level.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace fogwalk::doom {

/// A seg as the builder holds it. Both sides of a linedef travel as one until a partition runs between them.
struct Wall {
    float x1;           ///< The x of its start.
    float y1;           ///< The y of its start.
    float x2;           ///< The x of its end.
    float y2;           ///< The y of its end.
    std::int32_t segs;  ///< 2 while the other side is with it, else 1.
    std::uint32_t face; ///< Twice its linedef, plus 1 for the back.
};

/// A line in the form that gives distances quickly.
struct Plane {
    float x;      ///< Its unit normal, which points to the front.
    float y;      ///< Its unit normal.
    float offset; ///< The distance of the origin behind it.

    /// How far a point is in front of it. The vector code does the same sums in the same order.
    float distanceTo(float pointX, float pointY) const { return x * pointX + y * pointY - offset; }
};

/// Sorts the walls of one map to the sides of its lines, and cuts those that lie across.
///
/// A cut is worked out from the two lines and never from an earlier cut, so errors do not add up. A line is named by
/// the face that lies on it. After those of the linedefs come two axes through each vertex, on which nothing need lie.
class SegSplitter {
public:
    /// Works on `level`, which must outlive it. A tolerance below what floats can tell at its size is raised to that.
    /// Without `axes`, it knows only the lines of the linedefs.
    SegSplitter(const Level& level, double eps, bool axes = false);

    /// The walls of the whole map.
    std::vector<Wall> walls() const;
    /// The tolerance.
    float eps() const { return eps_; }
    /// The line that a face lies on.
    const Plane& planeOf(std::uint32_t face) const { return planes_[face]; }
    /// The same, exactly.
    Line lineOf(std::uint32_t face) const;
    /// The face of the axis that runs east (0) or north (1) through the start of the side that `wall` is a part of.
    std::uint32_t axisAt(const Wall& wall, std::uint32_t axis) const {
        return firstAxis_ + 2 * level_.linedefs[wall.face / 2].vertices[wall.face % 2] + axis;
    }

    /// Whether the line of `face` would have any of `walls` behind it.
    bool separates(std::span<const Wall> walls, std::uint32_t face) const;
    /// Moves what is behind the line of `face` to the start of `walls` and the rest to `front`. Gives the size of the
    /// first part, and adds the splits to `splits`.
    std::size_t divide(std::span<Wall> walls, std::uint32_t face, std::vector<Wall>& front, std::size_t& splits) const;

private:
    /// The side of `wall`. It is `On` only if it has a seg for each side.
    Side sideOf(const Wall& wall, const Plane& plane) const;

    const Level& level_;        ///< The map.
    std::uint32_t firstAxis_;   ///< The face after those of the linedefs.
    std::vector<Plane> planes_; ///< By face, the line that it lies on.
    float eps_;                 ///< See `eps()`.
};

/// The seg on the other side of `wall`.
inline Wall otherSideOf(const Wall& wall) {
    return {wall.x2, wall.y2, wall.x1, wall.y1, 1, wall.face ^ 1U};
}

} // namespace fogwalk::doom
