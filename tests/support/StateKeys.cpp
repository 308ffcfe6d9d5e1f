#include "tests/support/StateKeys.hpp"

#include "core/game/FieldDescriptors.hpp"
#include "core/model/Condition.hpp"
#include "core/model/Effect.hpp"

#include <algorithm>
#include <numeric>

namespace fogwalk {
namespace {

/// What a number may be cut to, if it is compared with the sorted `bounds` and the `additions` are made to it.
Range tellingRange(const std::vector<int>& bounds, const std::vector<int>& additions) {
    if (bounds.empty())
        return {0, 0};
    Range range;
    if (std::ranges::none_of(additions, [](int amount) { return amount > 0; }))
        range.least = bounds.front() - 1;
    if (std::ranges::none_of(additions, [](int amount) { return amount < 0; }))
        range.most = bounds.back() + 1;
    return range;
}

/// What is added to `counter`, or with none to the score. A number that is typed or worked out stands there with both
/// signs.
std::vector<int> additionsTo(CounterId counter, const WorldLogic& logic) {
    std::vector<int> additions;
    for (const effect::Count& count : logic.effects<effect::Count>()) {
        if (count.counter != counter || count.property || !count.adds)
            continue;
        if (count.amount && count.amount->terms.empty())
            additions.push_back(count.amount->constant);
        else
            append(additions, std::array{-1, 1});
    }
    return additions;
}

} // namespace

StateKeys::StateKeys(const World& world, const WorldLogic& logic)
    : world_(world), visitsRead_(world.rooms.size()), escapes_(!logic.effects<effect::Escape>().empty()) {
    using Source = condition::Compare::Source;
    for (const CounterId counter : world.counters)
        counters_.push_back(logic.isOperand(counter)
                                ? Range()
                                : tellingRange(logic.boundsOf(Source::Counter, counter), additionsTo(counter, logic)));
    score_ = tellingRange(logic.boundsOf(Source::Score), additionsTo({}, logic));
    for (const condition::Visited& visited : logic.conditions<condition::Visited>())
        visitsRead_[visited.room.index()] = true;
    for (const FloorId floor : world.floors)
        visitsRead_[world.floors[floor].landing.index()] = true;
    for (const int bound : logic.boundsOf(Source::Turn))
        lastTurn_ = std::max(lastTurn_, bound + 1);
    for (const ThingId walker : world.walkers)
        period_ = std::lcm(period_, world.things[walker].npc->pace);
}

StateKeys::Key StateKeys::keyOf(const GameState& state) const {
    const std::size_t things = world_.things.size() + static_cast<std::size_t>(state.get(field::MADE));
    const int turn = state.get(field::TURN);
    Key key;
    key.reserve(256);
    key.push_back(static_cast<char32_t>(turn % period_));
    for (int number = 0; number <= static_cast<int>(Table::Single); ++number) {
        const auto table = static_cast<Table>(number);
        for (std::size_t index = 0, extent = extentOf(table, things); index < extent; ++index) {
            const int value = state.cell(table, index);
            const bool isPlainZero = value == 0 && table != Table::Counter && table != Table::Single;
            key.push_back(isPlainZero ? 0 : static_cast<char32_t>(reduced(table, index, value, turn)));
        }
    }
    return key;
}

std::size_t StateKeys::extentOf(Table table, std::size_t things) const {
    // No case is left to a default, so that a new table does not compile until it is given its place here.
    // clang-format off
    switch (table) {
    case Table::Recalled: case Table::MetIn: case Table::Ordinal: case Table::Heard:
    case Table::SeenIn: case Table::Arrival: case Table::Barrier: case Table::Wording: case Table::Shown:
    case Table::Studied: case Table::LearntAs:
        return 0;
    case Table::Place: case Table::Burning: case Table::Following: case Table::Open: case Table::Locked:
    case Table::SwitchedOn: case Table::Worn: case Table::PutDown: case Table::Burnt: case Table::RouteStep:
    case Table::Prototype: case Table::Extra: case Table::Destination: case Table::Move: case Table::Phase:
        return things;
    case Table::QuestStatus: case Table::QuestStage:
        return world_.quests.size();
    case Table::Visit:     return world_.rooms.size();
    case Table::Toggled:   return world_.exits.size();
    case Table::Flag:      return world_.flags.size();
    case Table::Counter:   return world_.counters.size();
    case Table::Timer:     return world_.timers.size();
    case Table::Done:      return world_.onces.size();
    case Table::Property:  return things * world_.properties.size();
    case Table::Spent:     return things * world_.resources.size();
    case Table::StatusEnd: return things * world_.statuses.size();
    case Table::ReadyAt:   return things * world_.abilities.size();
    case Table::Trained:   return world_.attributes.size();
    case Table::Learnt:    return world_.abilities.size();
    case Table::Built:     return world_.floors.size();
    case Table::Single:    return fieldDescriptors().back().slot + 1;
    }
    // clang-format on
    return 0;
}

int StateKeys::reduced(Table table, std::size_t index, int value, int turn) const {
    switch (table) {
    case Table::Visit:
        return visitsRead_[index] ? 1 : 0;
    case Table::Counter:
        return std::clamp(value, counters_[index].least, counters_[index].most);
    case Table::Timer:
    case Table::StatusEnd:
        return std::max(value - turn, 0) + 1;
    case Table::ReadyAt:
        return std::max(value - turn, 0);
    case Table::Single:
        return reducedSingle(index, value);
    default:
        return value;
    }
}

int StateKeys::reducedSingle(std::size_t slot, int value) const {
    switch (slot) {
    case field::TURN.slot:
        return std::min(value, lastTurn_);
    case field::SCORE.slot:
        return std::clamp(value, score_.least, score_.most);
    case field::PREVIOUS_ROOM.slot:
        return escapes_ ? value : 0;
    case field::SEED_LOW.slot:
    case field::SEED_HIGH.slot:
    case field::ARRIVALS.slot:
    case field::VISITS.slot:
        return 0;
    default:
        return value;
    }
}

} // namespace fogwalk
