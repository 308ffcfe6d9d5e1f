#pragma once

#include "core/doom/bsp/Tree.hpp"

namespace fogwalk::doom {

/// `tree` as GL nodes have it: the segs of each leaf go clockwise round it, with minisegs along its open edges.
///
/// A seg is parted wherever one on its other side ends, so that the two can be partners.
Tree withMinisegs(const Tree& tree, const Level& level);

} // namespace fogwalk::doom
