#pragma once

#include "tests/support/Property.hpp"

#include <string>

namespace fogwalk {

/// A world of up to 40 rooms with exits of every kind between any of them: one-way, bent, looped, named and hidden.
///
/// The room `rN` is called "RoomN." and holds the item "thingN.". A hidden exit is never revealed.
std::string randomMaze(Draws& dice);

} // namespace fogwalk
