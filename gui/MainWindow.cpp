#include "gui/MainWindow.hpp"

#include "core/model/World.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/WorldProvider.hpp"
#include "gui/music/Music.hpp"
#include "gui/screens/FrontendMenus.hpp"
#include "gui/window/Icon.hpp"
#include "gui/window/KeyLayout.hpp"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QScreen>
#include <QTimer>

#include <utility>

namespace fogwalk {
namespace {

/// `options` with what `window` adds to them: its settings, and its entries in the main menu.
SessionOptions inWindow(SessionOptions options, MainWindow& window, const WorldChanges& changes) {
    options.settingGroups.push_back(SettingGroup::Window);
    if (changes.choose)
        options.menuEntries.push_back({QObject::tr("Other worlds").toStdString(), changes.choose});
    options.menuEntries.push_back({QObject::tr("About").toStdString(), [&window] { window.showAbout(); }});
    return options;
}

int usualDockWidth(const QWidget& window) {
    return window.width() * 2 / 5;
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
    playArea_ = new PlayArea(theme_, forward, [this](std::string_view line) { return session_.complete(line); });
    mapDock_ = new MapDock(theme_, forward);
    questPanel_ = new QuestPanel(theme_);
    // "[*]" in a title is Qt's mark for unsaved changes, unless it is doubled.
    setWindowTitle(toQt(world->title).replace("[*]", "[*][*]") + " - Fogwalk");
    setWindowIcon(fogwalkIcon());

    setCentralWidget(playArea_);
    for (QDockWidget* dock : std::initializer_list<QDockWidget*>{mapDock_, questPanel_}) {
        addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->hide();
    }
    mapDock_->installEventFilter(this);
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
    delete playArea_;
    delete mapDock_;
    delete questPanel_;
    delete statusLine_;
}

void MainWindow::submit(const Input& input) {
    playArea_->closeFindBar();
    if (const auto* line = std::get_if<input::Line>(&input))
        playArea_->transcript().addInput(printable(fitting(line->text, Session::LONGEST_LINE / 16)));
    noteFocus();
    if (std::holds_alternative<input::Back>(input) && playArea_->topScreen().layout.allowsWalking) {
        playsOnMap_ = !mapDock_->panel().hasFocus();
        if (playsOnMap_)
            mapDock_->show();
    }
    session_.submit(input);
    session_.idle();
    if (session_.hasQuit())
        close();
    else
        settleFocus();
}

void MainWindow::adjust(const request::ChangeSetting& change) {
    constexpr int MESSAGE_MILLISECONDS = 2000;
    noteFocus();
    const QString answer = toQt(io_.hushed([&] { session_.submit(Request(change)); }));
    if (!answer.isEmpty()) {
        statusLine_->showMessage(answer, MESSAGE_MILLISECONDS);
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
    layout_.geometry = saveGeometry();
    // Before a game the docks are hidden, and so is that of the quests in a world without any.
    if (!statusLine_->isHidden())
        layout_.docks = saveState();
    if (questsOpened_) {
        layout_.questsPlaced = true;
        layout_.questsClosed = questPanel_->isHidden();
    }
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
    const bool looksTheSame = !styleSheet().isEmpty() && lookAlike(theme_.settings, settings);
    theme_ = Theme::from(settings);
    actions_.mute->setChecked(settings.mute);
    updateMusic();
    if (looksTheSame)
        return;
    QApplication::setPalette(theme_.palette());
    setStyleSheet(theme_.styleSheet());
    playArea_->restyle();
    questPanel_->restyle();
    mapDock_->refresh();
    mapDock_->panel().viewport()->update();
}

void MainWindow::setTrack(const std::filesystem::path& track) {
    track_ = track;
    updateMusic();
}

void MainWindow::beginPlay() {
    if (!restoreState(layout_.docks)) {
        mapDock_->show();
        resizeDocks({mapDock_}, {usualDockWidth(*this)}, Qt::Horizontal);
    }
    questPanel_->hide();
    statusLine_->show();
    for (QAction* action : actions_.needingGame)
        action->setEnabled(true);
}

void MainWindow::showQuests(const QuestLogView& quests) {
    questPanel_->setQuests(quests.quests());
    if (!quests.worldHasQuests() || std::exchange(questsOpened_, true))
        return;
    questPanel_->setVisible(!layout_.questsClosed);
    if (!layout_.questsPlaced)
        resizeDocks({mapDock_, questPanel_}, {height() * 4 / 5, height() / 5}, Qt::Vertical);
}

void MainWindow::settleFocus() {
    if (playsOnMap_ && !mapDock_->isHidden() && !playArea_->needsFocus())
        mapDock_->panel().setFocus();
    else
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

void MainWindow::resizeEvent(QResizeEvent* event) {
    constexpr int ROOMY_STORY = 640;
    if (event->size().width() >= event->oldSize().width() || playArea_->width() >= ROOMY_STORY)
        return;
    for (QDockWidget* dock : std::initializer_list<QDockWidget*>{mapDock_, questPanel_})
        if (dock->width() > usualDockWidth(*this))
            resizeDocks({dock}, {usualDockWidth(*this)}, Qt::Horizontal);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        return playArea_->takeFocus();
    // Qt finds a shortcut under a layout without Latin letters only if a Latin one is installed beside it.
    if (const int key = commandKeyOf(*event); key != event->key())
        for (QAction* action : findChildren<QAction*>())
            if (action->isEnabled() && action->shortcuts().contains(QKeyCombination(event->modifiers(), Qt::Key(key))))
                return action->trigger();
    event->ignore();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched == mapDock_ && event->type() == QEvent::HideToParent)
        io_.restoreExitLine();
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::noteFocus() {
    playsOnMap_ = mapDock_->panel().hasFocus() || (playsOnMap_ && !playArea_->isTyping());
}

void MainWindow::updateMusic() {
    if (music_)
        music_->play(track_, theme_.settings);
}

} // namespace fogwalk
