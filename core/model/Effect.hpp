#pragma once

#include "core/model/Text.hpp"

#include <optional>

namespace fogwalk {

struct Effect;

/// Effects that are applied in order.
using Effects = std::vector<Effect>;

/// The kinds of effect.
namespace effect {

/// Shows a text.
struct Say {
    Text text; ///< The text.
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
};
/// Takes a thing off stage.
struct Remove {
    ThingRef thing; ///< The thing.
};
/// Adds to the score.
struct Score {
    int points; ///< May be negative.
};
/// Sets a counter or adds to it.
struct Count {
    CounterId counter;         ///< The counter.
    std::optional<int> amount; ///< The number; none for the one that the player typed.
    bool adds;                 ///< Whether it is added to the old value.
};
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
    VerbId verb;     ///< The verb.
    ThingRef item;   ///< The first object.
    ThingRef target; ///< The second object.
};
/// Applies one of two lists of effects.
struct Branch {
    Condition test;    ///< Chooses the list.
    Effects then;      ///< If it holds.
    Effects otherwise; ///< If it does not.
};

} // namespace effect

/// A change that content makes to a game.
struct Effect {
    /// The change.
    std::variant<effect::Say, effect::Refuse, effect::SetFlag, effect::Move, effect::Remove, effect::Score,
                 effect::Count, effect::SetAspect, effect::Refuel, effect::Reveal, effect::SetTimer, effect::Raise,
                 effect::SetQuest, effect::End, effect::Perform, effect::Branch>
        change;
};

} // namespace fogwalk
