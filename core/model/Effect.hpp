#pragma once

#include "core/model/Direction.hpp"
#include "core/model/Media.hpp"
#include "core/model/Selection.hpp"
#include "core/model/Text.hpp"
#include "core/model/rpg/Formula.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace fogwalk {

/// The kinds of effect.
namespace effect {

/// Shows a text.
struct Say {
    Text text;              ///< The text.
    bool isHeading = false; ///< Whether it is the title of a chapter.
};
/// Shows a picture.
struct Show {
    Picture picture; ///< The picture.
};

/// Plays a sound once.
struct Play {
    Sound sound; ///< The sound.
};

/// Refuses the command, so that no turn passes and nothing changes.
struct Refuse {
    Text text; ///< The reason.
};
/// Sets or clears a flag.
struct SetFlag {
    FlagId flag; ///< The flag.
    bool value;  ///< Its new value.
};
/// Moves a thing, which may be the player, to a place.
struct Move {
    ThingRef thing; ///< The thing.
    PlaceRef place; ///< Where it goes.
    int copies = 0; ///< If the thing is common, how many new ones are made there; with 0, one at hand is moved.
    std::vector<RoomId> rooms; ///< If there are any, it goes to the one of these that the dice pick instead.

    /// How many new ones it makes. A liquid is never fetched from elsewhere, so of that it makes more.
    int copiesOf(bool isLiquid) const { return isLiquid ? 1 : copies; }
};
/// Takes a thing off stage.
struct Remove {
    ThingRef thing; ///< The thing.
};
/// Sets a number of the game or adds to it. A choice is set by its position.
struct Count {
    /// The numbers that can be changed.
    enum class Store : std::uint8_t { Counter, Score, Property };

    Store store = Store::Counter;   ///< Which kind of number is changed.
    CounterId counter;              ///< The counter, if it is one.
    PropertyId property;            ///< The property, if it is one.
    ThingRef thing;                 ///< Whose property it is.
    std::optional<Quantity> amount; ///< The number; none for the one that the player typed.
    bool adds = false;              ///< Whether it is added to the old value.
};

/// Sets a property that is a text.
struct Write {
    PropertyId property;             ///< The property.
    ThingRef thing;                  ///< Whose it is.
    std::optional<std::string> text; ///< The text; none for the words that the player typed.
};

/// Applies effects once for each thing that a selection picks, with that thing as `$each`.
struct Each {
    Selection selection; ///< Picks the things, all before the first effect.
    Effects effects;     ///< What is done for each.
    int most = 0;        ///< For how many at most, in the order of their ids; 0 for all.
};

/// Makes an NPC head for a room.
struct Send {
    ThingId npc; ///< The NPC.
    RoomId room; ///< Where they go.
};

/// Lets the action go on once the rule that would have replaced it is done.
struct Continue {};
/// Changes a thing's state.
struct SetAspect {
    ThingRef thing; ///< The thing.
    Aspect aspect;  ///< The state.
    bool value;     ///< Its new value.
};
/// Gives a lamp all of its fuel again.
struct Refuel {
    ThingRef thing; ///< The lamp.
};
/// Shows a hidden exit, or hides it again.
struct Reveal {
    ExitId exit; ///< The exit.
    bool value;  ///< Whether it is shown.
};
/// Starts or stops a timer.
struct SetTimer {
    TimerId timer; ///< The timer.
    int turns;     ///< How many more commands it runs for; 0 stops it.
};
/// Queues an event for the rules that wait for it.
struct Raise {
    EventId event; ///< The event.
};
/// Starts a waiting quest or fails an active one.
struct SetQuest {
    QuestId quest;      ///< The quest.
    QuestStatus status; ///< Active or Failed.
};
/// Ends the game.
struct End {
    EndingId ending; ///< The ending.
};
/// Does another action as part of this turn, with that action's rules.
struct Perform {
    VerbId verb;                        ///< The verb.
    ThingRef item;                      ///< The first object.
    ThingRef target;                    ///< The second object.
    ThingRef actor;                     ///< Who does it, unless that is whoever did the action that caused it.
    std::optional<Direction> direction; ///< Its direction, unless that is the verb's own or that of the cause.
};
/// Takes from a fighter's resource, or refills it.
struct Adjust {
    ThingRef fighter;    ///< The fighter whose number changes.
    ResourceId resource; ///< The resource; none for the vital one.
    Amount amount;       ///< By how much it changes.
    bool harms;          ///< Whether it is taken.
};

/// Gives a fighter a status, or ends it.
struct Inflict {
    ThingRef fighter;         ///< The fighter who is affected.
    StatusId status;          ///< The status.
    std::optional<int> turns; ///< For how many more commands; none to end it.
};

/// Adds to the player's money, or takes from it. If there is not enough, the command is refused.
struct Pay {
    int amount; ///< What is added.
};

/// Improves the player for good.
struct Teach {
    int amount = 0;        ///< The experience, or what is added to the attribute.
    AttributeId attribute; ///< The attribute, if it is one.
    AbilityId ability;     ///< The ability that is learnt, if it is one.
};

/// Rolls on a loot table, and leaves what comes in the player's room.
struct DropLoot {
    LootId table; ///< The table.
};

/// Takes the user out of the fight: the player by an exit, and anyone else off stage.
struct Escape {};

/// Applies one of two lists of effects.
struct Branch {
    Condition test;    ///< Chooses the list.
    Effects then;      ///< If it holds.
    Effects otherwise; ///< If it does not.
};

/// An effect of any kind.
struct Change : std::variant<Say, Show, Play, Refuse, SetFlag, Move, Remove, Count, Write, Each, Send, Continue,
                             SetAspect, Refuel, Reveal, SetTimer, Raise, SetQuest, End, Perform, Branch, Adjust,
                             Inflict, Pay, Teach, DropLoot, Escape> {
    using variant::variant;
};

} // namespace effect

template <class Kind>
    requires requires(const Kind& kind) { declaresEffect(kind); }
Effect::Effect(Kind kind) : change_(std::make_shared<const effect::Change>(std::move(kind))) {}

} // namespace fogwalk
