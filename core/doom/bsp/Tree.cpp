#include "core/doom/bsp/Tree.hpp"

#include <utility>

namespace fogwalk::doom {

std::size_t Tree::leafAt(Vec point) const {
    Branch branch = root();
    while (!branch.isLeaf)
        branch = nodes[branch.index].children[nodes[branch.index].partition.hasInFront(point) ? 0 : 1];
    return branch.index;
}

std::vector<Tree::Visit> Tree::walk() const {
    std::vector<Visit> visits;
    visits.reserve(nodes.size() + leaves.size());
    for (std::vector<Visit> waiting{{root(), 0}}; !waiting.empty();) {
        const auto [branch, depth] = visits.emplace_back(waiting.back());
        waiting.pop_back();
        if (!branch.isLeaf)
            for (const std::size_t child : {1U, 0U})
                waiting.push_back({nodes[branch.index].children[child], depth + 1});
    }
    return visits;
}

std::vector<std::array<Box, 2>> Tree::tightBoxes() const {
    std::vector<std::array<Box, 2>> boxes(nodes.size());
    const auto boxOf = [&](Branch branch) {
        Box box;
        for (const Seg& seg : branch.isLeaf ? segsOf(branch.index) : std::span<const Seg>()) {
            box.add(seg.segment.from);
            box.add(seg.segment.to);
        }
        for (const Box& part : branch.isLeaf ? std::span<const Box>() : boxes[branch.index])
            box.add(part);
        return box;
    };
    const std::vector<Visit> visits = walk();
    for (std::size_t at = visits.size(); at-- > 0;)
        if (const Branch branch = visits[at].branch; !branch.isLeaf)
            boxes[branch.index] = {boxOf(nodes[branch.index].children[0]), boxOf(nodes[branch.index].children[1])};
    return boxes;
}

Regions regionsOf(const Tree& tree, const Box& bounds) {
    Regions regions{std::vector<Polygon>(tree.leaves.size()), std::vector<std::optional<Segment>>(tree.nodes.size())};
    for (std::vector waiting{std::pair(tree.root(), cornersOf(bounds))}; !waiting.empty();) {
        auto [branch, region] = std::move(waiting.back());
        waiting.pop_back();
        if (branch.isLeaf) {
            for (const Tree::Seg& seg : tree.segsOf(branch.index))
                if (seg.segment.from != seg.segment.to)
                    region = clipped(region, seg.segment.line());
            regions.leaves[branch.index] = std::move(region);
            continue;
        }
        const Tree::Node& node = tree.nodes[branch.index];
        regions.cuts[branch.index] = chordOf(region, node.partition);
        waiting.emplace_back(node.children[0], clipped(region, node.partition));
        waiting.emplace_back(node.children[1], clipped(region, node.partition.reversed()));
    }
    return regions;
}

Figures::Figures(const Tree& tree, const Level& level)
    : nodes(tree.nodes.size()),
      leaves(tree.leaves.size()),
      segs(tree.segs.size()),
      splits(segs - std::min(segs, level.countSides())) {
    for (const Tree::Visit& visit : tree.walk()) {
        depth = std::max(depth, visit.depth);
        depthSum += visit.branch.isLeaf ? visit.depth : 0;
    }
}

void Figures::add(const Figures& other) {
    nodes += other.nodes;
    leaves += other.leaves;
    segs += other.segs;
    splits += other.splits;
    depth = std::max(depth, other.depth);
    depthSum += other.depthSum;
}

} // namespace fogwalk::doom
