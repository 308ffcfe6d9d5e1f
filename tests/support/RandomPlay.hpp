#pragma once

#include "core/game/Game.hpp"
#include "tests/support/Property.hpp"

namespace fogwalk {

/// The sample world, the fixture worlds and the bundled game.
const std::vector<std::shared_ptr<const World>>& everyWorld();

/// A game of one of those worlds, with a random seed, that has started.
Game randomGame(Draws& dice);

/// A command that is often possible in `view`, and sometimes names things that are far away.
Command randomCommand(Draws& dice, const StateView& view);

/// A line of the words of `world`: a sentence by one of its patterns, which is sometimes garbled.
std::string randomLine(Draws& dice, const World& world);

/// Fails the property unless the state is one that the rules can run on.
///
/// Each thing is listed in exactly the place where it is, nothing holds itself, and the player is in a visited room.
void requireSound(const StateView& view);

} // namespace fogwalk
