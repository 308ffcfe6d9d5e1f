#pragma once

#include "core/solver/TransitionSystem.hpp"

namespace fogwalk::solver {

/// A step of a plan that is no mere walk, in a form that can be done again in another situation.
struct KeyStep {
    AttemptId attempt = 0;          ///< What is tried.
    RoomId room;                    ///< Where, if it is done for the sake of where.
    std::optional<Assignment> gain; ///< The main thing that it brings about.
    std::size_t branch = 0;         ///< How the dice fall.
};

/// Says whether a situation is one that is wanted on the way to a win.
using Milestone = std::function<bool(const Situation&)>;

/// Rebuilds plans from their key steps, walking between those by the shortest ways.
class PlanEditor {
public:
    /// Whether lamps burn down.
    enum class Fuel { Counted, Ignored };

    /// Works on `system`, which must outlive it.
    explicit PlanEditor(TransitionSystem& system, Fuel fuel = Fuel::Counted) : system_(system), fuel_(fuel) {}

    /// What `step` makes of `situation`.
    Situation after(const Transition& step, Situation situation) const;
    /// Where `plan` is after its first `steps`, or else after all.
    Situation after(const Plan& plan, std::size_t steps = SIZE_MAX) const;
    /// The key steps of `plan`. The last step is always one.
    std::vector<KeyStep> keyStepsOf(const Plan& plan) const;

    /// A plan with fewer steps that `serves` as `plan` does, or else that one. It keeps what it has if the budget runs
    /// out.
    ///
    /// It leaves out each key step that can be spared, and does the nearest first where that works.
    Plan shortened(Plan plan, const std::function<bool(const Plan&)>& serves) const;
    /// `plan` without each round trip or idle key step that starts within its `first` steps and that it `serves`
    /// without.
    ///
    /// The other steps stay as they are, so this also works where their timing matters.
    Plan withoutDetours(Plan plan, std::size_t first, const std::function<bool(const Plan&)>& serves) const;
    /// A plan that wins from `start` by doing `keySteps` in their order, leaving out any that cannot be done. It has no
    /// steps if that does not win.
    Plan winningBy(const Situation& start, std::span<const KeyStep> keySteps) const;
    /// A winning `plan` with the key steps that it takes to reach a milestone done first, if it still wins that way.
    /// None if it never reaches the milestone.
    std::optional<Plan> aimedAt(const Plan& plan, const Milestone& isReached) const;

private:
    /// Says whether a step is the one that is wanted.
    using Wanted = std::function<bool(const Transition&)>;

    /// What `keyStep` comes to in `situation`; null if that is not what it is for.
    const Transition* tryOut(const KeyStep& keyStep, const Situation& situation) const;
    /// Walks from `situation` to the nearest place where one of `keySteps` comes to a `wanted` step, and does it.
    const KeyStep* doNearest(std::span<const KeyStep> keySteps, const Wanted& wanted, Situation& situation,
                             Plan& plan) const;
    /// The same for one key step and any step that does not lose the game.
    bool doWithoutLosing(const KeyStep& keyStep, Situation& situation, Plan& plan) const;
    /// How many of `keySteps` are done by the time that a milestone is reached; 0 if one fails first, or it never is.
    std::size_t keyStepsToReach(Situation situation, std::span<const KeyStep> keySteps,
                                const Milestone& isReached) const;
    /// A plan from the start of `original` and to its ending that does `keySteps` in their order, or if it may
    /// `reorder` them, only the last one last. It has no steps if that fails.
    Plan joined(const Plan& original, std::vector<KeyStep> keySteps, bool reorder) const;
    /// What the attempts of `plan` come to without those from `start` to `end`; no steps unless it ends in the same
    /// way.
    Plan replayedWithout(const Plan& plan, std::size_t start, std::size_t end) const;

    TransitionSystem& system_; ///< The transitions.
    Fuel fuel_;                ///< Whether lamps burn down.
};

} // namespace fogwalk::solver
