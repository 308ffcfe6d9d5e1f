#include "core/import/level/HeightFinder.hpp"

#include "core/base/Algorithms.hpp"

#include <set>
#include <utility>

namespace fogwalk::doom {
namespace {

/// The height of a texture that the WAD does not define, by the start of its name, as Doom's own have it.
constexpr std::array<std::pair<std::string_view, int>, 5> USUAL_HEIGHTS{
    {{"STEP1", 8}, {"STEP2", 8}, {"STEP3", 8}, {"STEP", 16}, {"", 128}}};
/// What the original engine takes for an edge without a texture, which it measures as the first of its list.
constexpr int HEIGHT_OF_NO_TEXTURE = 64;

/// The least of the sorted `heights` that is above `own`, or else `own`.
int nextAbove(std::span<const int> heights, int own) {
    const auto next = std::ranges::upper_bound(heights, own);
    return next == heights.end() ? own : *next;
}

/// The greatest of the sorted `heights` that is below `own`, or else `own`.
int nextBelow(std::span<const int> heights, int own) {
    const auto next = std::ranges::lower_bound(heights, own);
    return next == heights.begin() ? own : *std::prev(next);
}

} // namespace

HeightFinder::HeightFinder(const Level& level) : level_(level), beside_(level.sectors.size()) {
    for (std::uint32_t line = 0; line < level.linedefs.size(); ++line) {
        const std::uint32_t front = level.sectorAt(line, 0);
        if (const std::uint32_t back = level.sectorAt(line, 1); front != NONE && back != NONE && front != back) {
            beside_[front].push_back({back, line, true});
            beside_[back].push_back({front, line, false});
        }
    }
    for (std::uint32_t sector = 0; sector < level.sectors.size(); ++sector) {
        heights_.push_back({level.sectors[sector].floor, level.sectors[sector].ceiling});
        tagged_[level.sectors[sector].tag].push_back(sector);
    }
    tagged_.erase(0);
}

std::span<const std::uint32_t> HeightFinder::sectorsTagged(int tag) const {
    const auto found = tagged_.find(tag);
    return found == tagged_.end() ? std::span<const std::uint32_t>() : found->second;
}

std::vector<Shift> HeightFinder::shiftsOf(const Special& special, std::span<const std::uint32_t> sectors,
                                          std::uint32_t front) const {
    std::vector<Shift> shifts;
    for (const std::uint32_t sector : sectors) {
        if (buildsStairs(special.lineAction)) {
            addStairs(sector, special, shifts);
        } else if (special.lineAction == LineAction::Donut) {
            addDonut(sector, shifts);
        } else if (!beside_[sector].empty()) {
            const int height = goalOf(sector, special, front) + special.amount;
            shifts.push_back({sector, !movesCeiling(special.lineAction), height});
            if (special.lineAction == LineAction::Elevator)
                shifts.push_back({sector, false, heights_[sector].ceiling + height - heights_[sector].floor});
        }
    }
    std::erase_if(shifts, [&](const Shift& shift) {
        return shift.isFloor ? shift.height == heights_[shift.sector].floor
                             : shift.height <= heights_[shift.sector].ceiling;
    });
    return shifts;
}

std::vector<Shift> HeightFinder::make(std::vector<Shift> shifts) {
    for (Shift& shift : shifts)
        std::swap(shift.height, shift.isFloor ? heights_[shift.sector].floor : heights_[shift.sector].ceiling);
    std::ranges::reverse(shifts);
    return shifts;
}

int HeightFinder::goalOf(std::uint32_t sector, const Special& special, std::uint32_t front) const {
    const auto [floor, ceiling] = heights_[sector];
    const bool isFloor = !movesCeiling(special.lineAction);
    const int own = isFloor ? floor : ceiling;
    std::vector<int> floors = mapped(beside_[sector], [&](Neighbour other) { return heights_[other.sector].floor; });
    std::vector<int> ceilings =
        mapped(beside_[sector], [&](Neighbour other) { return heights_[other.sector].ceiling; });
    std::ranges::sort(floors);
    std::ranges::sort(ceilings);
    if (special.lineAction == LineAction::Shuttle)
        return floors.front() < floor ? floors.front() : floors.back();
    switch (special.goal) {
    case Goal::Own:
        break;
    case Goal::Zero:
        return 0;
    case Goal::LowestFloor:
        return std::min(floors.front(), floor);
    case Goal::HighestFloor:
        return floors.back();
    case Goal::FloorAbove:
        return nextAbove(floors, floor);
    case Goal::FloorBelow:
        return nextBelow(floors, floor);
    case Goal::FloorAtLine:
        return front == NONE ? own : heights_[front].floor;
    case Goal::OwnCeiling:
        return ceiling;
    case Goal::LowestCeiling:
        return isFloor ? std::min(ceilings.front(), ceiling) : ceilings.front();
    case Goal::HighestCeiling:
        return ceilings.back();
    case Goal::CeilingAbove:
        return nextAbove(ceilings, ceiling);
    case Goal::TextureAbove:
        return own + shortestTextureAt(sector, isFloor);
    case Goal::TextureBelow:
        return own - shortestTextureAt(sector, isFloor);
    }
    return own;
}

int HeightFinder::shortestTextureAt(std::uint32_t sector, bool isFloor) const {
    std::vector<int> heights;
    for (const Neighbour& other : beside_[sector]) {
        for (const std::uint32_t side : level_.linedefs[other.linedef].sides) {
            const std::string& name = isFloor ? level_.sidedefs[side].lower : level_.sidedefs[side].upper;
            if (const auto defined = level_.textureHeights.find(name); defined != level_.textureHeights.end())
                heights.push_back(defined->second);
            else if (name.size() > 1)
                heights.push_back(
                    findIf(USUAL_HEIGHTS, [&](const auto& usual) { return name.starts_with(usual.first); })->second);
        }
    }
    return heights.empty() ? HEIGHT_OF_NO_TEXTURE : std::ranges::min(heights);
}

void HeightFinder::addStairs(std::uint32_t first, const Special& special, std::vector<Shift>& shifts) const {
    std::set<std::uint32_t> moving;
    for (const Shift& shift : shifts)
        moving.insert(shift.sector);
    int height = heights_[first].floor;
    for (std::uint32_t step = first; step != NONE && moving.insert(step).second;) {
        shifts.push_back({step, true, height += special.amount});
        const Neighbour* next = findIf(beside_[step], [&](Neighbour other) {
            return other.isBehind && !moving.contains(other.sector) &&
                   (special.lineAction == LineAction::MixedStairs ||
                    level_.sectors[other.sector].floorFlat == level_.sectors[first].floorFlat);
        });
        step = next ? next->sector : NONE;
    }
}

void HeightFinder::addDonut(std::uint32_t pillar, std::vector<Shift>& shifts) const {
    if (beside_[pillar].empty())
        return;
    const std::uint32_t pool = beside_[pillar].front().sector;
    if (const Neighbour* rim = findIf(beside_[pool], [&](Neighbour other) { return other.sector != pillar; }))
        for (const std::uint32_t sector : {pillar, pool})
            shifts.push_back({sector, true, heights_[rim->sector].floor});
}

} // namespace fogwalk::doom
