#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/CommandRegistry.hpp"

namespace fogwalk::parser {

/// The exit of the player's room that `tokens` name, if they name one.
///
/// An exit called "climb tree" also answers to "scale the tree" and "go tree".
ExitId exitNamedBy(const StateView& view, const CommandRegistry& registry, Tokens tokens);

} // namespace fogwalk::parser
