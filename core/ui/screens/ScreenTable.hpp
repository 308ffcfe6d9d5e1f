#pragma once

#include "core/ui/screens/ScreenStack.hpp"

// Which screen opens when: those that are asked for, with one row each, and those that the game calls for.

namespace fogwalk {

/// How `request` is handled.
RequestTraits traitsOf(const Request& request);

/// The screen that a transcript calls `name`, if there is one.
std::optional<request::Open::What> screenCalled(std::string_view name);

/// Opens the screen `what`, or says why that cannot be. `isSaved` tells whether the autosave has just been written.
Response openScreen(request::Open::What what, const Context& context, bool isSaved);

/// The screen that the game itself calls for.
ScreenKind screenCalledFor(const StateView& stateView);

/// Opens or closes the dialogue, the fight, the shop and the ending to match the game in `stateView`.
void matchScreensToGame(ScreenStack& screens, const StateView& stateView);

} // namespace fogwalk
