#pragma once

#include "core/solver/Search.hpp"

#include <span>

namespace fogwalk {

/// Where `plan` leads.
Situation situationAfter(const Facts& facts, const Plan& plan);

/// A plan with fewer steps that `serves` as `plan` does, or else that one.
///
/// It leaves out each deed that can be spared, walks between the others by the shortest ways, and does the nearest
/// first where that works.
Plan shortened(Model& model, Plan plan, const std::function<bool(const Plan&)>& serves);

/// `plan` without each round trip or idle deed that starts within its `first` steps and that it `serves` without.
///
/// The other steps stay as they are, so this also works where their timing matters.
Plan withoutDetours(Model& model, Plan plan, std::size_t first, const std::function<bool(const Plan&)>& serves);

/// Says whether a situation is one that is wanted on the way to a win.
using Milestone = std::function<bool(const Situation&)>;

/// A winning `plan` with the deeds that it takes to reach a milestone done first, if it still wins that way.
Plan aimedAt(Model& model, Plan plan, const Milestone& isReached);

/// The attempts that `plan` makes, without its walks, but for those that say where a local step is done.
std::vector<std::size_t> deedsOf(const Plan& plan);

/// A plan that wins by doing `deeds` in their order, leaving out any that cannot be done. Empty if that does not win.
Plan winningBy(Model& model, std::span<const std::size_t> deeds);

} // namespace fogwalk
