#pragma once

#include "core/loader/packs/PackShelf.hpp"

namespace fogwalk {

/// Merges the packs on `shelf` and builds the world from them.
///
/// An error that a mod causes becomes a warning that names the mod, and the entry at fault is skipped. The world is
/// then built again, as other entries may have needed that one.
LoadResult assembleWorld(const PackShelf& shelf, const LoadOptions& options);

} // namespace fogwalk
