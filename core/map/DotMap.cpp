#include "core/map/DotMap.hpp"

#include "core/map/MapFigure.hpp"
#include "core/model/World.hpp"

#include <fmt/core.h>

namespace fogwalk::map {
namespace {

/// Graphviz reads escapes such as `\N` and entities such as `&amp;` in a label.
std::string dotQuoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\')
            quoted += '\\';
        quoted.append(1, c).append(c == '&' ? "amp;" : "");
    }
    return quoted + '"';
}

} // namespace

std::string dotMap(const MapView& view, const World& world) {
    constexpr double SPREAD = 1.3; // Leaves room for the edges' labels.
    std::map<int, Spot> origins;
    for (const MapPage::Sheet& sheet : MapPage(view, GlyphMode::Unicode).sheets)
        origins[sheet.level] = sheet.origin;

    const auto idOf = [&](RoomId room) {
        return dotQuoted(room.index() < world.rooms.size() ? world.rooms[room].id
                                                           : fmt::format("generated/{}", room.index()));
    };
    std::string nodes;
    std::string edges;
    for (const RoomCell& room : view.visited()) {
        const std::string id = idOf(room.room);
        const Spot at = (origins[room.cell.level] + MapFigure::centreOf(room.cell.at)) * SPREAD;
        nodes += fmt::format("  {} [label={}, pos=\"{:.0f},{:.0f}\"{}];\n", id, dotQuoted(room.name), at.x, -at.y,
                             room.fog == Fog::Current ? ", penwidth=3" : "");
        for (const Way& way : room.ways)
            if (!way.destination.empty())
                edges += fmt::format("  {} -> {} [taillabel={}{}];\n", id, idOf(way.to),
                                     dotQuoted(way.direction ? SHORT_DIRECTIONS[*way.direction] : way.label),
                                     way.hasDoor ? ", style=dashed" : "");
    }
    return fmt::format("digraph {} {{\n  splines=true;\n  node [shape=box, style=rounded];\n  edge [fontsize=10, "
                       "labeldistance=1.5];\n{}{}}}\n",
                       dotQuoted(world.id), nodes, edges);
}

} // namespace fogwalk::map
