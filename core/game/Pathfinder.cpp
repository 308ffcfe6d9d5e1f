#include "core/game/Pathfinder.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"
#include "core/game/Game.hpp"
#include "core/model/Condition.hpp"

#include <functional>
#include <map>
#include <set>

namespace fogwalk {
namespace {

/// With how many seeds a doubtful command must work, so that a trap that springs by chance counts as a trap.
constexpr std::uint32_t TRIAL_SEEDS = 16;

/// Where the player is between two legs of a route.
struct Waypoint {
    RoomId room;     ///< Their room.
    ThingId vehicle; ///< What they ride; none on foot.

    auto operator<=>(const Waypoint&) const = default; ///< Orders by room, then vehicle.
};

/// Where the player is in `view`. A seat that is no vehicle does not count, as going anywhere gets them off it.
Waypoint waypointOf(const StateView& view) {
    ThingId seat = view.placeOf(PLAYER).holder();
    while (seat && !view[seat].traits.vehicle)
        seat = view.placeOf(seat).holder();
    return {view.here(), seat};
}

/// One breadth-first search.
class RouteSearch {
public:
    /// Tells the rooms at which a search ends.
    using Goal = std::function<bool(RoomId)>;

    /// What a route may do.
    enum class Reach {
        Floor,     ///< Take the exits within the player's generated floor.
        Exits,     ///< Take any exit.
        Transfers, ///< Also get into and out of vehicles.
    };

    /// Starts where the player is in `view`.
    RouteSearch(const StateView& view, Reach reach) : view_(view), reach_(reach), posed_(view.state()) {
        add(waypointOf(view), 0, {});
    }

    /// The route to the nearest room that passes `isGoal`.
    std::optional<Route> to(const Goal& isGoal) && {
        for (std::size_t next = 0; next < nodes_.size(); ++next) {
            if (isGoal(nodes_[next].at.room))
                return routeTo(next);
            if (view_.hasVisited(nodes_[next].at.room) && view_.isCharted(nodes_[next].at.room))
                expand(next);
        }
        return std::nullopt;
    }

private:
    /// A waypoint that has been reached.
    struct SearchNode {
        Waypoint at;        ///< The waypoint.
        std::size_t parent; ///< The position of the node before it.
        Command command;    ///< What leads here from that one.
    };

    /// Queues `at`, to which `command` leads from the node `parent`.
    void add(Waypoint at, std::size_t parent, Command command) {
        reached_.insert(at);
        nodes_.push_back({at, parent, std::move(command)});
    }

    /// The legs from the start to `node`.
    Route routeTo(std::size_t node) const {
        Route route;
        for (; node != 0; node = nodes_[node].parent)
            route.push_back({nodes_[node].command, nodes_[node].at.room});
        std::ranges::reverse(route);
        return route;
    }

    /// Queues all that is one turn from `node`. Stairs come after the other exits.
    void expand(std::size_t node) {
        const Waypoint at = nodes_[node].at;
        std::vector<ExitId> exits = view_.exitsOf(at.room);
        std::ranges::stable_partition(exits, [&](ExitId exit) {
            return view_[exit].direction != Direction::Up && view_[exit].direction != Direction::Down;
        });
        bool isHindered = false;
        for (const ExitId exit : exits) {
            const Waypoint next{view_[exit].to, at.vehicle};
            if (reached_.contains(next) || !view_.isCharted(next.room) ||
                (reach_ == Reach::Floor && view_[next.room].floor != view_[at.room].floor))
                continue;
            if (canTake(at, exit))
                add(next, node, command::Move{.exit = exit});
            else
                isHindered = true;
        }
        if (reach_ != Reach::Transfers)
            return;
        if (at.vehicle && isHindered)
            transfer(node, ActionKind::Leave, at.vehicle);
        for (const ThingId thing : view_.state().keysWith(field::SEEN_IN, at.room))
            if (view_[thing].traits.vehicle && thing != at.vehicle)
                transfer(node, ActionKind::Enter, thing);
    }

    /// Queues getting into or out of a vehicle at `node`, if the world allows it there.
    void transfer(std::size_t node, ActionKind kind, ThingId vehicle) {
        const Waypoint at = nodes_[node].at;
        const Waypoint next{at.room, kind == ActionKind::Enter ? vehicle : ThingId()};
        const Command command = command::Interact{view_.world().verbFor(kind), vehicle};
        if (!reached_.contains(next) && leadsTo(at, command, next))
            add(next, node, command);
    }

