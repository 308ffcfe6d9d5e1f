#pragma once

#include "core/game/Scene.hpp"

// What the player can see and reach.
//
// Sight and light stop at a closed container unless it is transparent; reach stops at any closed container. In the
// dark the player knows only what they hold, what they are in, what they have put down here, who follows them and
// what they fight.

namespace fogwalk {

/// The widest place that the player can look around in: the room, or a closed container that they are in.
Place surroundings(const Scene& scene);
/// Whether there is light where the player is.
bool canSee(const Scene& scene);
/// Whether `thing` is giving light.
bool shines(const Scene& scene, ThingId thing);

/// Every thing that the player can name now, in the order in which they are offered.
std::vector<ThingId> thingsInScope(const Scene& scene);
/// Those of them that pass `sieve`, by id.
std::vector<ThingId> thingsInScope(const Scene& scene, const Sieve& sieve);
/// Whether the player can name `thing` now.
bool isInScope(const Scene& scene, ThingId thing);
/// Whether `thing` belongs to `room` without being in it: a door, or scenery of its region or of the whole world.
bool isBackdropOf(const Scene& scene, ThingId thing, RoomId room);
/// A closed container between the player and `thing`, the nearest to the player first; none if it is in reach.
ThingId barrierTo(const Scene& scene, ThingId thing);
/// The NPC who has `thing`, at any depth, if one does.
ThingId ownerOf(const Scene& scene, ThingId thing);

/// What the player wears in the slot that `thing` goes in; none if that is free, or `thing` has no slot.
ThingId wornInSlotOf(const Scene& scene, ThingId thing);

/// `thing` if it has `trait`, or else something with that trait that it holds at any depth; none if there is none.
ThingId findAmong(const Scene& scene, ThingId thing, bool Traits::*trait);

} // namespace fogwalk
