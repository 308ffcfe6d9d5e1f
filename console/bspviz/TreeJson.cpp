#include "console/bspviz/Pictures.hpp"
#include "core/base/Algorithms.hpp"

#include <nlohmann/json.hpp>

namespace fogwalk::bspviz {

using namespace doom;

namespace {

using Json = nlohmann::ordered_json;

Json pointJson(Vec point) {
    return Json::array({point.x, point.y});
}

Json branchJson(Tree::Branch branch) {
    return {{branch.isLeaf ? "leaf" : "node", branch.index}};
}

Json nodeJson(const Tree::Node& node) {
    const auto boxJson = [](const Box& box) { return Json::array({box.low.x, box.low.y, box.high.x, box.high.y}); };
    return {{"x", node.partition.from.x},
            {"y", node.partition.from.y},
            {"dx", node.partition.along.x},
            {"dy", node.partition.along.y},
            {"front", branchJson(node.children[0])},
            {"back", branchJson(node.children[1])},
            {"frontBox", boxJson(node.boxes[0])},
            {"backBox", boxJson(node.boxes[1])}};
}

Json segJson(const Tree::Seg& seg) {
    return {{"from", pointJson(seg.segment.from)},
            {"to", pointJson(seg.segment.to)},
            {"linedef", seg.linedef},
            {"side", seg.side}};
}

} // namespace

std::string jsonOf(const Tree& tree, const Level& level) {
    const TreeStats figures(tree, level);
    const Regions regions = regionsOf(tree, level.bounds());
    std::vector<Json> leaves(tree.leaves.size());
    for (const auto& [branch, depth] : tree.walk())
        if (const std::size_t leaf = branch.index; branch.isLeaf)
            leaves[leaf] = {
                {"firstSeg", tree.leaves[leaf].first},  {"segCount", tree.leaves[leaf].count},
                {"sector", tree.sectorOf(leaf, level)}, {"depth", depth},
                {"area", areaOf(regions.leaves[leaf])}, {"polygon", mapped(regions.leaves[leaf], pointJson)}};
    const Json all{{"map", level.name},
                   {"figures",
                    {{"nodes", figures.nodes},
                     {"leaves", figures.leaves},
                     {"segs", figures.segs},
                     {"splits", figures.splits},
                     {"depth", figures.depth},
                     {"meanLeafDepth", figures.meanDepth()},
                     {"unfinishedLeaves", tree.unfinished}}},
                   {"root", branchJson(tree.root())},
                   {"nodes", mapped(tree.nodes, nodeJson)},
                   {"leaves", leaves},
                   {"segs", mapped(tree.segs, segJson)}};
    return all.dump() + "\n";
}

} // namespace fogwalk::bspviz
