#pragma once

#include "core/text/Diagnostic.hpp"
#include "core/yaml/SourceFile.hpp"

#include <set>
#include <string>
#include <vector>

namespace fogwalk::yaml {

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
    std::array<std::size_t, 3> counts_{}; ///< How many there are of each severity.
};

} // namespace fogwalk::yaml
