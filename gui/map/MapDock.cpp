#include "gui/map/MapDock.hpp"

#include "core/base/Algorithms.hpp"
#include "core/map/WordMap.hpp"
#include "core/text/Unicode.hpp"
#include "gui/widgets/DockTitle.hpp"
#include "gui/widgets/ElidedLabel.hpp"
#include "gui/widgets/ToolButton.hpp"

#include <QBoxLayout>
#include <QLabel>

namespace fogwalk {
namespace {

/// More than these would not fit on the legend's two lines.
constexpr std::size_t MOST_LEGEND_ENTRIES = 10;

StyledText legendOf(const MapView& map, std::vector<RoomCell> rooms, GlyphMode mode) {
    std::ranges::stable_sort(rooms, {}, &RoomCell::fog);
    std::vector<StyledText> entries;
    for (const RoomCell& room : rooms)
        for (const Marker& marker : room.markers)
            if (entries.size() < MOST_LEGEND_ENTRIES)
                addOnce(entries, map.legendOf(marker, mode));
    StyledText legend;
    for (const StyledText& entry : entries)
        legend.join("   ", entry);
    return legend.as(Style::Note);
}

} // namespace

MapDock::MapDock(const Theme& theme, const ActionRunner& runner, Submit submit)
    : QDockWidget(tr("Map")),
      theme_(theme),
      panel_(new MapPanel(theme, runner, std::move(submit))),
      levelName_(new ElidedLabel),
      legend_(new QLabel) {
    setObjectName("mapDock");
    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(4, 0, 8, 4);
    tools->setSpacing(0);
    const auto addButton = [&](const QString& text, const QString& name, const std::function<void()>& act) {
        QToolButton* button = makeToolButton(text, name, act);
        tools->addWidget(button);
        return button;
    };
    levelName_->setObjectName("caption");
    giveTitleBar(*this, levelName_);
    higher_ = addButton(tr("Up"), tr("Show the level above"), [this] { panel_->changeLevel(1); });
    lower_ = addButton(tr("Down"), tr("Show the level below"), [this] { panel_->changeLevel(-1); });
    tools->addStretch();
    addButton("-", tr("Zoom out"), [this] { panel_->zoomBy(-1); });
    addButton("+", tr("Zoom in"), [this] { panel_->zoomBy(1); });
    addButton(tr("Fit"), tr("Show the whole level"), [this] { panel_->fit(); });
    addButton(tr("Here"), tr("Centre on your room"), [this] { panel_->recentre(); });

    legend_->setAccessibleName(tr("Legend"));
    legend_->setTextFormat(Qt::RichText);
    legend_->setWordWrap(true);
    legend_->setAlignment(Qt::AlignTop);
    legend_->setContentsMargins(12, 0, 12, 0);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(tools);
    layout->addWidget(panel_, 1);
    layout->addWidget(legend_);
    content->setMinimumHeight(100);
    setWidget(content);
    panel_->onViewChanged([this] { refresh(); });
}

void MapDock::refresh() {
    const GlyphMode mode = theme_.settings.glyphs;
    legend_->setVisible(mode != GlyphMode::Words);
    legend_->setFixedHeight(QFontMetrics(theme_.label).lineSpacing() * 2 + 6);
    const std::optional<MapView>& map = panel_->map();
    if (!map)
        return;
    const int level = panel_->level();
    levelName_->setText(toQt(capitalise(map::levelName(*map, level))));
    higher_->setEnabled(map->levels().rbegin()->first > level);
    lower_->setEnabled(map->levels().begin()->first < level);
    legend_->setText(
        theme_.toHtml(legendOf(*map, map->rooms(MapPainter::cellsIn(panel_->visibleArea()).widened(-1), level), mode)));
}

} // namespace fogwalk
