#pragma once

#include "core/game/StateView.hpp"
#include "core/text/StyledText.hpp"

namespace fogwalk {

/// The facts about an item that a fighter or a trader wants, one to a line, beside what is worn in its slot.
StyledText describeGear(const StateView& view, ThingId item);

} // namespace fogwalk
