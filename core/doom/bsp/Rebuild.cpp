#include "core/doom/bsp/Rebuild.hpp"

#include "core/base/Algorithms.hpp"
#include "core/doom/bsp/Minisegs.hpp"
#include "core/doom/mapfmt/Blockmap.hpp"
#include "core/doom/mapfmt/Tables.hpp"
#include "core/doom/wad/WadError.hpp"

#include <fmt/format.h>

#include <utility>

namespace fogwalk::doom {
namespace {

/// A tree fails `verify`.
struct FaultyTree : WadError {
    using WadError::WadError;
};

/// The lumps of a UDMF map that a new tree outdates.
constexpr std::array<std::string_view, 3> UDMF_OUTDATED{"ZNODES", "BLOCKMAP", "REJECT"};

/// Reads the nodes of `rebuilt` back as `-verify` would, and throws FaultyTree unless they fit `level`.
void demandSound(const RebuiltMap& rebuilt, const Level& level, Strictness strictness) {
    const std::vector<Lump> lumps = mapped(rebuilt.lumps, [](const auto& lump) {
        return Lump{std::string(lump.first), lump.second};
    });
    const auto read = level.format == MapFormat::Udmf ? readGlNodes : readNodes;
    const Findings faults = verify(read({level.name, level.format, 0, lumps}, level).tree.value(), level, strictness);
    if (faults.groups().empty())
        return;
    const auto& [message, indices] = faults.groups().front();
    throw FaultyTree(fmt::format("{}: the tree would not pass -verify, so nothing is written. {}: {}{}", level.name,
                                 message, indices.front(),
                                 indices.size() > 1 ? fmt::format(" and {} more", indices.size() - 1) : ""));
}

/// Adds the replacements for the stale tables of `map` to `rebuilt`.
void replaceTables(const MapLumps& map, const Level& level, bool freshBlockmap, RebuiltMap& rebuilt) {
    for (auto& [lump, flaw, replacement] : staleTablesOf(map, level, freshBlockmap)) {
        rebuilt.notes.push_back(fmt::format("{} is rebuilt: {}", lump, flaw));
        rebuilt.lumps[lump] = std::move(replacement);
    }
    const auto written = [&](std::string_view lump) {
        return rebuilt.lumps.contains(lump) ? std::string_view(rebuilt.lumps[lump]) : map.bytesOf(lump);
    };
    for (const std::string_view lump : {"REJECT", "BLOCKMAP"})
        if (written(lump).empty())
            rebuilt.notes.push_back(fmt::format("{} would be too large, and is left empty for a port to build", lump));
    if (isBlockmapBeyondVanilla(written("BLOCKMAP")))
        rebuilt.notes.emplace_back("BLOCKMAP is larger than the original engine can use");
}

/// Adds the lumps of `map` to `lumps`, with the `fresh` ones in their places.
void addRebuilt(const MapLumps& map, const std::map<std::string_view, std::string>& fresh, std::vector<Lump>& lumps) {
    if (map.format == MapFormat::Udmf) {
        lumps.push_back(map.lumps.front());
        lumps.push_back({"ZNODES", fresh.at("ZNODES")});
        std::ranges::copy_if(map.lumps.subspan(1), std::back_inserter(lumps),
                             [](const Lump& lump) { return !contains(UDMF_OUTDATED, lump.name); });
        if (!map.find("ENDMAP"))
            lumps.push_back({"ENDMAP"});
        return;
    }
    for (const std::string_view name : MAP_LUMPS) {
        if (const auto found = fresh.find(name); found != fresh.end())
            lumps.push_back({std::string(name), found->second});
        else if (const Lump* kept = map.find(name))
            lumps.push_back(*kept);
    }
}

} // namespace

RebuiltMap rebuiltMap(const MapLumps& map, const Level& level, const Tree& tree, LumpOptions wanted,
                      Strictness strictness) {
    if (tree.unfinished > 0)
        throw WadError(fmt::format("{}: the tree was stopped early, so {} of its leaves are not convex and no engine "
                                   "could play it; lift the limit on depth or leaf size",
                                   map.name, tree.unfinished));
    RebuiltMap rebuilt{map.marker};
    if (!map.glLumps.empty())
        rebuilt.notes.emplace_back("the old GL nodes are dropped, as engines would prefer them to the new nodes");
    if (map.format == MapFormat::Udmf) {
        rebuilt.lumps["ZNODES"] = writeXgl3(withMinisegs(tree, level), level);
        demandSound(rebuilt, level, strictness);
        if (map.find("BLOCKMAP") || map.find("REJECT"))
            rebuilt.notes.emplace_back("the old BLOCKMAP and REJECT are dropped, as a port builds its own for UDMF");
        return rebuilt;
    }
    NodeLumps nodes = wanted.xnod ? writeXnod(tree, level) : writeNodes(tree, level);
    if (nodes.segs.empty() && !wanted.xnod)
        rebuilt.notes.emplace_back("past the vanilla limits, so the nodes are XNOD");
    rebuilt.lumps["VERTEXES"] = std::move(nodes.vertexes);
    rebuilt.lumps["SEGS"] = std::move(nodes.segs);
    rebuilt.lumps["SSECTORS"] = std::move(nodes.ssectors);
    rebuilt.lumps["NODES"] = std::move(nodes.nodes);
    demandSound(rebuilt, level, strictness);
    replaceTables(map, level, wanted.blockmap, rebuilt);
    return rebuilt;
}

std::pair<Tree, RebuiltMap> buildForWriting(const MapLumps& map, const Level& level, BuildOptions options,
                                            LumpOptions wanted, const Progress& progress) {
    const double usual = BuildOptions().eps;
    for (const double asked = options.eps;; options.eps = options.eps > usual ? usual : 0) {
        const bool isFirst = options.eps == asked;
        Tree tree = buildTree(level, options, isFirst ? progress : Progress());
        try {
            RebuiltMap rebuilt =
                rebuiltMap(map, level, tree, wanted, options.eps > usual ? Strictness::Strict : Strictness::Usual);
            if (!isFirst)
                rebuilt.notes.push_back(
                    fmt::format("built with -eps {}, as the tree for {} has faults", options.eps, asked));
            return {std::move(tree), std::move(rebuilt)};
        } catch (const FaultyTree&) {
            if (options.eps == 0)
                throw;
        }
    }
}

WadImage rebuiltWad(const Wad& wad, std::span<const RebuiltMap> maps) {
    std::map<std::size_t, const RebuiltMap*> byMarker;
    for (const RebuiltMap& map : maps)
        byMarker[map.marker] = &map;
    const std::span<const Lump> old = wad.lumps();
    std::vector<bool> isDropped(old.size());
    for (const MapLumps& map : wad.maps())
        for (const Lump* lump : map.glLumps)
            isDropped[static_cast<std::size_t>(lump - old.data())] = byMarker.contains(map.marker);
    std::vector<Lump> lumps;
    std::size_t copied = 0;
    const auto copyUpTo = [&](std::size_t end) {
        for (; copied < end; ++copied)
            if (!isDropped[copied])
                lumps.push_back(old[copied]);
    };
    for (const MapLumps& map : wad.maps()) {
        if (!byMarker.contains(map.marker))
            continue;
        copyUpTo(map.marker + 1);
        copied += map.lumps.size();
        addRebuilt(map, byMarker[map.marker]->lumps, lumps);
    }
    copyUpTo(old.size());
    return {wad.kind(), lumps};
}

} // namespace fogwalk::doom
