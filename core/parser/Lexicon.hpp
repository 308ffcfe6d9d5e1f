#pragma once

#include "core/parser/CommandRegistry.hpp"
#include "core/parser/NounResolver.hpp"
#include "core/parser/Story.hpp"

#include <optional>
#include <string>
#include <vector>

namespace fogwalk::parser {

/// The words that a player could mean at one moment: those of English, and those that they have come across.
class Lexicon {
public:
    /// All four must outlive it.
    Lexicon(const StateView& view, const CommandRegistry& registry, const NounResolver& nouns, const Story& story)
        : view_(view), registry_(registry), nouns_(nouns), story_(story) {}

    /// Whether the folded `word` is one of them.
    bool has(const std::string& word) const;

    /// The first of `tokens` that is none of them; null if there is none. A capital inside `sentence` makes a name.
    const Token* firstStranger(const Sentence& sentence, Tokens tokens) const;

    /// What a slip could be for, at the start of a sentence or else later in it. None of it is a secret.
    std::vector<std::string> corrections(bool atStart) const;

private:
    /// The words of the rooms and things that the player remembers.
    const std::vector<std::string>& remembered() const;

    StateView view_;                  ///< Where the player is.
    const CommandRegistry& registry_; ///< The verbs.
    const NounResolver& nouns_;       ///< The things in scope.
    const Story& story_;              ///< What was lately said.

    mutable std::optional<std::vector<std::string>> remembered_; ///< See `remembered()`, once it has been asked for.
};

} // namespace fogwalk::parser
