#pragma once

#include "core/model/World.hpp"

// What each condition, effect and action reads and writes. All that the solver assumes about content comes from here.
//
// No visitor and no switch in this file has a catch-all, so a new kind without a footprint does not compile.

namespace fogwalk {

/// A part of a game that content can read or write.
enum class Subject : std::uint8_t {
    Place,      ///< Where exactly a thing is.
    Possession, ///< Whether the player has a thing, or whether it is on stage.
    State,      ///< Whether a thing is open, locked, on, worn or following, and its fuel.
    Room,       ///< Whether the player is in one room.
    Position,   ///< Which room the player is in.
    Origin,     ///< Which room the player came from.
    Light,      ///< Whether the player can see.
    Load,       ///< How much the player carries.
    Foes,       ///< Who fights the player.
    Flag,       ///< One flag.
    Counter,    ///< One counter.
    Timer,      ///< One timer.
    Event,      ///< One event being raised.
    Quest,      ///< How far one quest has come.
    Visit,      ///< Whether one room has been visited.
    Exit,       ///< Whether one exit is shown.
    Turn,       ///< The number of turns.
    Score,      ///< The score.
    Money,      ///< The player's purse.
    Experience, ///< The player's experience, and so their level.
    Class,      ///< The player's class.
    Attribute,  ///< One attribute of the fighters.
    Fight,      ///< Resources, statuses and abilities.
    Harm,       ///< The player's life.
    Stun,       ///< Whether the player loses turns.
    Loot,       ///< What one loot table holds.
    Dice,       ///< A chance.
    Number,     ///< The number that the player typed.
    Ending,     ///< Whether the game is over.
    Refusal,    ///< Whether the command costs a turn.
    Action,     ///< A further action, with all that it and its rules do.
};

/// One read or write.
struct Access {
    Subject subject;                            ///< What it is about.
    std::size_t index = 0;                      ///< Which one, for the subjects of which there are several.
    ThingRef::Role role = ThingRef::Role::None; ///< For a thing that is not named, its part in the command.

    auto operator<=>(const Access&) const = default; ///< Orders by all fields.
};

/// Whether the accesses to `subject` are about one thing each.
constexpr bool isAboutThing(Subject subject) {
    return subject == Subject::Place || subject == Subject::Possession || subject == Subject::State;
}

/// All that something may read and write.
struct Footprint {
    std::vector<Access> reads;                                       ///< What its result depends on.
    std::vector<Access> writes;                                      ///< What it may change.
    std::vector<Access> negatedReads;                                ///< Those of the reads that stand under a `not`.
    std::vector<std::pair<Access, Range>> comparisons;               ///< The ranges that it holds numbers to.
    std::vector<RoomId> rooms;                                       ///< The rooms that it looks in or sends things to.
    std::vector<std::reference_wrapper<const Effects>> consequences; ///< The effects that it may go on to apply.

    /// Whether it reads or writes the object of the command that has that `role`.
    bool uses(ThingRef::Role role) const;
};

/// What a verb's usual result does, and to which objects.
struct ActionFootprint {
    /// Says from a thing's definition whether it can be an object.
    using Fit = bool (*)(const Thing&);

    Footprint footprint;  ///< Of the usual result. One that only writes `Subject::Action` passes the command on.
    Fit item = nullptr;   ///< The first objects for which it writes anything; null if it needs none.
    Fit target = nullptr; ///< The second objects that it makes use of; null for none.
};

/// The footprint of `condition`, with all of its parts.
Footprint footprintOf(const World& world, const Condition& condition);
/// The footprint of `effect` itself, without those of its consequences.
Footprint footprintOf(const World& world, const Effect& effect);
/// The footprint of the usual result of a verb with that `behaviour`.
ActionFootprint footprintOf(Behaviour behaviour);

} // namespace fogwalk
