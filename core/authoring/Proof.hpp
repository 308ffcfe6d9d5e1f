#pragma once

#include "core/solver/Solver.hpp"

namespace fogwalk {

/// Solves `world` for as long as `mayGoOn` says, and types all that is found into a real Session before it is reported.
solver::Verdict prove(
    const std::shared_ptr<const World>& world,
    std::function<bool(std::size_t steps)> mayGoOn = [](std::size_t) { return true; },
    solver::Patience patience = solver::Patience::Usual);

} // namespace fogwalk
