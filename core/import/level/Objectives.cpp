#include "core/import/level/NavGraph.hpp"

#include <deque>
#include <set>
#include <utility>

namespace fogwalk::doom {
namespace {

constexpr double USE_RANGE = 64;
constexpr double SHOOTING_RANGE = 1024;
/// How near on both axes the centres of the player and a thing must be to pick it up: both radii, and one stride, as
/// the engine picks things up before it finds that a move is blocked.
constexpr double GRASP = 44;

class ObjectiveFinder {
public:
    ObjectiveFinder(const Level& level, const LevelMechanics& mechanics, const WalkableAreas& walkable,
                    const NavGraph& graph)
        : level_(level), mechanics_(mechanics), walkable_(walkable), graph_(graph) {}

    std::vector<NavGraph::Objective> run() const {
        std::vector<NavGraph::Objective> objectives;
        for (const MapThing& thing : level_.things)
            if (const std::optional<Unlock> key = mechanics_.keys.keyOf(thing))
                objectives.push_back({*key, NONE, approachesTo(thing.at)});
        for (std::uint32_t index = 0; index < mechanics_.triggers.size(); ++index) {
            const LevelMechanics::Trigger& trigger = mechanics_.triggers[index];
            NavGraph::Objective& objective =
                objectives.emplace_back(NavGraph::Objective{unlockOf(trigger.mechanism), index});
            for (const auto& [spot, needs] : spotsFor(trigger))
                for (const std::uint32_t navNode : graph_.bySpot[spot])
                    objective.approaches.push_back({navNode, together(needs, trigger.needs)});
        }
        return objectives;
    }

private:
    /// From where a thing at `place` can be picked up. Its floor may have to move first.
    std::vector<NavGraph::Objective::Approach> approachesTo(Vec place) const {
        std::vector<NavGraph::Objective::Approach> approaches;
        const std::uint32_t sector = walkable_.sectorAt(place);
        for (const std::uint32_t spot :
             sector == NONE ? std::vector<std::uint32_t>() : walkable_.spotsNear(place, GRASP)) {
            for (const std::uint32_t index : graph_.bySpot[spot]) {
                const NavGraph::NavNode& navNode = graph_.navNodes[index];
                const auto isInReach = [&](std::span<const std::size_t> moved) {
                    const int above = mechanics_.heightsOf(level_, sector, moved).floor - navNode.heights.floor;
                    return above >= -8 && above <= body::HEIGHT;
                };
                if (isInReach(navNode.moved))
                    approaches.push_back({index});
                for (const std::size_t& mechanism : mechanics_.bySector[sector])
                    if (!contains(walkable_.spots()[spot].sectors, sector) && isInReach({&mechanism, 1}))
                        approaches.push_back({index, {unlockOf(mechanism)}});
            }
        }
        return approaches;
    }

    /// The spots at the last monster of that `type`, or failing that the nearest from which it can be shot.
    std::vector<std::uint32_t> spotsAtBoss(int type) const {
        const auto isBoss = [&](const MapThing& thing) { return thing.type == type && thing.present; };
        const MapThing* boss = findIf(level_.things, isBoss);
        std::vector<std::uint32_t> spots;
        for (double reach = 32; boss && spots.empty() && reach <= SHOOTING_RANGE; reach *= 2) {
            spots = walkable_.spotsNear(boss->at, reach);
            std::erase_if(spots, [&](std::uint32_t spot) { return graph_.bySpot[spot].empty(); });
        }
        return spots;
    }

    std::vector<std::pair<std::uint32_t, Requirements>> spotsFor(const LevelMechanics::Trigger& trigger) const {
        std::vector<std::uint32_t> spots;
        switch (trigger.special.activation) {
        case Activation::Walk:
            spots = walkable_.spotsOn(level_.segmentOf(trigger.subject));
            break;
        case Activation::Stand:
            for (std::uint32_t spot = 0; spot < walkable_.spots().size(); ++spot)
                if (walkable_.spots()[spot].home == trigger.subject)
                    spots.push_back(spot);
            break;
        case Activation::Slay:
            spots = spotsAtBoss(static_cast<int>(trigger.subject));
            break;
        case Activation::Use:
        case Activation::Shoot:
            return spotsFacing(level_, mechanics_, walkable_, trigger.subject, trigger.special.activation);
        }
        return mapped(spots, [](std::uint32_t spot) { return std::pair(spot, Requirements()); });
    }

