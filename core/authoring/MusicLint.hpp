#pragma once

#include "core/loader/SourceMap.hpp"
#include "core/yaml/Diagnostics.hpp"

namespace fogwalk {

/// Warns of each track that would be silence: one that does not decode, has no sound, or is too long.
void lintMusic(const SourceMap& sourceMap, yaml::Diagnostics& diagnostics);

} // namespace fogwalk
