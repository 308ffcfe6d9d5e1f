#include "core/yaml/Fields.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk::yaml {

Fields::Fields(const Reader& reader, const Node& node) : reader_(reader), node_(node) {
    if (!node.isScalar())
        reader.map(node);
    known_.reserve(32);
}

Fields::~Fields() {
    if (node_.isScalar()) {
        std::vector<std::string> example;
        for (const std::string_view key : missing_.empty() ? known_ : missing_)
            if (example.size() < 3)
                addOnce(example, fmt::format("{}: ...", key));
        reader_.error(node_, fmt::format("expected `key: value` entries such as `{{{}}}`, but this is `{}`",
                                         join(example, ", "), node_.text));
    }
    for (const Entry& entry : node_.entries) {
        const std::string_view key = entry.key->text;
        if (contains(known_, key) || key.starts_with("x-"))
            continue;
        std::vector<std::string_view> keys;
        Suggestion suggestion(key);
        for (const std::string_view known : known_) {
            addOnce(keys, known);
            suggestion.consider(known);
        }
        std::erase(missing_, suggestion.best());
        reader_.error(*entry.key,
                      fmt::format("unknown key `{}`{}", key, suggestion.hint("; use " + alternatives(keys))));
    }
    if (node_.isMap() || node_.isEmpty())
        for (const std::string_view key : missing_)
            reader_.error(node_, fmt::format("`{}` is missing here; add it", key));
}

const Node* Fields::find(std::string_view key) {
    known_.push_back(key);
    return node_.find(key);
}

const Node* Fields::require(std::string_view key) {
    const Node* value = find(key);
    if (!value)
        missing_.push_back(key);
    return value;
}

std::string Fields::text(std::string_view key, std::string_view fallback) {
    const Node* value = find(key);
    const std::string_view text = value ? reader_.text(*value) : "";
    return std::string(text.empty() ? fallback : text);
}

bool Fields::flag(std::string_view key, bool fallback) {
    const Node* value = find(key);
    return value ? reader_.boolean(*value).value_or(fallback) : fallback;
}

int Fields::number(std::string_view key, int fallback, int least, int most) {
    const Node* value = find(key);
    return value ? reader_.number(*value, least, most).value_or(fallback) : fallback;
}

std::vector<const Node*> Fields::list(std::string_view key) {
    const Node* value = find(key);
    if (value && value->find("add")) {
        reader_.error(*value, "there is no list here yet to add to; write the whole list");
        return {};
    }
    return value ? Reader::list(*value) : std::vector<const Node*>{};
}

std::span<const Entry> Fields::map(std::string_view key) {
    const Node* value = find(key);
    return value ? reader_.map(*value) : std::span<const Entry>{};
}

} // namespace fogwalk::yaml
