#include "core/parser/Typos.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/English.hpp"
#include "core/text/Spelling.hpp"

namespace fogwalk::parser {
namespace {

/// How sure a guess is, from not at all to very.
enum class Likelihood { None, TwoSlips, Abbreviation, OneSlip };

bool areNeighbours(char a, char b) {
    constexpr std::string_view KEYS = "qwertyuiopasdfghjkl;zxcvbnm,./";
    constexpr int ROW = 10;
    const std::size_t first = KEYS.find(a);
    const std::size_t second = KEYS.find(b);
    if (first == std::string_view::npos || second == std::string_view::npos)
        return false;
    const int down = static_cast<int>(second) / ROW - static_cast<int>(first) / ROW;
    const int across = static_cast<int>(second) % ROW - static_cast<int>(first) % ROW;
    return down == 0 ? std::abs(across) <= 1 : std::abs(down) == 1 && (across == 0 || across == -down);
}

bool isOneSlip(std::string_view typed, std::string_view word) {
    constexpr std::size_t LONG_WORD = 6;
    if (editDistance(typed, word, 1) != 1)
        return false;
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(typed, word).in1 - typed.begin());
    if (typed.size() < word.size())
        return typed.size() >= 3;
    if (typed.size() > word.size())
        return word.size() >= LONG_WORD - 1 || (word.size() >= (at == 0 ? 4 : 3) &&
                                                ((at > 0 && areNeighbours(typed[at], typed[at - 1])) ||
                                                 (at + 1 < typed.size() && areNeighbours(typed[at], typed[at + 1]))));
    const bool swapped = typed.substr(at + 1) != word.substr(at + 1);
    return swapped ? word.size() >= 3 || word == "up" || word == "on" || word == "in" || word == "at" || word == "to"
                   : word.size() >= LONG_WORD || (word.size() >= 4 && areNeighbours(typed[at], word[at]));
}

Likelihood likelihoodOf(std::string_view typed, std::string_view word) {
    if (typed.find_first_of("0123456789") != std::string_view::npos)
        return Likelihood::None;
    if (isOneSlip(typed, word))
        return Likelihood::OneSlip;
    if (typed.size() >= 4 && typed.size() < word.size() && word.starts_with(typed))
        return Likelihood::Abbreviation;
    const bool twoSlips =
        typed.size() >= 7 && word.size() >= 7 && typed[0] == word[0] && editDistance(typed, word, 2) == 2;
    return twoSlips ? Likelihood::TwoSlips : Likelihood::None;
}

} // namespace

std::vector<std::string> likelyMeant(std::string_view typed, std::span<const std::string> words) {
    std::vector<std::string> likeliest;
    if (isEnglishWord(typed))
        return likeliest;
    Likelihood best = Likelihood::TwoSlips;
    for (const std::string& word : words) {
        const Likelihood likelihood = likelihoodOf(typed, word);
        if (likelihood > best)
            likeliest.clear();
        if (likelihood >= best)
            addOnce(likeliest, word);
        best = std::max(best, likelihood);
    }
    return likeliest;
}

} // namespace fogwalk::parser
