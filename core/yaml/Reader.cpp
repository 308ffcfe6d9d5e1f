#include "core/yaml/Reader.hpp"

#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk::yaml {
namespace {

std::string shapeOf(const Node& node) {
    if (node.isScalar())
        return fmt::format("`{}`", node.text);
    if (node.isEmpty())
        return "an empty value";
    return node.isList() ? "a list" : "a map";
}

} // namespace

void Reader::error(const Node& node, std::string_view message) const {
    diagnostics_.add(Severity::Error, node.where, message, node.keys());
}

void Reader::warning(const Node& node, std::string_view message) const {
    diagnostics_.add(Severity::Warning, node.where, message, node.keys());
}

std::string_view Reader::text(const Node& node) const {
    if (node.isList() || node.isMap())
        error(node, fmt::format("expected a text, but this is {}; quote a text that starts with a bracket or holds a "
                                "colon",
                                shapeOf(node)));
    if (node.cutByComment)
        warning(node, "the rest of the line from `#` was read as a comment; quote the whole text to keep it, or put "
                      "a space after the `#` of a real comment");
    return node.isScalar() ? trim(node.text) : "";
}

std::optional<std::string_view> Reader::word(const Node& node, std::string_view what) const {
    if (node.isScalar() && !trim(node.text).empty())
        return trim(node.text);
    error(node, fmt::format("expected {}, but this is {}", what, node.isScalar() ? "empty" : shapeOf(node)));
    return std::nullopt;
}

std::optional<int> Reader::number(const Node& node, int least, int most) const {
    const std::string_view written = node.isScalar() ? trim(node.text) : "";
    std::optional<int> value = parseInteger(written.ends_with(".0") ? written.substr(0, written.size() - 2) : written);
    const bool digits = written.size() > 1 && written.find_first_not_of("0123456789", 1) == std::string_view::npos &&
                        parseInteger(written.substr(0, 2));
    if (!value && !digits)
        error(node,
              fmt::format("expected a whole number such as 15, but this is {}; write digits only", shapeOf(node)));
    else if (!value || *value < least || *value > most)
        error(node, fmt::format("{} is out of range; give a number from {} to {}", written, least, most));
    else
        return value;
    return std::nullopt;
}

std::optional<bool> Reader::boolean(const Node& node) const {
    const std::optional<bool> value = node.isScalar() ? parseBoolean(node.text) : std::nullopt;
    if (!value)
        error(node, fmt::format("expected `true` or `false`, but this is {}", shapeOf(node)));
    return value;
}

std::vector<const Node*> Reader::list(const Node& node) {
    if (node.isList() || node.isEmpty())
        return {node.items.begin(), node.items.end()};
    return {&node};
}

std::span<const Entry> Reader::map(const Node& node) const {
    if (node.isScalar() || (node.isList() && !node.items.empty()))
        error(node, fmt::format("expected `key: value` entries, but this is {}{}", shapeOf(node),
                                node.isList() ? "; remove the dashes" : ""));
    return node.entries;
}

std::optional<std::size_t> Reader::choice(const Node& node, std::span<const std::string_view> names,
                                          std::string_view what) const {
    const std::optional<std::string_view> given = word(node, fmt::format("one of {}", alternatives(names)));
    if (!given)
        return std::nullopt;
    const std::string folded = fold(*given);
    Suggestion suggestion(*given);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (fold(names[i]) == folded)
            return i;
        suggestion.consider(names[i]);
    }
    error(node, fmt::format("unknown {} `{}`{}", what, *given, suggestion.hint("; use " + alternatives(names))));
    return std::nullopt;
}

std::optional<bool> parseBoolean(std::string_view word) {
    const std::string folded = fold(trim(word));
    if (folded == "true" || folded == "yes" || folded == "on")
        return true;
    if (folded == "false" || folded == "no" || folded == "off")
        return false;
    return std::nullopt;
}

} // namespace fogwalk::yaml
