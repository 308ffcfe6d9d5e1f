#pragma once

#include "core/ui/record/Recorder.hpp"
#include "core/ui/session/HintController.hpp"
#include "core/ui/session/SettingsController.hpp"
#include "core/ui/session/ViewPublisher.hpp"
#include "core/ui/session/WorldController.hpp"

namespace fogwalk {

/// The inside of a Session. It hands each input to a screen, and what that asks for to the part that serves it.
class Router {
public:
    /// Puts the parts together. `io` must outlive it.
    Router(std::shared_ptr<const World> world, GameIO& io, SessionOptions options);
    Router(const Router&) = delete;            ///< Its parts refer to each other.
    Router& operator=(const Router&) = delete; ///< Its parts refer to each other.
    ~Router() = default;                       ///< Gives up any job.

    Status start();                                                 ///< See `Session::start`.
    Status submit(const Input& input);                              ///< See `Session::submit`.
    void cancelJob();                                               ///< See `Session::cancelJob`.
    std::vector<std::string> complete(std::string_view line) const; ///< See `Session::complete`.

    bool hasQuit() const { return quit_; }                         ///< Whether the player has quit.
    const ActiveGame& active() const { return active_; }           ///< What is played.
    ScreenKind topScreen() const { return screens_.top().kind(); } ///< The screen that gets input first.
    SaveController& saves() { return saves_; }                     ///< Keeps the autosave.

    /// What the screens may look at.
    Context context() const;
    /// What the top screen shows.
    ScreenView topView() const { return screens_.top().view(context()); }

private:
    /// Handles a typed line.
    Status submitLine(std::string_view line);
    /// Handles the sentences of `line` until one of them does not go through. If it `isInput`, it is recorded.
    Status followSentences(std::string line, bool isInput);
    /// Handles an input that was not typed.
    Status submitGesture(const Input& input);
    /// Does what the screen at `depth` has answered. A screen that this opens `isPersonal` or not.
    Status carryOut(Response response, std::size_t depth, bool isPersonal = false);
    /// Serves a request as its traits say.
    Status serve(const Request& request);
    /// The answer of the part that serves `request`. `isSaved` tells whether the autosave has been written for it.
    Response dispatch(const Request& request, bool isSaved);
    /// Sends the frontend all that may have changed.
    void refresh();

    SessionOptions options_;         ///< How it was started.
    ActiveGame active_;              ///< The world and the game.
    ScreenStack screens_;            ///< The open screens.
    Recorder recorder_;              ///< Stands between all parts and the frontend.
    SettingsController settings_;    ///< Holds the settings.
    Presenter presenter_;            ///< Carries the story.
    PlayController play_;            ///< Plays turns.
    SaveController saves_;           ///< Begins, saves and loads games.
    WorldController worlds_;         ///< Reloads the world.
    HintController hints_;           ///< Gives hints.
    ViewPublisher views_;            ///< Keeps the frontend's views up to date.
    std::function<void()> callback_; ///< What a menu entry of the frontend is to do once the input is handled.
    bool isTyped_ = false;           ///< Whether the input that is being handled is a typed line.
    bool quit_ = false;              ///< Whether the player has quit.
};

} // namespace fogwalk
