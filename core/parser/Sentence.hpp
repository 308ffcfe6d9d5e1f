#pragma once

#include "core/model/Ids.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace fogwalk::parser {

/// A word or a mark of what the player typed.
struct Token {
    /// What a token is.
    enum class Kind : std::uint8_t {
        Word,   ///< A word or a number.
        Quoted, ///< A word inside quotation marks, which never ends a sentence.
        Comma,  ///< A comma.
        Stop,   ///< The end of a sentence.
    };

    std::string word;       ///< Folded; the mark itself for a comma or a stop.
    Kind kind = Kind::Word; ///< What it is.
    std::size_t begin = 0;  ///< Its offset in the line, which also tells it from the other tokens.
    std::size_t end = 0;    ///< The offset just past it.

    /// Whether it is a word, quoted or not, rather than a mark.
    bool isWord() const { return kind == Kind::Word || kind == Kind::Quoted; }

    /// Whether it is a mark, "and" or "then", which may end a command.
    bool isSeparator() const { return !isWord() || (kind == Kind::Word && (word == "and" || word == "then")); }

    /// Whether it is `other`.
    bool operator==(std::string_view other) const { return word == other; }
};

/// Tokens in a row.
using Tokens = std::span<const Token>;

/// The tokens of `line`. Other punctuation only separates words.
std::vector<Token> tokenise(std::string_view line);
/// The words of `tokens` with spaces between them.
std::string wordsOf(Tokens tokens);
/// How many of `tokens` the words of `phrase` take up if they start with it; else 0.
std::size_t startsWith(Tokens tokens, std::string_view phrase);

/// Whether `tokens` start as a question does.
bool isQuestion(Tokens tokens);
/// Whether `tokens` start as something that is said does, and not as a command.
bool isSpeech(Tokens tokens);

/// One command as it was typed, with what the player has since said that they meant.
struct Sentence {
    /// The key of a choice for an object that the sentence leaves out.
    static constexpr std::size_t UNSPOKEN = std::string::npos;

    /// A sentence of more words than this is no command.
    static constexpr std::size_t MOST_WORDS = 120;

    std::vector<Token> tokens;     ///< Its words.
    std::string line;              ///< The line that the tokens refer to.
    std::string rest;              ///< What follows it on that line.
    int times = 1;                 ///< How often it is to be done.
    bool runsOn = false;           ///< Whether "and", "then" or a comma leads on to the rest, and not a full stop.
    std::vector<MannerId> manners; ///< Those whose phrases have been taken out of it.
    /// The answers to questions: by the offset of a phrase, the indices of the things or rooms that it means.
    std::map<std::size_t, std::vector<std::size_t>> choices;

    /// What the player typed for `part` of the tokens.
    std::string typed(Tokens part) const;
    /// Removes the tokens from `begin` up to `end`, and any separators that it then starts or ends with.
    void cut(std::size_t begin, std::size_t end);
    /// Puts the words of `text` in place of `count` tokens from `position` on.
    void replace(std::size_t position, std::size_t count, std::string_view text);
};

} // namespace fogwalk::parser
