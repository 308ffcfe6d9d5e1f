#include "console/bspviz/Reports.hpp"

#include "core/doom/bsp/NodeLumps.hpp"
#include "core/doom/bsp/Verify.hpp"
#include "core/doom/mapfmt/FormatWarnings.hpp"
#include "core/doom/mapfmt/Tables.hpp"
#include "core/doom/wad/Bytes.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>
#include <utility>

namespace fogwalk::bspviz {

using namespace doom;

namespace {

std::string pointText(Vec point) {
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
    return fmt::format("({}, {})", rounded(point.x), rounded(point.y));
}

std::string boxText(const Box& box) {
    return box.empty() ? "none" : fmt::format("{} to {}", pointText(box.low), pointText(box.high));
}

std::string findingsText(const Findings& findings, std::string_view lead = "") {
    constexpr std::size_t MOST_INDICES = 20;
    std::string text;
    for (const auto& [message, indices] : findings.groups()) {
        const std::size_t named = std::min(indices.size(), MOST_INDICES);
        text += fmt::format("    {}{}{}{}{}\n", lead, message, indices.empty() ? "" : ": ",
                            fmt::join(std::span(indices).first(named), ", "),
                            named < indices.size() ? fmt::format(" and {} more", indices.size() - named) : "");
    }
    return text;
}

/// One stored tree of a map, with its faults.
struct VerifiedNodes {
    std::string_view kind; ///< "stored" or "GL".
    StoredNodes nodes;
    Findings faults;
};

/// The plain nodes and the GL nodes of a map, or those of them that it has.
std::vector<VerifiedNodes> verifiedNodesOf(const MapLumps& lumps, const Level& level) {
    std::vector<VerifiedNodes> all;
    for (const auto& [kind, read] : {std::pair("stored", &readNodes), std::pair("GL", &readGlNodes)}) {
        VerifiedNodes stored{kind};
        try {
            stored.nodes = read(lumps, level);
            stored.faults = stored.nodes.tree ? verify(*stored.nodes.tree, level) : Findings();
        } catch (const WadError& error) {
            stored.nodes.format = "stale or damaged";
            stored.faults.add(error.what());
        }
        if (const std::string_view start = lumps.bytesOf("NODES").substr(0, 4);
            stored.nodes.format == "vanilla" && contains(NODE_MAGICS, start))
            stored.faults.add(
                fmt::format("NODES: the first node spells {}, so engines take it for that format", start));
        if (!stored.nodes.format.empty())
            all.push_back(std::move(stored));
    }
    return all;
}

std::string probeText(const Level& level, std::string_view label, const Line& line, double eps) {
    std::array<std::size_t, 4> counts{};
    std::array<Box, 2> boxes;
    std::string firstSplit;
    for (std::size_t index = 0; index < level.linedefs.size(); ++index) {
        const Segment segment = level.segmentOf(index);
        const Side side = sideOf(segment, line, eps);
        ++counts.at(static_cast<std::size_t>(side));
        const Vec cut = side == Side::Across ? crossing(segment, line) : segment.from;
        for (const Segment& part : {Segment{segment.from, cut}, Segment{cut, segment.to}}) {
            if (side != Side::On && part.length() > 0) {
                Box& box = boxes.at(line.hasInFront(part.at(0.5)) ? 0 : 1);
                box.add(part.from);
                box.add(part.to);
            }
        }
        if (side == Side::Across && firstSplit.empty())
            firstSplit = fmt::format("    first split: linedef {} at {}\n", index, pointText(cut));
    }
    return fmt::format(
        "  {}, through {}: {} in front, {} behind, {} on it, {} split\n{}    front box: {}\n    back box: {}\n", label,
        pointText(line.from), counts[1], counts[2], counts[0], counts[3], firstSplit, boxText(boxes[0]),
        boxText(boxes[1]));
}

/// A bar for each of `counts`, with the label of its key.
template <class Label>
std::string histogram(std::string_view title, const std::map<std::size_t, std::size_t>& counts, Label label) {
    constexpr std::size_t LONGEST_BAR = 40;
    std::size_t most = 1;
    for (const auto& [key, count] : counts)
        most = std::max(most, count);
    std::string text = fmt::format("  {}\n", title);
    for (const auto& [key, count] : counts)
        text += fmt::format("  {:>16} {:>7} {}\n", label(key), count,
                            std::string((count * LONGEST_BAR + most - 1) / most, '#'));
    return text;
}

} // namespace

std::string listText(const Wad& wad) {
    std::string text =
        fmt::format("{}, {}, {}\n{:>6}  {:<8} {:>10} {:>10}\n", wad.kind(), counted(wad.lumps().size(), "lump"),
                    counted(wad.maps().size(), "map"), "index", "name", "offset", "size");
    auto map = wad.maps().begin();
    for (std::size_t index = 0; index < wad.lumps().size(); ++index) {
        const Lump& lump = wad.lumps()[index];
        text += fmt::format("{:>6}  {:<8} {:>10} {:>10}", index, safeName(lump.name), lump.offset, lump.bytes.size());
        if (map != wad.maps().end() && map->marker == index)
            text += fmt::format("  a map in the {} format", MAP_FORMAT_NAMES[(map++)->format]);
        text += '\n';
    }
    return text;
}

std::string summaryText(const Level& level) {
    return fmt::format("{}: {} format, {} vertices, {} linedefs, {} sidedefs, {} sectors, {} things\n", level.name,
                       MAP_FORMAT_NAMES[level.format], level.vertices.size(), level.linedefs.size(),
                       level.sidedefs.size(), level.sectors.size(), level.things.size());
}

std::string infoText(const MapLumps& lumps, const Level& level) {
    const std::vector<VerifiedNodes> trees = verifiedNodesOf(lumps, level);
    const Vec size = level.bounds().size();
    std::string text =
        fmt::format("{}  bounds: {}, {} by {}\n", summaryText(level), boxText(level.bounds()), size.x, size.y);
    text += trees.empty() ? "  stored tree: none\n" : "";
    std::string formatWarnings = findingsText(formatWarningsOf(lumps, level));
    for (const auto& [kind, nodes, faults] : trees) {
        text += nodes.tree ? figuresText(fmt::format("  {} tree, {}", kind, nodes.format), {*nodes.tree, level})
                           : fmt::format("  {} tree: {}, not read\n", kind, nodes.format);
        formatWarnings += findingsText(faults, kind == "GL" ? "in the GL nodes, " : "");
    }
    return text +
           fmt::format("  departures from the format:{}\n{}", formatWarnings.empty() ? " none" : "", formatWarnings);
}

std::string geomtestText(const Level& level, double eps) {
    const Box bounds = level.bounds();
    std::string text = fmt::format("{}: bounding box {}\n", level.name, boxText(bounds));
    if (bounds.empty())
        return text;
    const Vec centre = Segment{bounds.low, bounds.high}.at(0.5);
    for (const auto& [label, along] :
         {std::pair("northward", Vec{0, 1}), std::pair("eastward", Vec{1, 0}), std::pair("diagonal", Vec{1, 1})})
        text += probeText(level, label, {centre, along}, eps);
    if (const Segment first = level.segmentOf(0); first.length() > 0)
        text += probeText(level, "along linedef 0", first.line(), eps);
    return text;
}

CheckResult checkStored(const MapLumps& lumps, const Level& level) {
    const std::vector<VerifiedNodes> trees = verifiedNodesOf(lumps, level);
    if (trees.empty())
        return {false, fmt::format("{}: there are no stored nodes to check\n", level.name)};
    std::string text;
    for (const VerifiedNodes& stored : trees)
        if (!stored.faults.groups().empty())
            text +=
                fmt::format("{}: the {} nodes have faults\n{}", level.name, stored.kind, findingsText(stored.faults));
    if (lumps.format != MapFormat::Udmf)
        for (const StaleTable& table : staleTablesOf(lumps, level))
            text += fmt::format("{}: {} does not fit the map: {}\n", level.name, table.lump, table.flaw);
    if (!text.empty())
        return {false, text};
    return {true, fmt::format("{}: the stored nodes are ok{}\n", level.name,
                              trees.size() > 1 ? ", and so are its GL nodes" : "")};
}

std::string figuresText(std::string_view label, const TreeStats& figures) {
    return fmt::format("{}: nodes {}, leaves {}, segs {}, splits {}, depth {}, mean leaf depth {:.2f}\n", label,
                       figures.nodes, figures.leaves, figures.segs, figures.splits, figures.depth, figures.meanDepth());
}

std::string statsText(const Tree& tree, const Level& level) {
    std::map<std::size_t, std::size_t> pieces;
    for (const Tree::Seg& seg : tree.segs)
        ++pieces[2 * seg.linedef + seg.side];
    std::map<std::size_t, std::size_t> splits;
    for (const auto& [face, count] : pieces)
        ++splits[count - 1];
    std::map<std::size_t, std::size_t> depths;
    for (const Tree::Visit& visit : tree.walk())
        if (visit.branch.isLeaf)
            ++depths[visit.depth];
    std::vector<double> areas = mapped(regionsOf(tree, level.bounds()).leaves, areaOf);
    std::ranges::sort(areas);
    std::map<std::size_t, std::size_t> sizes;
    for (const double area : areas)
        ++sizes[static_cast<std::size_t>(std::pow(10, std::floor(std::log10(std::max(area, 0.1))) + 1))];

    const auto plain = [](std::size_t key) { return std::to_string(key); };
    return histogram("sides by their splits", splits, plain) + histogram("leaves by their depth", depths, plain) +
           histogram("leaves by their area", sizes, [](std::size_t limit) { return fmt::format("under {}", limit); }) +
           fmt::format("  leaf area: total {:.0f}, smallest {:.1f}, median {:.0f}, largest {:.0f}\n",
                       std::accumulate(areas.begin(), areas.end(), 0.0), areas.front(), areas[areas.size() / 2],
                       areas.back());
}

} // namespace fogwalk::bspviz
