#pragma once

#include "core/solver/Search.hpp"

namespace fogwalk {

/// A line that the parser reads as `command` in `game`; empty if none was found.
std::string lineFor(const Game& game, const Command& command);

/// Whether the attacks that win a fight are written down.
enum class Blows { Typed, LeftOut };

/// The lines that play `plan` in `game`, with the attacks that its fights take and the waiting that its chances do.
///
/// There are none if the game does not go as the plan says.
std::optional<std::vector<std::string>> linesFor(const Model& model, const Plan& plan, Game game,
                                                 Blows blows = Blows::Typed);

} // namespace fogwalk
