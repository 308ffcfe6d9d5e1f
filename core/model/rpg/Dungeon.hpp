#pragma once

#include "core/model/Direction.hpp"
#include "core/model/rpg/Character.hpp"

namespace fogwalk {

/// A sentence or two for a generated room, with the things that it mentions.
struct RoomProse {
    std::string name;             ///< What a room of this kind is called; empty for a detail.
    std::string text;             ///< The prose.
    std::vector<ThingId> scenery; ///< What can be examined there.
};

/// Written rooms that keep their shape, and are joined to a generated room by one corridor.
struct SetPiece {
    /// How many cells its rooms may lie from the first.
    static constexpr int EXTENT = 3;

    /// One of its rooms.
    struct Part {
        RoomId room; ///< The room.
        int x = 0;   ///< Cells east of the first.
        int y = 0;   ///< Cells south of the first.
    };

    std::vector<Part> parts;           ///< The first is where the corridor arrives.
    Direction side = Direction::South; ///< On which side it does. No part lies further that way than the first.
};

/// One level of a dungeon, whose rooms are generated when the player first arrives.
///
/// Its landing and its stairs down exist in the World, so that all exits between floors do. Until it is generated, one
/// passage joins them, and one leads from the landing to each set piece.
struct Floor {
    /// The most rooms of a floor.
    static constexpr int MOST_ROOMS = 60;

    /// The most set pieces of a floor.
    static constexpr int MOST_SET_PIECES = 3;
    /// How many cells its generated rooms may lie from the landing.
    static constexpr int RADIUS = 4;

    /// How many cells any room may lie from the landing of a floor with that many set pieces. The map keeps that free.
    static constexpr int reachWith(std::size_t setPieces) {
        return RADIUS + static_cast<int>(setPieces) * (SetPiece::EXTENT + 1);
    }

    std::string id;                                  ///< The dungeon's id, a slash, and its own key.
    DungeonId dungeon;                               ///< What it is part of.
    int depth = 1;                                   ///< Its position in that, from 1.
    RoomId landing;                                  ///< Where the stairs from above arrive.
    RoomId stairs;                                   ///< Where they go on.
    Range rooms;                                     ///< How many rooms it has.
    std::vector<RoomProse> places;                   ///< The kinds of room.
    std::vector<RoomProse> details;                  ///< What is added to a room's description.
    std::vector<std::string> adjectives;             ///< What tells rooms of one kind apart.
    std::vector<std::vector<ThingCount>> encounters; ///< The groups of creatures that may be met.
    int fights = 0;                                  ///< How many rooms have one.
    std::vector<ThingCount> guardians;               ///< Who waits at the stairs.
    LootId loot;                                     ///< What lies about.
    int treasures = 0;                               ///< In how many rooms.
    std::vector<SetPiece> setPieces;                 ///< Its written rooms.
};

/// Floors one below the other, beneath a written room.
struct Dungeon {
    std::string id;              ///< What files call it.
    std::vector<FloorId> floors; ///< From the top.
    RoomId bottom;               ///< The written room below the last floor, if there is one.
    Effects outfit;              ///< What a simulated player is given before going down.
};

} // namespace fogwalk
