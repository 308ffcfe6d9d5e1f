#pragma once

#include "core/doom/bsp/Tree.hpp"
#include "core/doom/mapfmt/Findings.hpp"

namespace fogwalk::doom {

/// All in which `tree` does not fit `level`, beyond what storing points as whole numbers explains.
///
/// Nodes are numbered as a WAD stores them.
Findings verify(const Tree& tree, const Level& level);

} // namespace fogwalk::doom
