#include "core/game/Npcs.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"

namespace fogwalk {
namespace {

/// Tells of `npc` passing between the player's room and `other`, with the exit if the player knows one.
void announcePassage(Turn& turn, ThingId npc, RoomId other, MessageKey plain, MessageKey withExit) {
    if (turn.observer() || !isInScope(turn, npc))
        return;
    const std::vector<ExitId> exits = turn.exitsOf(turn.here());
    const ExitId* exit = findIf(exits, [&](ExitId id) { return turn[id].to == other && turn[id].direction; });
    turn.announce(exit ? narrate(turn, withExit, {npc, {}, StyledText(turn[*exit].label, Style::Exit)})
                       : narrate(turn, plain, {npc}));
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
        const FollowLimit* limit = findIf(turn[follower].npc->followLimits, [&](const FollowLimit& each) {
            return each.exit == exit && holds(turn, each.when);
        });
        if (limit)
            turn.announce(narrate(turn, limit->text, "npcStaysBehind"_msg, {follower}));
        else
            relocate(turn, follower, turn[exit].to);
    }
}

void walkRoutes(Turn& turn) {
    for (const ThingId walker : turn.world().walkers) {
        const Npc& npc = *turn[walker].npc;
        const RoomId from = turn.placeOf(walker).room();
        if (!from || turn.number() % npc.pace != 0 || isBusy(turn, walker) || !holds(turn, npc.walks))
            continue;
        const auto step = static_cast<std::size_t>(turn.get(field::ROUTE_STEP, walker));
        const RoomId to = npc.route[step];
        turn.set(field::ROUTE_STEP, walker, static_cast<int>((step + 1) % npc.route.size()));
        if (to == from)
            continue;
        if (from == turn.here())
            announcePassage(turn, walker, to, "npcLeaves"_msg, "npcLeavesBy"_msg);
        relocate(turn, walker, to);
        if (to == turn.here())
            announcePassage(turn, walker, from, "npcArrives"_msg, "npcArrivesBy"_msg);
    }
}

} // namespace fogwalk
