#pragma once

#include "core/ui/BufferIO.hpp"
#include "core/ui/Session.hpp"

namespace fogwalk {

/// A Session that a test types into, which keeps the latest of all that a frontend is given.
class Play : private BufferIO {
public:
    /// Options that start a new game with the seed 1, and keep files in `folders`.
    static SessionOptions newGame(UserFolders folders = {});

    /// Starts `world`.
    explicit Play(std::shared_ptr<const World> world, SessionOptions options = newGame());

    /// Starts the world that `yaml` defines.
    explicit Play(std::string_view yaml, SessionOptions options = newGame());

    /// Types `lines`, which are separated by "|", and returns the answer to the last.
    std::string operator()(std::string_view lines);

    /// Submits any input, and returns the answer.
    std::string submit(const Input& input);

    Session& session() { return session_; }                             ///< The session.
    const std::string& opening() const { return opening_; }             ///< What was shown at the start.
    Status status() const { return status_; }                           ///< How the last input was received.
    std::string room() const { return session_.summary().room; }        ///< The id of the player's room.
    int turn() const { return session_.summary().turn; }                ///< The turn counter.
    ScreenKind screen() const { return session_.summary().screen; }     ///< The top screen.
    const MapView& map() const { return map_.value(); }                 ///< The latest map.
    const Settings& settings() const { return settings_; }              ///< The latest settings.
    const std::vector<ScreenView>& screens() const { return screens_; } ///< The latest screens.

    /// The ids of what the player has.
    std::vector<std::string> inventory() const { return session_.summary().inventory; }

private:
    void setMap(const MapView& map) override { map_ = map; }                        ///< Keeps it.
    void applySettings(const Settings& settings) override { settings_ = settings; } ///< Keeps them.
    void showScreen(std::span<const ScreenView> screens) override;                  ///< Keeps and prints them.

    Session session_;                 ///< The session.
    std::optional<MapView> map_;      ///< The latest map.
    Settings settings_;               ///< The latest settings.
    std::vector<ScreenView> screens_; ///< The latest screens.
    Status status_;                   ///< How the last input was received.
    std::string opening_;             ///< What was shown at the start.
};

} // namespace fogwalk
