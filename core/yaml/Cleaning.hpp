#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fogwalk::yaml {

/// The text of a UTF-8 file, without what editors leave in it.
struct CleanText {
    std::string text;                       ///< With line feeds, and no other control character but the tab.
    std::optional<std::size_t> invalidByte; ///< Where in that text the file first was not UTF-8.
    std::optional<std::size_t> control;     ///< Where in that text it first had a control character.
};

/// Whether `bytes` begin as a text in UTF-8 can. UTF-16 and UTF-32 do not, and only yaml-cpp reads those.
inline bool mayBeUtf8(std::string_view bytes) {
    return bytes.substr(0, 4).find('\0') == std::string_view::npos;
}

/// Gives `bytes` line feeds for any line ends, spaces for no-break spaces in the indentation, comments for Markdown
/// fences, and U+FFFD for control characters and for what is not UTF-8.
CleanText cleanText(std::string_view bytes);

} // namespace fogwalk::yaml
