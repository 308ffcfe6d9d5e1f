#pragma once

#include "core/game/Game.hpp"
#include "core/map/MapView.hpp"

namespace fogwalk {

/// The world that a Session plays and its game, once one has begun.
///
/// Two numbers let the other parts tell what has happened since they last looked, so none of them has to be told.
class ActiveGame {
public:
    /// Will play `world`. A new game offers `character` first.
    ActiveGame(std::shared_ptr<const World> world, CharacterChoice character);

    /// What is played.
    const World& world() const { return *world_; }
    /// The game; null until one has begun.
    const Game* game() const { return game_ ? &*game_ : nullptr; }
    /// The game as it is now, or before one has begun the start of the world.
    StateView view() const { return game_ ? game_->view() : StateView(*world_, beginning_); }
    /// The map of the game, which has begun.
    MapView map(MapView::Mode mode) const { return {layouts_, game_->snapshot(), mode}; }
    /// Who is offered first in a new game.
    const CharacterChoice& proposedCharacter() const { return proposed_; }
    /// Who the game began with; none if it went on from a saved state.
    const std::optional<CharacterChoice>& firstCharacter() const { return first_; }

    /// Goes up whenever the game may have changed. It is 0 before the first game.
    std::uint64_t revision() const { return revision_; }
    /// Goes up whenever another game takes the place of the one before.
    std::uint64_t playthroughId() const { return playthroughId_; }

    /// The game, which has begun, in order to change it.
    Game& edit();
    /// Takes back the last step, if there is one.
    bool undo() { return count(game_->undo()); }
    /// Plays the step that was last undone again, if there is one.
    bool redo() { return count(game_->redo()); }
    /// Plays on from `state` with nothing to undo. `character` is given if that is the start of a new game.
    void begin(GameState state, std::optional<CharacterChoice> character);
    /// Plays `world` from now on. A game that has begun must then be begun again.
    void replaceWorld(std::shared_ptr<const World> world);

private:
    /// Raises the revision if the game has `changed`, and passes that on.
    bool count(bool changed);

    std::shared_ptr<const World> world_;              ///< What is played.
    std::shared_ptr<const map::LayoutCache> layouts_; ///< The layout of its map.
    GameState beginning_;                             ///< Its state before anything has happened.
    std::optional<Game> game_;                        ///< The game, once one has begun.
    CharacterChoice proposed_;                        ///< See `proposedCharacter()`.
    std::optional<CharacterChoice> first_;            ///< See `firstCharacter()`.
    std::uint64_t revision_ = 0;                      ///< See `revision()`.
    std::uint64_t playthroughId_ = 0;                 ///< See `playthroughId()`.
};

} // namespace fogwalk
