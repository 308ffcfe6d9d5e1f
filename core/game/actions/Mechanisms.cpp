#include "core/game/Conditions.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"

namespace fogwalk {
namespace {

/// The key of `lock` if the player has it where they can get at it.
ThingId heldKeyOf(const StateView& view, ThingId lock) {
    const ThingId key = view.findWithin(view[lock].key, PLAYER);
    return key && isInScope(view, key) && !view.isWithin(key, lock) ? key : ThingId();
}

void learnOfLock(Turn& turn, ThingId door) {
    for (const ExitId exit : turn[turn.here()].exits)
        if (turn[exit].door == door)
            turn.learn(exit, Barrier::Locked);
}

/// Checks the key that was named, or names the held one and starts again. Says whether the action can go on.
bool presentKey(Turn& turn, const Action& action) {
    if (action.target && turn.baseOf(action.target) == turn[action.item].key)
        return true;
    if (action.target) {
        turn.refuse("wrongKey"_msg, action.messageArgs());
    } else if (const ThingId key = heldKeyOf(turn, action.item)) {
        Action withKey = action;
        withKey.target = key;
        perform(turn, withKey);
    } else {
        turn.refuse("noKey"_msg, action.messageArgs());
    }
    return false;
}

void setSwitch(Turn& turn, const Action& action, bool on) {
    const ThingId item = action.item;
    const Thing& thing = turn[item];
    if (!thing.traits.switchable)
        return routine::reply(turn, action);
    if (turn.is(item, Aspect::SwitchedOn) == on)
        return turn.refuse(on ? "alreadyOn"_msg : "alreadyOff"_msg, {item});
    if (on && thing.fuel > 0 && turn.get(field::BURNT, item) >= thing.fuel)
        return turn.refuse("burntOut"_msg, {item});
    setAspect(turn, item, Aspect::SwitchedOn, on);
    if (thing.traits.light)
        turn.report(action, on ? "nowLit"_msg : "nowUnlit"_msg);
    else
        turn.report(action, on ? "nowOn"_msg : "nowOff"_msg);
}

} // namespace

bool unlockFirst(Turn& turn, ThingId thing) {
    if (!turn.is(thing, Aspect::Locked))
        return true;
    if (const ThingId key = heldKeyOf(turn, thing)) {
        performFirst(turn, "firstUnlocking"_msg, ActionKind::Unlock, thing, key);
    } else {
        learnOfLock(turn, thing);
        turn.refuse(isInScope(turn, thing) ? "isLocked"_msg : "lockedInDark"_msg, {thing});
    }
    return !turn.stopped() && !turn.is(thing, Aspect::Locked);
}

void routine::open(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    if (const ExitId exit = turn.exitThrough(item);
        exit && !turn[item].traits.openable && !holds(turn, turn[exit].passable))
        return refuseAsBlocked(turn, exit);
    if (!turn[item].traits.openable)
        return turn[item].traits.container ? turn.refuse("alreadyOpen"_msg, {item}) : reply(turn, action);
    if (turn.is(item, Aspect::Open))
        return turn.refuse("alreadyOpen"_msg, {item});
    if (action.target && turn.is(item, Aspect::Locked)) {
        if (!turn[action.target].traits.fixed && turn[turn.world().verbFor(ActionKind::Unlock)].holdsTarget &&
            !takeFirst(turn, action.target))
            return;
        performFirst(turn, "firstUnlocking"_msg, ActionKind::Unlock, item, action.target);
        if (turn.stopped() || turn.is(item, Aspect::Locked))
            return;
    }
    if (!unlockFirst(turn, item))
        return;
    const bool reveals = !turn.showsContents(item) && !turn.isWithin(PLAYER, item);
    setAspect(turn, item, Aspect::Open, true);
    if (const std::vector<ThingId> inside = listedIn(turn, item);
        !turn.observer() && reveals && !inside.empty() && canSee(turn))
        turn.say("openedRevealing"_msg, {item, {}, listThings(turn, inside)});
    else
        turn.report(action, "opened"_msg);
}

void routine::close(Turn& turn, const Action& action) {
    if (!turn[action.item].traits.openable)
        return reply(turn, action);
    if (turn.isShut(action.item))
        return turn.refuse("alreadyClosed"_msg, {action.item});
    setAspect(turn, action.item, Aspect::Open, false);
    turn.report(action, "closed"_msg);
}

void routine::lock(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    if (turn.is(item, Aspect::Locked))
        return turn.refuse("alreadyLocked"_msg, {item});
    if (!turn[item].key)
        return turn.refuse("noLock"_msg, {item});
    if (!presentKey(turn, action) || !takeFirst(turn, action.target))
        return;
    if (!turn.isShut(item))
        performFirst(turn, "firstClosing"_msg, ActionKind::Close, item);
    if (turn.stopped() || !turn.isShut(item))
        return;
    setAspect(turn, item, Aspect::Locked, true);
    learnOfLock(turn, item);
    turn.report(action, "locked"_msg);
}

void routine::unlock(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    if (!turn.is(item, Aspect::Locked))
        return turn.refuse(turn[item].key ? "notLocked"_msg : "noLock"_msg, {item});
    learnOfLock(turn, item);
    if (!presentKey(turn, action))
        return;
    setAspect(turn, item, Aspect::Locked, false);
    turn.report(action, "unlocked"_msg);
}

void routine::switchOn(Turn& turn, const Action& action) {
    setSwitch(turn, action, true);
}

void routine::switchOff(Turn& turn, const Action& action) {
    setSwitch(turn, action, false);
}

void routine::toggle(Turn& turn, const Action& action) {
    if (!turn[action.item].traits.switchable)
        return reply(turn, action);
    performAs(turn, turn.is(action.item, Aspect::SwitchedOn) ? ActionKind::SwitchOff : ActionKind::SwitchOn,
              action.item);
}

} // namespace fogwalk
