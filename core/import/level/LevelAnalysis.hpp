#pragma once

#include "core/import/level/Floorplan.hpp"

namespace fogwalk::doom {

/// All that has been worked out about a level. Each part is made of those before it.
struct LevelAnalysis {
    /// Surveys `map`, which must outlive it. Throws ImportError or WadError.
    LevelAnalysis(const Level& map, LevelMechanics::Moves moves);
    LevelAnalysis(const LevelAnalysis&) = delete;            ///< Its parts refer to each other.
    LevelAnalysis& operator=(const LevelAnalysis&) = delete; ///< Its parts refer to each other.
    ~LevelAnalysis() = default;                              ///< Frees the parts, which refer to each other.

    /// The room that the player is in within `reach` of `point`; NONE if they never get that near.
    std::uint32_t roomNear(Vec point, double reach) const;

    /// Whether the player can get to an end of the level.
    bool hasEnding() const;

    const Level& level;                                    ///< The map.
    Vec start;                                             ///< Where the player starts.
    Tree tree;                                             ///< Its BSP tree.
    LevelMechanics mechanics;                              ///< What moves.
    WalkableAreas walkable{level, tree, mechanics, start}; ///< Where the player fits.
    NavGraph graph{level, mechanics, walkable, start};     ///< Where they can go.
    Floorplan plan{level, mechanics, walkable, graph};     ///< The rooms.
};

} // namespace fogwalk::doom
