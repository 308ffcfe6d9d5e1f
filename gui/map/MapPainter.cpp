#include "gui/map/MapPainter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/map/MapSigns.hpp"
#include "core/map/WordMap.hpp"
#include "gui/map/MapStrokes.hpp"
#include "gui/widgets/WrapLines.hpp"

#include <QPainterPath>

#include <span>

namespace fogwalk {
namespace {

constexpr qreal CORRIDOR_WIDTH = 2;
constexpr qreal LEAST_LEGIBLE_SCALE = 0.55;
constexpr qreal ROOM_CORNER = 4;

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
    : painter_(painter),
      theme_(theme),
      view_(view),
      scale_(painter.worldTransform().m11()),
      legible_(scale_ >= LEAST_LEGIBLE_SCALE) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

std::vector<MapPainter::Target> MapPainter::paint(const Rect& cells, int level) && {
    const map::MapFigure figure(view_, cells, level, theme_.settings.glyphs);

    for (const map::MapFigure::Line& line : figure.lines)
        paintLine(line);
    // The figure has a margin, for what reaches in from there. Lettering a room is most of the work.
    const QRectF inSight =
        painter_.worldTransform().inverted().mapRect(QRectF(painter_.viewport())).adjusted(-6, -6, 6, 6);
    for (const RoomCell& room : figure.rooms)
        if (inSight.intersects(boxAround(centreOf(room.cell.at), map::MapFigure::ROOM)))
            room.fog == Fog::Known ? paintUnexplored(room) : paintRoom(room);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.ink);
    for (const auto& [tip, left, right] : figure.arrows)
        painter_.drawPolygon(QPolygonF{{pointOf(tip), pointOf(left), pointOf(right)}});
    for (const map::MapFigure::Gate& gate : figure.gates)
        paintGate(gate);
    for (const map::MapFigure::Chip& chip : figure.chips)
        paintChip(chip);
    for (const RoomCell& room : figure.rooms)
        if (room.landmark)
            paintLandmark(room);
    std::vector<QRectF> taken;
    for (const map::MapFigure::Lettering& name : figure.regions)
        if (areaOf(cells.widened(2)).contains(pointOf(name.at)))
            taken.push_back(paintRegionName(name));
    if (!legible_)
        paintOverviewNames(figure, std::move(taken));
    return std::move(targets_);
}

QRectF MapPainter::paintRegionName(const map::MapFigure::Lettering& name) {
    const qreal size = std::max(13.0, 12 / scale_);
    QFont font = sized(theme_.prose, size);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, size * 0.22);
    font.setBold(!legible_);
    paintRimmed(toQt(name.text), font, pointOf(name.at), theme_.ink);
    return boxAround(pointOf(name.at), {QFontMetricsF(font).horizontalAdvance(toQt(name.text)), size * 1.3});
}

