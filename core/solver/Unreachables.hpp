#pragma once

#include "core/solver/Search.hpp"
#include "core/solver/Solver.hpp"

namespace fogwalk::solver {

/// The rooms, items and endings that `search`, which has explored everything, has not come to.
Verdict::Unreachable unreachableIn(Search& search);

/// Those of `quests` that no play of `world` finishes. It takes a search of its own, as a proof follows only the quests
/// that decide something. It names none if `budget` runs out.
std::vector<QuestId> neverFinished(const std::shared_ptr<const World>& world, std::vector<QuestId> quests,
                                   Budget& budget);

} // namespace fogwalk::solver
