#pragma once

#include "core/base/Id.hpp"

namespace fogwalk {

using RoomId = Id<struct RoomTag>;               ///< A room.
using ExitId = Id<struct ExitTag>;               ///< One way out of one room.
using RegionId = Id<struct RegionTag>;           ///< A group of rooms.
using ThingId = Id<struct ThingTag>;             ///< An item, a piece of scenery, an NPC or the player.
using VerbId = Id<struct VerbTag>;               ///< A verb.
using RuleId = Id<struct RuleTag>;               ///< A rule. Lower ids are tried first.
using CombinationId = Id<struct CombinationTag>; ///< A way to make an item from others.
using QuestId = Id<struct QuestTag>;             ///< A quest.
using EndingId = Id<struct EndingTag>;           ///< An ending. Lower ids are tried first.
using HintId = Id<struct HintTag>;               ///< A hint of the world's own. Lower ids are tried first.
using DeadEndId = Id<struct DeadEndTag>;         ///< A kind of dead end that the author intends.
using DialogueId = Id<struct DialogueTag>;       ///< One step of a dialogue.
using MessageId = Id<struct MessageTag>;         ///< A standard message.
using FlagId = Id<struct FlagTag>;               ///< A yes-or-no fact that a world names.
using CounterId = Id<struct CounterTag>;         ///< A number that a world names.
using TimerId = Id<struct TimerTag>;             ///< A countdown that a world names.
using EventId = Id<struct EventTag>;             ///< Something that rules can wait for.
using OnceId = Id<struct OnceTag>;               ///< Something that may happen only once.
using KindId = Id<struct KindTag>;               ///< A kind of thing or room that a world names.
using PropertyId = Id<struct PropertyTag>;       ///< A property of things that a world names.
using ValueId = Id<struct ValueTag>;             ///< One of the choices or texts of a property.
using VariationId = Id<struct VariationTag>;     ///< A text that has several forms.
using SecretId = Id<struct SecretTag>;           ///< Words that hints keep back.
using OfferId = Id<struct OfferTag>;             ///< An entry of the action menus.
using ListId = Id<struct ListTag>;               ///< A list in the journal.

using AttributeId = Id<struct AttributeTag>; ///< An attribute of fighters.
using ResourceId = Id<struct ResourceTag>;   ///< A store such as health.
using ClassId = Id<struct ClassTag>;         ///< A kind of character.
using SlotId = Id<struct SlotTag>;           ///< A place for equipment.
using AbilityId = Id<struct AbilityTag>;     ///< An ability.
using StatusId = Id<struct StatusTag>;       ///< A timed status.
using AffixId = Id<struct AffixTag>;         ///< A quality of equipment.
using MannerId = Id<struct MannerTag>;       ///< A way to do something.
using LootId = Id<struct LootTag>;           ///< A loot table.
using DungeonId = Id<struct DungeonTag>;     ///< A dungeon.
using FloorId = Id<struct FloorTag>;         ///< A floor of a dungeon.

/// The player is a thing like any other, and always the first.
inline constexpr ThingId PLAYER{0};

/// Raised once, before the first turn.
inline constexpr EventId GAME_STARTED{0};
/// Raised after every accepted command.
inline constexpr EventId TURN_STARTED{1};

} // namespace fogwalk
