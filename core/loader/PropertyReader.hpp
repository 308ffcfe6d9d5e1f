#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/model/Selection.hpp"
#include "core/yaml/Fields.hpp"

namespace fogwalk {

/// Reads one entry of `properties`. Its type follows from its value: a number, `true` or `false`, a list of choices, or
/// any other text.
void readProperty(WorldValidator& validator, const yaml::Entry& entry);

/// Reads the `properties` of `thing`.
void readPropertiesOf(WorldValidator& validator, yaml::Fields& fields, Thing& thing);

/// Reads a value of `property`, which is known.
PropertyValue readValue(WorldValidator& validator, PropertyId property, const yaml::Node& node);

/// Reads the id of a property, which must be a number.
PropertyId readNumberProperty(WorldValidator& validator, const yaml::Node& node);

/// Reads what the `property` of `thing` must be: a value, a list of values of which it is one, or a range.
Condition readPropertyTest(WorldValidator& validator, const ThingRef& thing, PropertyId property,
                           const yaml::Node& node);

/// Reads the condition `property`.
Condition readPropertyCondition(WorldValidator& validator, const yaml::Node& node);

/// Reads the effect `setProperty`.
Effect readSetProperty(WorldValidator& validator, const yaml::Node& node);

/// The effect that gives the `property` of `thing` the number or the words that the player has typed.
Effect storingTyped(WorldValidator& validator, const ThingRef& thing, PropertyId property, const yaml::Node& node);

} // namespace fogwalk
