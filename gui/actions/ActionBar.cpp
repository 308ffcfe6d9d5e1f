#include "gui/actions/ActionBar.hpp"

#include "gui/widgets/ToolButton.hpp"

#include <QBoxLayout>
#include <QToolButton>

namespace fogwalk {

ActionBar::ActionBar(const Theme& theme, const ActionRunner& runner, const Submit& submit)
    : theme_(theme), runner_(runner) {
    using What = request::Open::What;
    setAccessibleName(tr("Commands"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    const auto add = [&](const QString& name, Icon icon, const std::function<void()>& act) {
        row->addWidget(buttons_.emplace_back(makeToolButton(" " + name, name, act), icon).first);
        return buttons_.back().first;
    };
    const auto asking = [&](const Request& request) { return [submit, request] { submit(request); }; };
    add(tr("Actions"), Icon::Menu, [this] { showActions(); });
    add(tr("Look"), Icon::Eye, asking(request::Look{}));
    add(tr("Inventory"), Icon::Bag, asking(request::Open{What::Inventory}));
    character_ = add(tr("Character"), Icon::Person, asking(request::Open{What::CharacterSheet}));
    add(tr("Journal"), Icon::Book, asking(request::Open{What::Journal}));
    row->addStretch();
    add(tr("Hint"), Icon::Lamp, asking(request::Hint{}));
    add(tr("Undo"), Icon::Undo, asking(request::Undo{}));
}

void ActionBar::offerCharacter(bool offers) {
    if (character_->isHidden() != offers)
        return;
    character_->setVisible(offers);
    fit();
}

void ActionBar::showActions() const {
    runner_.showWholeMenu(mapToGlobal(QPoint()));
}

void ActionBar::restyle() {
    const int size = QFontMetrics(theme_.label).height();
    for (const auto& [button, icon] : buttons_) {
        button->setIcon(buttonIcon(icon, size, theme_.muted));
        button->setIconSize({size, size});
    }
    fit();
}

void ActionBar::fit() {
    int needed = 0;
    for (const auto& [button, icon] : buttons_) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        needed += button->isHidden() ? 0 : button->sizeHint().width();
    }
    for (const auto& [button, icon] : buttons_)
        if (needed > width())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

} // namespace fogwalk
