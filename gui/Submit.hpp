#pragma once

#include "core/ui/Input.hpp"

#include <functional>

namespace fogwalk {

/// How a widget hands the player's input to the session.
using Submit = std::function<void(const Input&)>;

} // namespace fogwalk
