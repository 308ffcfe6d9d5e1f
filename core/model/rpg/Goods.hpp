#pragma once

#include "core/model/rpg/Ability.hpp"
#include "core/model/rpg/Character.hpp"

#include <memory>

// What is worn, used up, found and traded.

namespace fogwalk {

/// A place on the body that holds one piece of equipment.
struct EquipmentSlot {
    std::string id;   ///< What files call it.
    std::string name; ///< What the player sees.
};

/// A quality that found equipment may have, such as "keen" or "of the ox".
struct Affix {
    std::string id;                  ///< What files call it.
    std::string prefix;              ///< Goes before the item's name.
    std::string suffix;              ///< Goes after it.
    std::vector<SlotId> slots;       ///< The equipment that can have it; any if this is empty.
    std::vector<Modifier> modifiers; ///< Beside the item's own.
    int value = 0;                   ///< What it adds to the item's value.
};

/// What an item is to a fighter or a trader.
struct Gear {
    int value = 0;                      ///< What prices are worked out from; 0 if it is not traded.
    SlotId slot;                        ///< Where it is equipped, if it is equipment.
    std::vector<Modifier> modifiers;    ///< What it changes while it is equipped.
    std::shared_ptr<const Ability> use; ///< What using it up does, if it is a consumable.
    std::vector<VerbId> usedBy;         ///< The verbs beside `use` that use it up.
    std::vector<ThingId> variants;      ///< The same item with each affix that it can have.
};

/// What a creature drops, or what lies about in a dungeon.
struct LootTable {
    std::string id;                             ///< What files call it.
    Range money{0, 0};                          ///< What goes straight into the purse.
    int rolls = 1;                              ///< How many times an item may come.
    int chance = 100;                           ///< How often one does, in percent.
    int affixChance = 0;                        ///< How often equipment has an affix, in percent.
    std::vector<std::pair<ThingId, int>> drops; ///< The items, each with its weight.
};

/// An NPC's trade in the things of value that it holds. No shop sells below value or buys above it, so no sequence of
/// trades makes a profit.
struct Shop {
    int sellsAt = 100; ///< In percent of the value, rounded up.
    int buysAt = 50;   ///< In percent of the value, rounded down.
    Condition open;    ///< When it trades.
    Text closedText;   ///< Shown when it does not.
};

} // namespace fogwalk
