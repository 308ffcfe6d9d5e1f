#include "gui/AppController.hpp"

#include "core/archive/Archive.hpp"
#include "tests/gui/Window.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"
#include "tests/support/TempFolder.hpp"

#include <QApplication>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QTest>
#include <QTimer>
#include <QWindow>

namespace fogwalk {
namespace {

class AppControllerTest : public testing::Test {
protected:
    AppControllerTest() {
        for (const char* variable : VARIABLES)
            qputenv(variable, home.path().c_str());
        const PlayArguments arguments{.world = fixturePath("house.yaml"), .startNew = true};
        app.emplace(arguments, arguments.launch());
    }

    ~AppControllerTest() override {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (const char* variable : VARIABLES)
            qunsetenv(variable);
    }

    Summary summary() const { return app->window().session().summary(); }

    MainWindow& activeWindow() {
        app->window().activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&app->window()));
        return app->window();
    }

    static constexpr std::array VARIABLES{"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"};
    TempFolder home;
    std::optional<AppController> app;
};

TEST_F(AppControllerTest, window_onAScreenSmallerThanItsUsualSize_fitsWithItsFrame) {
    const MainWindow& window = activeWindow();
    ASSERT_LT(window.screen()->availableSize().width(), 1240);
    ASSERT_NE(window.frameGeometry(), window.geometry());
    EXPECT_TRUE(QTest::qWaitFor([&] { return window.screen()->availableGeometry().contains(window.frameGeometry()); }));
}

TEST_F(AppControllerTest, window_withTheLargestText_canBeAsSmallAs1080pAtTwiceTheScale) {
    ASSERT_FALSE(app->open(fixturePath("worlds/people/world.yaml")));
    MainWindow& window = activeWindow();
    for (const char* line : {"new game", "set fontSize 32"})
        window.submit(input::Line{line});
    QApplication::processEvents();
    ASSERT_TRUE(window.questPanel().isVisible());
    EXPECT_LE(window.minimumWidth(), 960);
    EXPECT_LE(window.minimumHeight(), 470); // Which leaves room for a title bar and a desktop's panel.
}

TEST_F(AppControllerTest, drop_ofAPackedWorld_opensItAndOffersOnceToInstallIt) {
    const std::filesystem::path file =
        home.write("gift.fogwalk", archiveOf({{"w.yaml", "id: shed\ntitle: The Shed\nstartRoom: a\nrooms: {a: {}}"}}));
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(QString::fromStdString(file))});
    QDropEvent drop({20, 20}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    const MainWindow* before = &app->window();
    QApplication::sendEvent(before->windowHandle(), &drop);
    ASSERT_TRUE(QTest::qWaitFor([&] { return &app->window() != before; }));
    EXPECT_THAT(app->window().windowTitle().toStdString(), mentions("The Shed"));
    EXPECT_NE(summary().screen, ScreenKind::MainMenu);
    app->window().submit(input::Line{"install"});
    EXPECT_TRUE(contentOf(home / "fogwalk/worlds/shed.fogwalk") == contentOf(file));
    EXPECT_FALSE(app->open(file));
    EXPECT_EQ(summary().screen, ScreenKind::MainMenu);
}

TEST_F(AppControllerTest, open_aPackedMod_keepsTheGameAndInstallsOnlyIfAsked) {
    const std::filesystem::path file = home.write("m.fogwalk", archiveOf({{"m.yaml", "id: frost\nrooms: {pond: {}}"}}));
    for (const char* answer : {"not now", "install"}) {
        EXPECT_FALSE(exists(home / "fogwalk/mods/frost.fogwalk"));
        EXPECT_FALSE(app->open(file));
        app->window().submit(input::Line{answer});
        EXPECT_EQ(summary().screen, ScreenKind::Explore);
    }
    EXPECT_TRUE(exists(home / "fogwalk/mods/frost.fogwalk"));
}