    /// Whether `exit` would bring the player from `at` to its room.
    bool canTake(Waypoint at, ExitId exit) {
        return isUsable(view_[exit].passable.isAlways() ? view_ : pose(at), exit) &&
               (view_.get(field::BARRIER, exit) != Barrier::Misleading ||
                leadsTo(at, command::Move{.exit = exit}, {view_[exit].to, at.vehicle}));
    }

    /// Whether `command` brings the player from `at` to `next` without losing the game. It is played on copies with
    /// seeds of their own, which tell nothing of the dice to come.
    bool leadsTo(Waypoint at, const Command& command, Waypoint next) {
        const World& world = view_.world();
        const std::shared_ptr<const World> borrowed(std::shared_ptr<const World>(), &world);
        for (std::uint32_t trial = 1; trial <= TRIAL_SEEDS; ++trial) {
            GameState state = pose(at).state();
            state.set(field::SEED_LOW, state.get(field::SEED_LOW) + trial);
            Game game(borrowed, std::move(state));
            game.execute(command);
            const EndingId ending = game.state().get(field::ENDING);
            if (waypointOf(game.view()) != next || (ending && !world.endings[ending].wins))
                return false;
        }
        return true;
    }

    /// The game as it would be with the player and their followers at `at`. It lasts until the next call.
    StateView pose(Waypoint at) {
        for (; !unpose_.empty(); unpose_.pop_back())
            posed_.exchange(unpose_.back());
        const auto put = [&](ThingId thing, Place place) {
            unpose_.push_back(posed_.exchange(GameState::change(field::PLACE, thing, place)));
        };
        for (const ThingId follower : view_.thingsWith(field::of(Aspect::Following)))
            if (view_.placeOf(follower) == view_.here())
                put(follower, at.room);
        if (at.vehicle)
            put(at.vehicle, at.room);
        put(PLAYER, at.vehicle ? Place(at.vehicle) : Place(at.room));
        return {view_.world(), posed_};
    }

    StateView view_;                ///< The game as it is.
    Reach reach_;                   ///< What a route may do.
    std::vector<SearchNode> nodes_; ///< The queue, from which nothing is removed.
    std::set<Waypoint> reached_;    ///< The waypoints in it.
    GameState posed_;               ///< See `pose()`.
    std::vector<Change> unpose_;    ///< What turns that back into the game as it is, last first.
};

/// The route to the nearest room that passes `isGoal`, with a change of vehicle only if there is no other.
std::optional<Route> findRoute(const StateView& view, const RouteSearch::Goal& isGoal) {
    std::optional<Route> route = RouteSearch(view, RouteSearch::Reach::Exits).to(isGoal);
    return route ? route : RouteSearch(view, RouteSearch::Reach::Transfers).to(isGoal);
}

} // namespace

std::optional<Route> Pathfinder::routeTo(std::span<const RoomId> goals) const {
    const std::set<RoomId> wanted(goals.begin(), goals.end());
    return findRoute(view_, [&](RoomId room) { return wanted.contains(room); });
}

std::optional<std::vector<ExitId>> Pathfinder::wayTo(std::span<const RoomId> goals) const {
    const std::optional<Route> route = routeTo(goals);
    if (!route || findIf(*route, [](const Leg& leg) { return !std::holds_alternative<command::Move>(leg.command); }))
        return std::nullopt;
    return mapped(*route, [](const Leg& leg) { return std::get<command::Move>(leg.command).exit; });
}

ExitId Pathfinder::entranceTo(RoomId goal) const {
    std::map<RoomId, ExitId> entrances;
    for (const RoomId room :
         view_.hasVisited(goal) || !view_.isCharted(goal) ? std::vector<RoomId>() : view_.state().visitedRooms())
        for (const ExitId exit : view_.exitsOf(room))
            if (view_[exit].to == goal)
                entrances.emplace(room, exit);
    const std::optional<Route> route = routeTo(mapped(entrances, [](const auto& entrance) { return entrance.first; }));
    return route && !entrances.empty() ? entrances[route->empty() ? view_.here() : route->back().to] : ExitId();
}

std::optional<Route> Pathfinder::routeToUnexplored() const {
    const auto isNew = [&](RoomId room) { return !view_.hasVisited(room); };
    if (view_[view_.here()].floor)
        if (std::optional<Route> route = RouteSearch(view_, RouteSearch::Reach::Floor).to(isNew))
            return route;
    return findRoute(view_, isNew);
}

bool isUsable(const StateView& view, ExitId exit) {
    const ThingId door = view[exit].door;
    const bool lockedOut = door && view.is(door, Aspect::Locked) && !view.findWithin(view[door].key, PLAYER);
    return view.isShown(exit) && !lockedOut && holds(view, view[exit].passable);
}

} // namespace fogwalk
