#pragma once

#include "core/import/level/Routes.hpp"

namespace fogwalk::doom {

/// Stances in groups that a person would take for one place. The player can get from any stance of a group to any
/// other.
struct Clusters {
    /// One group.
    struct Cluster {
        double area = 0;         ///< Of its spots, each of which counts only for its first stance.
        double secretArea = 0;   ///< How much of that is secret.
        Vec centre;              ///< Of that area.
        std::size_t rank = NONE; ///< That of its first stance.
    };

    /// Groups the stances of `routes`. A greater `coarseness`, from 1 up, gives fewer and larger groups.
    Clusters(const Level& level, const Footing& footing, const Routes& routes, double coarseness);

    std::vector<Cluster> all;      ///< In the order of their ranks.
    std::vector<std::uint32_t> of; ///< By stance; NONE for one that is never reached.
};

/// Whether `sector` counts as a secret.
bool isSecret(const Level& level, std::uint32_t sector);

/// Whether `sector` is open to the sky.
inline bool isOutdoors(const Sector& sector) {
    return sector.ceilingFlat.starts_with("F_SKY");
}

} // namespace fogwalk::doom
