#include "gui/actions/ExitRow.hpp"

#include "core/text/Unicode.hpp"
#include "gui/widgets/FlowLayout.hpp"
#include "gui/widgets/Tile.hpp"

namespace fogwalk {

ExitRow::ExitRow(const Theme& theme, const ActionRunner& runner) : theme_(theme), runner_(runner) {
    setAccessibleName(tr("Exits"));
    setLayout(new FlowLayout(6));
    hide();
}

void ExitRow::setExits(std::vector<ExitView> exits) {
    // Any further ones are in the menu of actions.
    constexpr std::size_t MOST_BUTTONS = 16;
    exits.resize(std::min(exits.size(), MOST_BUTTONS));
    exits_ = std::move(exits);
    arrange();
}

void ExitRow::setMapShown(bool isShown) {
    isMapShown_ = isShown;
    arrange();
}

void ExitRow::arrange() {
    bool hasAny = false;
    for (std::size_t i = 0; i < std::max(exits_.size(), tiles_.size()); ++i) {
        if (i == tiles_.size()) {
            layout()->addWidget(tiles_.emplace_back(new Tile({}, theme_)));
            tiles_.back()->setFocusPolicy(Qt::TabFocus);
            connect(tiles_.back(), &Tile::clicked, this,
                    [this, i] { runner_.run(std::string(exits_[i].command), {}); });
        }
        const bool isNeeded = i < exits_.size() && (!isMapShown_ || !exits_[i].isOnMap);
        if (isNeeded)
            tiles_[i]->setFace({.title = StyledText(capitalise(exits_[i].command), Style::Exit)});
        tiles_[i]->setVisible(isNeeded);
        hasAny = hasAny || isNeeded;
    }
    setVisible(hasAny);
}

} // namespace fogwalk
