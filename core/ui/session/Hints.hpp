#pragma once

#include "core/game/Narration.hpp"
#include "core/solver/Adviser.hpp"

#include <functional>
#include <mutex>
#include <stop_token>

namespace fogwalk {

/// Answers `hint`, a little more plainly each time that it is asked about the same thing.
///
/// A world's own steps come first and take no search. Where there are none, the steps are where to look and what
/// matters there. The last step is what to type, and the player is told before any step that gives the solution away.
class Hints {
public:
    /// What a job has found out.
    struct Finding {
        solver::Advice advice;                ///< How the game can be won, if it can.
        std::optional<std::size_t> stepsBack; ///< If it cannot, how much must be undone; 0 if that does not help.
        int turnBack = 0;                     ///< The turn that this leads to.
    };

    /// Why the game is looked into.
    enum class Purpose {
        Hint,    ///< For the next step.
        Check,   ///< To tell a player who has been given one of the world's own steps if the game is lost.
        Warning, ///< To tell them after a turn.
    };

    /// What can be said at once to a request for a hint.
    struct Reply {
        StyledText text;             ///< May be empty.
        std::optional<Purpose> then; ///< The search that is to follow, if any.
    };

    /// Takes a request for a hint about the open quest that `words` name, or about the game if there are none.
    Reply ask(const StateView& stateView, std::string_view words);
    /// The search from `game` as it is now. It works on copies, so any thread may run it.
    std::function<Finding(const std::stop_token&)> jobFor(const Game& game, Purpose purpose) const;
    /// What is said once that search is done; may be empty.
    StyledText conclude(const StateView& stateView, Purpose purpose, const Finding& finding);

    /// Learns that the game has gone back, and so may no longer be lost.
    void forgetLoss() { lost_ = false; }

private:
    /// The adviser, which a job that was stopped may still be using.
    struct SharedAdviser {
        std::mutex mutex;        ///< Is held by the job that uses it.
        solver::Adviser adviser; ///< Keeps what has been learnt.
    };

    /// The world's own hint that applies to the quest that is asked about, or else to the game.
    HintId ownHintIn(const StateView& stateView) const;
    /// What the next deed should help to bring about; none for the win.
    std::optional<Condition> goalIn(const StateView& stateView) const;
    /// The next of the steps that the search has found.
    StyledText nextStep(const StateView& stateView, const solver::Advice& advice);
    /// The most useful thing that can be said when the search has not decided the game.
    StyledText bestGuess(const StateView& stateView, const solver::Advice& advice) const;

    std::shared_ptr<SharedAdviser> shared_ = std::make_shared<SharedAdviser>(); ///< See `SharedAdviser`.
    solver::Advice last_;            ///< The last advice that had a plan to win.
    std::optional<GameState> state_; ///< The state that it was for.
    QuestId quest_;                  ///< The quest that was last asked about, if any.
    HintId own_;                     ///< The world's own hint that applied then.
    std::size_t given_ = 0;          ///< How many hints have been given about those.
    int givenOn_ = 0;                ///< The turn of the last.
    bool lost_ = false;              ///< Whether the game was lost when it was last looked into.
};

} // namespace fogwalk
