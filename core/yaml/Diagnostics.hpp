#pragma once

#include "core/base/EnumNames.hpp"
#include "core/yaml/SourceFile.hpp"

#include <set>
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

/// Collects what is found while files are read, so that all faults are reported at once.
class Diagnostics {
public:
    /// How many findings of one severity are kept. A last one says that there were more.
    static constexpr std::size_t LIMIT = 1000;
    /// After this many errors, no more look for the name that was meant, as each search costs a pass over all names.
    static constexpr std::size_t MOST_SUGGESTIONS = 100;

    /// Adds a finding, unless the same one was made before.
    void add(Severity severity, const Location& where, std::string_view message, std::string_view keys = {});
    /// Adds an error.
    void error(const Location& where, std::string_view message) { add(Severity::Error, where, message); }

    /// How many findings have that severity.
    std::size_t count(Severity severity) const { return counts_[static_cast<std::size_t>(severity)]; }
    /// Whether any finding is an error.
    bool failed() const { return count(Severity::Error) > 0; }
    /// The findings in the order of their files and lines.
    std::vector<Diagnostic> sorted() const;

private:
    std::vector<Diagnostic> all_;         ///< In the order of discovery.
    std::set<std::string> seen_;          ///< The place and message of each.
    std::array<std::size_t, 3> counts_{}; ///< By severity.
};

} // namespace fogwalk
