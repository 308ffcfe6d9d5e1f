#include "core/game/rpg/Trade.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Stats.hpp"

namespace fogwalk {
namespace {

std::int64_t valueWithContents(const StateView& view, ThingId thing) {
    std::int64_t value = view[thing].gear.value;
    for (const ThingId inside : canHold(view[thing]) ? view.contents(thing, anyThing) : std::vector<ThingId>())
        value = bounded(value + valueWithContents(view, inside) * view.countOf(inside));
    return value;
}

/// Checks that `keeper` trades and that the quantity is at hand, and says whether the action can go on.
bool canDeal(Turn& turn, const Action& action, ThingId keeper) {
    const Shop& shop = *turn[keeper].npc->shop;
    if (!holds(turn, shop.open))
        turn.refuse(narrate(turn, shop.closedText, "shopClosed"_msg, {keeper}));
    return !turn.refused() && hasQuantity(turn, action);
}

void deal(Turn& turn, const Action& action, Place to, int gain, MessageKey message) {
    const int count = action.count.value_or(1);
    turn.set(field::MONEY, bounded(std::int64_t{turn.get(field::MONEY)} + gain));
    turn.say(message, {.first = countedName(turn, action.item, count), .second = moneyText(turn, std::abs(gain))});
    for (const ThingId thing : splitOff(turn, action.item, count))
        relocate(turn, thing, to);
}

} // namespace

ThingId shopkeeperHere(const StateView& view) {
    const std::vector<ThingId> keepers =
        view.contents(view.here(), [](const Thing& thing) { return thing.npc && thing.npc->shop; });
    const ThingId* keeper = findIf(keepers, [&](ThingId thing) { return isInScope(view, thing); });
    return keeper ? *keeper : ThingId();
}

std::vector<ThingId> waresOf(const StateView& view, ThingId holder) {
    std::vector<ThingId> wares;
    std::vector<ThingId> covered;
    for (const ThingId thing : view.contents(holder))
        if (view[thing].gear.value > 0 && !view[thing].traits.fixed && !view.is(thing, Aspect::Worn) &&
            !contains(covered, thing))
            append(covered, equalsOf(view, wares.emplace_back(thing)));
    return wares;
}

int askingPrice(const StateView& view, ThingId keeper, ThingId thing) {
    return bounded((valueWithContents(view, thing) * view[keeper].npc->shop->sellsAt + 99) / 100);
}

int offeredPrice(const StateView& view, ThingId keeper, ThingId thing) {
    return bounded(std::int64_t{view[thing].gear.value} * view[keeper].npc->shop->buysAt / 100);
}

void routine::buy(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    const ThingId keeper = turn.placeOf(item).holder();
    if (!hasUsualResult(turn, action))
        return turn.isWithin(item, PLAYER) && shopkeeperHere(turn) ? turn.refuse("soldOut"_msg, {item})
                                                                   : reply(turn, action);
    if (!canDeal(turn, action, keeper))
        return;
    const int count = action.count.value_or(1);
    const std::int64_t price = std::int64_t{askingPrice(turn, keeper, item)} * count;
    if (price > turn.get(field::MONEY))
        return turn.refuse("tooDear"_msg, {.first = moneyText(turn, bounded(price)),
                                           .second = moneyText(turn, turn.get(field::MONEY))});
    deal(turn, action, PLAYER, -static_cast<int>(price), "bought"_msg);
    if (turn[PLAYER].capacity > 0 && turn.loadOf(PLAYER) > turn[PLAYER].capacity)
        turn.refuse("handsFull"_msg, {item});
}

void routine::sell(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    const ThingId keeper = action.target ? action.target : shopkeeperHere(turn);
    if (!hasUsualResult(turn, action))
        return reply(turn, action);
    if (!turn.isWithin(item, PLAYER))
        return turn.refuse("notHeld"_msg, {item});
    if (!canDeal(turn, action, keeper))
        return;
    const int price = offeredPrice(turn, keeper, item);
    if (price == 0)
        return turn.refuse("notWanted"_msg, {item, keeper});
    if (canHold(turn[item]) && !turn.isEmpty(item))
        return turn.refuse("emptyFirst"_msg, {item});
    if (mayPartWith(turn, item) && getInHand(turn, item))
        deal(turn, action, keeper, bounded(std::int64_t{price} * action.count.value_or(1)), "sold"_msg);
}

} // namespace fogwalk
