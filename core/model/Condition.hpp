#pragma once

#include "core/model/Logic.hpp"
#include "core/model/Place.hpp"
#include "core/model/Selection.hpp"
#include "core/model/States.hpp"

#include <limits>
#include <variant>
#include <vector>

namespace fogwalk {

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

    Source source;     ///< Which kind of number is read.
    CounterId counter; ///< The counter, if it is one.
    Range range;       ///< Where it must lie.
};
/// A number that is worked out lies in a range. All tests of properties and selections are of this kind.
struct Measure {
    Quantity quantity; ///< The number.
    Range range;       ///< Where it must lie.
};

/// An attribute of a fighter, or else how full a resource is, in percent, lies in a range.
struct Stat {
    ThingRef fighter;      ///< The fighter whose number it is.
    AttributeId attribute; ///< The attribute, if it is one.
    ResourceId resource;   ///< Otherwise the resource.
    Range range;           ///< Where it must lie.
};

/// A fighter has a status.
struct Afflicted {
    ThingRef fighter; ///< The fighter who is asked about.
    StatusId status;  ///< The status.
};

/// The player is of a class.
struct OfClass {
    ClassId role; ///< The class.
};

/// A quest has come so far.
struct QuestIs {
    QuestId quest;      ///< The quest.
    QuestStatus status; ///< The status that it must have.
    int stage = -1;     ///< The position of its present stage, or -1 for any.
};
/// A timer is running.
struct Ticking {
    TimerId timer; ///< The timer.
};
/// The dice say so. They are cast anew each turn, so asking twice in one turn gives one answer.
struct Chance {
    int percent;        ///< How often it holds, in a hundred.
    std::uint64_t salt; ///< Makes this throw independent of the others.
};

/// A condition of any kind.
struct Test : std::variant<All, Any, None, Flag, Has, In, InRegion, Visited, At, OnStage, Is, Dark, Compare, QuestIs,
                           Ticking, Chance, Stat, Afflicted, OfClass, Measure> {
    using variant::variant;
};

} // namespace condition

template <class Kind>
    requires requires(const Kind& kind) { declaresCondition(kind); }
Condition::Condition(Kind kind) : test_(std::make_shared<const condition::Test>(std::move(kind))) {}

} // namespace fogwalk
