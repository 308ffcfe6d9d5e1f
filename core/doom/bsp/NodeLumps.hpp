#pragma once

#include "core/doom/bsp/Tree.hpp"

#include <optional>
#include <string>

// A tree as a WAD stores it: in the vanilla lumps, or all in one lump in an extended format. The root is the last node
// there.

namespace fogwalk::doom {

/// The first bytes by which engines tell the extended formats from vanilla nodes.
inline constexpr std::array<std::string_view, 8> NODE_MAGICS{"XNOD", "ZNOD", "XGLN", "XGL2",
                                                             "XGL3", "ZGLN", "ZGL2", "ZGL3"};

/// The nodes that a map has.
struct StoredNodes {
    std::string format;       ///< Such as "vanilla", "ZNOD" or "glBSP v2"; empty if there are none.
    std::optional<Tree> tree; ///< None if there are none.
};

/// The plain nodes in `lumps`, which must have the linedefs of `level`. Throws WadError if they make no tree of it.
StoredNodes readNodes(const MapLumps& lumps, const Level& level);

/// The same for the GL nodes, which a map may have as well or instead.
StoredNodes readGlNodes(const MapLumps& lumps, const Level& level);

/// The contents of the lumps that hold a tree.
struct NodeLumps {
    std::string vertexes; ///< The map's own vertices, and for vanilla the split points.
    std::string segs;     ///< Empty for XNOD.
    std::string ssectors; ///< Empty for XNOD.
    std::string nodes;    ///< The nodes, or all of XNOD.
};

/// `tree` in the vanilla format, or as XNOD if it is past those limits. `level` must be of a binary format.
NodeLumps writeNodes(const Tree& tree, const Level& level);

/// The same, always as XNOD.
NodeLumps writeXnod(const Tree& tree, const Level& level);

/// The ZNODES of a UDMF map, as XGL3. The leaves of `tree` must be closed. Throws WadError if the map is too wide.
std::string writeXgl3(const Tree& tree, const Level& level);

} // namespace fogwalk::doom
