#include "core/doom/mapfmt/Polyobjects.hpp"

#include "core/base/Algorithms.hpp"

#include <map>
#include <numeric>

namespace fogwalk::doom {
namespace {

/// The special of a line that begins a polyobject, whose other lines follow on from its end.
constexpr int START_LINE = 1;
/// The special of each line of a polyobject that is given line by line.
constexpr int EXPLICIT_LINE = 5;
/// How far a line must reach into an area to count as in it.
constexpr double INTRUSION = 0.01;
/// The harm of cutting a polyobject where it is drawn.
constexpr std::uint64_t DRAWING_HARM = 1;
/// The harm of cutting its room far from it.
constexpr std::uint64_t LEAST_ROOM_HARM = 4;
/// What is added to that for a cut at its centre. It falls with the square of the distance, as a far cut is seldom met.
constexpr double MOST_ROOM_HARM = 1 << 24;
/// The harm of cutting it at its start spot.
constexpr std::uint64_t BODY_HARM = std::uint64_t{1} << 40;

/// The thing types that place a polyobject, whose number is their angle.
struct PolyobjectThings {
    int anchor;   ///< Marks the point of the drawing that is moved to the start spot.
    int lastSpot; ///< The types after the anchor up to this one mark a start spot.
};

/// Hexen's and ZDoom's. Without an anchor of Hexen's, 3001 and 3002 are Doom's monsters.
constexpr std::array<PolyobjectThings, 2> POLYOBJECT_THINGS{{{3000, 3002}, {9300, 9303}}};

/// By polyobject, the way from its anchor to its start spot.
std::map<int, Segment> findShifts(const Level& level) {
    std::map<int, Segment> shifts;
    for (const PolyobjectThings& types : POLYOBJECT_THINGS) {
        std::map<int, Vec> anchors;
        for (const MapThing& thing : level.things)
            if (thing.type == types.anchor)
                anchors[thing.angle] = thing.at;
        for (const MapThing& thing : level.things)
            if (thing.type > types.anchor && thing.type <= types.lastSpot && anchors.contains(thing.angle))
                shifts[thing.angle] = {anchors[thing.angle], thing.at};
    }
    return shifts;
}

/// By polyobject, the starts of its lines.
std::map<int, std::vector<Vec>> findDrawings(const Level& level) {
    std::map<std::pair<double, double>, Vec> onward;
    for (std::size_t line = 0; line < level.linedefs.size(); ++line)
        if (const auto [from, to] = level.segmentOf(line); from != to)
            onward.try_emplace({from.x, from.y}, to);
    std::map<int, std::vector<Vec>> drawings;
    for (std::size_t index = 0; index < level.linedefs.size(); ++index) {
        const Linedef& line = level.linedefs[index];
        if (line.special != START_LINE && line.special != EXPLICIT_LINE)
            continue;
        auto [first, next] = level.segmentOf(index);
        std::vector<Vec>& points = drawings[line.args[0]];
        points.push_back(first);
        // Each line is followed once, so an outline that never comes back to its start ends too.
        while (line.special == START_LINE && next != first) {
            points.push_back(next);
            const auto step = onward.extract({next.x, next.y});
            next = step ? step.mapped() : first;
        }
    }
    return drawings;
}

/// Whether some of `segment` lies inside `room`, whose corners go clockwise.
bool intrudes(Segment segment, const Polygon& room) {
    for (std::size_t corner = 0; corner < room.size(); ++corner) {
        const Segment edge{room[corner], room[(corner + 1) % room.size()]};
        if (edge.length() < INTRUSION)
            continue;
        const double from = edge.line().distanceTo(segment.from) - INTRUSION;
        const double to = edge.line().distanceTo(segment.to) - INTRUSION;
        if (from <= 0 && to <= 0)
            return false;
        if (from < 0 || to < 0)
            (from < 0 ? segment.from : segment.to) = segment.at(from / (from - to));
    }
    return true;
}

/// The square of the distance from `point` to `segment`, which must have a length.
double squaredDistance(Vec point, const Segment& segment) {
    const Vec along = segment.to - segment.from;
    const Vec way = segment.at(std::clamp(along.dot(point - segment.from) / along.dot(along), 0.0, 1.0)) - point;
    return way.dot(way);
}

/// Cuts `room` back to the side of each of `walls` that `centre` is on, if that wall is in it, from near to far.
void narrow(Polygon& room, Vec centre, std::vector<Segment> walls) {
    // A few near walls rule out nearly all the others, which then need no sorting.
    for (std::size_t batch = 8; !walls.empty(); batch *= 2) {
        const auto end = walls.begin() + static_cast<std::ptrdiff_t>(std::min(batch, walls.size()));
        std::ranges::partial_sort(walls, end, {}, [&](const Segment& wall) { return squaredDistance(centre, wall); });
        for (const Segment& wall : std::span(walls.begin(), end))
            if (intrudes(wall, room))
                room = clipped(room, wall.line().hasInFront(centre) ? wall.line() : wall.line().reversed());
        Box box;
        for (const Vec corner : room)
            box.add(corner);
        walls.erase(walls.begin(), end);
        std::erase_if(walls, [&](const Segment& wall) {
            return std::max(wall.from.x, wall.to.x) <= box.low.x || std::min(wall.from.x, wall.to.x) >= box.high.x ||
                   std::max(wall.from.y, wall.to.y) <= box.low.y || std::min(wall.from.y, wall.to.y) >= box.high.y;
        });
    }
}

/// A convex area around the centre of `body` that has no linedef in it, and as much of the body as can be.
Polygon roomAround(const Zone& body, const Level& level) {
    std::array<std::vector<Segment>, 2> sparingAndCutting;
    for (std::size_t line = 0; line < level.linedefs.size(); ++line)
        if (const Segment wall = level.segmentOf(line); wall.from != wall.to)
            sparingAndCutting.at(body.isCutBy(wall.line(), INTRUSION) ? 1 : 0).push_back(wall);
    Polygon room = cornersOf(level.bounds());
    for (std::vector<Segment>& walls : sparingAndCutting)
        narrow(room, body.centre, std::move(walls));
    return room;
}

} // namespace

bool Zone::isCutBy(const Line& line, double eps) const {
    double least = 0;
    double most = 0;
    for (const Vec point : points) {
        least = std::min(least, line.along.cross(point - line.from));
        most = std::max(most, line.along.cross(point - line.from));
    }
    const double nearer = std::min(most, -least);
    return nearer * nearer > eps * eps * line.along.dot(line.along);
}

std::uint64_t Zone::harmFrom(const Line& line, double eps) const {
    if (!isCutBy(line, eps))
        return 0;
    if (kind != Kind::Room)
        return kind == Kind::Body ? BODY_HARM : DRAWING_HARM;
    const double distance = std::max(std::abs(line.distanceTo(centre)), 1.0);
    return LEAST_ROOM_HARM + static_cast<std::uint64_t>(MOST_ROOM_HARM / (distance * distance));
}

std::vector<Zone> polyobjectZones(const Level& level) {
    std::vector<Zone> zones;
    const std::map<int, Segment> shifts = level.hexenSpecials ? findShifts(level) : std::map<int, Segment>();
    if (shifts.empty())
        return zones;
    for (const auto& [number, points] : findDrawings(level)) {
        const auto shift = shifts.find(number);
        if (shift == shifts.end())
            continue;
        const auto moved = [&](Vec point) { return point + (shift->second.to - shift->second.from); };
        const Vec centre =
            std::accumulate(points.begin(), points.end(), Vec()) * (1 / static_cast<double>(points.size()));
        const Zone body{number, Zone::Kind::Body, moved(centre), mapped(points, moved)};
        zones.push_back(body);
        zones.push_back({number, Zone::Kind::Room, body.centre, roomAround(body, level)});
        zones.push_back({number, Zone::Kind::Drawing, centre, points});
    }
    return zones;
}

} // namespace fogwalk::doom
