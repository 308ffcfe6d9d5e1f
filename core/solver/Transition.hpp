#pragma once

#include "core/base/Algorithms.hpp"
#include "core/game/Command.hpp"
#include "core/model/Logic.hpp"
#include "core/model/Place.hpp"
#include "core/model/States.hpp"

#include <bit>

namespace fogwalk::solver {

/// The position of a variable in `StateVariables`.
using VariableId = std::uint32_t;
/// The position of an attempt in a `TransitionSystem`.
using AttemptId = std::uint32_t;

/// The value of a place that is the player's room, whichever that is.
inline constexpr std::int32_t BESIDE = -1;

/// A place as the value of a variable.
constexpr std::int32_t valueOf(Place place) {
    return std::bit_cast<std::int32_t>(place);
}

/// The place that a variable's `value` stands for when the player is in `room`.
constexpr Place placeFrom(std::int32_t value, RoomId room) {
    return value == BESIDE ? room : std::bit_cast<Place>(value);
}

/// A state of a game, with only what matters.
struct Situation {
    RoomId room;                      ///< Where the player is.
    std::vector<std::int32_t> values; ///< The value of each variable.

    auto operator<=>(const Situation&) const = default; ///< Orders by all fields.
};

/// A variable with one of its values.
using Assignment = std::pair<VariableId, std::int32_t>;

/// What a transition needs of one variable, and what it makes of it.
struct Clause {
    /// How the variable's value is tested.
    enum class Test : std::uint8_t {
        Any,       ///< It is not.
        Is,        ///< It is one of the values.
        IsNot,     ///< It is none of them.
        OtherRoom, ///< It is a room, and none of them.
    };

    VariableId variable = 0;            ///< The variable.
    Test test = Test::Any;              ///< The test.
    std::vector<std::int32_t> values;   ///< For the test.
    std::optional<std::int32_t> result; ///< Its new value, if it is written.

    /// Whether `value` passes the test.
    bool admits(std::int32_t value) const {
        const bool listed = contains(values, value);
        if (test == Test::OtherRoom)
            return !listed && value != BESIDE && std::bit_cast<Place>(value).room();
        return test == Test::Any || listed == (test == Test::Is);
    }

    auto operator<=>(const Clause&) const = default; ///< Orders by all fields.
};

/// Something that is played to see what comes of it.
struct Attempt {
    /// What is played.
    enum class Kind : std::uint8_t {
        Command,   ///< A command of the player.
        Retrieval, ///< The command that takes a postponed one back, played as if that had been done.
        IdleTurn,  ///< A turn in which the player does nothing.
        Opening,   ///< What happens before the first turn.
        Question,  ///< A condition. It is accepted where that holds, and changes nothing.
    };

    Kind kind = Kind::Command;       ///< What is played.
    Command command;                 ///< What the player does.
    std::vector<ThingId> objects;    ///< Those of its objects that can be elsewhere.
    std::vector<Assignment> premise; ///< For a retrieval, what the postponed command has done. Its variable is first.
    const Condition* question = nullptr; ///< For a question, the condition.
    bool isIndirect = false;             ///< Whether it is only a variant of a plainer command.
    bool hasRule = false;                ///< Whether a rule waits for it.
};

/// What the real rules did with one attempt, and so do in every situation that passes the same tests.
struct Transition {
    /// How far it can be counted on.
    enum class Certainty : std::uint8_t {
        Sure,    ///< It is so in the real game.
        Unsure,  ///< It may be so. It is followed, but no win may depend on it.
        Unknown, ///< Where it leads is beyond what is followed.
    };

    AttemptId attempt = 0;                 ///< What was played.
    RoomId from;                           ///< Where it is done.
    RoomId to;                             ///< Where it leaves the player.
    std::vector<Clause> clauses;           ///< By ascending variable.
    EndingId ending;                       ///< The ending that it brings about, if any.
    bool accepted = false;                 ///< Whether it took a turn.
    Certainty certainty = Certainty::Sure; ///< How far it can be counted on.
    std::string doubt;                     ///< Why it cannot.
    std::size_t branch = 0;                ///< Its position among the ways that the dice can fall, the likeliest first.
    bool needsLuck = false;                ///< Whether the dice can also fall otherwise.
    bool isWalk = false;                   ///< Whether it only moves the player, with their company and the clock.
    bool isFree = false;                   ///< Whether it is a walk through an exit without a door or a condition.
    bool isLocal = false; ///< Whether it could be done anywhere but is done for the sake of where, as dropping is.

    /// The variable of the thing that it does no more than put down or lock, if that can be postponed.
    std::optional<VariableId> displaces;
    /// The sets of postponed variables that keep it from happening when all of one set are displaced.
    std::vector<std::vector<VariableId>> obstacles;
    /// The postponed variables that cannot be displaced once it has happened.
    std::vector<VariableId> secures;

    /// Whether it can change anything.
    bool leadsOn() const {
        return accepted &&
               (ending || to != from || findIf(clauses, [](const Clause& c) { return c.result.has_value(); }));
    }

    /// Whether it changes `situation`, which it fits. It may write no more than what is so already.
    bool changes(const Situation& situation) const {
        return accepted && (ending || to != from || findIf(clauses, [&](const Clause& clause) {
                                return clause.result && clause.result != situation.values[clause.variable];
                            }));
    }

    /// Whether it is what happens in its room when the variables have those `values`.
    bool fits(const std::vector<std::int32_t>& values) const {
        return std::ranges::all_of(clauses,
                                   [&](const Clause& clause) { return clause.admits(values[clause.variable]); });
    }

    /// The variables that it writes.
    std::vector<VariableId> written() const {
        std::vector<VariableId> variables;
        for (const Clause& clause : clauses)
            if (clause.result)
                variables.push_back(clause.variable);
        return variables;
    }

    /// What it makes of `situation`.
    Situation after(Situation situation) const {
        situation.room = to;
        for (const Clause& clause : clauses)
            situation.values[clause.variable] = clause.result.value_or(situation.values[clause.variable]);
        return situation;
    }
};

/// All that one attempt can come to in the situations that pass one set of tests, the likeliest first.
using Outcomes = std::vector<Transition>;

/// Transitions that follow one another.
struct Plan {
    Situation start;                      ///< Where the first is made.
    std::vector<const Transition*> steps; ///< The transitions, from first to last.
};

} // namespace fogwalk::solver
