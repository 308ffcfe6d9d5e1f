#include "gui/actions/ActionRunner.hpp"

#include "gui/Theme.hpp"
#include "gui/actions/WordPrompt.hpp"

#include <QMenu>

namespace fogwalk {
namespace {

/// `text` as a menu shows it letter for letter.
QString menuText(std::string_view text) {
    return toQt(text).replace('&', "&&").replace('\t', ' ');
}

} // namespace

void ActionRunner::run(const std::string& command, QPoint position) const {
    if (!asksForWords(command))
        return type_(command);
    const std::string stem = stemOf(command);
    (new WordPrompt(
         toQt(stem), [type = type_, stem](const QString& words) { type(stem + words.toStdString()); }, &window_))
        ->openAt(position);
}

void ActionRunner::ask(ThingId npc, std::string_view topic, QPoint position) const {
    const ActionView menu = scene_ ? scene_->menuFor(npc) : ActionView();
    for (const ActionView& list : menu.entries)
        for (const ActionView& entry : list.entries)
            if (entry.label == topic && asksForWords(list.command) &&
                entry.command == stemOf(list.command) + entry.label)
                return run(entry.command, position);
    show(menu, position);
}

void ActionRunner::showMenuFor(ThingId thing, QPoint position) const {
    if (scene_)
        show(scene_->menuFor(thing), position);
}

void ActionRunner::showWholeMenu(QPoint position) const {
    if (scene_)
        show(scene_->menu(), position);
}

void ActionRunner::addMenusFor(QMenu& menu, std::span<const ThingId> things) const {
    for (const ThingId thing : things)
        if (const ActionView own = scene_ ? scene_->menuFor(thing) : ActionView(); !own.entries.empty())
            add(menu, own);
}

QMenu& ActionRunner::makeMenu(const QString& name) const {
    auto* menu = new QMenu(&window_);
    menu->setAccessibleName(name);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

void ActionRunner::show(const ActionView& view, QPoint position) const {
    QMenu& menu = makeMenu(view.label.empty() ? tr("Actions") : toQt(view.label));
    if (!view.label.empty()) {
        QAction* title = menu.addAction(menuText(view.label));
        QFont bold = menu.font();
        bold.setBold(true);
        title->setFont(bold);
        title->setEnabled(false);
        menu.addSeparator();
    }
    if (view.entries.empty())
        menu.addAction(view.label.empty() ? tr("That is not here now") : tr("Nothing can be done now"))
            ->setEnabled(false);
    for (const ActionView& entry : view.entries)
        add(menu, entry);
    menu.popup(position);
}

void ActionRunner::add(QMenu& menu, const ActionView& entry) const {
    if (entry.entries.empty()) {
        QAction* action = menu.addAction(menuText(entry.label));
        action->setCheckable(entry.isUsed);
        action->setChecked(entry.isUsed);
        action->setData(toQt(entry.command));
        QObject::connect(action, &QAction::triggered, &window_,
                         [this, &menu, command = entry.command] { run(command, menu.pos()); });
        return;
    }
    QMenu* inner = menu.addMenu(menuText(entry.label));
    inner->setAccessibleName(toQt(entry.label));
    QObject::connect(inner, &QMenu::aboutToShow, inner, [this, inner, entries = entry.entries] {
        for (const ActionView& each : std::span(entries).first(inner->isEmpty() ? entries.size() : 0))
            add(*inner, each);
    });
}

} // namespace fogwalk
