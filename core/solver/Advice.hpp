#pragma once

#include "core/game/Action.hpp"
#include "core/game/Game.hpp"
#include "core/solver/Budget.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fogwalk {

/// How a game in progress can be won.
struct Advice {
    std::optional<bool> winnable;   ///< None if that is undecided.
    std::vector<Action> plan;       ///< The deeds that win, without the walks between them.
    Action next;                    ///< The first of them, or else the first step into a room that is not yet known.
    RoomId room;                    ///< Where that is done. The player has been there.
    std::vector<std::string> lines; ///< What to type for it, from where the player is. May be empty.
};

/// Finds a way to win from `now`. It mends the `last` plan if it can, then scouts, and only then searches everything.
///
/// With a `trouble` that holds now, the way begins with what it takes to end that, if it can.
Advice advise(const Snapshot& now, std::span<const Action> last, Budget& budget, const Condition* trouble = nullptr);

/// How many steps of a lost `game` must be undone to come to one that can be won; none if no such step is found.
std::optional<std::size_t> stepsBackToWinnable(Game game, std::span<const Action> last, Budget& budget);

} // namespace fogwalk
