#include "core/game/rpg/Combat.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Moves.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/game/rpg/Vitals.hpp"
#include "core/model/Effect.hpp"

#include <map>
#include <set>

namespace fogwalk {
namespace {

bool isCreature(const StateView& view, ThingId thing) {
    return view[thing].kind == Thing::Kind::Creature;
}

bool winsOutright(const StateView& view, ThingId user, const Ability& ability) {
    return user == PLAYER && ability.damage && isHostile(ability.aim) && view.get(field::STORY);
}

/// The `text` of an ability, or else the `own` one of the fighter who uses it.
const Text& wordingOf(const StateView& view, ThingId user, const Text& text, Text Fighter::*own) {
    return text.empty() && view[user].fighter ? (*view[user].fighter).*own : text;
}

/// Has a creature that was hit and is still standing answer that.
void answerBlow(Turn& turn, const Ability& ability, const Action& cause, int damage) {
    if (!isCreature(turn, cause.target) || turn.roomOf(cause.target) != turn.here())
        return;
    if (const Ability* move = announcedMove(turn, cause.target); move && !move->counter.empty() && !ability.ranged)
        apply(turn, move->counter, {.target = cause.user, .user = cause.target, .unbidden = true});
    else if (cause.user == PLAYER && damage > 0)
        turn.sayOn(narrate(turn, turn[cause.target].fighter->hurtText, cause.messageArgs()));
}

/// `isFirst` says that no other target has come before.
void strike(Turn& turn, const Ability& ability, const Action& cause, bool isFirst) {
    const Forecast expected = forecast(turn, cause.user, ability, cause.target);
    MessageArgs args = cause.messageArgs();
    args.second = cause.item ? definiteName(turn, cause.item) : StyledText(ability.name);
    if (!turn.dice().chance(expected.chance))
        return turn.sayOn(narrate(turn, wordingOf(turn, cause.user, ability.missText, &Fighter::missText),
                                  "abilityMisses"_msg, args));
    const int damage = turn.dice().between(expected.damage.least, expected.damage.most);
    args.first = numberText(damage).as(Style::Tally);
    if (isFirst || ability.damage || !ability.text.empty()) {
        StyledText text = ability.damage ? narrate(turn, wordingOf(turn, cause.user, ability.text, &Fighter::hitText),
                                                   "abilityHits"_msg, args)
                                         : narrate(turn, ability.text, "abilityUsed"_msg, args);
        if (ability.damage && !turn.observer() && !contains(mapped(text.spans(), &Span::style), Style::Tally))
            text.join(" ", message(turn, "damageTally"_msg, damage).as(Style::Tally));
        turn.sayOn(text);
    }
    if (ability.damage)
        drain(turn, cause.target, turn.world().rpg.vital, damage);
    // A player who can use something is on their feet, which the solver then need not follow.
    if ((cause.user == PLAYER && cause.target == PLAYER && !ability.damage) || !isDown(turn, cause.target)) {
        if (ability.damage)
            answerBlow(turn, ability, cause, damage);
        apply(turn, ability.effects, cause);
    }
}

void act(Turn& turn, ThingId fighter) {
    if (turn.stopped() || turn.roomOf(fighter) != turn.here() || isDown(turn, fighter) || !isFighting(turn))
        return;
    const Ability* ability = isStunned(turn, fighter) ? nullptr : intentOf(turn, fighter);
    if (!ability && (isStunned(turn, fighter) || announcedMove(turn, fighter)))
        turn.sayOn(narrate(turn, "losesTurn"_msg, {.user = fighter}));
    passMove(turn, fighter);
    if (!ability)
        return;
    std::vector<ThingId> targets = targetsFor(turn, fighter, *ability);
    // A companion can read a foe as well as the player can.
    std::erase_if(targets, [&](ThingId target) {
        const Ability* move = ability->aim == Aim::Foe && !ability->ranged ? announcedMove(turn, target) : nullptr;
        return move && !move->counter.empty();
    });
    if (targets.empty())
        return turn.sayOn(narrate(turn, "companionHoldsBack"_msg, {fighter}));
    const bool choosesAtRandom = isCreature(turn, fighter) && ability->aim == Aim::Foe && ability->tell.empty();
    targets.push_back(targets.front());
    useAbility(turn, fighter, *ability, choosesAtRandom ? turn.dice().pick(targets) : targets.front());
}

} // namespace

std::vector<ThingId> foesHere(const StateView& view) {
    std::vector<ThingId> foes =
        view.contents(view.here(), [](const Thing& thing) { return thing.kind == Thing::Kind::Creature; });
    std::erase_if(foes, [&](ThingId thing) { return !holds(view, view[thing].fighter->hostile, {.user = thing}); });
    std::ranges::stable_sort(foes, {}, [&](ThingId foe) { return view.state().get(field::ARRIVAL, foe); });
    return foes;
}

std::vector<ThingId> partyHere(const StateView& view) {
    std::vector<ThingId> party{PLAYER};
    for (const ThingId follower : view.thingsWith(field::of(Aspect::Following)))
        if (view[follower].npc && view[follower].fighter && view.roomOf(follower) == view.here() &&
            !isDown(view, follower))
            party.push_back(follower);
    return party;
}

std::vector<ThingId> targetsFor(const StateView& view, ThingId user, const Ability& ability) {
    if (ability.aim == Aim::Self)
        return {user};
    std::vector<ThingId> targets =
        isCreature(view, user) == (ability.aim == Aim::Friend) ? foesHere(view) : partyHere(view);
    const ResourceId vital = view.world().rpg.vital;
    const Unobserved ifNumbersMatter(view.observer(), FightNumbers());
    if (ability.aim == Aim::Friend)
        std::ranges::stable_sort(targets, std::greater(),
                                 [&](ThingId one) { return view.get(field::SPENT, view.stat(one, vital)); });
    else if (!isCreature(view, user))
        std::ranges::stable_sort(targets, {}, [&](ThingId one) { return amountOf(view, one, vital); });
    return targets;
}

Forecast forecast(const StateView& view, ThingId user, const Ability& ability, ThingId target) {
    const Unobserved ifNumbersMatter(view.observer(), FightNumbers());
    if (winsOutright(view, user, ability)) {
        const int all = amountOf(view, target, view.world().rpg.vital);
        return {100, {all, all}};
    }
    Forecast expected;
    if (!ability.chance.terms.empty())
        expected.chance = std::clamp(evaluate(view, ability.chance, user, target), ability.chanceLimits.least,
                                     ability.chanceLimits.most);
    if (ability.damage) {
        const Range full = rangeOf(view, *ability.damage, user, target, 1);
        const std::int64_t percent = exposureOf(view, user, ability, target);
        const auto scaled = [&](int damage) { return std::max(bounded(damage * percent / 100), percent > 0 ? 1 : 0); };
        expected.damage = {scaled(full.least), scaled(full.most)};
    }
    return expected;
}

StyledText obstacleTo(const StateView& view, ThingId user, const Ability& ability) {
    const World& world = view.world();
    const std::vector<ThingId> targets = targetsFor(view, user, ability);
    if (targets.empty())
        return narrate(view, "noFoe"_msg);
    if (!holds(view, ability.usable, {.target = targets.front(), .user = user}))
        return narrate(view, ability.blockedText, "abilityBlocked"_msg);
    const auto escapes = [](const Effect& effect) { return std::holds_alternative<effect::Escape>(effect.change()); };
    if (user == PLAYER && std::ranges::any_of(ability.effects, escapes) && waysOut(view).empty())
        return narrate(view, "nowhereToFlee"_msg);
    const Unobserved ifNumbersMatter(view.observer(), FightNumbers());
    if (ability.cooldown > 0)
        if (const int wait =
                view.get(field::READY_AT, view.stat(user, view[ability.verb].ability)) - view.get(field::TURN);
            wait > 0)
            return narrate(view, "abilityCooling"_msg, {.first = numberText(wait)});
    for (const auto& [resource, cost] : ability.costs)
        if (amountOf(view, user, resource) < cost + (resource == world.rpg.vital ? 1 : 0))
            return narrate(view, "abilityCosts"_msg,
                           {.first = numberText(cost), .second = StyledText(world.resources[resource].name)});
    return {};
}

bool shrugsOffStuns(const StateView& view, ThingId fighter) {
    const Ability* move = announcedMove(view, fighter);
    return move && move->unstoppable;
}

std::vector<AbilityId> ordersFor(const StateView& view, ThingId companion) {
    if (!view[companion].fighter || !view[companion].npc || !view.is(companion, Aspect::Following))
        return {};
    std::vector<AbilityId> orders = abilitiesOf(view, companion);
    append(orders, view[companion].fighter->orders);
    return orders;
}

void useAbility(Turn& turn, ThingId user, const Ability& ability, ThingId target, ThingId item) {
    for (const auto& [resource, cost] : ability.costs)
        drain(turn, user, resource, cost);
    if (ability.cooldown > 0)
        turn.set(field::READY_AT, turn.stat(user, turn[ability.verb].ability), turn.after(ability.cooldown));
    const bool hitsAll = ability.aim == Aim::Foes || winsOutright(turn, user, ability);
    const std::vector<ThingId> targets = hitsAll ? targetsFor(turn, user, ability) : std::vector{target};
    for (const ThingId each : targets)
        if (!turn.stopped() && turn.roomOf(each) == turn.here())
            strike(turn, ability,
                   {.verb = ability.verb, .item = item, .target = each, .user = user, .unbidden = user != PLAYER},
                   each == targets.front());
}

void numberNamesakes(Turn& turn) {
    std::vector<ThingId> creatures =
        turn.contents(turn.here(), [](const Thing& thing) { return thing.kind == Thing::Kind::Creature; });
    std::ranges::stable_sort(creatures, {}, [&](ThingId one) { return turn.get(field::ARRIVAL, one); });
    std::map<std::string_view, std::vector<ThingId>> byName;
    for (const ThingId creature : creatures)
        byName[turn[creature].name.text].push_back(creature);

    const auto ordinalOf = [&](ThingId one) { return turn.get(field::ORDINAL, one); };
    for (const auto& [name, namesakes] : byName) {
        int highest = std::ranges::max(mapped(namesakes, ordinalOf));
        std::set<int> taken{0};
        for (const ThingId one : namesakes)
            if (namesakes.size() > 1 && !taken.insert(ordinalOf(one)).second)
                turn.set(field::ORDINAL, one, ++highest);
    }
}

void playOthers(Turn& turn, const std::vector<ThingId>& foes) {
    if (std::ranges::none_of(foes, [&](ThingId foe) { return turn.roomOf(foe) == turn.here(); }))
        return;
    for (const ThingId companion : partyHere(turn))
        if (companion != PLAYER)
            act(turn, companion);
    turn.endParagraph();
    for (const ThingId foe : foes)
        if (contains(foesHere(turn), foe))
            act(turn, foe);
}

} // namespace fogwalk
