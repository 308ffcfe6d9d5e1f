#include "core/save/StateWriter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/FieldDescriptors.hpp"
#include "core/game/Properties.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/save/SavedFloors.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// Writes each field as its descriptor says, and has the code for those with a form of their own.
class StateWriter {
public:
    /// Will write `view`.
    explicit StateWriter(const StateView& view)
        : view_(view), world_(view.world()), start_(GameState::beginningOf(world_, 0)) {}

    /// The whole `state`.
    yaml::Value write() const {
        yaml::Value state = yaml::Value::map({{"seed", yaml::Value::quoted(std::to_string(view_.state().seed()))}});
        addFields(state, std::nullopt, 0);
        yaml::Value made;
        for (std::size_t index = world_.things.size(); index < view_.things().count; ++index)
            made.push(yaml::Value::quoted(view_[ThingId(index)].id));
        state.add("made", std::move(made).asBlock());
        state.add("floors", writeFloors(view_));

        yaml::Value visited;
        for (const RoomId room : view_.state().visitedRooms())
            visited.put(view_[room].id, yaml::Value::quoted(view_[room].name));
        state.add("visited", std::move(visited).asBlock());
        state.add("notes", section(Domain::Room, [&](std::size_t room) {
                      return yaml::Value::quoted(view_.state().noteOn(RoomId(room)));
                  }));
        state.add("things", section(Domain::Thing, [&](std::size_t thing) { return entryOf(ThingId(thing)); }));
        state.add("exits", section(Domain::Exit, [&](std::size_t exit) { return entryOf(ExitId(exit)); }));
        state.add("quests", section(Domain::Quest, [&](std::size_t quest) { return entryOf(QuestId(quest)); }));
        state.add("recalled",
                  section(Domain::Thing, [&](std::size_t thing) { return recollectionsOf(ThingId(thing)); }));
        for (const FieldDescriptor& field : fieldDescriptors())
            if (isSection(field))
                state.add(field.name, section(*field.keys, [&](std::size_t key) { return valueOf(field, key); }));
        return std::move(state).asBlock();
    }

private:
    /// Whether the value of `field` for `key` differs from the start.
    template <class Key, class Type>
    bool changed(Field<Key, Type> field, Key key) const {
        return view_.get(field, key) != start_.get(field, key);
    }

    /// A line for each entry of `domain` that `entry` has something to say about.
    yaml::Value section(Domain domain, const std::function<yaml::Value(std::size_t)>& entry) const {
        yaml::Value entries;
        for (const std::size_t index : entriesOf(view_, domain))
            if (const yaml::Value value = entry(index); !value.empty())
                entries.put(domain == Domain::Thing ? savedIdOf(view_, ThingId(index)) : idOf(view_, domain, index),
                            value.onOneLine());
        return std::move(entries).asBlock();
    }

    /// The cell of `field` at `index`; empty if a save leaves it out.
    yaml::Value valueOf(const FieldDescriptor& field, std::size_t index) const {
        const std::int32_t cell = view_.state().cell(field.table, index);
        if (field.storage != FieldDescriptor::Storage::Always && cell == start_.cell(field.table, index))
            return {};
        const std::string text = valueText(view_, field, cell);
        return std::holds_alternative<Domain>(field.values) ? yaml::Value::quoted(text) : yaml::Value::word(text);
    }

    /// The numbers that a fighter has in `field`.
    yaml::Value numbersOf(const FieldDescriptor& field, ThingId fighter) const {
        yaml::Value numbers;
        const std::size_t count = fighterOf(view_, fighter) ? writtenCountOf(view_, *field.subkeys) : 0;
        for (std::size_t key = 0; key < count; ++key)
            numbers.add(idOf(view_, *field.subkeys, key), valueOf(field, fighter.index() * count + key));
        return numbers;
    }

