#pragma once

#include "core/game/Scene.hpp"

#include <string>

namespace fogwalk {

/// All that has changed since the start of the game, in the ids of the world's files.
std::string stateText(const Scene& scene);

} // namespace fogwalk
