#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// All text is UTF-8, and a path is in whatever the system uses. Only these two functions cross between them.

namespace fogwalk {

/// The path that the UTF-8 `text` spells.
inline std::filesystem::path pathFrom(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

/// `path` in UTF-8, with `/` between its parts on every system.
inline std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace fogwalk
