#pragma once

#include "core/solver/TransitionSystem.hpp"

namespace fogwalk::solver {

/// Says what the `winning` plan uses that may still come about `before` a fatal step, and no longer `after` it.
std::string describeLoss(const TransitionSystem& system, const Plan& winning, const Situation& before,
                         const Situation& after);

} // namespace fogwalk::solver
