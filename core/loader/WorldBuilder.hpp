#pragma once

#include "core/loader/Pack.hpp"
#include "core/loader/WorldLoader.hpp"
#include "core/loader/WorldValidator.hpp"

namespace fogwalk {

/// The newest `format` of world files that can be read.
inline constexpr int WORLD_FORMAT = 1;

/// Fills in the validator's world from `pack`, which was read from `files` and laid over `base`.
Origins buildWorld(WorldValidator& validator, const Pack& base, const Pack& pack, const PackFiles& files);

} // namespace fogwalk
