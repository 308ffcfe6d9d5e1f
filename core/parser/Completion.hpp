#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/CommandRegistry.hpp"

namespace fogwalk::parser {

/// The words, sorted, that the last word of `line` could grow into. It offers only what the player could know here.
std::vector<std::string> completeCommand(const StateView& view, const CommandRegistry& registry, std::string_view line);

} // namespace fogwalk::parser
