#pragma once

#include "core/loader/packs/Patcher.hpp"

#include <set>

namespace fogwalk {

/// The top-level keys of a world, other than sections, that a mod may change.
inline constexpr std::array<std::string_view, 10> PATCHABLE_KEYS{
    "startRoom",   "player",    "intro",      "maxScore",      "music",
    "combatMusic", "formerIds", "statusLine", "computedHints", "cover"};

/// All packs as one, with the header of `world`. The key of each entry is its id, as NameResolver gives it.
///
/// `packs` are in the order of loading, `base` first. The entries whose keys are `skipped` are left out. A later pack's
/// rules and endings come before an earlier one's. Each field that two mods both change is noted.
Pack mergePacks(std::span<const Pack* const> packs, const Pack& world, const std::set<const yaml::Node*>& skipped,
                const NameResolver& names, const yaml::Reader& reader, yaml::NodeArena& arena);

} // namespace fogwalk
