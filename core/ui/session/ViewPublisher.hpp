#pragma once

#include "core/ui/session/PlayController.hpp"

namespace fogwalk {

/// Sends the frontend those of its views that are out of date: the status line, quests, scene, map, music and screens.
class ViewPublisher {
public:
    /// Shows `active` and `screens` on `io`, with the map of `play`. All must outlive it.
    ViewPublisher(const ActiveGame& active, const PlayController& play, const ScreenStack& screens, GameIO& io)
        : active_(active), play_(play), screens_(screens), io_(io) {}

    /// Sends what has changed since the last call. Without a `context`, the screens are left as they are.
    void publish(const std::optional<Context>& context);
    /// Has the next call send the screens even if they are as they were.
    void repeatScreens() { shown_.clear(); }

private:
    const ActiveGame& active_;      ///< What is played.
    const PlayController& play_;    ///< Knows how much of the map is shown.
    const ScreenStack& screens_;    ///< The open screens.
    GameIO& io_;                    ///< The frontend.
    std::uint64_t revision_ = 0;    ///< That of the game as it was last sent.
    std::uint64_t openings_ = 0;    ///< How many screens had been opened by then.
    std::vector<ScreenView> shown_; ///< The screens as they were last sent.
    std::string track_;             ///< The music as it was last sent.
};

} // namespace fogwalk
