#include "core/loader/packs/Merge.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Spelling.hpp"

#include <fmt/core.h>

#include <map>

namespace fogwalk {
namespace {

/// Whether the entries of a later pack come before those of an earlier one in `section`.
bool goesFirst(Section section) {
    return section == Section::Rules || section == Section::Endings || section == Section::Hints;
}

/// Merges packs one by one, each in the time that its own entries take.
///
/// Until it finishes, entries only ever join the end of a section, so that their positions stay: a deleted one is left
/// without a value, and a section whose later entries go first is kept in reverse.
class Merger {
public:
    Merger(const Pack& base, const Pack& world, const std::set<const yaml::Node*>& skipped, const NameResolver& names,
           const yaml::Reader& reader, yaml::NodeArena& arena)
        : base_(base),
          skipped_(skipped),
          names_(names),
          reader_(reader),
          arena_(arena),
          patcher_(names, reader, arena),
          merged_(base) {
        merged_.files = world.files;
        merged_.id = world.id;
        merged_.header = world.header;
        reverseWhereLaterGoFirst();
    }

    void add(const Pack& pack, bool isMod) {
        const std::size_t before = patcher_.changes().size();
        for (std::size_t section = 0; section < SECTIONS.all.size(); ++section)
            if (!pack.sections[section].empty())
                addSection(pack, static_cast<Section>(section));
        if (!isMod)
            return;
        patchHeader(pack);
        for (const auto& [path, key] : std::span(patcher_.changes()).subspan(before))
            noteConflict(pack, path, *key);
    }

    Pack finish() && {
        reverseWhereLaterGoFirst();
        for (std::vector<yaml::Entry>& entries : merged_.sections)
            std::erase_if(entries, [](const yaml::Entry& entry) { return !entry.value; });
        return std::move(merged_);
    }

private:
    /// Finds the entries of one section.
    struct SectionIndex {
        std::unordered_map<std::string_view, std::size_t> positions; ///< By id, the position of its entry.
        std::size_t covered = 0;                                     ///< How many entries have been entered.
    };

    /// Turns the sections round whose later entries go first.
    void reverseWhereLaterGoFirst() {
        for (std::size_t section = 0; section < SECTIONS.all.size(); ++section)
            if (goesFirst(static_cast<Section>(section)))
                std::ranges::reverse(merged_.sections[section]);
    }

    /// The id that `key` defines or changes. A bare one that `base` has means that entry.
    std::string idOf(Section section, const yaml::Node& key) const {
        const auto isSame = [&](const yaml::Entry& standard) { return standard.key->text == key.text; };
        return hasSharedIds(section) || findIf(base_[section], isSame) ? std::string(localId(key.text))
                                                                       : names_.idOf(key);
    }

    void addSection(const Pack& pack, Section section) {
        std::vector<yaml::Entry>& entries = merged_.sections[static_cast<std::size_t>(section)];
        auto& [earlier, covered] = indexes_[static_cast<std::size_t>(section)];
        for (; covered < entries.size(); ++covered)
            earlier[entries[covered].key->text] = covered;
        std::vector<yaml::Entry> own;
        for (const yaml::Entry& entry : pack[section]) {
            if (skipped_.contains(entry.key))
                continue;
            const std::string id = idOf(section, *entry.key);
            const auto old = earlier.find(id);
            const bool isOwn = hasSharedIds(section) || id == names_.idIn(pack.id, localId(id));
            if (old != earlier.end() && entries[old->second].value)
                change(entries[old->second], entry, section);
            else if (isOwn && !deletes(*entry.value))
                own.push_back({id == entry.key->text ? entry.key : renamed(*entry.key, id), entry.value});
            else
                reportMissing(*entry.key, section);
        }
        if (goesFirst(section))
            std::ranges::reverse(own);
        append(entries, own);
    }

