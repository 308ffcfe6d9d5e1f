#include "core/loader/WorldAssembler.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/WorldBuilder.hpp"
#include "core/loader/packs/Merge.hpp"
#include "core/loader/packs/ModEntries.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// After this many builds, all that is left of a mod that still has a fault is skipped at once.
constexpr int MOST_ROUNDS = 25;

/// After this many builds of more than this many mods, each mod is tried by itself. A build of all shows only the last
/// of the faults in one field, so going on would take a build of all for each mod.
constexpr std::size_t MOST_JOINT_BUILDS = 16;

bool isError(const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::Error;
}

/// Builds a world again and again, until all that is at fault in its mods is skipped.
class WorldAssembler {
public:
    /// Will build what is on `packSet`.
    WorldAssembler(const PackSet& packSet, const LoadOptions& options)
        : packSet_(packSet),
          options_(options),
          order_(packSet.order()),
          entries_(mapped(packSet.mods(), [](const PackSet::LoadedPack* loaded) { return &loaded->pack; })) {}

    /// The world, or the reasons why there is none.
    LoadResult run() && {
        findings_ = packSet_.faults();
        const bool isSound = std::ranges::none_of(findings_, isError);
        for (const PackSet::LoadedPack* loaded : packSet_.mods())
            forgiveFilesOf(*loaded);
        const Mods mods = entries_.mods();
        const Entries entries = entries_.of(mods);
        LoadResult result = build(mods, {}, isSound);
        while (!result.world && skipOptionalEntries(result))
            result = build(mods, {}, isSound);
        if (!result.world && !entries.empty())
            if (LoadResult alone = build(mods, entries); std::ranges::any_of(alone.diagnostics, isError) || !isSound)
                return finish(std::move(alone));
        bool canIsolate = mods.size() > MOST_JOINT_BUILDS;
        for (int round = 1; !result.world && skipCulpritsOf(mods, result, round); ++round) {
            if (canIsolate && builds_ >= MOST_JOINT_BUILDS) {
                tryEachAlone();
                canIsolate = false;
                round = 0;
            }
            result = build(mods, {}, isSound);
        }
        return finish(std::move(result));
    }

private:
    using Mods = std::span<const Pack* const>;    ///< Some of the mods, in the order of loading.
    using Entries = std::vector<const ModEntry*>; ///< Some of their entries, in order.

    /// Builds the world with `mods`, but for what is skipped and what is `leftOut`. It is kept if `wanted`.
    LoadResult build(Mods mods, const Entries& leftOut, bool wanted = false) {
        ++builds_;
        std::vector<const Pack*> order(order_.begin(), order_.end() - std::ssize(entries_.mods()));
        append(order, mods);
        NameResolver names(order, packSet_.world());
        std::set<const yaml::Node*> skipped;
        for (const ModEntry* entry : leftOut)
            skipped.insert(entry->key);
        for (const ModEntry* entry : entries_.of(mods)) {
            if (!skipped_.contains(entry->key))
                continue;
            skipped.insert(entry->key);
            if (entry->section && names.idOf(*entry->key) == names.idIn(entry->mod->id, localId(entry->key->text)))
                names.skip(*entry->section, names.idOf(*entry->key));
        }

        for (const ModEntry& entry : unwanted_) {
            skipped.insert(entry.key);
            names.skip(entry.section.value(), names.idOf(*entry.key));
        }

        yaml::Diagnostics diagnostics;
        yaml::NodeArena arena;
        const Pack merged = mergePacks(order, packSet_.world(), skipped, names, yaml::Reader(diagnostics), arena);
        auto world = std::make_shared<World>();
        world->mods = mapped(mods, &Pack::id);
        SourceMap sourceMap(wanted && options_.inspect);
        WorldValidator validator(*world, sourceMap, names, diagnostics, merged.files.whole);
        buildWorld(validator, *order.front(), merged);
        wanted &= !diagnostics.failed();
        if (wanted && options_.inspect)
            options_.inspect(*world, sourceMap, diagnostics);
        return {wanted ? std::move(world) : nullptr, diagnostics.sorted(), countsOf(merged, names)};
    }

