#include "core/loader/PropertyReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/SelectionReader.hpp"
#include "core/model/Condition.hpp"
#include "core/model/Effect.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

/// The condition that the `property` of `thing` lies in `range`.
Condition propertyWithin(const ThingRef& thing, PropertyId property, Range range) {
    const Quantity::Term term{.source = Quantity::Term::Source::Property, .property = property, .thing = thing};
    return condition::Measure{{0, {term}}, range};
}

/// Whether `property` is a number, which is reported at `node` if it is not.
bool demandNumber(WorldValidator& validator, PropertyId property, const yaml::Node& node) {
    const Property& definition = validator.world().properties[property];
    if (definition.type != Property::Type::Number)
        validator.error(node, fmt::format("`{}` is no number, so it can only be one value or another", definition.id));
    return definition.type == Property::Type::Number;
}

/// The position of the choice of `property` that `node` names.
int readChoice(const WorldValidator& validator, const Property& property, const yaml::Node& node) {
    if (const ValueId exact = property.values.find(node.text))
        return static_cast<int>(exact.index());
    const auto names =
        mapped(property.values, [&](ValueId value) { return std::string_view(property.values[value].id); });
    if (names == std::vector<std::string_view>{"false", "true"})
        return validator.boolean(node) == true ? 1 : 0;
    return static_cast<int>(
        validator.choice(node, names, fmt::format("value of `{}` called", property.id)).value_or(0));
}

/// Stands for one choice of one property in the source map.
Id<struct ChoiceTag> choiceKey(const World& world, PropertyId property, int choice) {
    return Id<ChoiceTag>(static_cast<std::size_t>(choice) * world.properties.size() + property.index());
}

/// Reads a value that something is given for `property`.
PropertyValue readGivenValue(WorldValidator& validator, PropertyId property, const yaml::Node& node) {
    PropertyValue value = readValue(validator, property, node);
    if (validator.world().properties[property].type == Property::Type::Choice)
        validator.provided(choiceKey(validator.world(), property, value.number), node);
    return value;
}

/// Advises if nothing ever has the `choice` of `property` that `node` asks for.
void checkChoice(WorldValidator& validator, PropertyId property, int choice, const yaml::Node& node) {
    validator.afterReading([&validator, property, choice, &node] {
        const Property& definition = validator.world().properties[property];
        if (definition.type == Property::Type::Choice && choice != definition.usual.number &&
            !validator.sourceMap().find(Reference::Provides, choiceKey(validator.world(), property, choice)))
            validator.advise(node, fmt::format("`{}` is never `{}`: no thing starts so, and no effect sets that",
                                               definition.id, node.text));
    });
}

/// The property under `id`, if it is known.
PropertyId readPropertyId(WorldValidator& validator, yaml::Fields& fields) {
    const yaml::Node* id = fields.require("id");
    return id ? validator.property(*id) : PropertyId();
}

} // namespace

void readProperty(WorldValidator& validator, const yaml::Entry& entry) {
    validator.id(*entry.key);
    const PropertyId id = validator.world().properties.declare(entry.key->text);
    Property& property = validator.world().properties[id];
    const yaml::Node& node = *entry.value;
    if (node.isList()) {
        property.type = Property::Type::Choice;
        for (const yaml::Node* choice : node.items)
            property.values.declare(validator.word(*choice, "the name of a choice").value_or("?"));
        if (property.values.size() < std::max<std::size_t>(node.items.size(), 2))
            validator.error(node, "list at least two choices, each once; the first is the usual one");
        return;
    }
    if (node.text == "true" || node.text == "false") {
        property.type = Property::Type::Choice;
        property.values.declare("false");
        property.values.declare("true");
    } else if (node.text.empty() || node.text.find_first_not_of("+-.0123456789") != std::string_view::npos) {
        property.type = Property::Type::Text;
        property.values.declare("?"); // No folded text is this.
    }
    property.usual = readValue(validator, id, node);
}

