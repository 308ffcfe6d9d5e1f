#pragma once

#include "core/base/SharedArray.hpp"
#include "core/game/Recollection.hpp"
#include "core/game/StateFields.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <string>

namespace fogwalk {

class GeneratedFloor;
struct World;

/// One cell of a GameState with a value for it.
struct Change {
    Table table;         ///< The cell's table.
    std::uint32_t index; ///< The cell's position in it.
    std::int32_t value;  ///< The value, encoded.
};

/// Everything about a game that changes, as tables of numbers. It is a value, and a copy takes constant time.
class GameState {
public:
    /// The state of `world` before anything has happened, not even the start.
    static GameState beginningOf(const World& world, std::uint64_t seed);

    /// The value of `field` for `key`.
    template <class Key, class Value>
    Value get(Field<Key, Value> field, Key key) const {
        return decode<Value>(cell(field.table, key.index()));
    }
    /// The value of `field`.
    template <class Value>
    Value get(Single<Value> field) const {
        return decode<Value>(cell(Table::Single, field.slot));
    }

    /// A value as it is stored.
    std::int32_t cell(Table table, std::size_t index) const { return tables_[static_cast<std::size_t>(table)][index]; }

    /// The keys for which a searchable `field` has `value`, which is not zero. A place's things come in their order.
    template <class Key, class Value>
    std::vector<Key> keysWith(Field<Key, Value> field, std::type_identity_t<Value> value) const {
        const std::vector<std::uint32_t>& indices = rowsWith(field.table, encode(value));
        return std::vector<Key>(indices.begin(), indices.end());
    }

    /// Those of them that pass `test`.
    template <class Key, class Value, class Test>
    std::vector<Key> keysWith(Field<Key, Value> field, std::type_identity_t<Value> value, const Test& test) const {
        std::vector<Key> keys;
        for (const std::uint32_t index : rowsWith(field.table, encode(value)))
            if (test(Key(index)))
                keys.emplace_back(index);
        return keys;
    }

    /// The change that gives `field` that `value` for `key`.
    template <class Key, class Value>
    static Change change(Field<Key, Value> field, Key key, std::type_identity_t<Value> value) {
        return {field.table, static_cast<std::uint32_t>(key.index()), encode(value)};
    }
    /// The change that gives `field` that `value`.
    template <class Value>
    static Change change(Single<Value> field, std::type_identity_t<Value> value) {
        return {Table::Single, field.slot, encode(value)};
    }

    /// Makes a change and returns the one that takes it back. Every write comes through here.
    Change exchange(const Change& change);
    /// Sets a field while a state is being put together. In play, writes go through the Journal.
    template <class... Arguments>
    void set(Arguments... arguments) {
        exchange(change(arguments...));
    }

    /// What, with the turn, decides every chance.
    std::uint64_t seed() const { return std::uint64_t{get(field::SEED_HIGH)} << 32 | get(field::SEED_LOW); }
    /// The visited rooms in the order of first visits, after the first `skipped` of them.
    std::vector<RoomId> visitedRooms(int skipped = 0) const;

    /// What the player wrote about `room`; empty if nothing. No rule reads it, and undoing leaves it alone.
    const std::string& noteOn(RoomId room) const { return notes_[room.index()]; }

    /// Replaces the note on `room`.
    void setNote(RoomId room, std::string_view text) { notes_.edit(room.index()) = text; }

    /// What the player remembers of `thing`, the oldest first.
    std::span<const Recollection> recollectionsOf(ThingId thing) const {
        return std::span(recollections_[thing.index()]).first(static_cast<std::size_t>(get(field::RECALLED, thing)));
    }
    /// Keeps one more, or the latest in place of the oldest, and gives the change that makes it count.
    Change keepRecollection(ThingId thing, Recollection recollection);

    /// The rooms that were generated for `floor`, if any were. They count only while the floor is BUILT.
    const std::shared_ptr<const GeneratedFloor>& generatedFloor(FloorId floor) const { return areas_[floor.index()]; }

    /// Keeps the rooms of `floor`. Undoing leaves them, as generating that floor again would give the same.
    void keepFloor(FloorId floor, std::shared_ptr<const GeneratedFloor> area);

    /// Keeps `text`, and gives the key that a cell can hold for it. That is never 0, and follows from the text alone
    /// unless two collide. Undoing leaves it.
    int keepText(std::string_view text);

    /// The text that was kept under `key`; empty if there is none.
    std::string textAt(int key) const;

    /// Whether `field` has the same values in `other`. That is quick if one state was copied from the other.
    template <class Key, class Value>
    bool agreesOn(Field<Key, Value> field, const GameState& other) const {
        return tables_[static_cast<std::size_t>(field.table)] == other.tables_[static_cast<std::size_t>(field.table)];
    }

    /// Whether all fields are equal.
    bool operator==(const GameState& other) const;

private:
    /// The tables that can also be searched by value.
    static constexpr std::array SEARCHABLE{Table::Place,   Table::SeenIn,  Table::Visit,
                                           Table::Toggled, Table::Burning, Table::Following};

    /// The position of `table` among those; their number if it is not one.
    static constexpr std::size_t indexNumberOf(Table table) {
        return static_cast<std::size_t>(std::find(SEARCHABLE.begin(), SEARCHABLE.end(), table) - SEARCHABLE.begin());
    }

    /// A value as it is stored.
    template <class Value>
    static std::int32_t encode(Value value) {
        if constexpr (sizeof(Value) == sizeof(std::int32_t))
            return std::bit_cast<std::int32_t>(value);
        else
            return static_cast<std::int32_t>(value);
    }
    /// A stored value as it is used.
    template <class Value>
    static Value decode(std::int32_t cell) {
        if constexpr (sizeof(Value) == sizeof(std::int32_t))
            return std::bit_cast<Value>(cell);
        else
            return static_cast<Value>(cell);
    }

    /// The positions in a searchable table that hold `value`.
    const std::vector<std::uint32_t>& rowsWith(Table table, std::int32_t value) const {
        return indexes_[indexNumberOf(table)][static_cast<std::size_t>(value)];
    }
    /// Enters a row of a searchable table in its index, or strikes it out.
    void file(Table table, std::uint32_t row, bool present);

    std::array<SharedArray<std::int32_t>, TABLE_COUNT> tables_;                      ///< The state itself.
    std::array<SharedArray<std::vector<std::uint32_t>>, SEARCHABLE.size()> indexes_; ///< Derived: rows by value.
    SharedArray<std::shared_ptr<const GeneratedFloor>> areas_; ///< By floor, its rooms once generated.
    std::size_t floors_ = 0;                                   ///< Past the last floor that has an area.
    SharedArray<std::vector<Recollection>> recollections_;     ///< By thing. Those past its RECALLED have been undone.
    SharedArray<std::string> notes_;                           ///< By room, the player's note on it.
    SharedArray<std::map<int, std::string>> texts_;            ///< The texts that were kept, in buckets by their keys.
};

} // namespace fogwalk
