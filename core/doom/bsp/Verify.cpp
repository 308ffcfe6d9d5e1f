#include "core/doom/bsp/Verify.hpp"

#include <utility>

namespace fogwalk::doom {
namespace {

/// Cutting off the fractions of a split point moves it by up to the root of 2.
constexpr double SLACK = 1.5;
/// How far in front of the middle of a side its sector is looked for.
constexpr double PROBE = 0.25;
/// Real maps have broken sectors, so one side in this many may lie in the wrong one.
constexpr std::size_t SIDES_PER_MISS = 500;

class Verifier {
public:
    Verifier(const Tree& tree, const Level& level) : tree_(tree), level_(level), spans_(2 * level.linedefs.size()) {}

    Findings run() && {
        for (std::size_t leaf = 0; leaf < tree_.leaves.size(); ++leaf)
            checkLeaf(leaf);
        checkSides();
        checkNodes();
        return std::move(findings_);
    }

private:
    /// Whether an end of a seg below `branch` is too far behind `line`. Boxes save looking at most of them.
    bool reachesBehind(Tree::Branch branch, const Line& line) const {
        const auto isBehind = [&](Vec point) { return line.distanceTo(point) < -SLACK; };
        for (std::vector waiting{branch}; !waiting.empty();) {
            const auto [index, isLeaf] = waiting.back();
            waiting.pop_back();
            for (const Tree::Seg& seg : isLeaf ? tree_.segsOf(index) : std::span<const Tree::Seg>())
                if (isBehind(seg.segment.from) || isBehind(seg.segment.to))
                    return true;
            for (std::size_t child = 0; !isLeaf && child < 2; ++child)
                if (std::ranges::any_of(cornersOf(boxes_[index][child]), isBehind))
                    waiting.push_back(tree_.nodes[index].children[child]);
        }
        return false;
    }

    void checkLeaf(std::size_t leaf) {
        bool isConvex = true;
        for (const Tree::Seg& seg : tree_.segsOf(leaf)) {
            if (!level_.needsSegs(seg.linedef, seg.side))
                continue;
            const Line line = level_.segmentOf(seg.linedef, seg.side).line();
            const auto along = [&](Vec point) { return line.along.unit().dot(point - line.from); };
            spans_[2 * seg.linedef + seg.side].emplace_back(along(seg.segment.from), along(seg.segment.to));
            if (sideOf(seg.segment, line, SLACK) != Side::On)
                findings_.add("SEGS: a seg that is off its linedef",
                              static_cast<std::size_t>(&seg - tree_.segs.data()));
            isConvex = isConvex && !reachesBehind({static_cast<std::uint32_t>(leaf), true}, line);
        }
        if (!isConvex)
            findings_.add("SSECTORS: a subsector that is not convex", leaf);
    }

    void checkSides() {
        std::vector<std::size_t> misses;
        for (std::size_t face = 0; face < spans_.size(); ++face) {
            if (!level_.needsSegs(face / 2, face % 2))
                continue;
            const Segment side = level_.segmentOf(face / 2, face % 2);
            std::ranges::sort(spans_[face]);
            double reached = 0;
            bool isWhole = !spans_[face].empty();
            for (const auto& [from, to] : spans_[face])
                isWhole &= std::abs(from - std::exchange(reached, to)) <= SLACK && from - to <= SLACK;
            if (!isWhole || std::abs(side.length() - reached) > SLACK)
                findings_.add("LINEDEFS: a linedef that its segs do not cover exactly", face / 2);
            const Vec probe = side.at(0.5) + side.line().along.unit().right() * PROBE;
            if (tree_.sectorOf(tree_.leafAt(probe), level_) != level_.sectorAt(face / 2, face % 2))
                misses.push_back(face / 2);
        }
        if (misses.size() * SIDES_PER_MISS > level_.countSides())
            for (const std::size_t linedef : misses)
                findings_.add("LINEDEFS: a linedef beside which the tree finds the wrong sector", linedef);
    }

    void checkNodes() {
        for (std::size_t stored = 0; stored < tree_.nodes.size(); ++stored) {
            const std::size_t index = tree_.nodes.size() - 1 - stored;
            const Tree::Node& node = tree_.nodes[index];
            for (std::size_t child = 0; child < 2; ++child) {
                const Box roomy = node.boxes[child].grown(1);
                if (!roomy.holds(boxes_[index][child].low) || !roomy.holds(boxes_[index][child].high))
                    findings_.add("NODES: a node with a box that is too small", stored);
                if (reachesBehind(node.children[child], child == 0 ? node.partition : node.partition.reversed()))
                    findings_.add("NODES: a node with segs on the wrong side", stored);
            }
        }
    }

    const Tree& tree_;
    const Level& level_;
    std::vector<std::array<Box, 2>> boxes_ = tree_.tightBoxes();
    std::vector<std::vector<std::pair<double, double>>> spans_; ///< By face, where its segs start and end along it.
    Findings findings_;
};

} // namespace

Findings verify(const Tree& tree, const Level& level) {
    return Verifier(tree, level).run();
}

} // namespace fogwalk::doom
