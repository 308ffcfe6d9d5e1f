#include "core/yaml/Lexemes.hpp"

#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::yaml {
namespace {

constexpr std::string_view BLANKS = " \t\n";

/// Where the line that has `position` starts.
std::size_t lineStartOf(std::string_view source, std::size_t position) {
    return source.substr(0, position).rfind('\n') + 1;
}

/// Whether a line after the first of the text from `begin` to `end` starts with a key that is indented no further.
bool swallowsEntries(std::string_view source, std::size_t begin, std::size_t end) {
    const std::size_t second = source.substr(0, end).find('\n', begin);
    if (second == std::string_view::npos)
        return false;
    const std::size_t indent = source.substr(lineStartOf(source, begin)).find_first_not_of(" -");
    const std::string_view lines = source.substr(second, source.find('\n', end) - second);
    return std::ranges::any_of(split(lines, '\n'), [&](std::string_view line) {
        const std::size_t start = line.find_first_not_of(" -");
        return start <= indent && line.substr(start, line.find(' ', start) - start).ends_with(':');
    });
}

} // namespace

std::string_view textFrom(std::string_view source, std::size_t position) {
    return source.substr(std::min(position, source.size()));
}

std::size_t afterProperties(std::string_view source, std::size_t position) {
    while (position < source.size() && (source[position] == '&' || source[position] == '!'))
        position = std::min(source.find_first_not_of(BLANKS, source.find_first_of(BLANKS, position)), source.size());
    return position;
}

std::size_t endOfPlain(std::string_view source, std::size_t position, std::string_view value) {
    if (source.empty() || textFrom(source, position).starts_with(value))
        return position + value.size();
    // Folding has changed the blanks, and nothing else.
    for (const char character : value)
        if (BLANKS.find(character) == std::string_view::npos)
            position = std::min(source.find_first_not_of(BLANKS, position), source.size()) + 1;
    return position;
}

std::optional<std::size_t> endOfQuoted(std::string_view source, std::size_t position) {
    const char quote = source[position];
    for (std::size_t at = position + 1; at < source.size(); ++at) {
        if (quote == '"' ? source[at] == '\\' : source.substr(at).starts_with("''"))
            ++at;
        else if (source[at] == quote)
            return swallowsEntries(source, position, at) ? std::nullopt : std::optional(at + 1);
    }
    return std::nullopt;
}

std::optional<std::size_t> findOpenQuote(std::string_view source, std::size_t begin, std::size_t end) {
    constexpr std::string_view BEFORE_A_VALUE = "\n:-,[{";
    char previous = '\n';
    for (std::size_t at = begin; at <= end && at < source.size(); ++at) {
        const char character = source[at];
        if (character == '#' && (at == 0 || BLANKS.find(source[at - 1]) != std::string_view::npos)) {
            at = std::min(source.find('\n', at), source.size()) - 1;
        } else if ((character == '"' || character == '\'') && BEFORE_A_VALUE.find(previous) != std::string_view::npos) {
            const std::optional<std::size_t> closed = endOfQuoted(source, at);
            if (!closed)
                return at;
            at = *closed - 1;
        }
        previous = character == ' ' ? previous : character;
    }
    return std::nullopt;
}

bool startsWithFalseComment(std::string_view rest) {
    const std::string_view comment = textFrom(rest, rest.find_first_not_of(" \t")).substr(0, 3);
    if (comment.size() < 2 || comment[0] != '#' || comment[1] == '\n' || comment[1] == '#')
        return false;
    return comment[1] != ' ' || (comment.size() == 3 && comment[2] >= '0' && comment[2] <= '9');
}

} // namespace fogwalk::yaml
