#pragma once

#include "core/game/StateView.hpp"
#include "core/ui/SceneView.hpp"

// The things that the player knows to be at hand, as the menus, the inventory and the window's dock list them.

namespace fogwalk {

/// The most entries of a list of what is around the player, and of each list in a menu.
inline constexpr std::size_t MOST_LISTED = 200;

/// The people and things in scope that the player does not have: those that a room lists, and then the scenery that
/// its prose, or what the player remembers of something here, has named. A shop's stock is left out.
std::vector<ThingView> thingsAround(const StateView& view);

/// What the player has, by group, with equal things counted and each followed by what can be seen in it.
std::vector<ThingView> inventoryOf(const StateView& view);

} // namespace fogwalk
