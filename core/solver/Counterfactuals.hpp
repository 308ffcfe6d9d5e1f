#pragma once

#include "core/solver/Postponement.hpp"
#include "core/solver/TransitionRecorder.hpp"

namespace fogwalk::solver {

/// Plays one attempt again with each combination of the postponed things and doors that it looks at displaced.
///
/// Each such play must come to what the attempt does in fact, or to nothing. Otherwise the variable that made the
/// difference is followed exactly from then on.
class Counterfactuals {
public:
    /// Examines `attempt`, which `recorder` has just played in `situation` with the `factual` results.
    Counterfactuals(TransitionRecorder& recorder, Postponement& postponement, const Attempt& attempt,
                    const Situation& situation, const std::vector<TransitionRecorder::Result>& factual);

    /// Says in `transition`, which is for the factual result at that `position`, what it depends on.
    void annotate(Transition& transition, std::size_t position) const;

private:
    using Result = TransitionRecorder::Result; ///< What came of one play.

    /// What the plays have shown about one factual result.
    struct Finding {
        std::vector<std::vector<VariableId>> obstacles; ///< See `Transition::obstacles`.
        std::vector<VariableId> unsecured;              ///< What has stayed displaced although it happened.
    };

    /// Displaces each of the `reads` in turn on top of `premise`, but for those that are `settled` as they are.
    void explore(const std::vector<VariableId>& reads, const std::vector<Assignment>& premise,
                 std::vector<VariableId> settled);
    /// Compares the `results` under `premise` with the factual ones, and says whether they are allowed.
    bool compare(const std::vector<Result>& results, const std::vector<Assignment>& premise);
    /// Notes what only `result` or only a factual one writes, as it takes the old value to compare them.
    void dependOnDifferences(const Result& result);
    /// The value of `variable` after `result`, if `premise` held before.
    std::int32_t valueAfter(const Result& result, const std::vector<Assignment>& premise, VariableId variable) const;

    /// Whether `result` under `premise` is the `factual` one, but for what is still displaced.
    bool isSame(const Result& result, const std::vector<Assignment>& premise, const Result& factual) const;
    /// Whether `result` under `premise` changes no more than what is displaced.
    bool isNothing(const Result& result, const std::vector<Assignment>& premise) const;

    TransitionRecorder& recorder_;       ///< Plays.
    Postponement& postponement_;         ///< Says what may be displaced.
    const Attempt& attempt_;             ///< What is played.
    const Situation& situation_;         ///< The situation that is varied.
    const std::vector<Result>& factual_; ///< What comes of it in fact.
    std::vector<Finding> findings_;      ///< By factual result.
    std::vector<VariableId> tried_;      ///< The variables that have been displaced.
    std::size_t plays_ = 0;              ///< How many there have been.
};

} // namespace fogwalk::solver
