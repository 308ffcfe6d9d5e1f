#include "core/loader/packs/Pack.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

#include <unordered_map>

namespace fogwalk {
namespace {

/// Drops and reports each entry whose key an earlier one has.
void dropRepeats(std::vector<Entry>& entries, const Reader& reader) {
    std::unordered_map<std::string_view, const Node*> keys(entries.size());
    std::erase_if(entries, [&](const Entry& entry) {
        const std::string_view key = entry.key->text;
        const auto [first, isNew] = keys.emplace(key, entry.key);
        if (!isNew && !key.starts_with("x-"))
            reader.error(*entry.key, fmt::format("`{}` is given twice: here and at {}; remove or rename one", key,
                                                 first->second->where.text()));
        return !isNew;
    });
}

} // namespace

Pack::Pack(PackFiles source, const Reader& reader, NodeArena& arena) : files(std::move(source)) {
    std::vector<Entry> keys;
    for (const Node* root : files.roots) {
        for (const Entry& entry : reader.map(*root)) {
            const std::optional<Section> section = SECTIONS.find(entry.key->text);
            if (section)
                append(sections[static_cast<std::size_t>(*section)], reader.map(*entry.value));
            if (!section || !findIf(keys, [&](const Entry& e) { return e.key->text == entry.key->text; }))
                keys.push_back(entry);
        }
    }
    dropRepeats(keys, reader);
    header = arena.keep(
        Node{.kind = Node::Kind::Map, .where = files.start, .entries = arena.keep(std::span<const Entry>(keys))});
    const Node* named = header->find("id");
    id = named ? std::string(trim(named->text)) : makeId(files.name).substr(0, limits::PACK_ID_BYTES);

    for (std::vector<Entry>& entries : sections) {
        if (entries.size() > limits::ENTRIES) {
            reader.error(*entries[limits::ENTRIES].key,
                         fmt::format("this section has more entries than the limit of {}", limits::ENTRIES));
            entries.resize(limits::ENTRIES);
        }
        dropRepeats(entries, reader);
    }
}

std::string Pack::uniqueId() const {
    return header->find("id") ? id : distinctId(id, files.name);
}

std::vector<const Node*> Pack::requirements() const {
    const Node* required = header->find("requires");
    return required ? Reader::list(*required) : std::vector<const Node*>{};
}

} // namespace fogwalk
