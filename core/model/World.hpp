#pragma once

#include "core/model/Combination.hpp"
#include "core/model/Ending.hpp"
#include "core/model/Hint.hpp"
#include "core/model/Media.hpp"
#include "core/model/Offer.hpp"
#include "core/model/Property.hpp"
#include "core/model/Quest.hpp"
#include "core/model/Registry.hpp"
#include "core/model/Room.hpp"
#include "core/model/RuleIndex.hpp"
#include "core/model/Thing.hpp"
#include "core/model/Verb.hpp"
#include "core/model/rpg/Dungeon.hpp"

namespace fogwalk {

/// A number that a world names.
struct Counter {
    std::string id;  ///< What files call it.
    int initial = 0; ///< Its value at the start.
};

/// What is of one of the author's kinds, or of a kind that extends it.
struct KindMembers {
    std::string id;              ///< What files call the kind.
    std::vector<ThingId> things; ///< The definitions, without their copies.
    std::vector<RoomId> rooms;   ///< The rooms.
};

/// The kinds of id that a save mentions, and that a world can therefore rename.
enum class IdKind {
    Room,
    Region,
    Item,
    Npc,
    Scenery,
    Exit,
    Flag,
    Counter,
    Timer,
    Rule,
    Quest,
    Stage,
    Ending,
    Creature,
    Attribute,
    Resource,
    Class,
    Ability,
    Status,
    Affix,
    Dungeon,
    Floor,
    Topic,
    DialogueStep,
    Answer,
    Property
};

/// Whether an id of that `kind` is that of a part of another entry, and so is never qualified.
constexpr bool isPartOfAnEntry(IdKind kind) {
    using enum IdKind;
    return kind == Scenery || kind == Exit || kind == Stage || kind == Floor || kind == Topic || kind == DialogueStep ||
           kind == Answer;
}

/// The keys of the kinds under `formerIds`.
inline constexpr EnumNames<IdKind, 26> ID_KINDS{
    {"rooms",    "regions", "items",    "npcs",    "scenery",   "exits",      "flags",     "counters",  "timers",
     "rules",    "quests",  "stages",   "endings", "creatures", "attributes", "resources", "classes",   "abilities",
     "statuses", "affixes", "dungeons", "floors",  "topics",    "steps",      "answers",   "properties"}};

/// Everything that the files define. Once loaded it never changes, and every id in it is valid.
struct World {
    std::string id;            ///< What saves are filed under.
    std::string title;         ///< What the player sees.
    std::string tagline;       ///< One line for the main menu.
    std::string author;        ///< Free text.
    std::string version;       ///< Free text.
    std::string licence;       ///< Free text.
    Text intro;                ///< Shown at the start of a game.
    RoomId startRoom;          ///< Where the player starts.
    int maxScore = 0;          ///< The most that can be scored; 0 if it is not stated.
    Text statusLine;           ///< Shown in place of the score and the turn, if it is given.
    bool computedHints = true; ///< Whether `hint` may search for a way to win.

    /// What its mods call it. It is `id`, but without the hash that tells apart worlds that are named after their
    /// files.
    std::string packId;

    Picture cover;        ///< Shown on the main menu.
    MusicCue music;       ///< Heard on the main menu, and wherever nothing else is.
    MusicCue combatMusic; ///< Heard in a fight, in place of the room's.

    std::vector<std::string> mods; ///< The ids of the mods that are part of it, in the order of loading.

