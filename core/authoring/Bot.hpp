#pragma once

#include "core/authoring/Tactics.hpp"

namespace fogwalk {

/// What a sensible player would do next on a floor of a dungeon; none if they see no way on.
///
/// It fights by those `tactics`, and answers a question as the dice fall. Between fights it picks up gear, wears what
/// is worth most, recovers what it can, explores all of the floor and then descends. It neither shops nor rests in
/// town.
std::optional<Command> botCommand(const StateView& view, Tactics tactics = Tactics::Tactician);

} // namespace fogwalk
