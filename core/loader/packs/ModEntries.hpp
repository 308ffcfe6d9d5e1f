#pragma once

#include "core/loader/packs/Pack.hpp"

#include <map>

namespace fogwalk {

/// One top-level entry of a mod, which is the unit that is skipped if it has a fault.
struct ModEntry {
    const Pack* mod;                ///< The mod.
    std::optional<Section> section; ///< None for a key of the world's header.
    const yaml::Node* key;          ///< Its key.
};

/// The entries of all mods of a world, indexed so that a fault leads to its entry.
class ModEntries {
public:
    /// Lists the entries of `mods`, which are in the order of loading and must outlive it.
    explicit ModEntries(std::vector<const Pack*> mods);
    ModEntries(const ModEntries&) = delete;            ///< Its indexes point into it.
    ModEntries& operator=(const ModEntries&) = delete; ///< Its indexes point into it.

    /// The mods, in the order of loading.
    const std::vector<const Pack*>& mods() const { return mods_; }
    /// The entries of `mods`, in order.
    std::vector<const ModEntry*> of(std::span<const Pack* const> mods) const;
    /// The entry in whose text `fault` lies; null if there is none.
    const ModEntry* around(const Diagnostic& fault) const;
    /// The entries for the first id that the message of `fault` quotes and that any entry defines or changes.
    std::span<const ModEntry* const> namedBy(const Diagnostic& fault) const;
    /// `mod` with the mods that it requires or mentions, at any remove, in the order of loading.
    std::vector<const Pack*> neededBy(const Pack& mod) const;

private:
    /// A file's path, a line and a column.
    using Position = std::tuple<std::string, std::uint32_t, std::uint32_t>;

    /// Adds the position of each mod whose id stands before a colon in the text of `node`, at any depth.
    void addMentions(const yaml::Node& node, std::set<std::size_t>& positions) const;

    std::vector<const Pack*> mods_;                     ///< See `mods()`.
    std::map<std::string_view, std::size_t> positions_; ///< Of the mods, by id.
    std::vector<std::vector<ModEntry>> entries_;        ///< By the position of their mod.
    std::map<Position, const ModEntry*> starts_;        ///< Where each entry starts; null for another top-level key.
    std::map<std::string_view, std::vector<const ModEntry*>> byId_; ///< By id, without its pack.
};

} // namespace fogwalk
