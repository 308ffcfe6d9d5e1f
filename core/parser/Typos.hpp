#pragma once

#include <span>
#include <string>
#include <vector>

namespace fogwalk::parser {

/// Those of `words` that `typed` is the likeliest slip or abbreviation for.
///
/// A short word counts only for the slips that fingers make: a swap, a dropped letter, or a neighbouring key. So
/// "lmap" is "lamp", but "bell" is not "ball".
std::vector<std::string> likelyMeant(std::string_view typed, std::span<const std::string> words);

} // namespace fogwalk::parser
