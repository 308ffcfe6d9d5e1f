#pragma once

#include <span>
#include <string_view>

namespace fogwalk {

/// A piece of a random world, as lines that are carried out in order. A line that starts with spaces goes on the last.
///
/// `PATH: VALUE` sets a key of the world's YAML, with dots between the keys on the way, and `PATH += VALUE` adds to a
/// list there. These paths speak to the generator instead:
/// - `goal` is a condition that the puzzle makes true, which a later piece, an exit or the ending will ask for.
/// - `fact` offers a condition to later pieces, `effect` an effect that may happen again and again, `gain` one that
///   must happen only once, and `action` a `when`.
/// - `uses` names the base verbs that the world must keep.
/// - `states` is a guess at the factor by which the piece multiplies the states, apart from its portable things.
/// - `holds` says that it adds a place for portable things to be.
/// - `claims` names something that only one piece may have, and `with` a recipe that the world must have too.
///
/// `<a|b>` is one of its parts, which may nest, and a line that comes to nothing is skipped. Each of these keeps one
/// meaning within a piece:
/// - `@tool` and `@spare` are portable things, `@fixture` a fixed one and `@npc` an NPC; each may be another piece's.
///   `@prize` is a new portable thing that is nowhere yet, and `@thing` is any thing that there is.
/// - `@here` is the room whose way on the piece may bar, `@way` that exit's key and `@next` its room. `@room` is mostly
///   one that is not beyond it, and `@any` is any.
/// - `@verb` is a base verb, `@id` a new id, and `@need` the goal of an earlier piece if one is open, or else `true`.
///
/// `@if`, `@do`, `@gain` and `@when` are drawn anew each time from what has been offered. `@steady` is an `@if` that
/// does not depend on light or foes.
struct Recipe {
    std::string_view name;  ///< What `with` calls it.
    int weight;             ///< How often it is drawn, compared with the others of its list.
    std::string_view lines; ///< What it does.
};

/// The stock puzzles, each of which bars the way or sets a goal. Those that others build on have no weight.
std::span<const Recipe> puzzleRecipes();

/// Further puzzles, of kinds, properties, selections, questions, liquids and people who act.
std::span<const Recipe> classicRecipes();

/// What is added to a world of puzzles: free combinations of conditions and effects, traits, traps and limits.
std::span<const Recipe> twistRecipes();

} // namespace fogwalk
