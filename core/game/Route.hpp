#pragma once

#include "core/game/Command.hpp"

#include <vector>

namespace fogwalk {

/// One turn of a walk.
struct Leg {
    Command command; ///< Takes an exit, or gets into or out of a vehicle.
    RoomId to;       ///< Where the player should be after it.
};

/// The turns of a walk, in order.
using Route = std::vector<Leg>;

} // namespace fogwalk
