#pragma once

#include "core/map/MapView.hpp"
#include "gui/Theme.hpp"

#include <QPixmap>

namespace fogwalk {

/// Keeps the painted ground around the view, as it takes far longer than the rooms and seldom changes.
class GroundCache {
public:
    /// Paints the ground of `level` in the `area` of the map, with `painter` set to map units. What was there before
    /// the last change still shows as far as `newness` is below 1.
    void paint(QPainter& painter, const Theme& theme, const MapView& view, const QRectF& area, int level,
               qreal newness);
    /// Has it painted afresh next time.
    void clear() { now_ = before_ = {}; }

private:
    /// A painted piece of ground.
    struct Sheet {
        QPixmap picture;             ///< What it looks like.
        QRectF area;                 ///< What it covers, in units that never change in play.
        qreal scale = 0;             ///< Its pixels to a unit, before the screen's own ratio.
        int level = 0;               ///< Which level it is of.
        std::uint64_t knowledge = 0; ///< What the player knew of the map.
    };

    Sheet now_;    ///< The latest.
    Sheet before_; ///< The one before the player last learnt something.
};

} // namespace fogwalk
