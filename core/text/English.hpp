#pragma once

#include <string>
#include <string_view>
#include <vector>

// What is known of English beyond any world. All words are folded.

namespace fogwalk {

/// Whether `word` is in the dictionary, in American or British spelling. That has no names.
bool isEnglishWord(std::string_view word);

/// What `word` would be without a regular ending, in each way that it could have come by it: "mov" and "move" for
/// "moving". They need not be words.
std::vector<std::string> stemsOf(std::string_view word);

/// "first" for 1, and so on; in digits from "11th".
std::string ordinalWord(int number);

} // namespace fogwalk
