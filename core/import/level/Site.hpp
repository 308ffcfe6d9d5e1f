#pragma once

#include "core/import/level/Floorplan.hpp"

namespace fogwalk::doom {

/// All that has been worked out about a level. Each part is made of those before it.
struct Site {
    /// Surveys `map`, which must outlive it. Throws ImportError or WadError.
    explicit Site(const Level& map);
    Site(const Site&) = delete;            ///< Its parts refer to each other.
    Site& operator=(const Site&) = delete; ///< Its parts refer to each other.
    ~Site() = default;                     ///< Frees them.

    /// The room that the player is in within `reach` of `point`; NONE if they never get that near.
    std::uint32_t roomNear(Vec point, double reach) const;

    const Level& level;                                ///< The map.
    Vec start;                                         ///< Where the player starts.
    Tree tree;                                         ///< Its BSP tree.
    Machinery machinery{level, tree};                  ///< What moves.
    Footing footing{level, tree, machinery, start};    ///< Where the player fits.
    Routes routes{level, machinery, footing, start};   ///< Where they can go.
    Floorplan plan{level, machinery, footing, routes}; ///< The rooms.
};

} // namespace fogwalk::doom
