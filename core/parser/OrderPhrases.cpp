#include "core/parser/OrderPhrases.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Rules.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

bool hasNegation(std::string_view phrase) {
    return std::ranges::any_of(split(phrase, ' '), words::isNegation);
}

/// `phrase` without "the" and the like.
std::string withoutAnyDeterminer(std::string_view phrase) {
    std::vector<std::string> telling = foldedWords(phrase);
    std::erase_if(telling, words::isDeterminer);
    return join(telling, " ");
}

/// The phrases that rules listen for when `told` is done.
std::vector<std::string> phrasesHeard(const StateView& view, const ParsedCommand& told) {
    const ThingId npc = told.items.front();
    std::vector<VerbId> verbs{told.verb};
    append(verbs, view[told.verb].similar);
    std::vector<std::string> phrases;
    for (const VerbId verb : verbs) {
        for (const RuleId rule : view.world().ruleIndex.candidates(verb, npc, {}, view.here()))
            if (const auto& when = std::get<ActionPattern>(view.world().rules[rule].when);
                when.actors.empty() && (when.verbs.empty() || contains(when.verbs, verb)))
                append(phrases, when.words);
    }
    sortUnique(phrases);
    return phrases;
}

/// Whether `order` asks for all that `phrase` does.
bool includes(const StateView& view, const ParsedCommand& order, const ParsedCommand& phrase) {
    return (order.verb == phrase.verb || contains(view[order.verb].similar, phrase.verb)) &&
           (phrase.items.empty() || order.items == phrase.items) && (!phrase.target || order.target == phrase.target) &&
           (!phrase.direction || order.direction == phrase.direction) && (!phrase.exit || order.exit == phrase.exit) &&
           (phrase.words.empty() || mentionsPhrase(order.words, phrase.words));
}

} // namespace

OrderPhrases::OrderPhrases(const StateView& view, const ParsedCommand& told, const Reader& read)
    : typed_(told.words), isNegated_(hasNegation(typed_)) {
    const std::vector<std::string> phrases = phrasesHeard(view, told);
    const std::optional<ParsedCommand> order = phrases.empty() || isNegated_ ? std::nullopt : read(typed_);
    for (const std::string& phrase : phrases) {
        const bool isTyped = mentionsPhrase(typed_, phrase);
        const std::string bare = withoutAnyDeterminer(phrase);
        bool isMeant = isTyped || (!bare.empty() && mentionsPhrase(withoutAnyDeterminer(typed_), bare));
        if (isNegated_)
            isMeant &= hasNegation(phrase);
        else if (const std::optional<ParsedCommand> own = order ? read(phrase) : std::nullopt)
            isMeant = includes(view, *order, *own) || mentionsPhrase(order->words, phrase);
        if (isMeant)
            meant_.push_back(phrase);
        misleads_ |= isTyped && !isMeant;
    }
}

std::string OrderPhrases::words() const {
    std::string words = misleads_ ? "" : typed_;
    for (const std::string& phrase : meant_)
        if (!mentionsPhrase(words, phrase))
            words.append(words.empty() ? "" : " ").append(phrase);
    return words;
}

} // namespace fogwalk::parser
