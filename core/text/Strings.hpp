#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// `text` without the white space around it.
std::string_view trim(std::string_view text);
/// The parts of `text` between the separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The `parts` with `separator` between them.
std::string join(std::span<const std::string> parts, std::string_view separator);
/// The `names` as in "`a`, `b` or `c`".
std::string alternatives(std::span<const std::string_view> names);
/// `count` and the fitting form of a regular `noun`, as in "2 rooms".
std::string counted(std::size_t count, std::string_view noun);
/// `text` as it would have to be typed into a shell, for a message that shows a command.
std::string shellWord(std::string_view text);

/// The decimal number that is all of `text`, if it is one and fits.
std::optional<int> parseInteger(std::string_view text);

/// The seed that `text` spells in decimal; a negative one wraps round.
std::optional<std::uint64_t> parseSeed(std::string_view text);
/// The words of `text`, folded for comparison. Punctuation separates words, and a possessive "'s" reads as "s".
std::vector<std::string> foldedWords(std::string_view text);

} // namespace fogwalk
