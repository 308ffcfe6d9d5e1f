#include "core/parser/Disambiguation.hpp"

#include "core/base/Algorithms.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Typos.hpp"

namespace fogwalk::parser {
namespace {

bool carriesNoMeaning(std::string_view word) {
    return words::isDeterminer(word) || words::isPlaceholder(word) || word == "please" || word == "number" ||
           word == "mean" || word == "meant" || word == "them";
}

AnswerMatch pickByWords(std::span<const Option> options, const std::vector<std::string_view>& typed, bool forgiving) {
    AnswerMatch pick;
    for (const Option& option : options) {
        const auto fits = [&](std::string_view word) {
            return contains(option.words, word) || (forgiving && !likelyMeant(word, option.words).empty());
        };
        if (std::ranges::all_of(typed, fits))
            pick.options.push_back(option);
    }
    pick.decided = pick.options.size() == 1;
    return pick;
}

AnswerMatch pickOne(std::span<const Option> options, Tokens answer) {
    std::vector<std::string_view> typed;
    for (const Token& token : answer)
        if (!carriesNoMeaning(token.word) && (token != "i" || answer.size() == 1))
            typed.push_back(token.word);
    if (typed.empty() && answer.back() == "one")
        typed = {"1"};
    if (typed.empty())
        return {};
    if (AnswerMatch named = pickByWords(options, typed, false); !named.options.empty())
        return named;

    // No name fits, so it may be a position or a quantity: "the second", "any", "both".
    const std::string_view first = typed.front();
    const bool restFits =
        typed.size() == 1 || !pickByWords(options, {typed.begin() + 1, typed.end()}, true).options.empty();
    std::optional<int> position = words::meansAny(first) ? 1 : words::cardinal(first);
    position = position ? position : words::ordinal(first);
    if (restFits && (position || words::meansAll(first))) {
        if (position == -1)
            position = static_cast<int>(options.size());
        if (position >= 1 && position <= std::ssize(options))
            return {{options[static_cast<std::size_t>(*position - 1)]}, true};
        return {{options.begin(), options.end()}, !position};
    }
    return pickByWords(options, typed, true);
}

} // namespace

AnswerMatch pickAmong(std::span<const Option> options, Tokens answer) {
    const auto link = std::ranges::find_if(answer, [](const Token& token) { return token == "and" || token == ","; });
    if (link == answer.begin())
        return {};
    AnswerMatch pick = pickOne(options, {answer.begin(), link});
    if (link == answer.end() || link + 1 == answer.end() || !pick.decided || answer.back() == "please")
        return pick;
    const AnswerMatch more = pickAmong(options, {link + 1, answer.end()});
    append(pick.options, more.options);
    return more.decided ? pick : AnswerMatch();
}

bool agrees(Tokens answer) {
    return contains(std::array{"yes", "y", "yeah", "yep", "ok", "okay", "sure", "yes please"}, wordsOf(answer));
}

bool withdraws(Tokens answer) {
    return contains(std::array{"cancel", "never mind", "nevermind", "neither", "none", "nothing", "no", "forget it"},
                    wordsOf(answer));
}

} // namespace fogwalk::parser
