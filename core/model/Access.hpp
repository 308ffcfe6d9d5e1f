#pragma once

#include "core/model/Place.hpp"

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
    Property,   ///< One property, of any thing.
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
    Number,     ///< The number or the words that the player typed.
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

} // namespace fogwalk
