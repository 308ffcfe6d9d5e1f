#include "core/solver/Probe.hpp"

#include "core/base/Overloaded.hpp"
#include "core/game/Action.hpp"
#include "core/game/rpg/Combat.hpp"

namespace fogwalk {
namespace {

/// A fight that this many attacks do not end is left standing.
constexpr int MOST_BLOWS = 8;

/// Whether the fact changes by the way, as the player walks about.
bool isIncidental(const Facts& facts, FactId fact) {
    const auto [table, index] = facts[fact];
    if (table == Table::Place)
        return ThingId(index) == PLAYER || facts.base().scene()[ThingId(index)].npc;
    if (table == Table::Single)
        return index == field::TURN.slot || index == field::DIALOGUE.slot;
    return table == Table::Timer || table == Table::Burnt || table == Table::RouteStep;
}

} // namespace

std::optional<Command> winningBlow(const Scene& scene) {
    if (scene.isOver() || !isFighting(scene) || scene.world().rpg.abilities.empty())
        return std::nullopt;
    return command::UseAbility{scene.world().rpg.abilities.front()};
}

Probe::Probe(const Facts& facts) : facts_(facts) {
    const World& world = facts.world();
    for (const QuestId id : world.quests) {
        const Quest& quest = world.quests[id];
        Wait& wait = quests_.emplace_back();
        for (const Condition& condition :
             {quest.starts, quest.fails, Condition{condition::QuestIs{id, QuestStatus::Active}}})
            extend(wait, condition);
        for (const Quest::Stage& stage : quest.stages)
            extend(wait, stage.until);
    }
    for (const EndingId id : world.endings) {
        extend(endings_.emplace_back(), world.endings[id].reached);
        // No ending is checked before the first turn.
        endings_.back().always |= holds(facts.base().scene(), world.endings[id].reached);
    }
}

void Probe::extend(Wait& wait, const Condition& condition) const {
    using namespace condition;
    const Scene scene = facts_.base().scene();
    const auto add = [&](Table table, std::size_t index) {
        if (const std::optional<FactId> fact = facts_.find(table, index))
            wait.facts.push_back(*fact);
    };
    // A thing also moves with whatever holds it.
    const auto addPlaces = [&](ThingId kind, bool withNpcs) {
        for (const FactId fact : facts_.inTable(Table::Place))
            if (const Thing& thing = scene[ThingId(facts_[fact].index)]; thing.base == kind || thing.traits.container ||
                                                                         thing.traits.supporter ||
                                                                         (withNpcs && thing.npc && !scene[kind].npc))
                wait.facts.push_back(fact);
    };
    forEachTest(condition, [&](const Condition& leaf, bool /*negated*/) {
        std::visit(Overloaded{[&](const Flag& test) { add(Table::Flag, test.flag.index()); },
                              [&](const Visited& test) { add(Table::Visit, test.room.index()); },
                              [&](const In& test) { wait.rooms.push_back(test.room); },
                              [&](const InRegion& /*test*/) { wait.anyWalk = true; },
                              [&](const Has& test) { test.thing.thing ? addPlaces(test.thing.thing, false) : void(); },
                              [&](const At& test) {
                                  wait.anyWalk = true;
                                  test.thing.thing ? addPlaces(test.thing.thing, true) : void();
                                  append(wait.facts, facts_.inTable(Table::Toggled));
                              },
                              [&](const QuestIs& test) {
                                  add(Table::QuestStatus, test.quest.index());
                                  add(Table::QuestStage, test.quest.index());
                              },
                              [&](const Is& test) {
                                  wait.always |= scene.isPattern(test.thing.thing ? test.thing.thing : PLAYER);
                                  add(field::of(test.aspect).table, test.thing.thing.index());
                              },
                              [&](const Compare& test) {
                                  wait.always |= test.source != Compare::Source::Counter;
                                  add(Table::Counter, test.counter.index());
                              },
                              [&](const auto& /*other*/) { wait.always = true; }},
                   leaf.test);
    });
    sortUnique(wait.facts);
}

bool Probe::isOver(const Wait& wait) const {
    const bool walked = rooms_.size() > 1;
    return wait.always ||
           (walked && (wait.anyWalk || std::ranges::find_first_of(rooms_, wait.rooms) != rooms_.end())) ||
           findIf(clauses_, [&](const auto& entry) {
               return entry.second.result && std::ranges::binary_search(wait.facts, entry.first);
           });
}

Step Probe::run(const Attempt& attempt, const Situation& situation) {
    attempt_ = &attempt;
    before_ = &situation;
    clauses_.clear();
    hits_.clear();
    rooms_ = {situation.room};
    metChance_ = false;

    Game game(facts_.base().world, facts_.stateOf(situation));
    game.watch(this);
    Step step{.from = situation.room, .accepted = game.execute(attempt.command).accepted};
    const Scene watched(game.world(), game.state(), this);
    for (int blows = 0; step.accepted && blows < MOST_BLOWS; ++blows) {
        const std::optional<Command> blow = winningBlow(watched);
        if (!blow || !game.execute(*blow).accepted)
            break;
    }
    conclude(step, game.scene());
    step.isWalk = step.accepted && !step.ending && std::holds_alternative<command::Move>(attempt.command) &&
                  !findIf(step.clauses,
                          [&](const Clause& clause) { return clause.result && !isIncidental(facts_, clause.fact); });
    using enum Behaviour;
    step.isLocal = contains(std::array{Leave, Drop, SwitchOff, Stay},
                            watched[actionOf(game.scene(), attempt.command).verb].behaviour);
    attempt_ = nullptr;
    before_ = nullptr;
    return step;
}

void Probe::dependOnFollowers(const Step& step) {
    for (const FactId following : facts_.inTable(Table::Following)) {
        const FactId place = facts_.find(Table::Place, facts_[following].index).value_or(0);
        const auto isWritten = [&](FactId fact) { return clauses_.contains(fact) && clauses_[fact].result; };
        if (step.to != step.from || clauses_.contains(place))
            depend(following);
        if (isWritten(following) || (step.to != step.from && before_->values[following] != 0))
            depend(place);
    }
}

void Probe::conclude(Step& step, const Scene& scene) {
    step.to = scene.here();
    step.ending = scene.get(field::ENDING);
    step.needsLuck = metChance_;
    dependOnFollowers(step);

    std::vector<std::int32_t> knownRooms = mapped(facts_.survey().rooms, valueOf);
    append(knownRooms, mapped(rooms_, valueOf));
    sortUnique(knownRooms);
    for (auto& [fact, clause] : clauses_) {
        const std::int32_t value = facts_.valueIn(scene, fact);
        const bool isKept = clause.test == Clause::Test::Is && value == before_->values[fact];
        const bool isWritten = step.accepted && !isKept && (clause.result || value != before_->values[fact]);
        clause.fact = fact;
        clause.result = isWritten ? std::optional(value) : std::nullopt;
        // The rules compare a thing's room only with the player's and with those that the files name.
        if (const Clause wider{fact, Clause::Test::OtherRoom, knownRooms, clause.result};
            clause.test == Clause::Test::Is && facts_[fact].table == Table::Place &&
            wider.admits(before_->values[fact]))
            clause = wider;
        const bool isConstant = facts_[fact].table == Table::Place && scene[ThingId(facts_[fact].index)].traits.door;
        if (!isConstant && (clause.test != Clause::Test::Any || clause.result))
            step.clauses.push_back(std::move(clause));
    }
    if (!step.accepted)
        return;
    roomsEntered_.insert(rooms_.begin(), rooms_.end());
    for (ThingId copy(facts_.base().scene().things().count); copy.index() < scene.things().count;
         copy = ThingId(copy.index() + 1))
        if (scene.placeOf(copy) && facts_.survey().things.contains(scene.kindOf(copy)))
            copiedKinds_.insert(scene.kindOf(copy));
}

void Probe::depend(FactId fact) {
    Clause& clause = clauses_[fact];
    clause.test = Clause::Test::Is;
    clause.values = {before_->values[fact]};
}

void Probe::read(Table table, std::size_t index) {
    if (const std::optional<FactId> fact = facts_.find(table, index); fact && !clauses_[*fact].result)
        depend(*fact);
}

void Probe::listed(Place place, Sieve sieve) {
    const Scene scene = facts_.base().scene();
    const std::set<ThingId>& moved = facts_.survey().moved;
    for (const FactId fact : facts_.inTable(Table::Place)) {
        const ThingId thing(facts_[fact].index);
        const Thing& definition = scene[thing];
        const bool stays = definition.kind == Thing::Kind::Scenery || definition.kind == Thing::Kind::Creature ||
                           definition.traits.door;
        if ((sieve && !sieve(definition)) ||
            (stays && scene.placeOf(thing) != place && !moved.contains(definition.base) && !moved.contains({})))
            continue;
        Clause& clause = clauses_[fact];
        if (clause.result || clause.test == Clause::Test::Is)
            continue;
        if (placeFrom(before_->values[fact], before_->room) == place) {
            depend(fact);
            continue;
        }
        clause.test = Clause::Test::IsNot;
        addOnce(clause.values, valueOf(place));
        if (place == before_->room)
            addOnce(clause.values, Facts::BESIDE);
    }
}

void Probe::searched(Table table) {
    for (const FactId fact : facts_.inTable(table))
        read(table, facts_[fact].index);
}

void Probe::wrote(const Change& change) {
    if (const std::optional<FactId> fact = facts_.find(change.table, change.index))
        clauses_[*fact].result = change.value;
    if (change.table == Table::Single && change.index == field::PREVIOUS_ROOM.slot)
        addOnce(rooms_, std::bit_cast<RoomId>(change.value));
    if (change.table == Table::Place && ThingId(change.index).index() < facts_.world().things.size() &&
        (ThingId(change.index) == PLAYER || facts_.world().things[ThingId(change.index)].traits.enterable))
        if (const RoomId room = std::bit_cast<Place>(change.value).room())
            addOnce(rooms_, room);
}

bool Probe::luck(const condition::Chance& chance) {
    if (chance.percent <= 0 || chance.percent >= 100 || !isListening())
        return chance.percent >= 100;
    metChance_ = true;
    if (contains(attempt_->misses, chance.salt))
        return false;
    addOnce(hits_, chance.salt);
    return true;
}

} // namespace fogwalk
