#include "core/solver/Survey.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"

namespace fogwalk {
namespace {

template <class Key>
bool overlap(const std::vector<Key>& one, const std::vector<Key>& other) {
    return one.empty() || other.empty() || std::ranges::find_first_of(one, other) != one.end();
}

/// The numbers on both sides of each bound of `range`.
std::vector<int> turningPoints(Range range) {
    std::vector<int> numbers;
    if (range.least > std::numeric_limits<int>::min())
        append(numbers, std::array{range.least - 1, range.least});
    if (range.most < std::numeric_limits<int>::max())
        append(numbers, std::array{range.most, range.most + 1});
    return numbers;
}

bool refuses(const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& effect) {
        const auto* branch = std::get_if<effect::Branch>(&effect.change);
        return branch ? refuses(branch->then) || refuses(branch->otherwise)
                      : std::holds_alternative<effect::Refuse>(effect.change);
    });
}

} // namespace

void forEachTest(const Condition& condition, const std::function<void(const Condition&, bool)>& visit, bool negated) {
    std::visit(
        [&]<class Test>(const Test& test) {
            if constexpr (requires { test.parts; })
                for (const Condition& part : test.parts)
                    forEachTest(part, visit, negated != std::is_same_v<Test, condition::None>);
            else
                visit(condition, negated);
        },
        condition.test);
}

Survey::Survey(const World& world) : load(world.things[PLAYER].capacity > 0), world_(world) {
    // An effect matters if a condition that matters reads it, and a condition if it guards an effect that does.
    for (std::size_t before = SIZE_MAX; std::exchange(before, size()) != size();) {
        readPlaces();
        readStory();
        for (const RuleId rule : world.rules)
            readRule(rule);
    }
    allThings |= load || things.contains({});
}

bool Survey::isActive(const Effects& effects) const {
    return std::ranges::any_of(effects, [this](const Effect& effect) { return isActive(effect); });
}

bool Survey::isActive(const Effect& effect) const {
    using namespace effect;
    return std::visit(
        Overloaded{[&](const SetFlag& set) { return flags.contains(set.flag); },
                   [&](const Count& count) { return counters.contains(count.counter); },
                   [&](const SetTimer& set) { return timers.contains(set.timer); },
                   [&](const Score& /*points*/) { return score; },
                   [&](const Pay& pay) { return money || pay.amount < 0; },
                   [&](const Branch& branch) { return isActive(branch.then) || isActive(branch.otherwise); },
                   [&](const auto& /*other*/) {
                       return !holdsOneOf<Say, Refuse, Adjust, Inflict, Teach, DropLoot, Escape>(effect.change);
                   }},
        effect.change);
}

bool Survey::isIdle(RuleId id) const {
    const Rule& rule = world_.rules[id];
    const auto* when = std::get_if<ActionPattern>(&rule.when);
    return !activeRules.contains(id) && (!when || (when->timing != Timing::Instead && !refuses(rule.effects)));
}

bool Survey::hasActiveDialogue(ThingId npc) const {
    bool active = false;
    for (const DialogueId id : world_.dialogues)
        if (const Dialogue& step = world_.dialogues[id]; step.speaker == npc)
            active |= isActive(step.opening.effects) ||
                      findIf(step.answers, [&](const Answer& answer) { return isActive(answer.reply.effects); });
    return active;
}

void Survey::readPlaces() {
    for (const RoomId room : world_.rooms)
        read(world_.rooms[room].dark);
    for (const ExitId exit : world_.exits)
        read(world_.exits[exit].passable);
    for (const ThingId id : world_.things) {
        const Thing& thing = world_.things[id];
        const Traits& traits = thing.traits;
        if (thing.key)
            things.insert(thing.key);
        if (traits.light || traits.door || traits.vehicle || traits.container || traits.supporter ||
            isActive(thing.whenBurntOut) || (thing.gear.use && isActive(thing.gear.use->effects)) ||
            (thing.fighter && isActive(thing.fighter->whenDefeated)))
            things.insert(thing.base);
        read(thing.whenBurntOut);
        if (thing.gear.use && isActive(thing.gear.use->effects)) {
            read(thing.gear.use->usable);
            read(thing.gear.use->effects);
        }
        if (thing.fighter) {
            read(thing.fighter->hostile);
            read(thing.fighter->whenDefeated);
        }
        if (thing.npc)
            readNpc(id, *thing.npc);
    }
}

void Survey::readNpc(ThingId id, const Npc& npc) {
    const auto readReply = [&](const Reply& reply) {
        things.insert(id);
        read(reply.available);
        read(reply.effects);
    };
    if (findIf(npc.topics, [&](const Topic& topic) { return isActive(topic.reply.effects); }))
        for (const Topic& topic : npc.topics)
            readReply(topic.reply);
    for (const DialogueId step :
         hasActiveDialogue(id) ? IdRange<DialogueId>{world_.dialogues.size()} : IdRange<DialogueId>{0}) {
        if (world_.dialogues[step].speaker != id)
            continue;
        readReply(world_.dialogues[step].opening);
        for (const Answer& answer : world_.dialogues[step].answers)
            readReply(answer.reply);
    }
    if (npc.shop && findIf(things, [&](ThingId thing) { return thing && world_.things[thing].gear.value > 0; })) {
        money = true;
        things.insert(id);
        read(npc.shop->open);
    }
    if (!things.contains(id))
        return;
    rooms.insert(npc.route.begin(), npc.route.end());
    read(npc.follows);
    read(npc.walks);
    for (const Balk& balk : npc.balks)
        read(balk.when);
}

