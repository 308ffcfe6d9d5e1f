#pragma once

#include <QList>

#include <functional>

class QAction;

namespace fogwalk {

class MainWindow;

/// The ways to another world. A window that has none stays with its own.
struct WorldChanges {
    std::function<void()> choose;   ///< Shows the world chooser.
    std::function<void()> openFile; ///< Asks for a file.
};

/// The actions whose state follows the game.
struct MenuActions {
    QList<QAction*> needingGame; ///< Those that make sense only once a game has begun.
    QAction* mute = nullptr;     ///< Is ticked while the music is muted.
    QAction* keyMode = nullptr;  ///< Is ticked while single keys play.
};

/// Fills the menu bar of `window`.
MenuActions addMenus(MainWindow& window, const WorldChanges& changes);

} // namespace fogwalk
