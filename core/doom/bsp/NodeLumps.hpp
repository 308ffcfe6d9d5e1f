#pragma once

#include "core/doom/bsp/Tree.hpp"

#include <optional>
#include <string>

// A tree as a WAD stores it: in the vanilla lumps, or all in NODES as XNOD. The root is the last node there.

namespace fogwalk::doom {

/// The first bytes by which engines tell the extended formats from vanilla nodes.
inline constexpr std::array<std::string_view, 8> NODE_MAGICS{"XNOD", "ZNOD", "XGLN", "XGL2",
                                                             "XGL3", "ZGLN", "ZGL2", "ZGL3"};

/// The nodes that a map has.
struct StoredNodes {
    std::string format;       ///< "vanilla", "XNOD" or the magic of another; empty if there are none.
    std::optional<Tree> tree; ///< None unless it is one of the first two.
};

/// The nodes in `lumps`, which must have the linedefs of `level`. Throws WadError if they make no tree of it.
StoredNodes readNodes(const MapLumps& lumps, const Level& level);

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

} // namespace fogwalk::doom
