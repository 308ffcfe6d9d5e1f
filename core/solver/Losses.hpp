#pragma once

#include "core/solver/Search.hpp"

namespace fogwalk {

/// In an author's words, what the `winning` plan brings about that could still happen `before` and no longer `after`.
///
/// It lets each fact have all of its values at once, so what it calls lost is certainly lost.
std::string describeLoss(const Model& model, const Plan& winning, const Situation& before, const Situation& after);

} // namespace fogwalk
