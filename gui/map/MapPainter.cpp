#include "gui/map/MapPainter.hpp"

#include "core/map/WordMap.hpp"

#include <QPainterPath>

namespace fogwalk {
namespace {

constexpr qreal CORRIDOR_WIDTH = 2;
constexpr qreal LEAST_LEGIBLE_SCALE = 0.4;

QPointF pointOf(map::Spot spot) {
    return {spot.x, spot.y};
}

QRectF boxAround(QPointF centre, map::Spot size) {
    return {centre - pointOf(size) / 2, centre + pointOf(size) / 2};
}

QPainterPath rounded(const std::vector<map::Spot>& course) {
    QPainterPath path(pointOf(course.front()));
    for (std::size_t i = 1; i + 1 < course.size(); ++i) {
        const auto near = [&](map::Spot next) {
            return pointOf(course[i] + (next - course[i]).unit() * map::MapFigure::RADIUS);
        };
        path.lineTo(near(course[i - 1]));
        path.quadTo(pointOf(course[i]), near(course[i + 1]));
    }
    path.lineTo(pointOf(course.back()));
    return path;
}

QFont sized(QFont font, int pixels) {
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QPointF MapPainter::centreOf(Point cell) {
    return pointOf(map::MapFigure::centreOf(cell));
}

QRectF MapPainter::areaOf(const Rect& cells) {
    return boxAround(centreOf(cells.first), map::MapFigure::PITCH * 1.2) |
           boxAround(centreOf(cells.last), map::MapFigure::PITCH * 1.2);
}

Rect MapPainter::cellsIn(const QRectF& area) {
    const auto cellAt = [](QPointF point) {
        return Point{qRound(point.x() / map::MapFigure::PITCH.x), qRound(point.y() / map::MapFigure::PITCH.y)};
    };
    return Rect{cellAt(area.topLeft()), cellAt(area.bottomRight())}.widened(1);
}

MapPainter::MapPainter(QPainter& painter, const Theme& theme, const MapView& view)
    : painter_(painter), theme_(theme), view_(view), legible_(painter.worldTransform().m11() >= LEAST_LEGIBLE_SCALE) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

std::vector<MapPainter::Target> MapPainter::paint(const Rect& cells, int level) && {
    const map::MapFigure figure(view_, cells, level, theme_.settings.glyphs);
    paintClearing(figure);
    for (const map::MapFigure::Line& line : figure.lines)
        paintLine(line);
    for (const RoomCell& room : figure.rooms)
        paintRoom(room);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.ink);
    for (const auto& [tip, left, right] : figure.arrows)
        painter_.drawPolygon(QPolygonF{{pointOf(tip), pointOf(left), pointOf(right)}});
    for (const map::MapFigure::Gate& gate : figure.gates)
        paintGate(gate);
    for (const map::MapFigure::Chip& chip : figure.chips)
        paintChip(chip);
    return std::move(targets_);
}

// Opaque, so that neighbouring clearings run together into one shape.
void MapPainter::paintClearing(const map::MapFigure& figure) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.clear);
    for (const RoomCell& room : figure.rooms)
        if (room.fog != Fog::Known)
            painter_.drawRoundedRect(boxAround(centreOf(room.cell.at), map::MapFigure::PITCH + map::Spot{28, 28}), 14,
                                     14);
    for (const map::MapFigure::Line& line : figure.lines)
        if (const QPainterPath path = rounded(line.course); line.explored && path.length() > map::MapFigure::PITCH.y)
            painter_.strokePath(path, QPen(theme_.clear, 36, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void MapPainter::paintLine(const map::MapFigure::Line& line) {
    const QPainterPath path = rounded(line.course);
    painter_.strokePath(path, QPen(theme_.clear, CORRIDOR_WIDTH * 4, Qt::SolidLine, Qt::FlatCap));
    painter_.strokePath(path, QPen(theme_.ink, CORRIDOR_WIDTH, line.dotted ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
}

void MapPainter::paintGate(const map::MapFigure::Gate& gate) {
    const QColor color = gate.barrier == Barrier::None ? theme_.ink : theme_.colorOf(Style::Warning);
    painter_.save();
    painter_.translate(pointOf(gate.at));
    painter_.rotate(gate.degrees);
    painter_.setPen(QPen(color, gate.barrier == Barrier::Blocked ? 2.5 : 1.5, Qt::SolidLine, Qt::RoundCap));
    painter_.setBrush(gate.barrier == Barrier::Locked ? color : theme_.raised);
    if (gate.barrier == Barrier::Blocked)
        painter_.drawLines({QLineF(-5, -5, 5, 5), QLineF(-5, 5, 5, -5)});
    else
        painter_.drawRoundedRect(QRectF(-3.5, -8, 7, 16), 1.5, 1.5);
    painter_.restore();
}

void MapPainter::paintRoom(const RoomCell& room) {
    const QRectF box = boxAround(centreOf(room.cell.at), map::MapFigure::ROOM);
    if (room.fog == Fog::Known) {
        painter_.setPen(QPen(theme_.muted, 1.2, Qt::DashLine));
        painter_.setBrush(theme_.fog);
        painter_.drawRoundedRect(box, 7, 7);
        painter_.setFont(sized(theme_.prose, 22));
        painter_.drawText(box, Qt::AlignCenter, "?");
        return targets_.push_back({box, room.room, view_.say("mapUnexploredRoom"_msg)});
    }
    if (room.fog == Fog::Current) {
        QColor halo = theme_.gold;
        halo.setAlpha(45);
        painter_.setPen(QPen(halo, 10));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(box, 7, 7);
    }
    painter_.setPen(room.fog == Fog::Current ? QPen(theme_.gold, 2.5) : QPen(theme_.ink, 1.2));
    painter_.setBrush(theme_.raised);
    painter_.drawRoundedRect(box, 7, 7);
    StyledText tip(room.name, Style::RoomName);
    if (legible_)
        tip.join("\n", map::describeCell(view_, room));
    targets_.push_back({box, room.room, std::move(tip)});
    if (legible_)
        paintLabel(room, box);
}

void MapPainter::paintLabel(const RoomCell& room, const QRectF& box) {
    constexpr qreal MARKER_ROW = 13;
    constexpr int FLAGS = Qt::AlignCenter | Qt::TextWordWrap;
    const StyledText markers =
        theme_.settings.glyphs == GlyphMode::Words ? StyledText() : room.markerRow(theme_.settings.glyphs, 7);
    const QRectF space = box.adjusted(5, 4, -5, markers.empty() ? -4 : -MARKER_ROW - 3);
    QString name = toQt(room.name);
    for (const int pixels : {13, 11, 10}) {
        painter_.setFont(sized(theme_.label, pixels));
        if (space.contains(painter_.boundingRect(space, FLAGS, name)))
            break;
        if (pixels == 10)
            name = painter_.fontMetrics().elidedText(name, Qt::ElideRight,
                                                     static_cast<int>(space.width() * (name.contains(' ') ? 1.6 : 1)));
    }
    painter_.setPen(room.fog == Fog::Current ? theme_.gold : theme_.text);
    painter_.drawText(space, FLAGS, name);

    QFont font = sized(theme_.label, 11);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 2);
    painter_.setFont(font);
    const QFontMetricsF metrics(font);
    QPointF pen(box.center().x() - metrics.horizontalAdvance(toQt(markers.plain())) / 2 + 1, box.bottom() - 6);
    for (const Span& span : markers.spans()) {
        painter_.setPen(theme_.colorOf(span.style, span.color));
        painter_.drawText(pen, toQt(span.text));
        const qreal width = metrics.horizontalAdvance(toQt(span.text));
        Target sign{{pen.x() - 1, pen.y() - MARKER_ROW + 2, width + 2, MARKER_ROW + 2}, room.room};
        for (const Marker& marker : room.markers) {
            if (marker.thing && span.text.find(marker.glyph(theme_.settings.glyphs)) != std::string_view::npos) {
                sign.tip.join("\n", StyledText(marker.name, marker.style()));
                sign.things.push_back(marker.thing);
            }
        }
        if (!sign.things.empty())
            targets_.push_back(std::move(sign));
        pen.rx() += width;
    }
}

void MapPainter::paintChip(const map::MapFigure::Chip& chip) {
    if (!legible_)
        return;
    painter_.setFont(sized(theme_.label, 10));
    const QString text =
        painter_.fontMetrics().elidedText(toQt(chip.text), Qt::ElideRight, static_cast<int>(chip.widest));
    const QRectF shape = boxAround({}, {std::max(painter_.fontMetrics().horizontalAdvance(text) + 10.0, 14.0), 14});
    const QTransform placing = QTransform::fromTranslate(chip.at.x, chip.at.y).rotate(chip.degrees);
    const QColor color = theme_.colorOf(chip.way.barrier == Barrier::None ? Style::Exit : Style::Warning);
    painter_.save();
    painter_.setTransform(placing, true);
    painter_.setPen(text.isEmpty() ? QPen(theme_.ink, CORRIDOR_WIDTH)
                                   : QPen(color, 1, chip.way.destination.empty() ? Qt::DashLine : Qt::SolidLine));
    painter_.setBrush(theme_.raised);
    painter_.drawRoundedRect(shape, 7, 7);
    painter_.drawText(shape, Qt::AlignCenter | Qt::TextDontClip, text);
    painter_.restore();
    targets_.push_back({placing.mapRect(shape), chip.way.to, map::describeCell(view_, {.ways = {chip.way}}),
                        chip.way.isAtHand ? chip.way.label : ""});
}

} // namespace fogwalk
