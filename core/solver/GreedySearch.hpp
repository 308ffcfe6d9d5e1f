#pragma once

#include "core/solver/Plans.hpp"

#include <unordered_set>

namespace fogwalk::solver {

/// Looks for one way to win by going from gain to gain: serialised iterated width, with restarts.
///
/// A gain is something that has not been so before on the way, such as a thing held or a flag set. The search for the
/// nearest one is breadth-first, and drops each situation that brings no change to a room where it has not been seen
/// (width 1), or else no pair of changes (width 2). A run that gets stuck starts again, and puts some gains off.
class GreedySearch {
public:
    /// Searches `system`, which must outlive it, for a win, or else for a `milestone` if one is given.
    GreedySearch(TransitionSystem& system, PlanEditor::Fuel fuel, Milestone milestone = {});

    /// A way from `start`; one without steps if none was found, which proves nothing. Throws Budget::Spent.
    Plan run(const Situation& start);
    /// The way to the first gain that cost the player nothing; one without steps if there was none.
    const Plan& firstGain() const { return firstGain_; }

private:
    /// How hard the next gain is looked for.
    struct Effort {
        bool takesLuck;  ///< Whether the dice may fall in any but their likeliest way.
        bool takesPairs; ///< Whether the width is 2.
        bool takesAll;   ///< Whether gains that were put off count too, and setbacks are put up with.
    };
    /// A situation on the way to the next gain.
    struct Node {
        std::size_t parent;              ///< The one before it.
        const Transition* step;          ///< What led here.
        std::vector<Assignment> changes; ///< How it differs from the first, by ascending variable.
        bool hasKeyStep;                 ///< Whether anything but walking has led here.
    };

    /// Goes from gain to gain, and says whether that has reached the goal.
    bool climb(Plan& plan);
    /// Adds the way from `situation` to the nearest gain to `plan`, and says whether there is one.
    bool advance(Situation& situation, Plan& plan, Effort effort);
    /// The situation of the node at `position`.
    Situation situationAt(std::size_t position, Situation root) const;
    /// The first step from the node at `position` that gains something. The others become nodes if they are new.
    const Transition* expand(std::size_t position, const Situation& root, Effort effort);
    /// Adds the node that `step` leads to from the one at `position`, if it is new.
    void offer(std::size_t position, const Transition& step, const Situation& root, Effort effort);
    /// A hash of `room` with how the player is equipped to leave it, once `changes` have been made to `root`.
    std::uint64_t contextOf(RoomId room, const Situation& root, const std::vector<Assignment>& changes) const;
    /// Whether `step` may take a thing out of the player's hands.
    bool partsWithAnything(const Transition& step) const;
    /// Whether `step` in `before` costs points or takes a thing from where it is sought, for nothing new.
    bool isSetback(const Transition& step, const Situation& before) const;
    /// Whether a condition looks for `thing` in that `place`.
    bool isWhereSought(ThingId thing, std::int32_t place) const;
    /// What `step` gains in `before`, as keys of `gained_`.
    std::vector<std::uint64_t> gainsOf(const Transition& step, const Situation& before, bool hasKeyStep) const;
    /// Whether `thing` may be of use in `room`, to which a holder takes it. The player is there if it `isFetched`.
    bool isWorthSending(ThingId thing, RoomId room, bool isFetched) const;
    /// Whether it is progress for `variable` to come to `value` from `old`.
    bool isProgress(VariableId variable, std::int32_t value, std::int32_t old) const;
    /// Whether `step` in `before` reaches the goal.
    bool reachesGoal(const Transition& step, const Situation& before) const;

    TransitionSystem& system_;        ///< The transitions.
    const StateVariables& variables_; ///< The state that the search follows.
    PlanEditor editor_;               ///< Applies steps.
    PlanEditor::Fuel fuel_;           ///< Whether lamps burn down.
    Milestone milestone_;             ///< The goal, unless that is a win.
    /// The place of each light, with its switch if it has one.
    std::vector<std::pair<VariableId, std::optional<VariableId>>> lights_;
    std::unordered_set<std::uint64_t> gained_; ///< What has been so on this run.
    std::set<AttemptId> putOff_;               ///< The attempts that are made only when nothing else gains anything.
    std::vector<AttemptId> gainful_;           ///< The attempts that have gained something on this run.
    Plan firstGain_;                           ///< See `firstGain()`.
    std::vector<Node> nodes_;                  ///< Of the search for one gain.
    std::deque<std::size_t> open_;             ///< Those that wait to be expanded, the walks first.
    std::deque<std::size_t> later_;            ///< Those that take one more key step.
    std::unordered_set<std::uint64_t> seen_;   ///< The changes that it has brought to each room.
    bool isReached_ = false;                   ///< Whether the last gain has reached the goal.
};

} // namespace fogwalk::solver
