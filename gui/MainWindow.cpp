#include "gui/MainWindow.hpp"

#include "core/model/World.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/WorldProvider.hpp"
#include "gui/actions/ExitRow.hpp"
#include "gui/actions/ThingsPanel.hpp"
#include "gui/music/Music.hpp"
#include "gui/screens/FrontendMenus.hpp"
#include "gui/window/DockSizer.hpp"
#include "gui/window/Icon.hpp"
#include "gui/window/KeyLayout.hpp"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QScreen>
#include <QTimer>
#include <QToolButton>

#include <utility>

namespace fogwalk {
namespace {

/// `options` with what `window` adds to them: its settings, and its entries in the main menu.
SessionOptions inWindow(SessionOptions options, MainWindow& window, const WorldChanges& changes) {
    options.settingGroups.push_back(SettingGroup::Window);
    options.marksNames = true;
    if (changes.choose)
        options.menuEntries.push_back({QObject::tr("Other worlds").toStdString(), changes.choose});
    options.menuEntries.push_back({QObject::tr("About").toStdString(), [&window] { window.showAbout(); }});
    return options;
}

/// Whether the window looks the same with both.
bool lookAlike(Settings one, const Settings& other) {
    one.volume = other.volume;
    one.mute = other.mute;
    return one == other;
}

} // namespace

MainWindow::MainWindow(const std::shared_ptr<const World>& world, SessionOptions options, const WorldChanges& changes)
    : world_(world),
      provider_(options.provider),
      stateFolder_(options.folders.state),
      layout_(WindowLayout::readFrom(stateFolder_)),
      theme_(Theme::from({})),
      session_(world, io_, inWindow(std::move(options), *this, changes)),
      statusLine_(new StatusLine(theme_)) {
    const Submit forward = [this](const Input& input) { submit(input); };
    playArea_ =
        new PlayArea({theme_, runner_, forward}, [this](std::string_view line) { return session_.complete(line); });
    mapDock_ = new MapDock(theme_, runner_, forward);
    thingsPanel_ = new ThingsPanel(theme_, runner_);
    questPanel_ = new QuestPanel(theme_);
    // "[*]" in a title is Qt's mark for unsaved changes, unless it is doubled.
    setWindowTitle(toQt(world->title).replace("[*]", "[*][*]") + " - Fogwalk");
    setWindowIcon(fogwalkIcon());

    setCentralWidget(playArea_);
    for (QDockWidget* dock : std::initializer_list<QDockWidget*>{mapDock_, thingsPanel_, questPanel_}) {
        addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->hide();
    }
    dockSizer_ = new DockSizer(*this, *mapDock_, {{thingsPanel_, 168}, {questPanel_, 96}});
    connect(&mapDock_->fillButton(), &QToolButton::toggled, this, [this](bool fills) { fillWithMap(fills); });
    mapDock_->installEventFilter(this);
    mapDock_->panel().installEventFilter(this);
    setStatusBar(statusLine_);
    statusLine_->hide();
    actions_ = addMenus(*this, changes);
    for (QAction* action : actions_.needingGame)
        action->setEnabled(false);
    resize(QSize(1240, 800).boundedTo(screen()->availableSize()));
    restoreGeometry(layout_.geometry);
    session_.start();
    settleFocus();
}

MainWindow::~MainWindow() {
    mapDock_->removeEventFilter(this);
    mapDock_->panel().removeEventFilter(this);
    delete dockSizer_;
    delete playArea_;
    delete mapDock_;
    delete thingsPanel_;
    delete questPanel_;
    delete statusLine_;
}

void MainWindow::submit(const Input& input) {
    playArea_->closeFindBar();
    playArea_->transcript().beginAnswer();
    if (const std::string command = session_.commandFor(input); !command.empty())
        playArea_->transcript().addInput(printable(fitting(command, Session::LONGEST_LINE / 16)));
    noteFocus();
    if (std::holds_alternative<input::Back>(input) && playArea_->topScreen().layout.allowsWalking)
        playsOnMap_ = false;

    session_.submit(input);
    session_.idle();
    // Only a walk can be followed on the map alone.
    if (const auto* request = std::get_if<Request>(&input); !request ||
                                                            !std::holds_alternative<request::WalkTo>(*request) ||
                                                            session_.summary().screen != ScreenKind::Explore)
        if (!playsOnMap_ || session_.summary().screen != ScreenKind::Explore)
            mapDock_->fillButton().setChecked(false);
    if (session_.hasQuit())
        close();
    else
        settleFocus();
}

void MainWindow::playOnMap(bool plays) {
    playsOnMap_ = plays;
    if (plays)
        mapDock_->show();
    settleFocus();
}

void MainWindow::adjust(const request::ChangeSetting& change) {
    noteFocus();
    const QString answer = toQt(io_.hushed([&] { session_.submit(Request(change)); }));
    if (!answer.isEmpty()) {
        statusLine_->setNotice(answer);
        playArea_->announcer().announce(answer);
    }
    settleFocus();
}

void MainWindow::zoomText(int points) {
    const int size = std::clamp(theme_.settings.fontSize + points, Settings::SMALLEST_FONT, Settings::LARGEST_FONT);
    if (size != theme_.settings.fontSize)
        adjust({"fontSize", std::to_string(size)});
}

void MainWindow::showAbout() {
    submit(Request(aboutBox(provider_ ? *provider_->result().world : *world_)));
}

void MainWindow::playThrough(Music& music) {
    music_ = &music;
    updateMusic();
}

void MainWindow::rememberLayout() {
    mapDock_->fillButton().setChecked(false);
    layout_.geometry = saveGeometry();
    // Before a game the docks are hidden, and so is that of the quests in a world without any.
    if (!statusLine_->isHidden())
        layout_.docks = saveState();
    if (questsOpened_)
        layout_.questsClosed = questPanel_->isHidden();
    layout_.writeTo(stateFolder_);
}

void MainWindow::watch(std::shared_ptr<const WorldProvider> provider) {
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, provider = std::move(provider)] {
        if (provider->isStale())
            submit(Request(request::Reload{}));
    });
    timer->start(WATCH_INTERVAL);
}

