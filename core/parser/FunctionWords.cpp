#include "core/parser/FunctionWords.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

#include <limits>

namespace fogwalk::parser::words {
namespace {

bool isAmong(std::string_view word, std::initializer_list<std::string_view> list) {
    return contains(list, word);
}

std::optional<int> positionAmong(std::string_view word, std::initializer_list<std::string_view> list) {
    const auto* found = std::ranges::find(list, word);
    return found == list.end() ? std::nullopt : std::optional(static_cast<int>(found - list.begin()) + 1);
}

} // namespace

bool isDeterminer(std::string_view word) {
    return isAmong(word, {"the", "a", "an", "some", "my", "your", "his", "her", "its", "their", "this", "that", "these",
                          "those", "of"});
}

bool meansAll(std::string_view word) {
    return isAmong(word, {"all", "everything", "both", "every", "each"});
}

bool meansAny(std::string_view word) {
    return isAmong(word, {"any", "either", "whichever"});
}

bool isNegation(std::string_view word) {
    return isAmong(word, {"not", "dont", "never", "mustnt", "shouldnt", "neednt", "avoid", "refrain"});
}

bool meansExcept(std::string_view word) {
    return isAmong(word, {"but", "except", "excluding", "besides", "apart", "bar", "minus"});
}

bool isPlaceholder(std::string_view word) {
    return isAmong(word, {"one", "ones", "thing", "things", "item", "items", "stuff", "else", "here"});
}

bool isLocative(std::string_view word) {
    return isAmong(word, {"in", "on", "inside", "from", "off", "upon", "within"});
}

bool isPronoun(std::string_view word) {
    return isAmong(word, {"it", "that", "this", "him", "her", "them", "those", "these", "em", "itself"});
}

bool isSmall(std::string_view word) {
    return isDeterminer(word) || meansAll(word) || meansAny(word) || meansExcept(word) || isPlaceholder(word) ||
           isLocative(word) || isPronoun(word) || cardinal(word) || ordinal(word) ||
           isAmong(word, {"and", "or", "then", "other", "not", "for", ","});
}

std::optional<int> cardinal(std::string_view word) {
    std::optional<int> digits = parseInteger(word);
    if (!digits && word.size() > 9 &&
        word.find_first_not_of("0123456789", word.starts_with('-') ? 1 : 0) == std::string_view::npos)
        digits = word.starts_with('-') ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max();
    return digits
               ? digits
               : positionAmong(word, {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});
}

std::optional<int> multiple(std::string_view word) {
    return positionAmong(word, {"once", "twice", "thrice"});
}

std::optional<int> ordinal(std::string_view word) {
    if (word == "last" || word == "latter")
        return -1;
    if (word == "former")
        return 1;
    if (word.size() > 2 && isAmong(word.substr(word.size() - 2), {"st", "nd", "rd", "th"}))
        if (const std::optional<int> digits = parseInteger(word.substr(0, word.size() - 2)))
            return digits;
    return positionAmong(
        word, {"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"});
}

} // namespace fogwalk::parser::words
