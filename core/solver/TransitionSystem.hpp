#pragma once

#include "core/solver/AttemptGenerator.hpp"
#include "core/solver/Postponement.hpp"
#include "core/solver/TransitionRecorder.hpp"

#include <deque>
#include <span>
#include <unordered_map>

namespace fogwalk::solver {

/// All that has been learnt of a world by playing it: for each room and attempt, the transitions that it can be.
class TransitionSystem {
public:
    /// What it is for.
    enum class Purpose {
        Planning, ///< Finding some way. Only plain commands are tried, and nothing is postponed.
        Proof,    ///< Finding every way.
    };
    /// Says whether the player can type `command` in a state of the base.
    using TypingTest = std::function<bool(const GameState&, const Command&)>;
    /// By variable, the values that it may have.
    using ValueSets = std::vector<std::vector<std::int32_t>>;

    /// Knows no transition yet. `variables` and `budget` must outlive it.
    TransitionSystem(const StateVariables& variables, Purpose purpose, Budget& budget, TypingTest canBeTyped = {});

    const StateVariables& variables() const { return variables_; }     ///< The state that the search follows.
    Postponement& postponement() { return postponement_; }             ///< What a proof leaves out.
    const Postponement& postponement() const { return postponement_; } ///< What a proof leaves out.
    const Attempt& operator[](AttemptId attempt) const { return generator_[attempt]; } ///< An attempt.
    Budget& budget() const { return budget_; }                                         ///< Limits the work.
    /// The rooms that the player has been in during any accepted command, if only in passing.
    const std::set<RoomId>& roomsEntered() const { return roomsEntered_; }
    /// Grows whenever more must be tried or less is left out.
    std::size_t revision() const { return postponement_.revision() + (isTimed_ ? 1 : 0); }

    /// Notes that a game may start in `situation`.
    void admitStart(const Situation& situation) { recorder_.admitStart(situation); }
    /// The situations that `gameStarted` can make of `situation`, each with the transition that leads there.
    Outcomes open(const Situation& situation);
    /// Adds an attempt that is no command of the player's.
    AttemptId add(Attempt attempt) { return generator_.add(std::move(attempt)); }
    /// The commands to be tried in `room`, its exits first.
    const std::vector<AttemptId>& attemptsAt(RoomId room);
    /// Whether `attempt` is among them.
    bool isListed(AttemptId attempt, RoomId room);
    /// The attempt that tells whether time passing changes anything.
    AttemptId idleTurn() const { return idleTurn_; }

    /// What is known of an attempt in `room`.
    const std::vector<const Outcomes*>& casesOf(RoomId room, AttemptId attempt) { return rooms_[room].cases[attempt]; }
    /// The commands' transitions that can change anything, each once, in the order of their learning.
    const std::vector<const Transition*>& transitions() const { return all_; }
    /// Those of them in `room`.
    const std::vector<const Transition*>& transitionsFrom(RoomId room) { return rooms_[room].departures; }
    /// Those of them that lead into `room` without ending the game.
    const std::vector<const Transition*>& transitionsInto(RoomId room) { return rooms_[room].arrivals; }

    /// Plays the attempt `id` in `situation`, which no known case fits.
    const Outcomes& learn(AttemptId id, const Situation& situation);
    /// What `attempt` comes to in `situation`, played only if that is not known. None if its objects are not at hand.
    std::span<const Transition> tryOut(AttemptId attempt, const Situation& situation);
    /// Stand-ins for the cases in which an object of `attempt` is not at hand in `room`, so that it cannot be typed.
    /// They are right if each variable has only those `values`.
    std::vector<Transition> absencesOf(AttemptId attempt, RoomId room, const ValueSets& values) const;

    /// The variables, each soon after those that it takes to change it, unless it is `settled`. That keeps diagrams
    /// small.
    std::vector<VariableId> causalOrder(const Situation& start, const std::vector<VariableId>& settled) const;

private:
    using Result = TransitionRecorder::Result; ///< What came of one play.

    /// What is known of one room.
    struct RoomData {
        std::optional<std::vector<AttemptId>> attempts;                    ///< See `attemptsAt`.
        std::vector<AttemptId> sorted;                                     ///< The same in ascending order.
        std::unordered_map<AttemptId, std::vector<const Outcomes*>> cases; ///< See `casesOf`.
        std::vector<const Transition*> departures;                         ///< See `transitionsFrom`.
        std::vector<const Transition*> arrivals;                           ///< See `transitionsInto`.
    };
    /// Orders transitions by what they do.
    struct ByEffect {
        bool operator()(const Transition* one, const Transition* other) const; ///< Compares two.
    };

    /// Whether `thing` may be at hand in `room`, where `values` gives the values that a variable may have.
    template <class Values>
    bool mayBeAtHand(ThingId thing, RoomId room, const Values& values, int depth = 0) const;
    /// The transition for one `result` of `attempt` in `situation`.
    Transition transitionOf(AttemptId attempt, const Situation& situation, const Result& result) const;
    /// Enters a transition of a command in the lists.
    void file(Transition& transition, const Situation& situation);

    const StateVariables& variables_;                ///< See `variables()`.
    Purpose purpose_;                                ///< What it is for.
    Budget& budget_;                                 ///< Limits the work.
    TypingTest canBeTyped_;                          ///< May be empty.
    TransitionRecorder recorder_;                    ///< Plays.
    Postponement postponement_;                      ///< See `postponement()`.
    AttemptGenerator generator_;                     ///< Has the attempts.
    AttemptId idleTurn_;                             ///< See `idleTurn()`.
    bool isTimed_ = false;                           ///< Whether an idle turn has been seen to change something.
    std::deque<Outcomes> cases_;                     ///< Owns the transitions.
    std::map<RoomId, RoomData> rooms_;               ///< What is known of each room.
    std::vector<const Transition*> all_;             ///< See `transitions()`.
    std::set<const Transition*, ByEffect> distinct_; ///< The same, to be looked up.
    std::set<AttemptId> typed_;                      ///< The attempts for which a line has been found.
    std::set<RoomId> roomsEntered_;                  ///< See `roomsEntered()`.
};

} // namespace fogwalk::solver
