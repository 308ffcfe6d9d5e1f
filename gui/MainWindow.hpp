#pragma once

#include "core/ui/Session.hpp"
#include "gui/PlayArea.hpp"
#include "gui/QtIO.hpp"
#include "gui/actions/ActionRunner.hpp"
#include "gui/map/MapDock.hpp"
#include "gui/widgets/QuestPanel.hpp"
#include "gui/widgets/StatusLine.hpp"
#include "gui/window/MainMenus.hpp"
#include "gui/window/RepeatGuard.hpp"
#include "gui/window/WheelZoom.hpp"
#include "gui/window/WindowLayout.hpp"

#include <QCoreApplication>
#include <QMainWindow>

namespace fogwalk {

class DockSizer;
class Music;
class ThingsPanel;

/// The window: it owns a Session and the widgets, and passes input from the one to the other.
class MainWindow final : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    /// Opens `world` and starts its session. Its menu and its title screen offer the `changes`, if there are any.
    MainWindow(const std::shared_ptr<const World>& world, SessionOptions options, const WorldChanges& changes = {});
    MainWindow(const MainWindow&) = delete;            ///< It owns the session.
    MainWindow& operator=(const MainWindow&) = delete; ///< It owns the session.
    /// Destroys the widgets before the theme that they refer to.
    ~MainWindow() override;

    /// Hands one input to the session, after the command that it stands for is echoed in the story.
    void submit(const Input& input);
    /// Has single keys play on the map, or returns to typing.
    void playOnMap(bool plays);
    /// Changes a setting for a key or the wheel, and says so in the status line instead of the story.
    void adjust(const request::ChangeSetting& change);
    /// Makes the text larger by that many points, as far as it can be.
    void zoomText(int points);
    /// Shows the about box.
    void showAbout();
    /// Plays its tracks through `music` from now on, which must outlive its session's last input. Until then it is
    /// silent.
    void playThrough(Music& music);
    /// Keeps the window's place and its docks for the next window.
    void rememberLayout();
    /// Reloads the world whenever `provider`, which is the session's, finds that its files have changed.
    void watch(std::shared_ptr<const WorldProvider> provider);
    /// Gives the focus to the top screen, the input line or the map.
    void settleFocus();
    /// The session.
    Session& session() { return session_; }

    const Theme& theme() const { return theme_; }           ///< The colours and fonts.
    PlayArea& playArea() const { return *playArea_; }       ///< The middle of the window.
    MapDock& mapDock() const { return *mapDock_; }          ///< The map's dock.
    QuestPanel& questPanel() const { return *questPanel_; } ///< The quests' dock.

    ThingsPanel& thingsPanel() const { return *thingsPanel_; } ///< The dock of what is at hand.
    StatusLine& statusLine() const { return *statusLine_; }    ///< The foot of the window.

    /// Takes up new settings.
    void restyle(const Settings& settings);
    /// Takes up the track that the game calls for.
    void setTrack(const std::filesystem::path& track);
    /// Plays `sound` once, if it has anything to play through.
    void playSound(const std::filesystem::path& sound);
    /// Shows the docks as they were left and the status line, and enables the actions that need a game.
    void beginPlay();
    /// Hands `scene` to all that show it.
    void showScene(const SceneView& scene);
    /// Updates the quests' dock, which opens the first time that a world with quests is played.
    void showQuests(const QuestLogView& quests);

protected:
    /// Autosaves, and asks before it closes if that fails.
    void closeEvent(QCloseEvent* event) override;
    /// Follows the desktop's theme.
    bool event(QEvent* event) override;

    /// Takes Escape back to the game from a widget that has no use for it, and finds the shortcuts that Qt misses.
    void keyPressEvent(QKeyEvent* event) override;
    /// Notices when the map's dock is opened or closed, and when the map gets or loses the focus.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Hides all but the map, or brings it back.
    void fillWithMap(bool fills);
    /// Types a command that was clicked, unless it would be taken as the answer to a question.
    void typeClicked(const std::string& command);

    /// Notes whether the player is on the map, before an input can move the focus.
    void noteFocus();
    /// Tells the music, if there is any, what to play and how loud.
    void updateMusic();

    std::shared_ptr<const World> world_;            ///< The world as it was opened.
    std::shared_ptr<const WorldProvider> provider_; ///< Knows it after a reload or a change of mods; may be null.
    std::filesystem::path stateFolder_;             ///< Keeps the layout; empty if nothing does.
    WindowLayout layout_;                           ///< As it was last kept.
    Music* music_ = nullptr;                        ///< Plays the tracks, if anything does.
    std::filesystem::path track_;                   ///< What the game calls for.
    Theme theme_;                                   ///< The colours and fonts.
    QtIO io_{*this};                                ///< Takes the session's output.
    Session session_;                               ///< The game.
    ActionRunner runner_{*this, [this](const std::string& command) { typeClicked(command); }}; ///< Opens the menus.
    RepeatGuard repeatGuard_; ///< Drops the repeats of a key that is held down.
    WheelZoom wheelZoom_{*this, [this](int steps) { zoomText(steps); }}; ///< Takes the wheel with Ctrl.
    QByteArray unfilled_;       ///< The docks as they were before the map filled the window.
    DockSizer* dockSizer_;      ///< Gives the map the most room.
    bool questsOpened_ = false; ///< Whether the quests' dock has been opened for the player.
    bool playsOnMap_ = false;   ///< Whether the focus goes to the map, unless a screen needs it.
    PlayArea* playArea_;        ///< The middle of the window.
    MapDock* mapDock_;          ///< The map's dock.
    QuestPanel* questPanel_;    ///< The quests' dock.
    ThingsPanel* thingsPanel_;  ///< The dock of what is at hand.
    StatusLine* statusLine_;    ///< The foot of the window.
    MenuActions actions_;       ///< Those that follow the game.
};

} // namespace fogwalk
