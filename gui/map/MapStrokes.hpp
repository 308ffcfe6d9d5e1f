#pragma once

#include "core/map/MapFigure.hpp"
#include "gui/Theme.hpp"

#include <QPainterPath>

class QPainter;

// What the painters of the map and of its legend share.

namespace fogwalk {

/// `spot` for Qt.
inline QPointF pointOf(map::Spot spot) {
    return {spot.x, spot.y};
}

/// The box of that `size` around `centre`.
inline QRectF boxAround(QPointF centre, map::Spot size) {
    return {centre - pointOf(size) / 2, centre + pointOf(size) / 2};
}

/// `font` with that height in `pixels`, which scales evenly.
QFont sized(QFont font, qreal pixels);

/// The path of one of the map's signs, which are constants.
const QPainterPath& pathOf(std::string_view outline);

/// Draws `marker` around `centre`: its own symbol, or in `ascii` mode its character, or else the icon of its kind.
void paintMarker(QPainter& painter, const Theme& theme, const Marker& marker, QPointF centre);

} // namespace fogwalk
