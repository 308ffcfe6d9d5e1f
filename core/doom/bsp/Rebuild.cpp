#include "core/doom/bsp/Rebuild.hpp"

#include "core/base/Algorithms.hpp"
#include "core/doom/mapfmt/Tables.hpp"
#include "core/doom/wad/WadError.hpp"

#include <fmt/format.h>

#include <utility>

namespace fogwalk::doom {

RebuiltMap rebuiltMap(const MapLumps& map, const Level& level, const Tree& tree) {
    if (map.format == MapFormat::Udmf)
        throw WadError(
            fmt::format("{} is a UDMF map, and nodes are written only for the Doom and Hexen formats", map.name));
    if (tree.unfinished > 0)
        throw WadError(fmt::format("{}: the tree was stopped early, so {} of its leaves are not convex and no engine "
                                   "could play it; lift the limit on depth or leaf size",
                                   map.name, tree.unfinished));
    NodeLumps nodes = writeNodes(tree, level);
    RebuiltMap rebuilt{map.marker};
    rebuilt.lumps["VERTEXES"] = std::move(nodes.vertexes);
    rebuilt.lumps["SEGS"] = std::move(nodes.segs);
    rebuilt.lumps["SSECTORS"] = std::move(nodes.ssectors);
    rebuilt.lumps["NODES"] = std::move(nodes.nodes);
    // An editor leaves both empty. Beside a real BLOCKMAP, an empty REJECT is the mapper's choice.
    const bool isUnbuilt = map.bytesOf("BLOCKMAP").empty();
    if (isUnbuilt)
        rebuilt.lumps["BLOCKMAP"] = buildBlockmap(level);
    if (!map.find("REJECT") || (isUnbuilt && map.bytesOf("REJECT").empty()))
        rebuilt.lumps["REJECT"] = buildReject(level);
    return rebuilt;
}

std::string rebuiltWad(const Wad& wad, std::span<const RebuiltMap> maps) {
    std::map<std::size_t, const RebuiltMap*> byMarker;
    for (const RebuiltMap& map : maps)
        byMarker[map.marker] = &map;
    const std::span<const Lump> old = wad.lumps();
    std::vector<Lump> lumps;
    std::size_t copied = 0;
    for (const MapLumps& map : wad.maps()) {
        if (!byMarker.contains(map.marker))
            continue;
        append(lumps, old.subspan(copied, map.marker + 1 - copied));
        copied = map.marker + 1 + map.lumps.size();
        const auto& fresh = byMarker[map.marker]->lumps;
        for (const std::string_view name : MAP_LUMPS) {
            if (const auto found = fresh.find(name); found != fresh.end())
                lumps.push_back({std::string(name), found->second});
            else if (const Lump* kept = map.find(name))
                lumps.push_back(*kept);
        }
    }
    append(lumps, old.subspan(copied));
    return wadBytes(wad.kind(), lumps);
}

} // namespace fogwalk::doom
