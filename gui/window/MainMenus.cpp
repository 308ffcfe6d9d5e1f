#include "gui/window/MainMenus.hpp"

#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/Unicode.hpp"
#include "gui/MainWindow.hpp"
#include "gui/actions/ActionBar.hpp"
#include "gui/actions/ThingsPanel.hpp"
#include "gui/map/MapExport.hpp"

#include <QMenuBar>
#include <QToolButton>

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
    TranscriptView& story = window.playArea().transcript();
    try {
        exportMap(window.mapDock().panel().map().value(), window.theme(), path);
        story.addText(
            StyledText(printable(QObject::tr("The map is in %1").arg(toQt(utf8Of(path))).toStdString()), Style::Note));
    } catch (const FileError& error) {
        story.addText(StyledText(printable(QObject::tr("The map was not exported: %1").arg(error.what()).toStdString()),
                                 Style::Warning));
    }
}

Input opening(request::Open::What what) {
    return Request(request::Open{what});
}

} // namespace

MenuActions addMenus(MainWindow& window, const WorldChanges& changes) {
    using What = request::Open::What;
    MenuBuilder menu(window);
    QList<QAction*> inPlay;
    MapPanel& map = window.mapDock().panel();
    PlayArea& playArea = window.playArea();
    window.menuBar()->setAccessibleName(QObject::tr("Menus"));

    menu.start(QObject::tr("&Game"));
    menu.add(QObject::tr("&New game"), keysFor(QKeySequence::New, "Ctrl+N"), opening(What::ConfirmRestart));
    menu.add(QObject::tr("&Load..."), keysFor(QKeySequence::Open, "Ctrl+O"), opening(What::LoadList));
    inPlay << menu.add(QObject::tr("&Save..."), keysFor(QKeySequence::Save, "Ctrl+S"), opening(What::SaveList));
    menu.separate();
    if (changes.choose) {
        menu.add(QObject::tr("Choose a &world..."), {QKeySequence("Ctrl+Shift+N")}, changes.choose);
        menu.add(QObject::tr("&Open world..."), {QKeySequence("Ctrl+Shift+O")}, changes.openFile);
        menu.separate();
    }
    inPlay << menu.add(QObject::tr("&Undo"), keysFor(QKeySequence::Undo, "Ctrl+Z"), Input(Request(request::Undo{})));
    inPlay << menu.add(QObject::tr("&Redo"), keysFor(QKeySequence::Redo, "Ctrl+Shift+Z"),
                       Input(Request(request::Redo{})));
    menu.separate();
    inPlay << menu.add(QObject::tr("Start or stop a &transcript"), {}, Input(Request(request::Transcript{})));
    QAction* mute = menu.add(QObject::tr("&Mute the music"), {QKeySequence("Ctrl+Shift+M")}, [&window] {
        window.adjust({"mute", window.theme().settings.mute ? "off" : "on"});
    });
    mute->setCheckable(true);
    menu.add(QObject::tr("S&ettings..."), keysFor(QKeySequence::Preferences, "Ctrl+,"), opening(What::Settings))
        ->setMenuRole(QAction::PreferencesRole);
    menu.separate();
    menu.add(QObject::tr("&Quit"), keysFor(QKeySequence::Quit, "Ctrl+Q"), [&window] { window.close(); })
        ->setMenuRole(QAction::QuitRole);

    menu.start(QObject::tr("&Play"));
    inPlay << menu.add(QObject::tr("&Actions"), {QKeySequence("F4")},
                       [&playArea] { playArea.actionBar().showActions(); })
           << menu.add(QObject::tr("&Look"), {QKeySequence("F5")}, Input(Request(request::Look{})))
           << menu.add(QObject::tr("&Inventory"), {QKeySequence("F6")}, opening(What::Inventory))
           << menu.add(QObject::tr("&Character"), {QKeySequence("F7")}, opening(What::CharacterSheet))
           << menu.add(QObject::tr("&Journal"), {QKeySequence("F8")}, opening(What::Journal));
    menu.separate();
    QAction* keyMode = menu.add(QObject::tr("Play with single &keys"), {QKeySequence("Ctrl+K")},
                                [&window, &map] { window.playOnMap(!map.hasFocus()); });
    keyMode->setCheckable(true);
    inPlay << keyMode;

    menu.start(QObject::tr("&View"));
    inPlay << menu.addDock(window.mapDock(), "Ctrl+M") << menu.addDock(window.thingsPanel(), "Ctrl+T")
           << menu.addDock(window.questPanel(), "Ctrl+J");
    menu.separate();
    menu.add(QObject::tr("&Larger text"), keysFor(QKeySequence::ZoomIn, "Ctrl+="), [&window] { window.zoomText(1); });
    menu.add(QObject::tr("&Smaller text"), keysFor(QKeySequence::ZoomOut, "Ctrl+-"),
             [&window] { window.zoomText(-1); });
    menu.add(QObject::tr("&Usual size"), {QKeySequence("Ctrl+0")},
             [&window] { window.zoomText(Settings().fontSize - window.theme().settings.fontSize); });
    menu.separate();
    inPlay << menu.add(QObject::tr("&Find in the story..."), {QKeySequence("Ctrl+F")}, [&playArea] { playArea.find(); })
           << menu.add(QObject::tr("&Earlier match"), {QKeySequence("F3")}, [&playArea] { playArea.findAgain(true); })
           << menu.add(QObject::tr("L&ater match"), {QKeySequence("Shift+F3")},
                       [&playArea] { playArea.findAgain(false); });

    menu.start(QObject::tr("&Map"));
    inPlay << menu.add(QObject::tr("&Centre on your room"), {QKeySequence("Ctrl+Home")}, [&map] { map.recentre(); })
           << menu.add(QObject::tr("&Fit the level"), {QKeySequence("Ctrl+Shift+F")}, [&map] { map.fit(); })
           << menu.add(QObject::tr("Level &above"), {QKeySequence("Ctrl+PgUp")}, [&map] { map.changeLevel(1); })
           << menu.add(QObject::tr("Level &below"), {QKeySequence("Ctrl+PgDown")}, [&map] { map.changeLevel(-1); });

    menu.separate();
    MapDock& dock = window.mapDock();
    inPlay << menu.add(QObject::tr("Fill the &window"), {QKeySequence("F11")}, [&dock] { dock.fillButton().toggle(); })
           << menu.add(QObject::tr("Float or &dock"), {}, [&dock] {
                  dock.fillButton().setChecked(false);
                  dock.setFloating(!dock.isFloating());
                  dock.show();
              });
    menu.separate();
    inPlay << menu.add(QObject::tr("&Export as PNG or SVG..."), {QKeySequence("Ctrl+E")},
                       [&window] { askAndExportMap(window); });

    menu.start(QObject::tr("&Help"));
    inPlay << menu.add(QObject::tr("&How to play"), keysFor(QKeySequence::HelpContents, "F1"),
                       Input(Request(request::Help{})));
    inPlay << menu.add(QObject::tr("H&int"), {QKeySequence("F2")}, Input(Request(request::Hint{})));
    menu.separate();
    menu.add(QObject::tr("&About Fogwalk"), {}, [&window] { window.showAbout(); })->setMenuRole(QAction::AboutRole);
    return {inPlay, mute, keyMode};
}

} // namespace fogwalk
