#pragma once

#include "core/doom/mapfmt/Level.hpp"

#include <vector>

namespace fogwalk::doom {

/// By linedef, whether it can block something or be triggered, now or once a floor or a ceiling has moved.
///
/// The others have no special and no blocking flag, and lie between sectors that have equal heights and keep them.
std::vector<bool> findObstacles(const Level& level);

} // namespace fogwalk::doom
