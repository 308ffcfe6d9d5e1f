#pragma once

#include "core/ui/Session.hpp"
#include "gui/MapDock.hpp"
#include "gui/QtIO.hpp"
#include "gui/QuestPanel.hpp"
#include "gui/Stage.hpp"

#include <QMainWindow>

class QLabel;

namespace fogwalk {

/// The window: it owns a Session and the widgets, and passes input from the one to the other.
class MainWindow final : public QMainWindow {
public:
    /// Opens `world` and starts its session.
    MainWindow(const std::shared_ptr<const World>& world, SessionOptions options);
    MainWindow(const MainWindow&) = delete;            ///< It owns the session.
    MainWindow& operator=(const MainWindow&) = delete; ///< It owns the session.
    /// Destroys the widgets before the theme that they refer to.
    ~MainWindow() override;

    /// Hands one input to the session.
    void submit(const Input& input);
    /// The session.
    Session& session() { return session_; }

    const Theme& theme() const { return theme_; }           ///< The colours and fonts.
    Stage& stage() const { return *stage_; }                ///< The middle of the window.
    MapDock& mapDock() const { return *mapDock_; }          ///< The map's dock.
    QuestPanel& questPanel() const { return *questPanel_; } ///< The quests' dock.

    /// Takes up new settings.
    void restyle(const Settings& settings);
    /// Shows the docks and the status line, and enables the actions that need a game.
    void beginPlay();
    /// Updates the status line.
    void showHud(const HudView& hud);

protected:
    /// Autosaves, and asks before it closes if that fails.
    void closeEvent(QCloseEvent* event) override;
    /// Notices when the map's dock is closed.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Theme theme_;                 ///< The colours and fonts.
    QtIO io_{*this};              ///< Takes the session's output.
    Session session_;             ///< The game.
    bool hasQuests_;              ///< Whether the world has anything for the quest panel.
    Stage* stage_;                ///< The middle of the window.
    MapDock* mapDock_;            ///< The map's dock.
    QuestPanel* questPanel_;      ///< The quests' dock.
    QLabel* place_;               ///< The left of the status line.
    QLabel* progress_;            ///< The right of the status line.
    QList<QAction*> needingGame_; ///< The actions that make sense only in play.
};

} // namespace fogwalk
