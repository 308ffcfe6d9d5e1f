#pragma once

#include "core/ui/Session.hpp"
#include "gui/MapDock.hpp"
#include "gui/QtIO.hpp"
#include "gui/QuestPanel.hpp"
#include "gui/RepeatGuard.hpp"
#include "gui/Stage.hpp"
#include "gui/StatusLine.hpp"

#include <QMainWindow>

namespace fogwalk {

/// The window: it owns a Session and the widgets, and passes input from the one to the other.
class MainWindow final : public QMainWindow {
public:
    /// Opens `world` and starts its session. With `openAnother`, its menu offers to call that.
    MainWindow(const std::shared_ptr<const World>& world, SessionOptions options,
               const std::function<void()>& openAnother = {});
    MainWindow(const MainWindow&) = delete;            ///< It owns the session.
    MainWindow& operator=(const MainWindow&) = delete; ///< It owns the session.
    /// Destroys the widgets before the theme that they refer to.
    ~MainWindow() override;

    /// Hands one input to the session.
    void submit(const Input& input);
    /// Reloads the world whenever `launcher`, which is the session's, finds that its files have changed.
    void watch(std::shared_ptr<const Launcher> launcher);
    /// Gives the focus to the top screen, the input line or the map.
    void settleFocus();
    /// The session.
    Session& session() { return session_; }

    const Theme& theme() const { return theme_; }           ///< The colours and fonts.
    Stage& stage() const { return *stage_; }                ///< The middle of the window.
    MapDock& mapDock() const { return *mapDock_; }          ///< The map's dock.
    QuestPanel& questPanel() const { return *questPanel_; } ///< The quests' dock.

    StatusLine& statusLine() const { return *statusLine_; } ///< The foot of the window.

    /// Takes up new settings.
    void restyle(const Settings& settings);
    /// Shows the docks and the status line, and enables the actions that need a game.
    void beginPlay();
    /// Updates the quests' dock, which opens the first time that a world with quests is played.
    void showQuests(const QuestLogView& quests);

protected:
    /// Autosaves, and asks before it closes if that fails.
    void closeEvent(QCloseEvent* event) override;
    /// Notices when the map's dock is closed.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Theme theme_;                 ///< The colours and fonts.
    QtIO io_{*this};              ///< Takes the session's output.
    Session session_;             ///< The game.
    RepeatGuard repeatGuard_;     ///< Drops the repeats of a key that is held down.
    bool questsOpened_ = false;   ///< Whether the quests' dock has been opened for the player.
    bool playsOnMap_ = false;     ///< Whether the focus goes to the map, unless a screen needs it.
    Stage* stage_;                ///< The middle of the window.
    MapDock* mapDock_;            ///< The map's dock.
    QuestPanel* questPanel_;      ///< The quests' dock.
    StatusLine* statusLine_;      ///< The foot of the window.
    QList<QAction*> needingGame_; ///< The actions that make sense only in play.
};

} // namespace fogwalk
