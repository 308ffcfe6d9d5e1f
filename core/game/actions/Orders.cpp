#include "core/game/actions/Orders.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Npcs.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/Turn.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"

namespace fogwalk {
namespace {

/// Refuses `action` for that `reason` if it is an order, and says that it was not done.
bool failed(Turn& turn, const Action& action, StyledText reason) {
    if (action.ordered)
        turn.refuse(std::move(reason));
    return false;
}

/// The same with a standard message.
bool failed(Turn& turn, const Action& action, MessageKey reason) {
    return failed(turn, action, narrate(turn, reason, action.messageArgs()));
}

/// Tells of `action` if the player can see its actor, and says that it was done.
bool succeeded(Turn& turn, const Action& action, MessageKey report) {
    if (turn.observer() || !isInScope(turn, action.actor))
        return true;
    // What the player has asked for is no reason to break a series of commands off.
    StyledText text = narrate(turn, report, action.messageArgs());
    action.ordered ? turn.say(std::move(text)) : turn.announce(std::move(text));
    return true;
}

/// Has the actor of `action` do the standard action of that `kind` to `item` on the way.
void doFirst(Turn& turn, const Action& action, ActionKind kind, ThingId item) {
    perform(turn, {.verb = turn.world().verbFor(kind), .item = item, .actor = action.actor, .ordered = action.ordered});
}

/// Has the actor take the first object if they lack it, and says whether they then have it.
bool getHold(Turn& turn, const Action& action) {
    if (turn.placeOf(action.item) != action.actor)
        doFirst(turn, action, ActionKind::Take, action.item);
    return !turn.stopped() && turn.placeOf(action.item) == action.actor;
}

/// Has the actor open `thing` if it is shut, and says whether it is then open.
bool getOpen(Turn& turn, const Action& action, ThingId thing) {
    if (turn.isShut(thing))
        doFirst(turn, action, ActionKind::Open, thing);
    return !turn.stopped() && !turn.isShut(thing);
}

/// Whether `actor`, who is in `room`, can get at `thing`.
bool canReach(const StateView& view, ThingId actor, RoomId room, ThingId thing) {
    if (view.roomOf(thing) != room)
        return isBackdropOf(view, thing, room);
    for (ThingId around = view.placeOf(thing).holder(); around; around = view.placeOf(around).holder())
        if (view[around].traits.container && view.isShut(around) && !view.isWithin(actor, around))
            return false;
    return true;
}

/// The shown exit of the actor's room that passes `test`, if there is one.
template <class Test>
ExitId actorsExit(const StateView& view, const Action& action, const Test& test) {
    const std::vector<ExitId> exits = view.exitsOf(view.roomOf(action.actor));
    const ExitId* exit = findIf(exits, [&](ExitId id) { return test(id, view[id]); });
    return exit ? *exit : ExitId();
}

/// Has the actor go in `direction`, or else by `exit`, as an action of its own.
bool goOn(Turn& turn, const Action& action, std::optional<Direction> direction, ExitId exit = {}) {
    const RoomId from = turn.roomOf(action.actor);
    perform(turn, {.verb = turn.world().verbFor(ActionKind::Go),
                   .direction = direction,
                   .exit = exit,
                   .actor = action.actor,
                   .ordered = action.ordered});
    return turn.roomOf(action.actor) != from;
}

/// Moves the first object, or as many of it as is asked for, to `place`.
bool handTo(Turn& turn, const Action& action, Place place, MessageKey report) {
    const int count = action.count.value_or(turn.countOf(action.item));
    if (count < 1 || (count > 1 && count > countWithEquals(turn, action.item)))
        return failed(turn, action, "npcCannot"_msg);
    for (const ThingId thing : splitOff(turn, action.item, count))
        relocate(turn, thing, place);
    return succeeded(turn, action, report);
}

/// `action` with a similar verb that a rule has an answer to, if its own has none and would come to nothing.
Action inWordsOfRule(const StateView& view, const Action& action) {
    if (replacementFor(view, action) || hasUsualResult(view, action))
        return action;
    for (const VerbId verb : view[action.verb].similar) {
        Action other = action;
        other.verb = verb;
        if (hasOwnRule(view, other))
            return other;
    }
    return action;
}

} // namespace

void giveOrder(Turn& turn, const Action& action) {
    for (const ThingId named : {action.actor, action.item, action.target})
        if (named && !isInScope(turn, named))
            return turn.refuse("notInScope"_msg);
    const Npc* npc = turn[action.actor].npc.get();
    if (!npc)
        return turn.refuse("notAPerson"_msg, {action.actor});
    if (isSpeechless(turn, action.actor))
        return turn.refuse("companionIsDown"_msg, {action.actor});
    if (turn[action.verb].action() == ActionKind::Ability && turn[action.actor].fighter &&
        !replacementFor(turn, action) && isFighting(turn) && !ordersFor(turn, action.actor).empty())
        return orderAbility(turn, action);
    const Action meant = inWordsOfRule(turn, action);
    if (npc->obeys ? holds(turn, *npc->obeys, meant.objects()) : static_cast<bool>(replacementFor(turn, meant)))
        return perform(turn, meant);
    turn.refuse(narrate(turn, npc->declineText, "willNotObey"_msg, {action.actor}));
}

void performAsNpc(Turn& turn, const Action& action) {
    const RoomId room = turn.locate(action.actor);
    if (!room || !turn[action.actor].npc)
        return;
    for (const ThingId object : {action.item, action.target})
        if (object && turn[action.verb].touches && !canReach(turn, action.actor, room, object)) {
            failed(turn, action, narrate(turn, "npcCannotReach"_msg, {.item = object, .actor = action.actor}));
            return;
        }
    // To let someone take a thing is to give it, so a rule that keeps it with the player cannot be got round.
    if (const Action gift{turn.world().verbFor(ActionKind::Give), action.item, action.actor};
        action.ordered && !action.implicit && turn[action.verb].action() == ActionKind::Take && action.item &&
        turn.isWithin(action.item, PLAYER) && replacementFor(turn, gift))
        return perform(turn, gift);
    fireAll(turn, Timing::Before, action, room);
    if (turn.stopped() || turn.roomOf(action.actor) != room || fireReplacements(turn, action) == Replacement::Whole)
        return;
    const ActionDefinition& definition = definitionOf(turn[action.verb]);
    if (!definition.runByNpc || !definition.hasObjects(action))
        failed(turn, action, "npcCannot"_msg);
    else if (definition.runByNpc(turn, action))
        fireAll(turn, Timing::After, action, room);
}

bool npc_routine::attempt(Turn& turn, const Action& action) {
    return turn[action.verb].refuses ? failed(turn, action, "npcCannot"_msg) : succeeded(turn, action, "npcTries"_msg);
}

bool npc_routine::wait(Turn& turn, const Action& action) {
    return succeeded(turn, action, "npcWaits"_msg);
}

bool npc_routine::look(Turn& turn, const Action& action) {
    return succeeded(turn, action, "npcLooks"_msg);
}

bool npc_routine::go(Turn& turn, const Action& action) {
    const ExitId exit = actorsExit(turn, action, [&](ExitId id, const Exit& each) {
        return action.exit ? id == action.exit : action.direction && each.direction == action.direction;
    });
    if (const FollowLimit* limit = exit ? limitOn(turn, action.actor, exit) : nullptr)
        return failed(turn, action, narrate(turn, limit->text, "npcStaysBehind"_msg, {action.actor}));
    if (const ThingId door = exit ? turn[exit].door : ThingId(); door && !getOpen(turn, action, door))
        return false;
    if (!exit || !isOpenTo(turn, action.actor, exit))
        return failed(turn, action, "npcNoWay"_msg);
    if (const ThingId seat = turn.placeOf(action.actor).holder(); seat && !getOpen(turn, action, seat))
        return false;
    setAspect(turn, action.actor, Aspect::Following, false);
    walkThrough(turn, action.actor, exit);
    return true;
}

bool npc_routine::enter(Turn& turn, const Action& action) {
    const ThingId seat = action.item;
    if (!seat)
        return action.direction || action.verb == turn.world().verbFor(ActionKind::Enter)
                   ? goOn(turn, action, action.direction.value_or(Direction::In))
                   : failed(turn, action, "npcCannot"_msg);
    if (const ExitId exit = actorsExit(
            turn, action, [&](ExitId /*id*/, const Exit& each) { return each.door == seat || each.via == seat; }))
        return goOn(turn, action, turn[exit].direction, exit);
    if (!turn[seat].traits.enterable || turn.placeOf(seat) != turn.placeOf(action.actor))
        return failed(turn, action, "npcCannot"_msg);
    if (!getOpen(turn, action, seat))
        return false;
    relocate(turn, action.actor, seat);
    return succeeded(turn, action, "npcGetsIn"_msg);
}

bool npc_routine::leave(Turn& turn, const Action& action) {
    Action done = action;
    done.item = turn.placeOf(action.actor).holder();
    if (!done.item)
        return goOn(turn, action, Direction::Out);
    if (!getOpen(turn, action, done.item))
        return false;
    relocate(turn, action.actor, turn.placeOf(done.item));
    return succeeded(turn, done, "npcGetsOut"_msg);
}

bool npc_routine::take(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    const ThingId owner = turn[item].traits.fixed ? ThingId() : ownerOf(turn, item);
    if (turn[item].traits.fixed || turn.isWithin(PLAYER, item) || turn.isWithin(action.actor, item) ||
        (owner && owner != action.actor) || turn.is(item, Aspect::Worn))
        return failed(turn, action, "npcCannotTake"_msg);
    if (turn.placeOf(item) == action.actor)
        return failed(turn, action, "npcHasAlready"_msg);
    if (const ThingId essential = findAmong(turn, item, &Traits::essential); essential && turn.isWithin(item, PLAYER))
        return failed(turn, action, narrate(turn, "essential"_msg, {essential}));
    return handTo(turn, action, action.actor, "npcTakes"_msg);
}

bool npc_routine::drop(Turn& turn, const Action& action) {
    if (!turn.isWithin(action.item, action.actor) || turn[action.item].traits.fixed)
        return failed(turn, action, "npcLacks"_msg);
    return handTo(turn, action, turn.placeOf(action.actor), "npcDrops"_msg);
}

bool npc_routine::put(Turn& turn, const Action& action) {
    if (const std::optional<MessageKey> obstacle = obstacleToPutting(turn, action.item, action.target))
        return failed(turn, action, *obstacle);
    return getHold(turn, action) && getOpen(turn, action, action.target) &&
           handTo(turn, action, action.target, "npcPuts"_msg);
}

bool npc_routine::give(Turn& turn, const Action& action) {

    if (action.verb != turn.world().verbFor(ActionKind::Give))
        return attempt(turn, action);
    if (action.target == action.actor || turn.roomOf(action.target) != turn.roomOf(action.actor) ||
        (action.target != PLAYER && !turn[action.target].traits.takesOrders))
        return failed(turn, action, "npcCannot"_msg);
    return getHold(turn, action) && handTo(turn, action, action.target, "npcGives"_msg);
}

bool npc_routine::eat(Turn& turn, const Action& action) {
    if (!turn[action.item].traits.edible || turn[action.item].traits.essential)
        return failed(turn, action, "npcCannot"_msg);
    if (!getHold(turn, action))
        return false;
    useUp(turn, action.item);
    return succeeded(turn, action, "npcEats"_msg);
}

bool npc_routine::door(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    const bool opens = turn[action.verb].action() == ActionKind::Open;
    if (!turn[item].traits.openable)
        return failed(turn, action, "npcCannot"_msg);
    if (turn.is(item, Aspect::Open) == opens)
        return failed(turn, action, opens ? "alreadyOpen"_msg : "alreadyClosed"_msg);
    if (turn.is(item, Aspect::Locked) && turn.findWithin(turn[item].key, action.actor))
        doFirst(turn, action, ActionKind::Unlock, item);
    if (turn.stopped() || turn.is(item, Aspect::Locked))
        return failed(turn, action, "isLocked"_msg);
    setAspect(turn, item, Aspect::Open, opens);
    return succeeded(turn, action, opens ? "npcOpens"_msg : "npcCloses"_msg);
}

bool npc_routine::lock(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    const bool locks = turn[action.verb].action() == ActionKind::Lock;
    if (!turn[item].traits.openable)
        return failed(turn, action, "npcCannot"_msg);
    if (turn.is(item, Aspect::Locked) == locks)
        return failed(turn, action, locks ? "alreadyLocked"_msg : "notLocked"_msg);
    if (action.target && turn.baseOf(action.target) != turn[item].key)
        return failed(turn, action, "wrongKey"_msg);
    if (!turn.findWithin(turn[item].key, action.actor))
        return failed(turn, action, "npcNoKey"_msg);
    if (!turn.isShut(item))
        doFirst(turn, action, ActionKind::Close, item);
    if (turn.stopped() || !turn.isShut(item))
        return false;
    setAspect(turn, item, Aspect::Locked, locks);
    return succeeded(turn, action, locks ? "npcLocks"_msg : "npcUnlocks"_msg);
}

bool npc_routine::flip(Turn& turn, const Action& action) {
    const Thing& thing = turn[action.item];
    if (!thing.traits.switchable)
        return failed(turn, action, "npcCannot"_msg);
    const bool isOn = turn.is(action.item, Aspect::SwitchedOn);
    const ActionKind needed = isOn ? ActionKind::SwitchOff : ActionKind::SwitchOn;
    if (turn[action.verb].action() == ActionKind::Toggle) {
        doFirst(turn, action, needed, action.item);
        return !turn.stopped();
    }
    if (turn[action.verb].action() != needed)
        return failed(turn, action, isOn ? "alreadyOn"_msg : "alreadyOff"_msg);
    if (!isOn && thing.fuel > 0 && turn.get(field::BURNT, action.item) >= thing.fuel)
        return failed(turn, action, "burntOut"_msg);
    succeeded(turn, action, isOn ? "npcSwitchesOff"_msg : "npcSwitchesOn"_msg);
    setAspect(turn, action.item, Aspect::SwitchedOn, !isOn);
    return true;
}

} // namespace fogwalk
