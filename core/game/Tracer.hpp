#pragma once

#include "core/game/Conditions.hpp"

#include <functional>

namespace fogwalk {

/// The part of a rule's `when` that an action does not fit, or that an earlier rule replaces the action.
enum class Mismatch : std::uint8_t {
    None,
    Verb,
    Item,
    Target,
    Npc,
    Room,
    Direction,
    Words,
    Manner,
    Actor,
    Dark,
    Distance,
    Exception,
    Overtaken
};

/// Is told of each rule just before it is decided whether that fires. It is for an author who asks why.
using Tracer = std::function<void(const StateView&, RuleId, Mismatch, Objects)>;

} // namespace fogwalk
