#include "core/game/rpg/Vitals.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Effects.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/model/Effect.hpp"
#include "core/model/IdText.hpp"

namespace fogwalk {
namespace {

void refill(Turn& turn, ThingId fighter) {
    for (const ResourceId resource : turn.world().resources)
        turn.set(field::SPENT, turn.stat(fighter, resource), 0);
}

void defeat(Turn& turn, ThingId fighter) {
    for (const StatusId status : turn.world().statuses)
        turn.set(field::STATUS_END, turn.stat(fighter, status), 0);
    if (fighter == PLAYER)
        return turn.set(field::ENDING, turn.world().rpg.defeat);
    if (turn[fighter].npc)
        return turn.sayOn(narrate(turn, "companionDown"_msg, {fighter}));

    const Fighter& numbers = *turn[fighter].fighter;
    turn.sayOn(narrate(turn, "foeDefeated"_msg, {fighter}));
    relocate(turn, fighter, Place());
    if (numbers.loot && turn.heeds(numbers.loot))
        dropLoot(turn, numbers.loot);
    if (turn.heeds(field::EXPERIENCE))
        teach(turn, {numbers.experience});
    turn.nest([&] { apply(turn, numbers.whenDefeated, {.item = fighter, .unbidden = true}); });
}

void tickStatuses(Turn& turn, ThingId fighter) {
    for (const StatusId status : statusesOf(turn, fighter)) {
        const int end = turn.get(field::STATUS_END, turn.stat(fighter, status));
        if (end > turn.number())
            apply(turn, turn.world().statuses[status].eachTurn, {.target = fighter, .user = fighter, .unbidden = true});
        else if (!turn.stopped())
            inflict(turn, fighter, status, std::nullopt);
    }
}

void gainExperience(Turn& turn, int amount) {
    const int level = levelOf(turn, PLAYER);
    const std::vector<AbilityId> known = abilitiesOf(StateView(turn.world(), turn.state()), PLAYER);
    turn.set(field::EXPERIENCE, bounded(std::int64_t{turn.get(field::EXPERIENCE)} + amount));
    turn.sayOn(narrate(turn, "experienceUp"_msg, {.first = numberText(amount)}).as(Style::Tally));
    if (levelOf(turn, PLAYER) == level)
        return;
    refill(turn, PLAYER);
    turn.say(narrate(turn, "levelUp"_msg, {.first = numberText(levelOf(turn, PLAYER))}).as(Style::Milestone));
    for (const AbilityId ability : abilitiesOf(StateView(turn.world(), turn.state()), PLAYER))
        if (!contains(known, ability))
            turn.sayOn(narrate(turn, "abilityLearnt"_msg, {.first = StyledText(turn.world().abilities[ability].name)})
                           .as(Style::Progress));
    if (const VerbId training = turn.world().rpg.training)
        turn.say("levelChoice"_msg, {.first = StyledText(nameFromId(turn[training].id), Style::Command)});
}

} // namespace

void drain(Turn& turn, ThingId fighter, ResourceId resource, int amount) {
    const bool isVital = resource == turn.world().rpg.vital;
    {
        const Unobserved ifNumbersMatter(fighter == PLAYER ? turn.observer() : nullptr, FightNumbers());
        if (!fighterOf(turn, fighter) || isDown(turn, fighter) || amount == 0)
            return;
    }
    {
        const Unobserved ifNumbersMatter(turn.observer(), FightNumbers());
        const int least = isVital && fighter == PLAYER && turn.get(field::STORY) ? 1 : 0;
        const int left = std::max(amountOf(turn, fighter, resource) - amount, least);
        turn.set(field::SPENT, turn.stat(fighter, resource),
                 isVital && left == 0 ? field::ALL_SPENT : maximumOf(turn, fighter, resource) - left);
        if (isVital && fighter == PLAYER)
            turn.interrupt();
        if (!isVital || left > 0)
            return;
    }
    defeat(turn, fighter);
}

void adjust(Turn& turn, ThingId user, ThingId fighter, const effect::Adjust& change) {
    if (!fighterOf(turn, fighter) || isDown(turn, fighter))
        return;
    const ResourceId resource = change.resource ? change.resource : turn.world().rpg.vital;
    const Range range = rangeOf(turn, change.amount, user, fighter, 0);
    const int missing = maximumOf(turn, fighter, resource) - amountOf(turn, fighter, resource);
    const int amount = std::min(turn.dice().between(range.least, range.most), change.harms ? LARGEST_STAT : missing);
    if (amount == 0)
        return;
    turn.sayOn(narrate(
        turn, change.harms ? "resourceDown"_msg : "resourceUp"_msg,
        {.first = numberText(amount), .second = StyledText(turn.world().resources[resource].name), .user = fighter}));
    if (turn.observer() && change.harms && fighter == PLAYER && user == PLAYER && resource == turn.world().rpg.vital &&
        amount >= amountOf(turn, fighter, resource))
        turn.observer()->spared();
    if (change.harms)
        drain(turn, fighter, resource, amount);
    else
        turn.set(field::SPENT, turn.stat(fighter, resource), missing - amount);
}

void inflict(Turn& turn, ThingId fighter, StatusId status, std::optional<int> turns) {
    if (!fighterOf(turn, fighter) || isDown(turn, fighter))
        return;
    const StatCell cell = turn.stat(fighter, status);
    const int before = turn.get(field::STATUS_END, cell);
    const bool stuns = turns && turn.world().statuses[status].stuns;
    if (stuns && isStunned(turn, fighter))
        return; // Or else a foe could keep the player from ever acting again.
    if (stuns && shrugsOffStuns(turn, fighter))
        return turn.sayOn(narrate(turn, "notStopped"_msg, {.user = fighter}));
    // A creature acts last, so the present turn is the first that it loses.
    const int counted = stuns && turn[fighter].kind == Thing::Kind::Creature ? 1 : 0;
    turn.set(field::STATUS_END, cell, turns ? std::max({before, turn.after(*turns - counted), 1}) : 0);
    if ((before != 0) != turns.has_value() && !turn.world().statuses[status].quiet)
        turn.sayOn(narrate(turn, turns ? "statusBegins"_msg : "statusEnds"_msg,
                           {.first = StyledText(turn.world().statuses[status].name), .user = fighter}));
}

void tickFighters(Turn& turn) {
    if (!turn.world().isRpg() || !turn.heeds(FightNumbers()))
        return;
    const auto fights = [](const Thing& thing) { return thing.fighter != nullptr; };
    tickStatuses(turn, PLAYER);
    for (const ThingId thing : turn.contents(turn.here(), fights))
        tickStatuses(turn, thing);
    if (turn.stopped() || isFighting(turn))
        return;
    for (const ResourceId resource : turn.world().resources) {
        const StatCell cell = turn.stat(PLAYER, resource);
        turn.set(field::SPENT, cell,
                 std::max(turn.get(field::SPENT, cell) - turn.world().resources[resource].regain, 0));
    }
    for (const ThingId thing : turn.contents(turn.here(), fights)) {
        if (!turn[thing].npc)
            continue;
        if (isDown(turn, thing))
            turn.sayOn(narrate(turn, "companionUp"_msg, {thing}));
        refill(turn, thing);
    }
}

void teach(Turn& turn, const effect::Teach& lesson) {
    const World& world = turn.world();
    if (lesson.attribute) {
        turn.set(field::TRAINED, lesson.attribute,
                 bounded(std::int64_t{turn.get(field::TRAINED, lesson.attribute)} + lesson.amount));
        turn.sayOn(
            narrate(turn, "attributeNow"_msg,
                    {.first = StyledText(world.attributes[lesson.attribute].name),
                     .second = numberText(attributeOf(StateView(world, turn.state()), PLAYER, lesson.attribute))})
                .as(Style::Progress));
    } else if (lesson.ability && !turn.get(field::LEARNT, lesson.ability)) {
        turn.set(field::LEARNT, lesson.ability, true);
        if (!turn.observer())
            turn.set(field::LEARNT_AS, lesson.ability, static_cast<int>(abilitiesOf(turn, PLAYER).size()));
        turn.sayOn(narrate(turn, "abilityLearnt"_msg, {.first = StyledText(world.abilities[lesson.ability].name)})
                       .as(Style::Progress));
    } else if (lesson.amount > 0 && world.isRpg()) {
        gainExperience(turn, lesson.amount);
    }
}

void pay(Turn& turn, int amount) {
    const MessageArgs sum{.first = moneyText(turn, std::abs(amount)),
                          .second = moneyText(turn, turn.get(field::MONEY))};
    if (turn.get(field::MONEY) < -amount)
        return turn.refuse("tooDear"_msg, sum);
    turn.set(field::MONEY, bounded(std::int64_t{turn.get(field::MONEY)} + amount));
    if (amount != 0)
        turn.sayOn(narrate(turn, amount > 0 ? "moneyUp"_msg : "moneyDown"_msg, sum).as(Style::Tally));
}

std::vector<ThingId> rollItems(Turn& turn, const Dice& dice, LootId table, RoomId room, CopyIds ids) {
    const LootTable& loot = turn.world().loot[table];
    int weights = 0;
    for (const auto& [item, weight] : loot.drops)
        weights += weight;
    std::vector<ThingId> items;
    for (int roll = 0; roll < loot.rolls && weights > 0; ++roll) {
        if (!dice.chance(loot.chance))
            continue;
        int mark = dice.between(1, weights);
        const ThingId item = findIf(loot.drops, [&](const auto& drop) { return (mark -= drop.second) <= 0; })->first;
        const std::vector<ThingId>& variants = turn[item].gear.variants;
        append(items, spawn(turn, {!variants.empty() && dice.chance(loot.affixChance) ? dice.pick(variants) : item},
                            room, ids));
    }
    std::vector<ThingId> distinct;
    for (const ThingId item : items)
        if (turn.placeOf(item)) // Otherwise it has joined a later stack.
            addOnce(distinct, item);
    return distinct;
}

void dropLoot(Turn& turn, LootId table) {
    if (const std::vector<ThingId> items = rollItems(turn, turn.dice(), table, turn.here(), CopyIds::Reused);
        !items.empty())
        turn.sayOn(narrate(turn, "lootLeft"_msg, {.first = listThings(turn, items)}));
    const Range money = turn.world().loot[table].money;
    if (turn.heeds(field::MONEY))
        pay(turn, turn.dice().between(money.least, money.most));
}

} // namespace fogwalk
