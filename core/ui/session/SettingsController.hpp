#pragma once

#include "core/save/SettingsFile.hpp"
#include "core/ui/Session.hpp"
#include "core/ui/screens/Screen.hpp"

namespace fogwalk {

/// Holds the settings that are in force, and keeps the frontend and the file in step with them.
class SettingsController {
public:
    /// Keeps the settings in the folder that `options` name, and tells `io` of them. Both must outlive it.
    SettingsController(const SessionOptions& options, GameIO& io)
        : options_(options), io_(io), file_(options.folders.config) {}

    /// The settings that are in force.
    const Settings& current() const { return settings_; }

    /// Reads the file and applies it, and warns of a fault in it in the words of the world in `stateView`.
    void load(const StateView& stateView);

    /// Applies and stores a setting. The answer gives its new value, unless that is `onShow`.
    Response serve(const StateView& stateView, const request::ChangeSetting& request, bool onShow);

private:
    const SessionOptions& options_; ///< May override what is stored.
    GameIO& io_;                    ///< The frontend.
    SettingsFile file_;             ///< Keeps the settings.
    Settings settings_;             ///< As they are in force.
};

} // namespace fogwalk
