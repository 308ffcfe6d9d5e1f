#pragma once

#include "core/solver/Plans.hpp"
#include "core/solver/Search.hpp"

namespace fogwalk::solver {

/// Sorts the ways from winnable situations into dead ones by their cause, and finds a short example of each.
class DeadEndFinder {
public:
    /// One cause.
    struct Finding {
        Plan plan;                      ///< An example. Its last step loses the game; it has none if the start is dead.
        std::string loss;               ///< What is lost by that.
        std::vector<ThingId> abandoned; ///< If it sums up the things that can be left where they are lost, those.
        DeadEndId intended;             ///< The author's entry that it falls under, if any.
    };

    /// Works on `search`, which has found all that is winnable, with one `winning` plan. Both must outlive it.
    DeadEndFinder(Search& search, const Plan& winning);

    /// Finds the traps, then the things that can be abandoned, then what is intended. Throws Budget::Spent.
    void run();
    /// What it has found, also if the budget ran out.
    const std::vector<Finding>& findings() const { return findings_; }

private:
    using Set = DecisionDiagrams::Set; ///< Situations in one room.

    /// The dead situations of one room, sorted.
    struct DeadStates {
        Set unintended = DecisionDiagrams::EMPTY; ///< Those that no entry of the author's covers.
        Set curable = DecisionDiagrams::EMPTY;    ///< Those of them that getting back what was put down would mend.
        std::map<ThingId, Set> byThing;           ///< The curable ones in which each thing is missed.
        std::map<DeadEndId, Set> intended;        ///< Those that each entry covers.
    };

    /// The dead states of `room`.
    const DeadStates& deadStatesOf(RoomId room);
    /// Fills in what is curable about `deadStates`, which is that of `room`.
    void findCures(RoomId room, DeadStates& deadStates);
    /// The winnable situations from which `step` leads into `dead`.
    Set brinkOf(const Transition& step, Set dead);
    /// A short plan that ends with a step like `step` from a winnable situation into `dead`.
    Plan exampleOf(const Transition& step, Set dead);
    /// Notes in one finding all things that any of `steps` can leave where they are lost.
    void addAbandoned(const std::vector<const Transition*>& steps);
    /// Notes the trap that `step` is, unless its cause is known.
    void addTrap(const Transition& step);
    /// What tells the cause of `step` in `before` from others, and what is lost by it.
    std::pair<std::string, std::string> causeOf(const Transition& step, const Situation& before);
    /// The running timer with which the lost `situation` could be won if that had longer to go; none if there is none.
    TimerId tightTimerIn(Situation situation) const;
    /// Says which lamp the lost `situation` could be won with if that had more fuel; empty if there is none.
    std::string shortageIn(Situation situation) const;

    Search& search_;                          ///< Has the sets.
    TransitionSystem& system_;                ///< Has the transitions.
    const Plan& winning_;                     ///< Shows what a win takes.
    PlanEditor editor_;                       ///< Shortens the examples.
    std::vector<AttemptId> questions_;        ///< By intended dead end, its condition.
    std::map<RoomId, DeadStates> deadStates_; ///< See `deadStatesOf`.
    std::set<std::string> causes_;            ///< Of the traps so far.
    std::map<AttemptId, int> examined_;       ///< How often each attempt has been looked at as a trap.
    std::vector<Finding> findings_;           ///< See `findings()`.
};

} // namespace fogwalk::solver
