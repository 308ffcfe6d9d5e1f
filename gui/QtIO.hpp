#pragma once

#include "core/ui/GameIO.hpp"
#include "gui/window/Worker.hpp"

#include <QCoreApplication>

#include <memory>

namespace fogwalk {

class MainWindow;

/// The window's side of a Session: it puts each piece of output into the widget that shows it.
class QtIO final : public GameIO {
    Q_DECLARE_TR_FUNCTIONS(QtIO)

public:
    /// Writes to `window`, which must outlive it.
    explicit QtIO(MainWindow& window) : window_(window) {}

    /// Adds a paragraph to the transcript, or shows it on the main menu.
    void print(const StyledText& text) override;
    /// Adds a room to the transcript. It has its exit line only if the map does not show the exits.
    void showRoom(const RoomView& room) override;
    /// Shows the screens, and the docks once a game has begun.
    void showScreen(std::span<const ScreenView> screens) override;
    /// Updates the status line.
    void setHud(const HudView& hud) override;
    /// Updates the quest panel.
    void setQuests(const QuestLogView& quests) override;
    /// Updates the menus, the buttons for the exits and the dock of what is at hand.
    void setScene(const SceneView& scene) override;
    /// Redraws the map.
    void setMap(const MapView& map) override;
    /// Raises the map's dock and fits the level, and in `words` mode prints the map too.
    void showMap(const MapView& map, MapQuery query) override;
    /// Adds the picture to the story.
    void showPicture(const Picture& picture) override;
    /// Plays the sound.
    void playSound(const std::filesystem::path& sound) override;
    /// Changes the music.
    void setMusic(const std::filesystem::path& track) override;
    /// Lists the keys of the map.
    StyledText help() const override;
    /// Restyles the window.
    void applySettings(const Settings& settings) override;
    /// Clears the transcript.
    void beginGame() override;
    /// Runs `work` on a worker, so that the window goes on answering.
    void runJob(const std::function<void()>& work, const std::function<void()>& finish) override;
    /// Prints a warning, and keeps it for the start of a game that has not begun.
    void warn(std::string_view message) override;

    /// Prints the exit line of the player's room, as the map no longer shows it.
    void restoreExitLine();
    /// Calls `work`, and meanwhile keeps all but warnings out of the story. Returns the last of what it kept out.
    std::string hushed(const std::function<void()>& work);
    /// The last warning; empty if there was none.
    const std::string& lastWarning() const { return lastWarning_; }

private:
    MainWindow& window_;                ///< Holds the widgets.
    StyledText exits_;                  ///< The exit line of the last room, if it was left out.
    std::string lastWarning_;           ///< The last warning.
    std::optional<std::string> hushed_; ///< What has been kept out of the story, while that is being done.
    bool playing_ = false;              ///< Whether a game has begun.
    Worker worker_;                     ///< Runs the jobs.
};

} // namespace fogwalk
