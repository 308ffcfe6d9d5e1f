#pragma once

#include "console/bspviz/Options.hpp"

namespace fogwalk::bspviz {

/// Does all that `options` ask for, and gives the exit status. Throws if a file or a map cannot be used.
int run(const Options& options);

} // namespace fogwalk::bspviz
