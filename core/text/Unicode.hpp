#pragma once

#include <string>
#include <string_view>

// Character-level questions about UTF-8 text. No answer depends on the locale.

namespace fogwalk {

/// Stands for bytes that are not UTF-8.
inline constexpr char32_t INVALID_CHARACTER = 0xFFFFFFFF;

/// Removes the first character from `text`, which must not be empty, and returns it.
char32_t takeCharacter(std::string_view& text);
/// Appends `character` as UTF-8.
void appendCharacter(std::string& text, char32_t character);

/// Whether all of `text` is UTF-8.
bool isValidUtf8(std::string_view text);
/// Whether `character` can steer a terminal or reorder text. Line feed and tab count too.
bool isControl(char32_t character);
/// Whether `character` is a letter, a digit or an accent.
bool isWordCharacter(char32_t character);
/// Whether `text` has only characters from a space to a tilde, each of which is safe to show and one column wide.
bool isPrintableAscii(std::string_view text);
/// `text` made safe to show: a tab becomes a space, other controls except line feed and bad bytes become U+FFFD.
std::string printable(std::string_view text);

/// The terminal columns that `character` takes: 0, 1 or 2.
int displayWidth(char32_t character);
/// The terminal columns that `text` takes.
int displayWidth(std::string_view text);
/// The longest start of `text` that fits in `columns`.
std::string_view fitting(std::string_view text, int columns);

/// `text` in lower case and without accents, for comparing what people type.
std::string fold(std::string_view text);
/// `text` with its first character in upper case.
std::string capitalise(std::string_view text);

} // namespace fogwalk
