#include "gui/MapPainter.hpp"

#include "core/map/WordMap.hpp"

#include <QPainterPath>

#include <cmath>

namespace fogwalk {
namespace {

constexpr QSizeF PORT{MapPainter::ROOM.width() / 2 + 12, MapPainter::ROOM.height() / 2 + 13};
constexpr qreal CORRIDOR_WIDTH = 2;
constexpr qreal LEAST_LEGIBLE_SCALE = 0.4;

QPointF placeOf(Point lane) {
    const Point cell = cellOfLane(lane);
    const Point port = lane - cell * LANES;
    return MapPainter::centreOf(cell) + QPointF(port.x * PORT.width(), port.y * PORT.height());
}

QRectF boxAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QPointF unit(QPointF step) {
    return step / std::hypot(step.x(), step.y());
}

/// Where the line from the middle of a room towards `port` leaves its box.
QPointF edgeToward(QPointF centre, QPointF port) {
    const QPointF step = port - centre;
    return centre + step / std::max(std::abs(step.x()) * 2 / MapPainter::ROOM.width(),
                                    std::abs(step.y()) * 2 / MapPainter::ROOM.height());
}

/// The points of a corridor from wall to wall. A straight one has no corner, even if it is diagonal.
QPolygonF courseOf(const Connection& connection) {
    const std::vector<Point>& path = connection.path;
    const bool straight = path.size() == 4 && (path[1] - path[0]) == (path[3] - path[2]) &&
                          (path[3] - path[0]).isStraight() && (path[3] - path[0]).heading() == path[1] - path[0];
    QPolygonF course;
    for (const Point& lane : path)
        if (!straight || &lane == &path.front() || &lane == &path.back())
            course.push_back(placeOf(lane));
    const QPointF start = edgeToward(course.front(), course[1]);
    course.back() = edgeToward(course.back(), course[course.size() - 2]);
    course.front() = start;
    return course;
}

QPainterPath rounded(const QPolygonF& course) {
    constexpr qreal RADIUS = 7;
    QPainterPath path(course.front());
    for (qsizetype i = 1; i + 1 < course.size(); ++i) {
        path.lineTo(course[i] + unit(course[i - 1] - course[i]) * RADIUS);
        path.quadTo(course[i], course[i] + unit(course[i + 1] - course[i]) * RADIUS);
    }
    path.lineTo(course.back());
    return path;
}

QFont sized(QFont font, int pixels) {
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

StyledText tipFor(const Way& way) {
    return describeCell({.ways = {way}});
}

} // namespace

QRectF MapPainter::areaOf(const Rect& cells) {
    return boxAround(centreOf(cells.first), PITCH * 1.2) | boxAround(centreOf(cells.last), PITCH * 1.2);
}

Rect MapPainter::cellsIn(const QRectF& area) {
    const auto cellAt = [](QPointF point) {
        return Point{qRound(point.x() / PITCH.width()), qRound(point.y() / PITCH.height())};
    };
    return Rect{cellAt(area.topLeft()), cellAt(area.bottomRight())}.widened(1);
}

MapPainter::MapPainter(QPainter& painter, const Theme& theme)
    : painter_(painter), theme_(theme), legible_(painter.worldTransform().m11() >= LEAST_LEGIBLE_SCALE) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

std::vector<MapPainter::Target> MapPainter::paint(const MapView& view, const QRectF& area, int level) && {
    painter_.fillRect(area, theme_.fog);
    const std::vector<RoomCell> rooms = view.rooms(cellsIn(area), level);
    const std::vector<Connection> connections = view.connections(cellsIn(area), level);
    for (const RoomCell& room : rooms)
        paintClearing(room);
    for (const Connection& connection : connections)
        paintCorridor(connection);
    for (const RoomCell& room : rooms)
        paintRoom(room);
    for (const Connection& connection : connections)
        paintMarks(connection);
    for (const RoomCell& room : rooms)
        paintWays(room);
    return std::move(targets_);
}

void MapPainter::paintClearing(const RoomCell& room) {
    if (room.fog == Fog::Known)
        return;
    // Opaque, so that neighbouring clearings run together into one shape.
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.clear);
    painter_.drawRoundedRect(boxAround(centreOf(room.cell.at), PITCH + QSizeF(28, 28)), 14, 14);
}

void MapPainter::paintCorridor(const Connection& connection) {
    const QPainterPath path = rounded(courseOf(connection));
    painter_.strokePath(path, QPen(theme_.clear, CORRIDOR_WIDTH * 4, Qt::SolidLine, Qt::FlatCap));
    painter_.strokePath(
        path, QPen(theme_.ink, CORRIDOR_WIDTH, connection.followsCompass ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
}

void MapPainter::paintMarks(const Connection& connection) {
    const QPolygonF course = courseOf(connection);
    if (connection.oneWay) {
        const QPointF along = unit(course.back() - course[course.size() - 2]);
        const QPointF across(-along.y(), along.x());
        const QPointF base = course.back() - along * 11;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme_.ink);
        painter_.drawPolygon(QPolygonF{{course.back(), base + across * 5.5, base - across * 5.5}});
    }
    if (connection.hasDoor || connection.barrier != Barrier::None) {
        const QLineF first(course[0], course[1]);
        const QPointF along = unit(course[1] - course[0]);
        paintBarrier(course[0] + along * std::min(20.0, first.length() * 0.6), along, connection.barrier);
    }
}

void MapPainter::paintBarrier(QPointF at, QPointF heading, Barrier barrier) {
    const QColor color = barrier == Barrier::None ? theme_.ink : theme_.colorOf(Style::Warning);
    painter_.save();
    painter_.translate(at);
    painter_.rotate(-QLineF({}, heading).angle());
    painter_.setPen(QPen(color, barrier == Barrier::Blocked ? 2.5 : 1.5, Qt::SolidLine, Qt::RoundCap));
    painter_.setBrush(barrier == Barrier::Locked ? color : theme_.raised);
    if (barrier == Barrier::Blocked)
        painter_.drawLines({QLineF(-5, -5, 5, 5), QLineF(-5, 5, 5, -5)});
    else
        painter_.drawRoundedRect(QRectF(-3.5, -8, 7, 16), 1.5, 1.5);
    painter_.restore();
}

void MapPainter::paintRoom(const RoomCell& room) {
    const QRectF box = boxAround(centreOf(room.cell.at), ROOM);
    const bool current = room.fog == Fog::Current;
    if (room.fog == Fog::Known) {
        painter_.setPen(QPen(theme_.muted, 1.2, Qt::DashLine));
        painter_.setBrush(theme_.fog);
        painter_.drawRoundedRect(box, 7, 7);
        painter_.setFont(sized(theme_.prose, 22));
        painter_.drawText(box, Qt::AlignCenter, "?");
        targets_.push_back({box, room.room, StyledText("Not yet explored")});
        return;
    }
    if (current) {
        QColor halo = theme_.gold;
        halo.setAlpha(45);
        painter_.setPen(QPen(halo, 10));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(box, 7, 7);
    }
    painter_.setPen(current ? QPen(theme_.gold, 2.5) : QPen(theme_.ink, 1.2));
    painter_.setBrush(theme_.raised);
    painter_.drawRoundedRect(box, 7, 7);
    if (!legible_)
        return targets_.push_back({box, room.room, StyledText(room.name, Style::RoomName)});
    targets_.push_back({box, room.room, StyledText(room.name, Style::RoomName).join("\n", describeCell(room))});

    constexpr qreal MARKER_ROW = 13;
    const bool marked = !room.markers.empty() && theme_.settings.glyphs != GlyphMode::Words;
    const QRectF space = box.adjusted(5, 4, -5, marked ? -MARKER_ROW - 3 : -4);
    constexpr int FLAGS = Qt::AlignCenter | Qt::TextWordWrap;
    QString name = toQt(room.name);
    for (const int pixels : {13, 11, 10}) {
        painter_.setFont(sized(theme_.label, pixels));
        if (space.contains(painter_.boundingRect(space, FLAGS, name)))
            break;
        if (pixels == 10)
            name = painter_.fontMetrics().elidedText(name, Qt::ElideRight,
                                                     static_cast<int>(space.width() * (name.contains(' ') ? 1.6 : 1)));
    }
    painter_.setPen(current ? theme_.gold : theme_.text);
    painter_.drawText(space, FLAGS, name);
    if (marked)
        paintMarkers(room, {space.left(), space.bottom() - 1, space.width(), MARKER_ROW});
}

void MapPainter::paintMarkers(const RoomCell& room, const QRectF& row) {
    constexpr qreal WIDTH = 12;
    const std::size_t count = std::min(room.markers.size(), static_cast<std::size_t>(row.width() / WIDTH));
    QRectF place(row.center().x() - WIDTH * static_cast<qreal>(count) / 2, row.top(), WIDTH, row.height());
    painter_.setFont(sized(theme_.label, 11));
    for (const Marker& marker : std::span(room.markers).first(count)) {
        painter_.setPen(theme_.colorOf(marker.style(), marker.symbol.color));
        painter_.drawText(place, Qt::AlignCenter | Qt::TextDontClip, toQt(marker.glyph(theme_.settings.glyphs)));
        place.translate(WIDTH, 0);
    }
}

void MapPainter::paintWays(const RoomCell& room) {
    const QRectF box = boxAround(centreOf(room.cell.at), ROOM);
    const bool symbols = theme_.settings.glyphs == GlyphMode::Unicode;
    int named = 0;
    for (const Way& way : room.ways) {
        const QString label = toQt(way.label) + (way.destination.empty() ? " ?" : "");
        if (!way.direction) {
            paintChip({box.center().x(), box.bottom() + 14 + 14 * named++}, label, way);
        } else if (isCompass(*way.direction)) {
            if (!way.hasCorridor)
                paintStub(room, way);
        } else {
            const bool onTop = way.direction == Direction::Up || way.direction == Direction::In;
            const bool stairs = riseOf(*way.direction) != 0;
            const QString sign = onTop ? "▲" : "▼";
            paintChip({box.center().x() + (stairs ? 29 : -29), onTop ? box.top() - 2 : box.bottom() + 2},
                      stairs && symbols ? sign + label.mid(toQt(way.label).size()) : label, way);
        }
    }
}

void MapPainter::paintStub(const RoomCell& room, const Way& way) {
    const QPointF centre = centreOf(room.cell.at);
    const Point step = stepOf(*way.direction);
    const QPointF port = placeOf(room.cell.at * LANES + step);
    const QPointF edge = edgeToward(centre, port);
    painter_.setPen(QPen(theme_.ink, CORRIDOR_WIDTH));
    painter_.setBrush(Qt::NoBrush);
    if (way.to == room.room) {
        const QPointF middle = edge + unit(port - centre) * 7;
        painter_.drawEllipse(middle, 6.5, 6.5);
        return targets_.push_back({boxAround(middle, {16, 16}), room.room, tipFor(way)});
    }
    painter_.drawLine(edge, port);
    const QString label = way.destination.empty() ? "?" : toQt(way.destination);
    // Beside a room there is space for a label only if it stands upright.
    painter_.save();
    painter_.translate(port);
    painter_.rotate(step.y == 0 && label.size() > 1 ? 90 * step.x : 0);
    paintChip({}, painter_.fontMetrics().elidedText(label, Qt::ElideRight, step.x * step.y == 0 ? 62 : 40), way);
    painter_.restore();
    if (legible_)
        targets_.back().area = boxAround(port, {22, 22});
}

void MapPainter::paintChip(QPointF at, const QString& text, const Way& way) {
    if (!legible_)
        return;
    painter_.setFont(sized(theme_.label, 10));
    const QString shown = painter_.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(PITCH.width()) - 16);
    const QRectF chip = boxAround(at, {painter_.fontMetrics().horizontalAdvance(shown) + 10.0, 14});
    const QColor color = theme_.colorOf(way.barrier == Barrier::None ? Style::Exit : Style::Warning);
    painter_.setPen(QPen(color, 1, way.destination.empty() ? Qt::DashLine : Qt::SolidLine));
    painter_.setBrush(theme_.raised);
    painter_.drawRoundedRect(chip, 7, 7);
    painter_.drawText(chip, Qt::AlignCenter | Qt::TextDontClip, shown);
    targets_.push_back({chip, way.to, tipFor(way)});
}

} // namespace fogwalk
