#pragma once

#include <QList>

#include <functional>

class QAction;

namespace fogwalk {

class MainWindow;

/// Fills the menu bar of `window`, and returns the actions that make sense only once a game has begun.
QList<QAction*> addMenus(MainWindow& window, const std::function<void()>& openAnother);

} // namespace fogwalk
