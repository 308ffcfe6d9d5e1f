#pragma once

#include "core/loader/WorldLoader.hpp"

namespace fogwalk {

/// Loads `world` as `loadWorld` does, and adds the findings that are for an author only.
///
/// With `scenery`, those include the words in descriptions that the player cannot examine. The `inspect` of
/// `options` is called as well.
LoadResult checkWorld(std::string_view world, LoadOptions options = {}, bool scenery = false);

/// Notes each exit that the map cannot draw true, and each that leads into another room's cell. Both are often slips.
void noteMapFindings(const World& world, const SourceMap& sourceMap, yaml::Diagnostics& diagnostics);

} // namespace fogwalk
