#include "core/import/level/Routes.hpp"

#include "core/import/Draft.hpp"

#include <limits>
#include <utility>

namespace fogwalk::doom {
namespace {

/// Of more mechanisms on one spot, the rest are taken to stay as they are.
constexpr std::size_t MOST_MECHANISMS = 5;
/// A trigger this near is part of taking a way, and no errand of its own.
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
std::optional<Gait> gaitOver(Heights from, const Footing::Contact& contact, Heights to) {
    const double tics = contact.gap / LEAPING_SPEED;
    const double arrival = from.floor - tics * tics / 2;
    if (to.floor > arrival + body::STEP || to.ceiling < arrival + body::HEIGHT)
        return std::nullopt;
    if (contact.gap == 0)
        return to.floor < from.floor - body::STEP ? Gait::Drop : Gait::Walk;
    const bool isClear =
        contact.between.ceiling >= from.floor + body::HEIGHT && contact.between.floor + body::STEP < to.floor;
    return isClear ? std::optional(Gait::Leap) : std::nullopt;
}

/// Finds every stance that any moves lead to, whatever they need.
class Explorer {
public:
    Explorer(const Level& level, const Machinery& machinery, const Footing& footing, Routes& routes)
        : level_(level), machinery_(machinery), footing_(footing), routes_(routes) {
        for (const Footing::Spot& spot : footing.spots()) {
            std::vector<std::size_t>& own = mechanisms_.emplace_back();
            for (const std::uint32_t sector : spot.sectors)
                append(own, machinery.bySector[sector]);
            sortUnique(own);
            own.resize(std::min(own.size(), MOST_MECHANISMS));
        }
        for (std::size_t index = 0; index < machinery.teleporters.size(); ++index)
            if (const Machinery::Teleporter& teleporter = machinery.teleporters[index];
                teleporter.special.activation != Activation::Walk)
                for (const auto& [spot, needs] :
                     spotsFacing(level, machinery, footing, teleporter.linedef, Activation::Use))
                    switchedTeleporters_.emplace(spot, std::pair(index, needs));
    }

