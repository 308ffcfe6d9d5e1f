#pragma once

#include "core/solver/Coverage.hpp"
#include "core/solver/TransitionSystem.hpp"

#include <memory>

namespace fogwalk::solver {

/// Works out every situation that can be reached, and then every one from which the game can be won:
/// symbolic reachability, forwards and then backwards.
///
/// Each room has one set; walks are spread before anything else is done, so that the rooms of a freely connected region
/// come to share theirs and the work on it. Plain commands are tried as the sets grow, and the others once they stand.
class Search {
public:
    using Set = DecisionDiagrams::Set; ///< Situations in one room.

    /// How far to explore.
    enum class Goal { Everything, FirstWin };

    /// Searches `system`, which must outlive it, from the `starts`. There must be one.
    Search(TransitionSystem& system, std::vector<Situation> starts) : system_(system), starts_(std::move(starts)) {}

    /// Finds what can be reached, or what more can be now that less is postponed. If that throws Budget::Spent, what it
    /// has found so far still holds.
    ///
    /// A `guide` changes only how long it takes: if it is one way through the game, a single pass along it finds most.
    void explore(Goal goal, const std::vector<RoomId>& guide = {});
    /// Finds where the game may be won from, once all has been explored. What is in doubt counts in the player's
    /// favour.
    void findWinnable();
    /// The reasons why some situation may have been missed, or may not be winnable although it counts as that.
    std::vector<std::string> doubts();

    /// For each ending that was reached, a way there.
    const std::map<EndingId, Plan>& endings() const { return endings_; }
    /// One of those that wins; null if there is none.
    const Plan* win() const;
    /// Whether a transition into the unknown has been met.
    bool hasMetUnknown() const { return !unknowns_.empty(); }
    /// Whether `situation` may be won. It is not if it cannot be reached.
    bool isWinnable(const Situation& situation) const;
    /// Whether `situation` can be reached and cannot be won.
    bool isDead(const Situation& situation) const;
    /// The way to the earliest found of `goals` in `room`.
    Plan planTo(RoomId room, Set goals);
    /// By variable, the values that it has in some situation, or that an ending gives it.
    TransitionSystem::ValueSets values();
    /// How many situations were reached.
    double count() const;

    TransitionSystem& system() const { return system_; }             ///< The transitions.
    DecisionDiagrams& sets() const { return *sets_; }                ///< Holds the sets.
    const std::vector<Situation>& starts() const { return starts_; } ///< Where it began.
    Set reached(RoomId room) { return rooms_[room].reached; }        ///< The situations in `room`.
    Set winnable(RoomId room) { return rooms_[room].winnable; }      ///< Those of them that may be won.
    /// The rooms that were reached.
    std::vector<RoomId> rooms() const;
    /// Whether `transition` is followed.
    bool follows(const Transition& transition) const;
    /// The clauses of `transition` as a relation.
    DecisionDiagrams::Relation relationOf(const Transition& transition, bool withResults = true);
    /// Plays `attempt` in every situation in `room` that no known case fits.
    void cover(RoomId room, AttemptId attempt);
    /// The members of `set`, which are situations in `room`, that fit none of `transitions`.
    Set outside(RoomId room, Set set, const std::vector<const Transition*>& transitions);

private:
    /// Some of the transitions.
    enum class Steps { All, Walks, FreeWalks };

    /// A room's set as it was once a transition had added to it.
    struct Growth {
        Set set;                      ///< All of it.
        const Transition* transition; ///< What added to it; null for a start.
    };
    /// What is known of one room.
    struct RoomData {
        Set reached = DecisionDiagrams::EMPTY;  ///< The situations that can be reached.
        Set winnable = DecisionDiagrams::EMPTY; ///< Those of them that may be won.
        Set studied = DecisionDiagrams::EMPTY;  ///< Those in which every plain command has a known case.
        Set checked = DecisionDiagrams::EMPTY;  ///< Those in which every command has.
        std::vector<AttemptId> plain;           ///< The commands that cannot wait, once it has been studied.
        std::vector<Growth> history;            ///< How the first grew.
    };
    /// Rooms that wait to be worked on. It sweeps to and fro through them in the order of their discovery, so that one
    /// pass along a chain of doors carries many changes.
    class Agenda {
    public:
        void add(RoomId room);                          ///< Adds one, unless it is waiting.
        RoomId take();                                  ///< Takes the next.
        bool empty() const { return waiting_.empty(); } ///< Whether none is waiting.

    private:
        std::map<RoomId, std::size_t> ranks_;   ///< Orders the rooms.
        std::map<std::size_t, RoomId> waiting_; ///< The rooms that wait, by rank.
        std::size_t last_ = 0;                  ///< The rank that was last taken.
        bool rising_ = true;                    ///< Which way the sweep goes.
    };

    /// Starts from nothing, with the variables in the best order that is known.
    void restart();
    /// Works until nothing grows any more, or the `goal` is reached.
    void saturate(Goal goal);
    /// Brings `room` up to date with its neighbours, and works on it.
    void visit(RoomId room);
    /// Tries the commands that have waited, in each room whose set has grown since that was last done.
    void tryTheRest();
    /// Does all that can be done in `room`, and spreads what is new by the `walks`.
    void workOn(RoomId room, Steps walks);
    /// Whether `attempt` is unlikely to lead anywhere new, and so can wait until the sets stand.
    bool canWait(const Attempt& attempt) const;
    /// The tests of `transitions` as relations.
    std::vector<DecisionDiagrams::Relation> testsOf(std::span<const Transition* const> transitions);
    /// Adds what the known transitions of that `kind` make of the situations in `room`.
    void advance(RoomId room, Steps kind);
    /// Adds what `transition` has led to.
    void grow(const Transition& transition, Set more);
    /// Starts again with a better order of the variables, if `set` has more nodes than are `tolerated` and there is
    /// one.
    void reorderFor(Set set, std::size_t tolerated);
    /// Finds where the game is won from, with or without what is in doubt.
    void propagateWins(bool isOptimistic);
    /// Adds the situations from which `transition` leads to a winnable one, and says whether there were new ones.
    bool retreat(const Transition& transition);

    TransitionSystem& system_;                                                                   ///< The transitions.
    std::vector<Situation> starts_;                                                              ///< Where it begins.
    std::unique_ptr<DecisionDiagrams> sets_;                                                     ///< Holds the sets.
    std::unordered_map<const Transition*, std::array<DecisionDiagrams::Relation, 2>> relations_; ///< See `relationOf`.
    std::map<RoomId, RoomData> rooms_; ///< The rooms that were reached.
    std::map<EndingId, Plan> endings_; ///< See `endings()`.
    std::set<std::string> unknowns_;   ///< The doubts of the transitions into the unknown that were met.
    std::vector<RoomId> toWalk_;       ///< Rooms whose free walks are to be spread.
    Agenda toWork_;                    ///< Rooms whose other transitions are to be made.
    std::size_t revision_ = 0;         ///< That of the system when all rooms were last put on the agenda.
    std::size_t largest_ = 0;          ///< The most nodes in one set that are put up with.
    std::vector<VariableId> sifted_;   ///< The best order for the variables of the last set that grew too large.
    std::size_t limit_ = 0;            ///< The number of nodes at which the size of a set is next looked at.
    bool hasStood_ = false;            ///< Whether the sets have ever stopped growing.
    std::optional<Coverage> coverage_; ///< Spares most work on the sets when a command is tried.
};

} // namespace fogwalk::solver
