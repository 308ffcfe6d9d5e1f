#include "core/base/Algorithms.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/model/Effect.hpp"

// `use` does the obvious. That is, in this order: what the things are made for (a key and its lock, the parts of a
// combination), what the world has a rule for, and what their traits suggest.

namespace fogwalk {
namespace {

/// Whether doing that to a thing would count as using it, as looking at it or carrying it about does not.
bool countsAsUse(const Verb& verb) {
    constexpr std::array INCIDENTAL{ActionKind::Examine, ActionKind::Take, ActionKind::Drop,  ActionKind::Go,
                                    ActionKind::Ask,     ActionKind::Tell, ActionKind::Leave, ActionKind::Use};
    return !contains(INCIDENTAL, verb.action()) && (verb.touches || verb.action() != ActionKind::Reply);
}

bool onlyRefuses(const Rule& rule) {
    return std::ranges::any_of(rule.effects,
                               [](const Effect& e) { return std::holds_alternative<effect::Refuse>(e.change()); });
}

/// The action of `rule` in which `used` takes part, with `partner` or else with whatever the rule names that is at
/// hand.
std::optional<Action> actionFor(const StateView& view, const Rule& rule, ThingId used, ThingId partner) {
    const auto& when = std::get<ActionPattern>(rule.when);
    if (when.verbs.empty() || !when.words.empty() || !when.directions.empty() || !when.manners.empty() ||
        !countsAsUse(view[when.verbs.front()]))
        return std::nullopt;
    const bool usedFirst = contains(when.items, view.baseOf(used)) || (when.items.empty() && contains(when.npcs, used));
    std::vector<ThingId> others = usedFirst ? when.targets : when.items;
    if (!contains(when.npcs, used))
        append(others, when.npcs);
    if (!partner && !others.empty()) {
        const ThingId* near = findIf(others, [&](ThingId other) { return isInScope(view, view.atHand(other)); });
        partner = near ? view.atHand(*near) : ThingId();
    }
    if (partner ? !contains(others, view.baseOf(partner)) : !others.empty() || !usedFirst)
        return std::nullopt;
    return usedFirst ? Action{when.verbs.front(), used, partner} : Action{when.verbs.front(), partner, used};
}

/// The different actions with these objects that the world has a rule for now; only refusals if there is no other.
std::vector<Action> ruledActions(const StateView& view, ThingId used, ThingId partner) {
    std::array<std::vector<Action>, 2> byRefusing;
    for (const RuleId id : view.world().ruleIndex.naming(view.baseOf(used))) {
        const Rule& rule = view.world().rules[id];
        const std::optional<Action> action = actionFor(view, rule, used, partner);
        if (action && replacementFor(view, *action) == id)
            byRefusing[onlyRefuses(rule) ? 1 : 0].push_back(*action);
    }
    return byRefusing[byRefusing[0].empty() && partner ? 1 : 0];
}

/// Does the one action that the world has a rule for, or lists them if there are several. Says whether there was any.
bool useByRule(Turn& turn, const Action& action) {
    std::vector<Action> actions = ruledActions(turn, action.item, action.target);
    // Of several, one that has both objects in the places that the player gave them is meant.
    const auto isAsTyped = [&](const Action& each) { return each.item == action.item && each.target == action.target; };
    if (action.target && std::ranges::count_if(actions, isAsTyped) == 1)
        std::erase_if(actions, std::not_fn(isAsTyped));
    if (actions.size() == 1) {
        if (!action.target && actions.front().target)
            turn.aside("assumedTool"_msg,
                       {{}, actions.front().item == action.item ? actions.front().target : actions.front().item});
        perform(turn, actions.front());
    } else if (!actions.empty()) {
        turn.refuse("useHow"_msg, action.messageArgs());
    }
    return !actions.empty();
}

void turnKey(Turn& turn, ThingId key, ThingId lock) {
    performAs(turn, turn.is(lock, Aspect::Locked) ? ActionKind::Unlock : ActionKind::Lock, lock, key);
}

/// A locked thing in scope that `key` fits, if there is one.
ThingId lockFor(const StateView& view, ThingId key) {
    const std::vector<ThingId> locks =
        thingsInScope(view, [&](const Thing& thing) { return thing.key == view.baseOf(key); });
    const ThingId* lock = findIf(locks, [&](ThingId thing) { return view.is(thing, Aspect::Locked); });
    return lock ? *lock : ThingId();
}

void useOn(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    const ThingId target = action.target;
    if (const Action swapped{action.verb, target, item}; hasOwnRule(turn, swapped))
        return perform(turn, swapped);
    if (turn[target].key == turn.baseOf(item))
        return turnKey(turn, item, target);
    if (turn[item].key == turn.baseOf(target))
        return turnKey(turn, target, item);
    if (combinationFor(turn, action.objects()))
        return performAs(turn, ActionKind::Combine, item, target);
    if (useByRule(turn, action))
        return;
    if (const ThingId liquid = liquidIn(turn, item);
        liquid && replacementFor(turn, {turn.world().verbFor(ActionKind::Pour), liquid, target}))
        return performAs(turn, ActionKind::Pour, liquid, target);
    if (turn[item].traits.vessel && turn[target].source)
        return performAs(turn, ActionKind::Fill, item, target);
    if (turn[target].npc)
        return performAs(turn, ActionKind::Give, item, target);
    if (turn.is(target, Aspect::Locked))
        return turnKey(turn, item, target);
    if (turn[target].traits.container || turn[target].traits.supporter ||
        replacementFor(turn, {turn.world().verbFor(ActionKind::Put), item, target}))
        return performAs(turn, ActionKind::Put, item, target);
    if (target == PLAYER)
        return performAs(turn, ActionKind::Use, item);
    turn.refuse("noUseOn"_msg, action.messageArgs());
}

/// What the traits of `thing` suggest, if anything.
std::optional<ActionKind> purposeOf(const StateView& view, ThingId thing) {
    const Traits& traits = view[thing].traits;
    if (view[thing].npc)
        return ActionKind::Talk;
    if (traits.switchable)
        return ActionKind::Toggle;
    if (traits.wearable)
        // Nobody who asks to use their sword wants it put away.
        return view.is(thing, Aspect::Worn) && !view[thing].gear.slot ? ActionKind::TakeOff : ActionKind::Wear;
    if (traits.enterable || exitMeantBy(view, {.item = thing}))
        return ActionKind::Enter;
    if (!view[thing].readText.empty())
        return ActionKind::Read;
    if (traits.openable)
        return view.isShut(thing) ? ActionKind::Open : ActionKind::Close;
    return traits.edible ? std::optional(ActionKind::Eat) : std::nullopt;
}

} // namespace

bool isTurnedInLock(const StateView& view, const Action& action) {
    return !action.target && action.verb != view.world().verbFor(ActionKind::Use) && lockFor(view, action.item);
}

CombinationId combinationFor(const StateView& view, Objects named) {
    CombinationId found;
    for (const CombinationId id : view.world().combinations) {
        const Combination& combination = view.world().combinations[id];
        if (!contains(combination.items, view.baseOf(named.item)) || named.item == named.target ||
            (named.target && !contains(combination.items, view.baseOf(named.target))) ||
            !std::ranges::all_of(combination.items, [&](ThingId item) {
                return isInScope(view, view.atHand(item)) && !isDistant(view, item);
            }))
            continue;
        if (holds(view, combination.possible))
            return id;
        found = found ? found : id;
    }
    return found;
}

void routine::combine(Turn& turn, const Action& action) {
    const CombinationId id = combinationFor(turn, action.objects());
    if (!id)
        return reply(turn, action);
    const Combination& combination = turn.world().combinations[id];
    if (!holds(turn, combination.possible))
        return turn.refuse(narrate(turn, combination.blockedText, "combineNotYet"_msg, action.messageArgs()));
    for (const ThingId item : combination.items)
        if (!turn[item].traits.fixed && !takeFirst(turn, turn.atHand(item)))
            return;
    for (const ThingId item : combination.items)
        if (!contains(combination.keeps, item))
            useUp(turn, turn.atHand(item));
    for (const ThingId product : combination.gives)
        relocate(turn, turn.isPattern(product) ? spawn(turn, {product}, Place()).front() : product, PLAYER);
    turn.say(narrate(turn, combination.text, action.messageArgs()));
    if (!combination.gives.empty())
        turn.say("nowHeld"_msg, {.first = listThings(turn, combination.gives)});
    apply(turn, combination.effects, action);
}

void routine::use(Turn& turn, const Action& action) {
    const ThingId item = action.item;
    if (action.target)
        return useOn(turn, action);
    if (const ThingId lock = lockFor(turn, item))
        return turnKey(turn, item, lock);
    if (const std::optional<ActionKind> purpose = purposeOf(turn, item); purpose && purpose != ActionKind::Eat)
        return performAs(turn, *purpose, item);
    if (combinationFor(turn, {item}))
        return performAs(turn, ActionKind::Combine, item);
    if (useByRule(turn, action))
        return;
    if (turn[item].traits.edible)
        return performAs(turn, ActionKind::Eat, item);
    turn.refuse("useHow"_msg, action.messageArgs());
}

} // namespace fogwalk
