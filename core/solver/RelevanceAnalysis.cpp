#include "core/solver/RelevanceAnalysis.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/game/Action.hpp"
#include "core/model/Effect.hpp"
#include "core/parser/CommandRegistry.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

namespace fogwalk::solver {
namespace {

using Role = ThingRef::Role;

/// Following the player's health, or the time that fights take, is affordable with up to this many creatures.
constexpr int FEW_CREATURES = 4;

/// Whether `exception` tells apart commands that have the same verb, room and actor.
bool picksCommands(const ActionPattern& exception) {
    return !exception.items.empty() || !exception.targets.empty() || !exception.npcs.empty() || exception.fromAfar ||
           !exception.words.empty() || !exception.directions.empty() || !exception.manners.empty();
}

/// Whether `wait` can be typed, and no rule for any command refuses it.
bool canAlwaysWait(const World& world) {
    const VerbId wait = world.verbFor(ActionKind::Wait);
    return !world.verbs[wait].patterns.empty() &&
           std::ranges::none_of(mapped(world.rules, std::identity()), [&](RuleId id) {
               const auto* when = std::get_if<ActionPattern>(&world.rules[id].when);
               Footprint footprint;
               if (when && (when->verbs.empty() ? when->items.empty() && when->targets.empty() && when->npcs.empty()
                                                : contains(when->verbs, wait)))
                   gatherFootprint(
                       world, world.rules[id].effects, [](const Effect& /*effect*/) { return true; }, footprint);
               return contains(footprint.writes, Access{Subject::Refusal});
           });
}

bool touchesSubject(const std::vector<Access>& accesses, Subject subject) {
    return findIf(accesses, [&](const Access& access) { return access.subject == subject; });
}

std::vector<ThingId> orAnything(const std::vector<ThingId>& named) {
    return named.empty() ? std::vector<ThingId>{{}} : named;
}

std::set<ThingId> setOf(const std::vector<ThingId>& things) {
    return {things.begin(), things.end()};
}

bool shareVerb(const ActionPattern& one, const ActionPattern& other) {
    return one.verbs.empty() || other.verbs.empty() || overlaps(one.verbs, other.verbs);
}

bool takesItem(const Verb& verb) {
    return findIf(verb.patterns, [](const Pattern& pattern) {
        return findIf(pattern.parts, [](const Pattern::Part& part) {
            return part.slot == Pattern::Slot::Item || part.slot == Pattern::Slot::Items;
        });
    });
}

/// Whether `verb` goes in whichever direction it is given.
bool takesDirection(const Verb& verb) {
    return contains(std::array{ActionKind::Go, ActionKind::Climb, ActionKind::Enter}, verb.action()) && !verb.direction;
}

/// How many creatures start on stage.
int placedCreaturesIn(const World& world) {
    int count = 0;
    for (const ThingId id : world.things)
        count += world.things[id].kind == Thing::Kind::Creature && world.things[id].beginning.place ? 1 : 0;
    return count;
}

/// Whether `ability` can always be used, and so needs no numbers to be followed.
bool isUnconditional(const World& world, const Ability& ability) {
    return ability.costs.empty() && ability.cooldown == 0 && !ability.usable.isNever() &&
           footprintOf(world, ability.usable).reads.empty();
}

} // namespace

RelevanceAnalysis::RelevanceAnalysis(const World& world, const Interests& interests)
    : world_(world), things_(world.things.size()), rules_(world.rules.size()), numbers_(world) {
    readRoots();
    readInterests(interests);
    while (std::exchange(grew_, false)) {
        readRules();
        readStory();
        readQuestions();
        readMaking();
        for (const ThingId thing : world.things)
            readThing(thing);
        readAbilities();
        readCharacter();
    }
    for (const RoomId room : world.rooms)
        read(world.rooms[room].dark, {.isObserver = observesLight_});
    readNumbers();
    findTypingGaps();
    readFloors();
    if (mayBeTimed_ && !hasFewCreatures_ && !matters(Subject::Fight))
        gaps_.emplace_back("Turns can matter here, and there are too many fights to follow how many each takes.");
}

void RelevanceAnalysis::readRoots() {
    waitsFreely_ = canAlwaysWait(world_);
    hasFewCreatures_ = placedCreaturesIn(world_) <= FEW_CREATURES;
    need(PLAYER);
    for (const ThingId id : world_.things) {
        const Thing& thing = world_.things[id];
        hasShop_ |= thing.npc && thing.npc->shop;
        hasLooseLight_ |= thing.traits.light && (!thing.traits.essential || thing.beginning.place.holder());
        if (thing.fighter && thing.base == id)
            fighters_.push_back(id);
        hasStacks_ |= thing.traits.stackable;
        vessels_ += thing.traits.vessel ? 1 : 0;
        if (thing.traits.walker || thing.traits.takesOrders)
            actors_.push_back(id);
        if (thing.capacity > 0)
            need(ThingId());
        if (thing.traits.enterable && thing.traits.openable)
            need(Subject::Light);
    }
    for (const RoomId room : world_.rooms) {
        read(world_.rooms[room].dark, {.isObstacle = true});
        if (!world_.rooms[room].dark.isNever())
            need(Subject::Light);
    }
    for (const ExitId exit : world_.exits)
        read(world_.exits[exit].passable, {});
    for (const EndingId ending : world_.endings)
        read(world_.endings[ending].reached, {.isObserver = true, .isObstacle = !world_.endings[ending].wins});
}

void RelevanceAnalysis::readInterests(const Interests& interests) {
    for (const QuestId quest : interests.quests)
        need(Subject::Quest, quest.index());
    for (const Condition* condition : interests.conditions) {
        read(*condition, {});
        for (const Access& access : footprintOf(world_, *condition).reads)
            if (isAboutThing(access.subject) && access.role == Role::None)
                sought_.emplace(access.index);
    }
}

bool RelevanceAnalysis::isActive(const Effects& effects) const {
    return std::ranges::any_of(effects, [this](const Effect& effect) { return isActive(effect); });
}

void RelevanceAnalysis::need(ThingId kind) {
    if (!kind)
        grew_ |= !std::exchange(allThings_, true);
    else if (const std::size_t index = world_.things[kind].base.index(); !things_[index])
        things_[index] = grew_ = true;
}

std::vector<ThingId> RelevanceAnalysis::thingsOf(const Access& access, const Context& context) const {
    switch (access.role) {
    case Role::None:
        return {ThingId(access.index)};
    case Role::Item:
        return context.items;
    case Role::Target:
        return context.targets;
    case Role::User:
        return context.isFight ? context.targets : std::vector{PLAYER};
    case Role::Actor:
        return actors_;
    case Role::Each:
        return context.each;
    }
    return {};
}

void RelevanceAnalysis::read(const Condition& condition, const Context& context) {
    read(footprintOf(world_, condition), context);
}

void RelevanceAnalysis::read(const Footprint& footprint, const Context& context) {
    weighsLoad_ |= footprint.weighsLoad;
    tallies_ |= footprint.tallies;
    for (const Access& access : footprint.reads) {
        if (!isAboutThing(access.subject)) {
            need(access.subject, access.index);
            grew_ |= context.isObserver && access.subject == Subject::Light && !std::exchange(observesLight_, true);
            if (access.subject == Subject::Load)
                need(ThingId());
            if (access.subject == Subject::Load && context.isObserver)
                observed_.insert(ThingId());
            continue;
        }
        for (const ThingId thing : thingsOf(access, context))
            need(thing);
        if (access.subject == Subject::Place)
            sought_.merge(setOf(thingsOf(access, context)));
        if (context.isObserver)
            observed_.merge(setOf(thingsOf(access, context)));
    }
    for (const Access& access : context.isObstacle ? footprint.reads : footprint.negatedReads)
        for (const ThingId thing : isAboutThing(access.subject) ? thingsOf(access, context) : std::vector<ThingId>())
            unwanted_.insert(thing);
    numbers_.readTests(footprint);
    namedRooms_.insert(footprint.rooms.begin(), footprint.rooms.end());
}

bool RelevanceAnalysis::isFelt(const Access& write, const Context& context) const {
    const bool timesFights = mayBeTimed_ && (hasFewCreatures_ || matters(Subject::Fight));
    if (isAboutThing(write.subject))
        return std::ranges::any_of(thingsOf(write, context), [&](ThingId thing) {
            // The place of every single item is followed, to tell which are never at hand.
            return !thing || matters(thing) ||
                   (write.subject == Subject::Place && world_.things[thing].kind == Thing::Kind::Item &&
                    !world_.things[thing].traits.common) ||
                   (timesFights && !context.isFight && world_.things[thing].kind == Thing::Kind::Creature);
        });
    if (write.subject == Subject::Event)
        return !world_.ruleIndex.waitingFor({Trigger::Kind::Event, write.index}).empty();
    if (write.subject == Subject::Harm)
        return !context.isFight && world_.isRpg() &&
               ((hasFewCreatures_ && world_.floors.size() == 0) || matters(Subject::Fight));
    if (write.subject == Subject::Stun)
        return timesFights;
    constexpr std::array ALWAYS{Subject::Ending, Subject::Refusal, Subject::Action, Subject::Exit, Subject::Position};
    return contains(ALWAYS, write.subject) || matters(write.subject, write.index);
}

bool RelevanceAnalysis::read(const Effects& effects, const Context& context) {
    const bool isOutermost = reading_.empty();
    if (!reading_.insert(&effects).second)
        return isActive(effects);
    bool any = false;
    for (const Effect& effect : effects)
        any |= read(effect, context);
    reading_.erase(&effects);
    if (any && isOutermost)
        lists_.insert(&effects);
    return any;
}

bool RelevanceAnalysis::read(const Effect& effect, const Context& context) {
    const Footprint footprint = footprintOf(world_, effect);
    hasHarm_ |= touchesSubject(footprint.writes, Subject::Harm) && !context.isFight && world_.isRpg();
    if (const auto* set = std::get_if<effect::SetFlag>(&effect.change());
        set && findIf(world_.questions, [&](DialogueId id) { return world_.dialogues[id].due == set->flag; }))
        need(Subject::Flag, set->flag.index()); // A question holds up all else, whatever its answers do.
    // An effect is active if it writes something that matters. Only then does what it reads matter too.
    bool active = findIf(footprint.writes, [&](const Access& write) { return isFelt(write, context); });
    Context inner = context;
    if (footprint.each) {
        inner.each.clear();
        for (const ThingRef& ref : *footprint.each)
            append(inner.each, thingsOf({Subject::Place, ref.thing ? ref.thing.index() : 0, ref.role}, context));
    }
    for (const Effects& further : footprint.consequences)
        active |= read(further, inner);
    // Stacks are gathered only if their properties are equal, so those matter even if nothing reads them.
    const auto isStack = [&](ThingId thing) { return thing ? world_.things[thing].traits.stackable : hasStacks_; };
    if (touchesSubject(footprint.writes, Subject::Property) &&
        std::ranges::any_of(ownersIn(footprint, context), isStack)) {
        need(Subject::Property, footprint.writes.front().index);
        numbers_.readTests({.operands = {footprint.writes.front()}});
    }
    if (!active)
        return false;
    grew_ |= active_.insert(&effect).second;
    read(footprint, context);
    escapes_ |= touchesSubject(footprint.reads, Subject::Origin) && !context.hasFoe;
    for (const Access& write : footprint.writes)
        readWrite(write, footprint, context);
    if (const auto* other = std::get_if<effect::Perform>(&effect.change()))
        hasActors_ |= other->actor.isGiven() && other->actor.thing != PLAYER;
    // Copies that it makes need spare things to stand for them.
    if (const auto* move = std::get_if<effect::Move>(&effect.change());
        move && move->thing.thing && move->copiesOf(world_.things[move->thing.thing].traits.liquid) > 0 &&
        world_.things[move->thing.thing].traits.common)
        spawned_[move->thing.thing] = std::max({spawned_[move->thing.thing], move->copies, 1});
    return true;
}

void RelevanceAnalysis::readWrite(const Access& write, const Footprint& footprint, const Context& context) {
    if (write.subject == Subject::Action) {
        performsWalks_ |= takesDirection(world_.verbs[VerbId(write.index)]);
        grew_ |= performed_.emplace(write.index).second;
    }
    if (write.subject == Subject::Exit || (write.subject == Subject::Harm && isFelt(write, context)))
        need(write.subject, write.index);
    for (const ThingId thing :
         write.subject == Subject::Property ? ownersIn(footprint, context) : std::vector<ThingId>())
        retouched_.emplace(thing, PropertyId(write.index));
    for (const ThingId thing : isAboutThing(write.subject) ? thingsOf(write, context) : std::vector<ThingId>()) {
        grew_ |= (write.subject == Subject::State ? changed_ : moved_).insert(thing).second;
        if (!thing || write.role != Role::None)
            need(thing);
    }
}

std::vector<ThingId> RelevanceAnalysis::ownersIn(const Footprint& footprint, const Context& context) const {
    // The owner is the first thing whose state it reads.
    const Access* owner =
        findIf(footprint.reads, [](const Access& access) { return access.subject == Subject::State; });
    return owner ? thingsOf(*owner, context) : std::vector<ThingId>();
}

void RelevanceAnalysis::readRules() {
    actionRules_.clear();
    for (const RuleId rule : world_.rules)
        readRule(rule);
    for (const ActionRule& actionRule : actionRules_)
        readOpenObjects(actionRule);
}

void RelevanceAnalysis::readRule(RuleId id) {
    const Rule& rule = world_.rules[id];
    const auto* when = std::get_if<ActionPattern>(&rule.when);
    // The triggers of one rule differ only in their rooms.
    const Trigger* trigger = when ? nullptr : std::get<Triggers>(rule.when).data();
    const bool isEachTurn = trigger && *trigger == Trigger{Trigger::Kind::Event, TURN_STARTED.index()};
    const Context context =
        when ? Context{orAnything(when->items), orAnything(when->targets)} : Context{.isObserver = isEachTurn};
    if (isIdle(id, context))
        return;
    const bool active = read(rule.effects, context);
    if (!active && (!when || when->timing != Timing::Instead))
        return;
    rules_[id.index()] = true;
    Footprint footprint = footprintOf(world_, rule.test);
    read(footprint, context);
    const auto hinders = [](const Effect& effect) { return holdsOneOf<effect::Refuse, effect::End>(effect.change()); };
    if (!active || findIf(rule.effects, hinders))
        read(footprint, {.items = context.items, .targets = context.targets, .isObstacle = true});
    if (trigger && trigger->kind == Trigger::Kind::Timer)
        need(Subject::Timer, trigger->index);
    grew_ |= isEachTurn && !std::exchange(mayBeTimed_, true);
    if (!when)
        return;
    readExceptions(*when);
    gatherFootprint(
        world_, rule.effects, [this](const Effect& effect) { return isActive(effect); }, footprint);
    // Using up a rule that stands in the way is a change too.
    const bool acts =
        rule.once || findIf(footprint.writes, [](const Access& write) { return write.subject != Subject::Refusal; });
    // What a rule lets pass goes on to other rules and to the usual result, so it must be tried with all objects.
    const bool isChoosy = std::ranges::any_of(when->exceptions, picksCommands) ||
                          (!acts && (footprint.uses(Role::Item) || footprint.uses(Role::Target)));
    // Where waiting fails, a rule that only answers may be the one way to let a turn pass.
    if (!acts && !isChoosy && (waitsFreely_ || !mayBeTimed_ || !footprint.writes.empty()))
        return;
    actionRules_.push_back({id, isChoosy || footprint.uses(Role::Item), isChoosy || footprint.uses(Role::Target),
                            footprint.readsWhatIsTyped(), footprint.performs()});
    for (const std::vector<ThingId>* named : {&when->items, &when->targets, &when->npcs})
        for (const ThingId thing : *named)
            need(thing);
}

bool RelevanceAnalysis::isIdle(RuleId id, const Context& context) const {
    const Rule& rule = world_.rules[id];
    if (rules_[id.index()] || !std::holds_alternative<ActionPattern>(rule.when))
        return false;
    const auto& when = std::get<ActionPattern>(rule.when);
    const auto isOwnVerb = [&](VerbId verb) {
        const auto isRival = [&](RuleId rival) {
            const auto* other = std::get_if<ActionPattern>(&world_.rules[rival].when);
            return other && other != &when && contains(other->verbs, verb);
        };
        return world_.verbs[verb].action() == ActionKind::Reply && world_.verbs[verb].similar.empty() &&
               !takesItem(world_.verbs[verb]) && !performed_.contains(verb) &&
               std::ranges::none_of(mapped(world_.rules, isRival), std::identity());
    };
    const bool fights = findIf(when.verbs, [&](VerbId verb) { return static_cast<bool>(world_.verbs[verb].ability); });
    if (when.verbs.empty() || fights || !waitsFreely_ ||
        !(areAbsent(when.items) || areAbsent(when.targets) || std::ranges::all_of(when.verbs, isOwnVerb)))
        return false;
    return !isFelt(rule.effects, context);
}

bool RelevanceAnalysis::isFelt(const Effects& effects, const Context& context) const {
    Footprint footprint;
    gatherFootprint(
        world_, effects, [](const Effect& /*effect*/) { return true; }, footprint);
    return findIf(footprint.writes, [&](const Access& write) {
        if (write.role == Role::Each)
            return true;
        const bool isOnAbsent =
            isAboutThing(write.subject) && write.role != Role::None && areAbsent(thingsOf(write, context));
        return write.subject != Subject::Refusal && !isOnAbsent && isFelt(write, context);
    });
}

bool RelevanceAnalysis::areAbsent(const std::vector<ThingId>& things) const {
    return !things.empty() && std::ranges::all_of(things, [&](ThingId thing) {
        return thing && world_.things[thing].kind == Thing::Kind::Creature && !matters(thing) && !isMereObstacle(thing);
    });
}

void RelevanceAnalysis::readExceptions(const ActionPattern& when) {
    for (const ActionPattern& exception : when.exceptions) {
        exceptedWords_.insert(exception.words.begin(), exception.words.end());
        if (exception.fromAfar)
            needDistantThings();
        for (const std::vector<ThingId>* named : {&exception.items, &exception.targets, &exception.npcs}) {
            for (const ThingId thing : *named) {
                need(thing == PLAYER ? ThingId() : thing); // Then the player stands for no other thing.
            }
        }
    }
}

void RelevanceAnalysis::needDistantThings() {
    for (const RoomId room : world_.rooms)
        std::ranges::for_each(world_.rooms[room].distant, [this](ThingId thing) { need(thing); });
}

void RelevanceAnalysis::readOpenObjects(const ActionRule& actionRule) {
    const auto& when = actionRule.patternIn(world_);
    const bool replaces = when.replaces();
    if (when.fromAfar)
        needDistantThings();
    // The player can always be named, and so stands for any object, unless it matters what the object is like.
    const auto needsRealItem = [&](VerbId id) {
        const Verb& verb = world_.verbs[id];
        const bool isNpcsOwn = !when.npcs.empty() && verb.person != Role::Target && !partsWithItem(world_, id);
        return takesItem(verb) && !isNpcsOwn &&
               (verb.holdsItem || partsWithItem(world_, id) ||
                (!replaces && (verb.action() != ActionKind::Reply || verb.refuses)));
    };
    const bool isPlayerNamed = !world_.ruleIndex.naming(PLAYER).empty();
    if (when.items.empty() &&
        (isPlayerNamed || (when.verbs.empty() ? !replaces : findIf(when.verbs, needsRealItem) != nullptr)))
        need(ThingId());
    for (const VerbId verb : when.verbs)
        if (!replaces && world_.verbs[verb].ability)
            need(Subject::Fight);
    if (when.timing == Timing::After || replaces)
        return;
    // Whether it stands or is rolled back depends on the rule that then replaces the action.
    for (const RuleId id : world_.rules)
        if (const auto* other = std::get_if<ActionPattern>(&world_.rules[id].when);
            other && other->timing == Timing::Instead && shareVerb(when, *other) &&
            (when.items.empty() || overlaps(when.items, other->items)))
            for (const std::vector<ThingId>* named : {&other->items, &other->targets, &other->npcs})
                for (const ThingId thing : *named)
                    need(thing);
}

void RelevanceAnalysis::readStory() {
    const Context observer{.isObserver = true};
    for (const QuestId id : world_.quests) {
        const Quest& quest = world_.quests[id];
        bool active = read(quest.reward, observer);
        active |= read(quest.penalty, observer);
        for (const Quest::Stage& stage : quest.stages)
            active |= read(stage.effects, observer);
        if (!active && !matters(Subject::Quest, id.index()))
            continue;
        need(Subject::Quest, id.index());
        read(quest.starts, observer);
        read(quest.fails, observer);
        for (const Quest::Stage& stage : quest.stages)
            read(stage.until, observer);
    }
}

void RelevanceAnalysis::readQuestions() {
    for (const DialogueId id : world_.questions) {
        const Dialogue& question = world_.dialogues[id];
        if (!matters(Subject::Flag, question.due.index()) &&
            !findIf(question.answers, [&](const Answer& each) { return isFelt(each.reply.effects, {{PLAYER}}); }))
            continue; // Only idle rules ask it.
        need(Subject::Flag, question.due.index());
        speakers_.insert(PLAYER);
        for (const Answer& answer : question.answers) {
            read(answer.reply.available, {{PLAYER}, {}, false, false, true});
            read(answer.reply.effects, {{PLAYER}});
        }
    }
}

void RelevanceAnalysis::readMaking() {
    for (const CombinationId id : world_.combinations) {
        const Combination& combination = world_.combinations[id];
        for (const ThingId item : combination.items) {
            need(item);
            if (!contains(combination.keeps, item))
                moved_.insert(item);
        }
        for (const ThingId product : combination.gives) {
            moved_.insert(product);
            if (world_.things[product].traits.common)
                spawned_.emplace(product, 1);
        }
        read(combination.possible, {});
        read(combination.effects, {combination.items, combination.items});
    }
    for (const LootId id : world_.loot) {
        const LootTable& table = world_.loot[id];
        if (matters(Subject::Money) && table.money.most > 0)
            need(Subject::Loot, id.index());
        for (const auto& [item, weight] : table.drops)
            if (matters(item))
                need(Subject::Loot, id.index());
    }
    const bool hasClock = matters(Subject::Turn) || matters(Subject::Fight) ||
                          findIf(relevant_, [](const Access& access) { return access.subject == Subject::Timer; });
    grew_ |= hasClock && !std::exchange(mayBeTimed_, true);
    // Where the player cannot simply wait, taking or dropping anything at all is a way to let a turn pass.
    if (mayBeTimed_ && !waitsFreely_)
        need(ThingId());
}

void RelevanceAnalysis::readThing(ThingId id) {
    const Thing& thing = world_.things[id];
    const Traits& traits = thing.traits;
    const ThingId kind = thing.base;
    const bool isSold = hasShop_ && matters(Subject::Money) && !traits.fixed;
    const bool modifies = findIf(thing.gear.modifiers, [&](const Modifier& modifier) {
        return matters(Subject::Attribute, modifier.attribute.index());
    });
    // A thing matters without any rule if it can bar the way, hold others, be sold, or give a bonus or light.
    if (read(thing.whenBurntOut, {{kind}}) || traits.door || traits.container || traits.supporter || isSold ||
        modifies || (traits.light && matters(Subject::Light)))
        need(kind);
    if (const Ability* use = thing.gear.use.get(); use && world_.isRpg()) {
        if (read(use->effects, {{kind}, fighters_, true}) || (hasFoes_ && matters(Subject::Fight)))
            need(kind);
        if (matters(kind))
            read(use->usable, {{kind}, fighters_, true});
    }
    if (traits.liquid || thing.source)
        readLiquid(thing);
    if (thing.npc)
        readNpc(id, *thing.npc);
    if (thing.kind == Thing::Kind::Creature)
        readCreature(id);
    if (matters(kind))
        readNeedsOf(thing);
}

void RelevanceAnalysis::readLiquid(const Thing& thing) {
    need(thing.base);
    if (thing.source)
        spawned_[thing.source] = std::max(spawned_[thing.source], vessels_);
    else
        moved_.insert(thing.base);
}

void RelevanceAnalysis::readNeedsOf(const Thing& thing) {
    const Traits& traits = thing.traits;
    const ThingId kind = thing.base;
    if (thing.key)
        need(thing.key);
    if (const ThingId holder = thing.beginning.place.holder())
        need(holder);
    if (hasShop_ && thing.gear.value > 0)
        need(Subject::Money);
    if (traits.edible || thing.gear.use)
        moved_.insert(kind);
    grew_ |= thing.fuel > 0 && !std::exchange(mayBeTimed_, true);
    if (observesLight_ && (traits.light || (hasLooseLight_ && traits.container && traits.openable)))
        observed_.insert(kind);
    for (const ThingId rival : thing.gear.slot ? IdRange<ThingId>{world_.things.size()} : IdRange<ThingId>{0})
        if (world_.things[rival].gear.slot == thing.gear.slot)
            need(rival);
}

void RelevanceAnalysis::readNpc(ThingId id, const Npc& npc) {
    const Context context{{id}, {ThingId()}};
    if (world_.things[id].traits.takesOrders) {
        need(id);
        moved_.insert(id);
        hasActors_ = true;
        read(npc.obeys.value_or(Condition()), {{ThingId()}, {ThingId()}});
    }
    bool hasActiveTopic = false;
    for (const Topic& topic : npc.topics)
        hasActiveTopic |= read(topic.reply.effects, context);
    std::vector<const Reply*> replies;
    for (const DialogueId step :
         npc.openings.empty() ? IdRange<DialogueId>{0} : IdRange<DialogueId>{world_.dialogues.size()}) {
        if (world_.dialogues[step].speaker != id)
            continue;
        replies.push_back(&world_.dialogues[step].opening);
        for (const Answer& answer : world_.dialogues[step].answers)
            replies.push_back(&answer.reply);
    }
    bool speaks = false;
    for (const Reply* reply : replies)
        speaks |= read(reply->effects, context);
    if (hasActiveTopic || speaks || (npc.shop && matters(Subject::Money)) ||
        (world_.things[id].fighter && hasFoes_ && matters(Subject::Fight)))
        need(id);
    if (!matters(id))
        return;
    // A talk holds a walker up, and an answer is an action that rules can wait for.
    if (!replies.empty())
        speakers_.insert(id);
    for (const Reply* reply : replies)
        read(reply->available, {});
    for (const Topic& topic : npc.topics)
        read(topic.reply.available, {});
    if (npc.shop && matters(Subject::Money))
        read(npc.shop->open, {});
    read(npc.follows, {});
    for (const FollowLimit& limit : npc.followLimits)
        read(limit.when, {});
    if (world_.things[id].traits.walker)
        readWalker(id, npc);
}

void RelevanceAnalysis::readWalker(ThingId id, const Npc& npc) {
    const Context observer{.isObserver = true};
    read(npc.walks, observer);
    namedRooms_.insert(npc.route.begin(), npc.route.end());
    moved_.insert(id);
    grew_ |= !std::exchange(mayBeTimed_, true);
    hasWanderer_ |= npc.wanders;
    if (npc.wanders)
        need(Subject::Dice);
    if (!npc.wanders && !isChanged(id))
        return;
    // It takes real exits, so what bars those is looked at in every turn.
    for (const ExitId exit : world_.exits) {
        read(world_.exits[exit].passable, observer);
        if (const ThingId door = world_.exits[exit].door)
            observed_.insert(door);
    }
    for (const FollowLimit& limit : npc.followLimits)
        read(limit.when, observer);
}

void RelevanceAnalysis::readCreature(ThingId id) {
    const Thing& thing = world_.things[id];
    const Fighter& fighter = *world_.things[thing.base].fighter;
    const Context fight{{thing.base}, {PLAYER, thing.base}, true, true};
    const bool isPlaced = thing.beginning.place || spawned_.contains(thing.base);
    const auto isPresent = [&](const ThingCount& batch) { return batch.thing == thing.base; };
    bool exists = isPlaced;
    for (const FloorId floor : world_.floors)
        exists |= findIf(world_.floors[floor].guardians, isPresent) ||
                  findIf(world_.floors[floor].encounters, [&](const auto& group) { return findIf(group, isPresent); });

    // A creature matters if its moves or its defeat change anything that does.
    bool actsOnStory = false;
    for (const AbilityId ability : fighter.repertoire())
        actsOnStory |= read(world_.abilities[ability].effects, fight);
    for (const Phase& phase : fighter.phases)
        actsOnStory |= read(phase.effects, fight);
    const bool isGuarded = findIf(world_.ruleIndex.naming(thing.base), [this](RuleId rule) { return matters(rule); });
    if (read(fighter.whenDefeated, {{thing.base}}) || actsOnStory || isGuarded || matters(Subject::Foes) ||
        (fighter.experience > 0 && matters(Subject::Experience)) ||
        (fighter.loot && matters(Subject::Loot, fighter.loot.index())))
        need(thing.base);
    if (mayBeTimed_ && isPlaced && (hasFewCreatures_ || matters(Subject::Fight)))
        grew_ |= obstacles_.insert(thing.base).second;
    // Only then, and if it can be met, do fights and what provokes them matter too.
    if (!matters(thing.base) || !exists)
        return;
    grew_ |= !std::exchange(hasFoes_, true);
    read(fighter.hostile, fight);
    if (actsOnStory || isGuarded)
        need(Subject::Fight);
    for (const Phase& phase : matters(Subject::Fight) ? std::span(fighter.phases) : std::span<const Phase>())
        read(phase.begins, fight);
}

void RelevanceAnalysis::readAbilities() {
    for (const AbilityId id : world_.abilities) {
        const Ability& ability = world_.abilities[id];
        const Context fight{{}, fighters_, true, isHostile(ability.aim)};
        const bool isShared = contains(world_.rpg.abilities, id);
        const bool canBeUsed = (ability.forPlayer || matters(Subject::Fight)) && (hasFoes_ || !isHostile(ability.aim));
        if (!canBeUsed)
            continue;
        const bool active = read(ability.effects, fight);
        if (matters(Subject::Fight))
            read(ability.counter, fight);
        const bool isAttack = isShared && id == world_.rpg.abilities.front();
        const bool isAlwaysThere = isShared && isUnconditional(world_, ability) && isHostile(ability.aim);
        if ((active || isAttack) && !isAlwaysThere)
            need(Subject::Fight);
        if (active || matters(Subject::Fight))
            read(ability.usable, fight);
    }
    for (const StatusId status :
         matters(Subject::Fight) ? IdRange<StatusId>{world_.statuses.size()} : IdRange<StatusId>{0})
        read(world_.statuses[status].eachTurn, {{}, fighters_, true});
}

void RelevanceAnalysis::readCharacter() {
    for (const AttributeId attribute : world_.attributes) {
        if (matters(Subject::Fight))
            need(Subject::Attribute, attribute.index());
        if (!matters(Subject::Attribute, attribute.index()))
            continue;
        need(Subject::Experience);
        need(Subject::Class);
        for (const StatusId status : world_.statuses)
            if (findIf(world_.statuses[status].modifiers,
                       [&](const Modifier& each) { return each.attribute == attribute; }))
                need(Subject::Fight);
    }
}

void RelevanceAnalysis::findTypingGaps() {
    if (exceptedWords_.size() > MOST_EXCEPTED_WORDS)
        gaps_.emplace_back("Rules make exceptions for more words than can be tried together.");
    for (const ThingId id : world_.things)
        if (const Thing& thing = world_.things[id];
            tallies_ && matters(thing.base) && thing.beginning.count > MOST_AT_ONCE)
            addOnce(gaps_, fmt::format("There are more of `{}` than can be tried in every number.",
                                       world_.things[thing.base].id));
    // The parser gives such a rule the orders that mean its phrase, in whatever words.
    const parser::CommandRegistry registry(world_);
    const auto isOrder = [&](const std::string& phrase) { return registry.startsCommand(split(phrase, ' ').front()); };
    const auto takesOrders = [&](ThingId thing) { return world_.things[thing].traits.takesOrders; };
    for (const RuleId id : hasActors_ ? IdRange<RuleId>{world_.rules.size()} : IdRange<RuleId>{0})
        if (const auto* when = std::get_if<ActionPattern>(&world_.rules[id].when);
            when && when->actors.empty() && findIf(when->words, isOrder) &&
            (when->verbs.empty() || contains(when->verbs, world_.verbFor(ActionKind::Tell))) &&
            ((when->items.empty() && when->npcs.empty()) || findIf(when->items, takesOrders) ||
             findIf(when->npcs, takesOrders)))
            gaps_.push_back(fmt::format(
                "The rule `{}` may take an order away from one who obeys; give it an `actor` in place of `words`.",
                world_.rules[id].id));
}

void RelevanceAnalysis::readNumbers() {
    for (const Effects* effects : lists_)
        numbers_.readChanges(*effects, [this](const Effect& effect) { return isActive(effect); });
    for (const LootId table : world_.loot)
        if (matters(Subject::Loot, table.index()))
            numbers_.readWindfall(world_.loot[table].money.most);
    if (hasShop_)
        numbers_.readTrade();
    for (const std::string& id : numbers_.finish())
        gaps_.push_back(fmt::format(
            "The player can set `{}` to any number and then count on from there, which is more than can be tried.",
            id));
}

void RelevanceAnalysis::readFloors() {
    for (const FloorId id : world_.floors) {
        const Floor& floor = world_.floors[id];
        const bool hasLoot =
            floor.loot && floor.treasures > 0 &&
            findIf(world_.loot[floor.loot].drops, [&](const auto& drop) { return matters(drop.first); });
        const bool hasFoes =
            floor.fights > 0 && findIf(floor.encounters, [&](const std::vector<ThingCount>& group) {
                return findIf(group, [&](const ThingCount& batch) { return things_[batch.thing.index()]; });
            });
        if (hasLoot || hasFoes)
            gaps_.push_back(fmt::format(
                "What the dice put on the floor `{}` matters to the story, and only one throw of them is followed.",
                floor.id));
    }
}

} // namespace fogwalk::solver
