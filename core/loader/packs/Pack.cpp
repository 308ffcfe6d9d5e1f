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
void dropRepeats(std::vector<yaml::Entry>& entries, const yaml::Reader& reader) {
    std::unordered_map<std::string_view, const yaml::Node*> keys(entries.size());
    std::erase_if(entries, [&](const yaml::Entry& entry) {
        const std::string_view key = entry.key->text;
        const auto [first, isNew] = keys.emplace(key, entry.key);
        if (!isNew && !key.starts_with("x-"))
            reader.error(*entry.key, fmt::format("`{}` is given twice: here and at {}; remove or rename one", key,
                                                 first->second->where.text()));
        return !isNew;
    });
}

} // namespace

Pack::Pack(PackFiles source, const yaml::Reader& reader, yaml::NodeArena& arena) : files(std::move(source)) {
    std::vector<yaml::Entry> keys;
    for (const yaml::Node* root : files.roots) {
        for (const yaml::Entry& entry : reader.map(*root)) {
            const std::optional<Section> section = SECTIONS.find(entry.key->text);
            if (section)
                append(sections[static_cast<std::size_t>(*section)], reader.map(*entry.value));
            if (!section || !findIf(keys, [&](const yaml::Entry& e) { return e.key->text == entry.key->text; }))
                keys.push_back(entry);
        }
    }
    dropRepeats(keys, reader);
    header = arena.keep(yaml::Node{.kind = yaml::Node::Kind::Map,
                                   .where = files.start,
                                   .entries = arena.keep(std::span<const yaml::Entry>(keys))});
    const yaml::Node* named = header->find("id");
    id = named ? std::string(trim(named->text)) : makeId(files.name).substr(0, yaml::limits::PACK_ID_BYTES);

    for (std::vector<yaml::Entry>& entries : sections) {
        if (entries.size() > yaml::limits::ENTRIES) {
            reader.error(*entries[yaml::limits::ENTRIES].key,
                         fmt::format("this section has more entries than the limit of {}", yaml::limits::ENTRIES));
            entries.resize(yaml::limits::ENTRIES);
        }
        dropRepeats(entries, reader);
    }
}

std::string Pack::uniqueId() const {
    return header->find("id") ? id : distinctId(id, files.name);
}

std::string Pack::headerLine(std::string_view key) const {
    const yaml::Node* node = header->find(key);
    std::string line(node ? trim(node->text) : "");
    std::ranges::replace(line, '\n', ' ');
    return line;
}

std::string Pack::title() const {
    const std::string line = headerLine("title");
    return line.empty() ? nameFromId(id) : line;
}

std::vector<const yaml::Node*> Pack::requirements() const {
    const yaml::Node* required = header->find("requires");
    return required ? yaml::Reader::list(*required) : std::vector<const yaml::Node*>{};
}

} // namespace fogwalk
