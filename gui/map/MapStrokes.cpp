#include "gui/map/MapStrokes.hpp"

#include "core/map/MapSigns.hpp"

#include <QPainter>
#include <QTextStream>

#include <map>

namespace fogwalk {

QFont sized(QFont font, qreal pixels) {
    font.setPixelSize(qRound(pixels));
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

const QPainterPath& pathOf(std::string_view outline) {
    static std::map<std::string_view, QPainterPath> paths;
    const auto [entry, isNew] = paths.try_emplace(outline);
    QPainterPath& path = entry->second;
    QString text = isNew ? toQt(outline) : QString();
    QTextStream stream(&text);
    const auto next = [&] {
        QPointF point;
        stream >> point.rx() >> point.ry();
        return point;
    };
    for (char command = 0; !stream.atEnd();) {
        stream >> command;
        if (command == 'Z') {
            path.closeSubpath();
            continue;
        }
        const QPointF first = next();
        const QPointF second = command == 'Q' || command == 'C' ? next() : first;
        if (command == 'C')
            path.cubicTo(first, second, next());
        else if (command == 'Q')
            path.quadTo(first, second);
        else
            command == 'M' ? path.moveTo(first) : path.lineTo(first);
    }
    return path;
}

void paintMarker(QPainter& painter, const Theme& theme, const Marker& marker, QPointF centre) {
    const QColor color = theme.colorOf(marker.style(), marker.symbol.color);
    if (marker.hasIcon(theme.settings.glyphs)) {
        painter.translate(centre);
        painter.fillPath(pathOf(map::outlineOf(marker.kind)), color);
        painter.translate(-centre);
        return;
    }
    QFont font = sized(theme.label, 14);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(boxAround(centre, {24, 24}), Qt::AlignCenter, toQt(marker.glyph(theme.settings.glyphs)));
}

} // namespace fogwalk
