#pragma once

#include "core/doom/bsp/Tree.hpp"
#include "core/doom/mapfmt/Findings.hpp"

namespace fogwalk::doom {

/// How a side is judged that lies in the wrong sector where the map itself looks broken.
enum class Strictness : std::uint8_t {
    Usual,  ///< It is no fault of the tree.
    Strict, ///< It counts like any other, as a wide tolerance can make a sound map look broken.
};

/// All in which `tree` does not fit `level`, beyond what storing points as whole numbers explains.
///
/// Nodes are numbered as a WAD stores them.
Findings verify(const Tree& tree, const Level& level, Strictness strictness = Strictness::Usual);

} // namespace fogwalk::doom
