#pragma once

#include "core/model/Combination.hpp"
#include "core/model/Ending.hpp"
#include "core/model/Hint.hpp"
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
    Answer
};

/// Whether an id of that `kind` is that of a part of another entry, and so is never qualified.
constexpr bool isPartOfAnEntry(IdKind kind) {
    using enum IdKind;
    return kind == Scenery || kind == Exit || kind == Stage || kind == Floor || kind == Topic || kind == DialogueStep ||
           kind == Answer;
}

/// The keys of the kinds under `formerIds`.
inline constexpr EnumNames<IdKind, 25> ID_KINDS{
    {"rooms",    "regions", "items",    "npcs",    "scenery",   "exits",      "flags",     "counters", "timers",
     "rules",    "quests",  "stages",   "endings", "creatures", "attributes", "resources", "classes",  "abilities",
     "statuses", "affixes", "dungeons", "floors",  "topics",    "steps",      "answers"}};

/// Everything that the files define. Once loaded it never changes, and every id in it is valid.
struct World {
    std::string id;      ///< What saves are filed under.
    std::string title;   ///< What the player sees.
    std::string tagline; ///< One line for the main menu.
    std::string author;  ///< Free text.
    std::string version; ///< Free text.
    std::string licence; ///< Free text.
    Text intro;          ///< Shown at the start of a game.
    RoomId startRoom;    ///< Where the player starts.
    int maxScore = 0;    ///< The most that can be scored; 0 if it is not stated.

    /// What its mods call it. It is `id`, but without the hash that tells apart worlds that are named after their
    /// files.
    std::string packId;

    MusicCue music;       ///< Heard on the main menu, and wherever nothing else is.
    MusicCue combatMusic; ///< Heard in a fight, in place of the room's.

    std::vector<std::string> mods; ///< The ids of the mods that are part of it, in the order of loading.

    Registry<RoomId, Room> rooms;                      ///< In file order.
    Registry<ExitId, Exit> exits;                      ///< Of all rooms.
    Registry<RegionId, Region> regions;                ///< In file order.
    Registry<ThingId, Thing> things;                   ///< The player, items, NPCs and scenery.
    Registry<DialogueId, Dialogue> dialogues;          ///< Of all NPCs.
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
    Registry<OnceId, Named> onces;                     ///< All that may happen only once, by its path of ids.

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

    Vocabulary vocabulary;        ///< The small words.
    std::vector<ThingId> scenery; ///< What can be named in every room, such as the floor.
    std::vector<ThingId> walkers; ///< The NPCs that have a route.
    RuleIndex ruleIndex;          ///< Finds the rules.
    std::array<StringMap<std::string>, ID_KINDS.all.size()> formerIds; ///< By kind, what each old id is called now.

    std::vector<VerbId> actionVerbs; ///< For each kind of action, the first verb that does it.
    std::vector<VerbId> metaVerbs;   ///< For each meta command, the first verb that is it.

    /// Whether the player has a class, and so can fight. If not, it is a pure adventure.
    bool isRpg() const { return classes.size() > 0; }

    /// The standard verb that does `kind`.
    VerbId verbFor(ActionKind kind) const { return actionVerbs[static_cast<std::size_t>(kind)]; }

    /// The standard verb for `command`.
    VerbId verbFor(MetaCommand command) const { return metaVerbs[static_cast<std::size_t>(command)]; }

    /// The standard verb that does what `verb` does.
    VerbId standardVerbFor(const Verb& verb) const {
        return verb.isAction() ? verbFor(*verb.action()) : verbFor(*verb.meta());
    }
};

} // namespace fogwalk
