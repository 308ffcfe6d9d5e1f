#include "core/map/MapFigure.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/StringMap.hpp"
#include "core/map/WordMap.hpp"
#include "core/text/Unicode.hpp"
#include "core/text/Wrap.hpp"

#include <cmath>
#include <numbers>

namespace fogwalk::map {
namespace {

/// From the middle of a room to its south-east port.
constexpr Spot PORT = MapFigure::ROOM * 0.5 + Spot{12, 13};

Spot spotOf(Point lane) {
    const Point cell = cellOfLane(lane);
    const Point port = lane - cell * LANES;
    return MapFigure::centreOf(cell) + Spot{port.x * PORT.x, port.y * PORT.y};
}

/// Where the line from the middle of a room towards `port` leaves its box.
Spot edgeToward(Spot centre, Spot port) {
    const Spot step = port - centre;
    return centre + step * (0.5 / std::max(std::abs(step.x) / MapFigure::ROOM.x, std::abs(step.y) / MapFigure::ROOM.y));
}

/// The points of a corridor from wall to wall. A straight one has no corner, even if it is diagonal.
std::vector<Spot> courseOf(const std::vector<Point>& path) {
    const Point span = path.back() - path.front();
    const bool straight = path.size() == 4 && span.isStraight() && path[1] - path[0] == span.heading() &&
                          path[3] - path[2] == span.heading();
    std::vector<Spot> course = mapped(straight ? std::vector{path.front(), path.back()} : path, spotOf);
    const Spot start = edgeToward(course.front(), course[1]);
    course.back() = edgeToward(course.back(), course[course.size() - 2]);
    course.front() = start;
    return course;
}

/// "up", "in" or a named exit, with a question mark until it has been explored.
std::string signFor(const Way& way, GlyphMode mode) {
    std::string sign = way.label;
    if (way.direction && riseOf(*way.direction) != 0 && mode == GlyphMode::Unicode)
        sign = way.direction == Direction::Up ? "▲" : "▼";
    if (way.destination.empty())
        return sign + " ?";
    return way.direction && !way.isPlain ? sign + " " + way.destination : sign;
}

} // namespace

Spot Spot::unit() const {
    return *this * (1 / std::hypot(x, y));
}

MapFigure::MapFigure(const MapView& view, const Rect& area, int level, GlyphMode mode)
    : rooms(view.rooms(area, level)) {
    std::ranges::stable_sort(rooms, std::greater(), &RoomCell::fog);
    for (const Connection& connection : view.connections(area, level))
        addCorridor(connection);
    for (const RoomCell& room : rooms)
        addWays(room, mode);
    for (const auto& [name, cell] : view.regions(level))
        regions.push_back({centreOf(cell) + Spot{0, PITCH.y / 2}, name, 12.0 * displayWidth(name)});
}

std::vector<Spot> MapFigure::roomsBelow(const MapView& view, const Rect& area, int level) {
    std::vector<Spot> middles;
    for (const RoomCell& room : view.rooms(area, level - 1))
        if (room.fog != Fog::Known)
            middles.push_back(centreOf(room.cell.at) + Spot{6, 6});
    return middles;
}

std::vector<std::pair<Marker, Spot>> MapFigure::markersOf(const RoomCell& room, GlyphMode mode) {
    constexpr std::size_t MOST = 5;
    constexpr double APART = 17;
    std::vector<std::pair<Marker, Spot>> markers;
    for (const Marker& marker : room.markers) {
        const auto looksTheSame = [&](const auto& other) { return other.first.glyph(mode) == marker.glyph(mode); };
        if (mode != GlyphMode::Words && markers.size() < MOST && !findIf(markers, looksTheSame))
            markers.emplace_back(marker, Spot());
    }
    double x = -APART * static_cast<double>(markers.size() + 1) / 2;
    for (auto& [marker, at] : markers)
        at = centreOf(room.cell.at) + Spot{x += APART, ROOM.y / 2 - 11};
    return markers;
}

void MapFigure::addCorridor(const Connection& connection) {
    const std::vector<Spot>& course =
        lines.emplace_back(Line{courseOf(connection.path), !connection.followsCompass, connection.explored}).course;
    if (connection.oneWay) {
        const Spot along = (course.back() - course[course.size() - 2]).unit();
        const Spot across = Spot{-along.y, along.x} * 5.5;
        const Spot base = course.back() - along * 11;
        arrows.push_back({course.back(), base + across, base - across});
    }
    if (connection.hasDoor || connection.barrier != Barrier::None) {
        const Spot first = course[1] - course[0];
        gates.push_back({course[0] + first.unit() * std::min(20.0, std::hypot(first.x, first.y) * 0.6),
                         std::atan2(first.y, first.x) * 180 / std::numbers::pi, connection.barrier});
    }
}

void MapFigure::addWays(const RoomCell& room, GlyphMode mode) {
    // More would cover the room to the south, which is a price that only the player's own exits are worth.
    constexpr int MOST_NAMED = 2;
    const Spot centre = centreOf(room.cell.at);
    int named = 0;
    for (const Way& way : room.ways) {
        if (!way.direction) {
            if (named < MOST_NAMED || room.fog == Fog::Current)
                chips.push_back(
                    {centre + Spot{0, ROOM.y / 2 + 14 + 15 * named++}, signFor(way, mode), PITCH.x - 16, way});
        } else if (!isCompass(*way.direction)) {
            const bool onTop = way.direction == Direction::Up || way.direction == Direction::In;
            const Spot corner{riseOf(*way.direction) != 0 ? 32.0 : -32.0, (ROOM.y / 2 + 2) * (onTop ? -1 : 1)};
            chips.push_back({centre + corner, signFor(way, mode), 46, way});
        } else if (!way.hasCorridor) {
            addStub(room, way);
        }
    }
}

void MapFigure::addStub(const RoomCell& room, const Way& way) {
    const Spot centre = centreOf(room.cell.at);
    const Point step = stepOf(*way.direction);
    const Spot port = spotOf(room.cell.at * LANES + step);
    const Spot edge = edgeToward(centre, port);
    if (way.to == room.room)
        return chips.push_back({edge + (port - centre).unit() * RADIUS, "", 0, way});
    lines.push_back({{edge, port}});
    // Beside a room there is space for a name only if it stands upright.
    chips.push_back({port, way.destination.empty() ? "?" : way.destination, step.x * step.y == 0 ? 62.0 : 40.0, way,
                     step.y == 0 && !way.destination.empty() ? 90.0 * step.x : 0});
}

MapPage::MapPage(const MapView& view, GlyphMode mode) {
    constexpr double MARGIN = 24;
    constexpr double LINE = 22;
    constexpr double COLUMN = 8.5;
    size = {3 * MapFigure::PITCH.x, MARGIN};
    for (auto level = view.levels().rbegin(); level != view.levels().rend(); ++level) {
        const Rect& cells = level->second;
        if (view.levels().size() > 1)
            captions.push_back(
                {{MARGIN, size.y += LINE}, StyledText(capitalise(view.levelName(level->first)), Style::Heading)});
        const Spot first = Spot{MARGIN, size.y} + MapFigure::PITCH * 1.25;
        const Spot corner = first + MapFigure::centreOf(cells.last - cells.first) + MapFigure::PITCH * 1.25;
        sheets.push_back({level->first, cells, first - MapFigure::centreOf(cells.first)});
        size = {std::max(size.x, corner.x + MARGIN), corner.y};
    }

    StringSet explained;
    std::vector<std::string> notes;
    for (const RoomCell& room : view.visited()) {
        for (const Marker& marker : room.markers)
            if (const std::string line = view.legendOf(marker, mode).plain(); explained.insert(line).second)
                captions.push_back({{MARGIN, size.y += LINE}, StyledText(line.substr(line.find(' ') + 1)), marker});
        if (!room.note.empty())
            notes.push_back(room.name + ": " + room.note);
    }
    for (const std::string& note : notes)
        for (const std::string_view line : wrap(note, static_cast<int>((size.x - 2 * MARGIN) / COLUMN)))
            captions.push_back({{MARGIN, size.y += LINE}, StyledText(line, Style::Note)});
    size.y += MARGIN;
}

} // namespace fogwalk::map