    const Level& level_;
    const LevelMechanics& mechanics_;
    const WalkableAreas& walkable_;
    const NavGraph& graph_;
};

/// What it takes to reach through `sector`: nothing, or a mechanism that opens it. None if it stays shut.
std::optional<Requirements> openingOf(const Level& level, const LevelMechanics& mechanics, std::uint32_t sector) {
    const auto isOpen = [&](std::span<const std::size_t> moved) {
        const Heights heights = mechanics.heightsOf(level, sector, moved);
        return heights.ceiling > heights.floor;
    };
    if (sector == NONE || isOpen({}))
        return sector == NONE ? std::nullopt : std::optional(Requirements());
    const std::size_t* opener = findIf(mechanics.bySector[sector], [&](const std::size_t& each) {
        return isOpen({&each, 1});
    });
    return opener ? std::optional(Requirements{unlockOf(*opener)}) : std::nullopt;
}

/// Tries everything, and leaps only when there is nothing else to do.
class PlayThrough {
public:
    explicit PlayThrough(NavGraph& graph) : graph_(graph) {
        for (NavGraph::NavNode& navNode : graph.navNodes)
            navNode.rank = NONE;
        for (std::size_t objective = 0; objective < graph.objectives.size(); ++objective)
            for (const NavGraph::Objective::Approach& approach : graph.objectives[objective].approaches)
                objectivesAt_.emplace(approach.navNode, Try{approach.navNode, NONE, objective, &approach.needs});
    }

    void run() {
        arrive(0, NONE);
        while (!tries_.empty() || !leaps_.empty()) {
            std::deque<Try>& queue = tries_.empty() ? leaps_ : tries_;
            const Try next = queue.front();
            queue.pop_front();
            if (const Unlock* missing = findIf(*next.needs, [&](Unlock unlock) { return !gained_.contains(unlock); }))
                waiting_[*missing].push_back(next);
            else if (next.to != NONE)
                arrive(next.to, next.from);
            else
                doObjective(next);
        }
        for (const auto& [objective, approach] : done_)
            graph_.objectives[objective].approaches = {approach};
        std::erase_if(graph_.objectives, [](const NavGraph::Objective& objective) { return objective.rank == NONE; });
        std::ranges::sort(graph_.objectives, {}, &NavGraph::Objective::rank);
        for (NavGraph::NavNode& navNode : graph_.navNodes)
            std::erase_if(navNode.edges, [&](const NavGraph::Edge& edge) {
                return navNode.rank == NONE || !std::ranges::includes(gained_, edge.passage.needs);
            });
    }

private:
    /// A move, or else an objective.
    struct Try {
        std::uint32_t from;
        std::uint32_t to;
        std::size_t objective;
        const Requirements* needs;
    };

    void arrive(std::uint32_t index, std::uint32_t from) {
        NavGraph::NavNode& navNode = graph_.navNodes[index];
        if (navNode.rank != NONE)
            return;
        navNode.rank = clock_++;
        navNode.parent = from;
        for (auto [entry, end] = objectivesAt_.equal_range(index); entry != end; ++entry)
            tries_.push_back(entry->second);
        for (const NavGraph::Edge& edge : navNode.edges)
            (edge.passage.traversal == Traversal::Leap ? leaps_ : tries_)
                .push_back({index, edge.to, 0, &edge.passage.needs});
    }

    void doObjective(const Try& done) {
        NavGraph::Objective& objective = graph_.objectives[done.objective];
        if (!done_.try_emplace(done.objective, NavGraph::Objective::Approach{done.from, *done.needs}).second)
            return;
        objective.rank = clock_++;
        if (gained_.insert(objective.unlock).second)
            append(tries_, waiting_[objective.unlock]);
    }

    NavGraph& graph_;
    std::multimap<std::uint32_t, Try> objectivesAt_;
    std::deque<Try> tries_;
    std::deque<Try> leaps_;
    std::map<Unlock, std::vector<Try>> waiting_;
    std::set<Unlock> gained_;
    std::map<std::size_t, NavGraph::Objective::Approach> done_;
    std::size_t clock_ = 0;
};

} // namespace

std::vector<std::pair<std::uint32_t, Requirements>> spotsFacing(const Level& level, const LevelMechanics& mechanics,
                                                                const WalkableAreas& walkable, std::uint32_t linedef,
                                                                Activation activation) {
    constexpr double STRIDE = 4;
    const Segment line = level.segmentOf(linedef);
    const Vec along = line.line().along.unit();
    const double range = activation == Activation::Shoot ? SHOOTING_RANGE : USE_RANGE;
    const int places = std::clamp(static_cast<int>(line.length() / 32), 1, 16);
    std::vector<std::pair<std::uint32_t, Requirements>> spots;
    for (int ray = 0; ray < 3 * places; ++ray) {
        const int place = ray / 3;
        const Vec heading = (along.right() + along * (ray % 3 - 1)).unit();
        Requirements needs;
        for (int strides = 1; strides * STRIDE < range; ++strides) {
            const Vec point = line.at((place + 0.5) / places) + heading * (strides * STRIDE - 2);
            const std::optional<Requirements> opening = openingOf(level, mechanics, walkable.sectorAt(point));
            if (!opening)
                break;
            needs = together(needs, *opening);
            for (const std::uint32_t spot : walkable.spotsOn({point, point}))
                addOnce(spots, std::pair(spot, needs));
        }
    }
    return spots;
}

std::vector<NavGraph::Objective> findObjectives(const Level& level, const LevelMechanics& mechanics,
                                                const WalkableAreas& walkable, const NavGraph& graph) {
    return ObjectiveFinder(level, mechanics, walkable, graph).run();
}

void playThrough(NavGraph& graph) {
    PlayThrough(graph).run();
}

} // namespace fogwalk::doom
