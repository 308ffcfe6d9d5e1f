#pragma once

#include <span>
#include <string>
#include <vector>

namespace fogwalk::parser {

/// Those of `words` that `typed` is the likeliest slip or abbreviation for.
///
/// An English word is no slip, so "lmap" is "lamp" but "crop" is not "drop". A short word counts only for the slips
/// that fingers make: a swap, a dropped letter, or a neighbouring key.
std::vector<std::string> likelyMeant(std::string_view typed, std::span<const std::string> words);

} // namespace fogwalk::parser
