#include "tests/gui/Mouse.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "gui/actions/ThingsPanel.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTest>

namespace fogwalk {

namespace {

/// Whether the name in `text` ends in the words of `name`.
bool isCalled(const QString& text, const QString& name) {
    return (" " + text.section(" (", 0, 0)).endsWith(" " + name);
}

} // namespace

void Mouse::follow(std::string_view path) {
    const QStringList parts = toQt(path).split(" > ");
    const QString& first = parts.front();
    if (first.startsWith('['))
        window_.clickButton(first.mid(1).chopped(1));
    else if (first.startsWith('"'))
        window_.clickText(first.mid(1).chopped(1));
    else if (first.startsWith('@'))
        clickRoom(first.mid(1).toStdString());
    else
        clickThing(first);
    for (const QString& part : parts.mid(1))
        answer(part);
    QApplication::processEvents();
}

std::vector<std::string> Mouse::entries() {
    const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    std::vector<std::string> texts;
    for (const QAction* action : menu ? menu->actions() : QList<QAction*>())
        if (!action->isSeparator())
            texts.push_back(action->text().toStdString());
    return texts;
}

void Mouse::clickThing(const QString& name) {
    QList<QListWidgetItem*> items;
    for (const QListWidget* list : window_->thingsPanel().findChildren<QListWidget*>())
        items << list->findItems("", Qt::MatchContains);
    QStringList seen;
    for (QListWidgetItem* item : items) {
        if (!isCalled(seen.emplace_back(item->text()), name))
            continue;
        QListWidget& list = *item->listWidget();
        list.scrollToItem(item);
        return QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
    }
    throw std::runtime_error("at hand are only " + seen.join(", ").toStdString());
}

void Mouse::clickRoom(const std::string& name) {
    MapPanel& map = window_.map();
    const std::vector<RoomCell> rooms = map.map().value().visited();
    const RoomCell* room = findIf(rooms, [&](const RoomCell& each) { return each.name == name; });
    if (!room)
        throw std::runtime_error("the map has only " + join(mapped(rooms, &RoomCell::name), ", "));
    while (map.level() != room->cell.level)
        window_.clickButton(map.level() < room->cell.level ? "Show the level above" : "Show the level below");
    window_.clickButton("Show the whole level");
    map.viewport()->repaint();
    QTest::mouseClick(map.viewport(), Qt::LeftButton, {}, map.positionOf(room->cell.at).toPoint());
}

void Mouse::answer(const QString& entry) {
    QWidget* popup = QApplication::activePopupWidget();
    if (auto* line = popup ? popup->findChild<QLineEdit*>() : nullptr) {
        QTest::keyClicks(line, entry);
        return clickButtonIn(*popup, "Enter");
    }
    auto* menu = qobject_cast<QMenu*>(popup);
    if (!menu)
        throw std::runtime_error("no menu is open for " + entry.toStdString());
    for (QAction* action : menu->actions())
        if (action->isEnabled() &&
            (action->text() == entry || (entry.front().isLower() && isCalled(action->text(), entry)))) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            if (action->menu() && !QTest::qWaitFor([&] { return action->menu()->isVisible(); }, 60'000))
                throw std::runtime_error("the submenu does not open");
            return;
        }
    throw std::runtime_error("the menu has no " + entry.toStdString() + ", only " + join(entries(), ", "));
}

} // namespace fogwalk