TEST_F(AppControllerTest, open_aWad_goesStraightIntoPlayAndKeepsTheOldGame) {
    app->window().submit(input::Line{"north"});
    const std::filesystem::path wad = home.write("keep.wad", doom::wadOf(doom::pillaredHall().lumps()));
    for (int time = 0; time < 2; ++time) {
        EXPECT_FALSE(app->open(wad));
        EXPECT_EQ(summary().screen, ScreenKind::Explore);
        EXPECT_THAT(summary().inventory, Contains("pistol"));
    }
    EXPECT_THAT(home.files(),
                AllOf(Contains(EndsWith("house/autosave.yaml")), Contains("fogwalk/worlds/keep_map01/rooms.yaml"),
                      Not(Contains(HasSubstr("keep_map01-2")))));
}

TEST_F(AppControllerTest, open_anyFileOfAFolder_playsThatWorld) {
    EXPECT_FALSE(app->open(sourceFolder() / "worlds/tutorial/things.yaml"));
    EXPECT_THAT(app->window().windowTitle().toStdString(), mentions("Orchard"));
}

TEST_F(AppControllerTest, open_whatIsNoWorld_saysWhyAndLeavesTheGameAsItIs) {
    EXPECT_THAT(app->open(home.write("a.txt", "Dear Sir")).value().cause, mentions("neither"));
    EXPECT_THAT(app->open(home.write("b.yaml", "startRoom: x\nrooms: {y: {}}")).value().cause, mentions("b.yaml:1"));
    EXPECT_EQ(summary().room, "hall");
}

TEST_F(AppControllerTest, chooser_listsBundledAndInstalledWorldsAndOpensOne) {
    home.write("fogwalk/worlds/own.yaml",
               "id: own\ntitle: <b>Own\ntagline: Mine & yours.\nstartRoom: a\nrooms: {a: {}}");
    QTest::keyClick(&activeWindow(), Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_THAT(labelsIn(app->window()),
                AllOf(mentions("The Walled Orchard", "<b>Own", "Mine & yours.", "Open a file"), omits("Wayfarer")));
    clickButtonIn(app->window(), "<b>Own");
    EXPECT_EQ(app->window().windowTitle(), "<b>Own - Fogwalk");
    EXPECT_EQ(summary().screen, ScreenKind::MainMenu);

    clickButtonIn(app->window(), "Other worlds");
    clickButtonIn(app->window(), "Back");
    clickButtonIn(app->window(), "Other worlds");
    clickButtonIn(app->window(), "The Walled Orchard");
    clickButtonIn(app->window(), "Quit");
    EXPECT_FALSE(app->window().isVisible());
}

TEST_F(AppControllerTest, chooser_aBrokenWorld_saysWhyAndTheGameGoesOn) {
    home.write("fogwalk/worlds/bad.yaml", "title: Bad\nstartRoom: x\nrooms: {a: {}}");
    QTest::keyClick(&activeWindow(), Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    QString complaint;
    QTimer::singleShot(0, [&] {
        auto* box = app->window().findChild<QMessageBox*>();
        complaint = box->text();
        box->accept();
    });
    clickButtonIn(app->window(), "Bad");
    EXPECT_THAT(complaint.toStdString(), mentions("bad.yaml:2"));
    EXPECT_EQ(summary().room, "hall");
    EXPECT_EQ(app->window().focusWidget()->objectName(), "input");
}

TEST_F(AppControllerTest, watchAndDebug_serveAnAuthorInTheWindow) {
    const auto write = [&](const std::string& prose) {
        return home.write("draft.yaml", "id: draft\nstartRoom: a\nrooms: {a: {}, b: {description: " + prose + "}}");
    };
    const PlayArguments arguments{.world = write("Bare."), .startNew = true, .watch = true, .debug = true};
    app.emplace(arguments, arguments.launch());
    app->window().submit(input::Line{"debug teleport b"});
    EXPECT_EQ(summary().room, "b");
    write("Newly painted.");
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return app->window().playArea().transcript().toPlainText().contains("Newly painted."); }, 60'000));
    EXPECT_EQ(summary().room, "b");
}

} // namespace
} // namespace fogwalk
