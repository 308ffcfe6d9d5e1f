#include "core/base/Algorithms.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/Turn.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"

// A liquid is a common thing. A source makes copies of it, and a vessel holds one. What is done to a vessel is passed
// on to its liquid, so that a rule about the liquid answers both.

namespace fogwalk {
namespace {

/// Gets `vessel` into the player's hand, unless it is fixed, and open. Says whether the action can go on.
bool getReady(Turn& turn, ThingId vessel) {
    return (turn[vessel].traits.fixed || takeFirst(turn, vessel)) && openFirst(turn, vessel);
}

/// Does `action` to the liquid in its first object, which is a vessel.
void passToLiquid(Turn& turn, Action action) {
    const ThingId vessel = action.item;
    if (!openFirst(turn, vessel))
        return;
    action.item = liquidIn(turn, vessel);
    action.item ? perform(turn, action) : turn.refuse("isEmpty"_msg, {vessel});
}

/// The sources within reach: of `liquid`, or without one of any.
std::vector<ThingId> sourcesAtHand(const StateView& view, ThingId liquid = {}) {
    std::vector<ThingId> sources =
        thingsInScope(view, [&](const Thing& thing) { return thing.source && (!liquid || thing.source == liquid); });
    std::erase_if(sources, [&](ThingId thing) { return isDistant(view, thing); });
    return sources;
}

/// Fills the first object of `action` from the first of `sources`, if they all give the same.
void fillFromOneOf(Turn& turn, Action action, const std::vector<ThingId>& sources) {
    if (sources.empty())
        return turn.refuse("nothingToFillFrom"_msg, {action.item});
    if (findIf(sources, [&](ThingId other) { return turn[other].source != turn[sources.front()].source; }))
        return turn.refuse("fillFromWhat"_msg, {action.item});
    action.target = sources.front();
    perform(turn, action);
}

/// Gets `source` open, and says whether its liquid can then be had.
bool getFlowing(Turn& turn, ThingId source) {
    if (turn[source].traits.switchable && !turn.is(source, Aspect::SwitchedOn))
        turn.refuse("sourceIsOff"_msg, {source});
    return !turn.stopped() && openFirst(turn, source);
}

} // namespace

ThingId liquidIn(const StateView& view, ThingId thing) {
    if (!view[thing].traits.vessel)
        return {};
    const std::vector<ThingId> liquids = view.contents(thing, [](const Thing& each) { return each.traits.liquid; });
    return liquids.empty() ? ThingId() : liquids.front();
}

void takeLiquid(Turn& turn, ThingId from) {
    const std::vector<ThingId> vessels = turn.contents(PLAYER, [](const Thing& thing) { return thing.traits.vessel; });
    if (const ThingId* empty = findIf(vessels, [&](ThingId vessel) { return !liquidIn(turn, vessel); }))
        return performAs(turn, ActionKind::Fill, *empty, from);
    turn.refuse(narrate(turn, turn[from].fixedText, "needsVessel"_msg, {turn[from].source ? turn[from].source : from}));
}

void routine::fill(Turn& turn, const Action& action) {
    const ThingId vessel = action.item;
    if (!turn[vessel].traits.vessel)
        return reply(turn, action);
    if (const ThingId liquid = liquidIn(turn, vessel))
        return turn.refuse("vesselFull"_msg, {vessel, liquid});
    if (!action.target)
        return fillFromOneOf(turn, action, sourcesAtHand(turn));
    // Beside a well, "fill jug with water" is not about the water in the player's cup.
    if (turn[action.target].traits.liquid && turn.isWithin(action.target, PLAYER))
        if (const std::vector<ThingId> sources = sourcesAtHand(turn, turn.baseOf(action.target)); !sources.empty())
            return fillFromOneOf(turn, action, sources);
    if (const Thing& from = turn[action.target]; from.traits.liquid || from.traits.vessel)
        return performAs(turn, ActionKind::Pour, action.target, vessel);
    if (!turn[action.target].source)
        return reply(turn, action);
    if (!getReady(turn, vessel) || !getFlowing(turn, action.target))
        return;
    const ThingId liquid = spawn(turn, {turn[action.target].source}, vessel).front();
    turn.say("filled"_msg, {vessel, action.target, bareName(turn, liquid)});
}

void routine::pour(Turn& turn, const Action& action) {
    const ThingId liquid = action.item;
    if (turn[liquid].traits.vessel)
        return passToLiquid(turn, action);
    if (!turn[liquid].traits.liquid)
        return reply(turn, action);
    const ThingId from = turn.placeOf(liquid).holder();
    if (from && from == action.target)
        return turn.refuse("alreadyThere"_msg, action.messageArgs());
    if (from && turn[from].traits.vessel && !getReady(turn, from))
        return;
    if (!action.target || !turn[action.target].traits.vessel) {
        turn.report(action, action.target ? "pouredOver"_msg : "pouredAway"_msg);
        return useUp(turn, liquid);
    }
    if (!openFirst(turn, action.target))
        return;
    if (const ThingId other = liquidIn(turn, action.target))
        return turn.refuse("vesselFull"_msg, {action.target, other});
    relocate(turn, liquid, action.target);
    turn.report(action, "pouredInto"_msg);
}

void routine::douse(Turn& turn, const Action& action) {
    std::vector<ThingId> liquids = thingsInScope(turn, [](const Thing& thing) { return thing.traits.liquid; });
    std::erase_if(liquids, [&](ThingId liquid) {
        return action.target ? liquid != action.target && turn.placeOf(liquid) != action.target
                             : !turn.isWithin(liquid, PLAYER);
    });
    const ThingId* wanted = findIf(liquids, [&](ThingId liquid) {
        return concernsAnyRule(turn, {turn.world().verbFor(ActionKind::Pour), liquid, action.item});
    });
    if (wanted)
        return performAs(turn, ActionKind::Pour, *wanted, action.item);
    // It may be just what is needed, so the verb's own reply would mislead.
    if (liquids.empty() && std::ranges::any_of(mapped(turn.world().things, std::identity()),
                                               [&](ThingId thing) { return turn[thing].traits.liquid; }))
        return turn.refuse("nothingToPour"_msg, {action.item});
    reply(turn, action);
}

void routine::drink(Turn& turn, const Action& action) {
    const Thing& thing = turn[action.item];
    if (thing.traits.vessel)
        return passToLiquid(turn, action);
    const Traits& traits = thing.source ? turn[thing.source].traits : thing.traits;
    if (!traits.liquid || !traits.edible)
        return reply(turn, action);
    if (const ThingId owner = ownerOf(turn, action.item))
        return turn.refuse("belongsToNpc"_msg, {action.item, owner});
    if (thing.source && !getFlowing(turn, action.item))
        return;
    turn.report(action, thing.source ? "drankFrom"_msg : "drank"_msg);
    if (!thing.source)
        useUp(turn, action.item);
}

} // namespace fogwalk
