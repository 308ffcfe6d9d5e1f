#pragma once

#include "console/Terminal.hpp"
#include "core/ui/GameIO.hpp"

namespace fogwalk {

/// The console frontend's output: wrapped paragraphs, boxed rooms, numbered menus, and the map when it is asked for.
class ConsoleIO final : public GameIO {
public:
    /// The widest that prose and boxes get, which is also the width of a box on a pipe.
    static constexpr int READING_WIDTH = 80;

    /// Writes to `terminal`, which must outlive it. `cancelJob` ends the job that a stop signal has come in.
    explicit ConsoleIO(
        Terminal& terminal, std::function<void()> cancelJob = [] {})
        : terminal_(terminal), cancelJob_(std::move(cancelJob)) {}

    /// Prints a paragraph, wrapped if the output has a width.
    void print(const StyledText& text) override;
    /// Prints a room in a box, or in `words` mode without one.
    void showRoom(const RoomView& room) override;
    /// Prints the top screen.
    void showScreen(std::span<const ScreenView> screens) override;
    /// Prints the map in the present glyph mode, fitted to the terminal.
    void showMap(const MapView& map, MapQuery query) override;
    /// Keeps the world's own status line for the next prompt, if it has changed.
    void setHud(const HudView& hud) override;

    /// Takes up the glyph and colour modes.
    void applySettings(const Settings& settings) override;
    /// Shows the output so far and waits for the job, which a stop signal cancels.
    void runJob(const std::function<void()>& work, const std::function<void()>& finish) override;
    /// Prints to standard error.
    void warn(std::string_view message) override;

    /// Leaves a blank line before a prompt, and prints a new status line; what follows the player's line needs none.
    void beforePrompt();

private:
    /// Leaves a blank line after the block before, if there is one.
    void beginBlock();
    /// Prints `text` in lines of at most `columns`, or as it is if that is 0.
    void printWrapped(const StyledText& text, int columns);
    /// Prints a horizontal edge of a box that is `width` wide, with an optional title in it.
    void printEdge(std::string_view left, std::string_view right, int width, const StyledText& title = {});
    /// Prints `text` between the sides of a box that is `width` wide.
    void printBoxed(const StyledText& text, int width);

    Terminal& terminal_;                    ///< Where it writes.
    std::function<void()> cancelJob_;       ///< Makes the running job end soon.
    GlyphMode glyphs_ = GlyphMode::Unicode; ///< Which characters may be used.
    bool afterBlock_ = false;               ///< Whether something has been printed since the last prompt.
    std::string statusLine_;                ///< The world's own status line.
    bool isStatusNew_ = false;              ///< Whether that has changed since it was printed.
    std::string rule_;                      ///< A horizontal line that is long enough for any box.
};

} // namespace fogwalk
