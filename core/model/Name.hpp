#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fogwalk {

/// How a thing is referred to when its name is not repeated.
enum class Pronoun : std::uint8_t { It, He, She, They };

/// What a thing is called, and the words by which a player can mean it.
class Name {
public:
    /// How well a typed word fits, from worst to best.
    enum class Fit : std::uint8_t {
        None,      ///< It is not one of the words.
        Adjective, ///< It only describes the thing.
        Plural,    ///< It names several things of this kind.
        Singular,  ///< It names one of the several that this thing is.
        Noun,      ///< It names the thing.
    };

    /// Whether a word with that `fit` names a thing, alone or with others of its kind, and does not just describe it.
    static constexpr bool names(Fit fit) { return fit == Fit::Plural || namesOne(fit); }

    /// Whether a word with that `fit` names a single thing.
    static constexpr bool namesOne(Fit fit) { return fit == Fit::Singular || fit == Fit::Noun; }

    /// One word of the name or an alias.
    struct Word {
        std::string text; ///< Folded.
        Fit fit;          ///< What it is worth.
    };

    std::string text;              ///< As it is shown, without an article.
    std::string article;           ///< The indefinite article; empty for a proper name.
    std::string several;           ///< What several of it are called, if that is irregular.
    bool plural = false;           ///< Whether it takes a plural verb.
    Pronoun pronoun = Pronoun::It; ///< What stands for it.

    /// Lets the player use the words of `phrase`. Its last word, or the last before "of", is a noun.
    void learn(std::string_view phrase);
    /// Lets the player use `word` for several things of this kind.
    void learnPlural(std::string_view word);

    /// Adds words before and after the name, which the player may use too.
    void qualify(std::string_view prefix, std::string_view suffix);

    /// What several of it are called.
    std::string pluralText() const;

    /// How well a folded `word` fits. Regular plurals, and the singular of a plural name, need not be learnt.
    Fit fit(std::string_view word) const;
    /// All words that were learnt, in order.
    const std::vector<Word>& words() const { return words_; }

    /// The name that the alias with that `noun` would make; none if the noun is the name's own, or no alias has it.
    std::optional<Name> aliasWith(std::string_view noun) const;

private:
    std::vector<std::string> phrases_; ///< All that were learnt, the name first.
    std::vector<Word> words_;          ///< May hold a word twice, if two phrases have it.
};

/// "a" or "an", as `name` sounds, or "some" for a common kind of stuff.
std::string_view indefiniteArticleFor(std::string_view name);
/// Whether `name` reads as a regular English plural.
bool looksPlural(std::string_view name);

} // namespace fogwalk
