#pragma once

#include "core/doom/bsp/BuildOptions.hpp"
#include "core/doom/bsp/Tree.hpp"

#include <functional>

namespace fogwalk::doom {

/// Is told, on any thread, that a further share of a map has been built.
using Progress = std::function<void(double share)>;

/// The tree of `level`, which keeps out of its polyobjects where it can. It is the same for any number of threads.
///
/// Throws WadError if there is no wall, or no end of splits.
Tree buildTree(const Level& level, const BuildOptions& options, const Progress& progress = {});

} // namespace fogwalk::doom
