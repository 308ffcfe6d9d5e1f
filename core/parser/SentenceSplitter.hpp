#pragma once

#include "core/parser/CommandRegistry.hpp"
#include "core/parser/NounResolver.hpp"

namespace fogwalk::parser {

/// Cuts the first sentence from a line, and puts it into the shape that patterns expect.
class SentenceSplitter {
public:
    /// Uses the verbs in `registry` and the things that `nouns` knows to tell a new sentence from a list.
    SentenceSplitter(const StateView& view, const CommandRegistry& registry, const NounResolver& nouns)
        : view_(view), registry_(registry), nouns_(nouns) {}

    /// The first sentence of `line`, without a wordy opening. It has no tokens if the line has no words.
    ///
    /// "guard, follow me" and "follow me, guard" become "tell guard to follow me", and "use key to open door" becomes
    /// "open door with key".
    Sentence first(std::string_view line) const;

    /// As much of `line` as is said to someone, if it starts with that. It keeps all of its words.
    Sentence firstAsSpeech(std::string_view line) const;

    /// Whether `tokens` read as a new command rather than as the name of something.
    bool beginsCommand(Tokens tokens) const;
    /// How many of `tokens` are an opening. A lone word that is also a verb, such as "i", counts only if `eager`.
    std::size_t openingOf(Tokens tokens, bool eager) const;
    /// Whether `tokens` are the name of an NPC who is here.
    bool namesPerson(Tokens tokens) const;

private:
    /// What the words before a separator are part of.
    enum class Clause : std::uint8_t {
        Command, ///< A command, which any other may follow.
        Phrase,  ///< Free words, such as a topic, a password or a place.
        Speech,  ///< A sentence that is said to someone.
    };

    /// Removes the stops that are part of a name, as in "Mr. Grey".
    void joinNames(std::vector<Token>& tokens) const;
    /// Whether the separator at `position` is part of a name, or of a phrase that something listens for.
    bool isInsideName(Tokens tokens, std::size_t position, Clause clause) const;
    /// What the last of `tokens`, which start a sentence, is part of.
    Clause clauseOf(Tokens tokens) const;
    /// Whether the separator at `position` ends a `clause`.
    bool endsAt(Tokens tokens, std::size_t position, Clause clause) const;
    /// Whether `tokens` start with a whole command that is more than a turn of phrase.
    bool beginsDeed(Tokens tokens) const;
    /// Moves all of `line` after its first sentence to the rest. A `clause` is what that is known to be.
    void cutAtEnd(Sentence& sentence, std::string_view line, std::optional<Clause> clause) const;
    /// Turns what starts with the name of an NPC and a comma into a sentence with "tell".
    void rewriteOrder(Sentence& sentence) const;
    /// Puts the name of an NPC first, if a sentence ends with a comma and that.
    void rewriteAddress(Sentence& sentence) const;
    /// Turns "use X to VERB Y" round.
    void rewritePurpose(Sentence& sentence) const;

    StateView view_;                  ///< Where the player is.
    const CommandRegistry& registry_; ///< The verbs.
    const NounResolver& nouns_;       ///< The things in scope.
};

} // namespace fogwalk::parser
