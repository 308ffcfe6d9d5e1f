#include "core/yaml/SyntaxAdvice.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Value.hpp"

#include <fmt/core.h>

namespace fogwalk::yaml {
namespace {

constexpr auto NOWHERE = std::string_view::npos;
constexpr std::string_view KEY_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != NOWHERE;
}

std::string withLine(const SourceFile& file, std::string_view line, std::string_view replacement) {
    return std::string(file.text())
        .replace(static_cast<std::size_t>(line.data() - file.text().data()), line.size(), replacement);
}

/// A line of the shape `key: value` or `- value`.
struct LineParts {
    std::string_view line;
    std::string_view lead;  ///< Up to the value.
    std::string_view value; ///< The rest.
};

LineParts partsOf(std::string_view line) {
    std::size_t start = std::min(line.find_first_not_of(" -"), line.size());
    const std::size_t keyEnd = std::min(line.find_first_not_of(KEY_CHARACTERS, start), line.size());
    if (keyEnd > start && line.substr(keyEnd).starts_with(": "))
        start = std::min(line.find_first_not_of(' ', keyEnd + 1), line.size());
    return {line, line.substr(0, start), trim(line.substr(start))};
}

std::optional<SyntaxFix> aboutTab(const SyntaxError& error, const SourceFile& file) {
    const std::string_view line = file.line(error.where.line);
    const std::size_t tab = line.substr(0, line.find_first_not_of(" \t-")).find('\t');
    if (tab == NOWHERE)
        return std::nullopt;
    return SyntaxFix{error.where.line, static_cast<std::uint32_t>(tab + 1),
                     "there is a tab in the indentation; indent with spaces only"};
}

/// Why YAML does not take `value` as plain text; empty if it does.
std::string_view obstacleIn(std::string_view value, const SyntaxError& error) {
    if (value.empty())
        return "";
    if (mentions(error.problem, "escape") || mentions(error.problem, "hex number"))
        return "a backslash in double quotes starts an escape";
    if (value.front() == '"' || value.front() == '\'')
        return "a text that starts with a quotation mark ends at the next one";
    if (value.front() == '{' || value.front() == '[') {
        const std::size_t close = value.find_last_of("]}");
        return close != NOWHERE && close + 2 < value.size() && !mentions(value.substr(close), "#")
                   ? "a text cannot start with a bracket"
                   : "";
    }
    if (mentions(value, ": ") || value.back() == ':')
        return "a colon inside a text is read as the end of a key";
    if (mentions("*&!%@`|>,?-", value.substr(0, 1)))
        return "a text cannot start with this sign";
    return "";
}

std::optional<SyntaxFix> aboutQuoting(const SyntaxError& error, const SourceFile& file) {
    const LineParts parts = partsOf(file.line(error.where.line));
    const std::string_view obstacle = obstacleIn(parts.value, error);
    if (obstacle.empty() || trim(parts.lead).empty() || error.where.column <= parts.lead.size())
        return std::nullopt;
    const bool useSingle = parts.value.find_first_of("\"\\") != NOWHERE && !mentions(parts.value, "'");
    std::string_view value = parts.value;
    if (obstacle.starts_with("a backslash") && value.size() > 1 && value.front() == '"' && value.back() == '"')
        value = value.substr(1, value.size() - 2);
    const std::string mended =
        std::string(parts.lead) + (useSingle ? fmt::format("'{}'", value) : Value::quoted(value).line());
    const std::string cause = error.kind == SyntaxError::Kind::Misread ? error.problem : std::string(obstacle);
    return SyntaxFix{error.where.line, error.where.column,
                     fmt::format("{}; quote the whole text: {}", cause, trim(mended)),
                     withLine(file, parts.line, mended)};
}

std::optional<SyntaxFix> aboutMissingSpace(const SyntaxError& error, const SourceFile& file) {
    for (const std::uint32_t number : {error.where.line, error.where.line - 1}) {
        const std::string_view line = file.line(number);
        const std::size_t start = std::min(line.find_first_not_of(" -"), line.size());
        const std::size_t colon = line.find_first_not_of(KEY_CHARACTERS, start);
        if (colon == NOWHERE || colon == start || line[colon] != ':' || trim(line.substr(colon + 1, 1)).empty())
            continue;
        const std::string mended = std::string(line).insert(colon + 1, " ");
        return SyntaxFix{number, static_cast<std::uint32_t>(colon + 1),
                         fmt::format("put a space after the colon: {}", trim(mended)), withLine(file, line, mended)};
    }
    return std::nullopt;
}

/// A key without a colon runs on into the next lines, so yaml-cpp fails at the colon of a later one.
std::optional<SyntaxFix> aboutMissingColon(const SyntaxError& error, const SourceFile& file) {
    constexpr std::string_view ADVICE =
        "this line needs a colon after its key, or more indentation if it continues a text";
    if (error.kind == SyntaxError::Kind::NoColon)
        return SyntaxFix{error.where.line, error.where.column, std::string(ADVICE)};
    const std::size_t indent = file.line(error.where.line).find_first_not_of(' ');
    std::uint32_t found = 0;
    for (std::uint32_t number = error.where.line; number > 0 && error.closer == 0 && indent != NOWHERE; --number) {
        const std::string_view line = file.line(number);
        const bool isBare = !mentions(line, ": ") && !trim(line).ends_with(':') && !trim(line).starts_with('-');
        if (isBare && line.find_first_not_of(' ') <= indent &&
            line.find_first_of(KEY_CHARACTERS) == line.find_first_not_of(' ') && !trim(line).empty())
            found = number;
        else if (number < error.where.line && !trim(line).empty() && !trim(line).starts_with('#'))
            break;
    }
    if (found == 0)
        return std::nullopt;
    return SyntaxFix{found, static_cast<std::uint32_t>(file.line(found).find_first_not_of(' ') + 1),
                     std::string(ADVICE)};
}

SyntaxFix aboutStructure(const SyntaxError& error) {
    const auto at = [](const Location& where, std::string message) {
        return SyntaxFix{where.line, where.column, std::move(message)};
    };
    if (error.closer != 0 && error.where.line > error.opened.line)
        return at(error.opened,
                  fmt::format("this bracket is not closed, or a comma is missing before line {}; end it with `{}`",
                              error.where.line, error.closer));
    if (error.closer != 0)
        return at(error.where, fmt::format("expected `,` or `{}` here; inside brackets, quote any text that holds a "
                                           "colon, a comma, a bracket or a quotation mark",
                                           error.closer));
    if (mentions(error.problem, "flow end"))
        return at(error.where, "this bracket does not match the last one that is open; inside brackets, quote any text "
                               "that holds a bracket");

    if (mentions(error.problem, "end of") || mentions(error.problem, "illegal map") ||
        mentions(error.problem, "block entry"))
        return at(error.where, "this does not fit the lines above; line it up with the entries that it belongs to, "
                               "and quote any text that holds a colon");
    return at(error.where, fmt::format("this is not valid YAML ({}); write entries as `key: value`", error.problem));
}

} // namespace

SyntaxFix adviseOn(const SyntaxError& error, const SourceFile& file) {
    if (error.kind == SyntaxError::Kind::LimitReached)
        return {error.where.line, error.where.column, error.problem};
    if (error.kind == SyntaxError::Kind::OpenQuote) {
        const LineParts parts = partsOf(file.line(error.where.line));
        const bool standsAlone = error.where.column == parts.lead.size() + 1;
        return {error.where.line, error.where.column,
                "the quote that opens here is never closed; end the text with the same quotation mark",
                standsAlone ? withLine(file, parts.line, std::string(parts.lead) + Value::quoted(parts.value).line())
                            : ""};
    }
    for (const auto explain : {aboutTab, aboutQuoting, aboutMissingSpace})
        if (std::optional<SyntaxFix> advice = explain(error, file))
            return *advice;
    if (error.kind == SyntaxError::Kind::Misread)
        return {error.where.line, error.where.column, error.problem + "; if this is text, put it in quotes"};
    return aboutMissingColon(error, file).value_or(aboutStructure(error));
}

} // namespace fogwalk::yaml
