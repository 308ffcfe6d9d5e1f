#pragma once

#include "core/doom/mapfmt/Findings.hpp"
#include "core/doom/mapfmt/Level.hpp"

namespace fogwalk::doom {

/// All in which `level`, as read from `lumps`, departs from its format and can still be used. Its nodes are left out.
Findings formatWarningsOf(const MapLumps& lumps, const Level& level);

} // namespace fogwalk::doom
