#pragma once

#include "core/import/level/NavGraph.hpp"

namespace fogwalk::doom {

/// Nodes in groups that a person would take for one place. The player can get from any node of a group to any
/// other.
struct Clusters {
    /// One group.
    struct Cluster {
        double area = 0;         ///< Of its spots, each of which counts only for its first node.
        double secretArea = 0;   ///< How much of that is secret.
        Vec centre;              ///< Of that area.
        std::size_t rank = NONE; ///< That of its first node.
    };

    /// Groups the nodes of `graph`. A greater `coarseness`, from 1 up, gives fewer and larger groups.
    Clusters(const Level& level, const WalkableAreas& walkable, const NavGraph& graph, double coarseness);

    std::vector<Cluster> all;      ///< In the order of their ranks.
    std::vector<std::uint32_t> of; ///< By node; NONE for one that is never reached.
};

/// Whether `sector` counts as a secret.
bool isSecret(const Level& level, std::uint32_t sector);

/// Whether `sector` is open to the sky.
inline bool isOutdoors(const Sector& sector) {
    return sector.ceilingFlat.starts_with("F_SKY");
}

} // namespace fogwalk::doom
