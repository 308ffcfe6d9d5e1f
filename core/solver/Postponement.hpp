#pragma once

#include "core/solver/StateVariables.hpp"

namespace fogwalk::solver {

/// Says which commands the proof leaves out because they can always be taken back: putting down a *loose* thing, and
/// locking a door that has been unlocked. Such a thing or door is then *displaced*.
///
/// A situation in which a loose thing is held stands for all in which it lies anywhere that the player has left it.
/// That is right as long as two things hold, and a variable for which either fails is followed exactly from then on:
///
/// 1. With anything displaced, a command does the same or else nothing. `TransitionSystem` plays each such case.
/// 2. The player can always go back and undo it. `ReturnCheck` proves that, and finds the rooms beyond which there is
///    no going back. There, things are really put down.
class Postponement {
public:
    /// Postpones all that may be, as far as the files tell. `variables` must outlive it.
    explicit Postponement(const StateVariables& variables);

    /// Whether `variable` is the place of a loose thing, or the lock of a door whose locking is postponed.
    bool isPostponed(VariableId variable) const { return postponed_[variable]; }
    /// Whether `transition` is left out.
    bool leavesOut(const Transition& transition) const;
    /// The value that `variable` has while it is not displaced.
    std::int32_t homeOf(VariableId variable) const;
    /// The other variable that must be 0 for `variable` to be displaced: a thing's being worn, a door's being open.
    std::optional<VariableId> guardOf(VariableId variable) const;
    /// The postponed variable of which `guard` is that.
    std::optional<VariableId> guardedBy(VariableId guard) const;
    /// Each way in which `variable` may be displaced when the player is in `room` and about to go to `next`.
    std::vector<std::vector<Assignment>> displacementsOf(VariableId variable, RoomId room, RoomId next) const;
    /// The variable that `changes` do no more than displace, if there is one. They are made in `before`.
    std::optional<VariableId> displacedBy(const std::vector<Assignment>& changes, const Situation& before) const;
    /// Whether `changes` take the loose thing that `variable` is about, which really lies at hand in `before`.
    bool picksUp(const std::vector<Assignment>& changes, VariableId variable, const Situation& before) const;
    /// Whether `change` only breaks off a talk, as every command does.
    bool endsTalk(const Assignment& change) const;
    /// The variable of the place or the lock that `variable` goes with; itself if there is none.
    VariableId ownerOf(VariableId variable) const;

    /// Follows `variable` exactly from now on.
    void followExactly(VariableId variable) {
        revision_ += postponed_[variable] ? 1 : 0;
        postponed_[variable] = false;
    }
    /// Lets loose things really be put down in `room`.
    void addThreshold(RoomId room) { revision_ += thresholds_.insert(room).second ? 1 : 0; }
    /// Grows whenever less is left out.
    std::size_t revision() const { return revision_; }

private:
    /// Whether `place` is `room`, or a holder there that never moves, fills up or locks.
    bool isSpotIn(Place place, RoomId room) const;

    const StateVariables& variables_;                ///< The state that the search follows.
    std::vector<bool> postponed_;                    ///< By variable, whether its changes are put off.
    std::map<RoomId, std::vector<ThingId>> shelves_; ///< The holders that are as good as the floor.
    std::set<RoomId> thresholds_;                    ///< See `addThreshold`.
    std::size_t revision_ = 0;                       ///< See `revision()`.
};

} // namespace fogwalk::solver
