#include "core/loader/Patch.hpp"

#include "core/base/Algorithms.hpp"
#include "core/yaml/Fields.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

const Node& editedList(const Node& original, const Node& edit, const Reader& reader, NodeArena& arena) {
    std::vector<const Node*> items = Reader::list(original);
    Fields fields(reader, edit);
    for (const Node* unwanted : fields.list("remove"))
        if (std::erase_if(items, [&](const Node* item) { return item->text == unwanted->text; }) == 0)
            reader.error(*unwanted, fmt::format("`{}` is not in the list, so it cannot be removed", unwanted->text));
    append(items, fields.list("add"));
    return *arena.keep(Node{.kind = Node::Kind::List,
                            .where = edit.where,
                            .items = arena.keep(std::span<const Node* const>(items)),
                            .parent = edit.parent});
}

const Node& mergedMap(const Node& original, const Node& patch, const Reader& reader, NodeArena& arena) {
    std::vector<Entry> entries(original.entries.begin(), original.entries.end());
    for (const Entry& change : patch.entries) {
        const std::string_view key = change.key->text;
        const auto sameKey = [&](const Entry& entry) { return entry.key->text == key; };
        Entry* old = findIf(entries, sameKey);
        if (deletes(*change.value)) {
            if (std::erase_if(entries, sameKey) == 0)
                reader.error(*change.key, fmt::format("there is no `{}` to delete", key));
        } else if (!old) {
            entries.push_back({change.key, &patched(Node{}, *change.value, reader, arena)});
        } else {
            const bool replaces = key == "if" || key == "when";
            *old = {change.key, replaces ? change.value : &patched(*old->value, *change.value, reader, arena)};
        }
    }
    Node merged = patch;
    merged.entries = arena.keep(std::span<const Entry>(entries));
    return *arena.keep(merged);
}

} // namespace

const Node& patched(const Node& original, const Node& patch, const Reader& reader, NodeArena& arena) {
    if (!original.isMap() && (patch.find("add") || patch.find("remove")))
        return editedList(original, patch, reader, arena);
    return original.isMap() && patch.isMap() ? mergedMap(original, patch, reader, arena) : patch;
}

bool deletes(const Node& patch) {
    const Node* flag = patch.find("delete");
    return flag && parseBoolean(flag->text).value_or(false);
}

} // namespace fogwalk
