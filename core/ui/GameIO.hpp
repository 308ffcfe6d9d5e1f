#pragma once

#include "core/map/AsciiMap.hpp"
#include "core/save/Settings.hpp"
#include "core/ui/SceneView.hpp"
#include "core/ui/TextViews.hpp"
#include "core/ui/Views.hpp"

#include <filesystem>
#include <functional>
#include <span>

namespace fogwalk {

/// Where a Session sends its output. A frontend implements it, and forwards input to `Session::submit`.
///
/// All text is safe to show and already fits the glyph mode. Every call comes on the thread that called the Session.
class GameIO {
public:
    /// The longest track that is played, as each is decoded whole.
    static constexpr int LONGEST_TRACK_SECONDS = 600;
    /// Nor is one whose file is larger than this.
    static constexpr std::size_t LARGEST_TRACK_BYTES = std::size_t{256} << 20;
    GameIO() = default;                        ///< Has no state.
    GameIO(const GameIO&) = delete;            ///< A Session refers to it.
    GameIO& operator=(const GameIO&) = delete; ///< A Session refers to it.
    virtual ~GameIO() = default;               ///< Allows deletion through the interface.

    /// Adds a paragraph to the transcript.
    virtual void print(const StyledText& text) = 0;
    /// Adds a room to the transcript.
    virtual void showRoom(const RoomView& room) = 0;
    /// Shows the topmost full screen and the overlays above it, bottom first.
    virtual void showScreen(std::span<const ScreenView> screens) = 0;

    /// Updates the status line. It is called whenever the game may have changed.
    virtual void setHud(const HudView& /*hud*/) {}
    /// Updates the quest panel, at the same times.
    virtual void setQuests(const QuestLogView& /*quests*/) {}
    /// Updates what is at hand and what can be done, at the same times.
    virtual void setScene(const SceneView& /*scene*/) {}
    /// Updates a map that is always on show, at the same times.
    virtual void setMap(const MapView& /*map*/) {}
    /// Shows the map because the player asked for it. By default it prints the Unicode text map.
    virtual void showMap(const MapView& map, MapQuery query) { print(textMap(map, GlyphMode::Unicode, query)); }
    /// Names the file that is to be heard from now on, whenever that changes. An empty path is silence.
    virtual void setMusic(const std::filesystem::path& /*track*/) {}
    /// Adds a picture to the transcript. By default it prints what that shows.
    virtual void showPicture(const Picture& picture) { print(pictureAsText(picture)); }
    /// Plays a file once, over the music.
    virtual void playSound(const std::filesystem::path& /*sound*/) {}
    /// What the frontend adds to the answer to `help`, such as its keys.
    virtual StyledText help() const { return {}; }

    /// Takes up the settings, before any other call and after each change.
    virtual void applySettings(const Settings& /*settings*/) {}
    /// Learns that what follows is another game than the one before, as after a restart or a load.
    virtual void beginGame() {}
    /// Runs `work`, which may take seconds and may be run on any thread, and then `finish` on this one.
    ///
    /// A Session has one job at a time. When it gets further input, that job's work soon ends and its finish does
    /// nothing.
    virtual void runJob(const std::function<void()>& work, const std::function<void()>& finish) {
        work();
        finish();
    }
    /// Reports a fault that is no part of the story, such as a damaged settings file. By default it prints it.
    virtual void warn(std::string_view message) { print(StyledText(message, Style::Warning)); }
};

} // namespace fogwalk
