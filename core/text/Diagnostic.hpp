#pragma once

#include "core/base/EnumNames.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace fogwalk {

/// How much a diagnostic matters. Only errors stop a file from being used.
enum class Severity { Error, Warning, Note };

/// The severities as they are printed.
inline constexpr EnumNames<Severity, 3> SEVERITIES{{"error", "warning", "note"}};

/// One finding about a file. All of its text is safe to print.
struct Diagnostic {
    Severity severity = Severity::Error; ///< How much it matters.
    std::string path;                    ///< The file's path as the user gave it.
    std::string file;                    ///< The file's path below the world's folder.
    std::uint32_t line = 1;              ///< Counted from 1.
    std::uint32_t column = 1;            ///< Counted from 1, in characters.
    std::string message;                 ///< What is wrong and what to do, on one line.
    std::string keys;                    ///< The chain of parent keys, such as "rooms > hall > exits".
    std::string excerpt;                 ///< The source line, shortened if it is long.
    int caret = 0;                       ///< The display column in the excerpt that is meant, from 0.

    /// "path:line:column: severity: message", then the excerpt with a caret and the keys.
    std::string text() const;
};

/// The diagnostics that are at least as severe as `least`, as they are printed.
std::string diagnosticsAsText(const std::vector<Diagnostic>& diagnostics, Severity least);

} // namespace fogwalk
