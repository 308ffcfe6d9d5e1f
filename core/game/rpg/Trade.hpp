#pragma once

#include "core/game/Scene.hpp"

namespace fogwalk {

/// An NPC with a shop whom the player can see; none if there is no such NPC.
ThingId shopkeeperHere(const Scene& scene);

/// The things of value that `holder` has at hand, one for each set of equals.
std::vector<ThingId> waresOf(const Scene& scene, ThingId holder);

/// What `keeper` asks for one of `thing`, with all that is in it.
int askingPrice(const Scene& scene, ThingId keeper, ThingId thing);

/// What `keeper` pays for one of `thing`.
int offeredPrice(const Scene& scene, ThingId keeper, ThingId thing);

} // namespace fogwalk