    void change(yaml::Entry& old, const yaml::Entry& entry, Section section) {
        const std::string path = fmt::format("{} > {}", SECTIONS[section], old.key->text);
        if (deletes(*entry.value) && section != Section::Messages) {
            patcher_.record(entry, path);
            old.value = nullptr;
        } else {
            old.value = &patcher_.apply(old.value->isEmpty() && entry.value->isMap() && !hasSharedIds(section)
                                            ? yaml::Node{.kind = yaml::Node::Kind::Map}
                                            : *old.value,
                                        entry, SECTIONS[section], path);
        }
    }

    const yaml::Node* renamed(yaml::Node key, std::string_view id) {
        key.text = arena_.keep(id);
        return arena_.keep(key);
    }

    void reportMissing(const yaml::Node& key, Section section) const {
        const std::string_view pack = key.text.substr(0, key.text.size() - localId(key.text).size());
        Suggestion suggestion(key.text);
        if (reader_.diagnostics().count(Severity::Error) < yaml::Diagnostics::MOST_SUGGESTIONS)
            for (const yaml::Entry& entry : merged_[section])
                if (entry.value)
                    suggestion.consider(std::string(pack).append(localId(entry.key->text)));
        reader_.error(key, fmt::format("`{}` has no entry `{}` to change{}", SECTIONS[section], key.text,
                                       suggestion.hint("; is its pack among this one's `requires`?")));
    }

    void patchHeader(const Pack& mod) {
        std::vector<yaml::Entry> keys(merged_.header->entries.begin(), merged_.header->entries.end());
        for (const yaml::Entry& entry : mod.header->entries) {
            if (!contains(PATCHABLE_KEYS, entry.key->text) || skipped_.contains(entry.key))
                continue;
            yaml::Entry* old =
                findIf(keys, [&](const yaml::Entry& other) { return other.key->text == entry.key->text; });
            const yaml::Node blank{.kind = yaml::Node::Kind::Map};
            const yaml::Node& value =
                patcher_.apply(old ? *old->value : blank, entry, "", std::string(entry.key->text));
            (old ? *old : keys.emplace_back()) = {entry.key, &value};
        }
        yaml::Node header = *merged_.header;
        header.entries = arena_.keep(std::span<const yaml::Entry>(keys));
        merged_.header = arena_.keep(header);
    }

    /// Two changes conflict if one's path leads to the other's, or through it.
    void noteConflict(const Pack& mod, const std::string& path, const yaml::Node& key) {
        auto rival = changedBy_.lower_bound(path + " > ");
        if (rival != changedBy_.end() && !rival->first.starts_with(path + " > "))
            rival = changedBy_.end();
        for (std::size_t end = path.size(); end != std::string::npos && rival == changedBy_.end();
             end = path.rfind(" > ", end - 1))
            rival = changedBy_.find(path.substr(0, end));
        if (rival != changedBy_.end() && rival->second != &mod)
            reader_.diagnostics().add(Severity::Note, key.where,
                                      fmt::format("the mods `{}` and `{}` both change `{}`; `{}` is applied last",
                                                  rival->second->id, mod.id, path, mod.id));
        changedBy_[path] = &mod;
    }

    const Pack& base_;
    const std::set<const yaml::Node*>& skipped_;
    const NameResolver& names_;
    const yaml::Reader& reader_;
    yaml::NodeArena& arena_;
    Patcher patcher_;
    Pack merged_;
    std::array<SectionIndex, SECTIONS.all.size()> indexes_; ///< By section, where its entries are.
    std::map<std::string, const Pack*> changedBy_;
};

} // namespace

Pack mergePacks(std::span<const Pack* const> packs, const Pack& world, const std::set<const yaml::Node*>& skipped,
                const NameResolver& names, const yaml::Reader& reader, yaml::NodeArena& arena) {
    Merger merger(*packs.front(), world, skipped, names, reader, arena);
    bool afterWorld = false;
    for (const Pack* pack : packs.subspan(1)) {
        merger.add(*pack, afterWorld);
        afterWorld |= pack == &world;
    }
    return std::move(merger).finish();
}

} // namespace fogwalk
