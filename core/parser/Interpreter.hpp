#pragma once

#include "core/parser/CommandBuilder.hpp"

namespace fogwalk::parser {

/// Finds the reading of one sentence that makes most sense.
class Interpreter {
public:
    /// Interprets in the present state of `game`.
    Interpreter(const Game& game, const CommandRegistry& registry, const NounResolver& nouns)
        : dryRunner_(game), builder_(game, nouns), view_(game.view()), registry_(registry), nouns_(nouns) {}

    /// What `sentence`, which has tokens, comes to.
    Reading interpret(const Sentence& sentence) const;

private:
    /// The reading of the first of the `candidates`, or of a later one that makes more sense.
    Reading likeliest(const Sentence& sentence, std::span<const Candidate> candidates) const;
    /// Whether `rival` is worth trying against the `chosen` candidate, which has come to little.
    bool mayDisplace(const Candidate& rival, const Candidate& chosen) const;
    /// The candidate that fails, but fits more closely than the free words of `reading`; null if there is none.
    ///
    /// "Is the gate open?" is about a gate and "type 5 on keypad" about a keypad, even if there is none.
    const Candidate* closerFailure(const Reading& reading, std::span<const Candidate> candidates) const;
    /// Whether `candidate` is "take all from" something that has to be opened first.
    bool takesFromShutThing(const Candidate& candidate) const;

    DryRunner dryRunner_;             ///< Tries the readings.
    CommandBuilder builder_;          ///< Makes commands of the candidates.
    StateView view_;                  ///< Where the player is.
    const CommandRegistry& registry_; ///< The verbs.
    const NounResolver& nouns_;       ///< The things in scope.
};

} // namespace fogwalk::parser
