#include "core/doom/bsp/Minisegs.hpp"

#include "core/base/Algorithms.hpp"

#include <map>

namespace fogwalk::doom {
namespace {

/// Points this near to each other are one vertex. The builder's floats are far more exact.
constexpr double SAME_POINT = 1.0 / 64;
/// A point this near to a miniseg is on it. That is more than the builder's usual tolerance.
constexpr double ON_MINISEG = 0.3;

/// Whether `point` is within `reach` of `segment`.
bool isNear(Vec point, const Segment& segment, double reach) {
    const Vec along = segment.to - segment.from;
    const double share = along == Vec() ? 0 : along.dot(point - segment.from) / along.dot(along);
    return (segment.at(std::clamp(share, 0.0, 1.0)) - point).length() <= reach;
}

/// The vertices of all segs, by the squares that they lie in.
class VertexGrid {
public:
    /// The vertex at `point`, which becomes one unless there is one within `reach`; then it is the nearest.
    Vec snap(Vec point, double reach = SAME_POINT) {
        const auto distance = [&](Vec known) { return (known - point).length(); };
        const std::vector<Vec> around = within(Box{point, point}.grown(reach));
        const auto nearest = std::ranges::min_element(around, {}, distance);
        return nearest != around.end() && distance(*nearest) <= reach ? *nearest
                                                                      : squares_[squareAt(point)].emplace_back(point);
    }

    /// The vertices within `reach` of `segment` and clear of its ends, in order along it.
    std::vector<Vec> along(const Segment& segment, double reach) const {
        std::map<double, Vec> found;
        const double length = segment.length();
        const int pieces = length > 2 * reach ? static_cast<int>(length / SIDE) + 1 : 0;
        for (int piece = 0; piece < pieces; ++piece) {
            Box box;
            box.add(segment.at(static_cast<double>(piece) / pieces));
            box.add(segment.at(static_cast<double>(piece + 1) / pieces));
            for (const Vec point : within(box.grown(reach)))
                if (const double way = (segment.to - segment.from).dot(point - segment.from) / length;
                    way > reach && way < length - reach && isNear(point, segment, reach))
                    found.emplace(way, point);
        }
        return mapped(found, [](const auto& entry) { return entry.second; });
    }

private:
    static constexpr double SIDE = 64;

    static std::pair<int, int> squareAt(Vec point) {
        return {static_cast<int>(std::floor(point.x / SIDE)), static_cast<int>(std::floor(point.y / SIDE))};
    }

    std::vector<Vec> within(const Box& box) const {
        std::vector<Vec> points;
        const auto [west, south] = squareAt(box.low);
        const auto [east, north] = squareAt(box.high);
        for (int x = west; x <= east; ++x)
            for (auto square = squares_.lower_bound({x, south});
                 square != squares_.end() && square->first <= std::pair(x, north); ++square)
                std::ranges::copy_if(square->second, std::back_inserter(points),
                                     [&](Vec point) { return box.holds(point); });
        return points;
    }

