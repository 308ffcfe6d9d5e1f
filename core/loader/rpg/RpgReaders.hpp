#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/yaml/Fields.hpp"

// The entries of the RPG rules. All of them have been declared before any is read.

namespace fogwalk {

void readAttribute(WorldValidator& validator, const yaml::Entry& entry); ///< Reads an attribute.
void readResource(WorldValidator& validator, const yaml::Entry& entry);  ///< Reads a resource.
void readStatus(WorldValidator& validator, const yaml::Entry& entry);    ///< Reads a status.
void readClass(WorldValidator& validator, const yaml::Entry& entry);     ///< Reads a class.
void readCreature(WorldValidator& validator, const yaml::Entry& entry);  ///< Reads a creature.
void readSlot(WorldValidator& validator, const yaml::Entry& entry);      ///< Reads an equipment slot.
void readAffix(WorldValidator& validator, const yaml::Entry& entry);     ///< Reads an affix.
void readLoot(WorldValidator& validator, const yaml::Entry& entry);      ///< Reads a loot table.

/// Reads the section `rpg`. `header` is where to report what it lacks.
void readRpgRules(WorldValidator& validator, std::span<const yaml::Entry> entries, const yaml::Node& header);

/// Reads an ability and gives it its verb. Verbs must have been read.
void readAbility(WorldValidator& validator, const yaml::Entry& entry);

/// Reads what abilities and the uses of items have in common.
void readAbilityBody(WorldValidator& validator, yaml::Fields& fields, Ability& ability);

/// Reads the keys that make an item equipment, a consumable or merchandise.
void readGear(WorldValidator& validator, yaml::Fields& fields, Thing& item);

/// Reads an NPC's `shop`; none for `false`.
std::optional<Shop> readShop(WorldValidator& validator, const yaml::Node& node);

/// Reads the map under `modifiers`.
std::vector<Modifier> readModifiers(WorldValidator& validator, yaml::Fields& fields);

/// Reads the numbers and abilities of a class, a creature or a companion.
Fighter readFighter(WorldValidator& validator, yaml::Fields& fields);

/// Reads the ids of abilities under `key`.
std::vector<AbilityId> readAbilityList(WorldValidator& validator, yaml::Fields& fields, std::string_view key);

/// Adds a thing for each affix that each common piece of equipment can have. All items must have been read.
void addAffixedItems(World& world);

/// Declares a dungeon with its floors, their landings and stairs, and their scenery.
void declareDungeon(WorldValidator& validator, const yaml::Entry& entry);

/// Reads a dungeon and joins it to its rooms, which must have been read. Its exits' origins go to `exitOrigins`.
void readDungeon(WorldValidator& validator, const yaml::Entry& entry, std::vector<yaml::Location>& exitOrigins);

} // namespace fogwalk
