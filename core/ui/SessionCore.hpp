#pragma once

#include "core/game/Narration.hpp"
#include "core/map/Atlas.hpp"
#include "core/save/Autosaver.hpp"
#include "core/ui/Hints.hpp"
#include "core/ui/Presenter.hpp"
#include "core/ui/ScreenStack.hpp"
#include "core/ui/Session.hpp"
#include "core/ui/debug/Debugger.hpp"

namespace fogwalk {

/// The working parts of a Session. `Session.cpp` routes input through the screens, and `SessionRequests.cpp` serves
/// what they ask for, with `SessionFiles.cpp` for saves and reloads and `SessionJobs.cpp` for hints.
class Session::Core {
public:
    /// See Session.
    Core(std::shared_ptr<const World> world, GameIO& io, SessionOptions options);
    Core(const Core&) = delete;            ///< Jobs refer to it.
    Core& operator=(const Core&) = delete; ///< Jobs refer to it.
    ~Core() { stopJob_.request_stop(); }   ///< Gives up any job.

    Status start();                                                 ///< See Session.
    Status submit(const Input& input);                              ///< See Session.
    void cancelJob();                                               ///< See Session.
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
    /// Handles an input that was not typed.
    Status submitGesture(const Input& input);
    /// Runs one of the author's `debug` commands.
    Status debug(std::string_view command);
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

    Status serve(const request::Hint& request);   ///< Asks for a search, once the input has been handled.
    Status serve(const request::Reload& request); ///< Takes up the world's files as they are now.

    /// Hands the search that is wanted, if any, to the frontend.
    void startJob();
    /// Tells what that search has found.
    void finishJob(const Hints::Finding& finding);

    /// Plays `world` from now on.
    void replaceWorld(std::shared_ptr<const World> world);
    /// Starts the transcript anew, for a game that begins with `character`, or else from its present state.
    void beginRecord(const std::optional<CharacterChoice>& character);
    /// Shows the room, and the ending if the game is over.
    void showSituation();
    /// The map as the player may see it.
    MapView mapView() const;
    /// Opens the shop that is here, if it trades.
    Status openShop();

    /// Says why a request cannot be served.
    Status refuse(std::string_view reason);
    /// Asks a yes-or-no question.
    Status confirm(std::string question, const std::optional<Request>& onYes);
    /// Shows where a step back or forward has led, or says that there was none.
    Status reportStep(bool taken, MessageKey done, MessageKey impossible);
    /// Puts `state`, as a new line of play, in the place of the game in progress, which `close` has stored.
    void replaceGame(GameState state);
    /// Plays on from `state`, with nothing to undo.
    void installGame(GameState state);
    /// Plays on from `saved`, which came from `slot`.
    void resume(const std::string& slot, SavedGame saved);
    /// Says what a game has lost as the world has changed.
    void reportLosses(const SavedGame& saved);
    /// The game as it would be saved now.
    SaveContent saveContent();
    /// Passes on why the autosave failed, once for each cause, and says whether it did fail.
    bool reportAutosaveFailure();

    std::shared_ptr<const World> world_;         ///< What is played.
    std::shared_ptr<const Atlas> atlas_;         ///< Its layout.
    GameIO& io_;                                 ///< The frontend.
    SessionOptions options_;                     ///< How it was started.
    SettingsFile settingsFile_;                  ///< Keeps the settings.
    Settings settings_;                          ///< As they are in force.
    SaveService saves_;                          ///< Keeps the saves.
    Autosaver autosaver_{saves_};                ///< Writes the autosave.
    Presenter presenter_;                        ///< Carries the output.
    ScreenStack screens_;                        ///< The open screens.
    std::optional<Game> game_;                   ///< The game, once one has begun.
    Hints hints_;                                ///< Knows which hint is next.
    Debugger debugger_;                          ///< Serves the author.
    std::optional<Hints::Purpose> wanted_;       ///< The search that is to start once the input has been handled.
    std::optional<Hints::Purpose> running_;      ///< The one that is under way.
    std::stop_source stopJob_;                   ///< Stops that.
    std::optional<std::size_t> firstFileScreen_; ///< The depth from which on the screens are about the player's files.
    Lineage lineage_;                            ///< The named saves that the game has passed through.
    std::string carried_;                        ///< What the game has that its world does not know just now.
    std::vector<ScreenView> shown_;              ///< The screens as they were last sent.
    std::string track_;                          ///< The music as it was last sent.
    std::string autosaveFailure_;                ///< The last cause that was passed on.
    int unsavedSteps_ = 0;                       ///< The changes to the game since it was last handed to the autosaver.
    bool gameChanged_ = false;                   ///< Whether the frontend's views of the game are out of date.
    bool quit_ = false;                          ///< Whether the player has quit.
};

} // namespace fogwalk
