#pragma once

#include "core/map/MapView.hpp"
#include "gui/Theme.hpp"

#include <QWidget>

namespace fogwalk {

/// One line of the markers that are on show, each with what it stands for, as far as there is room.
class MapLegend final : public QWidget {
public:
    /// Draws in `theme`, which must outlive it.
    explicit MapLegend(const Theme& theme);

    /// Explains the markers of `rooms`, those of the player's room first.
    void explain(const MapView& map, std::vector<RoomCell> rooms);

    QSize sizeHint() const override { return {0, fontMetrics().height() + 10}; } ///< One line.

protected:
    void paintEvent(QPaintEvent* event) override; ///< Paints it.

private:
    const Theme& theme_;                              ///< How it looks.
    std::vector<std::pair<Marker, QString>> entries_; ///< Each different marker with its meaning.
};

} // namespace fogwalk
