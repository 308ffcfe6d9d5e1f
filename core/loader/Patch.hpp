#pragma once

#include "core/yaml/NodeArena.hpp"
#include "core/yaml/Reader.hpp"

namespace fogwalk {

/// The value that results when a later pack gives `patch` for what an earlier one defined as `original`.
///
/// Maps merge key by key, and `{delete: true}` removes a key. A list takes `{add: [...], remove: [...]}`. Anything
/// else replaces, as does a whole `if` or `when`. New nodes are kept in `arena`.
const Node& patched(const Node& original, const Node& patch, const Reader& reader, NodeArena& arena);

/// Whether `patch` is `{delete: true}`.
bool deletes(const Node& patch);

} // namespace fogwalk
