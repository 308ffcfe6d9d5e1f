#pragma once

#include "core/game/Turn.hpp"

// What foes and companions will do. A creature with `moves` goes round them. Its next one is settled at the end of a
// turn and announced, and it then makes that move or none. Any other fighter uses the first ability that is ready.

namespace fogwalk {

/// What a creature or a companion would do if it acted now; null for nothing.
const Ability* intentOf(const StateView& view, ThingId fighter);

/// The move to which `fighter` is committed, unless it has no pattern or is stunned.
const Ability* announcedMove(const StateView& view, ThingId fighter);

/// Takes the announced move of `fighter` as made or lost.
void passMove(Turn& turn, ThingId fighter);

/// Lets each foe here enter the phase that is due, and settle and tell its next move.
void announceMoves(Turn& turn);

/// The percentage of its damage that `ability` does when `user` hits `target`.
int exposureOf(const StateView& view, ThingId user, const Ability& ability, ThingId target);

/// Whether the player has examined a creature of the same kind as `foe`, and that has a weakness.
bool knowsWeakness(const StateView& view, ThingId foe);

} // namespace fogwalk