    std::map<std::pair<int, int>, std::vector<Vec>> squares_;
};

/// The `segs` of a leaf that has that `shape`, in clockwise order from the first and with the gaps filled.
std::vector<Tree::Seg> outlineOf(std::span<const Tree::Seg> segs, const Polygon& shape, const Level& level,
                                 VertexGrid& vertices) {
    // A corner takes part as a miniseg without a length.
    std::vector<Tree::Seg> parts(segs.begin(), segs.end());
    for (const Vec corner : shape)
        if (!findIf(segs, [&](const Tree::Seg& seg) { return isNear(corner, seg.segment, ON_MINISEG); }))
            parts.push_back({{corner, corner}, NONE, 0});
    const Vec inwards = level.segmentOf(segs.front().linedef, segs.front().side).line().along.unit().right();
    const Vec centre =
        areaOf(shape) > SAME_POINT ? centreOf(shape) : segs.front().segment.at(0.5) + inwards * ON_MINISEG;
    const Vec first = segs.front().segment.at(0.5) - centre;
    std::ranges::stable_sort(parts, {}, [&](const Tree::Seg& part) {
        const Vec way = part.segment.at(0.5) - centre;
        const double turn = std::atan2(way.cross(first), way.dot(first));
        return std::pair(turn < 0, turn);
    });
    // A neighbour leaves out a corner that is near the end of its seg, so that end must stand for it here too.
    for (Tree::Seg& part : parts) {
        const double reach = part.isMini() ? ON_MINISEG : SAME_POINT;
        part.segment = {vertices.snap(part.segment.from, reach), vertices.snap(part.segment.to, reach)};
    }
    std::vector<Tree::Seg> outline;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (!parts[index].isMini())
            outline.push_back(parts[index]);
        if (const Segment gap{parts[index].segment.to, parts[(index + 1) % parts.size()].segment.from};
            gap.from != gap.to)
            outline.push_back({gap, NONE, 0});
    }
    return outline;
}

/// By seg, the one of the same linedef, or the miniseg, that runs between its ends the other way.
std::vector<std::uint32_t> partnersOf(std::span<const Tree::Seg> segs) {
    const auto keyOf = [](const Segment& ends, std::uint32_t linedef) {
        return std::tuple(ends.from.x, ends.from.y, ends.to.x, ends.to.y, linedef);
    };
    std::vector<std::uint32_t> partners(segs.size(), NONE);
    std::map<decltype(keyOf({}, 0)), std::uint32_t> waiting;
    for (std::uint32_t index = 0; index < segs.size(); ++index) {
        if (const auto other = waiting.extract(keyOf(segs[index].segment.reversed(), segs[index].linedef))) {
            partners[index] = other.mapped();
            partners[other.mapped()] = index;
        } else {
            waiting.emplace(keyOf(segs[index].segment, segs[index].linedef), index);
        }
    }
    return partners;
}

} // namespace

Tree withMinisegs(const Tree& tree, const Level& level) {
    VertexGrid vertices;
    for (const Linedef& line : level.linedefs)
        for (const std::uint32_t vertex : line.vertices)
            vertices.snap(level.vertices[vertex]);
    for (const Tree::Seg& seg : tree.segs)
        for (const Vec end : {seg.segment.from, seg.segment.to})
            vertices.snap(end);
    // Whole sides cut the shapes out, as the direction of a very short seg is not exact.
    Tree closed = tree;
    for (Tree::Seg& seg : closed.segs)
        seg.segment = level.segmentOf(seg.linedef, seg.side);
    const std::vector<Polygon> shapes = regionsOf(closed, level.bounds()).leaves;
    std::vector<std::vector<Tree::Seg>> outlines;
    outlines.reserve(shapes.size());
    for (std::size_t leaf = 0; leaf < shapes.size(); ++leaf)
        outlines.push_back(outlineOf(tree.segsOf(leaf), shapes[leaf], level, vertices));

    closed.segs.clear();
    for (std::size_t leaf = 0; leaf < outlines.size(); ++leaf) {
        const auto first = static_cast<std::uint32_t>(closed.segs.size());
        for (const Tree::Seg& seg : outlines[leaf]) {
            closed.segs.push_back(seg);
            if (!seg.isMini() && !level.needsSegs(seg.linedef, 1 - seg.side))
                continue;
            for (const Vec joint : vertices.along(seg.segment, seg.isMini() ? ON_MINISEG : SAME_POINT)) {
                closed.segs.back().segment.to = joint;
                closed.segs.push_back({{joint, seg.segment.to}, seg.linedef, seg.side});
            }
        }
        closed.leaves[leaf] = {first, static_cast<std::uint32_t>(closed.segs.size()) - first};
    }
    closed.partners = partnersOf(closed.segs);
    const std::vector<std::array<Box, 2>> boxes = closed.tightBoxes();
    for (std::size_t node = 0; node < boxes.size(); ++node)
        closed.nodes[node].boxes = boxes[node];
    return closed;
}

} // namespace fogwalk::doom
