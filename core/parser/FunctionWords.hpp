#pragma once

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

/// The number that "2" or "two" stands for; the largest there is for one that is too large.
std::optional<int> cardinal(std::string_view word);
/// The number that "twice" stands for.
std::optional<int> multiple(std::string_view word);

/// The position, from 1, that "2nd" or "second" stands for; -1 for "last".
std::optional<int> ordinal(std::string_view word);

} // namespace fogwalk::parser::words
