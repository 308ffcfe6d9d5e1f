#pragma once

#include "core/base/EnumNames.hpp"

#include <cstdint>

namespace fogwalk {

/// The ground around a room, which a picture of the map shows by its tint and its signs.
enum class Terrain : std::uint8_t { Street, Interior, Roof, Field, Wood, Moor, Marsh, Shore, Water, Hill, Cave, Ruin };

/// The terrains' names in files.
inline constexpr EnumNames<Terrain, 12> TERRAINS{
    {"street", "interior", "roof", "field", "wood", "moor", "marsh", "shore", "water", "hill", "cave", "ruin"}};

/// A small drawing beside a room on a picture of the map.
enum class Landmark : std::uint8_t { Tower, Church, House, Inn, Shop, Well, Tree, Stone, Gate, Bridge, Boat, Anchor };

/// The landmarks' names in files.
inline constexpr EnumNames<Landmark, 12> LANDMARKS{
    {"tower", "church", "house", "inn", "shop", "well", "tree", "stone", "gate", "bridge", "boat", "anchor"}};

} // namespace fogwalk
