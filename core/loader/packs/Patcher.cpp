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
constexpr std::array KEYED_BY_ID{"attributes"sv, "resources"sv, "modifiers"sv, "costs"sv, "learns"sv, "drops"sv};

constexpr std::array OTHER_NAMED_PARTS{"stages"sv, "dialogue"sv, "floors"sv};
constexpr std::array EFFECT_LISTS{"do"sv,           "reward"sv,   "whenFailed"sv, "whenBurntOut"sv,
                                  "whenDefeated"sv, "eachTurn"sv, "outfit"sv};
constexpr std::array CONDITIONS_AND_TEXTS{"if"sv,       "when"sv,  "until"sv,   "failIf"sv, "dark"sv,
                                          "follows"sv,  "walks"sv, "hostile"sv, "text"sv,   "description"sv,
                                          "greeting"sv, "intro"sv, "reply"sv};

/// Whether the keys under `parent` are an author's own, and so mean nothing to the format.
bool holdsNamedParts(std::string_view parent) {
    return SECTIONS.find(parent) || contains(OTHER_NAMED_PARTS, parent) ||
           std::ranges::find(SHORT_FORMS, parent, &decltype(SHORT_FORMS)::value_type::first) != SHORT_FORMS.end();
}

} // namespace

const Node& Patcher::apply(const Node& original, const Entry& change, std::string_view parent,
                           const std::string& path) {
    const Node& patch = *change.value;
    const std::string_view key = holdsNamedParts(parent) ? "" : change.key->text;
    const bool isEffects = contains(EFFECT_LISTS, key); // Among which `remove` is one.
    const bool isWhole =
        isEffects || contains(CONDITIONS_AND_TEXTS, key) || key.ends_with("Text") || parent == "messages";
    if ((isWhole || !original.isMap()) && (patch.find("add") || (patch.find("remove") && !isEffects))) {
        record(change, path);
        return editedList(original, patch);
    }
    const Node& before = expanded(original, parent);
    const Node& after = expanded(patch, parent);
    if (!isWhole && before.isMap() && after.isMap())
        return mergedMap(before, after, key, path);
    record(change, path);
    return patch;
}

const Node& Patcher::editedList(const Node& original, const Node& edit) {
    std::vector<const Node*> items = Reader::list(original);
    Fields fields(reader_, edit);
    for (const Node* unwanted : fields.list("remove")) {
        const auto isSame = [&](const Node* item) {
            const Node& name = item->find("id") ? *item->find("id") : *item;
            return name.isScalar() && (name.text == unwanted->text || names_.idOf(name) == names_.idOf(*unwanted));
        };
        if (std::erase_if(items, isSame) == 0)
            reader_.error(*unwanted, fmt::format("`{}` is not in the list, so it cannot be removed", unwanted->text));
    }
    append(items, fields.list("add"));
    return *arena_.keep(Node{.kind = Node::Kind::List,
                             .where = edit.where,
                             .items = arena_.keep(std::span<const Node* const>(items)),
                             .parent = edit.parent});
}

const Node& Patcher::mergedMap(const Node& original, const Node& patch, std::string_view own, const std::string& path) {
    const auto nameOf = [&](const Node& key) {
        const auto direction = own == "exits" ? parseDirection(join(foldedWords(key.text), "")) : std::nullopt;
        return contains(KEYED_BY_ID, own) ? names_.idOf(key)
                                          : std::string(direction ? DIRECTIONS[*direction] : key.text);
    };
    std::vector<Entry> entries(original.entries.begin(), original.entries.end());
    for (const Entry& change : patch.entries) {
        const std::string name = nameOf(*change.key);
        const std::string inner = fmt::format("{} > {}", path, name);
        const auto old = std::ranges::find(entries, name, [&](const Entry& entry) { return nameOf(*entry.key); });
        if (deletes(*change.value)) {
            record(change, inner);
            if (old == entries.end())
                reader_.error(*change.key, fmt::format("there is no `{}` to delete", name));
            else
                entries.erase(old);
        } else if (old == entries.end()) {
            // Two mods that each add an exit to a room without any do not change the same thing.
            const Node blank{.kind = holdsNamedParts(name) ? Node::Kind::Map : Node::Kind::Empty};
            entries.push_back({change.key, &apply(blank, change, own, inner)});
        } else {
            *old = {change.key, &apply(*old->value, change, own, inner)};
        }
    }
    Node merged = patch;
    merged.entries = arena_.keep(std::span<const Entry>(entries));
    return *arena_.keep(merged);
}

const Node& Patcher::expanded(const Node& node, std::string_view parent) {
    const auto* form = findIf(SHORT_FORMS, [&](const auto& each) { return each.first == parent; });
    if (!form || node.isMap() || node.isEmpty())
        return node;
    const Entry entry{arena_.keep(Node{.kind = Node::Kind::Scalar, .where = node.where, .text = form->second}), &node};
    return *arena_.keep(Node{.kind = Node::Kind::Map,
                             .where = node.where,
                             .entries = arena_.keep(std::span<const Entry>(&entry, 1)),
                             .parent = node.parent});
}

bool deletes(const Node& patch) {
    const Node* flag = patch.find("delete");
    return flag && parseBoolean(flag->text).value_or(false);
}

} // namespace fogwalk
