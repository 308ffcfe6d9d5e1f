#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Npcs.hpp"
#include "core/game/Perception.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Combat.hpp"

namespace fogwalk {
namespace {

void goThrough(Turn& turn, ExitId exit, MannerId manner) {
    perform(turn, {.verb = turn.world().verbFor(ActionKind::Go),
                   .direction = turn[exit].direction,
                   .exit = exit,
                   .manner = manner});
}

/// The only exit that leads up or down, if there is exactly one.
ExitId onlyStairs(const StateView& view) {
    const ExitId up = view.exitToward(Direction::Up);
    const ExitId down = view.exitToward(Direction::Down);
    return up && down ? ExitId() : std::max(up, down);
}

/// The only exit that has a door, if there is exactly one.
ExitId onlyDoor(const StateView& view) {
    std::vector<ExitId> exits = view.exitsOf(view.here());
    std::erase_if(exits, [&](ExitId exit) { return !view[exit].door; });
    return exits.size() == 1 ? exits.front() : ExitId();
}

bool isStairs(const StateView& view, ThingId thing) {
    return view[thing].traits.fixed &&
           std::ranges::any_of(view.world().vocabulary.stairs,
                               [&](const std::string& word) { return Name::namesOne(view[thing].name.fit(word)); });
}

/// Gets out of or off whatever the player is in, up to a vehicle or to `until`, and says whether the action can go on.
bool getClear(Turn& turn, Place until, bool ridesOn) {
    for (ThingId seat = turn.placeOf(PLAYER).holder(); seat && Place(seat) != until;) {
        if (ridesOn && turn[seat].traits.vehicle)
            break;
        performFirst(turn, turn[seat].traits.supporter ? "firstGettingOff"_msg : "firstGettingOut"_msg,
                     ActionKind::Leave, seat);
        if (turn.stopped() || turn.placeOf(PLAYER) == seat)
            return false;
        seat = turn.placeOf(PLAYER).holder();
    }
    return true;
}

/// What "out", "up" or "in" mean where there is no such exit.
void goWithoutExit(Turn& turn, const Action& action) {
    const ThingId seat = turn.placeOf(PLAYER).holder();
    const bool vertical = action.direction == Direction::Up || action.direction == Direction::Down;
    if (action.direction == Direction::Out || (seat && vertical && turn[seat].traits.supporter))
        performAs(turn, ActionKind::Leave, {});
    else if (action.direction == Direction::In)
        performAs(turn, ActionKind::Enter, {});
    else
        turn.refuse("noWay"_msg, {.first = describeExits(turn)});
}

} // namespace

ExitId exitMeantBy(const StateView& view, const Action& action) {
    if (const ExitId exit = action.direction ? view.exitToward(*action.direction) : ExitId();
        exit && (!action.item || view[exit].via == action.item || isStairs(view, action.item)))
        return exit;
    // One goes up a ramp or down an alley whichever way the compass says, but not down a rope that leads up.
    if (const ExitId exit = view.exitThrough(action.item)) {
        const std::optional<Direction> own = view[exit].direction;
        const bool contradicts = own && action.direction && isCompass(*own) == isCompass(*action.direction);
        return contradicts && own != action.direction ? ExitId() : exit;
    }
    return action.item && !action.direction && isStairs(view, action.item) ? onlyStairs(view) : ExitId();
}

void refuseAsBlocked(Turn& turn, ExitId exit) {
    turn.learn(exit, Barrier::Blocked);
    turn.refuse(narrate(turn, turn[exit].blockedText, "wayBlocked"_msg));
}

void routine::go(Turn& turn, const Action& action) {
    const RoomId from = turn.here();
    const ExitId id = action.exit || !action.direction ? action.exit : turn.exitToward(*action.direction);
    const bool stepsOut = action.direction == Direction::Out && !action.exit && turn.placeOf(PLAYER).holder();
    if (!id || stepsOut || turn[id].from != from || !turn.isShown(id))
        return goWithoutExit(turn, action);

    if (!action.escapes && isFighting(turn))
        return turn.refuse("foesInTheWay"_msg);
    const Exit& exit = turn[id];
    if (!getClear(turn, from, true) || turn.here() != from)
        return;
    if (!holds(turn, exit.passable))
        return refuseAsBlocked(turn, id);
    if (exit.door && (!openFirst(turn, exit.door) || turn.here() != from))
        return;

    turn.say(narrate(turn, exit.travelText));
    bringFollowers(turn, id);
    const ThingId vehicle = turn.placeOf(PLAYER).holder();
    relocate(turn, vehicle ? vehicle : PLAYER, exit.to);
}

void routine::enter(Turn& turn, const Action& action) {
    if (!action.item) {
        std::vector<ThingId> seats = thingsInScope(turn, [](const Thing& thing) { return thing.traits.enterable; });
        std::erase_if(seats, [&](ThingId thing) { return turn.isWithin(PLAYER, thing); });
        const bool isStandard = action.verb == turn.world().verbFor(ActionKind::Enter);
        if (const ExitId exit = isStandard ? turn.exitToward(Direction::In) : ExitId())
            return goThrough(turn, exit, action.manner);
        if (const ExitId exit = isStandard && seats.empty() ? onlyDoor(turn) : ExitId())
            return goThrough(turn, exit, action.manner);
        return seats.size() == 1 ? perform(turn, {action.verb, seats.front()}) : reply(turn, action);
    }
    const ThingId seat = action.item;
    if (!turn[seat].traits.enterable) {
        // Sitting on the stairs is not taking them.
        const bool rests = turn[action.verb].standard && action.verb != turn.world().verbFor(ActionKind::Enter) &&
                           isStairs(turn, seat);
        const ExitId exit = rests ? ExitId() : exitMeantBy(turn, action);
        return exit ? goThrough(turn, exit, action.manner) : reply(turn, action);
    }
    if (turn.isWithin(PLAYER, seat))
        return turn.refuse("alreadyInside"_msg, {seat});
    if (turn.isWithin(seat, PLAYER) || ownerOf(turn, seat))
        return turn.refuse("enterCarried"_msg, {seat});
    if (!getClear(turn, turn.placeOf(seat), false) || (turn[seat].traits.container && !openFirst(turn, seat)))
        return;
    relocate(turn, PLAYER, seat);
    if (action.verb == turn.world().verbFor(ActionKind::Enter))
        turn.report(action, turn[seat].traits.supporter ? "gotOn"_msg : "gotIn"_msg);
    else
        turn.report(action, "settled"_msg);
}

void routine::leave(Turn& turn, const Action& action) {
    const ThingId seat = turn.placeOf(PLAYER).holder();
    if (action.item && !turn.isWithin(PLAYER, action.item))
        return turn.refuse("notInside"_msg, {action.item});
    if (seat) {
        if (turn[seat].traits.container && !openFirst(turn, seat))
            return;
        relocate(turn, PLAYER, turn.placeOf(seat));
        Action done = action;
        done.item = seat;
        return turn.report(done, turn[seat].traits.supporter ? "gotOff"_msg : "gotOut"_msg);
    }
    if (action.verb != turn.world().verbFor(ActionKind::Leave))
        return reply(turn, action);
    const std::vector<ExitId> exits = turn.exitsOf(turn.here());
    if (const ExitId out = exits.size() == 1 ? exits.front() : turn.exitToward(Direction::Out))
        return goThrough(turn, out, action.manner);
    turn.refuse("whichWayOut"_msg, {.first = describeExits(turn)});
}

void routine::climb(Turn& turn, const Action& action) {
    if (const ExitId exit = action.item || action.direction ? exitMeantBy(turn, action) : onlyStairs(turn))
        return goThrough(turn, exit, action.manner);
    if (action.item && turn[action.item].traits.enterable)
        return performAs(turn, turn.isWithin(PLAYER, action.item) ? ActionKind::Leave : ActionKind::Enter, action.item);
    if (const ExitId up = turn.exitToward(Direction::Up);
        up && !action.direction && (!action.item || isStairs(turn, action.item)))
        return goThrough(turn, up, action.manner);
    reply(turn, action);
}

} // namespace fogwalk
