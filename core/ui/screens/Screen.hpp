#pragma once

#include "core/game/Game.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Series.hpp"
#include "core/ui/Session.hpp"

namespace fogwalk {

namespace parser {
class Story;
} // namespace parser

class SaveService;
class Screen;

/// All that a screen may look at.
struct Context {
    const World& world;            ///< What is played.
    const Game* game;              ///< Null until a game has begun.
    StateView stateView;           ///< That game, or until then the start of the world.
    const Settings& settings;      ///< As they are in force.
    const SaveService& saves;      ///< The world's saves.
    const SessionOptions& options; ///< How the session was started.
    const parser::Story& story;    ///< What the world has lately told the player.

    /// A standard message as plain text, as a title or a label is.
    std::string text(MessageKey key, Argument first = {}, Argument second = {}) const {
        return message(stateView, key, std::move(first), std::move(second)).plain();
    }
    /// `picture`, or none while pictures are off.
    Picture shown(const Picture& picture) const { return settings.pictures ? picture : Picture(); }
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
/// Handle a line as if the player had typed it.
struct Type {
    std::string line; ///< The line.
};
/// Call the frontend once the input has been handled.
struct Call {
    std::function<void()> function; ///< What is called; may be empty.
};

/// End the program.
struct Quit {};

} // namespace response

/// The answer to an input or a request. A Series is the only way for a screen to play a turn.
struct Response {
    /// What should happen.
    std::variant<response::None, response::Pop, response::Push, response::Pass, response::Type, response::Call,
                 response::Quit, Series, Request>
        next;
    Status status = Status::Ok; ///< How the input was received, unless that goes wrong.
    StyledText text;            ///< Shown before that happens.
    bool closes = false;        ///< Whether this screen closes before that happens.
    std::string rest;           ///< The sentences of the line that are still to be handled.

    /// Only shows `text`.
    static Response telling(StyledText text, Status status = Status::Ok);
    /// Shows `reason` as a warning. It may quote what was typed, or a file.
    static Response refusing(const StyledText& reason, Status status = Status::Refused);

    /// Opens a screen of that `Kind`.
    template <class Kind, class... Arguments>
    static Response opening(Arguments&&... arguments) {
        return {response::Push{std::make_unique<Kind>(std::forward<Arguments>(arguments)...)}};
    }
};

/// One page of the interface, shared by both frontends. It sees the game as const and never touches the stack.
class Screen {
public:
    /// A screen of that `kind`, which a window sets out as `layout` says.
    Screen(ScreenKind kind, ScreenLayout layout) : kind_(kind), layout_(layout) {}
    Screen(const Screen&) = delete;            ///< The stack owns it.
    Screen& operator=(const Screen&) = delete; ///< The stack owns it.
    virtual ~Screen() = default;               ///< Allows deletion through the interface.

    /// Which screen it is.
    ScreenKind kind() const { return kind_; }

    /// Where it stands and how it is set out.
    const ScreenLayout& layout() const { return layout_; }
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
    /// Withdraws any question that it has asked, as the player has done something else.
    virtual void dropQuestion() {}

    /// The words that the last word of `line` could grow into.
    virtual std::vector<std::string> complete(const Context& /*context*/, std::string_view /*line*/) const {
        return {};
    }

protected:
    using Placement = ScreenLayout::Placement; ///< For the layouts of subclasses.
    using Choices = ScreenLayout::Choices;     ///< For the layouts of subclasses.

private:
    ScreenKind kind_;     ///< See `kind()`.
    ScreenLayout layout_; ///< See `layout()`.
};

} // namespace fogwalk
