#include "core/loader/packs/Patcher.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/Direction.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Fields.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

using namespace std::string_view_literals;

/// The maps of named parts that have a short form, with the key that it stands for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> SHORT_FORMS{{{"exits", "to"},
                                                                                    {"scenery", "description"},
                                                                                    {"topics", "text"},
                                                                                    {"answers", "text"},
                                                                                    {"places", "text"},
                                                                                    {"details", "text"}}};

/// The maps whose keys are the ids of entries.
constexpr std::array KEYED_BY_ID{"attributes"sv, "resources"sv, "modifiers"sv, "costs"sv,
                                 "learns"sv,     "drops"sv,     "properties"sv};

constexpr std::array OTHER_NAMED_PARTS{"stages"sv, "dialogue"sv, "floors"sv, "phases"sv};
constexpr std::array EFFECT_LISTS{"do"sv,           "reward"sv,   "whenFailed"sv, "whenBurntOut"sv,
                                  "whenDefeated"sv, "eachTurn"sv, "outfit"sv,     "counter"sv};
constexpr std::array CONDITIONS_AND_TEXTS{
    "if"sv,          "when"sv,     "until"sv, "failIf"sv, "dark"sv,  "follows"sv, "walks"sv,      "hostile"sv, "text"sv,
    "description"sv, "greeting"sv, "intro"sv, "reply"sv,  "obeys"sv, "learnt"sv,  "statusLine"sv, "tell"sv};

/// Whether the keys under `parent` are an author's own, and so mean nothing to the format.
bool holdsNamedParts(std::string_view parent) {
    return SECTIONS.find(parent) || contains(OTHER_NAMED_PARTS, parent) ||
           std::ranges::find(SHORT_FORMS, parent, &decltype(SHORT_FORMS)::value_type::first) != SHORT_FORMS.end();
}

} // namespace

const yaml::Node& Patcher::apply(const yaml::Node& original, const yaml::Entry& change, std::string_view parent,
                                 const std::string& path) {
    const yaml::Node& patch = *change.value;
    const std::string_view key = holdsNamedParts(parent) ? "" : change.key->text;
    const bool isEffects = contains(EFFECT_LISTS, key); // Among which `remove` is one.
    const bool isWhole =
        isEffects || contains(CONDITIONS_AND_TEXTS, key) || key.ends_with("Text") || parent == "messages";
    if ((isWhole || !original.isMap()) && (patch.find("add") || (patch.find("remove") && !isEffects))) {
        record(change, path);
        return editedList(original, patch);
    }
    const yaml::Node& before = expanded(original, parent);
    const yaml::Node& after = expanded(patch, parent);
    if (!isWhole && before.isMap() && after.isMap())
        return mergedMap(before, after, key, path);
    record(change, path);
    return patch;
}

const yaml::Node& Patcher::editedList(const yaml::Node& original, const yaml::Node& edit) {
    std::vector<const yaml::Node*> items = yaml::Reader::list(original);
    yaml::Fields fields(reader_, edit);
    for (const yaml::Node* unwanted : fields.list("remove")) {
        const auto isSame = [&](const yaml::Node* item) {
            const yaml::Node& name = item->find("id") ? *item->find("id") : *item;
            return name.isScalar() && (name.text == unwanted->text || names_.idOf(name) == names_.idOf(*unwanted));
        };
        if (std::erase_if(items, isSame) == 0)
            reader_.error(*unwanted, fmt::format("`{}` is not in the list, so it cannot be removed", unwanted->text));
    }
    append(items, fields.list("add"));
    return *arena_.keep(yaml::Node{.kind = yaml::Node::Kind::List,
                                   .where = edit.where,
                                   .items = arena_.keep(std::span<const yaml::Node* const>(items)),
                                   .parent = edit.parent});
}

const yaml::Node& Patcher::mergedMap(const yaml::Node& original, const yaml::Node& patch, std::string_view own,
                                     const std::string& path) {
    const auto nameOf = [&](const yaml::Node& key) {
        const auto direction = own == "exits" ? parseDirection(join(foldedWords(key.text), "")) : std::nullopt;
        return contains(KEYED_BY_ID, own) ? names_.idOf(key)
                                          : std::string(direction ? DIRECTIONS[*direction] : key.text);
    };
    std::vector<yaml::Entry> entries(original.entries.begin(), original.entries.end());
    for (const yaml::Entry& change : patch.entries) {
        const std::string name = nameOf(*change.key);
        const std::string inner = fmt::format("{} > {}", path, name);
        const auto old = std::ranges::find(entries, name, [&](const yaml::Entry& entry) { return nameOf(*entry.key); });
        if (deletes(*change.value)) {
            record(change, inner);
            if (old == entries.end())
                reader_.error(*change.key, fmt::format("there is no `{}` to delete", name));
            else
                entries.erase(old);
        } else if (old == entries.end()) {
            // Two mods that each add an exit to a room without any do not change the same thing.
            const yaml::Node blank{.kind = holdsNamedParts(name) ? yaml::Node::Kind::Map : yaml::Node::Kind::Empty};
            entries.push_back({change.key, &apply(blank, change, own, inner)});
        } else {
            *old = {change.key, &apply(*old->value, change, own, inner)};
        }
    }
    yaml::Node merged = patch;
    merged.entries = arena_.keep(std::span<const yaml::Entry>(entries));
    return *arena_.keep(merged);
}

const yaml::Node& Patcher::expanded(const yaml::Node& node, std::string_view parent) {
    const auto* form = findIf(SHORT_FORMS, [&](const auto& each) { return each.first == parent; });
    if (!form || node.isMap() || node.isEmpty())
        return node;
    const yaml::Entry entry{
        arena_.keep(yaml::Node{.kind = yaml::Node::Kind::Scalar, .where = node.where, .text = form->second}), &node};
    return *arena_.keep(yaml::Node{.kind = yaml::Node::Kind::Map,
                                   .where = node.where,
                                   .entries = arena_.keep(std::span<const yaml::Entry>(&entry, 1)),
                                   .parent = node.parent});
}

bool deletes(const yaml::Node& patch) {
    const yaml::Node* flag = patch.find("delete");
    return flag && yaml::parseBoolean(flag->text).value_or(false);
}

} // namespace fogwalk
