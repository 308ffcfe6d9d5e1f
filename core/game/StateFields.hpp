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
    PutDown,
    Burnt,
    RouteStep,
    Barrier,
    Flag,
    Counter,
    Timer,
    Done,
    QuestStatus,
    QuestStage,
    Model,
    Extra,
    Spent,
    StatusEnd,
    ReadyAt,
    Trained,
    Learnt,
    Built,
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

/// The key of something that each fighter has for each entry of a registry. `Scene::stat` gives it.
struct StatCell {
    std::size_t position; ///< In its table.

    /// The same, as other keys give it.
    constexpr std::size_t index() const { return position; }
};

/// What the player has found to be in the way of an exit. A misleading one looked open, but did not bring them to its
/// room, or that room did not let them stay.
enum class Barrier : std::uint8_t { None, Locked, Blocked, Misleading };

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

/// What a thing that was made in play is a copy of.
inline constexpr Field<ThingId, ThingId> MODEL{Table::Model};

/// How many more than one a stack holds.
inline constexpr Field<ThingId, int> EXTRA{Table::Extra};

/// How much of a fighter's resource has been used up.
inline constexpr Field<StatCell, int> SPENT{Table::Spent};

/// What is spent of the vital resource of a fighter who has been defeated.
inline constexpr int ALL_SPENT = 2'000'000'000;

/// The turn at whose end a fighter's status ends; 0 if they do not have it.
inline constexpr Field<StatCell, int> STATUS_END{Table::StatusEnd};

/// The turn after which a fighter can use an ability again.
inline constexpr Field<StatCell, int> READY_AT{Table::ReadyAt};

/// What the player has added to an attribute for good.
inline constexpr Field<AttributeId, int> TRAINED{Table::Trained};

/// Whether the player has been taught an ability beyond those of their class.
inline constexpr Field<AbilityId, bool> LEARNT{Table::Learnt};

/// Whether a floor has been generated.
inline constexpr Field<FloorId, bool> BUILT{Table::Built};

/// Whether a thing is in the state `aspect`.
constexpr Field<ThingId, bool> of(Aspect aspect) {
    constexpr std::array TABLES{Table::Open, Table::Locked,    Table::SwitchedOn,
                                Table::Worn, Table::Following, Table::PutDown};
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
inline constexpr Single<int> MADE{9};        ///< How many things have been made in play. Their ids follow the World's.
inline constexpr Single<int> MONEY{10};      ///< What is in the player's purse.
inline constexpr Single<ClassId> CLASS{11};  ///< The player's class.
inline constexpr Single<int> EXPERIENCE{12}; ///< What the player's level follows from.
inline constexpr Single<bool> STORY{13};     ///< Whether the game is on story difficulty.

} // namespace field
} // namespace fogwalk
