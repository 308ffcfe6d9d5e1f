#include "gui/screens/Backdrop.hpp"

#include "core/base/Hash.hpp"

#include <QPainter>

namespace fogwalk {
namespace {

constexpr QSize SKETCH_PITCH(118, 84);
constexpr QSize SKETCH_ROOM(70, 40);

std::uint64_t diceAt(int x, int y) {
    return scramble(static_cast<std::uint64_t>(x + 500) * 1009 + static_cast<std::uint64_t>(y + 500));
}

bool hasRoomAt(int x, int y) {
    return diceAt(x, y) % 4 != 0;
}

/// Paints an ellipse of `color` that has that `opacity` out to `core` of its radius, and none at its edge.
void paintHaze(QPainter& painter, QPointF centre, QSizeF radii, QColor color, float opacity, qreal core = 0) {
    QRadialGradient haze(0, 0, 1);
    for (const auto& [way, share] :
         {std::pair(0.0, 1.0F), std::pair(0.25, 0.8F), std::pair(0.7, 0.2F), std::pair(1.0, 0.0F)}) {
        color.setAlphaF(opacity * share);
        haze.setColorAt(core + way * (1 - core), color);
    }
    QBrush brush(haze);
    brush.setTransform(QTransform::fromTranslate(centre.x(), centre.y()).scale(radii.width(), radii.height()));
    painter.fillRect(QRectF(centre - QPointF(radii.width(), radii.height()), radii * 2), brush);
}

/// Paints the room at `x` and `y` with its corridors to the east and the south.
void paintSketchedRoom(QPainter& painter, QPoint centre, int x, int y, const Theme& theme) {
    const bool explored = diceAt(y, x) % 5 != 0;
    const bool lit = explored && diceAt(y, x) % 9 == 2;
    painter.setPen(QPen(theme.muted, 1.2));
    if (hasRoomAt(x + 1, y) && diceAt(x, y) % 3 != 0)
        painter.drawLine(centre, centre + QPoint(SKETCH_PITCH.width(), 0));
    if (hasRoomAt(x, y + 1) && diceAt(x, y) % 7 < 4)
        painter.drawLine(centre, centre + QPoint(0, SKETCH_PITCH.height()));
    painter.setPen(QPen(lit ? theme.gold : theme.muted, lit ? 2 : 1.2, explored ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(explored ? theme.raised : theme.clear);
    const QRect room(centre - QPoint(SKETCH_ROOM.width(), SKETCH_ROOM.height()) / 2, SKETCH_ROOM);
    painter.drawRoundedRect(room, 6, 6);
    if (lit)
        paintHaze(painter, centre, SKETCH_PITCH, theme.gold, 0.22F);
    if (!explored)
        painter.drawText(room, Qt::AlignCenter, "?");
}

} // namespace

void paintBackdrop(QPainter& painter, const QRect& area, const Theme& theme) {
    constexpr int FOG_BANKS = 9;
    painter.fillRect(area, theme.clear);
    painter.setRenderHint(QPainter::Antialiasing);
    const int columns = area.width() / SKETCH_PITCH.width() / 2 + 1;
    const int rows = area.height() / SKETCH_PITCH.height() / 2 + 1;
    for (int y = -rows; y <= rows; ++y)
        for (int x = -columns; x <= columns; ++x)
            if (hasRoomAt(x, y))
                paintSketchedRoom(painter, area.center() + QPoint(x * SKETCH_PITCH.width(), y * SKETCH_PITCH.height()),
                                  x, y, theme);

    const QSizeF size = area.size();
    QColor veil = theme.page;
    veil.setAlphaF(0.35F);
    painter.fillRect(area, veil);
    paintHaze(painter, area.center(), {280 + size.width() * 0.3, size.height() * 1.1}, theme.page, 1, 0.45);
    for (int bank = 0; bank < FOG_BANKS; ++bank) {
        const qreal across = bank % 2 + static_cast<qreal>(diceAt(bank, 0) % 30) / 100 - 0.15;
        paintHaze(painter, {size.width() * across, size.height() * (bank + 1) / FOG_BANKS},
                  {size.width() * 0.5, size.height() * 0.1}, theme.mist, 0.06F + 0.025F * static_cast<float>(bank));
    }
}

} // namespace fogwalk