void Survey::readStory() {
    for (const EndingId ending : world_.endings)
        read(world_.endings[ending].reached);
    for (const QuestId id : world_.quests) {
        const Quest& quest = world_.quests[id];
        read(quest.starts);
        read(quest.fails);
        read(quest.reward);
        read(quest.penalty);
        for (const Quest::Stage& stage : quest.stages) {
            read(stage.until);
            read(stage.effects);
        }
    }
    for (const CombinationId id : world_.combinations) {
        const Combination& combination = world_.combinations[id];
        things.insert(combination.items.begin(), combination.items.end());
        read(combination.possible);
        read(combination.effects);
    }
    for (const AbilityId id : world_.abilities) {
        if (const Ability& ability = world_.abilities[id]; isActive(ability.effects)) {
            character = true;
            read(ability.effects);
        }
    }
}

void Survey::readRule(RuleId id) {
    const Rule& rule = world_.rules[id];
    const auto* when = std::get_if<ActionPattern>(&rule.when);
    const bool active = isActive(rule.effects) || (!when && refuses(rule.effects));
    if (!active && (!when || !canInterfere(*when)))
        return;
    read(rule.test);
    read(rule.effects);
    if (!active)
        return;
    activeRules.insert(id);
    if (const auto* trigger = std::get_if<Trigger>(&rule.when); trigger && trigger->kind == Trigger::Kind::Timer)
        timers.emplace(trigger->index);
    if (!when)
        return;
    for (const std::vector<ThingId>* named : {&when->items, &when->targets, &when->npcs})
        things.insert(named->begin(), named->end());
    allThings |= when->items.empty() && findIf(when->verbs, [&](VerbId verb) {
                     return world_.verbs[verb].holdsItem || world_.verbs[verb].behaviour == Behaviour::Take;
                 });
}

bool Survey::canInterfere(const ActionPattern& when) const {
    const auto isPassive = [&](VerbId verb) {
        return contains(std::array{Behaviour::Reply, Behaviour::Examine, Behaviour::Read},
                        world_.verbs[verb].behaviour);
    };
    return when.verbs.empty() || !std::ranges::all_of(when.verbs, isPassive) || findIf(activeRules, [&](RuleId id) {
               const auto* other = std::get_if<ActionPattern>(&world_.rules[id].when);
               return other && overlap(when.verbs, other->verbs) && overlap(when.items, other->items) &&
                      overlap(when.rooms, other->rooms);
           });
}

void Survey::read(const Condition& condition) {
    using namespace condition;
    forEachTest(condition, [this](const Condition& leaf, bool negated) {
        std::visit(
            Overloaded{
                [&](const Flag& test) { flags.insert(test.flag); },
                [&](const Visited& test) { visited.insert(test.room); },
                [&](const Ticking& test) { timers.insert(test.timer); }, [&](const Compare& test) { read(test); },
                [&](const Chance& /*test*/) { chance = true; },
                [&](const OnStage& test) { things.insert(test.thing.thing); },
                [&](const Has& test) {
                    things.insert(test.thing.thing);
                    if (negated)
                        placed.insert(test.thing.thing);
                },
                [&](const At& test) {
                    things.insert({test.thing.thing, test.place.holder.thing ? test.place.holder.thing : PLAYER});
                    placed.insert(test.thing.thing);
                    rooms.insert(test.place.room);
                },
                [&](const Is& test) {
                    things.insert(test.thing.thing);
                    if (test.aspect == Aspect::Worn)
                        worn.insert(test.thing.thing);
                },
                [&](const auto& /*other*/) { character |= holdsOneOf<Stat, Afflicted>(leaf.test); }},
            leaf.test);
    });
}

void Survey::read(const condition::Compare& compare) {
    using Source = condition::Compare::Source;
    const std::vector<int> numbers = turningPoints(compare.range);
    if (compare.source == Source::Counter)
        counters[compare.counter].insert(numbers.begin(), numbers.end());
    if (compare.source == Source::Turn && !numbers.empty())
        lastTurn = std::max({lastTurn.value_or(0), std::ranges::max(numbers), 0});
    if (compare.source == Source::Depth)
        for (const FloorId floor : world_.floors)
            visited.insert(world_.floors[floor].landing);
    score |= compare.source == Source::Score;
    money |= compare.source == Source::Money;
    load |= compare.source == Source::Carried;
    character |= compare.source == Source::Level;
}

void Survey::read(const Effects& effects) {
    using namespace effect;
    for (const Effect& effect : effects)
        std::visit(Overloaded{[&](const Branch& branch) {
                                  if (isActive(effect) || refuses(branch.then) || refuses(branch.otherwise))
                                      read(branch.test);
                                  read(branch.then);
                                  read(branch.otherwise);
                              },
                              [&](const Move& move) {
                                  moved.insert(move.thing.thing);
                                  rooms.insert(move.thing.thing == PLAYER ? RoomId() : move.place.room);
                              },
                              [&](const Count& count) {
                                  if (!count.adds || count.amount.value_or(-1) < 0)
                                      falling.insert(count.counter);
                              },
                              [&](const Reveal& reveal) { toggled.insert(reveal.exit); },
                              [&](const Pay& pay) { money |= pay.amount < 0; }, [](const auto& /*other*/) {}},
                   effect.change);
}

std::size_t Survey::size() const {
    return things.size() + flags.size() + timers.size() + counters.size() + activeRules.size() + (score ? 1 : 0) +
           (money ? 1 : 0);
}

} // namespace fogwalk