    Registry<RoomId, Room> rooms;                      ///< In file order.
    Registry<ExitId, Exit> exits;                      ///< Of all rooms.
    Registry<RegionId, Region> regions;                ///< In file order.
    Registry<ThingId, Thing> things;                   ///< The player, items, NPCs and scenery.
    Registry<DialogueId, Dialogue> dialogues;          ///< Of all NPCs, and the questions.
    Registry<VerbId, Verb> verbs;                      ///< The standard ones, then the world's.
    Registry<RuleId, Rule> rules;                      ///< In the order in which they are tried.
    Registry<CombinationId, Combination> combinations; ///< In file order.
    Registry<QuestId, Quest> quests;                   ///< In file order.
    Registry<EndingId, Ending> endings;                ///< In the order in which they are tried.
    Registry<HintId, Hint> hints;                      ///< In the order in which they are tried.
    Registry<DeadEndId, IntendedDeadEnd> deadEnds;     ///< In file order.
    Registry<MessageId, Message> messages;             ///< The standard messages.
    Registry<FlagId, Named> flags;                     ///< Every flag that is mentioned.
    Registry<CounterId, Counter> counters;             ///< Every counter that is mentioned.
    Registry<TimerId, Named> timers;                   ///< Every timer that is mentioned.
    Registry<EventId, Named> events;                   ///< Every event that is mentioned.
    Registry<OnceId, Named> onces;                     ///< All that may happen only once, and all replies, by path.
    Registry<KindId, KindMembers> kinds;               ///< In file order.
    Registry<PropertyId, Property> properties;         ///< In file order.
    Registry<VariationId, Variation> variations;       ///< Of all texts.
    Registry<SecretId, Secret> secrets;                ///< In file order.
    Registry<OfferId, Offer> offers;                   ///< In the order of the menus.
    Registry<ListId, JournalList> lists;               ///< In file order.

    Registry<AttributeId, Attribute> attributes; ///< In file order.
    Registry<ResourceId, Resource> resources;    ///< In file order.
    Registry<ClassId, CharacterClass> classes;   ///< In file order; the first is the default.
    Registry<SlotId, EquipmentSlot> slots;       ///< In file order.
    Registry<AbilityId, Ability> abilities;      ///< In file order.
    Registry<StatusId, TimedStatus> statuses;    ///< In file order.
    Registry<AffixId, Affix> affixes;            ///< In file order.
    Registry<LootId, LootTable> loot;            ///< In file order.
    Registry<DungeonId, Dungeon> dungeons;       ///< In file order.
    Registry<FloorId, Floor> floors;             ///< Of all dungeons.
    RpgRules rpg;                                ///< What belongs to none of these.

    Vocabulary vocabulary;             ///< The small words.
    std::vector<ThingId> scenery;      ///< What can be named in every room, such as the floor.
    std::vector<ThingId> walkers;      ///< The NPCs that walk by themselves.
    std::vector<DialogueId> questions; ///< In file order.
    RuleIndex ruleIndex;               ///< Finds the rules.
    std::array<StringMap<std::string>, ID_KINDS.all.size()> formerIds; ///< By kind, what each old id is called now.

    std::vector<VerbId> actionVerbs; ///< For each kind of action, the first verb that does it.
    std::vector<VerbId> metaVerbs;   ///< For each meta command, the first verb that is it.

    /// Whether the player has a class, and so can fight. If not, it is a pure adventure.
    bool isRpg() const { return classes.size() > 0; }

    /// Whether `room` is on the map.
    bool isCharted(const Room& room) const { return !room.region || !regions[room.region].uncharted; }

    /// Whether just one end of `exit` is on the map.
    bool crossesMapEdge(const Exit& exit) const { return isCharted(rooms[exit.from]) != isCharted(rooms[exit.to]); }

    /// The value that `property` starts at for `thing`.
    const PropertyValue& startOf(const Thing& thing, PropertyId property) const {
        for (const auto& [own, value] : thing.properties)
            if (own == property)
                return value;
        return properties[property].usual;
    }

    /// Whether `thing` can ever add anything to a sum of `property`.
    bool addsTo(PropertyId property, const Thing& thing) const {
        return properties[property].changes || startOf(thing, property).number != 0;
    }

    /// The standard verb that does `kind`. A world may do without those for abilities and liquids.
    VerbId verbFor(ActionKind kind) const { return actionVerbs[static_cast<std::size_t>(kind)]; }

    /// The standard verb for `command`.
    VerbId verbFor(MetaCommand command) const { return metaVerbs[static_cast<std::size_t>(command)]; }

    /// The standard verb that does what `verb` does.
    VerbId standardVerbFor(const Verb& verb) const {
        return verb.isAction() ? verbFor(*verb.action()) : verbFor(*verb.meta());
    }
};

} // namespace fogwalk
