#include "core/save/FlatState.hpp"

#include "core/base/Algorithms.hpp"
#include "core/save/StateWriter.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr std::array<std::string_view, 4> PLACE_KEYS{"room", "holder", "offStage", "arrival"};

} // namespace

FlatState::FlatState(const yaml::Node& state, const Renamer& rename) {
    const Renamer idOf = rename ? rename : [](std::string_view, std::string_view id) { return std::string(id); };
    for (const yaml::Entry& top : state.entries) {
        const std::string section(top.key->text);
        if (section.starts_with("x-"))
            continue;
        if (top.value->isScalar())
            set({section}, yaml::Value::of(*top.value));
        for (std::size_t i = 0; section == "made" && i < top.value->items.size(); ++i)
            set({section, idOf(section, fmt::format("{}{}", MADE_PREFIX, i + 1))},
                yaml::Value::of(*top.value->items[i]));
        for (const yaml::Entry& entry : top.value->entries)
            addEntry({section, idOf(section, entry.key->text)}, *entry.value, idOf);
    }
}

void FlatState::addEntry(const FactKey& key, const yaml::Node& value, const Renamer& rename) {
    if (key.section == "visited")
        return set(key, "");
    if (key.section != "things" && key.section != "exits" && key.section != "quests")
        return set(key, yaml::Value::of(value));
    for (const yaml::Entry& field : value.entries) {
        const std::string_view name = field.key->text;
        if (name == "name")
            continue;
        // The keys of a place change together, and so do those of a quest.
        FactKey part{key.section, key.id, std::string(contains(PLACE_KEYS, name) ? FactKey::PLACE : name)};
        if (key.section == "quests")
            part.part = "progress";
        yaml::Value keys = values_.contains(part) ? values_[part] : yaml::Value();
        keys.put(name, name == "holder" ? yaml::Value(rename(key.section, field.value->text))
                                        : yaml::Value::of(*field.value));
        set(part, std::move(keys));
    }
}

yaml::Value FlatState::operator[](const FactKey& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? yaml::Value::null() : found->second;
}

void FlatState::set(const FactKey& key, yaml::Value value) {
    if (values_.insert_or_assign(key, std::move(value)).second)
        keys_.push_back(key);
}

yaml::Value FlatState::nested() const {
    std::map<FactKey, yaml::Value> entries;
    for (const auto& [key, value] : values_) {
        yaml::Value& entry = entries[{key.section, key.id}];
        if (key.part.empty())
            entry = value;
        else
            for (const auto& [name, part] : value.entries())
                entry.put(name, part);
    }
    yaml::Value state;
    for (const FactKey& key : keys_) {
        auto entry = entries.extract({key.section, key.id});
        if (entry && key.id.empty())
            state[key.section] = std::move(entry.mapped());
        else if (entry)
            state[key.section].put(key.id, std::move(entry.mapped()));
    }
    return state;
}

} // namespace fogwalk
