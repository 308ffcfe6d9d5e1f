#include "gui/MainWindow.hpp"

#include "core/model/World.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/Launch.hpp"
#include "core/ui/Launcher.hpp"
#include "gui/DockTitle.hpp"
#include "gui/MainMenus.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QScreen>
#include <QTimer>

#include <utility>

namespace fogwalk {
namespace {

SessionOptions inWindow(SessionOptions options) {
    options.graphical = true;
    return options;
}

} // namespace

MainWindow::MainWindow(const std::shared_ptr<const World>& world, SessionOptions options,
                       const std::function<void()>& openAnother)
    : theme_(Theme::from({})), session_(world, io_, inWindow(std::move(options))), statusLine_(new StatusLine(theme_)) {
    const Submit forward = [this](const Input& input) { submit(input); };
    stage_ = new Stage(theme_, forward, [this](std::string_view line) { return session_.complete(line); });
    mapDock_ = new MapDock(theme_, forward);
    questPanel_ = new QuestPanel(theme_);
    // "[*]" in a title is Qt's mark for unsaved changes, unless it is doubled.
    setWindowTitle(toQt(world->title).replace("[*]", "[*][*]") + " - Fogwalk");
    setCentralWidget(stage_);
    for (QDockWidget* dock : std::initializer_list<QDockWidget*>{mapDock_, questPanel_}) {
        addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        giveTitleBar(*dock);
        dock->hide();
    }
    mapDock_->installEventFilter(this);
    setStatusBar(statusLine_);
    statusLine_->hide();
    needingGame_ = addMenus(*this, openAnother);
    for (QAction* action : needingGame_)
        action->setEnabled(false);
    resize(QSize(1240, 800).boundedTo(screen()->availableSize()));
    session_.start();
    settleFocus();
}

MainWindow::~MainWindow() {
    mapDock_->removeEventFilter(this);
    delete stage_;
    delete mapDock_;
    delete questPanel_;
    delete statusLine_;
}

void MainWindow::submit(const Input& input) {
    const ScreenKind screen = session_.summary().screen;
    if (const auto* line = std::get_if<input::Line>(&input); line && screen != ScreenKind::SaveList)
        stage_->transcript().addInput(printable(fitting(line->text, Session::LONGEST_LINE / 16)));
    playsOnMap_ = mapDock_->panel().hasFocus() || (playsOnMap_ && !stage_->isTyping());
    if (std::holds_alternative<input::Back>(input) && (screen == ScreenKind::Explore || screen == ScreenKind::Combat)) {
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

void MainWindow::watch(std::shared_ptr<const Launcher> launcher) {
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, launcher = std::move(launcher)] {
        if (launcher->isStale())
            submit(Request(request::Reload{}));
    });
    timer->start(WATCH_INTERVAL);
}

void MainWindow::restyle(const Settings& settings) {
    theme_ = Theme::from(settings);
    QApplication::setPalette(theme_.palette());
    setStyleSheet(theme_.styleSheet());
    stage_->restyle();
    questPanel_->restyle();
    mapDock_->refresh();
    mapDock_->panel().viewport()->update();
}

void MainWindow::beginPlay() {
    mapDock_->show();
    resizeDocks({mapDock_}, {width() * 2 / 5}, Qt::Horizontal);
    statusLine_->show();
    for (QAction* action : needingGame_)
        action->setEnabled(true);
}

void MainWindow::showQuests(const QuestLogView& quests) {
    questPanel_->setQuests(quests.quests());
    if (!quests.worldHasQuests() || std::exchange(questsOpened_, true))
        return;
    questPanel_->show();
    resizeDocks({mapDock_, questPanel_}, {height() * 4 / 5, height() / 5}, Qt::Vertical);
}

void MainWindow::settleFocus() {
    if (playsOnMap_ && !mapDock_->isHidden() && !stage_->needsFocus())
        mapDock_->panel().setFocus();
    else
        stage_->takeFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (session_.close() || session_.hasQuit())
        return;
    QMessageBox box(QMessageBox::Warning, "Fogwalk", toQt(io_.lastWarning()) + "\n\nClose without saving?",
                    QMessageBox::Close | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    event->setAccepted(box.exec() == QMessageBox::Close);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched == mapDock_ && event->type() == QEvent::HideToParent)
        io_.restoreExitLine();
    return QMainWindow::eventFilter(watched, event);
}

} // namespace fogwalk
