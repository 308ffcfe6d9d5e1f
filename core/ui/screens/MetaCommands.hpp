#pragma once

#include "core/parser/ParsedCommand.hpp"
#include "core/ui/screens/Screen.hpp"

namespace fogwalk {

/// What `parsed` comes to, whose verb is a meta command. `explore` answers the one command that keeps a memory.
Response respondToMeta(const StateView& stateView, const parser::ParsedCommand& parsed,
                       const std::function<Response()>& explore);

/// The walk to the nearest of `rooms`, or the reason why there is none.
Response walkTo(const StateView& stateView, std::span<const RoomId> rooms);

} // namespace fogwalk
