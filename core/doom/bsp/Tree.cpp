#include "core/doom/bsp/Tree.hpp"

#include <utility>

namespace fogwalk::doom {

std::size_t Tree::leafAt(Vec point) const {
    Branch branch = root();
    while (!branch.isLeaf)
        branch = nodes[branch.index].children[nodes[branch.index].partition.hasInFront(point) ? 0 : 1];
    return branch.index;
}

std::vector<std::uint32_t> Tree::leavesAt(std::span<const Vec> points) const {
    // Several points descend in step and without a jump, so that the processor neither waits for one nor guesses.
    constexpr std::size_t LANES = 8;
    std::vector<std::uint32_t> found(points.size());
    for (std::size_t first = 0; first < points.size() && !nodes.empty(); first += LANES) {
        const std::span<const Vec> batch = points.subspan(first, std::min(LANES, points.size() - first));
        std::array<std::uint32_t, LANES> at{}; // A point that has found its leaf stays at the node above.
        for (bool isDone = false; !isDone;) {
            isDone = true;
            for (std::size_t lane = 0; lane < batch.size(); ++lane) {
                const Node& node = nodes[at[lane]];
                const Branch& next = node.children[static_cast<std::size_t>(!node.partition.hasInFront(batch[lane]))];
                found[first + lane] = next.index;
                at[lane] += (next.index - at[lane]) * static_cast<std::uint32_t>(!next.isLeaf);
                isDone &= next.isLeaf;
            }
        }
    }
    return found;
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

std::vector<std::uint32_t> Tree::nodesTopDown() const {
    std::vector<std::uint32_t> order(nodes.size() + 1);
    std::size_t count = nodes.empty() ? 0 : 1;
    for (std::size_t at = 0; at < count; ++at) {
        for (const Branch& child : nodes[order[at]].children) {
            order[count] = child.index;
            count += static_cast<std::size_t>(!child.isLeaf);
        }
    }
    order.resize(count);
    return order;
}

std::vector<std::array<Box, 2>> Tree::tightBoxes() const {
    std::vector<std::array<Box, 2>> boxes(nodes.size());
    const std::vector<std::uint32_t> order = nodesTopDown();
    for (std::size_t at = order.size(); at-- > 0;) {
        for (std::size_t child = 0; child < 2; ++child) {
            const auto [index, isLeaf] = nodes[order[at]].children[child];
            Box box;
            if (isLeaf) {
                for (const Seg& seg : segsOf(index)) {
                    box.add(seg.segment.from);
                    box.add(seg.segment.to);
                }
            } else {
                box = boxes[index][0];
                box.add(boxes[index][1]);
            }
            boxes[order[at]][child] = box;
        }
    }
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

TreeStats::TreeStats(const Tree& tree, const Level& level)
    : nodes(tree.nodes.size()),
      leaves(tree.leaves.size()),
      segs(tree.segs.size() - static_cast<std::size_t>(std::ranges::count_if(tree.segs, &Tree::Seg::isMini))),
      splits(segs - std::min(segs, level.countSides())) {
    std::vector<std::size_t> depths(nodes + 1); // By node. The last is a place for those of the leaves.
    for (const std::uint32_t node : tree.nodesTopDown()) {
        const std::size_t below = depths[node] + 1;
        depth = std::max(depth, below);
        for (const Tree::Branch& child : tree.nodes[node].children) {
            depths[child.isLeaf ? nodes : child.index] = below;
            depthSum += child.isLeaf ? below : 0;
        }
    }
}

void TreeStats::add(const TreeStats& other) {
    nodes += other.nodes;
    leaves += other.leaves;
    segs += other.segs;
    splits += other.splits;
    depth = std::max(depth, other.depth);
    depthSum += other.depthSum;
}

} // namespace fogwalk::doom
