#include "core/parser/NamedExits.hpp"

#include "core/parser/FunctionWords.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk::parser {
namespace {

std::vector<std::string_view> withoutArticles(std::string_view phrase) {
    std::vector<std::string_view> telling = split(phrase, ' ');
    std::erase_if(telling, words::isDeterminer);
    return telling;
}

bool meansPhrase(const CommandRegistry& registry, std::string_view sentence, std::string_view phrase) {
    const std::vector<std::string_view> typed = withoutArticles(sentence);
    const std::vector<std::string_view> own = withoutArticles(phrase);
    if (own.empty() || typed.empty())
        return false;
    const std::span<const std::string_view> object = std::span(typed).subspan(1);
    const bool goes = registry.areSynonyms(typed.front(), "walk");
    const bool sameObject = own.size() > 1 && std::ranges::equal(object, std::span(own).subspan(1));
    return typed == own || (goes && std::ranges::equal(object, own)) ||
           (sameObject && (goes || registry.areSynonyms(typed.front(), own.front())));
}

} // namespace

ExitId exitNamedBy(const StateView& view, const CommandRegistry& registry, Tokens tokens) {
    for (const ExitId exit : view[view.here()].exits)
        for (const std::string& phrase : view[exit].phrases)
            if ((phrase.ends_with(tokens.back().word) || words::isDeterminer(tokens.back().word)) &&
                view.isShown(exit) && meansPhrase(registry, wordsOf(tokens), phrase))
                return exit;
    return {};
}

} // namespace fogwalk::parser
