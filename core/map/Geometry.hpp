#pragma once

#include "core/model/Direction.hpp"

#include <algorithm>
#include <compare>
#include <cstdlib>

namespace fogwalk {

/// A position or a step on one level. x grows east and y south.
struct Point {
    int x = 0; ///< East.
    int y = 0; ///< South.

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; } ///< Adds steps.
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; } ///< The step from `other`.
    constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }    ///< Repeats a step.
    constexpr auto operator<=>(const Point&) const = default;                           ///< Orders by x, then y.

    /// The unit step that leads roughly this way.
    constexpr Point heading() const { return {std::clamp(x, -1, 1), std::clamp(y, -1, 1)}; }
    /// The number of king's moves that it spans.
    int length() const { return std::max(std::abs(x), std::abs(y)); }
    /// Whether it runs exactly along one of the eight points of the compass.
    bool isStraight() const { return x == 0 || y == 0 || std::abs(x) == std::abs(y); }
};

/// The place of a room.
struct Cell {
    Point at;      ///< Where on its level.
    int level = 0; ///< Grows upwards.

    constexpr auto operator<=>(const Cell&) const = default; ///< Orders by position, then level.
};

/// Hashes a Cell.
struct CellHash {
    /// The hash of `cell`.
    std::size_t operator()(const Cell& cell) const {
        return (static_cast<std::size_t>(cell.at.x) * 1000003 + static_cast<std::size_t>(cell.at.y)) * 8191 +
               static_cast<std::size_t>(cell.level);
    }
};

/// The square of 8 by 8 that holds `cell`. Sparse grids are stored by such squares.
constexpr Cell squareOf(const Cell& cell) {
    return {{cell.at.x >> 3, cell.at.y >> 3}, cell.level};
}

/// The position of `point` in its square, row by row.
constexpr std::size_t slotInSquare(Point point) {
    return static_cast<std::size_t>((point.y & 7) << 3 | (point.x & 7));
}

/// The cells from `first` to `last`, both included. A default one is empty.
struct Rect {
    Point first;        ///< The north-west cell.
    Point last{-1, -1}; ///< The south-east cell.

    constexpr bool empty() const { return last.x < first.x || last.y < first.y; } ///< Whether it has no cell.
    constexpr int width() const { return last.x - first.x + 1; }                  ///< How many columns it has.
    constexpr int height() const { return last.y - first.y + 1; }                 ///< How many rows it has.
    constexpr bool operator==(const Rect&) const = default;                       ///< Compares corners.

    /// Whether `point` is one of its cells.
    constexpr bool contains(Point point) const {
        return first.x <= point.x && point.x <= last.x && first.y <= point.y && point.y <= last.y;
    }
    /// Grows it to hold `point`.
    constexpr void include(Point point) {
        *this = empty() ? Rect{point, point}
                        : Rect{{std::min(first.x, point.x), std::min(first.y, point.y)},
                               {std::max(last.x, point.x), std::max(last.y, point.y)}};
    }
    /// The same cells, moved by `step`.
    constexpr Rect shifted(Point step) const { return {first + step, last + step}; }
    /// These cells and a border of `margin` around them.
    constexpr Rect widened(int margin) const { return {first - Point{margin, margin}, last + Point{margin, margin}}; }
};

/// The unit step of a compass direction; no step for the others.
constexpr Point stepOf(Direction direction) {
    const auto [east, south] = offsetOf(direction);
    return {east, south};
}

/// The levels that a direction climbs.
constexpr int riseOf(Direction direction) {
    return static_cast<int>(direction == Direction::Up) - static_cast<int>(direction == Direction::Down);
}

/// Corridors run on a finer grid with this many lanes to a cell. A room stands on the middle point of its cell, and
/// the eight points around that are its ports.
inline constexpr int LANES = 3;

/// The quotient rounded down, also for negative numbers.
constexpr int floorDivide(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The cell that a point of the finer grid belongs to.
constexpr Point cellOfLane(Point lane) {
    return {floorDivide(lane.x + 1, LANES), floorDivide(lane.y + 1, LANES)};
}

} // namespace fogwalk
