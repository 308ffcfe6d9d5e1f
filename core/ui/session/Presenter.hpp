#pragma once

#include "core/game/Outcome.hpp"
#include "core/parser/Story.hpp"
#include "core/ui/GameIO.hpp"

namespace fogwalk {

class ActiveGame;

/// Carries the story to the frontend. It applies the glyph mode and `brief`, and joins lines into paragraphs.
class Presenter {
public:
    /// Writes to `io` as `settings` say, and marks the names of the things of a `game` that is given. All must outlive
    /// it.
    Presenter(GameIO& io, const Settings& settings, const ActiveGame* game)
        : io_(io), settings_(settings), game_(game) {}

    /// Shows a paragraph, unless it is empty.
    void print(StyledText text);
    /// Shows a paragraph of one style.
    void print(std::string_view text, Style style = Style::Plain) { print(StyledText(text, style)); }
    /// Shows what the frontend adds to the answer to `help`.
    void showFrontendHelp() { print(io_.help()); }

    /// Reports a fault that is no part of the story.
    void warn(const StyledText& text);
    /// Holds a line back, to be shown in one paragraph with the next text.
    void lead(const StyledText& text) { held_.join("\n", text); }
    /// Shows what is being held back.
    void flush() { print(StyledText()); }
    /// Shows a room, without its prose if that is known and the player wants it brief.
    void showRoom(RoomView room);
    /// Shows a picture, unless it is none. While pictures are off, it tells only of those that are part of the story.
    void showPicture(Picture picture);
    /// Shows events in order. An aside in brackets stays in one paragraph with what it leads to.
    void show(std::vector<Event> events);
    /// Shows the map because the player has asked for it.
    void showMap(const MapView& map, MapQuery query);

    /// Tells the frontend that what follows is another game.
    void beginGame() { io_.beginGame(); }

    /// The last few answers that were shown.
    const parser::Story& story() const { return story_; }
    /// The same, to mark where answers begin.
    parser::Story& story() { return story_; }

private:
    /// Shows a paragraph of the story.
    void showText(const StyledText& text);
    GameIO& io_;               ///< The frontend.
    const Settings& settings_; ///< As they are in force.

    const ActiveGame* game_; ///< Whose things are marked; null if none are.
    StyledText held_;        ///< Lines that wait for the next text.
    parser::Story story_;    ///< See `story()`.
};

} // namespace fogwalk
