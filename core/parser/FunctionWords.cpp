#include "core/parser/FunctionWords.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/English.hpp"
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

bool isPreposition(std::string_view word) {
    return isLocative(word) ||
           isAmong(word, {"about",   "above",   "across",     "against", "along", "alongside", "among",  "around",
                          "at",      "away",    "before",     "behind",  "below", "beneath",   "beside", "between",
                          "beyond",  "by",      "close",      "down",    "into",  "near",      "next",   "onto",
                          "out",     "outside", "over",       "past",    "round", "through",   "to",     "toward",
                          "towards", "under",   "underneath", "up",      "using", "via",       "with"});
}

bool opensCondition(std::string_view word) {
    return isAmong(word, {"if", "when", "unless", "without", "where"});
}

bool opensPurpose(std::string_view word) {
    return opensCondition(word) || isAmong(word, {"because", "so", "until", "till", "while", "for", "like", "as",
                                                  "that", "which", "who", "i", "im", "ive", "instead"});
}

bool isVague(std::string_view word) {
    return isAmong(word, {"little", "small",   "big",     "large", "old",    "nice",      "strange",
                          "odd",    "nearby",  "nearest", "whole", "entire", "same",      "few",
                          "couple", "several", "poor",    "good",  "trusty", "remaining", "stupid"});
}

std::optional<Pronoun> personMeantBy(std::string_view word) {
    if (isAmong(word, {"man", "guy", "fellow", "gentleman", "chap", "bloke"}))
        return Pronoun::He;
    if (isAmong(word, {"woman", "lady"}))
        return Pronoun::She;
    return isAmong(word,
                   {"someone", "somebody", "anyone", "anybody", "person", "people", "everyone", "everybody", "whoever"})
               ? std::optional(Pronoun::They)
               : std::nullopt;
}

bool opensQuestion(std::string_view word) {
    return isAmong(word, {"who",   "whos",   "whom",  "whose", "what", "whats", "where",   "wheres", "when", "why",
                          "how",   "hows",   "which", "is",    "isnt", "are",   "arent",   "am",     "was",  "were",
                          "does",  "doesnt", "did",   "didnt", "has",  "can",   "cant",    "could",  "will", "wont",
                          "would", "should", "shall", "may",   "must", "if",    "whether", "any"});
}

bool opensStatement(std::string_view word) {
    return isFirstPerson(word) || (isDeterminer(word) && word != "of") ||
           isAmong(word, {"you",     "youre",    "youve",   "youll",  "he",    "hes",     "she",  "shes",   "it",
                          "they",    "theyre",   "there",   "theres", "thats", "heres",   "our",  "nobody", "somebody",
                          "someone", "everyone", "because", "but",    "oh",    "yes",     "no",   "ok",     "okay",
                          "well",    "sorry",    "please",  "here",   "just",  "nothing", "maybe"});
}

bool isFirstPerson(std::string_view word) {
    return isAmong(word, {"i", "im", "ive", "id", "ill", "me", "we", "weve", "lets", "us"});
}

bool isAbbreviation(std::string_view word) {
    return isAmong(word,
                   {"mr", "mrs", "ms", "mx", "dr", "st", "mt", "prof", "capt", "sgt", "lt", "col", "rev", "jr", "sr"});
}

bool isAdverb(std::string_view word) {
    constexpr std::size_t SHORTEST = 5;
    if (word.size() < SHORTEST || !word.ends_with("ly") || !isEnglishWord(word))
        return false;
    const std::string stem(word.substr(0, word.size() - 2));
    return isEnglishWord(stem) || isEnglishWord(stem + "le") || word.ends_with("ically") ||
           (stem.back() == 'i' && isEnglishWord(stem.substr(0, stem.size() - 1) + "y"));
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
