#include "core/model/Name.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <array>
#include <utility>

namespace fogwalk {
namespace {

using namespace std::string_view_literals;

/// The position of the word that says what a thing is: "jar" in "glass jar of oil".
std::size_t headOf(const std::vector<std::string>& words) {
    constexpr std::array LINKS{"of"sv, "with"sv, "in"sv, "on"sv, "from"sv, "to"sv, "for"sv, "the"sv};
    std::size_t head = 0;
    while (head + 1 < words.size() && !contains(LINKS, words[head + 1]))
        ++head;
    return head;
}

bool isPluralOf(std::string_view plural, std::string_view singular) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> ENDINGS{
        {{"", "s"}, {"", "es"}, {"y", "ies"}, {"f", "ves"}, {"fe", "ves"}, {"man", "men"}}};
    if (plural.size() < std::max<std::size_t>(singular.size(), 3) || singular.size() < 2 || plural[0] != singular[0])
        return false;
    return std::ranges::any_of(ENDINGS, [&](const auto& ending) {
        const auto& [one, many] = ending;
        return singular.ends_with(one) && plural.ends_with(many) &&
               singular.substr(0, singular.size() - one.size()) == plural.substr(0, plural.size() - many.size());
    });
}

} // namespace

void Name::learn(std::string_view phrase) {
    phrases_.emplace_back(phrase);
    std::vector<std::string> words = foldedWords(phrase);
    const std::size_t head = headOf(words);
    for (std::size_t i = 0; i < words.size(); ++i)
        words_.push_back({std::move(words[i]), i == head ? Fit::Noun : Fit::Adjective});
}

void Name::learnPlural(std::string_view word) {
    const std::vector<std::string> words = foldedWords(word);
    if (!words.empty())
        words_.push_back({words[headOf(words)], Fit::Plural});
}

void Name::qualify(std::string_view prefix, std::string_view suffix) {
    const auto around = [&](std::string_view core) {
        return std::string(trim(std::string(prefix).append(" ").append(core).append(" ").append(suffix)));
    };
    several = around(pluralText());
    text = around(text);
    if (article == "a" || article == "an")
        article = indefiniteArticleFor(text);
    const std::vector<Word> own = std::exchange(words_, {});
    learn(text);
    append(words_, own);
}

std::string Name::pluralText() const {
    if (plural || !several.empty())
        return plural ? text : several;
    const std::size_t end = std::min(text.find(" of "), text.size());
    const std::string_view head = std::string_view(text).substr(0, end);
    if (head.size() > 1 && head.back() == 'y' && !contains("aeiou"sv, head[end - 2]))
        return std::string(text).replace(end - 1, 1, "ies");
    const bool hisses = head.ends_with('s') || head.ends_with('x') || head.ends_with("ch") || head.ends_with("sh");
    return std::string(text).insert(end, hisses ? "es" : "s");
}

Name::Fit Name::fit(std::string_view word) const {
    Fit best = Fit::None;
    for (const Word& own : words_) {
        if (word.empty() || own.text.front() != word.front())
            continue;
        if (own.text == word)
            best = std::max(best, own.fit);
        else if (own.fit == Fit::Noun && isPluralOf(own.text, word))
            best = std::max(best, Fit::Singular);
        else if (own.fit == Fit::Noun && isPluralOf(word, own.text))
            best = std::max(best, Fit::Plural);
        else if (own.fit == Fit::Adjective && (isPluralOf(own.text, word) || isPluralOf(word, own.text)))
            best = std::max(best, Fit::Adjective);
    }
    return best;
}

std::optional<Name> Name::aliasWith(std::string_view noun) const {
    std::optional<Name> best;
    Fit bestFit = Fit::Adjective;
    for (const std::string& phrase : phrases_) {
        Name alias;
        alias.learn(phrase);
        const Fit fit = alias.fit(noun);
        if (phrase == text && fit != Fit::None)
            return std::nullopt;
        if (fit <= bestFit)
            continue;
        bestFit = fit;
        alias.text = phrase;
        alias.plural = looksPlural(phrase);
        alias.article = alias.plural ? "some" : indefiniteArticleFor(phrase);
        alias.pronoun = alias.plural ? Pronoun::They : Pronoun::It;
        best = std::move(alias);
    }
    return best;
}

std::string_view indefiniteArticleFor(std::string_view name) {
    constexpr std::array SILENT_H{"hour"sv, "honest"sv, "honour"sv, "honor"sv, "heir"sv, "unin"sv, "unim"sv, "unid"sv};
    constexpr std::array CONSONANT_SOUND{"uni"sv, "use"sv, "usu"sv, "ute"sv, "uti"sv, "uku"sv,
                                         "ura"sv, "eu"sv,  "ewe"sv, "one"sv, "once"sv};
    constexpr std::array UNCOUNTED{"water"sv, "oil"sv,   "sand"sv,  "bread"sv, "milk"sv,   "wine"sv,   "ale"sv,
                                   "beer"sv,  "salt"sv,  "flour"sv, "money"sv, "gold"sv,   "silver"sv, "ink"sv,
                                   "dust"sv,  "mud"sv,   "food"sv,  "meat"sv,  "soup"sv,   "tea"sv,    "coal"sv,
                                   "hay"sv,   "straw"sv, "honey"sv, "rice"sv,  "armour"sv, "armor"sv,  "ammunition"sv};
    if (const std::vector<std::string> words = foldedWords(name);
        !words.empty() && contains(UNCOUNTED, words[headOf(words)]))
        return "some";
    const std::string folded = fold(name);
    const auto starts = [&](std::string_view start) { return folded.starts_with(start); };
    if (std::ranges::any_of(SILENT_H, starts))
        return "an";
    return folded.find_first_of("aeiou8") == 0 && std::ranges::none_of(CONSONANT_SOUND, starts) ? "an" : "a";
}

bool looksPlural(std::string_view name) {
    constexpr std::array SINGULAR_ENDINGS{"ss"sv, "us"sv, "is"sv, "gas"sv, "atlas"sv, "canvas"sv, "lens"sv, "news"sv};
    constexpr std::array IRREGULAR{"men"sv, "women"sv, "children"sv, "people"sv, "teeth"sv, "feet"sv, "mice"sv};
    const std::vector<std::string> words = foldedWords(name);
    if (words.empty())
        return false;
    const std::string& head = words[headOf(words)];
    return contains(IRREGULAR, head) ||
           (head.size() > 2 && head.ends_with('s') &&
            std::ranges::none_of(SINGULAR_ENDINGS, [&](std::string_view ending) { return head.ends_with(ending); }));
}

} // namespace fogwalk
