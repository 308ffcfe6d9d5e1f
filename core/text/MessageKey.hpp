#pragma once

#include "core/text/StyledText.hpp"

#include <array>

namespace fogwalk {

/// The id of a standard message in the `base` pack.
struct MessageKey {
    std::string_view id; ///< Such as "taken".
};

/// Marks the id of a standard message. A test holds these and the pack's list to each other.
constexpr MessageKey operator""_msg(const char* id, std::size_t size) {
    return {{id, size}};
}

/// What the engine puts into a standard message for `{1}`, `{2}` or `{3}`.
struct Argument {
    Argument() = default;                                          ///< Nothing.
    Argument(StyledText styled) : text(std::move(styled)) {}       ///< A text with its styles.
    Argument(std::string_view plain) : text(plain) {}              ///< A text.
    Argument(const std::string& plain) : text(plain) {}            ///< A text.
    Argument(const char* plain) : text(plain) {}                   ///< A text.
    Argument(int number) : text(std::to_string(number)) {}         ///< A number.
    Argument(std::size_t number) : text(std::to_string(number)) {} ///< A number.

    StyledText text; ///< What is put in.
};

/// A standard message with its arguments, from code that has no world at hand to word it.
struct Phrase {
    MessageKey key;                    ///< The message.
    std::array<Argument, 3> arguments; ///< What fills its blanks.
};

} // namespace fogwalk
