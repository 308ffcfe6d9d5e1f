#pragma once

#include "core/game/Turn.hpp"

// How the player learns that an exit is misleading. No rule reads that; it only keeps walks out of known traps.
namespace fogwalk {

/// The exit of the player's room that `action` is about to try, if there is one and it looks open.
ExitId exitTriedBy(const StateView& view, const Action& action);

/// Records, at the end of the turn that tried `exit`, whether the player is in the room that it leads to.
///
/// If that room threw them out, its other entrances are misleading too.
void rememberWhereItLed(Turn& turn, ExitId exit);

} // namespace fogwalk
