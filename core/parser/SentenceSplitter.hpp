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
    /// "guard, follow me" becomes "tell guard to follow me", and "use key to open door" "open door with key".
    Sentence first(std::string_view line) const;

    /// A plainer way to put a `sentence` that was not understood, if there is one.
    ///
    /// It drops words such as "please", and makes "turn lamp on" of "lamp on" and two commands of "north twice".
    std::optional<Sentence> simplified(const Sentence& sentence) const;

    /// Whether `tokens` read as a new command rather than as the name of something.
    bool beginsCommand(Tokens tokens) const;

private:
    /// `sentence` without words such as "please" and "carefully"; none if it has no such word.
    std::optional<Sentence> withoutFillers(const Sentence& sentence) const;

    /// `sentence` with "turn" before it, if it is a thing and "on" or "off".
    std::optional<Sentence> withImpliedVerb(const Sentence& sentence) const;

    /// How many of `tokens` are an opening. A lone word that is also a verb, such as "i", counts only if `eager`.
    std::size_t openingOf(Tokens tokens, bool eager) const;
    /// Whether the stop at `position` is part of a name, as in "Mr. Grey".
    bool isInsideName(Tokens tokens, std::size_t position) const;
    /// The position of the token that ends the first sentence of `tokens`, or their number.
    std::size_t endOfSentence(Tokens tokens) const;
    /// Turns an order to an NPC into a sentence with "tell".
    void rewriteOrder(Sentence& sentence) const;
    /// Turns "use X to VERB Y" round.
    void rewritePurpose(Sentence& sentence) const;

    StateView view_;                  ///< Where the player is.
    const CommandRegistry& registry_; ///< The verbs.
    const NounResolver& nouns_;       ///< The things in scope.
};

} // namespace fogwalk::parser
