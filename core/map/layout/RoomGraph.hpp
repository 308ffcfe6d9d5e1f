#pragma once

#include "core/map/Geometry.hpp"
#include "core/model/Ids.hpp"

#include <functional>
#include <vector>

namespace fogwalk {
struct World;
} // namespace fogwalk

namespace fogwalk::map {

/// One or more exits that ask the same of two rooms' places, such as "north" and the "south" that leads back.
struct Link {
    std::size_t from = 0; ///< One room, by its position in the graph.
    std::size_t to = 0;   ///< The other.
    Point step;           ///< Where `to` should lie from `from`; no step unless it is a compass link.
    int rise = 0;         ///< How many levels higher `to` should be.
    int exits = 1;        ///< How many exits it stands for.
    std::size_t id = 0;   ///< Its position in the graph of the whole world.

    /// Whether it follows the compass.
    bool isCompass() const { return step != Point(); }

    /// Whether it asks for a direction at all, as "in", "out" and named exits do not.
    bool isDirected() const { return isCompass() || rise != 0; }

    /// The room at the other end from `room`.
    std::size_t other(std::size_t room) const { return room == from ? to : from; }

    /// The cell next to `cell`, where `room` stands, in which the other room should be.
    Cell beyond(std::size_t room, const Cell& cell) const {
        const int sign = room == from ? 1 : -1;
        return {cell.at + step * sign, cell.level + rise * sign};
    }
};

/// Rooms and the links between them: those of a whole world, or a part of that.
struct RoomGraph {
    std::vector<RoomId> rooms;                     ///< What each position stands for.
    std::vector<Link> links;                       ///< No link joins a room to itself.
    std::vector<std::vector<std::size_t>> linksOf; ///< By room, the positions of its links.

    /// The graph of `world`, in which a room's position is its id's.
    static RoomGraph of(const World& world);

    /// The parts that links which pass `joins` hold together, each cut off at `mostRooms`.
    ///
    /// A part has all links between its own rooms. Rooms and links come breadth-first, from `first` on.
    std::vector<RoomGraph> parts(const std::function<bool(const Link&)>& joins, std::size_t mostRooms,
                                 std::size_t first = 0) const;

private:
    /// Where a room has come to be among the parts.
    struct Seat {
        std::size_t part = 0;     ///< From 1; 0 for none yet.
        std::size_t position = 0; ///< In that part.
    };

    /// The graph of `members`, which are all the rooms that `seats` puts in one part.
    RoomGraph among(const std::vector<std::size_t>& members, const std::vector<Seat>& seats) const;
    /// Adds a link between two rooms that it has.
    void add(const Link& link);
};

} // namespace fogwalk::map