    void run(Vec start) {
        for (const std::uint32_t spot : footing_.spotsNear(start, 2 * body::RADIUS))
            if (routes_.stances.empty())
                stanceAt(spot, {});
        if (routes_.stances.empty())
            throw ImportError(level_.name + ": there is no room for the player at their start");
        // Each stance may add more.
        for (std::size_t next = 0; next != routes_.stances.size();) {
            const Routes::Stance from = routes_.stances[next];
            edges_.clear();
            for (const Footing::Contact& contact : footing_.spots()[from.spot].contacts)
                addMoves(from, contact);
            addRides(from);
            for (auto [entry, end] = switchedTeleporters_.equal_range(from.spot); entry != end; ++entry)
                addTeleport(entry->second.first, entry->second.second);
            routes_.stances[next++].edges = edges_;
        }
    }

private:
    Heights heightsAt(std::uint32_t spot, std::span<const std::size_t> moved) const {
        Heights heights{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
        for (const std::uint32_t sector : footing_.spots()[spot].sectors) {
            const Heights own = machinery_.heightsOf(level_, sector, moved);
            heights = {std::max(heights.floor, own.floor), std::min(heights.ceiling, own.ceiling)};
        }
        return heights;
    }

    /// The stance, which is added if it is new; NONE if the body does not fit.
    std::uint32_t stanceAt(std::uint32_t spot, const std::vector<std::size_t>& moved) {
        for (const std::uint32_t known : routes_.bySpot[spot])
            if (routes_.stances[known].moved == moved)
                return known;
        const Heights heights = heightsAt(spot, moved);
        if (heights.ceiling - heights.floor < body::HEIGHT)
            return NONE;
        routes_.stances.push_back({spot, moved, heights});
        return routes_.bySpot[spot].emplace_back(routes_.stances.size() - 1);
    }

    /// Calls `visit` with each state in which one who comes `from` a stance can find `spot`, and what that needs.
    template <class Visit>
    void forEachState(std::uint32_t spot, const Routes::Stance* from, const Visit& visit) const {
        const std::vector<std::size_t>& own = mechanisms_[spot];
        for (unsigned mask = 0; mask < 1U << own.size(); ++mask) {
            std::vector<std::size_t> moved;
            Needs needs;
            bool agrees = true;
            for (std::size_t bit = 0; bit < own.size(); ++bit) {
                const bool hasMoved = (mask >> bit & 1) != 0;
                const bool isShared = from && contains(mechanisms_[from->spot], own[bit]);
                agrees &= !isShared || hasMoved == contains(from->moved, own[bit]);
                if (hasMoved)
                    moved.push_back(own[bit]);
                if (hasMoved && !isShared)
                    needs.push_back(boonOf(own[bit]));
            }
            if (agrees)
                visit(moved, needs);
        }
    }

    void addEdge(std::uint32_t to, Passage passage, double width = 0) {
        if (to != NONE)
            edges_.push_back({to, std::move(passage), width});
    }

    void addMoves(const Routes::Stance& from, const Footing::Contact& contact) {
        const std::vector<std::size_t>& before = footing_.spots()[from.spot].before;
        const std::size_t* crossed =
            findIf(footing_.spots()[contact.to].past, [&](std::size_t line) { return contains(before, line); });
        forEachState(contact.to, &from, [&](const std::vector<std::size_t>& moved, const Needs& needs) {
            const Heights there = heightsAt(contact.to, moved);
            const std::optional<Gait> gait = gaitOver(from.heights, contact, there);
            if (!gait || there.ceiling - there.floor < body::HEIGHT)
                return;
            if (crossed)
                addTeleport(*crossed, needs);
            if (!crossed || !machinery_.teleporters[*crossed].special.repeats)
                addEdge(stanceAt(contact.to, moved), {*gait, needs}, contact.width);
        });
    }

    void addTeleport(std::size_t teleporter, const Needs& needs) {
        const std::vector<std::uint32_t> spots =
            footing_.spotsNear(machinery_.teleporters[teleporter].destination, 2 * body::RADIUS);
        const std::size_t before = edges_.size();
        for (const std::uint32_t spot : spots)
            if (edges_.size() == before)
                forEachState(spot, nullptr, [&](const std::vector<std::size_t>& moved, const Needs& more) {
                    addEdge(stanceAt(spot, moved), {Gait::Teleport, together(needs, more)});
                });
    }

    /// Whether the player can set `mechanism` going and be on `spot` in time.
    bool canBoard(std::size_t mechanism, std::uint32_t spot) const {
        return findIf(machinery_.triggers, [&](const Machinery::Trigger& trigger) {
            return trigger.mechanism == mechanism &&
                   (!isByTouch(trigger.special.activation) || trigger.special.deed == Deed::Shuttle ||
                    machinery_.mechanisms[mechanism].returns != trigger.special.returns ||
                    distanceBetween(footing_.spots()[spot].box, level_.segmentOf(trigger.subject)) < NEARBY);
        });
    }

    void addRides(const Routes::Stance& from) {
        for (const std::size_t mechanism : mechanisms_[from.spot]) {
            std::vector<std::size_t> moved = from.moved;
            const bool goesBack = std::erase(moved, mechanism) > 0;
            if (!goesBack)
                moved.insert(std::ranges::lower_bound(moved, mechanism), mechanism);
            const bool isRide = std::abs(heightsAt(from.spot, moved).floor - from.heights.floor) > body::STEP;
            if (goesBack ? machinery_.mechanisms[mechanism].returns : !isRide || canBoard(mechanism, from.spot))
                addEdge(stanceAt(from.spot, moved),
                        {isRide ? Gait::Lift : Gait::Walk, goesBack ? Needs() : Needs{boonOf(mechanism)}});
        }
    }

    const Level& level_;
    const Machinery& machinery_;
    const Footing& footing_;
    Routes& routes_;
    std::vector<std::vector<std::size_t>> mechanisms_; ///< By spot.
    std::multimap<std::uint32_t, std::pair<std::size_t, Needs>> switchedTeleporters_;
    std::vector<Routes::Edge> edges_;
};

/// Whether setting `trigger` off can be part of taking a way, each time anew.
bool isRoutine(const Machinery& machinery, const Machinery::Trigger& trigger) {
    return trigger.special.manual || (trigger.special.repeats && machinery.mechanisms[trigger.mechanism].returns);
}

/// Lets doors and lifts that are worked from beside them need nothing but their key.
void foldInNearbyTriggers(const Level& level, const Machinery& machinery, const Footing& footing, Routes& routes) {
    const std::vector<std::uint32_t> zones = routes.zones(isOnFoot);
    std::map<Boon, std::vector<const Routes::Errand*>> routine;
    for (const Routes::Errand& errand : routes.errands)
        if (errand.trigger != NONE && isRoutine(machinery, machinery.triggers[errand.trigger]))
            routine[errand.boon].push_back(&errand);
    const auto foldIn = [&](std::uint32_t stance, Boon boon, Passage& passage) {
        for (const Routes::Errand* errand : routine[boon]) {
            const Machinery::Trigger& trigger = machinery.triggers[errand->trigger];
            const auto* post =
                findIf(errand->posts, [&](const auto& each) { return zones[each.stance] == zones[stance]; });
            if (!post || distanceBetween(footing.spots()[routes.stances[stance].spot].box,
                                         level.segmentOf(trigger.subject)) > NEARBY)
                continue;
            std::erase(passage.needs, boon);
            passage = {std::max(passage.gait, trigger.special.deed == Deed::OpenDoor ? Gait::Door : Gait::Lift),
                       together(passage.needs, post->needs), errand->trigger};
            return;
        }
    };
    for (std::uint32_t stance = 0; stance < routes.stances.size(); ++stance)
        for (Routes::Edge& edge : routes.stances[stance].edges)
            for (int round = 0; round < 2; ++round) // A second door may be worked through the first.
                for (const Boon boon : Needs(edge.passage.needs))
                    foldIn(stance, boon, edge.passage);
}

/// A door that shuts again is of no use from where it cannot be opened, so opening one is no errand.
void dropTimedDoors(const Machinery& machinery, Routes& routes) {
    std::erase_if(routes.errands, [&](const Routes::Errand& errand) {
        const Special* special = errand.trigger == NONE ? nullptr : &machinery.triggers[errand.trigger].special;
        return special && special->manual && special->returns;
    });
}

/// Takes away the moves after which no exit can be reached, if there is an exit, and says whether there were any.
bool closePits(const Machinery& machinery, Routes& routes) {
    std::vector<std::vector<std::uint32_t>> sources(routes.stances.size());
    for (std::uint32_t stance = 0; stance < sources.size(); ++stance)
        for (const Routes::Edge& edge : routes.stances[stance].edges)
            sources[edge.to].push_back(stance);
    std::vector<std::uint32_t> waiting;
    for (const Routes::Errand& errand : routes.errands)
        if (endsLevel(machinery, errand.boon))
            waiting.push_back(errand.posts.front().stance);
    std::vector<bool> isHopeful(sources.size(), waiting.empty());
    while (!waiting.empty()) {
        const std::uint32_t stance = waiting.back();
        waiting.pop_back();
        isHopeful[stance] = true;
        append(waiting, std::exchange(sources[stance], {}));
    }
    std::size_t closed = 0;
    for (Routes::Stance& stance : routes.stances)
        closed += std::erase_if(stance.edges, [&](const Routes::Edge& edge) { return !isHopeful[edge.to]; });
    return closed > 0;
}

bool hasExit(const Machinery& machinery, const Routes& routes) {
    return findIf(routes.errands, [&](const Routes::Errand& errand) { return endsLevel(machinery, errand.boon); });
}

/// Plays `routes` through without their pits, and says whether that comes to an exit.
bool settle(const Machinery& machinery, Routes& routes) {
    const std::vector<Routes::Errand> chances = routes.errands;
    playThrough(routes);
    routes.hasPits = closePits(machinery, routes);
    if (routes.hasPits) {
        routes.errands = chances;
        playThrough(routes);
    }
    return hasExit(machinery, routes);
}

/// The stances at the ends of an edge.
using Move = std::pair<std::uint32_t, std::uint32_t>;

/// The moves by which the errands of `routes`, which have been played through, are first come to.
std::set<Move> movesToErrands(const Routes& routes) {
    std::set<Move> moves;
    for (const Routes::Errand& errand : routes.errands)
        for (std::uint32_t stance = errand.posts.front().stance;
             stance != 0 && moves.emplace(routes.stances[stance].parent, stance).second;)
            stance = routes.stances[stance].parent;
    return moves;
}

} // namespace

Routes::Routes(const Level& level, const Machinery& machinery, const Footing& footing, Vec start)
    : bySpot(footing.spots().size()) {
    Explorer(level, machinery, footing, *this).run(start);
    errands = findErrands(level, machinery, footing, *this);
    foldInNearbyTriggers(level, machinery, footing, *this);
    dropTimedDoors(machinery, *this);
    // Leaps reach ledges and clifftops that nobody was meant to walk on, so as few are kept as will do.
    const Routes all = *this;
    Routes athletic = all;
    playThrough(athletic);
    for (const std::set<Move>& leaps : {std::set<Move>(), movesToErrands(athletic)}) {
        *this = all;
        for (std::uint32_t from = 0; from < stances.size(); ++from)
            std::erase_if(stances[from].edges, [&](const Edge& edge) {
                return edge.passage.gait == Gait::Leap && !leaps.contains({from, edge.to});
            });
        if (settle(machinery, *this) || !hasExit(machinery, athletic))
            return;
    }
    settle(machinery, *this = all);
}

std::uint32_t Routes::firstStanceIn(std::span<const std::uint32_t> spots) const {
    for (const std::uint32_t spot : spots) {
        const auto first =
            std::ranges::min_element(bySpot[spot], {}, [&](std::uint32_t stance) { return stances[stance].rank; });
        if (first != bySpot[spot].end() && stances[*first].rank != NONE)
            return *first;
    }
    return NONE;
}

// Kosaraju's method: what the reversed edges reach, in the reverse order in which a forward search finishes.
std::vector<std::uint32_t> Routes::zones(const std::function<bool(const Edge&)>& counts) const {
    std::vector<std::vector<std::uint32_t>> sources(stances.size());
    std::vector<std::uint32_t> finished;
    std::vector<bool> seen(stances.size());
    for (std::uint32_t root = 0; root < stances.size(); ++root) {
        std::vector<std::pair<std::uint32_t, std::size_t>> path(seen[root] ? 0 : 1, {root, 0});
        while (!path.empty()) {
            auto& [stance, next] = path.back();
            seen[stance] = true;
            if (next == stances[stance].edges.size()) {
                finished.push_back(stance);
                path.pop_back();
            } else if (const Edge& edge = stances[stance].edges[next++]; counts(edge)) {
                sources[edge.to].push_back(stance);
                path.resize(path.size() + (seen[edge.to] ? 0 : 1), {edge.to, 0});
            }
        }
    }
    std::vector<std::uint32_t> zones(stances.size(), NONE);
    std::ranges::reverse(finished);
    for (const std::uint32_t root : finished) {
        for (std::vector waiting{root}; !waiting.empty();) {
            const std::uint32_t stance = waiting.back();
            waiting.pop_back();
            if (zones[stance] == NONE) {
                zones[stance] = root;
                append(waiting, sources[stance]);
            }
        }
    }
    return zones;
}

} // namespace fogwalk::doom
