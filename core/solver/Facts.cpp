#include "core/solver/Facts.hpp"

#include "core/game/Turn.hpp"
#include "core/game/rpg/Floors.hpp"

#include <numeric>

namespace fogwalk {
namespace {

constexpr std::size_t TABLE_COUNT = static_cast<std::size_t>(Table::Single) + 1;

/// Paces with a longer common period than this make a search that would not end anyway.
constexpr std::int64_t LONGEST_PERIOD = 1'000'000;

/// Lets the turn count on in rounds of `period` once it has passed `last`.
int clockAt(int turn, int last, int period) {
    return turn <= last ? turn : last + (turn - last) % period;
}

} // namespace

Facts::Facts(Snapshot start) : base_(std::move(start)), survey_(*base_.world), byTable_(TABLE_COUNT), at_(TABLE_COUNT) {
    prepareBase();
    const Scene scene = base_.scene();
    for (const ThingId thing : scene.things())
        addThing(thing);
    addStory();
    start_.room = scene.here();
    for (FactId fact = 0; fact < size(); ++fact)
        start_.values.push_back(valueIn(scene, fact));
}

std::optional<FactId> Facts::find(Table table, std::size_t index) const {
    const std::vector<std::optional<FactId>>& facts = at_[static_cast<std::size_t>(table)];
    return index < facts.size() ? facts[index] : std::nullopt;
}

std::int32_t Facts::valueIn(const Scene& scene, FactId fact) const {
    const auto [table, index] = cells_[fact];
    const std::int32_t value = scene.state().cell(table, index);
    const ThingId thing(index);
    switch (table) {
    case Table::Place:
        return (thing == PLAYER || (scene[thing].npc && scene.is(thing, Aspect::Following))) &&
                       value == valueOf(scene.here())
                   ? BESIDE
                   : value;
    case Table::Visit:
        return std::min(value, 1);
    case Table::Timer:
        return value == 0 ? 0 : std::max(value - scene.get(field::TURN), 1);
    case Table::Counter: {
        const std::set<int>& numbers = survey_.counters.at(CounterId(index));
        return numbers.empty() || survey_.falling.contains(CounterId(index)) ? value
                                                                             : std::min(value, *numbers.rbegin());
    }
    case Table::Single:
        return index == field::TURN.slot ? clockAt(value, survey_.lastTurn.value_or(0), period_) : value;
    default:
        return value;
    }
}

GameState Facts::stateOf(const Situation& situation) const {
    GameState state = base_.state;
    const std::optional<FactId> clock = find(Table::Single, field::TURN.slot);
    const int turn = clock ? situation.values[*clock] : state.get(field::TURN);
    for (FactId fact = 0; fact < size(); ++fact) {
        const auto [table, index] = cells_[fact];
        std::int32_t value = situation.values[fact];
        if (table == Table::Place)
            value = valueOf(placeFrom(value, situation.room));
        else if (table == Table::Timer && value != 0)
            value += turn;
        if (state.cell(table, index) != value)
            state.exchange({table, index, value});
    }
    return state;
}

void Facts::prepareBase() {
    Journal journal(base_.state);
    Turn turn(world(), journal, 0);
    turn.set(field::STORY, world().isRpg());
    for (const FloorId floor : world().floors)
        buildFloor(turn, floor);
    for (const ThingId thing : turn.things()) {
        const bool isIdleFoe =
            turn[thing].kind == Thing::Kind::Creature && !survey_.things.contains(turn.kindOf(thing));
        const bool isLoot = thing.index() >= base_.scene().things().count && turn[thing].kind == Thing::Kind::Item;
        if (isIdleFoe || isLoot)
            turn.set(field::PLACE, thing, Place());
    }
    base_.state = journal.state();
}

void Facts::addThing(ThingId thing) {
    const Scene scene = base_.scene();
    const Thing& definition = scene[thing];
    const bool walks = definition.npc && !definition.npc->route.empty();
    const bool matters = survey_.matters(definition.base);
    if (scene.isPattern(thing) || ((walks || definition.traits.common) && !matters))
        return;
    add(Table::Place, thing.index());
    const bool burns = definition.fuel > 0 && matters;
    const bool isWearable = definition.traits.wearable &&
                            (survey_.load || !survey_.worn.empty() || survey_.placed.contains(definition.base));
    for (const auto& [table, wanted] :
         {std::pair(Table::Open, definition.traits.openable), std::pair(Table::Locked, definition.traits.openable),
          std::pair(Table::SwitchedOn, matters), std::pair(Table::Worn, isWearable),
          std::pair(Table::Following, definition.npc && matters), std::pair(Table::Burning, burns),
          std::pair(Table::Burnt, burns), std::pair(Table::RouteStep, walks),
          std::pair(Table::Extra, definition.traits.stackable)})
        if (wanted)
            add(table, thing.index());
    if (walks)
        period_ = static_cast<int>(std::min(std::lcm<std::int64_t>(period_, definition.npc->pace), LONGEST_PERIOD));
}

void Facts::addStory() {
    for (const ExitId exit : survey_.toggled)
        add(Table::Toggled, exit.index());
    for (const RoomId room : survey_.visited)
        add(Table::Visit, room.index());
    for (const FlagId flag : survey_.flags)
        add(Table::Flag, flag.index());
    for (const auto& [counter, numbers] : survey_.counters)
        add(Table::Counter, counter.index());
    for (const TimerId timer : survey_.timers)
        add(Table::Timer, timer.index());
    for (const QuestId quest : world().quests) {
        add(Table::QuestStatus, quest.index());
        add(Table::QuestStage, quest.index());
    }
    std::set<OnceId> idle;
    for (const RuleId id : world().rules)
        if (survey_.isIdle(id))
            idle.insert(world().rules[id].once);
    for (const OnceId once : world().onces)
        if (!idle.contains(once))
            add(Table::Done, once.index());
    for (const auto& [slot, wanted] :
         {std::pair(field::TURN.slot, survey_.lastTurn || period_ > 1), std::pair(field::SCORE.slot, survey_.score),
          std::pair(field::MONEY.slot, survey_.money), std::pair(field::DIALOGUE.slot, world().dialogues.size() > 0)})
        if (wanted)
            add(Table::Single, slot);
}

void Facts::add(Table table, std::size_t index) {
    std::vector<std::optional<FactId>>& facts = at_[static_cast<std::size_t>(table)];
    facts.resize(std::max(facts.size(), index + 1));
    facts[index] = byTable_[static_cast<std::size_t>(table)].emplace_back(cells_.size());
    cells_.push_back({table, static_cast<std::uint32_t>(index)});
}

} // namespace fogwalk
