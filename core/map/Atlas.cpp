#include "core/map/Atlas.hpp"

#include "core/base/Algorithms.hpp"

namespace fogwalk::map {

Atlas::Atlas(std::span<const Entry> visited) {
    constexpr std::size_t SETTLING_ROOMS = 8;
    for (const auto& [cell, region] : visited) {
        Patch& patch = levels_[cell.level][region];
        ++patch.rooms;
        if (patch.first.size() < SETTLING_ROOMS)
            patch.first.push_back(cell.at);
    }
}

RegionId Atlas::regionOf(int level) const {
    const auto found = levels_.find(level);
    if (found == levels_.end())
        return {};
    int all = 0;
    for (const auto& [region, patch] : found->second)
        all += patch.rooms;
    const auto* largest = findIf(found->second, [&](const auto& entry) { return 2 * entry.second.rooms > all; });
    return largest ? largest->first : RegionId();
}

int Atlas::numberOf(int level) const {
    const auto rank = [](int each) { return std::pair(std::abs(each), -each); };
    const RegionId region = regionOf(level);
    int namesakes = 0;
    int before = 0;
    for (const auto& [other, patches] : levels_) {
        if (!patches.contains(region) || regionOf(other) != region)
            continue;
        ++namesakes;
        before += rank(other) < rank(level) ? 1 : 0;
    }
    return namesakes > 1 ? before + 1 : 0;
}

std::vector<std::pair<RegionId, Point>> Atlas::letteringOn(int level) const {
    std::vector<std::pair<RegionId, Point>> names;
    const auto found = levels_.find(level);
    if (found == levels_.end())
        return names;
    for (const auto& [region, patch] : found->second) {
        if (!region || patch.rooms < 2)
            continue;
        // Best is the middle of the patch, above a cell that has none of its rooms, as no corridor is likely to cross
        // there.
        const auto costOf = [&cells = patch.first](Point cell) {
            int cost = contains(cells, cell + Point{0, 1}) ? 2 * static_cast<int>(cells.size()) : 0;
            for (const Point other : cells)
                cost += std::abs(other.x - cell.x) + std::abs(other.y - cell.y);
            return cost;
        };
        names.emplace_back(region, *std::ranges::min_element(patch.first, {}, costOf));
    }
    return names;
}

} // namespace fogwalk::map
