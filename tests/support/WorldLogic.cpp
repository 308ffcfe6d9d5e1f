#include "tests/support/WorldLogic.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/Condition.hpp"
#include "core/model/Effect.hpp"

namespace fogwalk {
namespace {

/// Whether `amount` may be one of several values. Only two equal numbers are taken not to be.
bool amountVaries(const Amount& amount) {
    const auto isSameNumber = [](const Formula::Term& one, const Formula::Term& other) {
        return one.source == Formula::Term::Source::One && other.source == one.source && one.times == other.times &&
               one.over == other.over;
    };
    return !std::ranges::equal(amount.least.terms, amount.most.terms, isSameNumber);
}

} // namespace

WorldLogic::WorldLogic(const World& world) {
    for (const RoomId room : world.rooms)
        add(world.rooms[room].dark);
    for (const ExitId exit : world.exits)
        add(world.exits[exit].passable);
    for (const ThingId thing : world.things)
        add(world.things[thing]);
    for (const AbilityId ability : world.abilities)
        add(world.abilities[ability]);
    for (const StatusId status : world.statuses)
        add(world.statuses[status].eachTurn);
    addStory(world);
    throwsDice_ |= world.loot.size() > 0;
}

std::vector<int> WorldLogic::boundsOf(condition::Compare::Source source, CounterId counter) const {
    std::vector<int> bounds;
    for (const condition::Compare& compare : conditions<condition::Compare>())
        if (compare.source == source && compare.counter == counter)
            append(bounds, std::array{compare.range.least, compare.range.most});
    std::erase(bounds, Range().least);
    std::erase(bounds, Range().most);
    sortUnique(bounds);
    return bounds;
}

void WorldLogic::add(const Condition& condition) {
    conditions_.push_back(&condition);
    std::visit(
        [&](const auto& test) {
            if constexpr (requires { test.parts; })
                for (const Condition& part : test.parts)
                    add(part);
            if constexpr (requires { test.quantity; })
                add(test.quantity);
        },
        condition.test());
}

void WorldLogic::add(const Effects& effects) {
    for (const Effect& each : effects) {
        effects_.push_back(&each);
        if (const auto* adjust = std::get_if<effect::Adjust>(&each.change()))
            throwsDice_ |= amountVaries(adjust->amount);
        if (const auto* move = std::get_if<effect::Move>(&each.change()))
            throwsDice_ |= !move->rooms.empty();
        if (const auto* count = std::get_if<effect::Count>(&each.change()); count && count->amount)
            add(*count->amount);
        if (const auto* loop = std::get_if<effect::Each>(&each.change())) {
            add(loop->selection.test);
            add(loop->effects);
        }
        if (const auto* branch = std::get_if<effect::Branch>(&each.change())) {
            add(branch->test);
            add(branch->then);
            add(branch->otherwise);
        }
    }
}

void WorldLogic::add(const Quantity& quantity) {
    for (const Quantity::Term& term : quantity.terms) {
        operands_.push_back(term.counter);
        add(term.selection.test);
    }
}

void WorldLogic::add(const Reply& reply) {
    add(reply.available);
    add(reply.effects);
}

void WorldLogic::add(const Ability& ability) {
    add(ability.usable);
    add(ability.effects);
    throwsDice_ |= !ability.chance.terms.empty() || (ability.damage && amountVaries(*ability.damage));
}

void WorldLogic::add(const Thing& thing) {
    add(thing.whenBurntOut);
    if (thing.gear.use)
        add(*thing.gear.use);
    if (thing.fighter) {
        add(thing.fighter->hostile);
        add(thing.fighter->whenDefeated);
    }
    if (!thing.npc)
        return;
    throwsDice_ |= thing.fighter != nullptr; // A foe picks between the player and a companion.
    throwsDice_ |= thing.npc->wanders;
    if (thing.npc->obeys)
        add(*thing.npc->obeys);
    add(thing.npc->walks);
    add(thing.npc->follows);
    for (const Topic& topic : thing.npc->topics)
        add(topic.reply);
    for (const FollowLimit& limit : thing.npc->followLimits)
        add(limit.when);
    if (thing.npc->shop)
        add(thing.npc->shop->open);
}

void WorldLogic::addStory(const World& world) {
    for (const RuleId rule : world.rules) {
        add(world.rules[rule].test);
        add(world.rules[rule].effects);
    }
    for (const DialogueId step : world.dialogues) {
        add(world.dialogues[step].opening);
        for (const Answer& answer : world.dialogues[step].answers)
            add(answer.reply);
    }
    for (const CombinationId combination : world.combinations) {
        add(world.combinations[combination].possible);
        add(world.combinations[combination].effects);
    }
    for (const QuestId id : world.quests) {
        const Quest& quest = world.quests[id];
        add(quest.starts);
        add(quest.fails);
        add(quest.reward);
        add(quest.penalty);
        for (const Quest::Stage& stage : quest.stages) {
            add(stage.until);
            add(stage.effects);
        }
    }
    for (const EndingId ending : world.endings)
        add(world.endings[ending].reached);
    for (const DeadEndId deadEnd : world.deadEnds)
        add(world.deadEnds[deadEnd].applies);
}

} // namespace fogwalk
