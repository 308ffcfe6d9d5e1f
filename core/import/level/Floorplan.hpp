#pragma once

#include "core/import/level/Clusters.hpp"

namespace fogwalk::doom {

/// A level as rooms. Clusters that are too slight for one, such as doorways, lifts and ledges, become part of the ways.
struct Floorplan {
    /// A way from one room to another.
    struct Link {
        std::size_t to;                ///< The other room.
        std::vector<Passage> passages; ///< Any of them will do; the plainest is the first.
    };

    /// A place.
    struct Room {
        Vec centre;              ///< Of where the player can stand.
        bool secret = false;     ///< Whether it counts as a secret.
        std::vector<Link> links; ///< The ways out.
    };

    /// An objective that matters, as it is done from a room.
    struct Task {
        Unlock unlock;         ///< What is gained.
        std::uint32_t trigger; ///< By which trigger; NONE for a key.
        std::size_t room;      ///< The room in which it is done.
        Requirements needs;    ///< What it takes.
    };

    /// The most rooms that a level may have.
    static constexpr std::size_t MOST_ROOMS = 150;

    /// Parts `level` into a number of rooms that is pleasant to play.
    Floorplan(const Level& level, const LevelMechanics& mechanics, const WalkableAreas& walkable,
              const NavGraph& graph);

    std::vector<Room> rooms;           ///< The start first, and the rest in the order in which they can be reached.
    std::vector<Task> tasks;           ///< In the order in which they can be done.
    std::vector<std::uint32_t> roomOf; ///< By node, the room that it is in or is reached from; NONE if there is none.
    std::size_t surplus = 0;           ///< How many rooms are left out, as there would be too many.
};

} // namespace fogwalk::doom
