#pragma once

#include "core/model/Condition.hpp"

namespace fogwalk {

/// The tables of a GameState. Those before `Arrival` can also be searched by value.
enum class Table : std::uint8_t {
    Place,
    SeenIn,
    Visit,
    Toggled,
    Burning,
    Following,
    Arrival,
    Open,
    Locked,
    SwitchedOn,
    Worn,
    Burnt,
    RouteStep,
    Barrier,
    Flag,
    Counter,
    Timer,
    Done,
    QuestStatus,
    QuestStage,
    Single,
};

/// A typed table: one Value for each Key. A value is a bool, an enum, an int, an id or a Place.
template <class Key, class Value>
struct Field {
    Table table; ///< Where it is stored.
};

/// A typed value of which a game has one.
template <class Value>
struct Single {
    std::uint32_t slot; ///< Its position in `Table::Single`.
};

/// What the player has found to be in the way of an exit.
enum class Barrier : std::uint8_t { None, Locked, Blocked };

/// All that can change in a game. Each field starts as zero, false or none.
namespace field {

/// Where a thing is.
inline constexpr Field<ThingId, Place> PLACE{Table::Place};
/// Orders the things in one place. It is negative until the thing is first moved.
inline constexpr Field<ThingId, int> ARRIVAL{Table::Arrival};
/// Whether a thing is using up fuel.
inline constexpr Field<ThingId, bool> BURNING{Table::Burning};
/// The turns of fuel that a thing has used.
inline constexpr Field<ThingId, int> BURNT{Table::Burnt};
/// The position in its route of the room that an NPC goes to next.
inline constexpr Field<ThingId, int> ROUTE_STEP{Table::RouteStep};
/// Where the player last saw a thing. No condition reads it.
inline constexpr Field<ThingId, RoomId> SEEN_IN{Table::SeenIn};
/// A room's position, from 1, in the order of first visits.
inline constexpr Field<RoomId, int> VISIT{Table::Visit};
/// Whether a hidden exit was revealed, or a plain one concealed.
inline constexpr Field<ExitId, bool> TOGGLED{Table::Toggled};
/// What the player last found in the way of an exit. No condition reads it.
inline constexpr Field<ExitId, Barrier> BARRIER{Table::Barrier};
/// Whether a flag is set.
inline constexpr Field<FlagId, bool> FLAG{Table::Flag};
/// A counter's value.
inline constexpr Field<CounterId, int> COUNTER{Table::Counter};
/// The turn at whose end a running timer fires.
inline constexpr Field<TimerId, int> TIMER{Table::Timer};
/// Whether something that may happen only once has happened.
inline constexpr Field<OnceId, bool> DONE{Table::Done};
/// How far a quest has come.
inline constexpr Field<QuestId, QuestStatus> QUEST_STATUS{Table::QuestStatus};
/// How many stages of a quest are done.
inline constexpr Field<QuestId, int> QUEST_STAGE{Table::QuestStage};

/// Whether a thing is in the state `aspect`.
constexpr Field<ThingId, bool> of(Aspect aspect) {
    constexpr std::array TABLES{Table::Open, Table::Locked, Table::SwitchedOn, Table::Worn, Table::Following};
    return {TABLES[static_cast<std::size_t>(aspect)]};
}

inline constexpr Single<int> TURN{0};                ///< The number of accepted commands.
inline constexpr Single<int> SCORE{1};               ///< The score.
inline constexpr Single<std::uint32_t> SEED_LOW{2};  ///< Half of what, with the turn, decides every chance.
inline constexpr Single<std::uint32_t> SEED_HIGH{3}; ///< The other half.
inline constexpr Single<int> ARRIVALS{4};            ///< The highest ARRIVAL so far.
inline constexpr Single<int> VISITS{5};              ///< The number of visited rooms.
inline constexpr Single<RoomId> PREVIOUS_ROOM{6};    ///< Where the player came from.
inline constexpr Single<EndingId> ENDING{7};         ///< How the game ended, once it has.
inline constexpr Single<DialogueId> DIALOGUE{8};     ///< The step of the dialogue that awaits an answer.

} // namespace field
} // namespace fogwalk
