#include "core/text/English.hpp"

#include <array>
#include <utility>

namespace fogwalk {
namespace {

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
/// The words in order, each between spaces.
constexpr char DICTIONARY[] = // NOLINT(*-avoid-c-arrays): measuring a view of it would exceed the limits of constexpr.
#include <EnglishWords.inc>
    ;
#pragma GCC diagnostic pop

} // namespace

bool isEnglishWord(std::string_view word) {
    // A binary search by bytes, in a range that always starts and ends with a space.
    for (std::string_view range(DICTIONARY, sizeof DICTIONARY - 1); range.size() > 1;) {
        const std::size_t before = range.rfind(' ', range.size() / 2 - 1);
        const std::size_t after = range.find(' ', before + 1);
        const std::string_view middle = range.substr(before + 1, after - before - 1);
        if (middle == word)
            return true;
        range = word < middle ? range.substr(0, before + 1) : range.substr(after);
    }
    return false;
}

std::vector<std::string> stemsOf(std::string_view word) {
    constexpr std::size_t SHORTEST = 2;
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> ENDINGS{
        {{"s", ""}, {"es", ""}, {"ies", "y"}, {"ed", "e"}, {"ed", ""}, {"ied", "y"}, {"ing", "e"}, {"ing", ""}}};
    std::vector<std::string> stems;
    for (const auto& [ending, replacement] : ENDINGS) {
        if (word.size() < ending.size() + SHORTEST || !word.ends_with(ending))
            continue;
        const std::string_view stem = word.substr(0, word.size() - ending.size());
        stems.push_back(std::string(stem).append(replacement));
        if (replacement.empty() && !ending.ends_with('s') && stem.back() == stem[stem.size() - 2])
            stems.emplace_back(stem.substr(0, stem.size() - 1));
    }
    return stems;
}

std::string ordinalWord(int number) {
    constexpr std::array WORDS{"first", "second",  "third",  "fourth", "fifth",
                               "sixth", "seventh", "eighth", "ninth",  "tenth"};
    constexpr std::array ENDINGS{"th", "st", "nd", "rd"};
    const auto position = static_cast<std::size_t>(number);
    if (position >= 1 && position <= WORDS.size())
        return WORDS[position - 1];
    const bool isRegular = position % 10 >= ENDINGS.size() || position % 100 / 10 == 1;
    return std::to_string(number) + ENDINGS[isRegular ? 0 : position % 10];
}

} // namespace fogwalk
