#include "core/doom/bsp/Verify.hpp"

#include <utility>

// Every tree is checked before it is written, so this has to cost little beside building one.

namespace fogwalk::doom {
namespace {

/// Cutting off the fractions of a split point moves it by up to the root of 2.
constexpr double SLACK = 1.5;
/// How far in front of the middle of a side its sector is looked for.
constexpr double PROBE = 0.25;
/// Rounding leaves slivers between partitions, so one side in this many may lie in the wrong sector.
constexpr std::size_t SIDES_PER_MISS = 500;

/// How far points lie behind a line, times the length of its direction. Most lie in front, so a root is seldom needed.
struct Axis {
    Vec from;  ///< A point on it.
    Vec along; ///< Its direction.

    /// That of `line`.
    explicit Axis(const Line& line) : from(line.from), along(line.along) {}

    /// Whether that `depth` is more than rounding explains.
    bool isTooDeep(double depth) const { return depth * std::abs(depth) > SLACK * SLACK * along.dot(along); }
    /// The depth of `point`; negative in front.
    double depthOf(Vec point) const { return along.cross(point - from); }
    /// The greatest depth in `box`.
    double depthOf(const Box& box) const {
        return std::max(along.x * (box.low.y - from.y), along.x * (box.high.y - from.y)) -
               std::min(along.y * (box.low.x - from.x), along.y * (box.high.x - from.x));
    }
    /// The greatest depth of the ends of `segs`, or else 0.
    double depthOf(std::span<const Tree::Seg> segs) const {
        double depth = 0;
        for (const Tree::Seg& seg : segs)
            depth = std::max(depth, std::max(depthOf(seg.segment.from), depthOf(seg.segment.to)));
        return depth;
    }
    /// Whether `shape` reaches too far behind it.
    bool isPassedBy(const auto& shape) const { return isTooDeep(depthOf(shape)); }
};

/// The stretch of a side that one seg covers.
struct SegSpan {
    std::size_t face; ///< Twice the linedef, plus 1 for the back.
    double from;      ///< Where the seg starts along the side.
    double to;        ///< Where it ends.

    auto operator<=>(const SegSpan&) const = default; ///< By face, and then along it.
};

/// A side beside which the tree finds another sector.
struct SectorMismatch {
    std::size_t face; ///< Twice the linedef, plus 1 for the back.
    std::size_t leaf; ///< Where its probe has come to.
};

/// Holds one tree against its map.
class Verifier {
public:
    /// Both must outlive it.
    Verifier(const Tree& tree, const Level& level) : tree_(tree), level_(level), covers_(2 * level.linedefs.size()) {}

    /// Makes all checks.
    Findings run(Strictness strictness) && {
        for (std::size_t leaf = 0; leaf < tree_.leaves.size(); ++leaf)
            checkLeaf(leaf);
        checkCover();
        checkSectors(strictness);
        checkNodes();
        for (std::size_t leaf = 0; !tree_.partners.empty() && leaf < tree_.leaves.size(); ++leaf)
            checkOutline(leaf);
        return std::move(findings_);
    }

private:
    /// Whether an end of a seg below `branch` is too far behind `axis`. Boxes save looking at most of them.
    bool reachesBehind(Tree::Branch branch, const Axis& axis) {
        for (waiting_.assign(1, branch); !waiting_.empty();) {
            const auto [index, isLeaf] = waiting_.back();
            waiting_.pop_back();
            if (isLeaf && axis.isPassedBy(tree_.segsOf(index)))
                return true;
            for (std::size_t child = 0; !isLeaf && child < 2; ++child)
                if (axis.isPassedBy(boxes_[index][child]))
                    waiting_.push_back(tree_.nodes[index].children[child]);
        }
        return false;
    }

