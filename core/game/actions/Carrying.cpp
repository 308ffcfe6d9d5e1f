#include "core/game/Copies.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"

namespace fogwalk {
namespace {

bool isFull(const StateView& view, ThingId holder) {
    return view[holder].capacity > 0 && view.loadOf(holder) >= view[holder].capacity;
}

/// Where a thing lands that the player lets go of: in the boat, but beside the chair.
Place ground(const StateView& view) {
    Place place = view.placeOf(PLAYER);
    while (place.holder() && view[place.holder()].traits.supporter && !view[place.holder()].traits.vehicle)
        place = view.placeOf(place.holder());
    return place;
}

void takeAll(Turn& turn, std::vector<ThingId> things) {
    for (const ThingId thing : things) {
        if (!turn.stopped())
            perform(turn, {.verb = turn.world().verbFor(ActionKind::Take), .item = thing, .implicit = true});
        drainTriggers(turn);
    }
    std::erase_if(things, [&](ThingId thing) { return !turn.holds(thing); });
    if (!things.empty())
        turn.say("nowHeld"_msg, {.first = listThings(turn, things)});
}

/// Checks that `holder` can take `thing`, opening it if need be, and says whether the action can go on.
bool makeRoom(Turn& turn, ThingId thing, ThingId holder) {
    if (const std::optional<MessageKey> obstacle = obstacleToPutting(turn, thing, holder))
        turn.refuse(*obstacle, {thing, holder});
    return !turn.stopped() && (!turn[holder].traits.container || openFirst(turn, holder));
}

} // namespace

std::optional<MessageKey> obstacleToPutting(const StateView& view, ThingId thing, ThingId holder) {
    const Traits& traits = view[holder].traits;
    if (holder == thing || view.isWithin(holder, thing))
        return "insideItself"_msg;
    if ((!traits.container && !traits.supporter) || traits.narrow)
        return "holdsNothing"_msg;
    return isFull(view, holder) ? std::optional("holderFull"_msg) : std::nullopt;
}

bool getInHand(Turn& turn, ThingId thing) {
    if (!turn.isWithin(thing, PLAYER) && !takeFirst(turn, thing))
        return false;
    if (turn[thing].traits.fixed)
        refuseAsFixed(turn, thing);
    else if (turn.is(thing, Aspect::Worn))
        performFirst(turn, turn[thing].gear.slot ? "firstUnequipping"_msg : "firstTakingOff"_msg, ActionKind::TakeOff,
                     thing);
    return !turn.stopped() && turn.isWithin(thing, PLAYER) && !turn.is(thing, Aspect::Worn);
}

bool mayPartWith(Turn& turn, ThingId thing) {
    if (const ThingId essential = findAmong(turn, thing, &Traits::essential))
        turn.refuse("essential"_msg, {essential});
    return !turn.refused();
}

bool shedExcess(Turn& turn) {
    const std::vector<ThingId> gains = turn.takeGains();
    bool any = false;
    for (auto thing = gains.rbegin(); thing != gains.rend() && !turn.stopped(); ++thing) {
        if (turn.loadOf(PLAYER) <= turn[PLAYER].capacity || !turn.holds(*thing) || turn.is(*thing, Aspect::Worn) ||
            turn[*thing].traits.fixed || findAmong(turn, *thing, &Traits::essential))
            continue;
        turn.announce(narrate(turn, "setDownInstead"_msg, {*thing}));
        putDown(turn, *thing, ground(turn));
        any = true;
    }
    return any;
}

bool hasQuantity(Turn& turn, const Action& action) {
    const int count = action.count.value_or(1);
    if (count < 1)
        turn.refuse("noQuantity"_msg);
    else if (count > 1 && count > countWithEquals(turn, action.item))
        turn.refuse("tooFew"_msg, {.first = countedName(turn, action.item, countWithEquals(turn, action.item))});
    return !turn.refused();
}

void refuseAsFixed(Turn& turn, ThingId thing) {
    MessageKey reason = turn[thing].traits.listed ? "fixedInPlace"_msg : "partOfScenery"_msg;
    if (turn[thing].npc || turn[thing].fighter || thing == PLAYER)
        reason = thing == PLAYER ? "takeSelf"_msg : "takePerson"_msg;
    turn.refuse(narrate(turn, turn[thing].fixedText, reason, {thing}));
}

void routine::take(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    if (turn.holds(item))
        return turn.refuse("alreadyHeld"_msg, {item});
    if (turn[item].traits.liquid || (turn[item].source && turn[item].traits.fixed))
        return takeLiquid(turn, item);
    if (turn[item].traits.fixed)
        return exitMeantBy(turn, action) && !turn[item].traits.door ? performAs(turn, ActionKind::Climb, item)
                                                                    : refuseAsFixed(turn, item);
    if (action.target && !turn.isWithin(item, action.target) &&
        (turn[action.target].traits.container || turn[action.target].traits.supporter || turn[action.target].npc))
        return turn.refuse("notInThat"_msg, action.messageArgs());
    if (const ThingId owner = ownerOf(turn, item))
        return turn.refuse("belongsToNpc"_msg, {item, owner});
    if (turn.isWithin(PLAYER, item))
        return turn.refuse("takeOwnSeat"_msg, {item});
    if (!hasQuantity(turn, action))
        return;
    const int load = turn[PLAYER].capacity > 0 ? turn.loadOf(PLAYER) : 0;
    for (const ThingId thing : splitOff(turn, item, action.count.value_or(turn.countOf(item))))
        relocate(turn, thing, PLAYER);
    if (turn[PLAYER].capacity > 0 && turn.loadOf(PLAYER) > std::max(load, turn[PLAYER].capacity))
        return turn.refuse("handsFull"_msg, {item});
    turn.report(action, "taken"_msg);
}

void routine::drop(Turn& turn, const Action& action) {
    if (!turn.isWithin(action.item, PLAYER))
        return turn.refuse("notHeld"_msg, {action.item});
    if (turn[action.item].traits.liquid)
        return performAs(turn, ActionKind::Pour, action.item);
    if (!hasQuantity(turn, action) || !mayPartWith(turn, action.item) || !getInHand(turn, action.item))
        return;
    for (const ThingId thing : splitOff(turn, action.item, action.count.value_or(1)))
        putDown(turn, thing, ground(turn));
    turn.report(action, "dropped"_msg);
}

void routine::put(Turn& turn, const Action& action) {
    if (action.target == PLAYER && turn[action.item].traits.wearable)
        return performAs(turn, ActionKind::Wear, action.item);
    if (turn.placeOf(action.item) == action.target)
        return turn.refuse(action.target == PLAYER ? "alreadyHeld"_msg : "alreadyThere"_msg, action.messageArgs());
    if (turn[action.item].traits.liquid)
        return performAs(turn, ActionKind::Pour, action.item, action.target);
    if (action.item != action.target && !getInHand(turn, action.item))
        return;
    if (!hasQuantity(turn, action) || !makeRoom(turn, action.item, action.target) ||
        (!turn.isWithin(action.target, PLAYER) && !mayPartWith(turn, action.item)))
        return;
    const int count = action.count.value_or(1);
    for (const ThingId thing : splitOff(turn, action.item, count))
        putDown(turn, thing, action.target);
    if (count > 1)
        return turn.say("putSeveral"_msg, {action.item, action.target, countedName(turn, action.item, count)});
    turn.report(action, "putAway"_msg);
}

void routine::empty(Turn& turn, const Action& action) {
    if (!hasUsualResult(turn, action))
        return reply(turn, action);
    const bool wasShut = turn.isShut(action.item);
    if (turn[action.item].traits.container && !openFirst(turn, action.item))
        return;
    std::vector<ThingId> loose = turn.contents(action.item, [](const Thing& thing) { return !thing.traits.fixed; });
    if (const ThingId liquid = loose.empty() && action.target != PLAYER ? liquidIn(turn, action.item) : ThingId())
        return performAs(turn, ActionKind::Pour, liquid, action.target);
    if (loose.empty())
        return wasShut ? turn.say("isEmpty"_msg, {action.item}) : turn.refuse("isEmpty"_msg, {action.item});
    if (action.target == PLAYER)
        return takeAll(turn, loose);
    // Each thing passes through the player's hands, so that no rule about taking or putting it is got round.
    for (const ThingId thing : loose) {
        const bool isHeld = !turn.stopped() && takeFirst(turn, thing);
        drainTriggers(turn);
        if (isHeld && !turn.stopped())
            perform(turn, {.verb = turn.world().verbFor(action.target ? ActionKind::Put : ActionKind::Drop),
                           .item = thing,
                           .target = action.target,
                           .count = turn.countOf(thing)});
        drainTriggers(turn);
    }
}

void routine::hurl(Turn& turn, const Action& action) {
    if (turn[action.item].traits.liquid)
        return performAs(turn, ActionKind::Pour, action.item, action.target);
    if (action.target && turn[action.target].traits.container)
        return performAs(turn, ActionKind::Put, action.item, action.target);
    if (action.target && turn[action.target].npc)
        return turn.refuse("throwAtPerson"_msg, action.messageArgs());
    if (!takeFirst(turn, action.item))
        return;
    const int held = turn.countOf(action.item);
    perform(turn, {.verb = turn.world().verbFor(ActionKind::Drop), .item = action.item, .implicit = true});
    if (!turn.holds(action.item) || turn.countOf(action.item) < held)
        turn.report(action, action.target ? "thrownAt"_msg : "thrown"_msg);
}

void routine::wear(Turn& turn, const Action& action) {
    if (!turn[action.item].traits.wearable)
        return reply(turn, action);
    if (turn.is(action.item, Aspect::Worn))
        return turn.refuse("alreadyWorn"_msg, {action.item});
    if (!takeFirst(turn, action.item))
        return;
    if (const ThingId rival = wornInSlotOf(turn, action.item); rival && !getInHand(turn, rival))
        return;
    setAspect(turn, action.item, Aspect::Worn, true);
    turn.report(action, turn[action.item].gear.slot ? "nowEquipped"_msg : "nowWorn"_msg);
}

void routine::takeOff(Turn& turn, const Action& action) {
    if (!turn.is(action.item, Aspect::Worn))
        return turn.refuse("notWorn"_msg, {action.item});
    if (!action.implicit && isFull(turn, PLAYER))
        return turn.refuse("handsFull"_msg, {action.item});
    setAspect(turn, action.item, Aspect::Worn, false);
    turn.report(action, turn[action.item].gear.slot ? "unequipped"_msg : "takenOff"_msg);
}

void routine::eat(Turn& turn, const Action& action) {
    if (turn[action.item].traits.liquid)
        return performAs(turn, ActionKind::Drink, action.item);
    if (!turn[action.item].traits.edible)
        return reply(turn, action);
    if (turn[action.item].traits.essential && !mayPartWith(turn, action.item))
        return;
    turn.report(action, "eaten"_msg);
    useUp(turn, action.item);
}

} // namespace fogwalk
