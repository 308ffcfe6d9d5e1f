#pragma once

#include "core/model/World.hpp"
#include "core/parser/Sentence.hpp"

namespace fogwalk::parser {

/// One way in which a sentence fits a verb's pattern, before anyone asks what its nouns mean.
struct Match {
    VerbId verb;                                 ///< The verb.
    Tokens item;                                 ///< The words for the first object.
    Tokens target;                               ///< The words for the second object.
    Tokens words;                                ///< The free words.
    std::optional<Direction> direction;          ///< The direction.
    std::optional<std::size_t> rawFrom;          ///< The offset in the line from which it is taken as typed.
    bool several = false;                        ///< Whether there may be several first objects.
    int literals = 0;                            ///< How many tokens are the pattern's own words.
    Pattern::Slot missing = Pattern::Slot::None; ///< The slot before which the sentence ends, if it does.
    std::span<const Pattern::Part> unsaid;       ///< The parts between the sentence's end and that slot.
    std::string_view preposition;                ///< The last of the pattern's words before that slot.

    /// The words that would lead from the sentence's end to that slot, each with a space after it.
    std::string bridge() const;
    /// Whether there are any.
    bool needsBridge() const;

    /// Whether `token`, which is of the sentence, is one of the pattern's own words.
    bool isLiteral(const Token& token) const;
};

/// A world's verbs, indexed by the words that their patterns start with.
class CommandRegistry {
public:
    /// Indexes the verbs of `world`, which must outlive it.
    explicit CommandRegistry(const World& world);

    /// Every way in which `tokens` fit a pattern, or the start of one; a world's own verbs first, then in file order.
    std::vector<Match> match(Tokens tokens) const;

    /// Whether a command can start with `word`.
    bool startsCommand(std::string_view word) const { return starters_.contains(word) || parseDirection(word); }
    /// Whether some pattern has `word`.
    bool knows(std::string_view word) const { return known_.contains(word); }
    /// Whether two words can start the same verb.
    bool areSynonyms(std::string_view a, std::string_view b) const;

    /// Whether any rule tests the manner of a command.
    bool hasMannerRules() const { return hasMannerRules_; }

    /// The words that start a command, sorted, without those of secret verbs.
    const std::vector<std::string>& publicVerbs() const { return publicVerbs_; }
    /// The other words of those verbs' patterns, sorted.
    const std::vector<std::string>& publicParticles() const { return publicParticles_; }

private:
    /// A pattern with its verb.
    struct Form {
        VerbId verb;            ///< The verb.
        const Pattern* pattern; ///< The pattern.
        std::size_t part = 0;   ///< Which of its parts a sentence starts with, after any that may be left out.
        const std::vector<std::string>* words = nullptr; ///< Which of that part's choices, unless it is a direction.
    };

    /// Adds one pattern to the indexes.
    void add(const Form& form, bool isPublic);

    StringMap<std::vector<Form>> starters_;    ///< By first word.
    std::vector<Form> directional_;            ///< Patterns that start with a direction.
    StringSet known_;                          ///< The words of all patterns.
    std::vector<std::string> publicVerbs_;     ///< See `publicVerbs()`.
    std::vector<std::string> publicParticles_; ///< See `publicParticles()`.
    bool hasMannerRules_ = false;              ///< See `hasMannerRules()`.
};

} // namespace fogwalk::parser
