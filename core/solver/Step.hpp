#pragma once

#include "core/base/Algorithms.hpp"
#include "core/game/Command.hpp"
#include "core/solver/Facts.hpp"

namespace fogwalk {

/// What a step needs of one fact, and what it makes of it.
struct Clause {
    /// How the fact's value is tested.
    enum class Test : std::uint8_t {
        Any,       ///< It is not.
        Is,        ///< It is one of the values.
        IsNot,     ///< It is none of them.
        OtherRoom, ///< It is a room, and none of them.
    };

    FactId fact = 0;                    ///< The fact.
    Test test = Test::Any;              ///< The test.
    std::vector<std::int32_t> values;   ///< For the test.
    std::optional<std::int32_t> result; ///< Its new value, if it is written.

    /// Whether `value` passes the test.
    bool admits(std::int32_t value) const {
        const bool listed = contains(values, value);
        if (test == Test::OtherRoom)
            return !listed && value != Facts::BESIDE && std::bit_cast<Place>(value).room();
        return test == Test::Any || listed == (test == Test::Is);
    }

    auto operator<=>(const Clause&) const = default; ///< Orders by all fields.
};

/// Something that a player can try, with how the chances fall.
struct Attempt {
    Command command;              ///< What they do.
    std::vector<ThingId> objects; ///< What must be at hand.
    std::vector<RoomId> rooms;    ///< Where it is worth trying; empty for anywhere.
    bool hasRule = false; ///< Whether a rule waits for it, and so may make something of what is usually refused.
    std::vector<std::uint64_t> misses; ///< The salts of the chances that do not come up.
};

/// What the real rules did with one attempt, and so do in every situation that passes the same tests.
struct Step {
    std::size_t attempt = 0;     ///< Its position among the attempts.
    RoomId from;                 ///< Where it is done.
    RoomId to;                   ///< Where it leaves the player.
    std::vector<Clause> clauses; ///< By ascending fact.
    EndingId ending;             ///< The ending that it brings about, if any.
    bool accepted = false;       ///< Whether it took a turn.
    bool needsLuck = false;      ///< Whether a chance had a say.
    bool isWalk = false;         ///< Whether it only moves the player, with their company and the clock.

    /// Whether it could be done anywhere but is done for the sake of where, as getting out of a boat is.
    bool isLocal = false;

    /// Whether it can change anything.
    bool leadsOn() const {
        return accepted &&
               (ending || to != from || findIf(clauses, [](const Clause& c) { return c.result.has_value(); }));
    }

    /// Whether it changes `situation`, which it fits. It may write no more than what is so already.
    bool changes(const Situation& situation) const {
        return accepted && (ending || to != from || findIf(clauses, [&](const Clause& clause) {
                                return clause.result && clause.result != situation.values[clause.fact];
                            }));
    }

    /// Whether it is what happens in `situation`, which is in the right room.
    bool fits(const Situation& situation) const {
        return std::ranges::all_of(clauses,
                                   [&](const Clause& clause) { return clause.admits(situation.values[clause.fact]); });
    }

    /// What it makes of `situation`.
    Situation after(Situation situation) const {
        situation.room = to;
        for (const Clause& clause : clauses)
            situation.values[clause.fact] = clause.result.value_or(situation.values[clause.fact]);
        return situation;
    }
};

/// Steps that follow one another from the start.
using Plan = std::vector<const Step*>;

} // namespace fogwalk
