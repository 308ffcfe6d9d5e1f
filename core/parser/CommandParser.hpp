#pragma once

#include "core/parser/Interpreter.hpp"

namespace fogwalk::parser {

/// Turns typed lines into commands, one sentence at a time.
///
/// It remembers the conversation: what the pronouns stand for, the question that it asked, the sentence for `again`
/// and the word for `oops`. None of that is part of the game's state, and parsing never changes that state.
class CommandParser {
public:
    /// Parses the verbs of `world`, which must outlive it.
    explicit CommandParser(const World& world) : registry_(world) {}

    /// Reads the first sentence of `line` in the present state of `game`.
    ///
    /// `story` is what the player has lately been told. A word from it is never taken for a slip.
    Parse parse(const Game& game, std::string_view line, std::string_view story = {});
    /// Drops the open question, if there is one.
    void dropQuestion() { question_.reset(); }
    /// The verbs.
    const CommandRegistry& registry() const { return registry_; }

private:
    class Attempt;

    /// A sentence together with what came of it.
    struct Exchange {
        Sentence sentence; ///< As it was finally read.
        Reading reading;   ///< What it came to.
    };

    /// Reads `sentence` as the answer to the open question; none if it is no answer.
    std::optional<Exchange> answer(const Attempt& attempt, const Sentence& sentence) const;
    /// Carries out `again` and `oops`.
    Exchange repeatOrMend(const Attempt& attempt, Exchange exchange) const;

    CommandRegistry registry_;         ///< The verbs.
    Referents referents_;              ///< What the pronouns stand for.
    std::optional<Exchange> question_; ///< What was asked about the last sentence.
    std::optional<Exchange> failure_;  ///< The last sentence, if one of its words was to blame.
    std::optional<Sentence> last_;     ///< The last sentence that was understood.
};

} // namespace fogwalk::parser
