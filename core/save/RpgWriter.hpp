#pragma once

#include "core/game/Scene.hpp"

// The parts of a save's `state` that come from the RPG rules.

namespace fogwalk {

/// The start of the id of a thing that was made in play. Its number follows, from 1.
inline constexpr std::string_view MADE_PREFIX = "made/";

/// What a save calls `thing`.
std::string savedIdOf(const Scene& scene, ThingId thing);

/// The lines for the purse, the character, the models of the things made in play, and the generated floors.
std::string writeRpgState(const Scene& scene);

/// The keys for what a fighter has spent, bears and waits for.
std::vector<std::string> fighterKeysOf(const Scene& scene, ThingId thing);

} // namespace fogwalk
