#pragma once

#include "core/game/StateView.hpp"

namespace fogwalk {

/// An NPC with a shop whom the player can see; none if there is no such NPC.
ThingId shopkeeperHere(const StateView& view);

/// The things of value that `holder` has at hand, one for each set of equals.
std::vector<ThingId> waresOf(const StateView& view, ThingId holder);

/// What `keeper` asks for one of `thing`, with all that is in it.
int askingPrice(const StateView& view, ThingId keeper, ThingId thing);

/// What `keeper` pays for one of `thing`.
int offeredPrice(const StateView& view, ThingId keeper, ThingId thing);

} // namespace fogwalk
