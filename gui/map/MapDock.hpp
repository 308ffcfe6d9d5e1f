#pragma once

#include "gui/map/MapPanel.hpp"

#include <QCoreApplication>
#include <QDockWidget>

class QLabel;
class QToolButton;

namespace fogwalk {

/// The dock around the MapPanel, with the level, the view's buttons and the legend.
class MapDock final : public QDockWidget {
    Q_DECLARE_TR_FUNCTIONS(MapDock)

public:
    /// Draws in `theme`, and hands clicks to `runner` and `submit`. The first two must outlive it.
    MapDock(const Theme& theme, const ActionRunner& runner, Submit submit);

    /// The map itself.
    MapPanel& panel() const { return *panel_; }
    /// Brings the level's name, the buttons and the legend into line with what is on show.
    void refresh();

private:
    const Theme& theme_;  ///< How it looks.
    MapPanel* panel_;     ///< The map itself.
    QLabel* levelName_;   ///< Says which level is on show.
    QLabel* legend_;      ///< Explains the markers on show.
    QToolButton* higher_; ///< Shows the level above.
    QToolButton* lower_;  ///< Shows the level below.
};

} // namespace fogwalk
