#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/ParsedCommand.hpp"
#include "core/text/StyledText.hpp"

// The answers to questions about the world. They hold only what the player can see or has seen, and what is said of
// something that they have not come across is the same whether or not the world has it.

namespace fogwalk::answers {

/// Whether `words` could be the name of something, and are not a description such as "anything to eat".
bool isName(std::string_view words);

/// Where the thing or the room of `asked` is, and the way there.
StyledText where(const StateView& view, const parser::ParsedCommand& asked);
/// Where the direction or the door of `asked` leads.
StyledText beyond(const StateView& view, const parser::ParsedCommand& asked);
/// Whether `thing` is open, locked, on, worn or empty.
StyledText state(const StateView& view, ThingId thing);
/// What `thing` costs or would fetch; without one, what the player has to spend.
StyledText price(const StateView& view, ThingId thing);
/// How many there are of the things of `asked`.
StyledText count(const StateView& view, const parser::ParsedCommand& asked);
/// How the player is.
StyledText health(const StateView& view);
/// How the player might find out what `words` ask, which the game cannot say.
StyledText advice(const StateView& view, std::string_view words);
/// What the world says of itself, and which engine this is.
StyledText credits(const StateView& view);

} // namespace fogwalk::answers
