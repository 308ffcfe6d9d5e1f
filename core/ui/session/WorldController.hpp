#pragma once

#include "core/ui/session/SaveController.hpp"

namespace fogwalk {

/// Takes up another version of the world: after a mod has been switched, or its files have changed.
class WorldController {
public:
    /// Loads through `provider`, which is null if the frontend has loaded the world itself. All must outlive it.
    WorldController(WorldProvider* provider, ActiveGame& active, SaveController& saves, ScreenStack& screens,
                    Presenter& presenter)
        : provider_(provider), active_(active), saves_(saves), screens_(screens), presenter_(presenter) {}

    Response serve(const request::SwitchMod& request); ///< Loads the world again with or without a mod.
    Response serve(const request::Reload& request);    ///< Takes up the world's files as they are now.

private:
    WorldProvider* provider_; ///< Loads the world; may be null.
    ActiveGame& active_;      ///< What is played.
    SaveController& saves_;   ///< Carries a game over.
    ScreenStack& screens_;    ///< The open screens.
    Presenter& presenter_;    ///< Carries the output.
};

} // namespace fogwalk
