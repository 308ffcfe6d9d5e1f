#pragma once

#include "core/game/StateView.hpp"

// What the player can see and reach.
//
// Sight and light stop at a closed container unless it is transparent; reach stops at any closed container. In the
// dark the player knows only what they hold, what they are in, what they have put down here, who follows them and
// what they fight.

namespace fogwalk {

/// The widest place that the player can look around in: the room, or a closed container that they are in.
Place surroundings(const StateView& view);
/// Whether there is light where the player is.
bool canSee(const StateView& view);
/// Whether `thing` is giving light.
bool shines(const StateView& view, ThingId thing);

/// Every thing that the player can name now, in the order in which they are offered.
std::vector<ThingId> thingsInScope(const StateView& view);
/// Those of them that pass `filter`, by id.
std::vector<ThingId> thingsInScope(const StateView& view, const ThingFilter& filter);
/// Whether the player can name `thing` now.
bool isInScope(const StateView& view, ThingId thing);
/// Whether `thing` is in view from the player's room, but is in another. Whether there is light does not count.
bool isDistant(const StateView& view, ThingId thing);

/// Whether `thing` is hidden from the player only by the dark, and a rule for the dark lets them name it even so.
bool isGuessedAt(const StateView& view, ThingId thing);

/// The things in scope, and then those that are guessed at.
std::vector<ThingId> nameableThings(const StateView& view);

/// Whether `thing` belongs to `room` without being in it: a door, or scenery of its region or of the whole world.
bool isBackdropOf(const StateView& view, ThingId thing, RoomId room);
/// A closed container between the player and `thing`, the nearest to the player first; none if it is in reach.
ThingId barrierTo(const StateView& view, ThingId thing);
/// The NPC who has `thing`, at any depth, if one does.
ThingId ownerOf(const StateView& view, ThingId thing);

/// What the player wears in the slot that `thing` goes in; none if that is free, or `thing` has no slot.
ThingId wornInSlotOf(const StateView& view, ThingId thing);

/// `thing` if it has `trait`, or else something with that trait that it holds at any depth; none if there is none.
ThingId findAmong(const StateView& view, ThingId thing, bool Traits::*trait);

} // namespace fogwalk
