#include "core/base/Algorithms.hpp"
#include "core/doom/bsp/NodeLumps.hpp"
#include "core/doom/wad/Bytes.hpp"

#include <fmt/format.h>

#include <map>
#include <numbers>
#include <unordered_map>

namespace fogwalk::doom {
namespace {

/// The largest number that the original engine reads from a field.
constexpr int LARGEST = 32767;
constexpr double FIXED_ONE = 65536;

/// The nearest whole number, as `std::lround` gives it but without a call.
int nearest(double value) {
    return static_cast<int>(value + (value < 0 ? -0.5 : 0.5));
}

/// Numbers the ends of the segs. Split points come after the map's own vertices, each only once.
struct SegVertices {
    std::size_t own;                               ///< How many vertices are the map's own.
    std::vector<std::pair<int, int>> added;        ///< The split points, in the units of the format.
    std::vector<std::array<std::size_t, 2>> bySeg; ///< The vertices of each seg.

    SegVertices(const Tree& tree, const Level& level, double scale) : own(level.countOwnVertices()) {
        std::unordered_map<std::uint64_t, std::size_t> known;
        const auto vertexAt = [&](Vec point, std::uint32_t original) -> std::size_t {
            if (point == level.vertices[original])
                return original;
            const std::pair rounded(nearest(point.x * scale), nearest(point.y * scale));
            const std::uint64_t key =
                static_cast<std::uint64_t>(rounded.first) << 32 | static_cast<std::uint32_t>(rounded.second);
            const auto [entry, isNew] = known.try_emplace(key, own + added.size());
            if (isNew)
                added.push_back(rounded);
            return entry->second;
        };
        bySeg.reserve(tree.segs.size());
        for (const auto& [segment, linedef, side] : tree.segs)
            bySeg.push_back({vertexAt(segment.from, level.linedefs[linedef].vertices[side]),
                             vertexAt(segment.to, level.linedefs[linedef].vertices[1 - side])});
    }
};

/// The direction that fits a node's fields and comes closest to `along`.
Vec storable(Vec along) {
    const double longest = std::max(std::abs(along.x), std::abs(along.y));
    Vec best = along;
    double leastError = std::numeric_limits<double>::max();
    for (int length = LARGEST; longest > LARGEST && length > LARGEST / 2; --length) {
        const Vec tried{std::round(along.x * length / longest), std::round(along.y * length / longest)};
        if (const double error = std::abs(along.cross(tried)) / length; error < leastError) {
            leastError = error;
            best = tried;
        }
    }
    return best;
}

template <std::size_t ChildBytes, std::size_t CoordinateBytes = 2>
void putNodes(std::string& bytes, const Tree& tree) {
    constexpr double SCALE = CoordinateBytes == 2 ? 1 : FIXED_ONE;
    for (std::size_t index = tree.nodes.size(); index-- > 0;) {
        const auto& [partition, children, boxes] = tree.nodes[index];
        const Vec from = partition.from * SCALE;
        const Vec along = storable(partition.along) * SCALE;
        put<CoordinateBytes>(bytes, nearest(from.x), nearest(from.y), nearest(along.x), nearest(along.y));
        for (const auto& [low, high] : boxes)
            put<2>(bytes, nearest(std::ceil(high.y)), nearest(std::floor(low.y)), nearest(std::floor(low.x)),
                   nearest(std::ceil(high.x)));
        for (const Tree::Branch child : children)
            put<ChildBytes>(bytes, child.isLeaf ? child.index | 1U << (8 * ChildBytes - 1)
                                                : tree.nodes.size() - 1 - child.index);
    }
}

/// Slides the start of the first of the vanilla `nodes` along its `partition` until it spells no format's magic.
void avoidMagic(std::string& nodes, Line partition) {
    // The first step leads to the end of the linedef. If that is a magic too, the line is short, so all stay in range.
    while (contains(NODE_MAGICS, std::string_view(nodes).substr(0, 4))) {
        partition.from = partition.from + partition.along;
        std::string start;
        put<2>(start, nearest(partition.from.x), nearest(partition.from.y));
        nodes.replace(0, start.size(), start);
    }
}

std::string ownVertices(const Level& level, std::size_t count) {
    std::string bytes;
    for (const Vec vertex : std::span(level.vertices).first(count))
        put<2>(bytes, nearest(vertex.x), nearest(vertex.y));
    return bytes;
}

/// The direction of `along`, with 65536 for a full turn.
int angleOf(Vec along) {
    if (along.y == 0)
        return along.x > 0 ? 0 : 0x8000;
    if (along.x == 0)
        return along.y > 0 ? 0x4000 : 0xC000;
    return nearest(std::atan2(along.y, along.x) * (0x8000 / std::numbers::pi));
}

/// The start of an extended format: the `own` vertices of the map, the `added` ones, the leaves and the count of segs.
std::string extendedHead(std::string bytes, std::size_t own, std::span<const std::pair<int, int>> added,
                         const Tree& tree) {
    put<4>(bytes, own, added.size());
    for (const auto& [x, y] : added)
        put<4>(bytes, x, y);
    put<4>(bytes, tree.leaves.size());
    for (const Tree::Leaf& leaf : tree.leaves)
        put<4>(bytes, leaf.count);
    put<4>(bytes, tree.segs.size());
    return bytes;
}

} // namespace

NodeLumps writeNodes(const Tree& tree, const Level& level) {
    const SegVertices ends(tree, level, 1);
    if (std::max({ends.own + ends.added.size(), tree.segs.size(), level.linedefs.size()}) > LARGEST)
        return writeXnod(tree, level);
    NodeLumps lumps{ownVertices(level, ends.own)};
    for (const auto& [x, y] : ends.added)
        put<2>(lumps.vertexes, x, y);
    lumps.segs.reserve(12 * tree.segs.size());
    for (std::size_t index = 0; index < tree.segs.size(); ++index) {
        const auto& [segment, linedef, side] = tree.segs[index];
        const Line whole = level.segmentOf(linedef, side).line();
        put<2>(lumps.segs, ends.bySeg[index][0], ends.bySeg[index][1], angleOf(whole.along), linedef, side,
               nearest((segment.from - whole.from).length()));
    }
    for (const Tree::Leaf& leaf : tree.leaves)
        put<2>(lumps.ssectors, leaf.count, leaf.first);
    putNodes<2>(lumps.nodes, tree);
    if (!tree.nodes.empty())
        avoidMagic(lumps.nodes, tree.nodes.back().partition);
    return lumps;
}

NodeLumps writeXnod(const Tree& tree, const Level& level) {
    if (level.linedefs.size() > 0xFFFF)
        throw WadError(fmt::format("{}: LINEDEFS has {} records, and XNOD can name only 65535", level.name,
                                   level.linedefs.size()));
    const SegVertices ends(tree, level, FIXED_ONE);
    NodeLumps lumps{.vertexes = ownVertices(level, ends.own),
                    .nodes = extendedHead("XNOD", ends.own, ends.added, tree)};
    std::string& bytes = lumps.nodes;
    for (std::size_t index = 0; index < tree.segs.size(); ++index) {
        put<4>(bytes, ends.bySeg[index][0], ends.bySeg[index][1]);
        put<2>(bytes, tree.segs[index].linedef);
        put<1>(bytes, tree.segs[index].side);
    }
    put<4>(bytes, tree.nodes.size());
    putNodes<4>(bytes, tree);
    return lumps;
}

std::string writeXgl3(const Tree& tree, const Level& level) {
    constexpr Box STORABLE{{-LARGEST - 1, -LARGEST - 1}, {LARGEST, LARGEST}};
    if (const Box bounds = level.bounds(); !STORABLE.holds(bounds.low) || !STORABLE.holds(bounds.high))
        throw WadError(fmt::format("{}: it reaches further from the origin than the {} units that nodes can hold",
                                   level.name, LARGEST));
    std::map<std::pair<double, double>, std::size_t> numbers;
    for (const Linedef& line : level.linedefs)
        for (const std::uint32_t vertex : line.vertices)
            numbers.try_emplace({level.vertices[vertex].x, level.vertices[vertex].y}, vertex);
    std::vector<std::pair<int, int>> added;
    std::string segs;
    for (std::size_t index = 0; index < tree.segs.size(); ++index) {
        const Vec start = tree.segs[index].segment.from;
        const auto [entry, isNew] = numbers.try_emplace({start.x, start.y}, level.vertices.size() + added.size());
        if (isNew)
            added.emplace_back(nearest(start.x * FIXED_ONE), nearest(start.y * FIXED_ONE));
        put<4>(segs, entry->second, tree.partners[index], tree.segs[index].linedef);
        put<1>(segs, tree.segs[index].side);
    }
    std::string bytes = extendedHead("XGL3", level.vertices.size(), added, tree) + segs;
    put<4>(bytes, tree.nodes.size());
    putNodes<4, 4>(bytes, tree);
    return bytes;
}

} // namespace fogwalk::doom
