#include "core/text/Diagnostic.hpp"

#include <fmt/core.h>

namespace fogwalk {

std::string Diagnostic::text() const {
    std::string text = fmt::format("{}:{}:{}: {}: {}\n", path, line, column, SEVERITIES[severity], message);
    if (!excerpt.empty())
        text += fmt::format("{:>5} | {}\n      | {:>{}}{}\n", line, excerpt, "^", caret + 1,
                            keys.empty() ? "" : " in " + keys);
    return text;
}

std::string diagnosticsAsText(const std::vector<Diagnostic>& diagnostics, Severity least) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::Error || diagnostic.severity == least || least == Severity::Note)
            text += diagnostic.text();
    return text;
}

} // namespace fogwalk
