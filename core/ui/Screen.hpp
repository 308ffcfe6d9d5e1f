#pragma once

#include "core/game/Game.hpp"
#include "core/game/Series.hpp"
#include "core/parser/ParsedCommand.hpp"
#include "core/save/SaveService.hpp"
#include "core/save/Settings.hpp"
#include "core/ui/Input.hpp"

namespace fogwalk {

class Launcher;
class Screen;

/// All that a screen may look at.
struct Context {
    const World& world;       ///< What is played.
    const Game* game;         ///< Null until a game has begun.
    const Settings& settings; ///< As they are in force.
    const SaveService& saves; ///< The world's saves.
    bool graphical;           ///< Whether the frontend is a window.
    bool autosaves;           ///< Whether the game is saved without asking.
    std::string_view story;   ///< What the world has lately told the player.
    const Launcher* launcher; ///< What loaded the world; null if the frontend did that itself.
};

/// What a screen can ask the Session to do.
namespace response {

/// Nothing.
struct None {};
/// Close this screen.
struct Pop {};
/// Open another above it.
struct Push {
    std::unique_ptr<Screen> screen; ///< The other screen.
};
/// Hand the line to the screen beneath, as it means nothing to this one.
struct Pass {};
/// End the program.
struct Quit {};

} // namespace response

/// A screen's answer to an input. A Series is the only way for it to play a turn.
struct Response {
    /// What should happen.
    std::variant<response::None, response::Pop, response::Push, response::Pass, response::Quit, Series, Request> step;
    Status status = Status::Ok; ///< How the input was received, unless the step goes wrong.
    StyledText text;            ///< Shown before the step.
    bool closes = false;        ///< Whether this screen closes before the step.
    std::string rest;           ///< The sentences of the line that are still to be handled.
};

/// One page of the interface, shared by both frontends. It sees the game as const and never touches the stack.
class Screen {
public:
    Screen() = default;                        ///< Has no state.
    Screen(const Screen&) = delete;            ///< The stack owns it.
    Screen& operator=(const Screen&) = delete; ///< The stack owns it.
    virtual ~Screen() = default;               ///< Allows deletion through the interface.

    /// Which screen it is.
    virtual ScreenKind kind() const = 0;
    /// Whether the screen beneath stays on show.
    virtual bool isOverlay() const { return true; }
    /// What it shows now.
    virtual ScreenView view(const Context& context) const = 0;

    /// Handles a typed line.
    virtual Response type(const Context& context, std::string_view line) = 0;
    /// Handles a choice.
    virtual Response choose(const Context& context, const input::Choose& choice) = 0;
    /// Whether it stays open when a line that it passed on has got that `response` from a screen beneath.
    virtual bool outlasts(const Response& /*response*/) const { return false; }

    /// Handles the wish to leave.
    virtual Response back(const Context& /*context*/) { return {response::Pop{}}; }
    /// The words that the last word of `line` could grow into.
    virtual std::vector<std::string> complete(const Context& /*context*/, std::string_view /*line*/) const {
        return {};
    }
};

} // namespace fogwalk
