#pragma once

#include "core/solver/Diagrams.hpp"
#include "core/solver/Model.hpp"

#include <memory>

namespace fogwalk {

/// Works out every situation that can be reached, and then every one from which the game can be won.
///
/// Both are exact. Each room has one set; walks are spread before anything else is done, so that the rooms of a freely
/// connected region come to share theirs and the work on it.
class Search {
public:
    /// Searches `model` within `budget`. Both must outlive it.
    Search(Model& model, Budget& budget) : model_(model), budget_(budget) {}

    /// How far to explore.
    enum class Goal { Everything, FirstWin };

    /// Finds what can be reached. If that throws Budget::Spent, what it has found so far still holds.
    ///
    /// A `guide` changes only how long it takes: if it is one way through the game, a single pass along it finds most.
    void explore(Goal goal, const Plan& guide = {});
    /// Finds where the game can be won from, once all has been explored. Throws Budget::Spent.
    void findWinnable();

    /// For each ending that was reached, a way there.
    const std::map<EndingId, Plan>& endings() const { return endings_; }
    /// One of those that wins; null if there is none.
    const Plan* win() const;
    /// Whether the game can be won from a reachable `situation`.
    bool isWinnable(const Situation& situation) const;
    /// A way that ends with `step` going from a winnable situation to one that is not; empty if there is none.
    Plan planToDeadEnd(const Step& step);

    /// The rooms that were reached, each with the values that the facts have there.
    std::map<RoomId, std::vector<std::vector<std::int32_t>>> valuesByRoom() const;
    /// How many situations were reached.
    double count() const;

private:
    using Set = Diagrams::Set; ///< Situations in one room.

    /// Some of the steps.
    enum class Steps { All, Walks, FreeWalks };

    /// A room's set as it was once a step had added to it.
    struct Growth {
        Set set;          ///< All of it.
        const Step* step; ///< What added to it; null at the start.
    };
    /// What is known of one room.
    struct Site {
        Set reached = Diagrams::EMPTY;  ///< The situations that can be reached.
        Set winnable = Diagrams::EMPTY; ///< Those of them that can be won.
        Set studied = Diagrams::EMPTY;  ///< Those in which every attempt has a known step.
        std::vector<Growth> history;    ///< How the first grew.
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
        std::map<std::size_t, RoomId> waiting_; ///< By rank.
        std::size_t last_ = 0;                  ///< The rank that was last taken.
        bool rising_ = true;                    ///< Which way the sweep goes.
    };

    /// Starts from nothing, with the facts in the best order that is known.
    void restart();
    /// Does all that can be done in `room`, and spreads what is new by the `walks`.
    void workOn(RoomId room, Steps walks);
    /// Plays every attempt in `room` in every situation there that no known step fits.
    void learnIn(RoomId room);
    /// Adds what the known steps of that `kind` make of the situations in `room`.
    void advance(RoomId room, Steps kind);
    /// Whether `step` is a walk through an exit without a door or a condition.
    bool isFree(const Step& step) const;
    /// Adds what `step` has led to.
    void grow(const Step& step, Set more);
    /// Adds the situations from which `step` leads to a winnable one, and says whether there were new ones.
    bool retreat(const Step& step);
    /// The clauses of `step` as a relation.
    Diagrams::Relation relationOf(const Step& step, bool withResults);
    /// The way to the earliest found of `goals` in `room`.
    Plan planTo(RoomId room, Set goals);

    Model& model_;                                                         ///< The steps.
    Budget& budget_;                                                       ///< Limits the work.
    std::unique_ptr<Diagrams> sets_;                                       ///< Holds the sets.
    std::map<std::pair<const Step*, bool>, Diagrams::Relation> relations_; ///< See `relationOf`.
    std::map<RoomId, Site> sites_;                                         ///< The rooms that were reached.
    std::map<EndingId, Plan> endings_;                                     ///< See `endings()`.
    std::vector<RoomId> toWalk_;                                           ///< Rooms whose free walks are to be spread.
    std::size_t largest_ = 0;          ///< The most nodes in one set that are put up with.
    Agenda toWork_;                    ///< Rooms whose other steps are to be done.
    std::vector<FactId> sifted_;       ///< The best order for the facts of the last set that grew too large.
    std::size_t limit_ = 0;            ///< The number of nodes at which the size of a set is next looked at.
    Set summarised_ = Diagrams::EMPTY; ///< The set whose values were last worked out.
    std::vector<std::vector<std::int32_t>> values_; ///< Those values.
};

} // namespace fogwalk
