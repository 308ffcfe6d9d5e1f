#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

// Plane geometry in map units. x grows east and y north, and the front of a line is on its right.

namespace fogwalk::doom {

/// A point, or the way from one to another.
struct Vec {
    double x = 0; ///< East.
    double y = 0; ///< North.

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }   ///< Adds.
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }   ///< Subtracts.
    Vec operator*(double factor) const { return {x * factor, y * factor}; } ///< Scales.
    bool operator==(const Vec&) const = default;                            ///< Compares exactly.

    double dot(Vec other) const { return x * other.x + y * other.y; }   ///< The dot product.
    double cross(Vec other) const { return x * other.y - y * other.x; } ///< Positive if `other` turns left.
    double length() const { return std::sqrt(dot(*this)); }             ///< How long it is.
    Vec unit() const { return *this * (1 / length()); }                 ///< Of length 1; it must have a length.
    Vec right() const { return {y, -x}; }                               ///< Turned clockwise by a quarter.
};

/// An endless line with a direction.
struct Line {
    Vec from;  ///< A point on it.
    Vec along; ///< Its direction, of any length but 0.

    /// Whether `point` is strictly on its right, by the engine's own test.
    bool hasInFront(Vec point) const { return along.cross(point - from) < 0; }
    /// How far `point` is in front of it; negative behind.
    double distanceTo(Vec point) const { return along.unit().right().dot(point - from); }
    /// The same line, the other way round.
    Line reversed() const { return {from, along * -1}; }
};

/// The part of a line between two points.
struct Segment {
    Vec from; ///< Its start.
    Vec to;   ///< Its end.

    bool operator==(const Segment&) const = default; ///< Compares exactly.

    Line line() const { return {from, to - from}; }                   ///< The line through it.
    double length() const { return (to - from).length(); }            ///< How long it is.
    Vec at(double share) const { return from + (to - from) * share; } ///< The point that far along it.
    Segment reversed() const { return {to, from}; }                   ///< The other way round.
};

/// An upright rectangle. A default one holds nothing.
struct Box {
    Vec low{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};        ///< Its south-west corner.
    Vec high{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::lowest()}; ///< Its north-east corner.

    /// Whether it holds nothing.
    bool empty() const { return low.x > high.x; }
    /// Its width and height.
    Vec size() const { return empty() ? Vec() : high - low; }
    /// Grows to hold `point`.
    void add(Vec point) { add(Box{point, point}); }
    /// Grows to hold `other`.
    void add(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }
    /// The same with a `margin` all round.
    Box grown(double margin) const { return {low - Vec{margin, margin}, high + Vec{margin, margin}}; }
    /// Whether `point` is inside or on its edge.
    bool holds(Vec point) const {
        return low.x <= point.x && point.x <= high.x && low.y <= point.y && point.y <= high.y;
    }
};

} // namespace fogwalk::doom
