#pragma once

#include "core/game/StateView.hpp"
#include "core/ui/Views.hpp"

// The numbers of the RPG rules as the screens show them.

namespace fogwalk {

/// The bar for one `resource` of `fighter`. It warns when a third or less of the vital one is left.
MeterView meterOf(const StateView& stateView, ThingId fighter, ResourceId resource);
/// A bar for each resource that `fighter` has.
std::vector<MeterView> metersOf(const StateView& stateView, ThingId fighter);

/// The names of a fighter's statuses, with commas between them; empty if there are none.
std::string statusNamesOf(const StateView& stateView, ThingId fighter);

/// The chance and the damage of `ability`, as in "75% to hit, 2-5 damage"; empty if it is certain and does none.
std::string describeForecast(const StateView& stateView, ThingId user, const Ability& ability, ThingId target);

/// What `ability` costs, as in "2 focus, every 3 turns"; empty if nothing.
std::string describeCosts(const StateView& stateView, const Ability& ability);

/// The status line.
HudView hudOf(const StateView& stateView);

} // namespace fogwalk
