#include "core/doom/geom/Splitting.hpp"

namespace fogwalk::doom {
namespace {

/// Nearer to a line than this, a corner is on it.
constexpr double HAIR = 1e-7;

Segment edgeOf(const Polygon& polygon, std::size_t corner) {
    return {polygon[corner], polygon[(corner + 1) % polygon.size()]};
}

} // namespace

Side sideOf(const Segment& segment, const Line& line, double eps) {
    return sideOf(line.distanceTo(segment.from), line.distanceTo(segment.to), eps);
}

Vec crossing(const Segment& segment, const Line& line) {
    return segment.at(line.along.cross(line.from - segment.from) / line.along.cross(segment.to - segment.from));
}

Polygon cornersOf(const Box& box) {
    return box.empty() ? Polygon() : Polygon{box.low, {box.low.x, box.high.y}, box.high, {box.high.x, box.low.y}};
}

Polygon clipped(const Polygon& polygon, const Line& line) {
    Polygon kept;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Segment edge = edgeOf(polygon, corner);
        if (line.distanceTo(edge.from) >= -HAIR)
            kept.push_back(edge.from);
        if (sideOf(edge, line, HAIR) == Side::Across)
            kept.push_back(crossing(edge, line));
    }
    return kept;
}

std::optional<Segment> chordOf(const Polygon& polygon, const Line& line) {
    std::vector<Vec> points = clipped(clipped(polygon, line), line.reversed());
    if (points.size() < 2)
        return std::nullopt;
    std::ranges::stable_sort(points, {}, [&](Vec point) { return line.along.dot(point); });
    return Segment{points.front(), points.back()};
}

double areaOf(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t corner = 2; corner < polygon.size(); ++corner)
        twice += (polygon[corner - 1] - polygon.front()).cross(polygon[corner] - polygon.front());
    return std::abs(twice) / 2;
}

Vec centreOf(const Polygon& polygon) {
    Vec moment;
    double weight = 0;
    for (std::size_t corner = 2; corner < polygon.size(); ++corner) {
        const Vec one = polygon[corner - 1] - polygon.front();
        const Vec other = polygon[corner] - polygon.front();
        moment = moment + (one + other) * (one.cross(other) / 3);
        weight += one.cross(other);
    }
    return std::abs(weight) > HAIR ? polygon.front() + moment * (1 / weight) : polygon.front();
}

} // namespace fogwalk::doom