    /// Leaves out each entry of a bundled pack that is marked `x-optional` and has an error of `result`, as it needs
    /// something that has been deleted, and says whether there was one.
    bool skipOptionalEntries(const LoadResult& result) {
        const ModEntries bundled({order_.begin(), std::ranges::find(order_, &packSet_.world())});
        const std::size_t before = unwanted_.size();
        for (const Diagnostic& fault : result.diagnostics) {
            const ModEntry* entry = isError(fault) ? bundled.around(fault) : nullptr;
            if (entry && entry->section && !contains(mapped(unwanted_, &ModEntry::key), entry->key) &&
                std::ranges::find((*entry->mod)[*entry->section], entry->key, &yaml::Entry::key)
                    ->value->find("x-optional"))
                unwanted_.push_back(*entry);
        }
        return unwanted_.size() > before;
    }

    /// Without what the bundled packs bring.
    EntryCounts countsOf(const Pack& merged, const NameResolver& names) const {
        const std::span bundled(order_.begin(), std::ranges::find(order_, &packSet_.world()));
        const auto count = [&](Section section) {
            return static_cast<std::size_t>(std::ranges::count_if(merged[section], [&](const yaml::Entry& entry) {
                return !contains(bundled, names.packOf(*entry.key));
            }));
        };
        return {count(Section::Rooms), count(Section::Items), count(Section::Npcs), count(Section::Quests),
                count(Section::Endings)};
    }

