#pragma once

#include "core/map/Geometry.hpp"

#include <optional>
#include <unordered_map>
#include <vector>

namespace fogwalk::map {

/// The finer grid on which corridors run, and what takes up each of its points.
///
/// A port is named by its unit step from the room. A path is as in Corridor, and empty if none could be drawn.
class LaneGrid {
public:
    /// Stands a room in `cell`.
    void putRoom(const Cell& cell);
    /// Keeps a port for the exit that leaves by it.
    void reservePort(const Cell& cell, Point port);
    /// Keeps all corridors out of the cells within `radius` of `centre`.
    void reserveSquare(const Cell& centre, int radius);
    /// Whether nothing uses or has reserved a port.
    bool isPortFree(const Cell& cell, Point port) const;

    /// Draws a straight corridor between two rooms, if no room or corridor lies along it.
    std::vector<Point> drawStraight(const Cell& from, Point to);
    /// Draws a short corridor with few corners between two rooms, by the given ports or else by any free ones.
    std::vector<Point> drawBent(const Cell& from, std::optional<Point> fromPort, Point to, std::optional<Point> toPort);

private:
    class Search;

    /// For each point of a square of 8 by 8, a bit for each axis on which a corridor passes; all bits if nothing may.
    using Square = std::array<std::uint8_t, 64>;

    /// What takes up a point.
    std::uint8_t at(Point lane, int level) const;
    /// What takes up a point, to be changed.
    std::uint8_t& edit(Point lane, int level);
    /// Marks the points of `path` as taken.
    void occupy(const std::vector<Point>& path, int level);

    std::unordered_map<Cell, Square, CellHash> squares_; ///< Only those with anything in them.
};

} // namespace fogwalk::map