void readPropertiesOf(WorldValidator& validator, yaml::Fields& fields, Thing& thing) {
    for (const yaml::Entry& entry : fields.map("properties"))
        if (const PropertyId property = validator.property(*entry.key))
            thing.properties.emplace_back(property, readGivenValue(validator, property, *entry.value));
}

PropertyValue readValue(WorldValidator& validator, PropertyId property, const yaml::Node& node) {
    Property& definition = validator.world().properties[property];
    if (definition.type == Property::Type::Number)
        return {validator.number(node).value_or(0)};
    if (definition.type == Property::Type::Choice)
        return {readChoice(validator, definition, node)};
    const std::string_view text = validator.text(node);
    return {static_cast<int>(definition.values.declare(Property::keyOf(text)).index()), std::string(text)};
}

PropertyId readNumberProperty(WorldValidator& validator, const yaml::Node& node) {
    const PropertyId property = validator.property(node);
    return property && demandNumber(validator, property, node) ? property : PropertyId();
}

Condition readPropertyTest(WorldValidator& validator, const ThingRef& thing, PropertyId property,
                           const yaml::Node& node) {
    if (node.isMap()) {
        demandNumber(validator, property, node);
        yaml::Fields fields(validator, node);
        return propertyWithin(thing, property, readRange(validator, fields));
    }
    condition::Any any;
    for (const yaml::Node* each : node.isList() ? yaml::Reader::list(node) : std::vector{&node}) {
        const PropertyValue value = readValue(validator, property, *each);
        if (Property& definition = validator.world().properties[property]; definition.type == Property::Type::Text)
            definition.tested.push_back(Property::keyOf(value.text));
        checkChoice(validator, property, value.number, *each);
        any.parts.push_back(propertyWithin(thing, property, {value.number, value.number}));
    }
    return any.parts.size() == 1 ? any.parts.front() : Condition(std::move(any));
}

Condition readPropertyCondition(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const PropertyId property = readPropertyId(validator, fields);
    const ThingRef thing = readOwner(validator, fields);
    if (const yaml::Node* wanted = fields.find("is"))
        return property ? readPropertyTest(validator, thing, property, *wanted) : Condition();
    const Range range = readRange(validator, fields);
    return property && demandNumber(validator, property, node) ? propertyWithin(thing, property, range) : Condition();
}

Effect readSetProperty(WorldValidator& validator, const yaml::Node& node) {
    using Store = effect::Count::Store;
    yaml::Fields fields(validator, node);
    const PropertyId property = readPropertyId(validator, fields);
    const ThingRef thing = readOwner(validator, fields);
    const yaml::Node* by = fields.find("by");
    const yaml::Node* value = by ? by : fields.require("to");
    if (!property || !value)
        return effect::Branch{};
    Property& definition = validator.world().properties[property];
    definition.changes = true;
    if (by ? demandNumber(validator, property, *by) : definition.type == Property::Type::Number)
        return effect::Count{Store::Property, {}, property, thing, readQuantityOrTyped(validator, *value),
                             by != nullptr};
    if (value->text == "$words" || value->text == "$number")
        return storingTyped(validator, thing, property, *value);
    const PropertyValue literal = readGivenValue(validator, property, *value);
    if (definition.type == Property::Type::Text)
        return effect::Write{property, thing, literal.text};
    return effect::Count{Store::Property, {}, property, thing, Quantity{literal.number}};
}

Effect storingTyped(WorldValidator& validator, const ThingRef& thing, PropertyId property, const yaml::Node& node) {
    Property& definition = validator.world().properties[property];
    definition.changes = true;
    if (definition.type == Property::Type::Text)
        return effect::Write{property, thing};
    if (definition.type == Property::Type::Choice)
        validator.error(node, fmt::format("`{}` is a choice, so it cannot hold whatever is typed; make it a text, or "
                                          "offer its values as `answers`",
                                          definition.id));
    return effect::Count{effect::Count::Store::Property, {}, property, thing};
}

} // namespace fogwalk
