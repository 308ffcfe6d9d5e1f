#pragma once

#include "core/solver/Budget.hpp"
#include "core/solver/StateVariables.hpp"

namespace fogwalk::solver {

/// Plays an attempt on the real rules, and notes what they read and wrote. There is no second copy of the rules.
///
/// The reads of all plays since `begin` are noted together, so that one set of tests holds for all of them.
class TransitionRecorder final : private AccessObserver {
public:
    /// What came of one play.
    struct Result {
        bool accepted = false;          ///< Whether it took a turn.
        RoomId to;                      ///< Where it left the player.
        EndingId ending;                ///< The ending that it brought about, if any.
        std::vector<Assignment> writes; ///< By ascending variable. They may be what is so already.
        std::vector<RoomId> rooms;      ///< Where the player has been, if only in passing.
        double odds = 1;                ///< How likely the dice are to fall that way.
        Transition::Certainty certainty = Transition::Certainty::Sure; ///< How far it can be counted on.
        std::string doubt;                                             ///< Why it cannot.
    };

    /// Works on `variables` within `budget`. Both must outlive it.
    TransitionRecorder(const StateVariables& variables, Budget& budget);

    /// Notes that a game may start in `situation`, where no ending has been checked yet.
    void admitStart(const Situation& situation);

    /// Forgets all reads, and turns to `situation`, which must last until the next call.
    void begin(const Situation& situation);
    /// Plays `attempt` once for each way that the dice can fall, the likeliest first, as if the `premise` held.
    std::vector<Result> play(const Attempt& attempt, const std::vector<Assignment>& premise = {});
    /// The variables that the last call of `play` has read.
    const std::vector<VariableId>& lastReads() const { return lastReads_; }
    /// Notes that the outcome depends on the value of `variable`.
    void depend(VariableId variable);
    /// The clauses of `result`, which was played since `begin`.
    std::vector<Clause> clausesOf(const Result& result) const;

private:
    /// What a quest or an ending waits for. Until one of these is written, it stays as it was before the turn.
    struct Wait {
        std::vector<VariableId> variables; ///< Variables.
        std::vector<RoomId> rooms;         ///< Rooms that the player enters or leaves.
        bool anyWalk = false;              ///< Any change of the player's room.
        bool always = false;               ///< Anything at all.
    };
    /// What is known of one variable.
    struct Note {
        Clause::Test test = Clause::Test::Any; ///< How the plays since `begin` depend on it.
        std::vector<std::int32_t> excluded;    ///< The values for `IsNot`.
        bool isWritten = false;                ///< Whether the present play has written it.
        bool isTouched = false;                ///< Whether the present play has read or written it.
    };
    /// One throw of the dice.
    struct Throw {
        std::size_t result; ///< How it falls.
        std::size_t count;  ///< How many ways there are.
    };

    void read(Table table, std::size_t index) override;                     ///< Notes an exact test.
    void listed(Place place, const ThingFilter& filter) override;           ///< Notes what is there, and what is not.
    void weighed(ThingId holder) override;                                  ///< Reads a load.
    void compared(RoomId room) override { comparedRooms_.push_back(room); } ///< Tells that room from the others.
    void searched(Table table) override;                                    ///< Reads the whole table.
    void wrote(const Change& change) override;                              ///< Notes a write.
    void spared() override;                                        ///< Notes that a win must not count on this.
    bool luck(const condition::Chance& chance, int turn) override; ///< Chooses, once for each turn.
    std::size_t choose(std::size_t count) override;                ///< Follows the script.
    bool heeds(QuestId quest) const override;                      ///< See `Wait`.
    bool heeds(EndingId ending) const override { return isOver(endings_[ending.index()]); } ///< See `Wait`.
    bool heeds(RuleId rule) const override { return relevance_.matters(rule); }             ///< Asks the analysis.
    bool heeds(const Effect& effect) const override { return relevance_.isActive(effect); } ///< Asks the analysis.
    bool heeds(LootId table) const override {
        return relevance_.matters(Subject::Loot, table.index());
    }                                                                                     ///< If the analysis says so.
    bool heeds(FightNumbers /*all*/) const override { return followsFights_; }            ///< If fights are followed.
    bool heeds(TimerId timer) const override { return has(Table::Timer, timer.index()); } ///< If it has a variable.
    bool heeds(Single<int> field) const override { return has(Table::Single, field.slot); } ///< If it has a variable.
    bool heeds(RoomId room) const override { return has(Table::Visit, room.index()); }      ///< If it has a variable.

    /// Whether a cell has a variable.
    bool has(Table table, std::size_t index) const { return variables_.find(table, index).has_value(); }
    /// Adds what `condition` reads to `wait`.
    void extend(Wait& wait, const Condition& condition) const;
    /// Adds the cells of `tables` at that `index`.
    void extend(Wait& wait, std::initializer_list<Table> tables, std::size_t index) const;
    /// Adds what `access`, which is about a thing, reads.
    void extendByThing(Wait& wait, const Access& access) const;
    /// Whether the play has written anything that is waited for.
    bool isOver(const Wait& wait) const;
    /// The note on `variable`, which the present play is then known to have touched.
    Note& touch(VariableId variable);
    /// Notes that the outcome depends on `variable` not having that `value`.
    void exclude(VariableId variable, std::int32_t value);
    /// Reads `variable`, unless the play has written it.
    void read(VariableId variable);
    /// Notes that the load of whatever holds things at `place` is about to change.
    void shiftLoad(Place place);
    /// Lowers the certainty of the present play.
    void doubt(Transition::Certainty certainty, std::string why);
    /// Plays `attempt` once, with the dice as the script says.
    Result playOnce(const Attempt& attempt);
    /// Notes what an accepted play has come to.
    void conclude();

    const StateVariables& variables_;    ///< The state that the search follows.
    const RelevanceAnalysis& relevance_; ///< Which rules and things bear on it.
    Budget& budget_;                     ///< Limits the work.
    Journal journal_;                    ///< Holds the state that is played in.
    bool followsFights_;                 ///< Whether the numbers of fights matter.
    std::vector<VariableId> countdowns_; ///< The variables that change with the turn even if nothing reads them.
    std::vector<Wait> quests_;           ///< By quest, what would move it on.
    std::vector<Wait> endings_;          ///< By ending, what would bring it about.

    const Situation* factual_ = nullptr; ///< See `begin`.
    Situation before_;                   ///< That with the premise of the present play.
    std::vector<Note> notes_;            ///< By variable, how the plays have used it.
    std::vector<VariableId> tested_;     ///< Those with a test.
    std::vector<VariableId> touched_;    ///< Those that the present play has touched.
    std::vector<VariableId> lastReads_;  ///< See `lastReads()`.
    std::vector<RoomId> comparedRooms_;  ///< Those that any play has been in or moved something to.

    Result result_;                                                       ///< Of the present play.
    bool isOpening_ = false;                                              ///< Whether it is that of the opening.
    std::vector<Throw> script_;                                           ///< How its dice fall.
    std::size_t thrown_ = 0;                                              ///< How many it has thrown.
    std::vector<std::pair<std::pair<std::uint64_t, int>, bool>> chances_; ///< Those of conditions, by salt and turn.
};

} // namespace fogwalk::solver
