#pragma once

#include "core/doom/bsp/Tree.hpp"
#include "core/import/level/HeightFinder.hpp"
#include "core/import/level/KeyRing.hpp"

namespace fogwalk::doom {

/// All that moves in a level, and what sets it going.
struct LevelMechanics {
    /// Sectors that move together, or an end of the level.
    struct Mechanism {
        LineAction lineAction;     ///< What it does.
        bool returns;              ///< Whether the sectors go back, by themselves or by another mechanism.
        std::vector<Shift> shifts; ///< None for an exit.
        std::uint32_t line = NONE; ///< Its one line, if it matters which of several alike has been worked.

        bool operator==(const Mechanism&) const = default; ///< Compares all fields.
    };

    /// One way to set a mechanism going.
    struct Trigger {
        std::size_t mechanism; ///< What it sets going, by index.
        Special special;       ///< How it is set off.
        std::uint32_t subject; ///< The linedef, or as the activation says the sector or the type of monster.
        Requirements
            needs; ///< Its keys, and the move that it follows. A lock that takes several keys has a trigger for each.
    };

    /// A line that sends the player elsewhere.
    struct Teleporter {
        std::uint32_t linedef; ///< The line.
        Special special;       ///< How it is set off.
        Vec destination;       ///< Where the player comes out.
        Requirements needs;    ///< Its keys.
    };

    /// Which heights a move can start from.
    enum class Moves : std::uint8_t {
        First, ///< Only those at the start.
        Later, ///< Also those that another move has left.
    };

    /// Works out those of `level`, which has that `tree`.
    LevelMechanics(const Level& level, const Tree& tree, Moves moves);

    KeyRing keys;                                   ///< What opens each lock.
    std::vector<Mechanism> mechanisms;              ///< Each once.
    std::vector<Trigger> triggers;                  ///< In the order of their lines.
    std::vector<Teleporter> teleporters;            ///< In the order of their lines.
    std::vector<std::vector<std::size_t>> bySector; ///< The mechanisms that move each sector.
    std::vector<std::uint32_t> unfollowed;          ///< The lines whose specials are not followed, and may matter.

    /// The heights of `sector` in `level` once the `moved` mechanisms have run, in that order.
    Heights heightsOf(const Level& level, std::uint32_t sector, std::span<const std::size_t> moved) const;
};

} // namespace fogwalk::doom
