#include "core/parser/Paraphraser.hpp"

#include "core/base/Algorithms.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/English.hpp"

#include <algorithm>

namespace fogwalk::parser {

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is one of a list of members.
std::optional<Sentence> Paraphraser::asSeveral(const Sentence& whole) const {
    constexpr int MOST_REPEATS = 100;
    Sentence sentence = whole;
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

std::optional<Sentence> Paraphraser::plainer(const Sentence& sentence) const {
    for (const auto way : {&Paraphraser::withoutComma, &Paraphraser::withoutFillers, &Paraphraser::asSeveral,
                           &Paraphraser::withImpliedVerb, &Paraphraser::withPlainVerb, &Paraphraser::asDirectQuestion,
                           &Paraphraser::asOrder, &Paraphraser::withThisRoom, &Paraphraser::withVerbSplit,
                           &Paraphraser::withoutLightVerb, &Paraphraser::withoutPreposition})
        if (std::optional<Sentence> plain = (this->*way)(sentence))
            return plain;
    return std::nullopt;
}

std::optional<Sentence> Paraphraser::withoutComma(const Sentence& sentence) const {
    const Tokens tokens = sentence.tokens;
    if (tokens.size() < 3 || tokens[1].kind != Token::Kind::Comma || !registry_.startsCommand(tokens[0].word))
        return std::nullopt;
    Sentence plain = sentence;
    plain.cut(1, 2);
    return plain;
}

std::optional<Sentence> Paraphraser::asDirectQuestion(const Sentence& sentence) const {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> INVERSIONS{{{"im", "am i"},
                                                                                       {"i am", "am i"},
                                                                                       {"i was", "was i"},
                                                                                       {"ive", "have i"},
                                                                                       {"i have", "do i have"},
                                                                                       {"i can", "can i"},
                                                                                       {"i should", "should i"}}};
    const Tokens tokens = sentence.tokens;
    const std::size_t lead = tokens.size() > 1 && tokens[1] == "me" ? 2 : 1;
    if (tokens.size() < lead + 2 || !words::opensQuestion(tokens[lead].word) ||
        !registry_.startsCommand(tokens[0].word))
        return std::nullopt;
    for (const auto& [indirect, direct] : INVERSIONS) {
        if (const std::size_t size = startsWith(tokens.subspan(lead + 1), indirect)) {
            Sentence plain = sentence;
            plain.replace(lead + 1, size, direct);
            plain.cut(0, lead);
            return plain;
        }
    }
    return std::nullopt;
}

std::optional<Sentence> Paraphraser::withoutFillers(const Sentence& sentence) const {
    Sentence plain = sentence;
    std::vector<Token>& tokens = plain.tokens;
    // One opening at a time, as the next may be the verb: "I go north".
    if (const std::size_t opening = splitter_.openingOf(tokens, true); opening > 0 && registry_.match(tokens).empty()) {
        plain.cut(0, opening);
        return tokens.empty() ? std::nullopt : std::optional(plain);
    }
    for (std::size_t i = 0; i < tokens.size();) {
        std::size_t size = words::isAdverb(tokens[i].word) ? 1 : 0;
        for (const std::string& filler : view_.world().vocabulary.fillers)
            size = std::max(size, startsWith(Tokens(tokens).subspan(i), filler));
        if (size > 1 || (size == 1 && !nouns_.knows(tokens[i].word)))
            plain.cut(i, i + size);
        else
            ++i;
    }
    if (!tokens.empty() && tokens.back() == "the")
        tokens.pop_back();
    if (tokens.size() == sentence.tokens.size())
        plain.cut(0, splitter_.openingOf(tokens, true));
    return tokens.empty() || tokens.size() == sentence.tokens.size() ? std::nullopt : std::optional(plain);
}

std::optional<Sentence> Paraphraser::withImpliedVerb(const Sentence& sentence) const {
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

std::optional<Sentence> Paraphraser::withPlainVerb(const Sentence& sentence) const {
    const std::string& word = sentence.tokens.front().word;
    if (registry_.startsCommand(word) || nouns_.knows(word) || sentence.tokens.size() < 2 || word.ends_with("ed"))
        return std::nullopt;
    const std::vector<std::string> stems = stemsOf(word);
    const std::string* verb = findIf(stems, [&](const std::string& stem) {
        return stem.size() > 1 && std::ranges::binary_search(registry_.publicVerbs(), stem);
    });
    if (!verb)
        return std::nullopt;
    Sentence plain = sentence;
    plain.tokens.front().word = *verb;
    return plain;
}

std::optional<Sentence> Paraphraser::withVerbSplit(const Sentence& sentence) const {
    const std::string& word = sentence.tokens.front().word;
    if (registry_.startsCommand(word) || nouns_.knows(word))
        return std::nullopt;
    for (std::size_t size = 3; size < word.size(); ++size) {
        if (!words::isPreposition(word.substr(size)) ||
            !std::ranges::binary_search(registry_.publicVerbs(), word.substr(0, size)))
            continue;
        Sentence plain = sentence;
        plain.replace(0, 1, word.substr(0, size) + " " + word.substr(size));
        return plain;
    }
    return std::nullopt;
}

std::optional<Sentence> Paraphraser::withoutLightVerb(const Sentence& sentence) const {
    const Tokens tokens = sentence.tokens;
    const bool gives = tokens.front() == "give";
    const auto article =
        std::ranges::find_if(tokens, [](const Token& token) { return token == "a" || token == "another"; });
    if (!contains(std::array{"give", "have", "take", "get", "do"}, tokens.front().word) ||
        (article - tokens.begin() > 1) != gives)
        return std::nullopt;
    // An adjective may come between: "a good shake".
    const auto end = article + std::min<std::ptrdiff_t>(3, tokens.end() - article);
    const auto verb = std::find_if(article, end, [&](const Token& token) {
        return &token != &*article && !words::isVague(token.word) && !nouns_.knows(token.word) &&
               std::ranges::binary_search(registry_.publicVerbs(), token.word);
    });
    if (verb == end)
        return std::nullopt;
    Sentence plain = sentence;
    plain.tokens = {*verb};
    append(plain.tokens, Tokens(tokens.begin() + 1, article));
    append(plain.tokens, Tokens(verb + (verb + 1 != tokens.end() && verb[1] == "of" ? 2 : 1), tokens.end()));
    return plain;
}

std::optional<Sentence> Paraphraser::withoutPreposition(const Sentence& sentence) const {
    const Tokens tokens = sentence.tokens;
    if (tokens.size() < 3 || (!words::isPreposition(tokens[1].word) && tokens[1] != "for") ||
        contains(std::array{"with", "using", "to", "from"}, tokens[1].word))
        return std::nullopt;
    Sentence plain = sentence;
    plain.cut(1, 2);
    // "Drop in box" must not drop the box, and "sing by fire" is whole without the fire.
    const std::vector<Match> matches = registry_.match(plain.tokens);
    const auto onlyReplies = [&](const Match& match) {
        return match.missing != Pattern::Slot::None ||
               (view_[match.verb].action() == ActionKind::Reply && !view_[match.verb].holdsItem && match.words.empty());
    };
    const auto isWhole = [](const Match& match) { return match.missing == Pattern::Slot::None; };
    return findIf(matches, isWhole) && std::ranges::all_of(matches, onlyReplies) &&
                   !findIf(registry_.match(tokens.first(1)), isWhole)
               ? std::optional(plain)
               : std::nullopt;
}

std::optional<Sentence> Paraphraser::asOrder(const Sentence& sentence) const {
    const Tokens tokens = sentence.tokens;
    for (std::size_t size = tokens.size() - 1; size > 0 && !nouns_.actor(); --size) {
        if (!splitter_.namesPerson(tokens.first(size)) ||
            (!splitter_.beginsCommand(tokens.subspan(size)) && !isSpeech(tokens.subspan(size))))
            continue;
        Sentence order = sentence;
        order.replace(size, 0, "to");
        order.replace(0, 0, "tell");
        return order;
    }
    return std::nullopt;
}

std::optional<Sentence> Paraphraser::withThisRoom(const Sentence& sentence) const {
    const Tokens tokens = sentence.tokens;
    for (std::size_t start = 1; start < tokens.size() && tokens.back() != "room"; ++start) {
        const Tokens phrase = tokens.subspan(start);
        if (!canMean(phrase, view_[view_.here()]) || !nouns_.bestFits(phrase, nouns_.scope()).empty())
            continue;
        Sentence plain = sentence;
        plain.replace(start, phrase.size(), "room");
        // "Look at the trees" is not about the room that is called "Under the Trees".
        const bool isWhole = isWholeNameOf(view_[view_.here()], phrase);
        const auto isForRoom = [&](const Match& match) {
            return (isWhole || view_[match.verb].isAction()) && match.missing == Pattern::Slot::None &&
                   match.item.empty() && match.words.empty() && match.target.empty();
        };
        return std::ranges::any_of(registry_.match(plain.tokens), isForRoom) ? std::optional(plain) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace fogwalk::parser
