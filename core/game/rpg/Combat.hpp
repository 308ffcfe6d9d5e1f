#pragma once

#include "core/game/Turn.hpp"

// Fights. The player is in one for as long as a hostile creature is in their room.
//
// An ability hits if a throw of 1 to 100 is at most its chance, which is its formula kept within its limits. A hit
// does damage from the low formula to the high one, each value as likely, and at least 1. After the player's command,
// each companion acts, and then each foe who was there before it. A foe's move with a tell goes for the player, and
// any other twice as often as for any one companion.
//
// On story difficulty, the player's damaging abilities always hit every foe for all that it has, and nothing takes the
// last of the player's vital resource.

namespace fogwalk {

/// What an ability may come to. The Combat screen shows it, and the dice are thrown against it.
struct Forecast {
    int chance = 100;   ///< Of a hit, in percent.
    Range damage{0, 0}; ///< Of a hit.
};

/// The hostile creatures in the player's room.
std::vector<ThingId> foesHere(const StateView& view);

/// The player, and then the companions in their room who can still fight.
std::vector<ThingId> partyHere(const StateView& view);

/// Whether the player is in a fight.
inline bool isFighting(const StateView& view) {
    return view.world().isRpg() && !foesHere(view).empty();
}

/// Those whom `user` could aim `ability` at, the likeliest first.
std::vector<ThingId> targetsFor(const StateView& view, ThingId user, const Ability& ability);

/// What `ability` may come to.
Forecast forecast(const StateView& view, ThingId user, const Ability& ability, ThingId target);

/// Why `user` cannot use `ability` now; empty if they can.
StyledText obstacleTo(const StateView& view, ThingId user, const Ability& ability);

/// Whether the move that `fighter` has announced cannot be stopped.
bool shrugsOffStuns(const StateView& view, ThingId fighter);

/// What `companion` can be told to do in a fight; nothing if they take no part in one.
std::vector<AbilityId> ordersFor(const StateView& view, ThingId companion);

/// Uses an ability to which there is no obstacle, on one of its targets. `item` is the consumable, if it is that of
/// one.
void useAbility(Turn& turn, ThingId user, const Ability& ability, ThingId target, ThingId item = {});

/// Gives each creature here that shares its name with another an ordinal of its own, which it then keeps.
void numberNamesakes(Turn& turn);
/// Lets the companions act, and those of `foes` who are still here.
void playOthers(Turn& turn, const std::vector<ThingId>& foes);

} // namespace fogwalk
