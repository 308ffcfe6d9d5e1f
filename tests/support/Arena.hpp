#pragma once

#include "core/game/Game.hpp"

namespace fogwalk {

/// The fixture world with the RPG rules.
std::shared_ptr<const World> arena();

/// A game of that world, or of one like it, whose things a test finds by their ids.
class Arena {
public:
    /// Starts `world` with the default character.
    explicit Arena(std::uint64_t seed = 1, std::shared_ptr<const World> world = arena());

    /// Starts again as `character`.
    void begin(const CharacterChoice& character);

    Game& game() { return game_; }                  ///< The game.
    StateView view() const { return game_.view(); } ///< Its state.

    ThingId within(std::string_view item, Place place) const;                  ///< A copy of `item` in `place`, if any.
    ThingId held(std::string_view item) const { return within(item, PLAYER); } ///< One that the player has, if any.
    ThingId trader() const;                                                    ///< The shopkeeper.
    int attribute(std::string_view id) const;                                  ///< The player's value of it.
    int health(ThingId fighter = PLAYER) const;                                ///< What a fighter has left.

private:
    std::shared_ptr<const World> world_; ///< What is played.
    std::uint64_t seed_;                 ///< Decides every chance.
    Game game_;                          ///< The game.
};

} // namespace fogwalk
