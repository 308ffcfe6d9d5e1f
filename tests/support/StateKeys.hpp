#pragma once

#include "core/game/GameState.hpp"
#include "tests/support/WorldLogic.hpp"

namespace fogwalk {

/// Gives two states of a world the same key only if every series of commands goes the same way from both.
///
/// A key has every cell of the state, with these exceptions:
/// - What the player has seen, the barriers that they know of and the order of arrival are left out: no rule reads
/// them.
/// - So are visits and the previous room, unless a condition asks for that visit or something lets the player escape.
/// - So is the seed, as the dice may fall either way.
/// - The turn stops counting beyond the last that a condition names, but keeps its place in the pace of each walker.
///   Timers, statuses and cooldowns count from the present turn.
/// - A counter or the score is cut off just beyond the bounds that it is compared with, on each side from which no
///   addition can bring it back. A counter that any number is worked out from is not cut.
/// - Which form of a text comes next, and the spelling of a text property, are left out: they only choose words.
class StateKeys {
public:
    using Key = std::u32string; ///< One number for each cell.

    /// Makes keys for `world`, which must outlive it and has that `logic`.
    StateKeys(const World& world, const WorldLogic& logic);

    /// The key of `state`.
    Key keyOf(const GameState& state) const;

private:
    /// How many cells of `table` a key has, with that many `things` in the game.
    std::size_t extentOf(Table table, std::size_t things) const;
    /// What counts of the `value` of a cell, at that `turn`.
    int reduced(Table table, std::size_t index, int value, int turn) const;
    /// The same for a cell of `Table::Single`.
    int reducedSingle(std::size_t slot, int value) const;

    const World& world_;           ///< The definitions.
    std::vector<Range> counters_;  ///< By counter, what it is cut to.
    Range score_;                  ///< What the score is cut to.
    std::vector<bool> visitsRead_; ///< By room, whether a condition asks if it has been visited.
    bool escapes_;                 ///< Whether the previous room is read.
    int lastTurn_ = 0;             ///< From this turn on, no condition tells turns apart.
    int period_ = 1;               ///< The turns after which the paces of all walkers repeat.
};

} // namespace fogwalk
