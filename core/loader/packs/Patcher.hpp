#pragma once

#include "core/loader/packs/NameResolver.hpp"

namespace fogwalk {

/// The one grammar by which a later pack changes what an earlier one defined.
///
/// Maps merge key by key, with short forms expanded first, and `{delete: true}` removes a key. A list takes
/// `{add: [...], remove: [...]}`. Anything else replaces, as does a whole condition, text or list of effects.
class Patcher {
public:
    /// Keeps new nodes in `arena`.
    Patcher(const NameResolver& names, const yaml::Reader& reader, yaml::NodeArena& arena)
        : names_(names), reader_(reader), arena_(arena) {}

    /// What `change` makes of `original`. Both stand under the key `parent`, and `path` leads to them.
    const yaml::Node& apply(const yaml::Node& original, const yaml::Entry& change, std::string_view parent,
                            const std::string& path);

    /// Records that `change` sets or removes the whole value at `path`.
    void record(const yaml::Entry& change, const std::string& path) { changes_.emplace_back(path, change.key); }

    /// The path and the key of each value that has been changed, in order.
    const std::vector<std::pair<std::string, const yaml::Node*>>& changes() const { return changes_; }

private:
    /// `original` with entries added and removed.
    const yaml::Node& editedList(const yaml::Node& original, const yaml::Node& edit);

    /// `original` with each key of `patch` applied. Both stand under the key `own`.
    const yaml::Node& mergedMap(const yaml::Node& original, const yaml::Node& patch, std::string_view own,
                                const std::string& path);

    /// `node` as a map, if it is the short form of one of the parts under `parent`.
    const yaml::Node& expanded(const yaml::Node& node, std::string_view parent);

    const NameResolver& names_;                                      ///< Tells which names are the same.
    const yaml::Reader& reader_;                                     ///< Reports.
    yaml::NodeArena& arena_;                                         ///< Keeps new nodes.
    std::vector<std::pair<std::string, const yaml::Node*>> changes_; ///< See `changes()`.
};

/// Whether `patch` is `{delete: true}`.
bool deletes(const yaml::Node& patch);

} // namespace fogwalk