void MapPainter::paintLandmark(const RoomCell& room) {
    const qreal size = std::clamp(0.75 / scale_, 1.0, 3.0);
    painter_.save();
    painter_.translate(pointOf(map::MapFigure::landmarkOf(room)));
    painter_.scale(size, size);
    painter_.setPen(QPen(theme_.ink, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(theme_.plaque);
    painter_.drawPath(pathOf(map::outlineOf(room.landmark.value())));
    painter_.restore();
}

void MapPainter::paintOverviewNames(const map::MapFigure& figure, std::vector<QRectF> taken) {
    constexpr std::size_t MOST_TRIED = 200;
    std::vector<const RoomCell*> rooms;
    for (const RoomCell& room : figure.rooms)
        if (room.fog == Fog::Current || room.landmark || (room.fog == Fog::Visited && figure.regions.size() < 2))
            rooms.push_back(&room);
    // The player's own comes first, then those with a landmark, and then the greatest crossroads.
    std::ranges::stable_sort(rooms, std::greater(), [](const RoomCell* room) {
        return std::tuple(room->fog == Fog::Current, room->landmark.has_value(), room->ways.size());
    });
    const QFont font = sized(theme_.prose, 12 / scale_);
    for (const RoomCell* room : std::span(rooms).first(std::min(rooms.size(), MOST_TRIED))) {
        const QString name = QFontMetricsF(font).elidedText(toQt(room->name), Qt::ElideRight, 130 / scale_);
        const QRectF area = boxAround(centreOf(room->cell.at),
                                      {QFontMetricsF(font).horizontalAdvance(name) + 12 / scale_, 22 / scale_});
        if (findIf(taken, [&](const QRectF& other) { return other.intersects(area); }))
            continue;
        taken.push_back(area);
        paintRimmed(name, font, area.center(), room->fog == Fog::Current ? theme_.gold : theme_.text);
    }
}

void MapPainter::paintRimmed(const QString& text, const QFont& font, QPointF centre, const QColor& color) {
    const QFontMetricsF metrics(font);
    const QPointF start = centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2);
    painter_.setFont(font);
    painter_.setPen(theme_.clear);
    for (const QPointF offset : {QPointF(-1, -1), {1, -1}, {-1, 1}, {1, 1}, {-1.5, 0}, {1.5, 0}, {0, -1.5}, {0, 1.5}})
        painter_.drawText(start + offset * std::max(1.0, 1 / scale_), text);
    painter_.setPen(color);
    painter_.drawText(start, text);
}

void MapPainter::paintLine(const map::MapFigure::Line& line) {
    const QPainterPath path = rounded(line.course);
    if (line.explored && !line.dotted && legible_) {
        painter_.strokePath(path, QPen(theme_.ink, map::MapFigure::ROAD + 2.2, Qt::SolidLine, Qt::FlatCap));
        painter_.strokePath(path, QPen(theme_.plaque, map::MapFigure::ROAD, Qt::SolidLine, Qt::FlatCap));
    } else {
        painter_.strokePath(path, QPen(theme_.ink, legible_ ? CORRIDOR_WIDTH : 0,
                                       line.dotted ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    }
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

void MapPainter::paintUnexplored(const RoomCell& room) {
    const QRectF box = boxAround(centreOf(room.cell.at), map::MapFigure::ROOM);
    const QColor color = room.barrier == Barrier::None ? theme_.muted : theme_.danger();
    QColor veil = theme_.cloud;
    veil.setAlpha(150);
    painter_.setPen(QPen(color, 1.2, Qt::DashLine));
    painter_.setBrush(veil);
    painter_.drawRoundedRect(box, ROOM_CORNER, ROOM_CORNER);
    const bool saysWhy = room.barrier != Barrier::None && legible_;
    painter_.setFont(sized(theme_.prose, legible_ ? 22 : 44));
    painter_.drawText(box.translated(0, saysWhy ? -7 : 0), Qt::AlignCenter | Qt::TextDontClip, "?");
    painter_.setFont(sized(theme_.prose, 12));
    if (saysWhy)
        painter_.drawText(
            box.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
            toQt(view_.say(room.barrier == Barrier::Locked ? "signLocked"_msg : "signBlocked"_msg).plain()));
    targets_.push_back({box, room.room, map::describeUnexplored(view_, room)});
}

void MapPainter::paintRoom(const RoomCell& room) {
    const QRectF box = boxAround(centreOf(room.cell.at), map::MapFigure::ROOM);
    if (room.fog == Fog::Current) {
        QColor halo = theme_.gold;
        halo.setAlpha(45);
        painter_.setPen(QPen(halo, 10));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(box, ROOM_CORNER, ROOM_CORNER);
    }
    painter_.setPen(room.fog == Fog::Current ? QPen(theme_.gold, std::max(2.5, 2 / scale_))
                                             : QPen(theme_.ink, legible_ ? 1.2 : 0));
    painter_.setBrush(theme_.plaque);
    painter_.drawRoundedRect(box, ROOM_CORNER, ROOM_CORNER);
    StyledText tip(room.name, Style::RoomName);
    if (legible_)
        tip.join("\n", map::describeCell(view_, room));
    targets_.push_back({box, room.room, std::move(tip)});
    if (legible_)
        paintLabel(room, box);
}

void MapPainter::paintLabel(const RoomCell& room, const QRectF& box) {

    const std::vector<std::pair<Marker, map::Spot>> markers = map::MapFigure::markersOf(room, theme_.settings.glyphs);
    const QRectF space = box.adjusted(4, 1, -4, markers.empty() ? -1 : -16);
    // Charis has far more room above and below its letters than two lines in a box can spare.
    const QString name = toQt(room.name);
    QStringList lines;
    qreal size = 0;
    for (const qreal pixels : {15.0, 13.0, 11.0}) {
        lines = wrapLines(name, sized(theme_.prose, size = pixels), qRound(space.width()),
                          pixels == 11 ? static_cast<int>(space.height() / pixels) : 0);
        if (static_cast<qreal>(lines.size()) * pixels * 1.08 <= space.height() &&
            lines.size() <= name.count(' ') + name.count('-') + 1)
            break;
    }
    painter_.setFont(sized(theme_.prose, size));
    painter_.setPen(room.fog == Fog::Current ? theme_.gold : theme_.text);
    const QFontMetricsF metrics(painter_.font());
    qreal y = space.center().y() - size * 1.08 * static_cast<qreal>(lines.size() + 1) / 2;
    for (const QString& line : lines)
        painter_.drawText(QPointF(space.center().x() - metrics.horizontalAdvance(line.trimmed()) / 2,
                                  (y += size * 1.08) + (metrics.ascent() - metrics.descent()) / 2),
                          line.trimmed());

    for (const auto& [marker, at] : markers) {
        paintMarker(painter_, theme_, marker, pointOf(at));
        Target sign{boxAround(pointOf(at), {16, 16}), room.room};
        for (const Marker& alike : room.markers) {
            if (alike.glyph(theme_.settings.glyphs) != marker.glyph(theme_.settings.glyphs))
                continue;
            sign.tip.join("\n", StyledText(alike.kind == Marker::Kind::Note ? room.note : alike.name, alike.style()));
            if (alike.thing)
                sign.things.push_back(alike.thing);
        }
        targets_.push_back(std::move(sign));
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
    painter_.setBrush(theme_.plaque);
    painter_.drawRoundedRect(shape, 7, 7);
    painter_.drawText(shape, Qt::AlignCenter | Qt::TextDontClip, text);
    painter_.restore();
    targets_.push_back({placing.mapRect(shape), chip.way.to, map::describeCell(view_, {.ways = {chip.way}}),
                        chip.way.isAtHand ? chip.way.label : ""});
}

} // namespace fogwalk
