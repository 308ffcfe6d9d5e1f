#include "core/import/level/LevelMechanics.hpp"

#include "core/base/Algorithms.hpp"

#include <map>

namespace fogwalk::doom {
namespace {

/// The things at which a teleporter can end.
constexpr std::array TELEPORT_TARGETS{14, 9043, 9044};
/// The sector specials that end the level, in Doom's numbers and in ZDoom's.
constexpr std::array ENDING_FLOORS{11, 75};
/// Hexen's specials whose first argument names their own line.
constexpr std::array NAMING_SPECIALS{121, 215};
/// How far beyond a line the player is put.
constexpr double CLEAR_OF_A_LINE = 20;
/// No later move is added to a sector that has this many.
constexpr std::size_t MOST_MOVES = 5;

/// What the death of all monsters of a type does.
struct BossRule {
    std::string_view map; ///< Empty for any.
    int type;
    Special special;
    int tag;
};

constexpr Special BOSS_LOWERS{LineAction::Floor, Goal::LowestFloor};
constexpr Special BOSS_OPENS{LineAction::Door, Goal::LowestCeiling, -4};
constexpr std::array BOSS_RULES{BossRule{"E1M8", 3003, BOSS_LOWERS, 666},
                                BossRule{"E2M8", 16, {LineAction::Exit}, 0},
                                BossRule{"E3M8", 7, {LineAction::Exit}, 0},
                                BossRule{"E4M6", 16, BOSS_OPENS, 666},
                                BossRule{"E4M8", 7, BOSS_LOWERS, 666},
                                BossRule{"MAP07", 67, BOSS_LOWERS, 666},
                                BossRule{"MAP07", 68, {LineAction::Floor, Goal::TextureAbove}, 667},
                                BossRule{"", 72, BOSS_OPENS, 666},
                                BossRule{"", 88, {LineAction::Exit}, 0}};

/// Finds all that the lines, the bosses and the floors of a level set going.
class MechanicsBuilder {
public:
    MechanicsBuilder(const Level& level, const Tree& tree, LevelMechanics::Moves moves, LevelMechanics& mechanics)
        : level_(level), tree_(tree), moves_(moves), mechanics_(mechanics), heights_(level) {}

    void run() {
        for (std::uint32_t line = 0; line < level_.linedefs.size(); ++line)
            if (level_.needsSegs(line, 0))
                addLine(line);
        if (!mechanics_.keys.isHexen())
            addBuiltInTriggers();
        const std::size_t firstMoves = mechanics_.mechanisms.size();
        for (std::size_t earlier = 0; moves_ == LevelMechanics::Moves::Later && earlier < mechanics_.mechanisms.size();
             ++earlier)
            addMovesAfter(earlier, firstMoves);
        findTwoWayFloors();
    }

private:
    /// A line that moves sectors.
    struct Mover {
        std::uint32_t line;
        Special special;
        std::vector<std::uint32_t> sectors;
        std::vector<Shift> first; ///< What it does at the start.
    };

    void addLine(std::uint32_t index) {
        const Linedef& line = level_.linedefs[index];
        const std::optional<Special> special = specialOf(line, level_.hexenSpecials);
        const std::vector<Requirements> keys = mechanics_.keys.waysToOpen(special ? special->lock : 0);
        const std::uint32_t behind = level_.sectorAt(index, 1);
        if (!special || keys.empty())
            return mechanics_.unfollowed.push_back(index);
        if (special->lineAction == LineAction::Nothing || (special->manual && behind == NONE))
            return;
        if (endsLevel(special->lineAction))
            return addTrigger(*special, index, {});
        if (teleports(special->lineAction)) {
            if (const std::optional<Vec> end =
                    special->lineAction == LineAction::Teleport ? markerFor(line) : lineEndFor(index, *special))
                mechanics_.teleporters.push_back({index, *special, *end, keys.front()});
            return;
        }
        const std::span<const std::uint32_t> sectors =
            special->manual ? std::span(&behind, 1) : heights_.sectorsTagged(line.args[0]);
        Mover& mover = movers_.emplace_back(Mover{index, *special, {sectors.begin(), sectors.end()}});
        mover.first = heights_.shiftsOf(*special, sectors, level_.sectorAt(index, 0));
        const bool isCounted = moves_ == LevelMechanics::Moves::Later && !special->repeats && isRelative(special->goal);
        addTrigger(*special, index, mover.first, isCounted ? index : NONE);
    }

    std::optional<Vec> markerFor(const Linedef& line) const {
        const int id = level_.hexenSpecials ? line.args[0] : 0;
        const int tag = level_.hexenSpecials ? line.args[line.special == 71 ? 2 : 1] : line.args[0];
        const MapThing* target = findIf(level_.things, [&](const MapThing& thing) {
            if (id != 0 ? thing.id != id : !contains(TELEPORT_TARGETS, thing.type))
                return false;
            return (id != 0 && tag == 0) || level_.sectors[tree_.sectorOf(tree_.leafAt(thing.at), level_)].tag == tag;
        });
        return target ? std::optional(target->at) : std::nullopt;
    }

