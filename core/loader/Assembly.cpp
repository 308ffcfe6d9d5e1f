#include "core/loader/Assembly.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/WorldBuilder.hpp"
#include "core/loader/packs/Merge.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// After this many builds, all that is left of a mod that still has a fault is skipped at once.
constexpr int MOST_ROUNDS = 25;

/// One top-level entry of a mod, which is the unit that is skipped.
struct ModEntry {
    const Pack* mod;
    std::optional<Section> section; ///< None for a key of the world's header.
    const Node* key;
};

bool isError(const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::Error;
}

/// Whether `key` stands in the file of `fault`, and not after it.
bool precedes(const Node& key, const Diagnostic& fault) {
    return printable(key.where.file->path()) == fault.path &&
           std::pair(key.where.line, key.where.column) <= std::pair(fault.line, fault.column);
}

class Assembly {
public:
    Assembly(const PackShelf& shelf, const LoadOptions& options)
        : shelf_(shelf), options_(options), order_(shelf.order()) {
        for (const PackShelf::Book* book : shelf.mods()) {
            for (const Entry& entry : book->pack.header->entries)
                if (contains(PATCHABLE_KEYS, entry.key->text))
                    entries_.push_back({&book->pack, std::nullopt, entry.key});
            for (std::size_t section = 0; section < SECTIONS.all.size(); ++section)
                for (const Entry& entry : book->pack.sections[section])
                    entries_.push_back({&book->pack, static_cast<Section>(section), entry.key});
        }
    }

    LoadResult run() && {
        findings_ = shelf_.faults();
        const bool isSound = std::ranges::none_of(findings_, isError);
        for (const PackShelf::Book* book : shelf_.mods())
            forgiveFilesOf(*book);
        LoadResult result = build(entries_.size(), isSound);
        if (!result.world && !entries_.empty())
            if (LoadResult alone = build(0, false); std::ranges::any_of(alone.diagnostics, isError) || !isSound)
                return finish(std::move(alone));
        for (int round = 1; !result.world && skipCulpritsOf(result, round); ++round)
            result = build(entries_.size(), isSound);
        return finish(std::move(result));
    }

private:
    /// Builds the world with those of the first `count` entries of mods that are not skipped. It is kept if `wanted`.
    LoadResult build(std::size_t count, bool wanted) const {
        Names names(order_, shelf_.world());
        std::set<const Node*> skipped = skipped_;
        for (const ModEntry& entry : std::span(entries_).subspan(count))
            skipped.insert(entry.key);
        for (const ModEntry& entry : entries_)
            if (entry.section && skipped_.contains(entry.key) &&
                names.idOf(*entry.key) == names.idIn(entry.mod->id, localId(entry.key->text)))
                names.skip(*entry.section, names.idOf(*entry.key));

        Diagnostics diagnostics;
        NodeArena arena;
        const Pack merged = mergePacks(order_, shelf_.world(), skipped, names, Reader(diagnostics), arena);
        auto world = std::make_shared<World>();
        for (const PackShelf::Book* book : shelf_.mods())
            world->mods.push_back(book->pack.id);
        Origins origins(wanted && options_.inspect);
        WorldValidator validator(*world, origins, names, diagnostics, merged.files.whole);
        buildWorld(validator, *order_.front(), merged);
        wanted &= !diagnostics.failed();
        if (wanted && options_.inspect)
            options_.inspect(*world, origins, diagnostics);
        return {wanted ? std::move(world) : nullptr, diagnostics.sorted(), countsOf(merged, names)};
    }

    /// Without what the bundled packs bring.
    EntryCounts countsOf(const Pack& merged, const Names& names) const {
        const auto count = [&](Section section) {
            return static_cast<std::size_t>(std::ranges::count_if(merged[section], [&](const Entry& entry) {
                const Pack* pack = names.packOf(*entry.key);
                return !pack || std::ranges::find(order_, pack) > std::ranges::find(order_, &shelf_.world());
            }));
        };
        return {count(Section::Rooms), count(Section::Items), count(Section::Npcs), count(Section::Quests),
                count(Section::Endings)};
    }

