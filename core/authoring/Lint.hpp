#pragma once

#include "core/loader/SourceMap.hpp"
#include "core/yaml/Diagnostics.hpp"

namespace fogwalk {

struct World;

/// Warns of what loads but cannot be meant: rooms that nothing leads to, entries that nothing names, flags and the like
/// that nothing sets, quests, endings and hints that never come up, and things in one place that no words tell apart.
///
/// It takes every condition as possible, so it never warns of something that play could reach.
void lintWorld(const World& world, const SourceMap& sourceMap, yaml::Diagnostics& diagnostics);

/// Notes the phrases in each room's description that name nothing there. It goes by articles, so it misses some.
void noteMissingScenery(const World& world, const SourceMap& sourceMap, yaml::Diagnostics& diagnostics);

} // namespace fogwalk