void MainWindow::restyle(const Settings& settings) {
    const Theme old =
        std::exchange(theme_, Theme::from(settings, settings.theme == ThemeName::System && desktopIsDark()));
    const bool looksTheSame = !styleSheet().isEmpty() && lookAlike(old.settings, settings) && old.page == theme_.page;
    if (!looksTheSame || settings.theme == ThemeName::System)
        QApplication::setPalette(theme_.palette());
    actions_.mute->setChecked(settings.mute);
    updateMusic();
    if (looksTheSame)
        return;
    setStyleSheet(theme_.styleSheet());
    playArea_->restyle();
    questPanel_->restyle();
    thingsPanel_->restyle();
    mapDock_->restyle();
}

void MainWindow::playSound(const std::filesystem::path& sound) {
    if (music_)
        music_->playOnce(sound, theme_.settings);
}

void MainWindow::setTrack(const std::filesystem::path& track) {
    track_ = track;
    updateMusic();
}

void MainWindow::beginPlay() {
    statusLine_->show();
    thingsPanel_->show();
    if (!layout_.docks.isEmpty())
        dockSizer_->adoptLayout();
    if (!restoreState(layout_.docks))
        mapDock_->show();
    questPanel_->hide();
    for (QAction* action : actions_.needingGame)
        action->setEnabled(true);
}

void MainWindow::showScene(const SceneView& scene) {
    runner_.setScene(scene);
    thingsPanel_->setScene(scene);
    playArea_->exitRow().setExits(scene.exits());
}

void MainWindow::showQuests(const QuestLogView& quests) {
    questPanel_->setQuests(quests.quests());
    if (!quests.worldHasQuests() || std::exchange(questsOpened_, true))
        return;
    questPanel_->setVisible(!layout_.questsClosed);
}

void MainWindow::settleFocus() {
    if (playsOnMap_ && !mapDock_->isHidden() && !playArea_->needsFocus())
        mapDock_->panel().setFocus();
    else if (!playArea_->isHidden())
        playArea_->takeFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    rememberLayout();
    if (session_.close() || session_.hasQuit())
        return;
    QMessageBox box(QMessageBox::Warning, "Fogwalk", toQt(io_.lastWarning()) + "\n\n" + tr("Close without saving?"),
                    QMessageBox::Close | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    event->setAccepted(box.exec() == QMessageBox::Close);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && theme_.settings.theme == ThemeName::System)
        restyle(Settings(theme_.settings));
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        mapDock_->fillButton().setChecked(false);
        return playOnMap(false);
    }
    // Qt finds a shortcut under a layout without Latin letters only if a Latin one is installed beside it.
    if (const int key = commandKeyOf(*event); key != event->key())
        for (QAction* action : findChildren<QAction*>())
            if (action->isEnabled() && action->shortcuts().contains(QKeyCombination(event->modifiers(), Qt::Key(key))))
                return action->trigger();
    event->ignore();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();

    if (watched == mapDock_ && type == QEvent::HideToParent) {
        io_.restoreExitLine();
        mapDock_->fillButton().setChecked(false);
    }
    if (watched == mapDock_ && (type == QEvent::HideToParent || type == QEvent::ShowToParent))
        playArea_->exitRow().setMapShown(type == QEvent::ShowToParent);
    if (watched == &mapDock_->panel() && (type == QEvent::FocusIn || type == QEvent::FocusOut)) {
        playArea_->showKeyMode(focusWidget() == watched);
        actions_.keyMode->setChecked(focusWidget() == watched);
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::fillWithMap(bool fills) {
    if (fills) {
        // Docking hides the dock for a moment, which would end this again.
        const QSignalBlocker unheard(mapDock_->fillButton());
        mapDock_->setFloating(false);
        mapDock_->show();
        mapDock_->fillButton().setChecked(true);
        unfilled_ = saveState();
        for (QWidget* other : std::initializer_list<QWidget*>{playArea_, thingsPanel_, questPanel_})
            other->hide();
        mapDock_->panel().fit();
        mapDock_->fillButton().setFocus();
        return;
    }
    const bool isClosed = mapDock_->isHidden();
    playArea_->show();
    restoreState(std::exchange(unfilled_, {}));
    mapDock_->setHidden(isClosed);
    settleFocus();
}

void MainWindow::typeClicked(const std::string& command) {
    if (playArea_->topScreen().awaitsWords)
        statusLine_->setNotice(toQt(session_.say("answerFirst"_msg).plain()));
    else
        submit(input::Line{command});
}

void MainWindow::noteFocus() {
    playsOnMap_ = mapDock_->panel().hasFocus() || (playsOnMap_ && !playArea_->isTyping());
}

void MainWindow::updateMusic() {
    if (music_)
        music_->play(track_, theme_.settings);
}

} // namespace fogwalk
