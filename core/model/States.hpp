#pragma once

#include "core/base/EnumNames.hpp"

#include <cstdint>
#include <limits>

// The values that conditions, the state and the views all speak of.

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

/// What the player has found to be in the way of an exit. A misleading one looked open, but did not bring them to its
/// room, or that room did not let them stay.
enum class Barrier : std::uint8_t { None, Locked, Blocked, Misleading };

} // namespace fogwalk
