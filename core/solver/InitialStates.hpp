#pragma once

#include "core/game/Game.hpp"
#include "core/solver/TransitionSystem.hpp"

namespace fogwalk::solver {

/// The game of `world` with that `character` on story difficulty, before `gameStarted` has fired.
Snapshot beforeOpening(const std::shared_ptr<const World>& world, const CharacterChoice& character = {.story = true});

/// All the ways in which a game can begin: with each character that makes a difference, and however the dice fall.
class InitialStates {
public:
    /// Plays the openings on `system`, whose base must be that of `beforeOpening`. Throws Budget::Spent.
    explicit InitialStates(TransitionSystem& system);

    /// The situations before the first turn, in which the game is not over. That of the default character is first.
    const std::vector<Situation>& situations() const { return situations_; }
    /// The first character who can begin in `situation`, which is one of those.
    const CharacterChoice& characterFor(const Situation& situation) const;
    /// The endings that an opening can bring about, each with a character for whom it can.
    const std::map<EndingId, CharacterChoice>& endings() const { return endings_; }
    /// Why some beginning is not followed; empty if all are.
    const std::vector<std::string>& gaps() const { return gaps_; }

private:
    /// Adds what the opening makes of the situation in which `character` is `before` it.
    void open(TransitionSystem& system, const Situation& before, const CharacterChoice& character);

    std::vector<Situation> situations_;           ///< See `situations()`.
    std::vector<CharacterChoice> characters_;     ///< For each situation, the character that starts in it.
    std::map<EndingId, CharacterChoice> endings_; ///< See `endings()`.
    std::vector<std::string> gaps_;               ///< See `gaps()`.
};

} // namespace fogwalk::solver
