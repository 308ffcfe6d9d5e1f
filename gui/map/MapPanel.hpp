#pragma once

#include "gui/Submit.hpp"
#include "gui/actions/ActionRunner.hpp"
#include "gui/map/GroundCache.hpp"
#include "gui/map/MapPainter.hpp"

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QVariantAnimation>

namespace fogwalk {

/// The map in the side dock. It follows the player, and can be dragged, zoomed, pointed at and clicked to walk.
///
/// With the focus, it takes the keys that `mapKeyHelp` lists. No click and no Tab gives it that.
class MapPanel final : public QAbstractScrollArea {
    Q_DECLARE_TR_FUNCTIONS(MapPanel)

public:
    /// Draws in `theme`, and hands clicks to `runner` and `submit`. The first two must outlive it.
    MapPanel(const Theme& theme, const ActionRunner& runner, Submit submit);

    /// Shows a new map, centred on the player's room.
    void setMap(const MapView& map);
    /// The map, once there is one.
    const std::optional<MapView>& map() const { return map_; }
    /// The level on show.
    int level() const { return level_; }
    /// The scale, where 1 is natural size.
    qreal zoom() const { return zoom_; }
    /// Whether the view is on its way to another place, or the fog is drawing back.
    bool isGliding() const {
        return glide_.state() == QAbstractAnimation::Running || clearing_.state() == QAbstractAnimation::Running;
    }
    /// Whether it keeps the whole level on show.
    bool isFitting() const { return isFitting_; }
    /// Paints everything afresh in the theme as it is now.
    void restyle();

    /// The part of the level that is on show, in map units.
    QRectF visibleArea() const;
    /// Where `cell` is in the viewport.
    QPointF positionOf(Point cell) const { return toViewport().map(MapPainter::centreOf(cell)); }

    /// Goes back to the player's room, at a scale at which it can be read.
    void recentre();
    /// Zooms so that the whole level is on show, and keeps it so until the player zooms or pans.
    void fit();
    /// Zooms by `steps` around the middle.
    void zoomBy(qreal steps) { zoomAround(QRectF(viewport()->rect()).center(), steps); }
    /// Shows the level `steps` known levels further up, or the last that there is.
    void changeLevel(int steps);
    /// Calls `listener` whenever another part of the map comes on show.
    void onViewChanged(std::function<void()> listener) { viewChanged_ = std::move(listener); }

    /// Wide enough for three rooms.
    QSize sizeHint() const override { return {460, 460}; }

protected:
    void paintEvent(QPaintEvent* event) override;             ///< Paints what is in the viewport, and nothing else.
    void resizeEvent(QResizeEvent* event) override;           ///< Keeps the middle in the middle.
    void scrollContentsBy(int dx, int dy) override;           ///< Follows the scroll bars.
    void mousePressEvent(QMouseEvent* event) override;        ///< Starts a click or a drag.
    void mouseMoveEvent(QMouseEvent* event) override;         ///< Drags, or shows what can be clicked.
    void mouseReleaseEvent(QMouseEvent* event) override;      ///< Walks to what was clicked.
    void contextMenuEvent(QContextMenuEvent* event) override; ///< Opens the menu of a room.
    void wheelEvent(QWheelEvent* event) override;             ///< Zooms around the pointer.
    void keyPressEvent(QKeyEvent* event) override;            ///< Handles the keys above.
    void focusInEvent(QFocusEvent* /*event*/) override { viewport()->update(); }  ///< Shows the frame of the focus.
    void focusOutEvent(QFocusEvent* /*event*/) override { viewport()->update(); } ///< Hides it.
    bool viewportEvent(QEvent* event) override;                                   ///< Shows details under the pointer.

private:
    /// From map units to the viewport.
    QTransform toViewport() const;
    /// What is at `position` in the viewport, if anything.
    const MapPainter::Target* targetAt(QPointF position) const;
    /// Shows the player's level, with their room in the middle unless it is fitting.
    void follow();
    /// Puts `centre` in the middle at once.
    void lookAt(QPointF centre);
    /// Moves `centre` to the middle, smoothly unless motion is reduced.
    void glideTo(QPointF centre);
    /// Zooms by `steps`, keeping what is at `position` in the viewport where it is.
    void zoomAround(QPointF position, qreal steps);
    /// Opens the menu of the room at `position` in the viewport, with those of the things that were seen in it.
    void showRoomMenu(QPoint position);
    /// Asks for the text of the note on `room`.
    void askForNote(const RoomCell& room);

    /// Picks the nearest room from the picked one towards `heading`.
    void pickToward(Point heading);

    const Theme& theme_;                      ///< How it looks.
    const ActionRunner& runner_;              ///< Opens the menus of things.
    Submit submit_;                           ///< Takes the clicks.
    std::optional<MapView> map_;              ///< What it shows.
    int level_ = 0;                           ///< The level on show.
    QPointF centre_;                          ///< What is in the middle, in map units.
    qreal zoom_ = 1;                          ///< The scale.
    QVariantAnimation glide_;                 ///< Moves the middle.
    QVariantAnimation clearing_;              ///< Goes from 0 to 1 while the fog draws back.
    GroundCache ground_;                      ///< The painted ground.
    bool isFitting_ = false;                  ///< See `isFitting()`.
    std::vector<MapPainter::Target> targets_; ///< What was last painted.
    std::optional<RoomCell> picked_;          ///< The room picked with the keyboard.
    std::optional<QPointF> pressedAt_;        ///< Where the pointer last was with its button down.
    bool dragging_ = false;                   ///< Whether it has moved too far for a click.
    bool settingBars_ = false;                ///< Whether the scroll bars are following the view, not leading it.
    std::function<void()> viewChanged_;       ///< Hears of each change of view.
};

} // namespace fogwalk
