#pragma once

#include "core/game/Action.hpp"
#include "core/game/Game.hpp"
#include "core/parser/ParsedCommand.hpp"

#include <span>

namespace fogwalk::parser {

/// The commands that `parsed` asks for, one for each of its first objects.
std::vector<Command> commandsFor(const World& world, const ParsedCommand& parsed);

/// The action that `parsed` asks for, with its first item.
Action actionFor(const StateView& view, const ParsedCommand& parsed);

/// Judges readings of a sentence by playing them on copies of the game, so the rules themselves say what makes sense.
class DryRunner {
public:
    /// A command in which one object is in doubt.
    struct Ambiguity {
        const ParsedCommand& command;    ///< All that is settled.
        bool aboutItem;                  ///< Whether the first object is in doubt, or else the second.
        std::span<const ThingId> others; ///< What the other object may be; empty if there is none.
    };

    /// How much sense a command makes, from least to most.
    enum class Sense : std::uint8_t {
        Refused,  ///< It is refused in standard words.
        Hindered, ///< So it is, but only as things stand.
        Idle,     ///< It gets only a standard reply.
        Answered, ///< It is for the program, which always has an answer.
        OwnReply, ///< It is refused, but is one of the world's own verbs.
        Borrowed, ///< It is a standard verb that only replies, but a similar one does something for it.
        Foreseen, ///< It is refused in the world's own words.
        Done,     ///< Something comes of it, or the world's own verb accepts it.
    };

    /// Plays on copies of `game` as it is now.
    explicit DryRunner(const Game& game) : game_(game) {}

    /// How much sense `parsed` makes.
    Sense senseOf(const ParsedCommand& parsed) const;

    /// Whether `parsed` would cost the player something that they have.
    bool costsSomething(const ParsedCommand& parsed) const;

    /// Those of `things` for which the command would be accepted; all of them if it is for none.
    std::vector<ThingId> possible(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const;

    /// Those of `things` for which the command needs the fewest steps on the way; all of them if it fails for each.
    std::vector<ThingId> easiest(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const;

    /// Whether the command says and does the same for each of `things`, so that there is no point in asking.
    bool areAlike(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const;

private:
    /// What came of one trial.
    struct Result {
        Outcome outcome;     ///< What was said.
        GameState state;     ///< How the game stood afterwards.
        bool isIdle = false; ///< From `playWith`, whether it was only the verb's standard reply.
    };

    /// Plays the first command of `parsed`.
    Result play(const ParsedCommand& parsed) const;

    /// Plays the command with `thing` in the doubtful place, once for each of the other objects.
    std::vector<Result> playWith(ThingId thing, const Ambiguity& ambiguity) const;

    /// For each of `things`, the fewest steps on the way that it needs; the largest int if it is refused or not tried.
    std::vector<int> effortsOf(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const;

    /// Whether `things` can be tried at a fair cost.
    bool isWorthTrying(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const;

    const Game& game_; ///< What is copied.
};

} // namespace fogwalk::parser
