#include "core/save/FlatState.hpp"

#include "core/base/Algorithms.hpp"
#include "core/save/RpgWriter.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Editing.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr std::array<std::string_view, 4> PLACE_KEYS{"room", "holder", "offStage", "arrival"};

} // namespace

FlatState::FlatState(const Node& state, const Renamer& rename) {
    const Renamer idOf = rename ? rename : [](std::string_view, std::string_view id) { return std::string(id); };
    for (const Entry& top : state.entries) {
        const std::string section(top.key->text);
        if (section.starts_with("x-"))
            continue;
        if (top.value->isScalar())
            set({section}, flowText(*top.value));
        for (std::size_t i = 0; section == "made" && i < top.value->items.size(); ++i)
            set({section, idOf(section, fmt::format("{}{}", MADE_PREFIX, i + 1))}, flowText(*top.value->items[i]));
        for (const Entry& entry : top.value->entries)
            addEntry({section, idOf(section, entry.key->text)}, *entry.value, idOf);
    }
}

void FlatState::addEntry(const FactKey& key, const Node& value, const Renamer& rename) {
    if (key.section == "visited")
        return set(key, "\"\"");
    if (key.section != "things" && key.section != "exits" && key.section != "quests")
        return set(key, flowText(value));
    for (const Entry& field : value.entries) {
        const std::string_view name = field.key->text;
        if (name == "name")
            continue;
        // The keys of a place change together, and so do those of a quest.
        FactKey part{key.section, key.id, std::string(contains(PLACE_KEYS, name) ? FactKey::PLACE : name)};
        if (key.section == "quests")
            part.part = "progress";
        const std::string_view earlier = (*this)[part];
        set(part, fmt::format("{}{}{}: {}", earlier, earlier.empty() ? "" : ", ", scalarText(name),
                              name == "holder" ? scalarText(rename(key.section, field.value->text))
                                               : flowText(*field.value)));
    }
}

std::string_view FlatState::operator[](const FactKey& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::string_view() : found->second;
}

void FlatState::set(const FactKey& key, std::string value) {
    if (values_.insert_or_assign(key, std::move(value)).second)
        keys_.push_back(key);
}

std::string FlatState::text() const {
    std::map<std::string_view, std::string> sections;
    std::map<FactKey, std::vector<std::string>> parts;
    for (const FactKey& key : keys_)
        if (!key.part.empty())
            parts[{key.section, key.id}].emplace_back((*this)[key]);
    for (const FactKey& key : keys_) {
        std::string value((*this)[key]);
        if (!key.part.empty()) {
            const auto entry = parts.extract({key.section, key.id});
            if (!entry)
                continue;
            value = "{" + join(entry.mapped(), ", ") + "}";
        }
        // YAML allows a key of any length only after a question mark.
        sections[key.section] +=
            key.id.empty() ? " " + value : fmt::format("\n  ? {}\n  : {}", scalarText(key.id), value);
    }
    std::string text;
    for (const auto& [section, entries] : sections)
        text += fmt::format("{}:{}\n", scalarText(section), entries);
    return text;
}

} // namespace fogwalk
