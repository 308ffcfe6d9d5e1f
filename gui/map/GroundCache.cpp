#include "gui/map/GroundCache.hpp"

#include "gui/map/GroundPainter.hpp"
#include "gui/map/MapPainter.hpp"

#include <QPainter>

namespace fogwalk {

void GroundCache::paint(QPainter& painter, const Theme& theme, const MapView& view, const QRectF& area, int level,
                        qreal newness) {
    const qreal scale = painter.worldTransform().m11();
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QPointF shift = MapPainter::centreOf(view.origin());
    const bool isSameView = now_.scale == scale && now_.level == level && now_.picture.devicePixelRatio() == ratio;
    const auto knowledgeOf = [&](const QRectF& stable) {
        return view.fingerprint(MapPainter::cellsIn(stable.translated(-shift)).widened(1), level);
    };

    const bool isStale = !isSameView || now_.knowledge != knowledgeOf(now_.area);
    if (isStale || !now_.area.contains(area.translated(shift))) {
        if (isStale)
            before_ = isSameView ? now_ : Sheet();
        // With a margin for a step in any direction, and on whole pixels, so that it is copied and not scaled.
        const QPointF margin = MapPainter::centreOf({1, 1}) * 1.1;
        const QRectF wanted = area.translated(shift).adjusted(-margin.x(), -margin.y(), margin.x(), margin.y());
        const QRect pixels = QRectF(wanted.topLeft() * scale, wanted.size() * scale).toAlignedRect();
        const QRectF covered(QPointF(pixels.topLeft()) / scale, QSizeF(pixels.size()) / scale);
        now_ = {QPixmap(pixels.size() * ratio), covered, scale, level, knowledgeOf(covered)};
        now_.picture.setDevicePixelRatio(ratio);
        now_.picture.fill(theme.fog);
        QPainter own(&now_.picture);
        own.scale(scale, scale);
        own.translate(shift - covered.topLeft());
        paintGround(own, theme, view, MapPainter::cellsIn(covered.translated(-shift)), level);
    }

    const QTransform toPixels = painter.worldTransform();
    const auto copy = [&](const Sheet& sheet) {
        painter.drawPixmap(toPixels.map(sheet.area.topLeft() - shift).toPoint(), sheet.picture);
    };
    painter.save();
    painter.resetTransform();
    copy(now_);
    if (newness < 1 && !before_.picture.isNull()) {
        painter.setOpacity(1 - newness);
        copy(before_);
    }
    painter.restore();
}

} // namespace fogwalk
