#pragma once

#include <string_view>
#include <vector>

namespace fogwalk {

/// Breaks `text` into lines of at most `columns` display columns, which refer into `text`.
///
/// Lines break at line feeds and spaces, and inside a word only where it is wider than a line or in a script that
/// has no spaces.
std::vector<std::string_view> wrap(std::string_view text, int columns);

} // namespace fogwalk
