#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// All text is UTF-8, and a path is in whatever the system uses. Only `pathFrom` and `utf8Of` cross between them.
// MinGW's standard library knows neither links nor network paths, so the others stand in for its functions.

namespace fogwalk {

/// The path that the UTF-8 `text` spells.
inline std::filesystem::path pathFrom(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

/// `path` in UTF-8, with `/` between its parts on every system.
inline std::string utf8Of(const std::filesystem::path& path) {
    std::u8string text = path.u8string();
    std::ranges::replace(text, static_cast<char8_t>(std::filesystem::path::preferred_separator), u8'/');
    return {text.begin(), text.end()};
}

/// `path` from the root; `path` itself if the working folder is gone.
std::filesystem::path absolutePath(const std::filesystem::path& path);

/// The same with all links followed, as far as it exists, and without `.` or `..`. Empty if that cannot be found out.
std::filesystem::path realPath(const std::filesystem::path& path);

/// The size of a file and the time of its last change, as finely as the system has it. Both are 0 if it is missing.
std::pair<std::uint64_t, std::int64_t> sizeAndTimeOf(const std::filesystem::path& file);

} // namespace fogwalk
