#pragma once

#include "core/loader/packs/PackSet.hpp"

namespace fogwalk {

/// Merges the packs on `packSet` and builds the world from them.
///
/// An error that a mod causes becomes a warning that names the mod, and the entry at fault is skipped. The world is
/// then built again, as other entries may have needed that one.
LoadResult assembleWorld(const PackSet& packSet, const LoadOptions& options);

} // namespace fogwalk
