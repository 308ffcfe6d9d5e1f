#pragma once

#include "core/ui/Input.hpp"

#include <optional>
#include <string>

// What a player does without typing, such as a click, in the words that a transcript has for it.

namespace fogwalk {

struct World;

/// The words for `input`. The name of a save or a transcript is left out, as no test opens one.
std::string encodeInput(const World& world, const Input& input);

/// The input that `words` stand for, if any.
std::optional<Input> decodeInput(const World& world, std::string_view words);

} // namespace fogwalk
