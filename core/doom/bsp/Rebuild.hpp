#pragma once

#include "core/doom/bsp/NodeLumps.hpp"

#include <map>

namespace fogwalk::doom {

/// The lumps of one map that are written anew.
struct RebuiltMap {
    std::size_t marker = 0;                        ///< The position of the map's marker.
    std::map<std::string_view, std::string> lumps; ///< Their contents, by name.
};

/// The lumps that give `level`, as read from `map`, that `tree`, with a BLOCKMAP and a REJECT if it has none.
///
/// Throws WadError for a UDMF map, and for a tree that was stopped early.
RebuiltMap rebuiltMap(const MapLumps& map, const Level& level, const Tree& tree);

/// The bytes of `wad` with those `maps` rebuilt. Every other lump stays as it is.
std::string rebuiltWad(const Wad& wad, std::span<const RebuiltMap> maps);

} // namespace fogwalk::doom
