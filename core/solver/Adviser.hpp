#pragma once

#include "core/game/Action.hpp"
#include "core/game/Game.hpp"
#include "core/solver/Budget.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace fogwalk::solver {

/// How a game in progress can be won.
struct Advice {
    std::optional<bool> winnable; ///< None if that is undecided.
    std::optional<Action> next; ///< The next key step, or else the first step into a room that is not yet known. If it
                                ///< is undecided whether the game can be won, this is only something not yet tried.
    RoomId room;                ///< Where that is done. The player has been there.
    std::vector<std::string> lines; ///< What to type for it, from where the player is. May be empty.
};

/// Answers questions about one game in progress. It keeps what it has learnt of the rules, and its last plan.
class Adviser {
public:
    Adviser();                                   ///< Knows nothing yet.
    Adviser(const Adviser&) = delete;            ///< What it has learnt refers to its budget.
    Adviser& operator=(const Adviser&) = delete; ///< What it has learnt refers to its budget.
    ~Adviser();                                  ///< Forgets it all.

    /// Lets the questions that follow take `steps` between them, for as long as `mayGoOn` says.
    void allow(std::size_t steps, Budget::Supervisor mayGoOn = {});

    /// Whether `now` can be won; none if that is undecided. It mends the last plan if it can, then searches greedily,
    /// and only then searches everything.
    std::optional<bool> isWinnable(const Snapshot& now);
    /// The same, with the next step. With a `goal`, the way begins with what it takes to make that hold, if it can.
    ///
    /// Where the step needs a secret that has not been learnt, it is one towards learning that, or else has no lines.
    Advice advise(const Snapshot& now, const Condition* goal = nullptr);
    /// How many steps of a lost `game` must be undone to come to one that can be won. It is 0 if there is no such step,
    /// and none if that is undecided.
    std::optional<std::size_t> stepsBackToWinnable(Game game);

private:
    class Planner;

    Budget budget_;                    ///< Limits the work.
    std::size_t allowance_ = SIZE_MAX; ///< See `allow`.
    std::unique_ptr<Planner> planner_; ///< What has been learnt; null before the first question.
};

} // namespace fogwalk::solver
