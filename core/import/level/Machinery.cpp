#include "core/import/level/Machinery.hpp"

#include "core/base/Algorithms.hpp"

#include <map>

namespace fogwalk::doom {
namespace {

constexpr int TELEPORT_TARGET = 14;
constexpr int ENDING_FLOOR = 11;

/// What the death of all monsters of a type does.
struct BossRule {
    std::string_view map; ///< Empty for any.
    int type;
    Deed deed;
    int tag;
};

constexpr std::array BOSS_RULES{BossRule{"E1M8", 3003, Deed::LowerToLowest, 666},
                                BossRule{"E2M8", 16, Deed::Exit, 0},
                                BossRule{"E3M8", 7, Deed::Exit, 0},
                                BossRule{"E4M6", 16, Deed::OpenDoor, 666},
                                BossRule{"E4M8", 7, Deed::LowerToLowest, 666},
                                BossRule{"MAP07", 67, Deed::LowerToLowest, 666},
                                BossRule{"MAP07", 68, Deed::RaiseToNext, 667},
                                BossRule{"", 72, Deed::OpenDoor, 666},
                                BossRule{"", 88, Deed::Exit, 0}};

bool movesDown(Deed deed) {
    return deed == Deed::Lift || deed == Deed::LowerToLowest || deed == Deed::LowerToHighest;
}

/// Finds where floors and ceilings go, from the heights at the start.
class Engineer {
public:
    explicit Engineer(const Level& level) : level_(level), beside_(level.sectors.size()) {
        for (std::size_t line = 0; line < level.linedefs.size(); ++line) {
            const std::uint32_t front = level.sectorAt(line, 0);
            if (const std::uint32_t back = level.sectorAt(line, 1); front != NONE && back != NONE && front != back) {
                beside_[front].push_back({back, true});
                beside_[back].push_back({front, false});
            }
        }
        for (std::uint32_t sector = 0; sector < level.sectors.size(); ++sector)
            tagged_[level.sectors[sector].tag].push_back(sector);
        tagged_.erase(0);
    }

    const std::vector<std::uint32_t>& sectorsTagged(int tag) { return tagged_[tag]; }

    std::vector<Machinery::Shift> shiftsOf(const Special& special, std::span<const std::uint32_t> sectors) const {
        std::vector<Machinery::Shift> shifts;
        for (const std::uint32_t sector : sectors) {
            if (special.deed == Deed::Stairs)
                addStairs(sector, special.amount, shifts);
            else if (special.deed == Deed::Donut)
                addDonut(sector, shifts);
            else if (!beside_[sector].empty())
                shifts.push_back({sector, !movesCeiling(special.deed), goalOf(sector, special.deed) + special.amount});
        }
        std::erase_if(shifts, [&](const Machinery::Shift& shift) {
            const Sector& sector = level_.sectors[shift.sector];
            return shift.isFloor ? shift.height == sector.floor : shift.height <= sector.ceiling;
        });
        return shifts;
    }

private:
    struct Neighbour {
        std::uint32_t sector;
        bool isBehind; ///< Whether it is on the back of the line between them.
    };

    int goalOf(std::uint32_t index, Deed deed) const {
        const Sector& sector = level_.sectors[index];
        std::vector<int> floors =
            mapped(beside_[index], [&](Neighbour other) { return level_.sectors[other.sector].floor; });
        const auto [lowestCeiling, highestCeiling] = std::ranges::minmax(
            mapped(beside_[index], [&](Neighbour other) { return level_.sectors[other.sector].ceiling; }));
        std::ranges::sort(floors);
        const auto next = std::ranges::upper_bound(floors, sector.floor);
        switch (deed) {
        case Deed::OpenDoor:
            return lowestCeiling;
        case Deed::RaiseCeiling:
            return highestCeiling;
        case Deed::Shuttle:
            return floors.front() < sector.floor ? floors.front() : floors.back();
        case Deed::LowerToHighest:
            return floors.back();
        case Deed::RaiseToNext:
            return next == floors.end() ? sector.floor : *next;
        case Deed::RaiseToCeiling:
            return std::min(lowestCeiling, sector.ceiling);
        case Deed::MoveBy:
            return sector.floor;
        case Deed::Lift:
        case Deed::LowerToLowest:
        case Deed::Stairs:
        case Deed::Donut:
        case Deed::Teleport:
        case Deed::Exit:
        case Deed::SecretExit:
            break;
        }
        return std::min(floors.front(), sector.floor);
    }

    /// Each further step is the first sector behind a line of the last that has the same floor texture.
    void addStairs(std::uint32_t first, int rise, std::vector<Machinery::Shift>& shifts) const {
        std::set<std::uint32_t> moving;
        for (const Machinery::Shift& shift : shifts)
            moving.insert(shift.sector);
        int height = level_.sectors[first].floor;
        for (std::uint32_t step = first; step != NONE && moving.insert(step).second;) {
            shifts.push_back({step, true, height += rise});
            const Neighbour* next = findIf(beside_[step], [&](Neighbour other) {
                return other.isBehind && !moving.contains(other.sector) &&
                       level_.sectors[other.sector].floorFlat == level_.sectors[first].floorFlat;
            });
            step = next ? next->sector : NONE;
        }
    }

