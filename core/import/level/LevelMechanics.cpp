#include "core/import/level/LevelMechanics.hpp"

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
    LineAction lineAction;
    int tag;
};

constexpr std::array BOSS_RULES{BossRule{"E1M8", 3003, LineAction::LowerToLowest, 666},
                                BossRule{"E2M8", 16, LineAction::Exit, 0},
                                BossRule{"E3M8", 7, LineAction::Exit, 0},
                                BossRule{"E4M6", 16, LineAction::OpenDoor, 666},
                                BossRule{"E4M8", 7, LineAction::LowerToLowest, 666},
                                BossRule{"MAP07", 67, LineAction::LowerToLowest, 666},
                                BossRule{"MAP07", 68, LineAction::RaiseToNext, 667},
                                BossRule{"", 72, LineAction::OpenDoor, 666},
                                BossRule{"", 88, LineAction::Exit, 0}};

bool movesDown(LineAction lineAction) {
    return lineAction == LineAction::Lift || lineAction == LineAction::LowerToLowest ||
           lineAction == LineAction::LowerToHighest;
}

/// Finds where floors and ceilings go, from the heights at the start.
class HeightFinder {
public:
    explicit HeightFinder(const Level& level) : level_(level), beside_(level.sectors.size()) {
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

    std::vector<LevelMechanics::Shift> shiftsOf(const Special& special, std::span<const std::uint32_t> sectors) const {
        std::vector<LevelMechanics::Shift> shifts;
        for (const std::uint32_t sector : sectors) {
            if (special.lineAction == LineAction::Stairs)
                addStairs(sector, special.amount, shifts);
            else if (special.lineAction == LineAction::Donut)
                addDonut(sector, shifts);
            else if (!beside_[sector].empty())
                shifts.push_back(
                    {sector, !movesCeiling(special.lineAction), goalOf(sector, special.lineAction) + special.amount});
        }
        std::erase_if(shifts, [&](const LevelMechanics::Shift& shift) {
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

    int goalOf(std::uint32_t index, LineAction lineAction) const {
        const Sector& sector = level_.sectors[index];
        std::vector<int> floors =
            mapped(beside_[index], [&](Neighbour other) { return level_.sectors[other.sector].floor; });
        const auto [lowestCeiling, highestCeiling] = std::ranges::minmax(
            mapped(beside_[index], [&](Neighbour other) { return level_.sectors[other.sector].ceiling; }));
        std::ranges::sort(floors);
        const auto next = std::ranges::upper_bound(floors, sector.floor);
        switch (lineAction) {
        case LineAction::OpenDoor:
            return lowestCeiling;
        case LineAction::RaiseCeiling:
            return highestCeiling;
        case LineAction::Shuttle:
            return floors.front() < sector.floor ? floors.front() : floors.back();
        case LineAction::LowerToHighest:
            return floors.back();
        case LineAction::RaiseToNext:
            return next == floors.end() ? sector.floor : *next;
        case LineAction::RaiseToCeiling:
            return std::min(lowestCeiling, sector.ceiling);
        case LineAction::MoveBy:
            return sector.floor;
        case LineAction::Lift:
        case LineAction::LowerToLowest:
        case LineAction::Stairs:
        case LineAction::Donut:
        case LineAction::Teleport:
        case LineAction::Exit:
        case LineAction::SecretExit:
            break;
        }
        return std::min(floors.front(), sector.floor);
    }

    /// Each further step is the first sector behind a line of the last that has the same floor texture.
    void addStairs(std::uint32_t first, int rise, std::vector<LevelMechanics::Shift>& shifts) const {
        std::set<std::uint32_t> moving;
        for (const LevelMechanics::Shift& shift : shifts)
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

    void addDonut(std::uint32_t pillar, std::vector<LevelMechanics::Shift>& shifts) const {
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

void addTrigger(LevelMechanics& mechanics, const Special& special, std::uint32_t subject,
                std::vector<LevelMechanics::Shift> shifts) {
    if (shifts.empty() && !endsLevel(special.lineAction))
        return;
    const LevelMechanics::Mechanism mechanism{special.lineAction, special.returns, std::move(shifts)};
    addOnce(mechanics.mechanisms, mechanism);
    const auto index =
        static_cast<std::size_t>(std::ranges::find(mechanics.mechanisms, mechanism) - mechanics.mechanisms.begin());
    mechanics.triggers.push_back({index, special, subject});
    for (const LevelMechanics::Shift& shift : mechanism.shifts)
        addOnce(mechanics.bySector[shift.sector], index);
}

/// A floor is a lift if lines send it both down and up again and again, or if a lift takes over once it has risen.
void findTwoWayFloors(LevelMechanics& mechanics, const Level& level) {
    std::map<int, std::set<LineAction>> repeated;
    for (const Linedef& line : level.linedefs)
        if (const std::optional<Special> special = specialOf(line, level.hexenSpecials);
            special && special->repeats &&
            (special->lineAction == LineAction::Lift || special->lineAction == LineAction::Shuttle ||
             shiftsFloor(special->lineAction)))
            repeated[line.args[0]].insert(special->lineAction);
    for (const auto& [mechanism, special, line] : mechanics.triggers) {
        const auto undoes = [&, own = special](LineAction other) {
            return movesDown(other) != movesDown(own.lineAction) && (own.repeats || other == LineAction::Lift);
        };
        if (shiftsFloor(special.lineAction))
            mechanics.mechanisms[mechanism].returns |=
                std::ranges::any_of(repeated[level.linedefs[line].args[0]], undoes);
    }
}

/// Adds the triggers that no line has: the deaths of bosses, and floors that end the level.
void addBuiltInTriggers(LevelMechanics& mechanics, const Level& level, HeightFinder& heightFinder) {
    for (const auto& [map, type, lineAction, tag] : BOSS_RULES) {
        const Special special{.lineAction = lineAction,
                              .activation = Activation::Slay,
                              .amount = lineAction == LineAction::OpenDoor ? -4 : 0};
        if (map.empty() || map == level.name)
            addTrigger(mechanics, special, static_cast<std::uint32_t>(type),
                       heightFinder.shiftsOf(special, heightFinder.sectorsTagged(tag)));
    }
    for (std::uint32_t sector = 0; sector < level.sectors.size(); ++sector)
        if (level.sectors[sector].special == ENDING_FLOOR)
            addTrigger(mechanics, {LineAction::Exit, Activation::Stand}, sector, {});
}

} // namespace

LevelMechanics::LevelMechanics(const Level& level, const Tree& tree) : bySector(level.sectors.size()) {
    HeightFinder heightFinder(level);
    for (std::uint32_t index = 0; index < level.linedefs.size(); ++index) {
        const Linedef& line = level.linedefs[index];
        const std::optional<Special> special =
            level.needsSegs(index, 0) ? specialOf(line, level.hexenSpecials) : std::nullopt;
        const std::uint32_t behind = level.sectorAt(index, 1);
        if (!special && !isHarmless(line.special, level.hexenSpecials))
            unknown.insert(line.special);
        if (!special || (special->manual && behind == NONE))
            continue;
        if (endsLevel(special->lineAction))
            addTrigger(*this, *special, index, {});
        else if (special->lineAction != LineAction::Teleport)
            addTrigger(*this, *special, index,
                       heightFinder.shiftsOf(*special, special->manual ? std::vector{behind}
                                                                       : heightFinder.sectorsTagged(line.args[0])));
        else if (const std::optional<Vec> destination = destinationOf(level, tree, line))
            teleporters.push_back({index, *special, *destination});
    }
    findTwoWayFloors(*this, level);
    if (!level.hexenSpecials)
        addBuiltInTriggers(*this, level, heightFinder);
}

Heights LevelMechanics::heightsOf(const Level& level, std::uint32_t sector, std::span<const std::size_t> moved) const {
    Heights heights{level.sectors[sector].floor, level.sectors[sector].ceiling};
    for (const std::size_t mechanism : moved)
        if (contains(bySector[sector], mechanism))
            for (const Shift& shift : mechanisms[mechanism].shifts)
                if (shift.sector == sector)
                    (shift.isFloor ? heights.floor : heights.ceiling) = shift.height;
    return heights;
}

} // namespace fogwalk::doom
