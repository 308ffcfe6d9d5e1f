#pragma once

#include "core/game/StateFields.hpp"
#include "core/model/Access.hpp"

#include <span>
#include <string>
#include <variant>
#include <vector>

// One row for each field of the state. Saving, loading, `debug state` and the solver all work from these rows.

namespace fogwalk {

class StateView;
struct Thing;

/// The highest turn or other running count that a save may hold, which leaves room to count on.
inline constexpr int LARGEST_COUNT = 2'000'000'000;

/// A kind of entry that has ids, and so can be the key or the value of a field.
enum class Domain : std::uint8_t {
    Thing,
    Exit,
    Room,
    Flag,
    Counter,
    Timer,
    Once,
    Quest,
    Attribute,
    Ability,
    Resource,
    Status,
    Floor,
    Class,
    Ending,
    Dialogue,
    Property,
    Variation,
};

/// All that is known of one field.
struct FieldDescriptor {
    /// The values of a field that is true or false.
    struct Boolean {};
    /// The values of a field that is an enum, by their names.
    using Names = std::span<const std::string_view>;

    /// How a save holds a field.
    enum class Storage : std::uint8_t {
        IfChanged, ///< Under its name, where it differs from the start.
        Always,    ///< Under its name.
        Custom,    ///< In a form of its own, which StateWriter and StateReader have code for.
        Derived,   ///< Not at all, as it follows from other fields.
    };

    /// How a field relates to the passing of turns.
    enum class Clock : std::uint8_t {
        None,     ///< It changes only when something is done.
        Running,  ///< It changes whatever the player does.
        Deadline, ///< It holds the turn at whose end something happens, or 0.
        Cooldown, ///< It holds a turn, and all turns that are past mean the same.
    };

    std::string_view name;                              ///< Its key in a save, and its label in `debug state`.
    std::optional<Domain> keys;                         ///< What it has a value for; none for one of the whole game.
    std::variant<Boolean, Range, Domain, Names> values; ///< What it holds.
    std::optional<Domain> subkeys;                      ///< Where a thing has several, what it has a value for.
    Storage storage = Storage::IfChanged;               ///< How a save holds it.
    Clock clock = Clock::None;                          ///< How it relates to the passing of turns.
    std::optional<Subject> subject;                     ///< The solver follows it wherever this matters.
    bool (*fits)(const Thing&) = nullptr; ///< Or, for a state of things, it follows it for those that pass this.
    bool setByEffects = false;            ///< Whether an effect can give that state to a thing that does not.
    bool isMemory = false;                ///< Whether it is only a record, which no rule reads.
    Table table = Table::Single;          ///< Where it is stored.
    std::uint32_t slot = 0;               ///< Its position in `Table::Single`, if it is stored there.

    /// Whether a save has it under its name, in the form that all such fields share.
    bool isSavedByName() const { return storage == Storage::IfChanged || storage == Storage::Always; }
    /// Whether it holds the number of a turn.
    bool holdsTurn() const { return clock == Clock::Deadline || clock == Clock::Cooldown; }
};

/// All fields, in the order of `Table` and then that of `Global`.
std::span<const FieldDescriptor> fieldDescriptors();

/// The field that the cell at `index` of `table` belongs to.
const FieldDescriptor& descriptorOf(Table table, std::size_t index);

/// How many entries of `domain` the files of the world define.
std::size_t writtenCountOf(const StateView& view, Domain domain);

/// The positions of all entries of `domain`, with those that were made or generated in play.
std::vector<std::size_t> entriesOf(const StateView& view, Domain domain);

/// The id of the entry of `domain` at `index`.
std::string idOf(const StateView& view, Domain domain, std::size_t index);

/// The `value` of a cell of `field` as files spell it; empty for an id that names nothing.
std::string valueText(const StateView& view, const FieldDescriptor& field, std::int32_t value);

} // namespace fogwalk