    void addDonut(std::uint32_t pillar, std::vector<Machinery::Shift>& shifts) const {
        if (beside_[pillar].empty())
            return;
        const std::uint32_t pool = beside_[pillar].front().sector;
        if (const Neighbour* rim = findIf(beside_[pool], [&](Neighbour other) { return other.sector != pillar; }))
            for (const std::uint32_t sector : {pillar, pool})
                shifts.push_back({sector, true, level_.sectors[rim->sector].floor});
    }

    const Level& level_;
    std::vector<std::vector<Neighbour>> beside_;
    std::map<int, std::vector<std::uint32_t>> tagged_;
};

std::optional<Vec> destinationOf(const Level& level, const Tree& tree, const Linedef& line) {
    const auto isMeant = [&](const MapThing& thing) {
        if (level.hexenSpecials && line.args[0] != 0)
            return thing.id == line.args[0];
        const int tag = line.args[level.hexenSpecials ? 1 : 0];
        return thing.type == TELEPORT_TARGET && level.sectors[tree.sectorOf(tree.leafAt(thing.at), level)].tag == tag;
    };
    const MapThing* target = findIf(level.things, isMeant);
    return target ? std::optional(target->at) : std::nullopt;
}

void addTrigger(Machinery& machinery, const Special& special, std::uint32_t subject,
                std::vector<Machinery::Shift> shifts) {
    if (shifts.empty() && !endsLevel(special.deed))
        return;
    const Machinery::Mechanism mechanism{special.deed, special.returns, std::move(shifts)};
    addOnce(machinery.mechanisms, mechanism);
    const auto index =
        static_cast<std::size_t>(std::ranges::find(machinery.mechanisms, mechanism) - machinery.mechanisms.begin());
    machinery.triggers.push_back({index, special, subject});
    for (const Machinery::Shift& shift : mechanism.shifts)
        addOnce(machinery.bySector[shift.sector], index);
}

/// A floor is a lift if lines send it both down and up again and again, or if a lift takes over once it has risen.
void findTwoWayFloors(Machinery& machinery, const Level& level) {
    std::map<int, std::set<Deed>> repeated;
    for (const Linedef& line : level.linedefs)
        if (const std::optional<Special> special = specialOf(line, level.hexenSpecials);
            special && special->repeats &&
            (special->deed == Deed::Lift || special->deed == Deed::Shuttle || shiftsFloor(special->deed)))
            repeated[line.args[0]].insert(special->deed);
    for (const auto& [mechanism, special, line] : machinery.triggers) {
        const auto undoes = [&, own = special](Deed other) {
            return movesDown(other) != movesDown(own.deed) && (own.repeats || other == Deed::Lift);
        };
        if (shiftsFloor(special.deed))
            machinery.mechanisms[mechanism].returns |=
                std::ranges::any_of(repeated[level.linedefs[line].args[0]], undoes);
    }
}

/// Adds the triggers that no line has: the deaths of bosses, and floors that end the level.
void addBuiltInTriggers(Machinery& machinery, const Level& level, Engineer& engineer) {
    for (const auto& [map, type, deed, tag] : BOSS_RULES) {
        const Special special{.deed = deed, .activation = Activation::Slay, .amount = deed == Deed::OpenDoor ? -4 : 0};
        if (map.empty() || map == level.name)
            addTrigger(machinery, special, static_cast<std::uint32_t>(type),
                       engineer.shiftsOf(special, engineer.sectorsTagged(tag)));
    }
    for (std::uint32_t sector = 0; sector < level.sectors.size(); ++sector)
        if (level.sectors[sector].special == ENDING_FLOOR)
            addTrigger(machinery, {Deed::Exit, Activation::Stand}, sector, {});
}

} // namespace

Machinery::Machinery(const Level& level, const Tree& tree) : bySector(level.sectors.size()) {
    Engineer engineer(level);
    for (std::uint32_t index = 0; index < level.linedefs.size(); ++index) {
        const Linedef& line = level.linedefs[index];
        const std::optional<Special> special =
            level.needsSegs(index, 0) ? specialOf(line, level.hexenSpecials) : std::nullopt;
        const std::uint32_t behind = level.sectorAt(index, 1);
        if (!special && !isHarmless(line.special, level.hexenSpecials))
            unknown.insert(line.special);
        if (!special || (special->manual && behind == NONE))
            continue;
        if (endsLevel(special->deed))
            addTrigger(*this, *special, index, {});
        else if (special->deed != Deed::Teleport)
            addTrigger(*this, *special, index,
                       engineer.shiftsOf(*special,
                                         special->manual ? std::vector{behind} : engineer.sectorsTagged(line.args[0])));
        else if (const std::optional<Vec> destination = destinationOf(level, tree, line))
            teleporters.push_back({index, *special, *destination});
    }
    findTwoWayFloors(*this, level);
    if (!level.hexenSpecials)
        addBuiltInTriggers(*this, level, engineer);
}

Heights Machinery::heightsOf(const Level& level, std::uint32_t sector, std::span<const std::size_t> moved) const {
    Heights heights{level.sectors[sector].floor, level.sectors[sector].ceiling};
    for (const std::size_t mechanism : moved)
        if (contains(bySector[sector], mechanism))
            for (const Shift& shift : mechanisms[mechanism].shifts)
                if (shift.sector == sector)
                    (shift.isFloor ? heights.floor : heights.ceiling) = shift.height;
    return heights;
}

} // namespace fogwalk::doom
