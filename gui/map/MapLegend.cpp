#include "gui/map/MapLegend.hpp"

#include "gui/map/MapStrokes.hpp"

#include <QPainter>

namespace fogwalk {

MapLegend::MapLegend(const Theme& theme) : theme_(theme) {
    setAccessibleName(QObject::tr("Legend"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void MapLegend::explain(const MapView& map, std::vector<RoomCell> rooms) {
    constexpr qsizetype MOST_ENTRIES = 10;
    std::ranges::stable_sort(rooms, {}, &RoomCell::fog);
    entries_.clear();
    QStringList lines;
    for (const RoomCell& room : rooms) {
        for (const Marker& marker : room.markers) {
            const QString line =
                lines.size() < MOST_ENTRIES ? toQt(map.legendOf(marker, theme_.settings.glyphs).plain()) : "";
            if (!line.isEmpty() && !lines.contains(line))
                entries_.emplace_back(marker, lines.emplace_back(line).section(' ', 1));
        }
    }
    setAccessibleDescription(lines.join(", "));
    update();
}

void MapLegend::paintEvent(QPaintEvent* /*event*/) {
    constexpr int SIGN = 19;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int x = 12;
    for (const auto& [marker, meaning] : entries_) {
        const int room = fontMetrics().horizontalAdvance(meaning);
        if (x + SIGN + room > width())
            break;
        paintMarker(painter, theme_, marker, {x + 6.0, height() / 2.0});
        painter.setFont(font());
        painter.setPen(theme_.muted);
        painter.drawText(QRect(x + SIGN, 0, room + 2, height()), Qt::AlignVCenter, meaning);
        x += SIGN + room + 14;
    }
}

} // namespace fogwalk
