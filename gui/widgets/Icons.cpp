#include "gui/widgets/Icons.hpp"

#include <QPainter>
#include <QPainterPath>

namespace fogwalk {
namespace {

/// The side of the square that each is drawn in.
constexpr qreal ICON_GRID = 16;

QPainterPath outlineOf(Icon icon) {
    QPainterPath path;
    const auto line = [&](std::initializer_list<QPointF> points) { path.addPolygon(QPolygonF(points)); };
    switch (icon) {
    case Icon::Eye:
        path.moveTo(1, 8);
        path.quadTo(8, -1, 15, 8);
        path.quadTo(8, 17, 1, 8);
        path.addEllipse({8, 8}, 2, 2);
        break;
    case Icon::Bag:
        path.addRoundedRect(2, 5, 12, 9.5, 2, 2);
        path.moveTo(5.5, 5);
        path.cubicTo(5.5, 0.5, 10.5, 0.5, 10.5, 5);
        line({{2, 9}, {8, 10.5}, {14, 9}});
        break;
    case Icon::Person:
        path.addEllipse({8, 4.8}, 3, 3);
        path.moveTo(2.5, 14.5);
        path.cubicTo(2.5, 8.5, 13.5, 8.5, 13.5, 14.5);
        break;
    case Icon::Book:
        line({{8, 4},
              {5, 2.5},
              {1.5, 2.5},
              {1.5, 12.5},
              {5, 12.5},
              {8, 14},
              {11, 12.5},
              {14.5, 12.5},
              {14.5, 2.5},
              {11, 2.5},
              {8, 4},
              {8, 14}});
        break;
    case Icon::Lamp:
        path.moveTo(6, 11.5);
        path.cubicTo(6, 9, 3.5, 8.5, 3.5, 5.8);
        path.cubicTo(3.5, 0, 12.5, 0, 12.5, 5.8);
        path.cubicTo(12.5, 8.5, 10, 9, 10, 11.5);
        path.closeSubpath();
        line({{6.5, 14.5}, {9.5, 14.5}});
        break;
    case Icon::Undo:
        line({{5.5, 2.5}, {2, 6}, {5.5, 9.5}});
        line({{2, 6}, {9.5, 6}});
        path.cubicTo(15.5, 6, 15.5, 13.5, 9.5, 13.5);
        path.lineTo(6, 13.5);
        break;
    case Icon::Menu:
        for (const qreal y : {3.5, 8.0, 12.5})
            line({{2.5, y}, {13.5, y}});
        break;
    case Icon::Tick:
        line({{2.5, 8.5}, {6.5, 12.5}, {13.5, 3.5}});
        break;
    case Icon::Cross:
        line({{4, 4}, {12, 12}});
        line({{12, 4}, {4, 12}});
        break;
    case Icon::Down:
        line({{3, 5.5}, {8, 10.5}, {13, 5.5}});
        break;
    }
    return path;
}

} // namespace

void paintIcon(QPainter& painter, Icon icon, const QRectF& area, const QColor& color) {
    const qreal scale = std::min(area.width(), area.height()) / ICON_GRID;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-ICON_GRID / 2, -ICON_GRID / 2);
    painter.strokePath(outlineOf(icon), QPen(color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon buttonIcon(Icon icon, int size, const QColor& color) {
    QIcon result;
    for (const int scale : {1, 2, 3}) {
        QPixmap pixmap(size * scale, size * scale);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintIcon(painter, icon, pixmap.rect(), color);
        painter.end();
        result.addPixmap(pixmap);
    }
    return result;
}

} // namespace fogwalk
