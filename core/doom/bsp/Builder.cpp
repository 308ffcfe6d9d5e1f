#include "core/doom/bsp/Builder.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/ParallelFor.hpp"
#include "core/doom/bsp/SubtreeBuilder.hpp"
#include "core/doom/wad/WadError.hpp"

#include <fmt/format.h>

#include <atomic>
#include <utility>

namespace fogwalk::doom {
namespace {

/// A set of more walls is cut by itself, so that its halves can go to different threads.
constexpr std::size_t LARGEST_PIECE = 1500;
/// That ends at this depth, as it takes a call on the stack.
constexpr std::size_t DEEPEST_FORK = 24;

/// The top of a tree, with a piece that was built by itself at each of its ends.
struct PartialTree {
    Line partition;                  ///< Where it cuts, if it has halves.
    std::vector<PartialTree> halves; ///< The front and the back, or none.
    Tree piece;                      ///< All of it, if it has no halves.
};

/// Adds all of `fork` to `tree`, in the order in which a single SubtreeBuilder would have.
Tree::Branch graft(const PartialTree& fork, Tree& tree) {
    const auto nodes = static_cast<std::uint32_t>(tree.nodes.size());
    if (!fork.halves.empty()) {
        tree.nodes.push_back({fork.partition});
        const std::array children{graft(fork.halves[0], tree), graft(fork.halves[1], tree)};
        tree.nodes[nodes].children = children;
        return {nodes, false};
    }
    const auto leaves = static_cast<std::uint32_t>(tree.leaves.size());
    const auto moved = [&](Tree::Branch branch) {
        return Tree::Branch{branch.index + (branch.isLeaf ? leaves : nodes), branch.isLeaf};
    };
    for (const Tree::Node& node : fork.piece.nodes)
        tree.nodes.push_back({node.partition, {moved(node.children[0]), moved(node.children[1])}});
    for (const Tree::Leaf& leaf : fork.piece.leaves)
        tree.leaves.push_back({leaf.first + static_cast<std::uint32_t>(tree.segs.size()), leaf.count});
    append(tree.segs, fork.piece.segs);
    tree.unfinished += fork.piece.unfinished;
    return moved(fork.piece.root());
}

class Builder {
public:
    Builder(const Level& level, const BuildOptions& options, const Progress& progress)
        : level_(level), options_(options), progress_(progress), splitter_(level, options.eps, options.axes) {}

    Tree run() {
        std::vector<Wall> walls = splitter_.walls();
        if (walls.empty())
            throw WadError(fmt::format("{}: LINEDEFS has no line with a length and a side to build from", level_.name));
        const std::vector<Zone> zones = polyobjectZones(level_);
        const PartialTree top = build(std::move(walls), mapped(zones, [](const Zone& zone) { return &zone; }), 0, 1);
        Tree tree;
        tree.segs.reserve(segs_);
        tree.nodes.reserve(segs_ / 2);
        graft(top, tree);
        const std::vector<std::array<Box, 2>> boxes = tree.tightBoxes();
        for (std::size_t node = 0; node < boxes.size(); ++node)
            tree.nodes[node].boxes = boxes[node];
        for (const Zone& zone : zones)
            if (zone.kind == Zone::Kind::Body && isCut(zone, tree))
                tree.cutPolyobjects.push_back(zone.polyobject);
        return tree;
    }

private:
    /// Whether `zone` reaches out of the leaf of `tree` that holds its centre.
    bool isCut(const Zone& zone, const Tree& tree) const {
        for (Tree::Branch branch = tree.root(); !branch.isLeaf;) {
            const Tree::Node& node = tree.nodes[branch.index];
            if (zone.isCutBy(node.partition, splitter_.eps()))
                return true;
            branch = node.children[node.partition.hasInFront(zone.centre) ? 0 : 1];
        }
        return false;
    }

    PartialTree build(std::vector<Wall> walls, const Zones& zones, std::size_t depth, double share) {
        SubtreeBuilder builder(level_, splitter_, options_);
        const std::optional<SubtreeBuilder::Cut> cut = walls.size() > LARGEST_PIECE && depth < DEEPEST_FORK
                                                           ? builder.choose(walls, zones, depth, true)
                                                           : std::nullopt;
        if (!cut)
            return {.piece = finish(builder.grow(walls, zones, depth, mostSegs_), share)};
        std::array<std::vector<Wall>, 2> sides;
        std::size_t splits = 0;
        walls.resize(splitter_.divide(walls, cut->face, sides[0], splits));
        sides[1] = std::move(walls);
        const double each = share / static_cast<double>(sides[0].size() + sides[1].size());
        PartialTree fork{splitter_.lineOf(cut->face), std::vector<PartialTree>(2)};
        const std::array<Zones, 2> zonesOfHalves = divideZones(zones, fork.partition);
        parallelFor(2, [&](std::size_t half) {
            const double part = each * static_cast<double>(sides.at(half).size());
            fork.halves[half] = build(std::move(sides.at(half)), zonesOfHalves.at(half), depth + 1, part);
        });
        return fork;
    }

    Tree finish(std::optional<Tree> piece, double share) {
        segs_ += piece ? piece->segs.size() : 0;
        if (!piece || segs_ > mostSegs_)
            throw WadError(fmt::format("{}: LINEDEFS would be cut into more than {} segs, as too many lines cross",
                                       level_.name, mostSegs_));
        if (progress_)
            progress_(share);
        return std::move(*piece);
    }

    const Level& level_;
    const BuildOptions& options_;
    const Progress& progress_;
    SegSplitter splitter_;
    std::size_t mostSegs_ = 500'000 + 8 * level_.linedefs.size();
    std::atomic<std::size_t> segs_ = 0;
};

} // namespace

Tree buildTree(const Level& level, const BuildOptions& options, const Progress& progress) {
    return Builder(level, options, progress).run();
}

} // namespace fogwalk::doom