    void forgiveFilesOf(const PackShelf::Book& book) {
        Diagnostics header;
        checkModHeader(Reader(header), book.pack);
        for (const std::vector<Diagnostic>& faults : {book.faults.sorted(), header.sorted()})
            for (const Diagnostic& fault : faults)
                forgive(fault, book.pack, isError(fault) ? entryAround(fault) : nullptr);
    }

    void forgive(Diagnostic fault, const Pack& mod, const ModEntry* culprit) {
        fault.severity = std::max(fault.severity, Severity::Warning);
        fault.message =
            culprit ? fmt::format("`{}` of the mod `{}` is skipped: {}", culprit->key->text, mod.id, fault.message)
                    : fmt::format("in the mod `{}`: {}", mod.id, fault.message);
        findings_.push_back(std::move(fault));
        if (culprit)
            skipped_.insert(culprit->key);
    }

    /// The entry in whose text `fault` lies, if it lies in one.
    const ModEntry* entryAround(const Diagnostic& fault) const {
        const auto placeOf = [](const Node& key) { return std::pair(key.where.line, key.where.column); };
        const ModEntry* nearest = nullptr;
        for (const ModEntry& entry : entries_)
            if (precedes(*entry.key, fault) && (!nearest || placeOf(*entry.key) > placeOf(*nearest->key)))
                nearest = &entry;
        for (const Node* root : nearest ? nearest->mod->files.roots : std::vector<const Node*>())
            for (const Entry& top : root->entries)
                if (precedes(*top.key, fault) && placeOf(*top.key) > placeOf(*nearest->key))
                    return nullptr;
        return nearest;
    }

    /// The entry with which `fault` first shows, found by bisection. This is for a fault in the world's own files.
    const ModEntry& entryBehind(const Diagnostic& fault) const {
        return *std::partition_point(entries_.begin(), entries_.end() - 1, [&](const ModEntry& entry) {
            const LoadResult trial = build(static_cast<std::size_t>(&entry - entries_.data()) + 1, false);
            return !findIf(trial.diagnostics, [&](const Diagnostic& other) { return other.text() == fault.text(); });
        });
    }

    bool skipCulpritsOf(const LoadResult& result, int round) {
        const std::set<const Node*> before = skipped_;
        for (const Diagnostic& fault : result.diagnostics)
            if (const ModEntry* entry = isError(fault) ? entryAround(fault) : nullptr;
                entry && !before.contains(entry->key))
                forgive(fault, *entry->mod, entry);
        if (const Diagnostic* fault = findIf(result.diagnostics, isError);
            fault && !entries_.empty() && skipped_ == before) {
            const ModEntry& entry = entryBehind(*fault);
            Diagnostics cause;
            cause.error(entry.key->where,
                        fmt::format("it breaks `{}` in {}, which the mod would have to change too ({})", fault->keys,
                                    fault->file, fault->message));
            forgive(cause.sorted().front(), *entry.mod, &entry);
        }
        for (const ModEntry& culprit : entries_)
            if (round >= MOST_ROUNDS && skipped_.contains(culprit.key) && !before.contains(culprit.key))
                return skipAllOf(*culprit.mod);
        return skipped_ != before;
    }

    bool skipAllOf(const Pack& mod) {
        Diagnostics last;
        last.error(mod.files.start, "too many of its entries need those that are skipped, so all are");
        forgive(last.sorted().front(), mod, nullptr);
        for (const ModEntry& entry : entries_)
            if (entry.mod == &mod)
                skipped_.insert(entry.key);
        return true;
    }

    LoadResult finish(LoadResult result) {
        append(result.diagnostics, findings_);
        std::ranges::stable_sort(result.diagnostics, {},
                                 [](const Diagnostic& d) { return std::tie(d.path, d.line, d.column); });
        result.offeredMods = shelf_.offers();
        result.path = shelf_.world().files.path;
        result.sources = mapped(order_, [](const Pack* pack) { return pack->files.path; });
        return result;
    }

    const PackShelf& shelf_;
    const LoadOptions& options_;
    std::vector<const Pack*> order_;
    std::vector<ModEntry> entries_;
    std::set<const Node*> skipped_;
    std::vector<Diagnostic> findings_;
};

} // namespace

LoadResult assembleWorld(const PackShelf& shelf, const LoadOptions& options) {
    return shelf.isUsable() ? Assembly(shelf, options).run() : LoadResult{nullptr, shelf.faults()};
}

} // namespace fogwalk
