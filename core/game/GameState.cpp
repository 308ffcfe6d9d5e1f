#include "core/game/GameState.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"
#include "core/game/GeneratedFloor.hpp"

#include <limits>

namespace fogwalk {
namespace {

/// The bucket of the text with that `key`. There are so many that keeping one copies few others.
std::size_t bucketOf(int key) {
    return static_cast<std::size_t>(key) % 8192;
}

} // namespace

GameState GameState::beginningOf(const World& world, std::uint64_t seed) {
    GameState state;
    state.set(field::SEED_LOW, static_cast<std::uint32_t>(seed));
    state.set(field::SEED_HIGH, static_cast<std::uint32_t>(seed >> 32));
    state.set(field::VISIT, world.startRoom, 1);
    state.set(field::VISITS, 1);
    for (const CounterId counter : world.counters)
        state.set(field::COUNTER, counter, world.counters[counter].initial);
    for (const ThingId id : world.things) {
        const Thing& thing = world.things[id];
        const StartState& beginning = thing.beginning;
        state.set(field::ARRIVAL, id, beginning.order - static_cast<int>(world.things.size()));
        state.set(field::PLACE, id, thing.traits.door ? Place() : beginning.place);
        state.set(field::of(Aspect::Open), id, beginning.open);
        state.set(field::of(Aspect::Locked), id, beginning.locked);
        state.set(field::of(Aspect::SwitchedOn), id, beginning.on);
        state.set(field::of(Aspect::Worn), id, beginning.worn);
        state.set(field::of(Aspect::Following), id, beginning.following);
        state.set(field::EXTRA, id, beginning.count - 1);
        state.set(field::BURNING, id, beginning.on && thing.fuel > 0 && (!thing.traits.common || beginning.place));
        if (thing.npc && thing.npc->route.size() > 1 && thing.npc->route.front() == beginning.place.room())
            state.set(field::ROUTE_STEP, id, 1);
    }
    return state;
}

Change GameState::exchange(const Change& change) {
    const Change back{change.table, change.index, cell(change.table, change.index)};
    if (back.value == change.value)
        return back;
    // The things in a place are kept in the order of their arrival.
    const Table indexed = change.table == Table::Arrival ? Table::Place : change.table;
    file(indexed, change.index, false);
    tables_[static_cast<std::size_t>(change.table)].edit(change.index) = change.value;
    file(indexed, change.index, true);
    return back;
}

void GameState::keepFloor(FloorId floor, std::shared_ptr<const GeneratedFloor> area) {
    areas_.edit(floor.index()) = std::move(area);
    floors_ = std::max(floors_, floor.index() + 1);
}

Change GameState::keepRecollection(ThingId thing, Recollection recollection) {
    std::vector<Recollection>& kept = recollections_.edit(thing.index());
    kept.resize(static_cast<std::size_t>(get(field::RECALLED, thing)));
    if (std::ssize(kept) == Recollection::MOST)
        kept.erase(kept.begin());
    kept.push_back(std::move(recollection));
    return change(field::RECALLED, thing, static_cast<int>(kept.size()));
}

int GameState::keepText(std::string_view text) {
    for (std::uint64_t hash = stableHash(text);; hash = scramble(hash)) {
        const int key = static_cast<int>(hash % std::numeric_limits<int>::max()) + 1;
        if (texts_.edit(bucketOf(key)).try_emplace(key, text).first->second == text)
            return key;
    }
}

std::string GameState::textAt(int key) const {
    const std::map<int, std::string>& bucket = texts_[bucketOf(key)];
    const auto found = bucket.find(key);
    return found == bucket.end() ? "" : found->second;
}

bool GameState::operator==(const GameState& other) const {
    bool equal = tables_ == other.tables_ && notes_ == other.notes_;
    for (const FloorId floor : IdRange<FloorId>{floors_})
        if (equal && get(field::BUILT, floor) && generatedFloor(floor) != other.generatedFloor(floor))
            equal = generatedFloor(floor)->floorRooms() == other.generatedFloor(floor)->floorRooms();
    return equal;
}

void GameState::file(Table table, std::uint32_t row, bool present) {
    const std::int32_t value = indexNumberOf(table) < SEARCHABLE.size() ? cell(table, row) : 0;
    if (value == 0)
        return;
    std::vector<std::uint32_t>& rows = indexes_[indexNumberOf(table)].edit(static_cast<std::size_t>(value));
    const auto rank = [&](std::uint32_t other) {
        return std::pair(table == Table::Place ? cell(Table::Arrival, other) : 0, other);
    };
    const auto position = std::ranges::lower_bound(rows, rank(row), {}, rank);
    if (present)
        rows.insert(position, row);
    else
        rows.erase(position);
}

std::vector<RoomId> GameState::visitedRooms(int skipped) const {
    std::vector<RoomId> rooms;
    for (int visit = skipped + 1; visit <= get(field::VISITS); ++visit)
        rooms.emplace_back(rowsWith(Table::Visit, visit).front());
    return rooms;
}

} // namespace fogwalk
