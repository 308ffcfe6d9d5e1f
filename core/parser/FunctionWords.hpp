#pragma once

#include "core/model/Name.hpp"

#include <optional>
#include <string_view>

// The closed classes of English that noun phrases are built from. All words are folded.

namespace fogwalk::parser::words {

/// "the", "my" and the like, which say nothing about which thing is meant.
bool isDeterminer(std::string_view word);
/// "all", "both" and the like.
bool meansAll(std::string_view word);
/// "any" and "either".
bool meansAny(std::string_view word);
/// "but" and "except".
bool meansExcept(std::string_view word);
/// "not", "never" and the like.
bool isNegation(std::string_view word);

/// "one", "things" and the like, which stand for a noun that was left out.
bool isPlaceholder(std::string_view word);
/// "in", "on" and the like, which say where a thing is.
bool isLocative(std::string_view word);
/// "it", "him", "her", "them" and the like.
bool isPronoun(std::string_view word);
/// Any of the above, a number or a conjunction.
bool isSmall(std::string_view word);

/// "by", "into", "towards" and the like, and "up" or "next", which lead up to one.
bool isPreposition(std::string_view word);
/// "little", "old", "few" and the like, which a player may say of anything.
bool isVague(std::string_view word);
/// The pronoun of those whom a word such as "lady" or "fellow" can mean: "they" for anyone. None for any other word.
std::optional<Pronoun> personMeantBy(std::string_view word);

/// "because", "until", "which" and the like, after which a sentence says why, for how long or which one.
bool opensPurpose(std::string_view word);
/// "if", "without" and the like, after which a sentence says what must be so.
bool opensCondition(std::string_view word);
/// "who", "is", "did" and the like.
bool opensQuestion(std::string_view word);
/// "I", "you", "the" and the like, with which no command starts.
bool opensStatement(std::string_view word);
/// "I", "me", "we" and their short forms.
bool isFirstPerson(std::string_view word);
/// "Mr", "St" and the like, whose stop ends no sentence.
bool isAbbreviation(std::string_view word);
/// Whether `word` is an English adjective with "-ly".
bool isAdverb(std::string_view word);

/// The number that "2" or "two" stands for; the largest there is for one that is too large.
std::optional<int> cardinal(std::string_view word);
/// The number that "twice" stands for.
std::optional<int> multiple(std::string_view word);

/// The position, from 1, that "2nd" or "second" stands for; -1 for "last".
std::optional<int> ordinal(std::string_view word);

} // namespace fogwalk::parser::words
