#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/yaml/Fields.hpp"

namespace fogwalk {

/// Reads what items, scenery and NPCs have in common: kinds, name, grammar, sign, descriptions and properties.
void readAppearance(WorldValidator& validator, yaml::Fields& fields, std::string_view key, Thing& thing);

/// Reads the other rooms from which `thing` can be seen.
void readSightLines(WorldValidator& validator, yaml::Fields& fields, ThingId thing);

} // namespace fogwalk
