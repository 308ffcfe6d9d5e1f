#pragma once

#include "core/game/Narration.hpp"
#include "core/solver/Advice.hpp"

#include <functional>
#include <stop_token>

namespace fogwalk {

/// Answers `hint`, a little more plainly each time that it is asked about the same thing.
class Hints {
public:
    /// What a job has found out.
    struct Finding {
        Advice advice;             ///< How the game can be won, if it can.
        std::size_t stepsBack = 0; ///< If it cannot, how much must be undone; 0 if that does not help.
        int turnBack = 0;          ///< The turn that this leads to.
    };

    /// Why the game is looked into.
    enum class Purpose { Hint, Warning };

    /// The search from `game` as it is now. It works on copies, so any thread may run it.
    std::function<Finding(const std::stop_token&)> jobFor(const Game& game, Purpose purpose) const;
    /// The next step of the answer.
    StyledText answer(const Scene& scene, const Finding& finding);
    /// The warning, if the game has only now been found lost; otherwise nothing.
    StyledText warning(const Scene& scene, const Finding& finding);

    /// Learns that the game has gone back, and so may no longer be lost.
    void forgetLoss() { lost_ = false; }

private:
    /// Keeps the advice for next time, and says whether the game was lost before.
    bool takeUp(const Scene& scene, const Advice& advice);

    Advice last_;                    ///< The last that had a plan to win.
    std::optional<GameState> state_; ///< The state that it was for.
    Action about_;                   ///< The deed that the last hint was about.
    HintId own_;                     ///< The world's own hint that applied then.
    std::size_t given_ = 0;          ///< How many hints have been given about those.
    bool lost_ = false;              ///< Whether the game was lost when it was last looked into.
};

} // namespace fogwalk
