#pragma once

#include "core/game/RoomView.hpp"

#include <variant>

namespace fogwalk {

/// Something to show or to play.
using Event = std::variant<StyledText, RoomView, Picture, Sound>;

/// What came of a command.
struct Outcome {
    bool accepted = true;      ///< Whether it cost a turn. If not, the events say why, and the world is as it was.
    bool eventful = false;     ///< Whether something happened that should stop a series of commands.
    bool foreseen = false;     ///< Whether it was refused in the world's own words, by an effect.
    int implicitSteps = 0;     ///< How many actions were done on the way.
    std::vector<Event> events; ///< What to show, in order.
    std::size_t ownEvents = 0; ///< If it was accepted, how many of them answer the command, before the world moves on.
    bool hasFiredRule = false; ///< Whether a rule had fired by then.
};

} // namespace fogwalk