    std::optional<Vec> lineEndFor(std::uint32_t source, const Special& special) const {
        const int wanted = level_.linedefs[source].args[level_.hexenSpecials ? 1 : 0];
        for (std::uint32_t index = 0; wanted != 0 && index < level_.linedefs.size(); ++index) {
            const Linedef& line = level_.linedefs[index];
            const bool isInArguments =
                !level_.hexenSpecials || (line.id == 0 && contains(NAMING_SPECIALS, line.special));
            if (index == source || (isInArguments ? line.args[0] : line.id) != wanted || !level_.needsSegs(index, 1))
                continue;
            const Segment side = level_.segmentOf(index, special.lineAction == LineAction::TeleportToLine ? 0 : 1);
            return side.at(0.5) + side.line().along.unit().right() * CLEAR_OF_A_LINE;
        }
        return std::nullopt;
    }

    void addTrigger(const Special& special, std::uint32_t subject, std::vector<Shift> shifts,
                    std::uint32_t ownLine = NONE, const Requirements& after = {}) {
        if (shifts.empty() && !endsLevel(special.lineAction))
            return;
        const LevelMechanics::Mechanism mechanism{special.lineAction, special.returns, std::move(shifts), ownLine};
        std::vector<LevelMechanics::Mechanism>& all = mechanics_.mechanisms;
        // Of two that have moved, the later in the list counts, so a later move is never one that stands earlier.
        const auto first = all.begin() + static_cast<std::ptrdiff_t>(after.empty() ? 0 : mechanismOf(after.back()) + 1);
        const auto index = static_cast<std::size_t>(std::find(first, all.end(), mechanism) - all.begin());
        if (index == all.size())
            all.push_back(mechanism);
        for (const Requirements& keys : mechanics_.keys.waysToOpen(special.lock))
            mechanics_.triggers.push_back({index, special, subject, together(keys, after)});
        for (const Shift& shift : mechanism.shifts)
            addOnce(mechanics_.bySector[shift.sector], index);
    }

    /// Adds the triggers that no line has: the deaths of bosses, and floors that end the level.
    void addBuiltInTriggers() {
        for (auto [map, type, special, tag] : BOSS_RULES) {
            special.activation = Activation::Slay;
            if ((map.empty() || map == level_.name) && contains(mapped(level_.things, &MapThing::type), type))
                addTrigger(special, static_cast<std::uint32_t>(type),
                           heights_.shiftsOf(special, heights_.sectorsTagged(tag)));
        }
        for (std::uint32_t sector = 0; sector < level_.sectors.size(); ++sector)
            if (level_.sectors[sector].special == ENDING_FLOORS.at(level_.hexenSpecials ? 1 : 0))
                addTrigger({.lineAction = LineAction::Exit, .activation = Activation::Stand}, sector, {});
    }

    /// Adds what lines do differently once the mechanism `earlier` has moved for good. So many are `firstMoves`.
    void addMovesAfter(std::size_t earlier, std::size_t firstMoves) {
        const LevelMechanics::Mechanism before = mechanics_.mechanisms[earlier];
        if (before.returns)
            return;
        const std::vector<Shift> undoing = heights_.make(before.shifts);
        for (const Mover& mover : movers_) {
            // A line that works once may have been used up on the way to that.
            if (!mover.special.repeats && (earlier >= firstMoves || before.line == mover.line ||
                                           (before.line == NONE && before.shifts == mover.first)))
                continue;
            std::vector<Shift> shifts = heights_.shiftsOf(mover.special, mover.sectors, level_.sectorAt(mover.line, 0));
            const bool isCrowded = findIf(
                shifts, [&](const Shift& shift) { return mechanics_.bySector[shift.sector].size() >= MOST_MOVES; });
            if (!isCrowded && findIf(shifts, [&](const Shift& shift) { return !contains(mover.first, shift); }))
                addTrigger(mover.special, mover.line, std::move(shifts), NONE, {unlockOf(earlier)});
        }
        heights_.make(undoing);
    }

    /// A floor is a lift if lines send it both down and up again and again, or if a lift takes over once it has risen.
    void findTwoWayFloors() {
        const auto goesDown = [](const Special& special) {
            using enum Goal;
            return contains(std::array{LowestFloor, FloorBelow, TextureBelow}, special.goal) ||
                   (special.goal == HighestFloor && special.lineAction == LineAction::Floor) ||
                   (special.goal == Own && special.amount < 0);
        };
        const auto isFloor = [](const Special& special) {
            return special.lineAction == LineAction::Floor || special.lineAction == LineAction::Elevator;
        };
        std::multimap<int, const Special*> repeated;
        for (const Mover& mover : movers_)
            if (mover.special.repeats && !movesCeiling(mover.special.lineAction))
                repeated.emplace(level_.linedefs[mover.line].args[0], &mover.special);
        for (const LevelMechanics::Trigger& trigger : mechanics_.triggers) {
            if (!isFloor(trigger.special) || trigger.special.activation == Activation::Slay)
                continue;
            for (auto [other, end] = repeated.equal_range(level_.linedefs[trigger.subject].args[0]); other != end;
                 ++other)
                mechanics_.mechanisms[trigger.mechanism].returns |=
                    (goesDown(*other->second) != goesDown(trigger.special) ||
                     other->second->goal == Goal::FloorAtLine) &&
                    (trigger.special.repeats || other->second->lineAction == LineAction::Lift);
        }
    }

    const Level& level_;
    const Tree& tree_;
    LevelMechanics::Moves moves_;
    LevelMechanics& mechanics_;
    HeightFinder heights_;
    std::vector<Mover> movers_;
};

} // namespace

LevelMechanics::LevelMechanics(const Level& level, const Tree& tree, Moves moves)
    : keys(level), bySector(level.sectors.size()) {
    MechanicsBuilder(level, tree, moves, *this).run();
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
