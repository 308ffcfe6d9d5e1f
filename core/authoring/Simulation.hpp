#pragma once

#include "core/authoring/Tactics.hpp"
#include "core/model/World.hpp"

#include <functional>
#include <map>

namespace fogwalk {

/// How the bot fared with one class in one dungeon.
struct Balance {
    DungeonId dungeon;                         ///< The dungeon that is played.
    ClassId role;                              ///< As whom.
    int runs = 0;                              ///< How often it went down.
    int wins = 0;                              ///< How often it got to the end and cleared that.
    int stuck = 0;                             ///< How often it saw no way on, or took too long.
    std::vector<int> deaths;                   ///< By floor; the last is for the room at the bottom.
    std::int64_t turns = 0;                    ///< In all runs together.
    std::int64_t levels = 0;                   ///< The level at the end of each run, summed.
    std::int64_t fights = 0;                   ///< How many were fought away from the stairs, where the guardians are.
    std::int64_t rounds = 0;                   ///< In those together.
    std::map<std::string, std::int64_t> moves; ///< How often each ability, item or other verb was used in any fight.
};

/// Lets the bot play each class through each dungeon `runs` times, on all cores, with the seeds from `seed` on.
///
/// A run starts on the first floor, with the class's things and the dungeon's `outfit`. The result does not depend on
/// the number of cores. `progress` is called on this thread with the share that is done.
std::vector<Balance> simulate(const std::shared_ptr<const World>& world, int runs, std::uint64_t seed,
                              const std::function<void(double)>& progress = {}, Tactics tactics = Tactics::Tactician);

} // namespace fogwalk
