#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/ParsedCommand.hpp"
#include "core/text/StyledText.hpp"

namespace fogwalk::answers {

/// What the player has seen, read and heard of the thing, the room or the words of `asked`.
StyledText recall(const StateView& view, const parser::ParsedCommand& asked);

} // namespace fogwalk::answers
