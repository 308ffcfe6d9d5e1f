#pragma once

#include "core/game/Narration.hpp"
#include "core/map/Atlas.hpp"
#include "core/save/Autosaver.hpp"
#include "core/ui/Presenter.hpp"
#include "core/ui/ScreenStack.hpp"
#include "core/ui/Session.hpp"

namespace fogwalk {

/// The working parts of a Session. `Session.cpp` routes input through the screens, and `SessionRequests.cpp` serves
/// what they ask for.
class Session::Core {
public:
    /// See Session.
    Core(std::shared_ptr<const World> world, GameIO& io, SessionOptions options);

    Status start();                                                 ///< See Session.
    Status submit(const Input& input);                              ///< See Session.
    void idle();                                                    ///< See Session.
    bool close();                                                   ///< See Session.
    bool hasQuit() const { return quit_; }                          ///< See Session.
    Summary summary() const;                                        ///< See Session.
    std::vector<std::string> complete(std::string_view line) const; ///< See Session.

private:
    /// What the screens may look at.
    Context context() const;
    /// Handles the sentences of a line until one of them does not go through.
    Status submitLine(std::string_view line);
    /// Does what the screen at `depth` has answered.
    Status carryOut(Response response, std::size_t depth);
    /// Plays turns.
    Status play(Series series);
    /// Opens or closes the dialogue, the fight and the ending to match the game.
    void matchScreensToGame();
    /// Sends the frontend all that may have changed.
    void refresh();

    /// Serves any request.
    Status serve(const Request& request);
    Status serve(const request::NewGame& request);       ///< Starts the world afresh.
    Status serve(const request::SwitchMod& request);     ///< Loads the world again with or without a mod.
    Status serve(const request::Save& request);          ///< Writes a slot.
    Status serve(const request::Load& request);          ///< Reads a slot, or offers its previous version.
    Status serve(const request::Undo& request);          ///< Steps back.
    Status serve(const request::Redo& request);          ///< Steps forward again.
    Status serve(const request::ChangeSetting& request); ///< Applies and stores a setting.
    Status serve(const request::Look& request);          ///< Shows the room.
    Status serve(const request::Help& request);          ///< Shows how to play.
    Status serve(const request::ShowMap& request);       ///< Shows the map.
    Status serve(const request::Open& request);          ///< Opens a screen.
    Status serve(const request::Transcript& request);    ///< Starts or stops the transcript file.
    Status serve(const request::Note& request);          ///< Writes a note on the map.
    Status serve(const request::WalkTo& request);        ///< Walks to a room on the map.

    /// Opens the shop that is here, if it trades.
    Status openShop();

    /// Says why a request cannot be served.
    Status refuse(std::string_view reason);
    /// Asks a yes-or-no question.
    Status confirm(std::string question, const std::optional<Request>& onYes);
    /// Shows where a step back or forward has led, or says that there was none.
    Status reportStep(bool taken, MessageKey done, MessageKey impossible);
    /// Autosaves the game in progress and puts `state` in its place. An empty `sitting` starts a new line of play.
    void replaceGame(GameState state, std::string sitting);
    /// Says what was loaded and what it has lost.
    void reportLoad(const request::Load& request, const SavedGame& saved);
    /// The game as it would be saved now.
    SaveContent saveContent();
    /// Passes on why the autosave failed, once for each cause, and says whether it did fail.
    bool reportAutosaveFailure();

    std::shared_ptr<const World> world_; ///< What is played.
    std::shared_ptr<const Atlas> atlas_; ///< Its layout.
    GameIO& io_;                         ///< The frontend.
    SessionOptions options_;             ///< How it was started.
    SettingsFile settingsFile_;          ///< Keeps the settings.
    Settings settings_;                  ///< As they are in force.
    SaveService saves_;                  ///< Keeps the saves.
    Autosaver autosaver_{saves_};        ///< Writes the autosave.
    Presenter presenter_;                ///< Carries the output.
    ScreenStack screens_;                ///< The open screens.
    std::optional<Game> game_;           ///< The game, once one has begun.
    std::string sitting_;                ///< Its line of play.
    std::vector<ScreenView> shown_;      ///< The screens as they were last sent.
    std::string autosaveFailure_;        ///< The last cause that was passed on.
    int unsavedSteps_ = 0;               ///< The changes to the game since it was last handed to the autosaver.
    bool gameChanged_ = false;           ///< Whether the frontend's views of the game are out of date.
    bool quit_ = false;                  ///< Whether the player has quit.
};

} // namespace fogwalk
