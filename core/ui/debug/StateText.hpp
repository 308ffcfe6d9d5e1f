#pragma once

#include "core/game/StateView.hpp"

#include <string>

namespace fogwalk {

/// All that has changed since the start of the game, in the ids of the world's files.
std::string stateText(const StateView& stateView);

} // namespace fogwalk
