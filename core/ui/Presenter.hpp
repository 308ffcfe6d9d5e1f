#pragma once

#include "core/game/Outcome.hpp"
#include "core/ui/GameIO.hpp"
#include "core/ui/record/Transcript.hpp"

namespace fogwalk {

/// The one way from a Session to its frontend. It applies the glyph mode and `brief`, and keeps the transcript.
class Presenter {
public:
    /// Writes to `io` as `settings` say. Both must outlive it.
    Presenter(GameIO& io, const Settings& settings) : io_(io), settings_(settings) {}

    /// Shows a paragraph, unless it is empty.
    void print(StyledText text);
    /// Shows a paragraph of one style.
    void print(std::string_view text, Style style = Style::Plain) { print(StyledText(text, style)); }
    /// Shows a paragraph that no replay of the game would, such as the frontend's own help.
    void printAside(const StyledText& text);
    /// Holds a line back, to be shown in one paragraph with the next text.
    void lead(const StyledText& text) { held_.join("\n", text); }
    /// Shows what is being held back.
    void flush() { print(StyledText()); }
    /// Shows a room.
    void showRoom(RoomView room);
    /// Shows events in order. An aside in brackets stays in one paragraph with what it leads to.
    void show(std::vector<Event> events);
    /// Shows the screens.
    void showScreens(std::span<const ScreenView> screens);

    /// The last few paragraphs of the events that were shown.
    std::string_view story() const { return story_; }

    /// Forgets those, as another game begins.
    void forgetStory() { story_.clear(); }
    /// The text of the game so far.
    Transcript& transcript() { return transcript_; }

private:
    GameIO& io_;               ///< The frontend.
    const Settings& settings_; ///< As they are in force.
    Transcript transcript_;    ///< The text of the game so far.
    StyledText held_;          ///< Lines that wait for the next text.
    std::string story_;        ///< See `story()`.
};

} // namespace fogwalk
