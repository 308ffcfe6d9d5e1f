#pragma once

#include "core/map/MapFigure.hpp"
#include "gui/Theme.hpp"

#include <QPainter>

namespace fogwalk {

/// Paints the figure of one level of a MapView over its ground, in that figure's units.
class MapPainter {
public:
    /// Something that was painted and that can be pointed at.
    struct Target {
        QRectF area;                 ///< Where it is.
        RoomId room;                 ///< Where a click on it walks to; none if that is off the map.
        StyledText tip;              ///< What it is.
        std::string exit;            ///< What is typed to take it, if it is an exit of the player's room.
        std::vector<ThingId> things; ///< What it is the sign of, if it is that of any thing.
    };

    /// The middle of `cell`.
    static QPointF centreOf(Point cell);

    /// The area that `cells` take, with the gutter around them.
    static QRectF areaOf(const Rect& cells);

    /// The cells that reach into `area`.
    static Rect cellsIn(const QRectF& area);

    /// Paints `view` with `painter`, which is set to map units.
    MapPainter(QPainter& painter, const Theme& theme, const MapView& view);

    /// Paints the known `cells` of `level`, and returns what can be pointed at, the topmost last.
    std::vector<Target> paint(const Rect& cells, int level) &&;

private:
    /// Letters the name of a region, no smaller on the screen than can be read, and gives the area that it takes.
    QRectF paintRegionName(const map::MapFigure::Lettering& name);
    /// Paints the landmark of `room`.
    void paintLandmark(const RoomCell& room);
    /// Names the rooms that matter most, as far as there is space beside what is `taken`, for a scale at which no name
    /// fits its room.
    void paintOverviewNames(const map::MapFigure& figure, std::vector<QRectF> taken);
    /// Writes `text` around `centre`, with a rim that sets it off from what lies beneath.
    void paintRimmed(const QString& text, const QFont& font, QPointF centre, const QColor& color);
    /// Paints a room that is only known.
    void paintUnexplored(const RoomCell& room);

    /// Paints a corridor, as a road between two lines where both its ends have been visited.
    void paintLine(const map::MapFigure::Line& line);

    /// Paints a door or an obstacle.
    void paintGate(const map::MapFigure::Gate& gate);

    /// Paints a visited room's frame.
    void paintRoom(const RoomCell& room);

    /// Paints a visited room's name and markers.
    void paintLabel(const RoomCell& room, const QRectF& box);

    /// Paints a label or a loop.
    void paintChip(const map::MapFigure::Chip& chip);

    QPainter& painter_;           ///< Does the painting.
    const Theme& theme_;          ///< The colours.
    const MapView& view_;         ///< What is painted.
    qreal scale_;                 ///< The pixels to a unit.
    bool legible_;                ///< Whether the scale is large enough for text.
    std::vector<Target> targets_; ///< What has been painted.
};

} // namespace fogwalk
