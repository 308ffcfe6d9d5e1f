#pragma once

#include "core/loader/SourceMap.hpp"
#include "core/yaml/Diagnostics.hpp"

namespace fogwalk {

/// Warns of each track or sound that would be silence, and of each picture that would not be shown, with the cause.
void lintMedia(const SourceMap& sourceMap, yaml::Diagnostics& diagnostics);

} // namespace fogwalk
