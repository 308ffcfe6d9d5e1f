#pragma once

#include "core/base/EnumNames.hpp"
#include "core/model/Place.hpp"

#include <limits>
#include <variant>
#include <vector>

namespace fogwalk {

/// The numbers from `least` to `most`.
struct Range {
    int least = std::numeric_limits<int>::min(); ///< The lowest.
    int most = std::numeric_limits<int>::max();  ///< The highest.

    /// Whether `value` is one of them.
    constexpr bool contains(int value) const { return least <= value && value <= most; }
};

/// How far a quest has come.
enum class QuestStatus : std::uint8_t { Waiting, Active, Done, Failed };

/// The statuses' names in files.
inline constexpr EnumNames<QuestStatus, 4> QUEST_STATUSES{{"waiting", "active", "done", "failed"}};

/// The yes-or-no states of a thing.
enum class Aspect : std::uint8_t {
    Open,
    Locked,
    SwitchedOn,
    Worn,
    Following,
    PutDown, ///< The player put it where it is, which is a holder or a room that can be dark.
};

struct Condition;

/// The kinds of condition. None of them changes anything, or reads what the player merely knows.
namespace condition {

/// Every one of the parts holds.
struct All {
    std::vector<Condition> parts; ///< May be empty.
};
/// At least one of the parts holds.
struct Any {
    std::vector<Condition> parts; ///< May be empty.
};
/// None of the parts holds.
struct None {
    std::vector<Condition> parts; ///< May be empty.
};
/// A flag is set.
struct Flag {
    FlagId flag; ///< The flag.
};
/// The player carries or wears a thing, or something that holds it.
struct Has {
    ThingRef thing; ///< The thing.
};
/// The player is in a room.
struct In {
    RoomId room; ///< The room.
};
/// The player is in a room of a region.
struct InRegion {
    RegionId region; ///< The region.
};
/// The player has been in a room.
struct Visited {
    RoomId room; ///< The room.
};
/// A thing is somewhere within a place, at any depth.
struct At {
    ThingRef thing; ///< The thing.
    PlaceRef place; ///< The place.
};
/// A thing is in some room, at any depth.
struct OnStage {
    ThingRef thing; ///< The thing.
};
/// A thing is in a certain state.
struct Is {
    ThingRef thing; ///< The thing.
    Aspect aspect;  ///< The state.
};
/// The player cannot see.
struct Dark {};
/// A number of the game lies in a range.
struct Compare {
    /// The numbers that can be compared.
    enum class Source : std::uint8_t { Counter, Turn, Score, Carried, Money, Level, Depth, Foes };

    Source source;     ///< Which number.
    CounterId counter; ///< The counter, if it is one.
    Range range;       ///< Where it must lie.
};
/// An attribute of a fighter, or else how full a resource is, in percent, lies in a range.
struct Stat {
    ThingRef fighter;      ///< Whose.
    AttributeId attribute; ///< The attribute, if it is one.
    ResourceId resource;   ///< Otherwise the resource.
    Range range;           ///< Where it must lie.
};

/// A fighter has a status.
struct Afflicted {
    ThingRef fighter; ///< Who.
    StatusId status;  ///< The status.
};

/// The player is of a class.
struct OfClass {
    ClassId role; ///< The class.
};

/// A quest has come so far.
struct QuestIs {
    QuestId quest;      ///< The quest.
    QuestStatus status; ///< Its status.
    int stage = -1;     ///< The position of its present stage, or -1 for any.
};
/// A timer is running.
struct Ticking {
    TimerId timer; ///< The timer.
};
/// The dice say so. They are cast anew each turn, so asking twice in one turn gives one answer.
struct Chance {
    int percent;        ///< How often.
    std::uint64_t salt; ///< Makes this throw independent of the others.
};

} // namespace condition

/// A question about the state of a game. A default one always holds.
struct Condition {
    /// The question.
    std::variant<condition::All, condition::Any, condition::None, condition::Flag, condition::Has, condition::In,
                 condition::InRegion, condition::Visited, condition::At, condition::OnStage, condition::Is,
                 condition::Dark, condition::Compare, condition::QuestIs, condition::Ticking, condition::Chance,
                 condition::Stat, condition::Afflicted, condition::OfClass>
        test;

    /// A condition that never holds.
    static Condition never() { return {condition::Any{}}; }
    /// Whether it is written so that it never holds.
    bool isNever() const {
        const auto* any = std::get_if<condition::Any>(&test);
        return any && any->parts.empty();
    }
    /// The condition that holds when this one does not.
    Condition negated() const { return {condition::None{{*this}}}; }
};

} // namespace fogwalk
