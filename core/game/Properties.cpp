#include "core/game/Properties.hpp"

#include "core/game/Turn.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {

namespace {

/// Writes the `value` of a property through `writer`, which is a turn or the state that `view` reads.
template <class Writer>
void writeValue(const StateView& view, Writer& writer, ThingId thing, PropertyId property, int value) {
    writer.set(field::PROPERTY, view.stat(thing, property), value ^ view.world().startOf(view[thing], property).number);
}

/// The same for a text.
template <class Writer>
void writeText(const StateView& view, Writer& writer, ThingId thing, PropertyId property, std::string_view text) {
    const ValueId known = view.world().properties[property].values.find(Property::keyOf(text));
    writeValue(view, writer, thing, property, known ? static_cast<int>(known.index()) : 0);
    const bool isAsAtStart = text == view.world().startOf(view[thing], property).text;
    writer.set(field::WORDING, view.stat(thing, property), isAsAtStart ? 0 : writer.keepText(text));
}

} // namespace

int propertyOf(const StateView& view, ThingId thing, PropertyId property) {
    return view.get(field::PROPERTY, view.stat(thing, property)) ^ view.world().startOf(view[thing], property).number;
}

std::string propertyText(const StateView& view, ThingId thing, PropertyId property) {
    const Property& definition = view.world().properties[property];
    if (definition.type == Property::Type::Text) {
        const int wording = view.get(field::WORDING, view.stat(thing, property));
        return wording == 0 ? view.world().startOf(view[thing], property).text : view.state().textAt(wording);
    }
    const int value = propertyOf(view, thing, property);
    return definition.type == Property::Type::Number ? std::to_string(value)
                                                     : definition.values[ValueId(static_cast<std::size_t>(value))].id;
}

bool hasChanged(const StateView& view, ThingId thing, PropertyId property) {
    const StatCell cell = view.stat(thing, property);
    return view.get(field::PROPERTY, cell) != 0 || view.get(field::WORDING, cell) != 0;
}

void setProperty(Turn& turn, ThingId thing, PropertyId property, int value) {
    writeValue(turn, turn, thing, property, value);
}

void setText(Turn& turn, ThingId thing, PropertyId property, std::string_view text) {
    writeText(turn, turn, thing, property, text);
}

bool restoreProperty(const World& world, GameState& state, ThingId thing, PropertyId property, std::string_view text) {
    const StateView view(world, state);
    const Property& definition = world.properties[property];
    if (definition.type == Property::Type::Text) {
        writeText(view, state, thing, property, text);
        return true;
    }
    std::optional<int> value = definition.type == Property::Type::Number ? parseInteger(text) : std::nullopt;
    if (const ValueId choice = definition.values.find(text))
        value = static_cast<int>(choice.index());
    if (value)
        writeValue(view, state, thing, property, *value);
    return value.has_value();
}

void copyProperties(Turn& turn, ThingId original, ThingId copy) {
    for (const PropertyId property : turn.world().properties) {
        const StatCell from = turn.stat(original, property);
        turn.set(field::PROPERTY, turn.stat(copy, property), turn.get(field::PROPERTY, from));
        turn.set(field::WORDING, turn.stat(copy, property), turn.state().get(field::WORDING, from));
    }
}

bool haveSameProperties(const StateView& view, ThingId one, ThingId other) {
    bool areSame = true;
    for (const PropertyId property : view.world().properties)
        areSame = areSame && propertyOf(view, one, property) == propertyOf(view, other, property);
    return areSame;
}

} // namespace fogwalk
