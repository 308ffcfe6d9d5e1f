#pragma once

#include "core/model/Direction.hpp"
#include "core/model/Text.hpp"
#include "core/model/rpg/Formula.hpp"

#include <variant>

namespace fogwalk {

/// When a rule about an action runs.
enum class Timing : std::uint8_t {
    Before,  ///< Ahead of the result. All such rules fire.
    Instead, ///< In place of the usual result. Only the first such rule fires, unless it continues.
    After,   ///< Once the action has been done. All such rules fire.
};

/// The actions that a rule is about. A part that is left empty matches anything; things and rooms are sorted.
struct ActionPattern {
    Timing timing = Timing::Instead;       ///< When the rule runs.
    std::vector<VerbId> verbs;             ///< The verb is one of these. A walkthrough prefers the first.
    std::vector<ThingId> items;            ///< The first object is one of these.
    std::vector<ThingId> targets;          ///< The second object is one of these.
    std::vector<ThingId> npcs;             ///< Either object is one of these.
    std::vector<RoomId> rooms;             ///< It is done in one of these.
    std::vector<Direction> directions;     ///< The command names one of these.
    std::vector<std::string> words;        ///< The command's free words hold one of these folded phrases.
    std::vector<MannerId> manners;         ///< It is done in one of these ways.
    std::vector<ThingId> actors;           ///< One of these does it. With none, a rule is about the player alone.
    std::vector<ActionPattern> exceptions; ///< It fits none of these.
    bool inDark = false;    ///< The player cannot see. Such a rule is tried before the dark refuses the action.
    bool fromAfar = false;  ///< An object is in another room. Such a rule is tried before that refuses the action.
    bool continues = false; ///< Whether the rule's effects may let the action go on.

    /// Whether nothing more of the action happens once the rule has fired.
    bool replaces() const { return timing == Timing::Instead && !continues; }
};

/// Something that happens in the course of a turn, and that rules can wait for.
struct Trigger {
    /// What can happen.
    enum class Kind : std::uint8_t { Enter, Leave, Event, Timer };

    Kind kind;         ///< What happened.
    std::size_t index; ///< The index of the room, event or timer.

    auto operator<=>(const Trigger&) const = default; ///< Orders triggers, for lookup.
};

/// What a rule that is not about an action waits for: any of these.
using Triggers = std::vector<Trigger>;

/// Content's way to change what happens.
struct Rule {
    std::string id;                             ///< What files call it.
    std::variant<ActionPattern, Triggers> when; ///< What makes it run.
    Condition test;                             ///< What must hold then.
    Effects effects;                            ///< What it does.
    OnceId once;                                ///< Limits it to one firing; none if it has no limit.
    bool ambient = false;                       ///< Whether what it says lets a walk go on.
};

} // namespace fogwalk
