#include "core/game/Npcs.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"

#include <functional>
#include <set>

namespace fogwalk {
namespace {

/// Tells of `npc` passing through `exit` of the player's room, which is named if there is one and it has a direction.
void announcePassage(Turn& turn, ThingId npc, ExitId exit, MessageKey plain, MessageKey withExit) {
    if (isInScope(turn, npc))
        turn.announce(exit && turn[exit].direction
                          ? narrate(turn, withExit, {npc, {}, StyledText(turn[exit].label, Style::Exit)})
                          : narrate(turn, plain, {npc}));
}

/// An exit with a direction that leads from the player's room to `other`, if one is shown.
ExitId exitLeadingTo(const StateView& view, RoomId other) {
    const std::vector<ExitId> exits = view.exitsOf(view.here());
    const ExitId* exit = findIf(exits, [&](ExitId id) { return view[id].to == other && view[id].direction; });
    return exit ? *exit : ExitId();
}

/// Takes `npc` to the room `to`, by `exit` if that is given, and tells what the player sees of it.
void walkTo(Turn& turn, ThingId npc, RoomId to, ExitId exit = {}) {
    const RoomId from = turn.roomOf(npc);
    if (!turn.observer() && from == turn.here())
        announcePassage(turn, npc, exit ? exit : exitLeadingTo(turn, to), "npcLeaves"_msg, "npcLeavesBy"_msg);
    relocate(turn, npc, to);
    if (!turn.observer() && to == turn.here())
        announcePassage(turn, npc, exitLeadingTo(turn, from), "npcArrives"_msg, "npcArrivesBy"_msg);
}

/// The first exit of a shortest way that is open to `npc` from the room `from` to one that `isGoal`, by breadth-first
/// search.
ExitId firstExitToward(const StateView& view, ThingId npc, RoomId from, const std::function<bool(RoomId)>& isGoal) {
    std::vector<std::pair<RoomId, ExitId>> queue{{from, {}}};
    std::set<RoomId> reached{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [room, first] = queue[next];
        if (isGoal(room))
            return first;
        for (const ExitId exit : view[room].exits)
            if (!reached.contains(view[exit].to) && isOpenTo(view, npc, exit))
                queue.emplace_back(*reached.insert(view[exit].to).first, first ? first : exit);
    }
    return {};
}

/// Takes one step from the room `from` towards `goal`, if there is a way.
void headFor(Turn& turn, ThingId npc, RoomId from, RoomId goal) {
    if (const ExitId exit = firstExitToward(turn, npc, from, [goal](RoomId room) { return room == goal; }))
        walkThrough(turn, npc, exit);
    if (turn.locate(npc) == goal)
        turn.set(field::DESTINATION, npc, RoomId());
}

/// Takes an exit of the room `from` that the dice pick among those that lead to another room in the NPC's range.
/// From outside that, it is the way back.
void wander(Turn& turn, ThingId npc, RoomId from) {
    const RegionId range = turn[npc].npc->range;
    if (const auto isInRange = [&](RoomId room) { return turn[room].region == range; }; range && !isInRange(from)) {
        if (const ExitId back = firstExitToward(turn, npc, from, isInRange))
            walkThrough(turn, npc, back);
        return;
    }
    std::vector<ExitId> exits = turn[from].exits;
    std::erase_if(exits, [&](ExitId exit) {
        const RoomId to = turn[exit].to;
        return to == from || (range && turn[to].region != range) || !isOpenTo(turn, npc, exit);
    });
    if (!exits.empty())
        walkThrough(turn, npc, turn.dice().pick(exits));
}

/// Takes the next step of the NPC's route from the room `from`.
void followRoute(Turn& turn, ThingId npc, RoomId from) {
    const std::vector<RoomId>& route = turn[npc].npc->route;
    const auto step = static_cast<std::size_t>(turn.get(field::ROUTE_STEP, npc));
    turn.set(field::ROUTE_STEP, npc, static_cast<int>((step + 1) % route.size()));
    if (route[step] != from)
        walkTo(turn, npc, route[step]);
}

bool isBusy(const StateView& view, ThingId npc) {
    const DialogueId dialogue = view.get(field::DIALOGUE);
    return view.is(npc, Aspect::Following) || (dialogue && view.world().dialogues[dialogue].speaker == npc);
}

} // namespace

void bringFollowers(Turn& turn, ExitId exit) {
    for (const ThingId follower : turn.thingsWith(field::of(Aspect::Following))) {
        if (!turn[follower].npc || turn.placeOf(follower) != turn.here())
            continue;
        if (const FollowLimit* limit = limitOn(turn, follower, exit))
            turn.announce(narrate(turn, limit->text, "npcStaysBehind"_msg, {follower}));
        else
            relocate(turn, follower, turn[exit].to);
    }
}

void moveWalkers(Turn& turn) {
    for (const ThingId walker : turn.world().walkers) {
        const Npc& npc = *turn[walker].npc;
        // One who is sent somewhere gets up from a seat.
        const ThingId seat = turn.placeOf(walker).holder();
        const bool isFree =
            seat ? turn.get(field::DESTINATION, walker) && turn.placeOf(seat).room() && !turn.isShut(seat)
                 : static_cast<bool>(turn.placeOf(walker));
        if (!isFree || turn.number() % npc.pace != 0 || isBusy(turn, walker) ||
            !holds(turn, npc.walks, {.actor = walker}))
            continue;
        if (const RoomId goal = turn.get(field::DESTINATION, walker))
            headFor(turn, walker, turn.locate(walker), goal);
        else if (npc.wanders)
            wander(turn, walker, turn.locate(walker));
        else if (!npc.route.empty())
            followRoute(turn, walker, turn.roomOf(walker));
    }
}

const FollowLimit* limitOn(const StateView& view, ThingId npc, ExitId exit) {
    return findIf(view[npc].npc->followLimits,
                  [&](const FollowLimit& limit) { return limit.exit == exit && holds(view, limit.when); });
}

bool isOpenTo(const StateView& view, ThingId npc, ExitId exit) {
    const Exit& way = view[exit];
    return !view[way.to].floor && view.isShown(exit) && !(way.door && view.is(way.door, Aspect::Locked)) &&
           holds(view, way.passable, {.actor = npc}) && !limitOn(view, npc, exit);
}

void walkThrough(Turn& turn, ThingId npc, ExitId exit) {
    walkTo(turn, npc, turn[exit].to, exit);
}

} // namespace fogwalk
