#include "core/import/level/NavGraph.hpp"

#include "core/import/Draft.hpp"

#include <limits>
#include <set>
#include <utility>

namespace fogwalk::doom {
namespace {

/// Of more mechanisms on one spot, the rest are taken to stay as they are.
constexpr std::size_t MOST_MECHANISMS = 5;
/// A trigger this near is part of taking a way, and no objective of its own.
constexpr double NEARBY = 448;
/// In units for each tic, which is nine tenths of a straight run. The engine's gravity is 1.
constexpr double LEAPING_SPEED = 15;

double distanceBetween(const Box& box, const Segment& line) {
    Box other;
    other.add(line.from);
    other.add(line.to);
    return Vec{std::max({box.low.x - other.high.x, other.low.x - box.high.x, 0.0}),
               std::max({box.low.y - other.high.y, other.low.y - box.high.y, 0.0})}
        .length();
}

/// How the player gets from `from` over `contact` to `to`, if they can.
std::optional<Traversal> traversalOver(Heights from, const WalkableAreas::Contact& contact, Heights to) {
    const double tics = contact.gap / LEAPING_SPEED;
    const double arrival = from.floor - tics * tics / 2;
    if (to.floor > arrival + body::STEP || to.ceiling < arrival + body::HEIGHT)
        return std::nullopt;
    if (contact.gap == 0)
        return to.floor < from.floor - body::STEP ? Traversal::Drop : Traversal::Walk;
    const bool isClear =
        contact.between.ceiling >= from.floor + body::HEIGHT && contact.between.floor + body::STEP < to.floor;
    return isClear ? std::optional(Traversal::Leap) : std::nullopt;
}

/// Finds every node that any moves lead to, whatever they need.
class GraphBuilder {
public:
    GraphBuilder(const Level& level, const LevelMechanics& mechanics, const WalkableAreas& walkable, NavGraph& graph)
        : level_(level), mechanics_(mechanics), walkable_(walkable), graph_(graph) {
        for (const WalkableAreas::Spot& spot : walkable.spots()) {
            std::vector<std::size_t>& own = mechanisms_.emplace_back();
            for (const std::uint32_t sector : spot.sectors)
                append(own, mechanics.bySector[sector]);
            sortUnique(own);
            own.resize(std::min(own.size(), MOST_MECHANISMS));
        }
        for (std::size_t index = 0; index < mechanics.teleporters.size(); ++index)
            if (const LevelMechanics::Teleporter& teleporter = mechanics.teleporters[index];
                teleporter.special.activation != Activation::Walk)
                for (const auto& [spot, needs] :
                     spotsFacing(level, mechanics, walkable, teleporter.linedef, Activation::Use))
                    switchedTeleporters_.emplace(spot, std::pair(index, needs));
    }

