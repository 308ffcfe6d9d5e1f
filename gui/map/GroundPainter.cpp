#include "gui/map/GroundPainter.hpp"

#include "core/map/Landscape.hpp"
#include "gui/map/MapStrokes.hpp"

#include <QPainter>

namespace fogwalk {
namespace {

using map::Landscape;

QRgb mixed(QRgb base, QRgb tint, float share) {
    const auto mix = [&](int from, int to) { return from + static_cast<int>(static_cast<float>(to - from) * share); };
    return qRgb(mix(qRed(base), qRed(tint)), mix(qGreen(base), qGreen(tint)), mix(qBlue(base), qBlue(tint)));
}

/// A pixel for each sample, which is to be stretched smoothly, as water colour runs.
QImage washOf(const Landscape& land, const Theme& theme) {
    const auto edge = static_cast<float>(land.step());
    const auto haze = static_cast<float>(Landscape::HAZE);
    const auto strength = static_cast<float>(theme.washShare);
    const QRgb fog = theme.fog.rgb();
    const QRgb cloud = theme.cloud.rgb();
    const QRgb paper = theme.clear.rgb();
    QImage image(land.size().x, land.size().y, QImage::Format_RGB32);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (const Landscape::Sample& sample : land.samples()) {
        const float thinness = std::clamp(1 + sample.depth / haze, 0.0F, 1.0F);
        const QRgb beyond =
            mixed(mixed(fog, cloud, sample.cloud * sample.cloud * 1.1F), cloud, thinness * thinness * 0.9F);
        // A hand colourist's brush leaves more along the edge.
        const QRgb within =
            mixed(paper, sample.tint, strength * (1.7F - 0.7F * std::clamp(sample.depth / 26, 0.0F, 1.0F)));
        *pixel++ = mixed(beyond, within, std::clamp(0.5F + sample.depth / edge, 0.0F, 1.0F));
    }
    return image;
}

/// The `lines` as curves through the middles of their stretches.
QPainterPath smoothed(const std::vector<std::vector<map::Spot>>& lines) {
    QPainterPath path;
    for (const std::vector<map::Spot>& line : lines) {
        path.moveTo(pointOf((line.back() + line.front()) * 0.5));
        for (std::size_t i = 0; i < line.size(); ++i)
            path.quadTo(pointOf(line[i]), pointOf((line[i] + line[(i + 1) % line.size()]) * 0.5));
    }
    return path;
}

QColor faded(QColor color, qreal opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

void paintLevelBelow(QPainter& painter, const Theme& theme, const MapView& view, const Rect& cells, int level) {
    painter.setPen(QPen(faded(theme.ink, 0.22), 1, Qt::DotLine));
    painter.setBrush(faded(theme.ink, 0.045));
    for (const map::Spot centre : map::MapFigure::roomsBelow(view, cells, level))
        painter.drawRoundedRect(boxAround(pointOf(centre), map::MapFigure::ROOM), 4, 4);
}

} // namespace

void paintGround(QPainter& painter, const Theme& theme, const MapView& view, const Rect& cells, int level) {
    constexpr qreal PIXELS_PER_SAMPLE = 5;
    const qreal scale = painter.worldTransform().m11();
    const map::MapFigure figure(view, cells.widened(2), level, theme.settings.glyphs);
    const Landscape land(view, figure, cells, PIXELS_PER_SAMPLE / scale);

    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QPointF half(land.step() / 2, land.step() / 2);
    painter.drawImage(QRectF(pointOf(land.corner()) - half, QSizeF(land.size().x, land.size().y) * land.step()),
                      washOf(land, theme));
    paintLevelBelow(painter, theme, view, cells, level);

    for (const auto& [depth, weight, opacity] : map::COAST_LINES) {
        // A line of no width is drawn one pixel wide, many times as fast.
        const qreal width = weight * scale > 1.2 ? weight : 0;
        if (depth == 0 || land.step() <= 2 * Landscape::FINEST_STEP)
            painter.strokePath(smoothed(land.contours(depth)), QPen(faded(theme.ink, opacity), width));
    }
    for (const Landscape::Sign& sign : land.signs()) {
        painter.translate(pointOf(sign.at));
        painter.strokePath(pathOf(sign.outline), QPen(faded(blend(theme.ink, QColor(sign.tint), 0.35), 0.72),
                                                      scale > 1.2 ? 1 : 0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.translate(-pointOf(sign.at));
    }
}

} // namespace fogwalk
