#include "core/game/ExitMemory.hpp"

#include "core/game/Pathfinder.hpp"
#include "core/game/actions/Routines.hpp"

namespace fogwalk {

ExitId exitTriedBy(const StateView& view, const Action& action) {
    const std::optional<ActionKind> kind = view[action.verb].action();
    if (action.actor || (kind != ActionKind::Go && kind != ActionKind::Enter && kind != ActionKind::Climb))
        return {};
    const ExitId exit = action.exit ? action.exit : exitMeantBy(view, action);
    return exit && view[exit].from == view.here() && isUsable(view, exit) ? exit : ExitId();
}

void rememberWhereItLed(Turn& turn, ExitId exit) {
    const RoomId room = turn[exit].to;
    const bool hasArrived = !turn.refused() && turn.here() == room;
    turn.learn(exit, hasArrived ? Barrier::None : Barrier::Misleading);
    if (hasArrived || turn.refused() || turn.get(field::PREVIOUS_ROOM) != room)
        return;
    for (const ExitId other : turn.world().exits)
        if (turn[other].to == room && turn.get(field::BARRIER, other) == Barrier::None)
            turn.learn(other, Barrier::Misleading);
}

} // namespace fogwalk
