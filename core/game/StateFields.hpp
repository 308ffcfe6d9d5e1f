#pragma once

#include "core/model/Place.hpp"
#include "core/model/States.hpp"

namespace fogwalk {

/// The tables of a GameState. Each has a row in FieldDescriptors.cpp, and a typed name below.
enum class Table : std::uint8_t {
    Place,
    Arrival,
    Prototype,
    Open,
    Locked,
    SwitchedOn,
    Worn,
    Following,
    PutDown,
    Burning,
    Burnt,
    RouteStep,
    Destination,
    Property,
    Wording,
    Shown,
    Extra,
    Spent,
    StatusEnd,
    ReadyAt,
    Move,
    Phase,
    Studied,
    SeenIn,
    MetIn,
    Ordinal,
    Recalled,
    Heard,
    Toggled,
    Barrier,
    Visit,
    Flag,
    Counter,
    Timer,
    Done,
    QuestStatus,
    QuestStage,
    Trained,
    Learnt,
    LearntAs,
    Built,
    Single, ///< Holds the fields of which a game has one. It stays the last.
};

/// How many tables there are.
inline constexpr std::size_t TABLE_COUNT = static_cast<std::size_t>(Table::Single) + 1;
static_assert(!isEnumerator<static_cast<Table>(TABLE_COUNT)>(), "`Single` must be the last table");

/// The positions in `Table::Single`. Each has a row in FieldDescriptors.cpp, and a typed name below.
enum class Global : std::uint8_t {
    Turn,
    SeedLow,
    SeedHigh,
    Score,
    Arrivals,
    Visits,
    Made,
    Money,
    Experience,
    Class,
    Story,
    PreviousRoom,
    Ending,
    Dialogue,
};

/// A typed table: one Value for each Key. A value is a bool, an enum, an int, an id or a Place.
template <class Key, class Value>
struct Field {
    Table table; ///< Where it is stored.
};

/// A typed value of which a game has one.
template <class Value>
struct Single {
    /// Names the value at `position`.
    constexpr explicit Single(Global position) : slot(static_cast<std::uint32_t>(position)) {}

    std::uint32_t slot; ///< Its position in `Table::Single`.
};

/// The key of something that each thing has for each entry of a registry. `StateView::stat` gives it.
struct StatCell {
    std::size_t position; ///< In its table.

    /// The same, as other keys give it.
    constexpr std::size_t index() const { return position; }
};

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
/// The room that an NPC has been sent to, until they are there.
inline constexpr Field<ThingId, RoomId> DESTINATION{Table::Destination};

/// A property of a thing, encoded as Properties.hpp says.
inline constexpr Field<StatCell, int> PROPERTY{Table::Property};

/// The key of the wording of a text property that has changed. No condition reads it.
inline constexpr Field<StatCell, int> WORDING{Table::Wording};

/// How many commands have shown a text that has several forms, as far as that tells them apart. No condition reads it.
inline constexpr Field<VariationId, int> SHOWN{Table::Shown};

/// Where the player last saw a thing. No condition reads it.
inline constexpr Field<ThingId, RoomId> SEEN_IN{Table::SeenIn};
/// Where the player first saw an NPC. No condition reads it.
inline constexpr Field<ThingId, RoomId> MET_IN{Table::MetIn};
/// Which of several creatures of one name this is, from 1; 0 if it was met alone. No condition reads it.
inline constexpr Field<ThingId, int> ORDINAL{Table::Ordinal};
/// Whether the player has had the reply to a topic or an answer. No condition reads it.
inline constexpr Field<OnceId, bool> HEARD{Table::Heard};
/// How many recollections of a thing count. No condition reads it.
inline constexpr Field<ThingId, int> RECALLED{Table::Recalled};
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
inline constexpr Field<ThingId, ThingId> PROTOTYPE{Table::Prototype};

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

/// The position in its pattern of the move that a creature makes next.
inline constexpr Field<ThingId, int> MOVE{Table::Move};

/// The number of the phase that a creature is in; 0 before the first.
inline constexpr Field<ThingId, int> PHASE{Table::Phase};

/// Whether the player has found the weakness of a kind of creature. On story difficulty it makes no difference.
inline constexpr Field<ThingId, bool> STUDIED{Table::Studied};

/// What the player has added to an attribute for good.
inline constexpr Field<AttributeId, int> TRAINED{Table::Trained};

/// Whether the player has been taught an ability beyond those of their class.
inline constexpr Field<AbilityId, bool> LEARNT{Table::Learnt};

/// Orders the abilities that the player has been taught. No condition reads it.
inline constexpr Field<AbilityId, int> LEARNT_AS{Table::LearntAs};

/// Whether a floor has been generated.
inline constexpr Field<FloorId, bool> BUILT{Table::Built};

/// Whether a thing is in the state `aspect`.
constexpr Field<ThingId, bool> of(Aspect aspect) {
    constexpr std::array TABLES{Table::Open, Table::Locked,    Table::SwitchedOn,
                                Table::Worn, Table::Following, Table::PutDown};
    return {TABLES[static_cast<std::size_t>(aspect)]};
}

inline constexpr Single<int> TURN{Global::Turn};   ///< The number of accepted commands.
inline constexpr Single<int> SCORE{Global::Score}; ///< The score.
inline constexpr Single<std::uint32_t> SEED_LOW{
    Global::SeedLow}; ///< Half of what, with the turn, decides every chance.
inline constexpr Single<std::uint32_t> SEED_HIGH{Global::SeedHigh};  ///< The other half.
inline constexpr Single<int> ARRIVALS{Global::Arrivals};             ///< The highest ARRIVAL so far.
inline constexpr Single<int> VISITS{Global::Visits};                 ///< The number of visited rooms.
inline constexpr Single<RoomId> PREVIOUS_ROOM{Global::PreviousRoom}; ///< Where the player came from.
inline constexpr Single<EndingId> ENDING{Global::Ending};            ///< How the game ended, once it has.
inline constexpr Single<DialogueId> DIALOGUE{Global::Dialogue}; ///< The step of the dialogue that awaits an answer.
inline constexpr Single<int> MADE{
    Global::Made}; ///< How many things have been made in play. Their ids follow the World's.
inline constexpr Single<int> MONEY{Global::Money};           ///< What is in the player's purse.
inline constexpr Single<ClassId> CLASS{Global::Class};       ///< The player's class.
inline constexpr Single<int> EXPERIENCE{Global::Experience}; ///< What the player's level follows from.
inline constexpr Single<bool> STORY{Global::Story};          ///< Whether the game is on story difficulty.

} // namespace field
} // namespace fogwalk
