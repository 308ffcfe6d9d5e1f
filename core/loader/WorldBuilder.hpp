#pragma once

#include "core/loader/WorldLoader.hpp"
#include "core/loader/WorldValidator.hpp"
#include "core/loader/packs/Pack.hpp"

namespace fogwalk {

/// The newest `format` of world files that can be read.
inline constexpr int WORLD_FORMAT = 1;

/// Fills in the validator's world from `pack`, into which `base` and all others have been merged.
void buildWorld(WorldValidator& validator, const Pack& base, const Pack& pack);

/// Reports what is wrong with the top-level keys of `mod`.
void checkModHeader(const yaml::Reader& reader, const Pack& mod);

} // namespace fogwalk
