#pragma once

#include "core/ui/screens/Screen.hpp"

// The commands that stand for what can be clicked, so that a frontend can echo them and a bot can type them.

namespace fogwalk {

/// What a player would type to do the same as `input`, while `top` is the top screen; empty if that is no part of the
/// story.
std::string typedFormOf(const Context& context, const ScreenView& top, const Input& input);

/// Each command that the `top` screen and the action menus offer, once.
std::vector<std::string> offeredCommands(const Context& context, const ScreenView& top);

} // namespace fogwalk
