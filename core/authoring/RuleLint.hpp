#pragma once

#include "core/loader/SourceMap.hpp"
#include "core/yaml/Diagnostics.hpp"

namespace fogwalk {

struct World;

/// Warns of each rule about an action that can never take effect, and says why: no command fits its `when`, its verb
/// is always refused, or an earlier rule always takes its place.
///
/// It takes every `if` as possible, so it never warns of a rule that play could bring about.
void lintRules(const World& world, const SourceMap& sourceMap, yaml::Diagnostics& diagnostics);

} // namespace fogwalk
