#pragma once

#include "core/ui/debug/Debugger.hpp"
#include "core/ui/screens/ScreenStack.hpp"
#include "core/ui/session/ActiveGame.hpp"

namespace fogwalk {

/// Plays turns on the active game, and serves the requests that concern only that game.
class PlayController {
public:
    /// Works on `active` and `screens`, and shows what happens through `presenter`. All must outlive it.
    PlayController(ActiveGame& active, ScreenStack& screens, Presenter& presenter)
        : active_(active), screens_(screens), presenter_(presenter) {}

    /// Starts the world from its beginning, with that `character` and `seed`.
    void startNew(const CharacterChoice& character, std::uint64_t seed);
    /// Puts another game in the place of the one in progress. `character` is given if it is a new one.
    void replaceGame(GameState state, std::optional<CharacterChoice> character = {});
    /// Plays on from `state`, which is the game in progress as it fits a changed world.
    void continueFrom(GameState state, std::optional<CharacterChoice> character = {});

    /// Plays turns, and says whether any of them was accepted.
    bool play(Series series);
    /// Runs one of the author's `debug` commands.
    Status debug(std::string_view command);
    /// The map as the player may see it.
    MapView map() const;

    Response serve(const request::Undo& request);    ///< Steps back.
    Response serve(const request::Redo& request);    ///< Steps forward again.
    Response serve(const request::Look& request);    ///< Shows the room.
    Response serve(const request::Help& request);    ///< Shows how to play.
    Response serve(const request::ShowMap& request); ///< Shows the map.
    Response serve(const request::Note& request);    ///< Writes a note on the map.
    Response serve(const request::WalkTo& request);  ///< Finds the walk to a room on the map.

private:
    /// Shows where a step back or forward has led, or says that it was not `taken`.
    Response reportStep(bool taken, MessageKey done, MessageKey impossible);

    ActiveGame& active_;   ///< What is played.
    ScreenStack& screens_; ///< The open screens.
    Presenter& presenter_; ///< Carries the output.
    Debugger debugger_;    ///< Serves the author.
};

/// Shows the room, and the ending if the game is over.
void showSituation(const StateView& stateView, Presenter& presenter);

} // namespace fogwalk
