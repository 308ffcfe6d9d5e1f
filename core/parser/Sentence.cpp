#include "core/parser/Sentence.hpp"

#include "core/parser/FunctionWords.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

bool isApostrophe(char32_t character) {
    return character == '\'' || character == U'’';
}

bool isQuote(char32_t character) {
    return character == '"' || character == U'“' || character == U'”';
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// The offset just past the word that starts at `begin`.
std::size_t endOfWord(std::string_view line, std::size_t begin) {
    std::size_t end = begin;
    for (std::string_view rest = line.substr(begin); !rest.empty();) {
        const char32_t character = takeCharacter(rest);
        if (isWordCharacter(character))
            end = line.size() - rest.size();
        else if (!isApostrophe(character))
            break;
    }
    return end;
}

std::string foldWord(std::string_view word) {
    const bool plain = std::ranges::all_of(word, [](char c) { return c > '\''; });
    return plain ? fold(word) : join(foldedWords(word), "");
}

/// "north west" and "north-west" are one direction.
bool joinsCompassPoint(const std::vector<Token>& tokens, const Token& next) {
    return !tokens.empty() && (tokens.back() == "north" || tokens.back() == "south") &&
           (next == "east" || next == "west");
}

bool isMinusSign(std::string_view line, std::size_t at) {
    return line[at] == '-' && at > 0 && line[at - 1] == ' ' && at + 1 < line.size() && isDigit(line[at + 1]);
}

/// The point in "3.14" ends no sentence.
bool isDecimalPoint(std::string_view line, std::size_t at) {
    return at > 0 && at + 1 < line.size() && line[at] == '.' && isDigit(line[at - 1]) && isDigit(line[at + 1]);
}

} // namespace

std::vector<Token> tokenise(std::string_view line) {
    std::vector<Token> tokens;
    tokens.reserve(8);
    bool quoted = false;
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t begin = line.size() - rest.size();
        const char32_t character = takeCharacter(rest);
        if (const bool negative = isMinusSign(line, begin); negative || isWordCharacter(character)) {
            const std::size_t end = endOfWord(line, begin + (negative ? 1 : 0));
            rest = line.substr(end);
            Token token{foldWord(line.substr(begin, end - begin)), quoted ? Token::Kind::Quoted : Token::Kind::Word,
                        begin, end};
            if (joinsCompassPoint(tokens, token)) {
                tokens.back().word += token.word;
                tokens.back().end = end;
            } else if (!token.word.empty()) {
                tokens.push_back(std::move(token));
            }
        } else if (isQuote(character)) {
            quoted = !quoted && (rest.find('"') != std::string_view::npos || rest.find("”") != std::string_view::npos);
        } else if (!quoted && (character == ',' || character == '&')) {
            tokens.push_back({",", Token::Kind::Comma, begin, begin + 1});
        } else if (!quoted && std::u32string_view(U".;!?").find(character) != std::u32string_view::npos &&
                   !isDecimalPoint(line, begin)) {
            tokens.push_back({".", Token::Kind::Stop, begin, begin + 1});
        }
    }
    return tokens;
}

std::string wordsOf(Tokens tokens) {
    std::string words;
    for (const Token& token : tokens)
        if (token.isWord())
            words.append(words.empty() ? "" : " ").append(token.word);
    return words;
}

std::size_t startsWith(Tokens tokens, std::string_view phrase) {
    for (std::size_t count = 0; count < tokens.size() && phrase.starts_with(tokens[count].word); ++count) {
        phrase.remove_prefix(tokens[count].word.size());
        if (phrase.empty())
            return count + 1;
        if (phrase.front() != ' ')
            break;
        phrase.remove_prefix(1);
    }
    return 0;
}

bool isQuestion(Tokens tokens) {
    const bool asksWithHelper = tokens.size() > 1 &&
                                (tokens[0] == "do" || tokens[0] == "dont" || tokens[0] == "have") &&
                                (tokens[1] == "you" || tokens[1] == "i" || tokens[1] == "we" || tokens[1] == "they");
    return asksWithHelper || (!tokens.empty() && words::opensQuestion(tokens.front().word));
}

bool isSpeech(Tokens tokens) {
    return isQuestion(tokens) || (tokens.size() > 1 && words::opensStatement(tokens.front().word));
}

std::string Sentence::typed(Tokens part) const {
    std::string text;
    for (const Token& token : part)
        text.append(text.empty() ? "" : " ").append(line, token.begin, token.end - token.begin);
    return text;
}

void Sentence::cut(std::size_t begin, std::size_t end) {
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(begin),
                 tokens.begin() + static_cast<std::ptrdiff_t>(end));
    while (!tokens.empty() && tokens.back().isSeparator())
        tokens.pop_back();
    tokens.erase(tokens.begin(), std::ranges::find_if_not(tokens, &Token::isSeparator));
}

void Sentence::replace(std::size_t position, std::size_t count, std::string_view text) {
    std::vector<Token> added = tokenise(text);
    std::erase_if(added, [](const Token& token) { return token.kind == Token::Kind::Stop; });
    line += ' ';
    for (Token& token : added) {
        token.begin += line.size();
        token.end += line.size();
    }
    line += text;
    const auto first = tokens.begin() + static_cast<std::ptrdiff_t>(position);
    tokens.insert(tokens.erase(first, first + static_cast<std::ptrdiff_t>(count)), added.begin(), added.end());
}

} // namespace fogwalk::parser
