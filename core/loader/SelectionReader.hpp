#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/model/Selection.hpp"
#include "core/yaml/Fields.hpp"

#include <optional>

// Selections of things, and the numbers and conditions that are made of them.

namespace fogwalk {

/// The largest number, either way, that an effect or a sum may state.
inline constexpr int LARGEST_AMOUNT = 1'000'000'000;

/// Reads a number: digits, a map that says how it is worked out, or a list of those to be added up.
Quantity readQuantity(WorldValidator& validator, const yaml::Node& node);

/// The same, or none for `$number`.
std::optional<Quantity> readQuantityOrTyped(WorldValidator& validator, const yaml::Node& node);

/// Reads the condition `number`.
Condition readNumberCondition(WorldValidator& validator, const yaml::Node& node);

/// Reads the condition `some`.
Condition readSome(WorldValidator& validator, const yaml::Node& node);

/// Reads the condition `every`.
Condition readEvery(WorldValidator& validator, const yaml::Node& node);

/// Reads the effect `each`.
Effect readEach(WorldValidator& validator, const yaml::Node& node);

} // namespace fogwalk
