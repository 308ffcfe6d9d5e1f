#include "gui/MainMenus.hpp"

#include "core/base/Files.hpp"
#include "core/text/Unicode.hpp"
#include "gui/MainWindow.hpp"
#include "gui/MapExport.hpp"

#include <QMenuBar>

namespace fogwalk {
namespace {

using Keys = QList<QKeySequence>;

/// The platform's shortcuts for `standard`, and `usual` if it is not among them.
Keys keysFor(QKeySequence::StandardKey standard, const char* usual) {
    Keys keys = QKeySequence::keyBindings(standard);
    if (!keys.contains(QKeySequence(usual)))
        keys.push_back(QKeySequence(usual));
    return keys;
}

/// Registers each action once, with its shortcuts.
class MenuBuilder {
public:
    explicit MenuBuilder(MainWindow& window) : window_(window) {}

    void start(const QString& title) { menu_ = window_.menuBar()->addMenu(title); }
    void separate() { menu_->addSeparator(); }

    QAction* add(const QString& text, const Keys& keys, const std::function<void()>& act) {
        QAction* action = menu_->addAction(text);
        action->setShortcuts(keys);
        QObject::connect(action, &QAction::triggered, &window_, act);
        return action;
    }

    QAction* add(const QString& text, const Keys& keys, const Input& input) {
        return add(text, keys, [&window = window_, input] { window.submit(input); });
    }

    QAction* addDock(QDockWidget& dock, const char* keys) {
        dock.toggleViewAction()->setShortcut(QKeySequence(keys));
        menu_->addAction(dock.toggleViewAction());
        return dock.toggleViewAction();
    }

private:
    MainWindow& window_;
    QMenu* menu_ = nullptr;
};

void askAndExportMap(MainWindow& window) {
    const std::filesystem::path path = askForMapFile(&window);
    if (path.empty())
        return;
    TranscriptView& story = window.stage().transcript();
    try {
        exportMap(window.mapDock().panel().map().value(), window.theme(), path);
        story.addText(StyledText(printable("The map is in " + path.string()), Style::Note));
    } catch (const FileError& error) {
        story.addText(StyledText(printable(std::string("The map was not exported: ") + error.what()), Style::Warning));
    }
}

Input opening(request::Open::What what) {
    return Request(request::Open{what});
}

} // namespace

QList<QAction*> addMenus(MainWindow& window, const std::function<void()>& openAnother) {
    using What = request::Open::What;
    MenuBuilder menu(window);
    QList<QAction*> inPlay;
    MapPanel& map = window.mapDock().panel();
    const auto resizeText = [&window](int step) {
        return [&window, step] {
            window.submit(
                Request(request::ChangeSetting{"fontSize", std::to_string(window.theme().settings.fontSize + step)}));
        };
    };

    menu.start("&Game");
    menu.add("&New game", keysFor(QKeySequence::New, "Ctrl+N"), opening(What::ConfirmRestart));
    if (openAnother)
        menu.add("&Open world...", {QKeySequence("Ctrl+Shift+O")}, openAnother);
    menu.add("&Load...", keysFor(QKeySequence::Open, "Ctrl+O"), opening(What::LoadList));
    inPlay << menu.add("&Save...", keysFor(QKeySequence::Save, "Ctrl+S"), opening(What::SaveList));
    menu.separate();
    inPlay << menu.add("&Undo", keysFor(QKeySequence::Undo, "Ctrl+Z"), Input(Request(request::Undo{})));
    inPlay << menu.add("&Redo", keysFor(QKeySequence::Redo, "Ctrl+Shift+Z"), Input(Request(request::Redo{})));
    menu.separate();
    inPlay << menu.add("Start or stop a &transcript", {}, Input(Request(request::Transcript{})));
    menu.add("S&ettings...", keysFor(QKeySequence::Preferences, "Ctrl+,"), opening(What::Settings))
        ->setMenuRole(QAction::PreferencesRole);
    menu.separate();
    menu.add("&Quit", keysFor(QKeySequence::Quit, "Ctrl+Q"), [&window] { window.close(); })
        ->setMenuRole(QAction::QuitRole);

    menu.start("&View");
    inPlay << menu.addDock(window.mapDock(), "Ctrl+M") << menu.addDock(window.questPanel(), "Ctrl+J");
    menu.separate();
    menu.add("&Larger text", keysFor(QKeySequence::ZoomIn, "Ctrl+="), resizeText(1));
    menu.add("&Smaller text", keysFor(QKeySequence::ZoomOut, "Ctrl+-"), resizeText(-1));

    menu.start("&Map");
    inPlay << menu.add("&Centre on your room", {QKeySequence("Ctrl+Home")}, [&map] { map.recentre(); })
           << menu.add("&Fit the level", {QKeySequence("Ctrl+0")}, [&map] { map.fit(); })
           << menu.add("Level &above", {QKeySequence("Ctrl+PgUp")}, [&map] { map.changeLevel(1); })
           << menu.add("Level &below", {QKeySequence("Ctrl+PgDown")}, [&map] { map.changeLevel(-1); });

    menu.separate();
    inPlay << menu.add("&Export as PNG or SVG...", {QKeySequence("Ctrl+E")}, [&window] { askAndExportMap(window); });

    menu.start("&Help");
    inPlay << menu.add("&How to play", keysFor(QKeySequence::HelpContents, "F1"), Input(input::Line{"help"}));
    inPlay << menu.add("H&int", {QKeySequence("F2")}, Input(input::Line{"hint"}));
    return inPlay;
}

} // namespace fogwalk
