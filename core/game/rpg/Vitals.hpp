#pragma once

#include "core/game/Copies.hpp"

// What befalls fighters: wounds and healing, statuses, defeat, and the rewards of victory.

namespace fogwalk {

/// Takes `amount` from a resource. A fighter who loses the last of the vital one is defeated, with all that follows.
void drain(Turn& turn, ThingId fighter, ResourceId resource, int amount);

/// Applies `damage` or `restore` on behalf of `user`, and says so.
void adjust(Turn& turn, ThingId user, ThingId fighter, const effect::Adjust& change);

/// Gives a fighter a status until `turns` more commands have been played, or with none ends it, and says so.
void inflict(Turn& turn, ThingId fighter, StatusId status, std::optional<int> turns);

/// Lets the statuses of all in the player's room work and run out. Outside a fight, the party also recovers.
void tickFighters(Turn& turn);

/// Gives the player experience, training or an ability, and says so. A new level refills every resource.
void teach(Turn& turn, const effect::Teach& lesson);

/// Adds to the player's money and says so, or refuses the command if there is not enough to take.
void pay(Turn& turn, int amount);

/// Rolls on a loot table, and makes the items in `room`. Returns them; the money is for the caller to roll.
std::vector<ThingId> rollItems(Turn& turn, const Dice& dice, LootId table, RoomId room, CopyIds ids);

/// Rolls on a loot table in the player's room, and says what came of it.
void dropLoot(Turn& turn, LootId table);

} // namespace fogwalk
