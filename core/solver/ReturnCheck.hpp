#pragma once

#include "core/solver/Search.hpp"

namespace fogwalk::solver {

/// Proves that whatever a Postponement leaves out can be taken back, and makes it leave out less where that fails.
///
/// A player who has left things about can retrace their steps and undo each displacement where it was made. That
/// takes two things, each from every later situation that can be won and without leaving those:
///
/// - For each move, there is a way back that needs only what the move itself has shown to be in place.
/// - For each displacement, there is a way to where taking the thing or unlocking the door does just that.
///
/// A move without a way back is a *cut*. Things are then really put down in the room before it.
class ReturnCheck {
public:
    /// Works on `search`, which must outlive it.
    explicit ReturnCheck(Search& search);

    /// Checks the sets as they stand, and says whether they hold. If not, the search must explore again.
    bool run();

private:
    using Set = DecisionDiagrams::Set;            ///< Situations in one room.
    using Group = std::vector<const Transition*>; ///< Transitions between two rooms that secure the same variables.
    using Secured = std::vector<VariableId>;      ///< Postponed variables that are known not to be displaced.

    /// Whether `transition`, which is followed, puts a loose thing down before a cut with no way back at all.
    bool isLeaving(const Transition& transition) const;
    /// Fills in `leavings_`.
    void findLeavings();
    /// Those of `set` in `room` in which nothing has been put down before a cut that is still ahead. The others need
    /// no check, as the situations in which those things are held stand for them.
    Set withNothingLeftAhead(RoomId room, Set set);
    /// Checks that the `displacements`, which are all alike, can be undone.
    void checkRetrieval(const Group& displacements, const std::vector<Assignment>& premise);
    /// Checks that there is a way back after the `moves`.
    void checkMove(const Group& moves);
    /// Deals with `moves` after which there is none. It `isFinal` if no way at all leads back to their room.
    void cut(const Group& moves, bool isFinal);
    /// Whether `transition` can be counted on whatever is displaced, but for what is `secured`.
    bool isDependable(const Transition& transition, const Secured& secured) const;
    /// The winnable situations in `room` in which none of `transitions` leads to a winnable one.
    Set withoutWayOn(RoomId room, const Group& transitions);
    /// Those of `set` in which each variable has a value that it can come to once one of `group` has been made.
    Set laterThan(const Group& group, Set set);
    /// Whether dependable transitions lead from all of `set` in `room` to `goal` in `home`.
    bool allLeadTo(RoomId room, Set set, RoomId home, Set goal, const Secured& secured);
    /// Whether any moves lead from one room to another.
    bool areConnected(RoomId from, RoomId to);

    Search& search_;                                ///< Has the sets.
    TransitionSystem& system_;                      ///< Has the transitions.
    Postponement& postponement_;                    ///< What is checked.
    std::set<VariableId> displaceable_;             ///< The postponed variables that some transition displaces.
    std::map<VariableId, std::set<Clause>> writes_; ///< All the ways in which each variable is changed.
    std::set<RoomId> loops_;                        ///< The rooms before a cut to which another way leads back.
    std::map<RoomId, std::set<Assignment>>
        leavings_; ///< By each other room before a cut, what only putting down there brings about.
    std::map<std::vector<Assignment>, AttemptId> retrievals_; ///< By their premise.
};

} // namespace fogwalk::solver
