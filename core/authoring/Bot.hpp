#pragma once

#include "core/game/Command.hpp"
#include "core/game/StateView.hpp"

namespace fogwalk {

/// What a sensible player would do next on a floor of a dungeon; none if they see no way on.
///
/// In a fight it heals when the next blows could end it, and otherwise does what promises most damage, counting a
/// status that is not yet in force as some. It keeps harmful consumables for when it is losing, and never flees.
/// Between fights it picks up gear, wears what is worth most, recovers what it can, explores all of the floor and then
/// descends. It neither shops nor rests in town.
std::optional<Command> botCommand(const StateView& view);

} // namespace fogwalk
