#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// A file's bytes as clean text.
struct DecodedText {
    /// Something about the bytes that the file's author should know.
    struct Remark {
        std::size_t offset;  ///< Where in the clean text.
        std::string message; ///< What was found and what was done.
    };

    std::string text;            ///< UTF-8 with line feeds, and no other control character but the tab.
    std::vector<Remark> remarks; ///< At most one of each kind.
};

/// Reads UTF-8, UTF-16 and UTF-32, with or without a byte-order mark, or else Windows-1252, with any line ends.
///
/// No-break spaces in the indentation become spaces, Markdown fences comments, and control characters U+FFFD.
DecodedText decodeText(std::string_view bytes);

} // namespace fogwalk
