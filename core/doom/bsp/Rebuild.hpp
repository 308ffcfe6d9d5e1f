#pragma once

#include "core/doom/bsp/Builder.hpp"
#include "core/doom/bsp/NodeLumps.hpp"
#include "core/doom/bsp/Verify.hpp"

#include <map>

namespace fogwalk::doom {

/// The lumps of one map that are written anew.
struct RebuiltMap {
    std::size_t marker = 0;                        ///< The position of the map's marker.
    std::map<std::string_view, std::string> lumps; ///< Their contents, by name.
    std::vector<std::string> notes;                ///< What the mapper should know about them, one line each.
};

/// What is written for a binary map, beyond what it needs.
struct LumpOptions {
    bool xnod = false;     ///< Whether the nodes are XNOD even within the vanilla limits.
    bool blockmap = false; ///< Whether even a sound BLOCKMAP is replaced.
};

/// The lumps that give `level`, as read from `map`, that `tree`, and those that replace its stale tables. A UDMF map
/// gets GL nodes.
///
/// Throws WadError for a tree that was stopped early or that fails `verify` as it would be stored.
RebuiltMap rebuiltMap(const MapLumps& map, const Level& level, const Tree& tree, LumpOptions wanted = {},
                      Strictness strictness = Strictness::Usual);

/// Builds a tree and gives it with its lumps. If it fails `verify`, it is built again with a smaller tolerance.
///
/// Throws WadError as `buildTree` and `rebuiltMap` do.
std::pair<Tree, RebuiltMap> buildForWriting(const MapLumps& map, const Level& level, BuildOptions options,
                                            LumpOptions wanted = {}, const Progress& progress = {});

/// `wad` with those `maps` rebuilt, and without their GL_ lumps. Every other lump stays as it is. Both must outlive it.
WadImage rebuiltWad(const Wad& wad, std::span<const RebuiltMap> maps);

} // namespace fogwalk::doom
