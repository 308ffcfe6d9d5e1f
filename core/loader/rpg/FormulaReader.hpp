#pragma once

#include "core/loader/WorldValidator.hpp"

namespace fogwalk {

/// What a formula may speak of.
enum class Terms {
    Level, ///< Only the level, as an attribute cannot depend on attributes.
    Own,   ///< The level and the attributes.
    Both,  ///< Those of the target too.
};

/// Reads a formula such as `2 + might/2 - target.armour`.
Formula readFormula(WorldValidator& validator, const yaml::Node& node, Terms terms);

/// Reads one formula, or `{from, to}`.
Amount readAmount(WorldValidator& validator, const yaml::Node& node);

/// Reads one number, or `{from, to}`, within `bounds`.
Range readSpread(const yaml::Reader& reader, const yaml::Node& node, Range bounds);

} // namespace fogwalk
