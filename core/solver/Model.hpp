#pragma once

#include "core/solver/Budget.hpp"
#include "core/solver/Probe.hpp"

#include <deque>
#include <span>

namespace fogwalk {

/// All that has been learnt of a world by playing it: for each room and attempt, the steps that it can be.
class Model {
public:
    /// Knows no step yet. `budget` must outlive it.
    Model(Snapshot start, Budget& budget);

    const Facts& facts() const { return facts_; }                     ///< What matters.
    const Probe& probe() const { return probe_; }                     ///< What playing has shown beside the steps.
    const std::deque<Attempt>& attempts() const { return attempts_; } ///< They grow as chances are met.
    const std::deque<Step>& steps() const { return steps_; }          ///< In the order of their learning.

    /// The known steps in `room`, by attempt.
    const std::map<std::size_t, std::vector<const Step*>>& stepsIn(RoomId room) { return byRoom_[room]; }

    /// The known steps that lead on into `room` without ending the game.
    const std::vector<const Step*>& stepsInto(RoomId room) { return arrivals_[room]; }

    /// Plays the attempt at that position in `situation`, which no known step fits.
    const Step& learn(std::size_t attempt, const Situation& situation);
    /// What the attempt at that position comes to in `situation`, played only if that is not known. Null if its objects
    /// are not at hand there, or if it changes nothing.
    const Step* tryOut(std::size_t attempt, const Situation& situation);
    /// The positions of the attempts that may be made in `room`, with every chance coming up. Its exits come first.
    const std::vector<std::size_t>& attemptsAt(RoomId room);

    /// What matters to the story as far as it has been played, but is not followed. With any, no loss is certain.
    std::vector<std::string> gaps() const;

    /// Whether `attempt` may be of use in `room`, if each fact has only those `values`.
    bool isWorthTrying(const Attempt& attempt, RoomId room, const std::vector<std::vector<std::int32_t>>& values) const;

    /// Whether `thing` may be at hand in `room`, likewise.
    bool mayBeAtHand(ThingId thing, RoomId room, const std::vector<std::vector<std::int32_t>>& values) const;

    /// The facts, each soon after those that it takes to change it, unless it is `settled`. That keeps diagrams small.
    std::vector<FactId> causalOrder(const std::vector<FactId>& settled) const;

private:
    /// Gives the values that a fact may have.
    using Values = std::function<std::span<const std::int32_t>(FactId)>;

    /// Whether `attempt` is meant for `room`.
    bool belongsIn(const Attempt& attempt, RoomId room) const;
    /// Whether the objects of `attempt` may be at hand in `room`.
    bool hasObjects(const Attempt& attempt, RoomId room, const Values& values) const;
    /// Whether `thing` may be at hand in `room`; if it must be `unheld`, other than in the player's hands.
    bool mayReach(ThingId thing, RoomId room, const Values& values, bool unheld) const;

    Facts facts_;                                                              ///< What matters.
    Probe probe_{facts_};                                                      ///< Plays.
    Budget& budget_;                                                           ///< Limits the work.
    std::deque<Attempt> attempts_;                                             ///< See `attempts()`.
    std::deque<Step> steps_;                                                   ///< See `steps()`.
    std::map<RoomId, std::map<std::size_t, std::vector<const Step*>>> byRoom_; ///< See `stepsIn`.
    std::map<RoomId, std::vector<const Step*>> arrivals_;                      ///< See `stepsInto`.
    std::map<RoomId, std::vector<std::size_t>> attemptsByRoom_;                ///< See `attemptsAt`.
    std::map<std::size_t, std::size_t> origins_; ///< For an attempt with misses, the one without.
    std::set<std::pair<std::size_t, std::vector<std::uint64_t>>> variants_; ///< Those, by origin and misses.
};

} // namespace fogwalk
