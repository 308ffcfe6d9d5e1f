#pragma once

#include "core/yaml/SourceFile.hpp"

#include <optional>

// What the source shows of a value and yaml-cpp's events do not, as they have only its start. Positions are offsets
// into the source, and may lie past its end.

namespace fogwalk::yaml {

/// The part of `source` from `position` on.
std::string_view textFrom(std::string_view source, std::size_t position);

/// Where the value at `position` starts, after its anchor and its tag.
std::size_t afterProperties(std::string_view source, std::size_t position);

/// Where the unquoted text `value`, which starts at `position` and may run over several lines, ends.
std::size_t endOfPlain(std::string_view source, std::size_t position, std::string_view value);

/// Where the quoted text at `position` ends. None if it is never closed, or only after it has run into a line that is
/// plainly the next `key: value`.
std::optional<std::size_t> endOfQuoted(std::string_view source, std::size_t position);

/// The first quote from `begin` up to `end` that starts a value and has no proper end. `begin` is outside any text.
std::optional<std::size_t> findOpenQuote(std::string_view source, std::size_t begin, std::size_t end);

/// Whether `rest` starts with a `#` that reads like "#3" rather than like "# a comment".
bool startsWithFalseComment(std::string_view rest);

} // namespace fogwalk::yaml
