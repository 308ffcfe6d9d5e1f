#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/yaml/Fields.hpp"

namespace fogwalk {

/// Reads a condition: a map whose keys must all hold, a list of those, or `true` or `false`.
Condition readCondition(WorldValidator& validator, const yaml::Node& node);
/// Reads the condition under `key`, or gives `fallback` if the key is missing.
Condition readCondition(WorldValidator& validator, yaml::Fields& fields, std::string_view key, Condition fallback = {});

/// Whether `condition` asks about darkness or a fight. What decides those must not, or it would never be settled.
bool looksAround(const Condition& condition);

/// Reads the effects under `key`: a list of maps, or one map.
Effects readEffects(WorldValidator& validator, yaml::Fields& fields, std::string_view key);

/// Reads the keys `room`, `holder` and `near` of a condition or an effect about a place.
///
/// If `rooms` is given, `room` may name several, which go there.
PlaceRef readPlace(WorldValidator& validator, yaml::Fields& fields, std::vector<RoomId>* rooms = nullptr);

/// Reads the keys `is`, `atLeast` and `atMost`.
Range readRange(WorldValidator& validator, yaml::Fields& fields);

/// Reads the thing under `of`, which is the player unless it is given.
ThingRef readOwner(WorldValidator& validator, yaml::Fields& fields);

/// Reads a thing that must be able to have `aspect`.
ThingRef readThingWith(WorldValidator& validator, const yaml::Node& node, Aspect aspect);

} // namespace fogwalk
