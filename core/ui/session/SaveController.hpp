#pragma once

#include "core/save/Autosaver.hpp"
#include "core/ui/Session.hpp"
#include "core/ui/session/PlayController.hpp"

namespace fogwalk {

/// Decides which game is in play and sees to it that none is lost: new games, saving, loading and the autosave.
class SaveController {
public:
    /// Keeps the saves of `active` as `options` say. `recent` gives the last lines of the transcript. All that is
    /// passed by reference must outlive it.
    SaveController(const SessionOptions& options, ActiveGame& active, PlayController& play, Presenter& presenter,
                   std::function<std::string()> recent);

    /// The world's saves.
    const SaveService& service() const { return service_; }

    Response serve(const request::NewGame& request); ///< Starts the world afresh, or asks for a character first.
    Response serve(const request::Save& request);    ///< Writes a slot, or asks before it replaces another game.
    Response serve(const request::Load& request);    ///< Reads a slot, or offers its previous version.

    /// Goes on with the game in progress in the changed `world`. Throws SaveError if it does not fit that.
    void carryOver(std::shared_ptr<const World> world);
    /// Learns that the game is about to change, after which what was undone can no longer be redone.
    void beforeChange();

    /// Hands the game to the autosaver if it has changed.
    void idle();
    /// Does the same if it has changed very often, as a frontend on a full pipe is never idle.
    void catchUp();
    /// Writes the autosave now, and says whether all is saved. If not, the player has been warned.
    bool close();

private:
    /// Plays on from `saved`, which came from `slot`.
    void resume(const std::string& slot, SavedGame saved);
    /// Hands the game to the autosaver unless that has it.
    void offerChanges();
    /// Takes the game to be another line of play than any that is stored.
    void detach();
    /// Says what a game has lost as the world has changed.
    void reportLosses(const SavedGame& saved);
    /// The game as it would be saved now.
    SaveContent content() const;
    /// Passes on why the autosave failed, once for each cause, and says whether it did fail.
    bool reportFailure();

    const SessionOptions& options_;       ///< How the session was started.
    ActiveGame& active_;                  ///< What is played.
    PlayController& play_;                ///< Replaces the game.
    Presenter& presenter_;                ///< Carries the output.
    std::function<std::string()> recent_; ///< Gives the last lines of the transcript.
    SaveService service_;                 ///< Keeps the saves.
    Autosaver autosaver_{service_};       ///< Writes the autosave.
    Lineage lineage_;                     ///< The named saves that the game has passed through.
    yaml::Value carried_;                 ///< What the game has that its world does not know just now.
    std::uint64_t storedRevision_ = 0;    ///< The revision that the autosaver has; 0 if it lacks this game.
    std::string failure_;                 ///< The last cause that was passed on.
};

} // namespace fogwalk
