#pragma once

#include "core/model/Direction.hpp"
#include "core/model/Text.hpp"
#include "core/model/rpg/Formula.hpp"

#include <variant>

namespace fogwalk {

/// When a rule about an action runs.
enum class Timing : std::uint8_t {
    Before,  ///< Ahead of the result. All such rules fire.
    Instead, ///< In place of the usual result. Only the first such rule fires.
    After,   ///< Once the action has been done. All such rules fire.
};

/// The actions that a rule is about. A part that is left empty matches anything; things and rooms are sorted.
struct ActionPattern {
    Timing timing = Timing::Instead;    ///< When the rule runs.
    std::vector<VerbId> verbs;          ///< The verb is one of these. A walkthrough prefers the first.
    std::vector<ThingId> items;         ///< The first object is one of these.
    std::vector<ThingId> targets;       ///< The second object is one of these.
    std::vector<ThingId> npcs;          ///< Either object is one of these.
    std::vector<RoomId> rooms;          ///< The player is in one of these.
    std::optional<Direction> direction; ///< The command names this direction.
    std::vector<std::string> words;     ///< The command's free words hold one of these folded phrases.
};

/// Something that happens in the course of a turn, and that rules can wait for.
struct Trigger {
    /// What can happen.
    enum class Kind : std::uint8_t { Enter, Leave, Event, Timer };

    Kind kind;         ///< What happened.
    std::size_t index; ///< The index of the room, event or timer.

    auto operator<=>(const Trigger&) const = default; ///< Orders triggers, for lookup.
};

/// Content's way to change what happens.
struct Rule {
    std::string id;                            ///< What files call it.
    std::variant<ActionPattern, Trigger> when; ///< What makes it run.
    Condition test;                            ///< What must hold then.
    Effects effects;                           ///< What it does.
    OnceId once;                               ///< Limits it to one firing; none if it has no limit.
    bool ambient = false;                      ///< Whether what it says lets a walk go on.
};

} // namespace fogwalk