    /// Checks that `leaf` is convex and that its segs lie on their linedefs, and notes what they cover.
    void checkLeaf(std::size_t leaf) {
        bool isConvex = true;
        for (const Tree::Seg& seg : tree_.segsOf(leaf)) {
            if (seg.isMini() || !level_.needsSegs(seg.linedef, seg.side))
                continue;
            const Segment side = level_.segmentOf(seg.linedef, seg.side);
            const Axis axis(side.line());
            const std::size_t face = 2 * seg.linedef + seg.side;
            isConvex = isConvex && !axis.isPassedBy(tree_.segsOf(leaf));
            if (seg.segment == side && covers_[face] == 0) {
                covers_[face] = 1;
                continue;
            }
            const Vec unit = axis.along.unit();
            stretches_.push_back({face, unit.dot(seg.segment.from - side.from), unit.dot(seg.segment.to - side.from)});
            if (axis.isTooDeep(
                    std::max(std::abs(axis.depthOf(seg.segment.from)), std::abs(axis.depthOf(seg.segment.to)))))
                findings_.add("SEGS: a seg that is off its linedef",
                              static_cast<std::size_t>(&seg - tree_.segs.data()));
        }
        if (!isConvex)
            findings_.add("SSECTORS: a subsector that is not convex", leaf);
    }

    /// Checks that the segs of a `leaf` of GL nodes make a loop, and that each runs against its partner.
    void checkOutline(std::size_t leaf) {
        const auto [first, count] = tree_.leaves[leaf];
        const auto meet = [](Vec one, Vec other) { return (one - other).length() <= SLACK; };
        for (std::uint32_t index = first; index < first + count; ++index) {
            const Segment& seg = tree_.segs[index].segment;
            if (!meet(seg.to, tree_.segs[first + (index - first + 1) % count].segment.from))
                findings_.add("SSECTORS: a subsector that is not closed", leaf);
            if (const std::uint32_t partner = tree_.partners[index];
                partner != NONE &&
                (tree_.partners[partner] != index || !meet(seg.from, tree_.segs[partner].segment.to)))
                findings_.add("SEGS: a seg whose partner is not its other side", index);
        }
    }

    /// Whether `stretches`, which are in order, run from end to end of `face` without a gap or an overlap.
    bool coversExactly(std::size_t face, std::vector<SegSpan> stretches) const {
        const double length = level_.segmentOf(face / 2).length();
        if (const SegSpan whole{face, 0, length}; covers_[face] != 0)
            stretches.insert(std::ranges::lower_bound(stretches, whole), whole);
        double reached = 0;
        bool isWhole = true;
        for (const SegSpan& stretch : stretches)
            isWhole &= std::abs(stretch.from - std::exchange(reached, stretch.to)) <= SLACK &&
                       stretch.from - stretch.to <= SLACK;
        return isWhole && std::abs(length - reached) <= SLACK;
    }

    /// Checks that the segs cover each side exactly once.
    void checkCover() {
        std::ranges::sort(stretches_);
        auto next = stretches_.begin();
        for (std::size_t face = 0; face < covers_.size(); ++face) {
            const auto first = next;
            while (next != stretches_.end() && next->face == face)
                ++next;
            if (first != next ? !coversExactly(face, {first, next})
                              : covers_[face] == 0 && level_.needsSegs(face / 2, face % 2))
                findings_.add("LINEDEFS: a linedef that its segs do not cover exactly", face / 2);
        }
    }

    /// The way from the middle of `face` to where its sector is looked for.
    Segment probeOf(std::size_t face) const {
        const Segment side = level_.segmentOf(face / 2, face % 2);
        return {side.at(0.5), side.at(0.5) + side.line().along.unit().right() * PROBE};
    }

    /// Whether the map itself is the cause of `miss`, so that no tree could do better.
    bool isFaultOfMap(const SectorMismatch& miss) const {
        // An unclosed or self-referencing sector, or lines that cross, put two sectors into one open space.
        const std::uint32_t wanted = level_.sectorAt(miss.face / 2, miss.face % 2);
        if (std::ranges::any_of(tree_.segsOf(miss.leaf), [&](const Tree::Seg& seg) {
                return !seg.isMini() && level_.sectorAt(seg.linedef, seg.side) == wanted;
            }))
            return true;
        // In a sector that is thinner than the probe is long, the probe passes another line.
        const Segment probe = probeOf(miss.face);
        const auto offset = [](const Segment& line, Vec point) {
            return (line.to - line.from).cross(point - line.from);
        };
        for (std::size_t line = 0; line < level_.linedefs.size(); ++line)
            if (const Segment other = level_.segmentOf(line);
                offset(probe, other.from) * offset(probe, other.to) <= 0 && offset(other, probe.from) != 0 &&
                offset(other, probe.from) * offset(other, probe.to) <= 0)
                return true;
        return false;
    }

