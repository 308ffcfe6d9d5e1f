#pragma once

#include "core/base/StringMap.hpp"
#include "core/loader/packs/Pack.hpp"

#include <span>
#include <unordered_map>

namespace fogwalk {

/// Says which entry a name in a file stands for. That depends on the pack that the file belongs to.
///
/// The ids of the world and of `base` are bare, and all others are "pack:id".
class NameResolver {
public:
    /// Knows the `packs`, which must outlive it. `world` is one of them.
    NameResolver(std::span<const Pack* const> packs, const Pack& world);

    /// The id that `node` stands for.
    std::string idOf(const yaml::Node& node) const;

    /// The pack whose file holds `node`; null for the world and for `base`.
    const Pack* packOf(const yaml::Node& node) const;

    /// Whether `node` is in a file of the world or of one of its `mods`, and not of a bundled pack.
    bool isAuthors(const yaml::Node& node, std::span<const std::string> mods) const;
    /// Whether there is a pack with that `id`.
    bool hasPack(std::string_view id) const { return ids_.contains(id); }

    /// The id of the entry `name` of the pack `pack`.
    std::string idIn(std::string_view pack, std::string_view name) const;

    /// Records that the entry with `id` is left out, as it has a fault.
    void skip(Section section, const std::string& id) { skipped_.emplace(section, id); }

    /// Whether `node` names an entry of `section` that is left out.
    bool isSkipped(Section section, const yaml::Node& node) const {
        return !skipped_.empty() && skipped_.contains({section, idOf(node)});
    }

private:
    std::string world_;                                              ///< The world's id.
    StringSet ids_;                                                  ///< Of all packs.
    std::unordered_map<const yaml::SourceFile*, const Pack*> packs_; ///< The files whose ids are qualified.
    std::set<const yaml::SourceFile*> worldFiles_;                   ///< The world's own.
    std::set<std::pair<Section, std::string>> skipped_;              ///< What is left out.
};

} // namespace fogwalk
