#include "console/bspviz/Pictures.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/platform/Subprocess.hpp"

#include <fmt/format.h>

#include <system_error>

namespace fogwalk::bspviz {

using namespace doom;

namespace {

std::string nameOf(Tree::Branch branch) {
    return fmt::format("{}{}", branch.isLeaf ? "leaf" : "node", branch.index);
}

} // namespace

std::optional<std::size_t> drawableLevels(const Tree& tree) {
    constexpr std::size_t MOST_BRANCHES = 300;
    std::vector<std::size_t> depths = mapped(tree.walk(), &Tree::Visit::depth);
    std::ranges::sort(depths);
    return depths.size() > MOST_BRANCHES ? std::optional(depths[MOST_BRANCHES] - 1) : std::nullopt;
}

std::string dotOf(const Tree& tree, const Level& level, std::optional<std::size_t> levels) {
    std::string text = fmt::format("digraph \"{}\" {{\n  graph [ordering=out, nodesep=0.1];\n"
                                   "  node [fontname=sans, fontsize=10];\n  edge [fontname=sans, fontsize=9];\n",
                                   level.name);
    const std::vector<Tree::Visit> visits = tree.walk();
    for (auto next = visits.begin(); next != visits.end();) {
        const Tree::Visit& visit = *next++;
        const std::size_t index = visit.branch.index;
        const std::string name = nameOf(visit.branch);
        if (visit.branch.isLeaf) {
            text += fmt::format("  {} [shape=box, label=\"leaf {}\\nsegs {}\\nsector {}\"];\n", name, index,
                                tree.leaves[index].count, tree.sectorOf(index, level));
            continue;
        }
        if (visit.depth == levels) {
            const auto end = std::find_if(next, visits.end(), [&](const auto& each) { return each.depth <= levels; });
            text += fmt::format("  {} [shape=folder, label=\"{}\\nleaves\"];\n", name, (end - next) / 2 + 1);
            next = end;
            continue;
        }
        const auto& [partition, children, boxes] = tree.nodes[index];
        const Vec to = partition.from + partition.along;
        text +=
            fmt::format("  {0} [label=\"({1}, {2})\\nto ({3}, {4})\"];\n"
                        "  {0} -> {5} [taillabel=F];\n  {0} -> {6} [taillabel=B, style=dashed];\n",
                        name, partition.from.x, partition.from.y, to.x, to.y, nameOf(children[0]), nameOf(children[1]));
    }
    return text + "}\n";
}

std::string drawnByGraphviz(std::string_view graph) {
    ProgramResult result;
    try {
        // The size, in inches, keeps the picture of a large tree within what a PNG can be.
        result = runCommand({"dot", "-Tpng", "-Gsize=300,100"}, graph);
    } catch (const std::system_error& error) {
        throw std::runtime_error(fmt::format("-treepng needs Graphviz, so install that or use -dot; {}", error.what()));
    }
    if (result.status != 0 || result.output.empty())
        throw std::runtime_error("Graphviz's `dot` failed: " + result.errors);
    return std::move(result.output);
}

} // namespace fogwalk::bspviz