    void run(Vec start) {
        for (const std::uint32_t spot : walkable_.spotsNear(start, 2 * body::RADIUS))
            if (graph_.navNodes.empty())
                navNodeAt(spot, {});
        if (graph_.navNodes.empty())
            throw ImportError(level_.name + ": there is no room for the player at their start");
        // Each node may add more.
        for (std::size_t next = 0; next != graph_.navNodes.size();) {
            const NavGraph::NavNode from = graph_.navNodes[next];
            edges_.clear();
            for (const WalkableAreas::Contact& contact : walkable_.spots()[from.spot].contacts)
                addMoves(from, contact);
            addRides(from);
            for (auto [entry, end] = switchedTeleporters_.equal_range(from.spot); entry != end; ++entry)
                addTeleport(entry->second.first, entry->second.second);
            graph_.navNodes[next++].edges = edges_;
        }
    }

private:
    Heights heightsAt(std::uint32_t spot, std::span<const std::size_t> moved) const {
        Heights heights{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
        for (const std::uint32_t sector : walkable_.spots()[spot].sectors) {
            const Heights own = mechanics_.heightsOf(level_, sector, moved);
            heights = {std::max(heights.floor, own.floor), std::min(heights.ceiling, own.ceiling)};
        }
        return heights;
    }

    /// The node, which is added if it is new; NONE if the body does not fit.
    std::uint32_t navNodeAt(std::uint32_t spot, const std::vector<std::size_t>& moved) {
        for (const std::uint32_t known : graph_.bySpot[spot])
            if (graph_.navNodes[known].moved == moved)
                return known;
        const Heights heights = heightsAt(spot, moved);
        if (heights.ceiling - heights.floor < body::HEIGHT)
            return NONE;
        graph_.navNodes.push_back({spot, moved, heights});
        return graph_.bySpot[spot].emplace_back(graph_.navNodes.size() - 1);
    }

    /// Calls `visit` with each state in which one who comes `from` a node can find `spot`, and what that needs.
    template <class Visit>
    void forEachState(std::uint32_t spot, const NavGraph::NavNode* from, const Visit& visit) const {
        const std::vector<std::size_t>& own = mechanisms_[spot];
        for (unsigned mask = 0; mask < 1U << own.size(); ++mask) {
            std::vector<std::size_t> moved;
            Requirements needs;
            bool agrees = true;
            for (std::size_t bit = 0; bit < own.size(); ++bit) {
                const bool hasMoved = (mask >> bit & 1) != 0;
                const bool isShared = from && contains(mechanisms_[from->spot], own[bit]);
                agrees &= !isShared || hasMoved == contains(from->moved, own[bit]);
                if (hasMoved)
                    moved.push_back(own[bit]);
                if (hasMoved && !isShared)
                    needs.push_back(unlockOf(own[bit]));
            }
            if (agrees)
                visit(moved, needs);
        }
    }

    void addEdge(std::uint32_t to, Passage passage, double width = 0) {
        if (to != NONE)
            edges_.push_back({to, std::move(passage), width});
    }

    void addMoves(const NavGraph::NavNode& from, const WalkableAreas::Contact& contact) {
        const std::vector<std::size_t>& before = walkable_.spots()[from.spot].before;
        const std::size_t* crossed =
            findIf(walkable_.spots()[contact.to].past, [&](std::size_t line) { return contains(before, line); });
        forEachState(contact.to, &from, [&](const std::vector<std::size_t>& moved, const Requirements& needs) {
            const Heights there = heightsAt(contact.to, moved);
            const std::optional<Traversal> traversal = traversalOver(from.heights, contact, there);
            if (!traversal || there.ceiling - there.floor < body::HEIGHT)
                return;
            if (crossed)
                addTeleport(*crossed, needs);
            if (!crossed || !mechanics_.teleporters[*crossed].special.repeats)
                addEdge(navNodeAt(contact.to, moved), {*traversal, needs}, contact.width);
        });
    }

    void addTeleport(std::size_t teleporter, const Requirements& needs) {
        const std::vector<std::uint32_t> spots =
            walkable_.spotsNear(mechanics_.teleporters[teleporter].destination, 2 * body::RADIUS);
        const std::size_t before = edges_.size();
        for (const std::uint32_t spot : spots)
            if (edges_.size() == before)
                forEachState(spot, nullptr, [&](const std::vector<std::size_t>& moved, const Requirements& more) {
                    addEdge(navNodeAt(spot, moved),
                            {Traversal::Teleport,
                             together(together(needs, more), mechanics_.teleporters[teleporter].needs)});
                });
    }

    /// Whether the player can set `mechanism` going and be on `spot` in time.
    bool canBoard(std::size_t mechanism, std::uint32_t spot) const {
        return findIf(mechanics_.triggers, [&](const LevelMechanics::Trigger& trigger) {
            return trigger.mechanism == mechanism &&
                   (!isByTouch(trigger.special.activation) || trigger.special.lineAction == LineAction::Shuttle ||
                    mechanics_.mechanisms[mechanism].returns != trigger.special.returns ||
                    distanceBetween(walkable_.spots()[spot].box, level_.segmentOf(trigger.subject)) < NEARBY);
        });
    }

    void addRides(const NavGraph::NavNode& from) {
        for (const std::size_t mechanism : mechanisms_[from.spot]) {
            std::vector<std::size_t> moved = from.moved;
            const bool goesBack = std::erase(moved, mechanism) > 0;
            if (!goesBack)
                moved.insert(std::ranges::lower_bound(moved, mechanism), mechanism);
            const bool isRide = std::abs(heightsAt(from.spot, moved).floor - from.heights.floor) > body::STEP;
            if (goesBack ? mechanics_.mechanisms[mechanism].returns : !isRide || canBoard(mechanism, from.spot))
                addEdge(navNodeAt(from.spot, moved), {isRide ? Traversal::Lift : Traversal::Walk,
                                                      goesBack ? Requirements() : Requirements{unlockOf(mechanism)}});
        }
    }

    const Level& level_;
    const LevelMechanics& mechanics_;
    const WalkableAreas& walkable_;
    NavGraph& graph_;
    std::vector<std::vector<std::size_t>> mechanisms_; ///< By spot, the mechanisms that touch it.
    std::multimap<std::uint32_t, std::pair<std::size_t, Requirements>> switchedTeleporters_;
    std::vector<NavGraph::Edge> edges_;
};

/// Whether setting `trigger` off can be part of taking a way, each time anew.
bool isRoutine(const LevelMechanics& mechanics, const LevelMechanics::Trigger& trigger) {
    return trigger.special.manual || (trigger.special.repeats && mechanics.mechanisms[trigger.mechanism].returns);
}

/// Lets doors and lifts that are worked from beside them need nothing but their key.
void foldInNearbyTriggers(const Level& level, const LevelMechanics& mechanics, const WalkableAreas& walkable,
                          NavGraph& graph) {
    const std::vector<std::uint32_t> zones = graph.zones(isOnFoot);
    std::map<Unlock, std::vector<const NavGraph::Objective*>> routine;
    for (const NavGraph::Objective& objective : graph.objectives)
        if (objective.trigger != NONE && isRoutine(mechanics, mechanics.triggers[objective.trigger]))
            routine[objective.unlock].push_back(&objective);
    const auto foldIn = [&](std::uint32_t navNode, Unlock unlock, Passage& passage) {
        for (const NavGraph::Objective* objective : routine[unlock]) {
            const LevelMechanics::Trigger& trigger = mechanics.triggers[objective->trigger];
            const auto* approach =
                findIf(objective->approaches, [&](const auto& each) { return zones[each.navNode] == zones[navNode]; });
            if (!approach || distanceBetween(walkable.spots()[graph.navNodes[navNode].spot].box,
                                             level.segmentOf(trigger.subject)) > NEARBY)
                continue;
            std::erase(passage.needs, unlock);
            passage = {std::max(passage.traversal,
                                trigger.special.lineAction == LineAction::Door ? Traversal::Door : Traversal::Lift),
                       together(passage.needs, approach->needs), objective->trigger};
            return;
        }
    };
    for (std::uint32_t navNode = 0; navNode < graph.navNodes.size(); ++navNode)
        for (NavGraph::Edge& edge : graph.navNodes[navNode].edges)
            for (int round = 0; round < 2; ++round) // A second door may be worked through the first.
                for (const Unlock unlock : Requirements(edge.passage.needs))
                    foldIn(navNode, unlock, edge.passage);
}

/// Lets each way through a lock be taken with any of the keys that fit it.
void addOtherKeys(const LevelMechanics& mechanics, NavGraph& graph) {
    const auto sameLine = [&](std::uint32_t one, std::uint32_t other) {
        return other < mechanics.triggers.size() &&
               mechanics.triggers[other].subject == mechanics.triggers[one].subject &&
               mechanics.triggers[other].mechanism == mechanics.triggers[one].mechanism;
    };
    for (NavGraph::NavNode& navNode : graph.navNodes) {
        for (const NavGraph::Edge& edge : std::vector(navNode.edges)) {
            const std::uint32_t first = edge.passage.trigger;
            for (std::uint32_t other = first + 1; first != NONE && sameLine(first, other); ++other) {
                Passage& passage = navNode.edges.emplace_back(edge).passage;
                std::erase_if(passage.needs,
                              [&](Unlock unlock) { return contains(mechanics.triggers[first].needs, unlock); });
                passage = {passage.traversal, together(passage.needs, mechanics.triggers[other].needs), other};
            }
        }
    }
}

/// A door that shuts again is of no use from where it cannot be opened, so opening one is no objective.
void dropTimedDoors(const LevelMechanics& mechanics, NavGraph& graph) {
    std::erase_if(graph.objectives, [&](const NavGraph::Objective& objective) {
        const Special* special = objective.trigger == NONE ? nullptr : &mechanics.triggers[objective.trigger].special;
        return special && special->manual && special->returns;
    });
}

/// Takes away the moves after which no exit can be reached, if there is an exit, and says whether there were any.
bool closePits(const LevelMechanics& mechanics, NavGraph& graph) {
    std::vector<std::vector<std::uint32_t>> sources(graph.navNodes.size());
    for (std::uint32_t navNode = 0; navNode < sources.size(); ++navNode)
        for (const NavGraph::Edge& edge : graph.navNodes[navNode].edges)
            sources[edge.to].push_back(navNode);
    std::vector<std::uint32_t> waiting;
    for (const NavGraph::Objective& objective : graph.objectives)
        if (endsLevel(mechanics, objective.unlock))
            waiting.push_back(objective.approaches.front().navNode);
    std::vector<bool> isHopeful(sources.size(), waiting.empty());
    while (!waiting.empty()) {
        const std::uint32_t navNode = waiting.back();
        waiting.pop_back();
        isHopeful[navNode] = true;
        append(waiting, std::exchange(sources[navNode], {}));
    }
    std::size_t closed = 0;
    for (NavGraph::NavNode& navNode : graph.navNodes)
        closed += std::erase_if(navNode.edges, [&](const NavGraph::Edge& edge) { return !isHopeful[edge.to]; });
    return closed > 0;
}

bool hasExit(const LevelMechanics& mechanics, const NavGraph& graph) {
    return findIf(graph.objectives,
                  [&](const NavGraph::Objective& objective) { return endsLevel(mechanics, objective.unlock); });
}

/// Plays `graph` through without their pits, and says whether that comes to an exit.
bool settle(const LevelMechanics& mechanics, NavGraph& graph) {
    const std::vector<NavGraph::Objective> chances = graph.objectives;
    playThrough(graph);
    graph.hasPits = closePits(mechanics, graph);
    if (graph.hasPits) {
        graph.objectives = chances;
        playThrough(graph);
    }
    return hasExit(mechanics, graph);
}

/// The nodes at the ends of an edge.
using Move = std::pair<std::uint32_t, std::uint32_t>;

/// The moves by which the objectives of `graph`, which have been played through, are first come to.
std::set<Move> movesToObjectives(const NavGraph& graph) {
    std::set<Move> moves;
    for (const NavGraph::Objective& objective : graph.objectives)
        for (std::uint32_t navNode = objective.approaches.front().navNode;
             navNode != 0 && moves.emplace(graph.navNodes[navNode].parent, navNode).second;)
            navNode = graph.navNodes[navNode].parent;
    return moves;
}

} // namespace

NavGraph::NavGraph(const Level& level, const LevelMechanics& mechanics, const WalkableAreas& walkable, Vec start)
    : bySpot(walkable.spots().size()) {
    GraphBuilder(level, mechanics, walkable, *this).run(start);
    objectives = findObjectives(level, mechanics, walkable, *this);
    foldInNearbyTriggers(level, mechanics, walkable, *this);
    addOtherKeys(mechanics, *this);
    dropTimedDoors(mechanics, *this);
    // Leaps reach ledges and clifftops that nobody was meant to walk on, so as few are kept as will do.
    const NavGraph all = *this;
    NavGraph athletic = all;
    playThrough(athletic);
    for (const std::set<Move>& leaps : {std::set<Move>(), movesToObjectives(athletic)}) {
        *this = all;
        for (std::uint32_t from = 0; from < navNodes.size(); ++from)
            std::erase_if(navNodes[from].edges, [&](const Edge& edge) {
                return edge.passage.traversal == Traversal::Leap && !leaps.contains({from, edge.to});
            });
        if (settle(mechanics, *this) || !hasExit(mechanics, athletic))
            return;
    }
    settle(mechanics, *this = all);
}

std::uint32_t NavGraph::firstNavNodeIn(std::span<const std::uint32_t> spots) const {
    for (const std::uint32_t spot : spots) {
        const auto first =
            std::ranges::min_element(bySpot[spot], {}, [&](std::uint32_t navNode) { return navNodes[navNode].rank; });
        if (first != bySpot[spot].end() && navNodes[*first].rank != NONE)
            return *first;
    }
    return NONE;
}

// Kosaraju's method: what the reversed edges reach, in the reverse order in which a forward search finishes.
std::vector<std::uint32_t> NavGraph::zones(const std::function<bool(const Edge&)>& counts) const {
    std::vector<std::vector<std::uint32_t>> sources(navNodes.size());
    std::vector<std::uint32_t> finished;
    std::vector<bool> seen(navNodes.size());
    for (std::uint32_t root = 0; root < navNodes.size(); ++root) {
        std::vector<std::pair<std::uint32_t, std::size_t>> path(seen[root] ? 0 : 1, {root, 0});
        while (!path.empty()) {
            auto& [navNode, next] = path.back();
            seen[navNode] = true;
            if (next == navNodes[navNode].edges.size()) {
                finished.push_back(navNode);
                path.pop_back();
            } else if (const Edge& edge = navNodes[navNode].edges[next++]; counts(edge)) {
                sources[edge.to].push_back(navNode);
                path.resize(path.size() + (seen[edge.to] ? 0 : 1), {edge.to, 0});
            }
        }
    }
    std::vector<std::uint32_t> zones(navNodes.size(), NONE);
    std::ranges::reverse(finished);
    for (const std::uint32_t root : finished) {
        for (std::vector waiting{root}; !waiting.empty();) {
            const std::uint32_t navNode = waiting.back();
            waiting.pop_back();
            if (zones[navNode] == NONE) {
                zones[navNode] = root;
                append(waiting, sources[navNode]);
            }
        }
    }
    return zones;
}

} // namespace fogwalk::doom
