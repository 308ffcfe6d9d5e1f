#include "core/loader/packs/ModEntries.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/packs/Merge.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

namespace fogwalk {
namespace {

/// The entries of `mod`, those of the header first.
std::vector<ModEntry> modEntriesIn(const Pack& mod) {
    std::vector<ModEntry> entries;
    for (const yaml::Entry& entry : mod.header->entries)
        if (contains(PATCHABLE_KEYS, entry.key->text))
            entries.push_back({&mod, std::nullopt, entry.key});
    for (std::size_t section = 0; section < SECTIONS.all.size(); ++section)
        for (const yaml::Entry& entry : mod.sections[section])
            entries.push_back({&mod, static_cast<Section>(section), entry.key});
    return entries;
}

} // namespace

ModEntries::ModEntries(std::vector<const Pack*> mods) : mods_(std::move(mods)) {
    const auto startOf = [](const yaml::Node& key) {
        return Position(printable(key.where.file->path()), key.where.line, key.where.column);
    };
    for (const Pack* mod : mods_) {
        positions_.emplace(mod->id, entries_.size());
        for (const ModEntry& entry : entries_.emplace_back(modEntriesIn(*mod))) {
            starts_.emplace(startOf(*entry.key), &entry);
            byId_[localId(entry.key->text)].push_back(&entry);
        }
        for (const yaml::Node* root : mod->files.roots)
            for (const yaml::Entry& top : root->entries)
                starts_.emplace(startOf(*top.key), nullptr);
    }
}

std::vector<const ModEntry*> ModEntries::of(std::span<const Pack* const> mods) const {
    std::vector<const ModEntry*> entries;
    for (const Pack* mod : mods)
        for (const ModEntry& entry : entries_[positions_.at(mod->id)])
            entries.push_back(&entry);
    return entries;
}

const ModEntry* ModEntries::around(const Diagnostic& fault) const {
    const auto after = starts_.upper_bound({fault.path, fault.line, fault.column});
    const bool isInFile = after != starts_.begin() && std::get<std::string>(std::prev(after)->first) == fault.path;
    return isInFile ? std::prev(after)->second : nullptr;
}

std::span<const ModEntry* const> ModEntries::namedBy(const Diagnostic& fault) const {
    const std::vector<std::string_view> parts = split(fault.message, '`');
    for (std::size_t quoted = 1; quoted < parts.size(); quoted += 2)
        if (const auto found = byId_.find(localId(parts[quoted])); found != byId_.end())
            return found->second;
    return {};
}

std::vector<const Pack*> ModEntries::neededBy(const Pack& mod) const {
    std::set<std::size_t> needed;
    for (std::set<std::size_t> waiting{positions_.at(mod.id)}; !waiting.empty();) {
        const std::size_t position = waiting.extract(waiting.begin()).value();
        if (!needed.insert(position).second)
            continue;
        for (const yaml::Node* name : mods_[position]->requirements())
            if (const auto found = positions_.find(trim(name->text)); found != positions_.end())
                waiting.insert(found->second);
        for (const yaml::Node* root : mods_[position]->files.roots)
            addMentions(*root, waiting);
    }
    return mapped(needed, [&](std::size_t position) { return mods_[position]; });
}

void ModEntries::addMentions(const yaml::Node& node, std::set<std::size_t>& positions) const {
    constexpr std::string_view ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789_";
    for (std::size_t colon = node.text.find(':'); colon != std::string_view::npos;
         colon = node.text.find(':', colon + 1)) {
        const std::string_view before = node.text.substr(0, colon);
        if (const auto found = positions_.find(before.substr(before.find_last_not_of(ID_CHARACTERS) + 1));
            found != positions_.end())
            positions.insert(found->second);
    }
    for (const yaml::Node* item : node.items)
        addMentions(*item, positions);
    for (const yaml::Entry& entry : node.entries) {
        addMentions(*entry.key, positions);
        addMentions(*entry.value, positions);
    }
}

} // namespace fogwalk
