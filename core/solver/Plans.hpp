#pragma once

#include "core/solver/Search.hpp"

namespace fogwalk {

/// Where `plan` leads.
Situation situationAfter(const Facts& facts, const Plan& plan);

/// A plan with fewer steps that `serves` as `plan` does, or else that one.
///
/// It leaves out each deed that can be spared, walks between the others by the shortest ways, and does the nearest
/// first where that works.
Plan shortened(Model& model, Plan plan, const std::function<bool(const Plan&)>& serves);

} // namespace fogwalk
