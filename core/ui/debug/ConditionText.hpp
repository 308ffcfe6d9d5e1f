#pragma once

#include "core/game/Conditions.hpp"

#include <string>

namespace fogwalk {

/// `condition` much as a world file spells it.
std::string conditionText(const StateView& stateView, const Condition& condition);

/// The smallest part of `condition` that keeps it from holding; null if it holds.
const Condition* unmetPartOf(const StateView& stateView, const Condition& condition, Objects objects);

} // namespace fogwalk
