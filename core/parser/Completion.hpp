#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/CommandRegistry.hpp"

namespace fogwalk::parser {

/// The words that the last word of `line` could grow into, sorted, while the player talks to `partner` or to nobody.
/// They follow from what the sentence needs next, and give away nothing that the player could not know.
std::vector<std::string> completeCommand(const StateView& view, const CommandRegistry& registry, ThingId partner,
                                         std::string_view line);

} // namespace fogwalk::parser
