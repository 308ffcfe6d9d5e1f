#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

namespace fogwalk {

/// The whole number that all of `digits` spells in that `base`, if it fits.
template <std::integral Number>
std::optional<Number> numberSpelt(std::string_view digits, int base = 10) {
    Number number = 0;
    const char* end = digits.data() + digits.size();
    const std::from_chars_result result = std::from_chars(digits.data(), end, number, base);
    return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

/// The finite number that all of `digits` spells, whatever the locale.
std::optional<double> realSpelt(std::string_view digits);

} // namespace fogwalk
