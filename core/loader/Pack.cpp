#include "core/loader/Pack.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/Patch.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

#include <unordered_map>

namespace fogwalk {
namespace {

constexpr std::string_view BASE_PREFIX = "base:";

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

Pack::Pack(const PackFiles& files, const Reader& reader, NodeArena& arena) {
    std::vector<Entry> header;
    for (const Node* root : files.roots) {
        for (const Entry& entry : reader.map(*root)) {
            const std::optional<Section> section = SECTIONS.find(entry.key->text);
            if (section)
                append(sections_[static_cast<std::size_t>(*section)], reader.map(*entry.value));
            if (!section || !findIf(header, [&](const Entry& e) { return e.key->text == entry.key->text; }))
                header.push_back(entry);
        }
    }
    dropRepeats(header, reader);
    header_ = arena.keep(
        Node{.kind = Node::Kind::Map, .where = files.start, .entries = arena.keep(std::span<const Entry>(header))});

    for (std::vector<Entry>& entries : sections_) {
        if (entries.size() > limits::ENTRIES) {
            reader.error(*entries[limits::ENTRIES].key,
                         fmt::format("this section has more entries than the limit of {}", limits::ENTRIES));
            entries.resize(limits::ENTRIES);
        }
        dropRepeats(entries, reader);
    }
}

void Pack::layOver(const Pack& base, const Reader& reader, NodeArena& arena) {
    for (std::size_t section = 0; section < sections_.size(); ++section) {
        std::vector<Entry> inherited = base.sections_[section];
        if (inherited.empty())
            continue;
        std::vector<Entry> own;
        for (const Entry& entry : sections_[section]) {
            std::string_view id = entry.key->text;
            id.remove_prefix(id.starts_with(BASE_PREFIX) ? BASE_PREFIX.size() : 0);
            const auto sameId = [&](const Entry& other) { return other.key->text == id; };
            Entry* old = findIf(inherited, sameId);
            if (!old)
                own.push_back(entry);
            else if (deletes(*entry.value) && section != static_cast<std::size_t>(Section::Messages))
                std::erase_if(inherited, sameId);
            else
                old->value = &patched(*old->value, *entry.value, reader, arena);
        }
        append(inherited, own);
        sections_[section] = std::move(inherited);
    }
}

} // namespace fogwalk