    void forgiveFilesOf(const PackSet::LoadedPack& loaded) {
        yaml::Diagnostics header;
        checkModHeader(yaml::Reader(header), loaded.pack);
        for (const std::vector<Diagnostic>& faults : {loaded.faults.sorted(), header.sorted()})
            for (const Diagnostic& fault : faults)
                forgive(fault, loaded.pack, isError(fault) ? entries_.around(fault) : nullptr);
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

    /// Skips `entry`, as it causes `fault` in the world's own files.
    void blame(const ModEntry& entry, const Diagnostic& fault) {
        yaml::Diagnostics cause;
        cause.error(entry.key->where, fmt::format("it breaks `{}` in {}, which the mod would have to change too ({})",
                                                  fault.keys, fault.file, fault.message));
        forgive(cause.sorted().front(), *entry.mod, &entry);
    }

    /// Builds each mod with only those that it needs, and skips what is at fault.
    void tryEachAlone() {
        for (const Pack* mod : entries_.mods()) {
            const std::vector<const Pack*> mods = entries_.neededBy(*mod);
            // What follows from skipping an entry for a fault in its own text is left to the next build of all.
            for (LoadResult result = build(mods, {}); !skipFaultyEntries(result) && skipCauses(mods, result);)
                result = build(mods, {});
        }
    }

    /// Skips what is to blame for the errors of `result`, which is a build of `mods`. Says whether there was anything.
    bool skipCulpritsOf(Mods mods, const LoadResult& result, int round) {
        Entries fresh = entries_.of(mods);
        std::erase_if(fresh, [&](const ModEntry* entry) { return skipped_.contains(entry->key); });
        if (!skipFaultyEntries(result) && !skipCauses(mods, result))
            return false;
        if (round >= MOST_ROUNDS)
            skipAllOf(*(*findIf(fresh, [&](const ModEntry* entry) { return skipped_.contains(entry->key); }))->mod);
        return true;
    }

    /// Skips the entries that have an error of `result` in their own text, and says whether there were any.
    bool skipFaultyEntries(const LoadResult& result) {
        std::vector<std::pair<const Diagnostic*, const ModEntry*>> faults;
        for (const Diagnostic& fault : result.diagnostics)
            if (const ModEntry* entry = isError(fault) ? entries_.around(fault) : nullptr;
                entry && !skipped_.contains(entry->key))
                faults.emplace_back(&fault, entry);
        for (const auto& [fault, entry] : faults)
            forgive(*fault, *entry->mod, entry);
        return !faults.empty();
    }

    /// Skips entries of `mods` that cause errors of `result` elsewhere, and says whether there were any.
    bool skipCauses(Mods mods, const LoadResult& result) {
        const Diagnostic* fault = findIf(result.diagnostics, isError);
        const Entries entries = entries_.of(mods);
        if (!fault || entries.empty())
            return false;
        const std::size_t before = skipped_.size();
        if (mods.size() == entries_.mods().size())
            skipNamedCauses(result);
        if (skipped_.size() == before)
            blame(entryBehind(mods, entries, *fault), *fault);
        return skipped_.size() > before;
    }

    /// Skips each entry that an error of `result` names, if one build without all such entries is rid of that error.
    void skipNamedCauses(const LoadResult& result) {
        Entries suspects;
        std::vector<const Diagnostic*> faults;
        for (const Diagnostic& fault : result.diagnostics) {
            if (const auto named = entries_.namedBy(fault); isError(fault) && named.size() == 1) {
                suspects.push_back(named.front());
                faults.push_back(&fault);
            }
        }
        if (suspects.empty())
            return;
        std::set<std::tuple<std::string, std::uint32_t, std::uint32_t>> remaining;
        for (const Diagnostic& fault : build(entries_.mods(), suspects).diagnostics)
            remaining.emplace(fault.path, fault.line, fault.column);
        for (std::size_t i = 0; i < suspects.size(); ++i)
            if (!remaining.contains({faults[i]->path, faults[i]->line, faults[i]->column}) &&
                !skipped_.contains(suspects[i]->key))
                blame(*suspects[i], *faults[i]);
    }

    /// The one of the `entries` of `mods` with which `fault` first shows, found by bisection.
    const ModEntry& entryBehind(Mods mods, const Entries& entries, const Diagnostic& fault) {
        return **std::partition_point(entries.begin(), entries.end() - 1, [&](const ModEntry* const& entry) {
            const LoadResult trial = build(mods, {&entry + 1, entries.data() + entries.size()});
            return !findIf(trial.diagnostics, [&](const Diagnostic& other) { return other.text() == fault.text(); });
        });
    }

    /// Skips what is left of `mod`.
    void skipAllOf(const Pack& mod) {
        yaml::Diagnostics last;
        last.error(mod.files.start, "too many of its entries need those that are skipped, so all are");
        forgive(last.sorted().front(), mod, nullptr);
        for (const ModEntry* entry : entries_.of(std::array{&mod}))
            skipped_.insert(entry->key);
    }

    LoadResult finish(LoadResult result) {
        append(result.diagnostics, findings_);
        std::ranges::stable_sort(result.diagnostics, {},
                                 [](const Diagnostic& d) { return std::tie(d.path, d.line, d.column); });
        result.offeredMods = packSet_.offers();
        result.path = packSet_.world().files.path;
        result.sources = mapped(order_, [](const Pack* pack) { return pack->files.path; });
        return result;
    }

    const PackSet& packSet_;              ///< The packs.
    const LoadOptions& options_;          ///< What is asked for.
    std::vector<const Pack*> order_;      ///< The packs in the order of loading, which ends with the mods.
    ModEntries entries_;                  ///< The entries of the mods.
    std::set<const yaml::Node*> skipped_; ///< The keys of those that are at fault.
    std::vector<ModEntry> unwanted_;      ///< The optional entries of bundled packs that are left out.
    std::vector<Diagnostic> findings_;    ///< What is reported beside the last build's own findings.
    std::size_t builds_ = 0;              ///< How many builds there have been.
};

} // namespace

LoadResult assembleWorld(const PackSet& packSet, const LoadOptions& options) {
    return packSet.isUsable() ? WorldAssembler(packSet, options).run() : LoadResult{nullptr, packSet.faults()};
}

} // namespace fogwalk
