#pragma once

#include "core/map/MapView.hpp"

#include <span>

namespace fogwalk::map {

/// The names that a map has for its regions and its levels, as far as the visited rooms tell of them.
class Atlas {
public:
    /// A visited room.
    struct Entry {
        Cell cell;       ///< Where it is.
        RegionId region; ///< What it belongs to, if anything.
    };

    /// Surveys the `visited` rooms, which are in the order of first visits.
    explicit Atlas(std::span<const Entry> visited);

    /// The region that most of the visited rooms of `level` are in; none if there is no such region.
    RegionId regionOf(int level) const;
    /// Which of the levels of that region `level` is, from 1 at the nearest to the ground; 0 if it is the only one.
    int numberOf(int level) const;
    /// The regions of `level` with more than one visited room, each with the cell below which its name stands.
    ///
    /// That is among its first few rooms, so that the name soon comes to rest.
    std::vector<std::pair<RegionId, Point>> letteringOn(int level) const;

private:
    /// What is known of a region on one level.
    struct Patch {
        int rooms = 0;            ///< How many of its rooms have been visited.
        std::vector<Point> first; ///< Where the first few are.
    };

    std::map<int, std::map<RegionId, Patch>> levels_; ///< By level and region, where none is one too.
};

} // namespace fogwalk::map
