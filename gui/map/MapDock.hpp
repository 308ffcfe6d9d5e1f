#pragma once

#include "gui/map/MapPanel.hpp"

#include <QCoreApplication>
#include <QDockWidget>

class QLabel;
class QTextBrowser;
class QToolButton;

namespace fogwalk {

class MapLegend;

/// The dock around the MapPanel, with the level, the view's buttons and the legend.
class MapDock final : public QDockWidget {
    Q_DECLARE_TR_FUNCTIONS(MapDock)

public:
    /// Draws in `theme`, and hands clicks to `runner` and `submit`. The first two must outlive it.
    MapDock(const Theme& theme, const ActionRunner& runner, Submit submit);

    /// The map itself.
    MapPanel& panel() const { return *panel_; }
    /// Shows a new map.
    void setMap(const MapView& map);
    /// Draws everything again in the theme as it is now.
    void restyle();
    /// The button that has the map fill the window, and that is checked while it does.
    QToolButton& fillButton() const { return *fill_; }

private:
    /// Writes the map in sentences, if that is the glyph mode.
    void writeSentences();
    /// Brings the level's name, the buttons and the legend into line with what is on show.
    void refresh();
    const Theme& theme_;          ///< How it looks.
    MapPanel* panel_;             ///< The map itself.
    QLabel* levelName_;           ///< Says which level is on show.
    MapLegend* legend_;           ///< Explains the markers on show.
    QTextBrowser* sentences_;     ///< The map in words, in that glyph mode.
    QToolButton* fit_ = nullptr;  ///< Is pressed while the whole level is kept on show.
    QToolButton* fill_ = nullptr; ///< Is pressed while the map fills the window.
    QToolButton* higher_;         ///< Shows the level above.
    QToolButton* lower_;          ///< Shows the level below.
};

} // namespace fogwalk
