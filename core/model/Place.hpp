#pragma once

#include "core/base/EnumNames.hpp"
#include "core/model/Ids.hpp"

namespace fogwalk {

/// Where a thing is: in a room, held by another thing, or off stage.
///
/// What holding means follows from the holder: in a container, on a supporter, carried by a person.
class Place {
public:
    /// Off stage.
    constexpr Place() = default;
    /// Directly in `room`.
    constexpr Place(RoomId room) : code_(room ? static_cast<std::uint32_t>(room.index() * 2 + 1) : 0) {}
    /// Held by `holder`.
    constexpr Place(ThingId holder) : code_(holder ? static_cast<std::uint32_t>(holder.index() * 2 + 2) : 0) {}

    /// The room, if the thing is directly in one.
    constexpr RoomId room() const { return code_ % 2 == 1 ? RoomId(code_ / 2) : RoomId(); }
    /// The holder, if there is one.
    constexpr ThingId holder() const { return code_ != 0 && code_ % 2 == 0 ? ThingId(code_ / 2 - 1) : ThingId(); }
    /// Whether it is on stage.
    constexpr explicit operator bool() const { return code_ != 0; }
    /// Compares places.
    constexpr bool operator==(const Place&) const = default;

private:
    std::uint32_t code_ = 0; ///< Odd for rooms and even for holders, so that places are dense.
};

/// A thing that content names outright, or by its part in the command being run.
struct ThingRef {
    /// The parts that a thing can play in a command, and that of the thing which a selection has come to.
    enum class Role : std::uint8_t { None, Item, Target, User, Actor, Each };

    ThingId thing;          ///< The thing, if it is named outright.
    Role role = Role::None; ///< Otherwise its part.

    /// Whether it names anything.
    constexpr bool isGiven() const { return thing || role != Role::None; }
};

/// The parts that a thing can play, as texts and, after a `$`, conditions and effects name them.
inline constexpr EnumNames<ThingRef::Role, 6> ROLES{{"-", "item", "target", "user", "actor", "each"}};

/// A place that content names. Naming nothing means the player's room.
struct PlaceRef {
    RoomId room;     ///< The room, if it is one.
    ThingRef holder; ///< Otherwise the holder.
    ThingRef beside; ///< Otherwise a thing whose room it is.
};

} // namespace fogwalk
