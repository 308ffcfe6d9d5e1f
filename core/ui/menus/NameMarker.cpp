#include "core/ui/menus/NameMarker.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

namespace fogwalk {
namespace {

/// Of more things than this with one noun, no word of the prose means the later ones.
constexpr std::size_t MOST_NAMESAKES = 16;

/// Whether only a space or a hyphen stands in `text` between `token` and the next.
bool runsOn(std::string_view text, const parser::Token& token) {
    const std::string_view gap = text.substr(token.end, (&token + 1)->begin - token.end);
    return gap == " " || gap == "-";
}

/// How many of the last `tokens` of `text` are words of `name`, without a small word at their start.
std::size_t wordsOfNameEnding(const Name& name, std::string_view text, parser::Tokens tokens) {
    std::size_t first = tokens.size() - 1;
    while (first > 0 && runsOn(text, tokens[first - 1]) &&
           contains(mapped(name.words(), &Name::Word::text), tokens[first - 1].word))
        --first;
    while (first + 1 < tokens.size() && parser::words::isSmall(tokens[first].word))
        ++first;
    return tokens.size() - first;
}

} // namespace

NameMarker::NameMarker(const StateView& view) : view_(view) {
    for (const ThingId thing : thingsInScope(view)) {
        const Name& name = view[thing].name;
        std::vector<std::string> nouns = foldedWords(name.text);
        // "Tin of peas" ends in a word that is not its noun.
        nouns.erase(nouns.begin(), nouns.end() - (nouns.empty() ? 0 : 1));
        for (const Name::Word& word : name.words())
            if (word.fit == Name::Fit::Noun)
                addOnce(nouns, word.text);
        for (const std::string& noun : nouns)
            if (thing != PLAYER && !parser::words::isSmall(noun) && byNoun_[noun].size() < MOST_NAMESAKES)
                byNoun_[noun].push_back(thing);
    }
}

RoomView NameMarker::marked(RoomView room) const {
    if (!room.dark) {
        room.description = marked(room.description, false);
        room.things = marked(room.things, false);
    }
    return room;
}

StyledText NameMarker::marked(const StyledText& text, bool withCarried) const {
    StyledText result;
    for (const Span& span : text.spans()) {
        const std::vector<parser::Token> all =
            span.style == Style::Plain ? parser::tokenise(span.text) : std::vector<parser::Token>();
        // From the end, so that a longer name is found before the noun that it starts with.
        std::vector<Span> parts;
        Span rest = span;
        for (parser::Tokens tokens = all; !tokens.empty();) {
            const auto [thing, words] = mentionEnding(span.text, tokens, withCarried);
            if (thing) {
                const std::size_t begin = tokens.last(words).front().begin;
                parts.push_back({rest.text.substr(tokens.back().end)});
                parts.push_back(nameSpan(view_, thing, rest.text.substr(begin, tokens.back().end - begin)));
                rest.text = rest.text.substr(0, begin);
            }
            tokens = tokens.first(tokens.size() - std::max<std::size_t>(words, 1));
        }
        result.add(rest);
        std::for_each(parts.rbegin(), parts.rend(), [&](const Span& part) { result.add(part); });
    }
    return result;
}

NameMarker::Mention NameMarker::mentionEnding(std::string_view text, parser::Tokens tokens, bool withCarried) const {
    Mention best;
    const auto found = byNoun_.find(tokens.back().word);
    if (found == byNoun_.end())
        return best;
    for (const ThingId thing : found->second) {
        const Name& name = view_[thing].name;
        const std::size_t words = wordsOfNameEnding(name, text, tokens);
        const bool isWhole = mapped(tokens.last(words), &parser::Token::word) == foldedWords(name.text);
        const bool counts = view_.isWithin(thing, PLAYER) ? withCarried && isWhole
                                                          : isWhole || name.fit(tokens.back().word) == Name::Fit::Noun;
        if (counts && words > best.words)
            best = {thing, words};
    }
    return best;
}

} // namespace fogwalk
