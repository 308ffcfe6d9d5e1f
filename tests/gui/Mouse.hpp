#pragma once

#include "tests/gui/Window.hpp"

class QMenu;

namespace fogwalk {

/// Works a Window by mouse events alone, on what is on show. Each step throws if it finds nothing to click.
class Mouse {
public:
    /// Works `window`, which must outlive it.
    explicit Mouse(Window& window) : window_(window) {}

    /// Follows `path`, whose parts are separated by " > ". The first is one of these, and the others are entries of the
    /// menus that open, or the words for a prompt:
    ///
    /// - `[Name]`, a button
    /// - `"word"`, the last place in the story that reads so
    /// - `@Room`, a visited room on the map
    /// - the name of a thing in the dock of what is at hand
    void follow(std::string_view path);

    /// The entries of the menu that is open.
    static std::vector<std::string> entries();

private:
    /// Clicks the thing whose name in the dock ends in `name`.
    void clickThing(const QString& name);
    /// Clicks the room with that `name` on the map, after the buttons that bring it into sight.
    void clickRoom(const std::string& name);
    /// Clicks `entry` in the menu that is open, or types it into the prompt that is open.
    static void answer(const QString& entry);

    Window& window_; ///< What is worked.
};

} // namespace fogwalk
