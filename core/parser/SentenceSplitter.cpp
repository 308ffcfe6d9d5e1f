#include "core/parser/SentenceSplitter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Typos.hpp"

namespace fogwalk::parser {
namespace {

/// All NPCs of `world`.
std::vector<ThingId> peopleOf(const World& world) {
    std::vector<ThingId> people = mapped(world.things, std::identity());
    std::erase_if(people, [&](ThingId thing) { return !world.things[thing].npc; });
    return people;
}

bool endsSentence(const Token& token) {
    return token.kind == Token::Kind::Stop || (token.kind == Token::Kind::Word && token == "then");
}

bool joinsClauses(const Token& token) {
    return token.kind == Token::Kind::Comma || (token.kind == Token::Kind::Word && token == "and");
}

bool separates(const Token& token) {
    return endsSentence(token) || joinsClauses(token);
}

void trimSeparators(std::vector<Token>& tokens) {
    while (!tokens.empty() && separates(tokens.back()))
        tokens.pop_back();
    tokens.erase(tokens.begin(), std::ranges::find_if_not(tokens, separates));
}

void dropFront(std::vector<Token>& tokens, std::size_t count) {
    tokens.erase(tokens.begin(), tokens.begin() + static_cast<std::ptrdiff_t>(count));
    trimSeparators(tokens);
}

/// "n s w" is three commands, and "wait 3 turns" one that is repeated.
std::optional<Sentence> asSeveral(Sentence sentence) {
    constexpr int MOST_REPEATS = 100;
    std::vector<Token>& tokens = sentence.tokens;
    if (tokens.size() < 2)
        return std::nullopt;
    if (std::ranges::all_of(tokens, [](const Token& token) { return parseDirection(token.word).has_value(); })) {
        sentence.rest = sentence.typed(Tokens(tokens).subspan(1)) + ". " + sentence.rest;
        sentence.runsOn = true;
        tokens.resize(1);
        return sentence;
    }
    const bool counted = tokens.size() > 2 && (tokens.back() == "times" || tokens.back() == "turns");
    const std::size_t size = tokens.size() - (counted ? 2 : 1);
    sentence.times = (counted ? words::cardinal(tokens[size].word) : words::multiple(tokens[size].word)).value_or(0);
    tokens.resize(size > 1 && tokens[size - 1] == "for" ? size - 1 : size);
    return sentence.times >= 1 && sentence.times <= MOST_REPEATS ? std::optional(sentence) : std::nullopt;
}

} // namespace

Sentence SentenceSplitter::first(std::string_view line) const {
    Sentence sentence{tokenise(line), std::string(line)};
    std::vector<Token>& tokens = sentence.tokens;
    trimSeparators(tokens);
    while (const std::size_t opening = openingOf(tokens, false))
        dropFront(tokens, opening);
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i)
        if (isInsideName(tokens, i))
            tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(i));
    rewriteOrder(sentence);

    if (const std::size_t end = endOfSentence(tokens); end < tokens.size()) {
        sentence.rest = line.substr(tokens[end].end);
        sentence.runsOn = tokens[end].kind != Token::Kind::Stop;
        tokens.resize(end);
        trimSeparators(tokens);
    }
    rewritePurpose(sentence);
    return sentence;
}

std::optional<Sentence> SentenceSplitter::simplified(const Sentence& sentence) const {
    std::optional<Sentence> plain = withoutFillers(sentence);
    plain = plain ? plain : asSeveral(sentence);
    return plain ? plain : withImpliedVerb(sentence);
}

std::optional<Sentence> SentenceSplitter::withImpliedVerb(const Sentence& sentence) const {
    const Tokens tokens = sentence.tokens;
    if (tokens.size() < 2 || (tokens.back() != "on" && tokens.back() != "off"))
        return std::nullopt;
    const std::vector<ThingId> things = nouns_.bestFits(tokens.first(tokens.size() - 1), nouns_.scope());
    if (things.empty())
        return std::nullopt;
    Sentence whole = sentence;
    const std::string_view dressing = tokens.back() == "on" ? "put" : "take";
    whole.replace(0, 0, view_[things.front()].traits.wearable ? dressing : "turn");
    return whole;
}

