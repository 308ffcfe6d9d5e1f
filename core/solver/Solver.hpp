#pragma once

#include "core/model/World.hpp"

#include <functional>
#include <memory>

namespace fogwalk {

/// What the solver has shown about a world. Its lines are typed input under story difficulty and the seed 1.
struct Verdict {
    /// A way to one ending.
    struct Route {
        EndingId ending;                ///< The ending.
        std::vector<std::string> lines; ///< What leads there.
    };
    /// One way to make the game unwinnable.
    struct DeadEnd {
        std::vector<std::string> lines; ///< What leads there.
        std::string reason;             ///< The step that closed the door, and what was lost by it.
    };
    /// The ids of what no play comes to.
    struct Unreachable {
        std::vector<std::string> rooms;   ///< That are never entered.
        std::vector<std::string> items;   ///< That are never at hand.
        std::vector<std::string> quests;  ///< That are never finished.
        std::vector<std::string> endings; ///< That never come about.
    };

    std::optional<bool> winnable;     ///< None if that is undecided.
    bool complete = false;            ///< Whether the search for dead ends finished and followed all that matters.
    std::vector<Route> routes;        ///< The winning ones first, and of those the shortest.
    std::vector<DeadEnd> deadEnds;    ///< Each cause once.
    Unreachable unreachable;          ///< Empty unless it is complete.
    std::vector<std::string> assumes; ///< What it took for granted.
    std::vector<std::string> gaps;    ///< Why it is not complete, or why something that it found is not shown.
    double situations = 0;            ///< How many it covered.
};

/// Plays lines in a new game as a player would, and gives the ending that they lead to, if any.
using Replay = std::function<EndingId(const std::vector<std::string>& lines)>;

/// Solves `world` for as long as `mayGoOn` says. Nothing is reported that `replay` does not bear out.
Verdict solve(const std::shared_ptr<const World>& world, const Replay& replay,
              std::function<bool(std::size_t steps)> mayGoOn);

} // namespace fogwalk
