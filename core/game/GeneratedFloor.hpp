#pragma once

#include "core/model/World.hpp"

namespace fogwalk {

/// The generated rooms of one floor. It never changes, and a save stores it as it is.
///
/// Each floor has a block of room and exit ids after those of the World, whether or not it has been generated.
class GeneratedFloor {
public:
    /// One room, as it is generated and saved.
    struct FloorRoom {
        std::string name;                          ///< What the player sees.
        std::string description;                   ///< What the player reads there.
        int x = 0;                                 ///< Cells east of the landing.
        int y = 0;                                 ///< Cells south of the landing.
        std::vector<ThingId> scenery;              ///< What the prose mentions.
        std::array<int, 4> beyond{-1, -1, -1, -1}; ///< The room to the north, south, east and west; -1 for a wall.

        bool operator==(const FloorRoom&) const = default; ///< Compares all fields.
    };

    /// The room ids of a floor.
    static constexpr std::size_t ROOM_IDS = Floor::MOST_ROOMS;

    /// The exit ids of a floor.
    static constexpr std::size_t EXIT_IDS = 4 * ROOM_IDS + Floor::MOST_SET_PIECES;

    /// Makes the rooms of `floor` from `floorRooms`, of which the first is its landing and the second its stairs.
    /// The set pieces go where there is room for them, which follows from those alone.
    GeneratedFloor(const World& world, FloorId floor, std::vector<FloorRoom> floorRooms);

    /// What it was made from.
    const std::vector<FloorRoom>& floorRooms() const { return floorRooms_; }

    /// The id in the game of each of those.
    const std::vector<RoomId>& roomIds() const { return ids_; }

    /// Each of its rooms, the written ones too, with its cell from the landing.
    const std::vector<SetPiece::Part>& cells() const { return cells_; }
    /// What a room of the World is on this floor; null if it is as it was written.
    const Room* changed(RoomId written) const;
    /// The room that was made from the floor room at `position`.
    const Room& room(std::size_t position) const { return rooms_[position]; }

    /// The exit at `position` in the floor's block.
    const Exit& exit(std::size_t position) const { return exits_[position]; }

private:
    /// Places `piece` beside a generated room, and joins the two by the exits from `firstExit` on.
    void attach(const World& world, const SetPiece& piece, std::size_t firstExit);
    std::vector<FloorRoom> floorRooms_; ///< What it was made from.
    std::vector<RoomId> ids_;           ///< The id of each of `rooms_`.
    std::vector<Room> rooms_;           ///< The rooms, as definitions, and then the first of each set piece.
    std::vector<RoomId> entries_;       ///< The ids of those.
    std::vector<SetPiece::Part> cells_; ///< See `cells()`.
    std::vector<Exit> exits_; ///< One for each set piece, and then four for each room; those for walls are unused.
};

} // namespace fogwalk
