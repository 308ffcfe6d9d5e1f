#pragma once

#include "core/game/Journal.hpp"
#include "core/game/StateView.hpp"
#include "core/solver/RelevanceAnalysis.hpp"
#include "core/solver/Transition.hpp"

namespace fogwalk::solver {

/// The cells of a GameState that matter, and the way from a state to a Situation and back.
///
/// Values are those of the cells, except that a timer or a status holds the turns that are left, a number holds the
/// one that stands for it in its NumberDomain, and the place of the player and of a follower at their side is `BESIDE`.
/// A common thing that can be made in play has a few spare copies off stage, which the engine uses before it makes
/// more.
class StateVariables {
public:
    /// What a variable stands for.
    struct Cell {
        Table table;         ///< Its table.
        std::uint32_t index; ///< Its position there.
        bool isLoad = false; ///< Whether it is no cell, but the load of the holder with that index.
    };

    /// Picks the variables for a search from `start`, or from any other state of that game.
    explicit StateVariables(Snapshot start, const Interests& interests = {});

    const World& world() const { return *base_.world; }               ///< The definitions.
    const Snapshot& base() const { return base_; }                    ///< The start, with its floors and spare copies.
    const RelevanceAnalysis& relevance() const { return relevance_; } ///< The analysis that chose the variables.
    const Situation& start() const { return start_; }                 ///< The start.
    std::size_t size() const { return cells_.size(); }                ///< How many variables there are.
    Cell operator[](VariableId variable) const { return cells_[variable]; } ///< What a variable stands for.

    /// The variable for a cell, if it has one.
    std::optional<VariableId> find(Table table, std::size_t index) const {
        const std::vector<std::optional<VariableId>>& variables = at_[static_cast<std::size_t>(table)];
        return index < variables.size() ? variables[index] : std::nullopt;
    }
    /// The variable for the load of `holder`, if it has one.
    std::optional<VariableId> loadOf(ThingId holder) const;
    /// All variables of a table.
    const std::vector<VariableId>& inTable(Table table) const { return byTable_[static_cast<std::size_t>(table)]; }
    /// The thing whose place or state `variable` is.
    ThingId thingOf(VariableId variable) const {
        return ThingId(cells_[variable].index /
                       (cells_[variable].table == Table::Property ? world().properties.size() : 1));
    }

    /// The property that a `variable` of that table is.
    PropertyId propertyIn(VariableId variable) const {
        return PropertyId(cells_[variable].index % world().properties.size());
    }
    /// Whether `variable` changes as time passes, whatever the player does.
    bool isClock(VariableId variable) const;
    /// Whether a turn may read that cell, which has no variable, as nothing that matters can depend on it.
    bool isExempt(Table table, std::size_t index) const;

    /// The value of `variable` in `view`, whose things have the ids of the base.
    std::int32_t valueIn(const StateView& view, VariableId variable) const;
    /// Whether `value` is within the limits to which `variable` is followed.
    bool isFollowed(VariableId variable, std::int32_t value) const;
    /// What an author calls `variable`.
    std::string nameOf(VariableId variable) const;

    /// Changes `journal`, which began as the base, to be in `situation`.
    void show(const Situation& situation, Journal& journal) const;
    /// The base, changed to be in `situation`.
    GameState stateOf(const Situation& situation) const;
    /// The situation of a real game; none if it differs from the base in something that no variable holds.
    std::optional<Situation> situationOf(const GameState& state) const;
    /// The copy in a real game that `thing` of the base stands for; none if that has not been made.
    ThingId counterpartOf(ThingId thing, const StateView& real) const;

private:
    /// `state` on story difficulty, with all floors built, and without the creatures, goods and walkers that cannot
    /// matter.
    GameState prepared(const GameState& state) const;
    /// How many spare copies of each prototype may be needed.
    std::map<ThingId, int> sparesWanted() const;
    /// Adds the spare copies to the base.
    void addSpares();
    /// Adds the variables about `thing`.
    void addThing(ThingId thing);
    /// Adds those beside its place, for a `thing` that matters.
    void addStates(ThingId thing);
    /// Adds the variables about the numbers of a fighter.
    void addFighter(ThingId fighter);
    /// Adds the variables about the story.
    void addStory();
    /// Adds the variables about what happens only once.
    void addOnces();
    /// Adds one variable.
    void add(Table table, std::size_t index);
    /// The value of the variable for that cell of `Table::Single`.
    std::int32_t singleIn(const StateView& view, std::uint32_t slot) const;

    Snapshot base_;                                          ///< See `base()`.
    RelevanceAnalysis relevance_;                            ///< See `relevance()`.
    std::vector<Cell> cells_;                                ///< By variable, the cell that it follows.
    std::vector<std::vector<VariableId>> byTable_;           ///< The variables of each table.
    std::vector<std::vector<std::optional<VariableId>>> at_; ///< By table and position.
    std::map<ThingId, VariableId> loads_;                    ///< See `loadOf`.
    std::vector<ThingId> fixtures_;                          ///< The things that matter and never move.
    std::set<RoomId> arenas_;                                ///< Where the player may flee from; a none for anywhere.
    std::int64_t period_ = 1;                                ///< After how many turns all walkers are in step again.
    Situation start_;                                        ///< See `start()`.
};

} // namespace fogwalk::solver
