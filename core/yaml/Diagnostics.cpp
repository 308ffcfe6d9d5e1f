#include "core/yaml/Diagnostics.hpp"

#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace fogwalk::yaml {
namespace {

constexpr int EXCERPT_COLUMNS = 110;
constexpr int MESSAGE_COLUMNS = 800;
constexpr std::uint32_t CHARACTERS_BEFORE_CARET = 70;

std::string oneLine(std::string_view text, int columns) {
    const std::string_view start = fitting(text, columns);
    std::string line = printable(start);
    std::ranges::replace(line, '\n', ' ');
    return start.size() < text.size() ? line + "..." : line;
}

std::string_view afterCharacters(std::string_view text, std::uint32_t count) {
    for (; count > 0 && !text.empty(); --count)
        takeCharacter(text);
    return text;
}

void quoteSource(Diagnostic& diagnostic, std::string_view line) {
    const std::uint32_t before = diagnostic.column - 1;
    const std::uint32_t skipped = before > CHARACTERS_BEFORE_CARET ? before - CHARACTERS_BEFORE_CARET : 0;
    const std::string lead = skipped > 0 ? "..." : "";
    line = afterCharacters(line, skipped);
    const std::string_view head = line.substr(0, line.size() - afterCharacters(line, before - skipped).size());
    diagnostic.caret = displayWidth(lead + printable(head));
    diagnostic.excerpt = lead + oneLine(line, std::max(EXCERPT_COLUMNS, diagnostic.caret + 20));
}

} // namespace

void Diagnostics::add(Severity severity, const Location& where, std::string_view message, std::string_view keys) {
    std::size_t& count = counts_[static_cast<std::size_t>(severity)];
    if (count > LIMIT || !seen_.insert(where.text().append(message)).second)
        return;
    Diagnostic& diagnostic = all_.emplace_back(Diagnostic{severity, "", "", where.line, where.column});
    diagnostic.message = ++count > LIMIT
                             ? fmt::format("more than {} {}s; the rest are not listed", LIMIT, SEVERITIES[severity])
                             : oneLine(message, MESSAGE_COLUMNS);
    diagnostic.keys = oneLine(keys, EXCERPT_COLUMNS);
    if (where.file) {
        diagnostic.path = oneLine(where.file->path(), MESSAGE_COLUMNS);
        diagnostic.file = oneLine(where.file->name(), MESSAGE_COLUMNS);
        quoteSource(diagnostic, where.file->line(where.line));
    }
}

std::vector<Diagnostic> Diagnostics::sorted() const {
    std::vector<Diagnostic> sorted = all_;
    std::ranges::stable_sort(sorted, {}, [](const Diagnostic& d) { return std::tie(d.path, d.line, d.column); });
    return sorted;
}

} // namespace fogwalk::yaml
