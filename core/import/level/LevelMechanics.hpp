#pragma once

#include "core/doom/bsp/Tree.hpp"
#include "core/import/level/Specials.hpp"

#include <set>

namespace fogwalk::doom {

/// A floor and a ceiling.
struct Heights {
    int floor;   ///< The floor.
    int ceiling; ///< The ceiling.

    bool operator==(const Heights&) const = default; ///< Compares both.
};

/// All that moves in a level, and what sets it going.
struct LevelMechanics {
    /// The new height of one floor or ceiling.
    struct Shift {
        std::uint32_t sector; ///< The sector that moves.
        bool isFloor;         ///< Whether its floor moves, or else its ceiling.
        int height;           ///< Where it goes.

        bool operator==(const Shift&) const = default; ///< Compares all fields.
    };

    /// Sectors that move together, or an end of the level.
    struct Mechanism {
        LineAction lineAction;     ///< What it does.
        bool returns;              ///< Whether the sectors go back, by themselves or by another mechanism.
        std::vector<Shift> shifts; ///< None for an exit.

        bool operator==(const Mechanism&) const = default; ///< Compares all fields.
    };

    /// One way to set a mechanism going.
    struct Trigger {
        std::size_t mechanism; ///< What it sets going, by index.
        Special special;       ///< How it is set off, and with which key.
        std::uint32_t subject; ///< The linedef, or as the activation says the sector or the type of monster.
    };

    /// A line that sends the player elsewhere.
    struct Teleporter {
        std::uint32_t linedef; ///< The line.
        Special special;       ///< How it is set off.
        Vec destination;       ///< Where the player comes out.
    };

    /// Works out those of `level`, which has that `tree`.
    LevelMechanics(const Level& level, const Tree& tree);

    std::vector<Mechanism> mechanisms;              ///< Each once.
    std::vector<Trigger> triggers;                  ///< In the order of their lines.
    std::vector<Teleporter> teleporters;            ///< In the order of their lines.
    std::vector<std::vector<std::size_t>> bySector; ///< The mechanisms that move each sector.
    std::set<int> unknown;                          ///< The specials that are not followed, and may matter.

    /// The heights of `sector` in `level` once the `moved` mechanisms have run, in that order.
    Heights heightsOf(const Level& level, std::uint32_t sector, std::span<const std::size_t> moved) const;
};

} // namespace fogwalk::doom