    /// The properties of `thing` that have changed.
    yaml::Value propertiesOf(ThingId thing) const {
        yaml::Value values;
        for (const PropertyId id : world_.properties) {
            if (!hasChanged(view_, thing, id))
                continue;
            const std::string text = propertyText(view_, thing, id);
            const bool isNumber = world_.properties[id].type == Property::Type::Number;
            values.put(world_.properties[id].id, isNumber ? yaml::Value::word(text) : yaml::Value::quoted(text));
        }
        return values;
    }

    /// Adds to `entry` the fields of the entry of `domain` at `index`, or with no domain those of the whole game.
    void addFields(yaml::Value& entry, std::optional<Domain> domain, std::size_t index) const {
        for (const FieldDescriptor& field : fieldDescriptors())
            if (field.keys == domain && field.isSavedByName())
                entry.add(field.name, field.subkeys ? numbersOf(field, ThingId(index))
                                                    : valueOf(field, domain ? index : field.slot));
    }

    /// What has changed about `thing`, after its name.
    yaml::Value entryOf(ThingId thing) const {
        yaml::Value entry;
        if (const Place place = view_.placeOf(thing);
            thing == PLAYER || changed(field::ARRIVAL, thing) || changed(field::PLACE, thing)) {
            if (place.room())
                entry.put("room", yaml::Value::quoted(view_[place.room()].id));
            else if (place)
                entry.put("holder", yaml::Value::quoted(savedIdOf(view_, place.holder())));
            else
                entry.put("offStage", true);
        }
        if (changed(field::ARRIVAL, thing))
            entry.put("arrival", view_.get(field::ARRIVAL, thing));
        if (changed(field::EXTRA, thing) || (view_.countOf(thing) > 1 && !entry.empty()))
            entry.put("count", view_.countOf(thing));
        addFields(entry, Domain::Thing, thing.index());
        entry.add("properties", propertiesOf(thing));
        if (entry.empty())
            return entry;
        yaml::Value named = yaml::Value::map({{"name", yaml::Value::quoted(view_[thing].name.text)}});
        for (const auto& [key, value] : entry.entries())
            named.put(key, value);
        return named;
    }

    /// What the player remembers of `thing`.
    yaml::Value recollectionsOf(ThingId thing) const {
        yaml::Value all;
        for (const auto& [kind, text] : view_.state().recollectionsOf(thing))
            all.push(yaml::Value::map({{std::string(RECOLLECTION_KINDS[kind]), yaml::Value::quoted(text)}}));
        return all;
    }

    /// What has changed about `exit`.
    yaml::Value entryOf(ExitId exit) const {
        yaml::Value entry;
        if (changed(field::TOGGLED, exit))
            entry.put("hidden", !view_.isShown(exit));
        addFields(entry, Domain::Exit, exit.index());
        return entry;
    }

    /// How far a quest has come, by the ids of the stages that it has reached.
    yaml::Value entryOf(QuestId id) const {
        if (!changed(field::QUEST_STATUS, id))
            return {};
        const Quest& quest = world_.quests[id];
        const auto reached = static_cast<std::size_t>(view_.get(field::QUEST_STAGE, id)) + 1;
        const auto idOfStage = [](const Quest::Stage& stage) { return yaml::Value::quoted(stage.id); };
        return yaml::Value::map(
            {{"name", yaml::Value::quoted(quest.title)},
             {"status", yaml::Value::word(QUEST_STATUSES[view_.get(field::QUEST_STATUS, id)])},
             {"reached", yaml::Value::list(mapped(std::span(quest.stages).first(reached), idOfStage))}});
    }

    const StateView& view_; ///< What is written.
    const World& world_;    ///< Gives the ids that the state is written with.
    GameState start_;       ///< What it is compared with.
};

} // namespace

std::string savedIdOf(const StateView& view, ThingId thing) {
    const std::size_t written = view.world().things.size();
    return thing.index() < written ? view[thing].id : fmt::format("{}{}", MADE_PREFIX, thing.index() - written + 1);
}

bool isSection(const FieldDescriptor& field) {
    return field.isSavedByName() && field.keys && field.keys != Domain::Thing && field.keys != Domain::Exit;
}

yaml::Value writeState(const StateView& view) {
    return StateWriter(view).write();
}

} // namespace fogwalk
