#pragma once

#include "core/game/StateView.hpp"

// The numbers of a fighter: the player, a companion or a creature. None of it changes anything.
//
// An attribute is the fighter's own formula, or else the attribute's base, plus training, plus the modifiers of what
// is worn and of each status. A resource holds what its formula gives, less what has been spent. Every number is kept
// within LARGEST_STAT.

namespace fogwalk {

/// `value` within the bounds of the RPG rules.
int bounded(std::int64_t value);

/// The player's class. The world must have the RPG rules.
ClassId classOf(const StateView& view);

/// The numbers and abilities of `thing`; null if it is no fighter.
const Fighter* fighterOf(const StateView& view, ThingId thing);

/// The level of a fighter. A companion has the player's.
int levelOf(const StateView& view, ThingId fighter);

/// The value of an attribute.
int attributeOf(const StateView& view, ThingId fighter, AttributeId attribute);

/// What `formula` comes to for `user` against `target`.
int evaluate(const StateView& view, const Formula& formula, ThingId user, ThingId target = {});

/// The lowest and the highest that `amount` can come to, neither of them below `floor`.
Range rangeOf(const StateView& view, const Amount& amount, ThingId user, ThingId target, int floor);

/// What a resource holds when it is full.
int maximumOf(const StateView& view, ThingId fighter, ResourceId resource);

/// What a resource holds now. Only damage takes the last of the vital one, never a lower maximum.
int amountOf(const StateView& view, ThingId fighter, ResourceId resource);

/// Whether a fighter has been defeated.
bool isDown(const StateView& view, ThingId fighter);

/// Whether `thing` is a companion who is down, and so says and does nothing.
bool isSpeechless(const StateView& view, ThingId thing);

/// The statuses of a fighter.
std::vector<StatusId> statusesOf(const StateView& view, ThingId fighter);

/// Whether a status costs a fighter their turn.
bool isStunned(const StateView& view, ThingId fighter);

/// The abilities of a fighter, in the order in which they are offered or preferred.
std::vector<AbilityId> abilitiesOf(const StateView& view, ThingId fighter);

/// The deepest floor of any dungeon that the player has reached; 0 for none.
int depthReached(const StateView& view);

} // namespace fogwalk
