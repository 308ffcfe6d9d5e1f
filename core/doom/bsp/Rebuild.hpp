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

/// The lumps that give `level`, as read from `map`, that `tree`, and those that replace its stale tables.
///
/// Throws WadError for a UDMF map, and for a tree that was stopped early or that fails `verify` as it would be stored.
RebuiltMap rebuiltMap(const MapLumps& map, const Level& level, const Tree& tree,
                      Strictness strictness = Strictness::Usual);

/// Builds a tree and gives it with its lumps. If it fails `verify`, it is built again with a smaller tolerance.
///
/// Throws WadError as `buildTree` and `rebuiltMap` do.
std::pair<Tree, RebuiltMap> buildForWriting(const MapLumps& map, const Level& level, BuildOptions options,
                                            const Progress& progress = {});

/// The bytes of `wad` with those `maps` rebuilt, and without their GL nodes. Every other lump stays as it is.
std::string rebuiltWad(const Wad& wad, std::span<const RebuiltMap> maps);

} // namespace fogwalk::doom
