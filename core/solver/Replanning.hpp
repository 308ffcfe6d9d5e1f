#pragma once

#include "core/solver/Plans.hpp"
#include "core/solver/WalkthroughWriter.hpp"

#include <optional>

namespace fogwalk::solver {

/// Plays `game` to a win on its own dice, starting out along `plan`. There is none if the dice spoil it for good.
///
/// It determinises and replans: a plan assumes that the dice fall the likeliest way, and after each real turn the rest
/// of its key steps are joined up again from what has really come about. If that fails, there is a new greedy search.
/// With a `pause`, the player waits once after that many commands, which gives the dice another course.
std::optional<WalkthroughWriter::Walkthrough> winByReplanning(TransitionSystem& system, WalkthroughWriter& writer,
                                                              const Plan& plan, Game game,
                                                              std::optional<std::size_t> pause);

} // namespace fogwalk::solver
