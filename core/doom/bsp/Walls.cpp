#include "core/doom/bsp/Walls.hpp"

#include <utility>

namespace fogwalk::doom {
namespace {

/// A distance in floats is off by less than this share of the largest coordinate.
constexpr double FLOAT_NOISE = 1.0 / (1 << 20);
/// A wall within the tolerance that meets the partition more steeply than this cosine is only very short.
constexpr float PARALLEL = 0.9F;

float toleranceFor(const Box& bounds, double eps) {
    const double farthest = bounds.empty() ? 0 : std::max({-bounds.low.x, -bounds.low.y, bounds.high.x, bounds.high.y});
    return static_cast<float>(std::max(eps, farthest * FLOAT_NOISE));
}

} // namespace

SegSplitter::SegSplitter(const Level& level, double eps, bool axes)
    : level_(level),
      firstAxis_(2 * static_cast<std::uint32_t>(level.linedefs.size())),
      eps_(toleranceFor(level.bounds(), eps)) {
    planes_.reserve(2 * level.linedefs.size());
    for (std::size_t linedef = 0; linedef < level.linedefs.size(); ++linedef) {
        const Line line = level.segmentOf(linedef).line();
        const Vec normal = line.along.length() > 0 ? line.along.unit().right() : Vec();
        const Plane front{static_cast<float>(normal.x), static_cast<float>(normal.y),
                          static_cast<float>(normal.dot(line.from))};
        planes_.push_back(front);
        planes_.push_back({-front.x, -front.y, -front.offset});
    }
    for (const Vec vertex : axes ? std::span(level.vertices) : std::span<const Vec>()) {
        planes_.push_back({0, -1, static_cast<float>(-vertex.y)});
        planes_.push_back({1, 0, static_cast<float>(vertex.x)});
    }
}

Line SegSplitter::lineOf(std::uint32_t face) const {
    constexpr double LENGTH = 64; // The original engine drops the low bits of a very short partition.
    if (face < firstAxis_)
        return level_.segmentOf(face / 2, face % 2).line();
    return {level_.vertices[(face - firstAxis_) / 2], face % 2 == 0 ? Vec{LENGTH, 0} : Vec{0, LENGTH}};
}

std::vector<Wall> SegSplitter::walls() const {
    std::vector<Wall> walls;
    walls.reserve(level_.linedefs.size());
    for (std::uint32_t linedef = 0; linedef < level_.linedefs.size(); ++linedef) {
        const std::uint32_t side = level_.needsSegs(linedef, 0) ? 0 : 1;
        if (const auto [from, to] = level_.segmentOf(linedef, side); level_.needsSegs(linedef, side))
            walls.push_back({static_cast<float>(from.x), static_cast<float>(from.y), static_cast<float>(to.x),
                             static_cast<float>(to.y), level_.needsSegs(linedef, 1 - side) ? 2 : 1,
                             2 * linedef + side});
    }
    return walls;
}

inline Side SegSplitter::sideOf(const Wall& wall, const Plane& plane) const {
    const Side side = doom::sideOf(plane.distanceTo(wall.x1, wall.y1), plane.distanceTo(wall.x2, wall.y2), eps_);
    if (side != Side::On)
        return side;
    const float cosine = plane.x * planes_[wall.face].x + plane.y * planes_[wall.face].y;
    if (std::abs(cosine) < PARALLEL)
        return Side::Front;
    if (wall.segs == 2)
        return Side::On;
    return cosine > 0 ? Side::Front : Side::Back;
}

bool SegSplitter::separates(std::span<const Wall> walls, std::uint32_t face) const {
    return std::ranges::any_of(walls, [&](const Wall& wall) { return sideOf(wall, planes_[face]) != Side::Front; });
}

std::size_t SegSplitter::divide(std::span<Wall> walls, std::uint32_t face, std::vector<Wall>& front,
                                std::size_t& splits) const {
    const Plane plane = planes_[face];
    std::size_t behind = 0;
    std::size_t inFront = 0;
    front.resize(walls.size());
    for (const Wall wall : walls) {
        const Side side = sideOf(wall, plane);
        if (side == Side::Front || side == Side::Back) {
            // Written to both and kept in one, as a jump on the side would often be mispredicted.
            front[inFront] = walls[behind] = wall;
            inFront += static_cast<std::size_t>(side == Side::Front);
            behind += static_cast<std::size_t>(side == Side::Back);
        } else if (side == Side::On) {
            const bool facesFront = plane.x * planes_[wall.face].x + plane.y * planes_[wall.face].y > 0;
            const Wall other = otherSideOf(wall);
            front[inFront] = facesFront ? otherSideOf(other) : other;
            walls[behind++] = otherSideOf(front[inFront++]);
        } else {
            const Vec cut = crossing(level_.segmentOf(wall.face / 2), lineOf(face));
            Wall first = wall;
            Wall second = wall;
            first.x2 = second.x1 = static_cast<float>(cut.x);
            first.y2 = second.y1 = static_cast<float>(cut.y);
            if (plane.distanceTo(wall.x1, wall.y1) < 0)
                std::swap(first, second);
            front[inFront++] = first;
            walls[behind++] = second;
            splits += static_cast<std::size_t>(wall.segs);
        }
    }
    front.resize(inFront);
    return behind;
}

} // namespace fogwalk::doom