std::optional<Sentence> SentenceSplitter::withoutFillers(const Sentence& sentence) const {
    Sentence plain = sentence;
    std::vector<Token>& tokens = plain.tokens;
    for (std::size_t i = tokens.size(); i-- > 0;)
        for (const std::string& filler : view_.world().vocabulary.fillers)
            if (const std::size_t size = startsWith(Tokens(tokens).subspan(std::min(i, tokens.size())), filler);
                size > 0 && !nouns_.knows(filler))
                plain.replace(i, size, "");
    trimSeparators(tokens);
    if (!tokens.empty() && tokens.back() == "the")
        tokens.pop_back();
    while (const std::size_t opening = openingOf(tokens, true))
        dropFront(tokens, opening);
    return tokens.empty() || tokens.size() == sentence.tokens.size() ? std::nullopt : std::optional(plain);
}

bool SentenceSplitter::beginsCommand(Tokens tokens) const {
    tokens = {std::ranges::find_if_not(tokens, separates), tokens.end()};
    if (tokens.empty() || openingOf(tokens, false) > 0)
        return !tokens.empty();
    const Tokens clause(tokens.begin(), std::ranges::find_if(tokens, separates));
    const std::string& word = clause.front().word;
    const bool isMerelyPolite =
        contains(view_.world().vocabulary.fillers, wordsOf(clause)) && word != "again" && word != "back";
    if (words::isDeterminer(word) || isMerelyPolite || !nouns_.bestFits(clause, nouns_.scope()).empty())
        return false;
    if (registry_.startsCommand(word))
        return true;
    if (clause.size() == 1 || nouns_.knows(word))
        return false;
    // "take lamp and ligth it": a slip in a verb still starts a command.
    return contains(view_.world().vocabulary.fillers, word)
               ? beginsCommand(tokens.subspan(1))
               : !registry_.knows(word) && !likelyMeant(word, registry_.publicVerbs()).empty();
}

std::size_t SentenceSplitter::openingOf(Tokens tokens, bool eager) const {
    std::size_t longest = 0;
    if (tokens.size() > 1)
        for (const std::string& opening : view_.world().vocabulary.openings)
            if (opening.front() == tokens.front().word.front())
                longest = std::max(longest, startsWith(tokens, opening));
    const bool isVerb = longest == 1 && registry_.startsCommand(tokens.front().word);
    return longest == tokens.size() || (isVerb && !eager) ? 0 : longest;
}

bool SentenceSplitter::isInsideName(Tokens tokens, std::size_t position) const {
    return tokens[position].kind == Token::Kind::Stop && std::ranges::any_of(nouns_.scope(), [&](ThingId thing) {
               const Name& name = view_[thing].name;
               const auto pair =
                   std::ranges::adjacent_find(name.words(), [&](const Name::Word& a, const Name::Word& b) {
                       return tokens[position - 1] == a.text && tokens[position + 1] == b.text;
                   });
               return pair != name.words().end() && (name.text.find('.') != std::string::npos || view_[thing].npc);
           });
}

std::size_t SentenceSplitter::endOfSentence(Tokens tokens) const {
    for (std::size_t i = 1; i < tokens.size(); ++i)
        if (endsSentence(tokens[i]) || (joinsClauses(tokens[i]) && beginsCommand(tokens.subspan(i + 1))))
            return i;
    return tokens.size();
}

void SentenceSplitter::rewriteOrder(Sentence& sentence) const {
    const auto comma = std::ranges::find_if(sentence.tokens, separates);
    if (comma == sentence.tokens.end() || comma->kind != Token::Kind::Comma)
        return;
    const Tokens name{sentence.tokens.begin(), comma};
    std::vector<ThingId> named = nouns_.bestFits(name, nouns_.scope());
    if (named.empty() && !name.empty() && !beginsCommand(name))
        named = nouns_.bestFits(name, peopleOf(view_.world()));
    if (named.empty() || !view_[named.front()].npc)
        return;
    const auto position = static_cast<std::size_t>(comma - sentence.tokens.begin());
    sentence.replace(position, 1 + openingOf(Tokens(sentence.tokens).subspan(position + 1), false), "to");
    sentence.replace(0, 0, "tell");
}

void SentenceSplitter::rewritePurpose(Sentence& sentence) const {
    std::vector<Token>& tokens = sentence.tokens;
    if (tokens.size() < 5 || tokens.front() != "use")
        return;
    const auto to = std::find(tokens.begin() + 2, tokens.end() - 2, "to");
    if (*to != "to" || !beginsCommand({to + 1, tokens.end()}))
        return;
    const std::string tool = sentence.typed({tokens.begin() + 1, to});
    tokens.erase(tokens.begin(), to + 1);
    sentence.replace(tokens.size(), 0, "with " + tool);
}

} // namespace fogwalk::parser
