#include "core/game/FieldDescriptors.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/game/StateView.hpp"

#include <numeric>

namespace fogwalk {
namespace {

using Row = FieldDescriptor;
using Storage = Row::Storage;
using Clock = Row::Clock;

constexpr Row::Boolean BOOLEAN;
constexpr Range ANY_NUMBER;
constexpr Range COUNT{0, LARGEST_COUNT};
constexpr Range STAT{0, LARGEST_STAT};
constexpr std::array<std::string_view, 4> BARRIER_NAMES{"none", "locked", "blocked", "misleading"};

/// A state of things that is true or false, and that effects can set.
Row aspectRow(std::string_view name, bool (*fits)(const Thing&)) {
    return {.name = name, .keys = Domain::Thing, .values = BOOLEAN, .fits = fits, .setByEffects = true};
}

// clang-format off

/// The row of `table`; none past the last. Without a case here, a new table does not compile.
std::optional<Row> rowFor(Table table) {
    using enum Domain;
    using T = const fogwalk::Thing&;
    switch (table) {
    case Table::Place:       return Row{"place", Thing, ANY_NUMBER, {}, Storage::Custom};
    case Table::Arrival:     return Row{.name = "arrival", .keys = Thing, .values = ANY_NUMBER,
                                        .storage = Storage::Custom, .isMemory = true};
    case Table::Prototype:   return Row{"made", Thing, Thing, {}, Storage::Custom};
    case Table::Open:        return aspectRow("open", [](T thing) { return thing.traits.openable; });
    case Table::Locked:      return aspectRow("locked", [](T thing) { return thing.traits.openable; });
    case Table::SwitchedOn:  return aspectRow("switchedOn", [](T thing) { return thing.traits.switchable; });
    case Table::Worn:        return aspectRow("worn", [](T thing) { return thing.traits.wearable; });
    case Table::Following:   return aspectRow("following", [](T thing) { return thing.npc != nullptr; });
    case Table::PutDown:     return Row{.name = "putDown", .keys = Thing, .values = BOOLEAN,
                                        .fits = [](T thing) { return !thing.traits.fixed; }};
    case Table::Burning:     return Row{.name = "burning", .keys = Thing, .values = BOOLEAN,
                                        .storage = Storage::Derived, .fits = [](T thing) { return thing.fuel > 0; }};
    case Table::Burnt:       return Row{.name = "burnt", .keys = Thing, .values = COUNT, .clock = Clock::Running,
                                        .fits = [](T thing) { return thing.fuel > 0; }};
    case Table::RouteStep:   return Row{.name = "routeStep", .keys = Thing, .values = COUNT, .clock = Clock::Running,
                                        .fits = [](T thing) { return thing.npc && !thing.npc->route.empty(); }};
    case Table::Destination: return Row{.name = "headsFor", .keys = Thing, .values = Room,
                                        .fits = [](T thing) { return thing.traits.walker; }};
    case Table::Property:    return Row{"properties", Thing, ANY_NUMBER, Property, Storage::Custom};
    case Table::Wording:     return Row{.name = "wording", .keys = Thing, .values = ANY_NUMBER, .subkeys = Property,
                                        .storage = Storage::Custom, .isMemory = true};
    case Table::Shown:       return Row{.name = "shown", .keys = Variation, .values = COUNT, .isMemory = true};
    case Table::Extra:       return Row{.name = "extra", .keys = Thing, .values = STAT, .storage = Storage::Custom,
                                        .fits = [](T thing) { return thing.traits.stackable; }};
    case Table::Spent:       return Row{.name = "spent", .keys = Thing, .values = Range{0, field::ALL_SPENT},
                                        .subkeys = Resource, .clock = Clock::Running};
    case Table::StatusEnd:   return Row{.name = "statuses", .keys = Thing, .values = Range{.least = 0},
                                        .subkeys = Status, .clock = Clock::Deadline};
    case Table::ReadyAt:     return Row{.name = "readyAt", .keys = Thing, .values = Range{.least = 0},
                                        .subkeys = Ability, .clock = Clock::Cooldown};
    case Table::Move:        return Row{.name = "move", .keys = Thing, .values = COUNT, .clock = Clock::Running};
    case Table::Phase:       return Row{"phase", Thing, COUNT};
    case Table::Studied:     return Row{.name = "studied", .keys = Thing, .values = BOOLEAN, .isMemory = true};
    case Table::SeenIn:      return Row{.name = "seenIn", .keys = Thing, .values = Room, .isMemory = true};
    case Table::MetIn:       return Row{.name = "metIn", .keys = Thing, .values = Room, .isMemory = true};
    case Table::Ordinal:     return Row{.name = "ordinal", .keys = Thing, .values = COUNT, .isMemory = true};
    case Table::Heard:       return Row{.name = "heard", .keys = Once, .values = BOOLEAN, .isMemory = true};
    case Table::Recalled:    return Row{.name = "recalled", .keys = Thing, .values = COUNT, .storage = Storage::Custom,
                                        .isMemory = true};
    case Table::Toggled:     return Row{.name = "toggled", .keys = Exit, .values = BOOLEAN, .storage = Storage::Custom,
                                        .subject = Subject::Exit};
    case Table::Barrier:     return Row{.name = "found", .keys = Exit, .values = BARRIER_NAMES, .isMemory = true};
    case Table::Visit:       return Row{.name = "visited", .keys = Room, .values = COUNT, .storage = Storage::Custom,
                                        .subject = Subject::Visit};
    case Table::Flag:        return Row{.name = "flags", .keys = Flag, .values = BOOLEAN, .subject = Subject::Flag};
    case Table::Counter:     return Row{.name = "counters", .keys = Counter, .values = ANY_NUMBER,
                                        .subject = Subject::Counter};
    case Table::Timer:       return Row{.name = "timers", .keys = Timer, .values = Range{.least = 0},
                                        .clock = Clock::Deadline, .subject = Subject::Timer};
    case Table::Done:        return Row{"done", Once, BOOLEAN};
    case Table::QuestStatus: return Row{.name = "quests", .keys = Quest, .values = QUEST_STATUSES.all,
                                        .storage = Storage::Custom, .subject = Subject::Quest};
    case Table::QuestStage:  return Row{.name = "stages", .keys = Quest, .values = COUNT, .storage = Storage::Custom,
                                        .subject = Subject::Quest};
    case Table::Trained:     return Row{.name = "trained", .keys = Attribute,
                                        .values = Range{-LARGEST_STAT, LARGEST_STAT}, .subject = Subject::Attribute};
    case Table::Learnt:      return Row{"learnt", Ability, BOOLEAN};
    case Table::LearntAs:    return Row{.name = "learntAs", .keys = Ability, .values = COUNT, .isMemory = true};
    case Table::Built:       return Row{"floors", Floor, BOOLEAN, {}, Storage::Custom};
    case Table::Single:      break;
    }
    return std::nullopt;
}

/// The row of `slot`; none past the last. Without a case here, a new slot does not compile.
std::optional<Row> rowFor(Global slot) {
    switch (slot) {
    case Global::Turn:         return Row{"turn", {}, COUNT, {}, Storage::Custom, Clock::Running};
    case Global::SeedLow:
    case Global::SeedHigh:     return Row{"seed", {}, ANY_NUMBER, {}, Storage::Custom};
    case Global::Score:        return Row{.name = "score", .values = ANY_NUMBER, .storage = Storage::Always,
                                        .subject = Subject::Score};
    case Global::Arrivals:     return Row{.name = "arrivals", .values = COUNT, .storage = Storage::Always,
                                        .isMemory = true};
    case Global::Visits:       return Row{"visits", {}, COUNT, {}, Storage::Derived};
    case Global::Made:         return Row{"made", {}, COUNT, {}, Storage::Derived};
    case Global::Money:        return Row{.name = "money", .values = STAT, .subject = Subject::Money};
    case Global::Experience:   return Row{.name = "experience", .values = STAT, .subject = Subject::Experience};
    case Global::Class:        return Row{.name = "class", .values = Domain::Class, .subject = Subject::Class};
    case Global::Story:        return Row{"story", {}, BOOLEAN};
    case Global::PreviousRoom: return Row{.name = "previousRoom", .values = Domain::Room, .subject = Subject::Origin};
    case Global::Ending:       return Row{"ending", {}, Domain::Ending};
    case Global::Dialogue:     return Row{"dialogue", {}, Domain::Dialogue};
    }
    return std::nullopt;
}

/// What `visit` makes of the registry of `domain`.
template <class Visit>
auto withRegistry(const World& world, Domain domain, const Visit& visit) {
    switch (domain) {
    case Domain::Thing:     break;
    case Domain::Exit:      return visit(world.exits);
    case Domain::Room:      return visit(world.rooms);
    case Domain::Flag:      return visit(world.flags);
    case Domain::Counter:   return visit(world.counters);
    case Domain::Timer:     return visit(world.timers);
    case Domain::Once:      return visit(world.onces);
    case Domain::Quest:     return visit(world.quests);
    case Domain::Attribute: return visit(world.attributes);
    case Domain::Ability:   return visit(world.abilities);
    case Domain::Resource:  return visit(world.resources);
    case Domain::Status:    return visit(world.statuses);
    case Domain::Floor:     return visit(world.floors);
    case Domain::Class:     return visit(world.classes);
    case Domain::Ending:    return visit(world.endings);
    case Domain::Dialogue:  return visit(world.dialogues);
    case Domain::Property:  return visit(world.properties);
    case Domain::Variation: return visit(world.variations);
    }
    return visit(world.things);
}

// clang-format on

} // namespace

std::span<const FieldDescriptor> fieldDescriptors() {
    static const std::vector<Row> rows = [] {
        std::vector<Row> all = tableOf<Table, Row>(rowFor);
        for (std::size_t table = 0; table < all.size(); ++table)
            all[table].table = static_cast<Table>(table);
        for (Row row : tableOf<Global, Row>(rowFor)) {
            row.slot = static_cast<std::uint32_t>(all.size() - (TABLE_COUNT - 1));
            all.push_back(row);
        }
        return all;
    }();
    return rows;
}

const FieldDescriptor& descriptorOf(Table table, std::size_t index) {
    return fieldDescriptors()[static_cast<std::size_t>(table) + (table == Table::Single ? index : 0)];
}

std::size_t writtenCountOf(const StateView& view, Domain domain) {
    return withRegistry(view.world(), domain, [](const auto& registry) { return registry.size(); });
}

std::vector<std::size_t> entriesOf(const StateView& view, Domain domain) {
    if (domain == Domain::Room)
        return mapped(view.rooms(), &RoomId::index);
    std::vector<std::size_t> entries;
    if (domain == Domain::Exit) {
        for (const RoomId room : view.rooms())
            append(entries, mapped(view[room].exits, &ExitId::index));
        return entries;
    }
    entries.resize(domain == Domain::Thing ? view.things().count : writtenCountOf(view, domain));
    std::iota(entries.begin(), entries.end(), 0);
    return entries;
}

std::string idOf(const StateView& view, Domain domain, std::size_t index) {
    if (domain == Domain::Room || domain == Domain::Exit)
        return domain == Domain::Room ? view[RoomId(index)].id : view[ExitId(index)].id;
    if (domain == Domain::Thing)
        return view.writtenId(ThingId(index));
    return withRegistry(view.world(), domain,
                        [&](const auto& registry) { return registry[decltype(*registry.begin())(index)].id; });
}

std::string valueText(const StateView& view, const FieldDescriptor& field, std::int32_t value) {
    const auto position = static_cast<std::size_t>(value);
    return std::visit(Overloaded{[&](Row::Boolean /*boolean*/) { return std::string(value != 0 ? "true" : "false"); },
                                 [&](Range /*range*/) { return std::to_string(value); },
                                 [&](Domain domain) { return value != 0 ? idOf(view, domain, position - 1) : ""; },
                                 [&](Row::Names names) { return std::string(names[position]); }},
                      field.values);
}

} // namespace fogwalk
