#pragma once

#include "core/solver/Step.hpp"

namespace fogwalk {

/// Every command that can change a fact. Of several that come to the same, such as `use` and what it stands for, one.
std::vector<Attempt> attemptsIn(const Facts& facts);

} // namespace fogwalk