    /// Checks that the tree finds the right sector in front of each side.
    void checkSectors(Strictness strictness) {
        std::vector<std::uint32_t> faces;
        std::vector<Vec> probes;
        faces.reserve(covers_.size());
        probes.reserve(covers_.size());
        for (std::uint32_t line = 0; line < level_.linedefs.size(); ++line) {
            const auto [middle, inFront] = probeOf(2 * std::size_t{line});
            for (std::uint32_t side = 0; side < 2; ++side) {
                if (level_.needsSegs(line, side)) {
                    faces.push_back(2 * line + side);
                    probes.push_back(side == 0 ? inFront : middle * 2 - inFront);
                }
            }
        }
        std::vector<std::uint32_t> sectors(tree_.leaves.size());
        for (std::size_t leaf = 0; leaf < sectors.size(); ++leaf)
            sectors[leaf] = tree_.sectorOf(leaf, level_);
        const std::vector<std::uint32_t> leaves = tree_.leavesAt(probes);
        std::vector<SectorMismatch> misses;
        for (std::size_t at = 0; at < faces.size(); ++at)
            if (sectors[leaves[at]] != level_.sectorAt(faces[at] / 2, faces[at] % 2))
                misses.push_back({faces[at], leaves[at]});
        if (misses.size() * SIDES_PER_MISS <= faces.size())
            return;
        // The map's own faults are taken to have used up half of the allowance.
        std::size_t blamed = 0;
        const auto isTooMany = [&] { return 2 * blamed * SIDES_PER_MISS > faces.size(); };
        for (auto miss = misses.begin(); miss != misses.end() && !isTooMany(); ++miss)
            blamed += strictness == Strictness::Usual && isFaultOfMap(*miss) ? 0 : 1;
        for (const SectorMismatch& miss : isTooMany() ? std::span(misses) : std::span<SectorMismatch>())
            findings_.add("LINEDEFS: a linedef beside which the tree finds the wrong sector", miss.face / 2);
    }

    /// Checks that each node's boxes hold its children, and that those are on their own sides.
    void checkNodes() {
        for (std::size_t stored = 0; stored < tree_.nodes.size(); ++stored) {
            const std::size_t index = tree_.nodes.size() - 1 - stored;
            const Tree::Node& node = tree_.nodes[index];
            Axis axis(node.partition);
            for (std::size_t child = 0; child < 2; ++child, axis.along = axis.along * -1) {
                const Box& tight = boxes_[index][child];
                if (const Box roomy = node.boxes[child].grown(1); !roomy.holds(tight.low) || !roomy.holds(tight.high))
                    findings_.add("NODES: a node with a box that is too small", stored);
                if (axis.isPassedBy(tight) && reachesBehind(node.children[child], axis))
                    findings_.add("NODES: a node with segs on the wrong side", stored);
            }
        }
    }

    const Tree& tree_;                                           ///< The tree.
    const Level& level_;                                         ///< The map whose tree is verified.
    std::vector<std::array<Box, 2>> boxes_ = tree_.tightBoxes(); ///< By node, the boxes around its children.
    std::vector<std::uint8_t> covers_;  ///< By face, whether one seg is the whole of it, as for most.
    std::vector<SegSpan> stretches_;    ///< What all other segs cover.
    std::vector<Tree::Branch> waiting_; ///< The stack of `reachesBehind`.
    Findings findings_;                 ///< The faults so far.
};

} // namespace

Findings verify(const Tree& tree, const Level& level, Strictness strictness) {
    return Verifier(tree, level).run(strictness);
}

} // namespace fogwalk::doom
