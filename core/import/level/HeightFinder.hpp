#pragma once

#include "core/import/level/Specials.hpp"

#include <map>
#include <span>

namespace fogwalk::doom {

/// A floor and a ceiling.
struct Heights {
    int floor;   ///< The floor.
    int ceiling; ///< The ceiling.

    bool operator==(const Heights&) const = default; ///< Compares both.
};

/// The new height of one floor or ceiling.
struct Shift {
    std::uint32_t sector; ///< The sector that moves.
    bool isFloor;         ///< Whether its floor moves, or else its ceiling.
    int height;           ///< Where it goes.

    bool operator==(const Shift&) const = default; ///< Compares all fields.
};

/// Finds where specials send floors and ceilings.
class HeightFinder {
public:
    /// Starts from the heights of `level`, which must outlive it.
    explicit HeightFinder(const Level& level);

    /// The sectors with that `tag`; none for 0.
    std::span<const std::uint32_t> sectorsTagged(int tag) const;
    /// What `special` does to `sectors`, set off from the sector `front`. A ceiling that would come down is left out.
    std::vector<Shift> shiftsOf(const Special& special, std::span<const std::uint32_t> sectors,
                                std::uint32_t front = NONE) const;
    /// Makes those `shifts`, and gives the ones that undo them.
    std::vector<Shift> make(std::vector<Shift> shifts);

private:
    /// What lies beyond a line of a sector.
    struct Neighbour {
        std::uint32_t sector;  ///< The sector there.
        std::uint32_t linedef; ///< The line.
        bool isBehind;         ///< Whether that sector is on the back of it.
    };

    /// The height that `special` sends a plane of `sector` to, without its amount.
    int goalOf(std::uint32_t sector, const Special& special, std::uint32_t front) const;
    /// The height of the shortest lower texture on the edges of `sector`, or unless `isFloor` of the upper ones.
    int shortestTextureAt(std::uint32_t sector, bool isFloor) const;
    /// Adds the steps from `first` on. Each is the first sector behind a line of the last that `special` can go on to.
    void addStairs(std::uint32_t first, const Special& special, std::vector<Shift>& shifts) const;
    /// Adds a `pillar` and the pool around it.
    void addDonut(std::uint32_t pillar, std::vector<Shift>& shifts) const;

    const Level& level_;                               ///< The map.
    std::vector<Heights> heights_;                     ///< By sector, as they are now.
    std::vector<std::vector<Neighbour>> beside_;       ///< By sector, in the order of the lines.
    std::map<int, std::vector<std::uint32_t>> tagged_; ///< The sectors of each tag.
};

} // namespace fogwalk::doom
