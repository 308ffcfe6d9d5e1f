#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/yaml/Fields.hpp"

namespace fogwalk {

/// Reads what items, scenery and NPCs have in common: name, aliases, grammar, sign and descriptions.
void readAppearance(WorldValidator& validator, yaml::Fields& fields, std::string_view key, Thing& thing);

} // namespace fogwalk
