#pragma once

#include "core/solver/Solver.hpp"
#include "tests/support/BruteForce.hpp"

namespace fogwalk {

/// What a world truly is.
enum class WorldKind : std::uint8_t { TooLarge, Unwinnable, Clean, DeadEnded };

/// The kinds' names in reports.
inline constexpr EnumNames<WorldKind, 4> WORLD_KINDS{{"too large", "unwinnable", "clean", "dead-ended"}};

/// How the solver's answers about one world compare with the brute force's.
struct Audit {
    WorldKind kind = WorldKind::TooLarge; ///< What the world is. If it is too large, nothing was compared.
    std::size_t states = 0;               ///< How many the brute force found.
    std::vector<std::string> falsehoods;  ///< What the solver or the adviser said that is not so.
    std::string undecided;                ///< Why the verdict leaves something open; empty if it does not.
};

/// What is false in `verdict`, given the complete `truth` about `world`. Each starts with its kind.
std::vector<std::string> falsehoodsIn(const solver::Verdict& verdict, const std::shared_ptr<const World>& world,
                                      const BruteForce& truth);

/// Solves `world`, asks the adviser about a few of its states, and compares both with the brute force.
Audit audit(const std::shared_ptr<const World>& world);

} // namespace fogwalk
