#include "gui/map/MapDock.hpp"

#include "core/base/Algorithms.hpp"
#include "core/map/WordMap.hpp"
#include "core/text/Unicode.hpp"
#include "gui/map/MapLegend.hpp"
#include "gui/widgets/DockTitle.hpp"
#include "gui/widgets/ElidedLabel.hpp"
#include "gui/widgets/ToolButton.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QTextBrowser>

namespace fogwalk {

MapDock::MapDock(const Theme& theme, const ActionRunner& runner, Submit submit)
    : QDockWidget(tr("Map")),
      theme_(theme),
      panel_(new MapPanel(theme, runner, std::move(submit))),
      levelName_(new ElidedLabel),
      legend_(new MapLegend(theme)),
      sentences_(new QTextBrowser) {
    setObjectName("mapDock");
    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(2, 0, 2, 4);
    tools->setSpacing(0);
    const auto addButton = [&](const QString& text, const QString& name, const std::function<void()>& act) {
        QToolButton* button = makeToolButton(text, name, act);
        tools->addWidget(button);
        return button;
    };
    levelName_->setObjectName("caption");
    giveTitleBar(*this, levelName_);
    setFeatures(features() | DockWidgetFloatable);
    higher_ = addButton(tr("Up"), tr("Show the level above"), [this] { panel_->changeLevel(1); });
    lower_ = addButton(tr("Down"), tr("Show the level below"), [this] { panel_->changeLevel(-1); });
    tools->addStretch();
    addButton("-", tr("Zoom out"), [this] { panel_->zoomBy(-1); });
    addButton("+", tr("Zoom in"), [this] { panel_->zoomBy(1); });
    fit_ = addButton(tr("Fit"), tr("Show the whole level"), [this] { panel_->fit(); });
    fit_->setCheckable(true);
    addButton(tr("Here"), tr("Centre on your room"), [this] { panel_->recentre(); });

    fill_ = addButton(tr("Full"), tr("Fill the window"), [] {});
    fill_->setCheckable(true);

    sentences_->setObjectName("page");
    sentences_->setAccessibleName(tr("Map in words"));
    sentences_->setFocusPolicy(Qt::TabFocus);
    sentences_->document()->setDocumentMargin(12);
    sentences_->hide();

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(tools);
    layout->addWidget(panel_, 1);
    layout->addWidget(legend_);
    layout->addWidget(sentences_, 2);
    content->setMinimumHeight(100);
    setWidget(content);
    panel_->onViewChanged([this] { refresh(); });
}

void MapDock::setMap(const MapView& map) {
    panel_->setMap(map);
    writeSentences();
}

void MapDock::restyle() {
    legend_->setVisible(theme_.settings.glyphs != GlyphMode::Words);
    sentences_->setVisible(theme_.settings.glyphs == GlyphMode::Words);
    panel_->restyle();
    writeSentences();
    refresh();
}

void MapDock::writeSentences() {
    if (!panel_->map() || theme_.settings.glyphs != GlyphMode::Words)
        return;
    // The story has told of the move, so screen readers are not to hear it again.
    const QSignalBlocker unannounced(sentences_->document());
    sentences_->setHtml(theme_.toHtml(map::mapInWords(panel_->map().value())));
}

void MapDock::refresh() {
    fit_->setChecked(panel_->isFitting());
    const std::optional<MapView>& map = panel_->map();
    if (!map)
        return;
    const int level = panel_->level();
    levelName_->setText(toQt(capitalise(map->levelName(level))));
    higher_->setEnabled(map->levels().rbegin()->first > level);
    lower_->setEnabled(map->levels().begin()->first < level);
    legend_->explain(*map, map->rooms(MapPainter::cellsIn(panel_->visibleArea()).widened(-1), level));
}

} // namespace fogwalk
