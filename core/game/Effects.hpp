#pragma once

#include "core/game/Turn.hpp"

namespace fogwalk {

/// Applies `effects` in order until the turn is stopped. `cause` supplies `$item`, `$target` and `$number`.
///
/// What they say stops a series of commands unless they are `ambient`.
void apply(Turn& turn, const Effects& effects, const Action& cause = {}, bool ambient = false);

/// Moves a thing, and with it the player if they are in it. A move that would put a thing inside itself or take the
/// player off stage is left undone.
void relocate(Turn& turn, ThingId thing, Place place);

/// Moves a thing as the player does who lets go of it, so that they can feel for it in the dark.
void putDown(Turn& turn, ThingId thing, Place place);

/// Takes a thing off stage because it was eaten or worked into another. What it held is left where it was.
void useUp(Turn& turn, ThingId thing);

/// Changes a thing's state and what goes with it: locking closes, opening unlocks, switching on starts the fuel.
void setAspect(Turn& turn, ThingId thing, Aspect aspect, bool value);

/// Lets every lamp that is on burn for one turn.
void burnFuel(Turn& turn);

} // namespace fogwalk
