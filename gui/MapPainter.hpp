#pragma once

#include "core/map/MapView.hpp"
#include "gui/Theme.hpp"

#include <QPainter>

namespace fogwalk {

/// Paints one level of a MapView in map units, in which the middle of the cell (0, 0) is the origin.
class MapPainter {
public:
    /// The distance from one cell to the next.
    static constexpr QSizeF PITCH{140, 96};
    /// The size of a room.
    static constexpr QSizeF ROOM{100, 54};

    /// Something that was painted and that can be pointed at.
    struct Target {
        QRectF area;    ///< Where it is.
        RoomId room;    ///< Where a click on it walks to.
        StyledText tip; ///< What it is.
    };

    /// The middle of `cell`.
    static QPointF centreOf(Point cell) { return {cell.x * PITCH.width(), cell.y * PITCH.height()}; }
    /// The area that `cells` take, with the gutter around them.
    static QRectF areaOf(const Rect& cells);
    /// The cells that reach into `area`.
    static Rect cellsIn(const QRectF& area);

    /// Paints with `painter`, which is set to map units.
    MapPainter(QPainter& painter, const Theme& theme);

    /// Paints all that lies in `area` on `level`, and returns what can be pointed at, the topmost last.
    std::vector<Target> paint(const MapView& view, const QRectF& area, int level) &&;

private:
    /// Lightens the fog around a visited room.
    void paintClearing(const RoomCell& room);
    /// Paints a corridor, with a gap on either side where it passes over another.
    void paintCorridor(const Connection& connection);
    /// Paints a corridor's arrow and door.
    void paintMarks(const Connection& connection);
    /// Paints a door or an obstacle across a way that runs along `heading`.
    void paintBarrier(QPointF at, QPointF heading, Barrier barrier);
    /// Paints a room with its name and markers.
    void paintRoom(const RoomCell& room);
    /// Paints the markers of a room in a row.
    void paintMarkers(const RoomCell& room, const QRectF& row);
    /// Paints the exits of a room that no corridor shows.
    void paintWays(const RoomCell& room);
    /// Paints a loop or a labelled stub for a compass exit.
    void paintStub(const RoomCell& room, const Way& way);
    /// Paints a small label whose middle is at `at`.
    void paintChip(QPointF at, const QString& text, const Way& way);

    QPainter& painter_;           ///< Does the painting.
    const Theme& theme_;          ///< The colours.
    bool legible_;                ///< Whether the scale is large enough for text.
    std::vector<Target> targets_; ///< What has been painted.
};

} // namespace fogwalk
