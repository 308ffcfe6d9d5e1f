#pragma once

#include "core/game/rpg/CharacterChoice.hpp"
#include "core/model/World.hpp"

#include <functional>
#include <memory>

namespace fogwalk::solver {

/// What the solver has shown about a world.
struct Verdict {
    /// Typed input for a new game on story difficulty.
    struct Script {
        std::vector<std::string> lines; ///< What is typed.
        std::uint64_t seed = 1;         ///< The seed. It is another only if the dice of the first never fall that way.
        CharacterChoice character{.story = true}; ///< Who is played. It is the default, unless that one cannot do it.
    };
    /// A way to one ending.
    struct Route {
        EndingId ending; ///< The ending.
        Script script;   ///< What leads there.
    };
    /// One way to make the game unwinnable.
    struct DeadEnd {
        Script script;                   ///< What leads there.
        std::string reason;              ///< The step that closed the door, and what was lost by it.
        std::vector<std::string> things; ///< If it sums up the things that can be abandoned, their ids.
        std::string id;                  ///< If it is intended, the author's entry.
    };
    /// The ids of what no play comes to.
    struct Unreachable {
        std::vector<std::string> rooms;   ///< That are never entered.
        std::vector<std::string> items;   ///< That are never at hand.
        std::vector<std::string> quests;  ///< That are never finished.
        std::vector<std::string> endings; ///< That never come about.
    };

    std::optional<bool> winnable;     ///< None if that is undecided.
    bool complete = false;            ///< Whether the dead ends are the whole truth.
    std::vector<Route> routes;        ///< The winning ones first, and of those the shortest.
    std::vector<DeadEnd> deadEnds;    ///< Each cause once: the traps, and then the things that can be abandoned.
    std::vector<DeadEnd> intended;    ///< One for each of the author's entries that some dead end falls under.
    Unreachable unreachable;          ///< Empty unless it is complete.
    std::vector<std::string> assumes; ///< What it took for granted.
    std::vector<std::string> gaps;    ///< Why it is not complete, or why something that it found is not shown.
    double situations = 0;            ///< How many it covered.
};

/// Plays a script in a new game as a player would, and gives the ending that it leads to, if any.
using Replay = std::function<EndingId(const Verdict::Script& script)>;

/// How long dead ends are looked for in a world that is known to be winnable.
enum class Patience : std::uint8_t {
    Usual,     ///< Among people who act or wander, only for a fixed number of steps, as that proof seldom ends.
    Unlimited, ///< For as long as the search may go on.
};

/// Solves `world` for as long as `mayGoOn` says. Nothing is reported that `replay` does not bear out.
Verdict solve(const std::shared_ptr<const World>& world, const Replay& replay,
              std::function<bool(std::size_t steps)> mayGoOn, Patience patience = Patience::Usual);

} // namespace fogwalk::solver
