#include "tests/gui/Window.hpp"
#include "tests/support/Arena.hpp"
#include "tests/support/Invocation.hpp"

#include <QApplication>
#include <QLabel>
#include <QProgressBar>
#include <QSlider>
#include <QTabBar>
#include <QTest>

namespace fogwalk {
namespace {

TEST(MainWindowTest, mainMenu_onEnter_startsAGameWithTheFocusOnTheInputLine) {
    Window window(house(), {});
    EXPECT_THAT(window.labels(), mentions("The Ferry House", "New game"));
    EXPECT_FALSE(window->mapDock().isVisible());
    window.press(Qt::Key_Return);
    EXPECT_EQ(window->focusWidget()->objectName(), "input");
    EXPECT_TRUE(window->mapDock().isVisible());
    EXPECT_THAT(window.story(), mentions("Wet boots"));
}

TEST(MainWindowTest, typing_playsTheGameAndUpdatesTheStatusLine) {
    Window window;
    window.enter("north|take apple");
    EXPECT_THAT(window.story(), mentions("> take apple\nTaken."));
    EXPECT_THAT(window.labels(), mentions("Kitchen", "Turn 2"));
}

TEST(MainWindowTest, exitLine_showsOnlyWhileTheDockIsClosed) {
    Window window;
    EXPECT_THAT(window.story(), omits("Exits:"));
    window.press(Qt::Key_M, Qt::ControlModifier);
    EXPECT_FALSE(window->mapDock().isVisible());
    EXPECT_THAT(window.story(), EndsWith("Exits: north, east, west, down"));
    window.enter("n");
    EXPECT_THAT(window.story(), EndsWith("Exits: south (Hall)"));
    window.enter("map|s");
    EXPECT_TRUE(window->mapDock().isVisible());
    EXPECT_THAT(window.story(), EndsWith("A guard is here."));
}

TEST(MainWindowTest, wordsMode_keepsTheExitLineAndPrintsTheMap) {
    Window window;
    window.enter("set glyphs words|n");
    EXPECT_THAT(window.story(), AllOf(EndsWith("Exits: south (Hall)"), omits("¤")));
    window.enter("map");
    EXPECT_THAT(window.story(), mentions("You are in Kitchen."));
}

TEST(MainWindowTest, settings_byKeyboard_restyleAtOnceAndPersist) {
    const TempFolder home;
    {
        Window window(house(), Play::newGame(home.asUserFolders()));
        const auto brightness = [&] { return window->grab().toImage().pixelColor(4, 300).lightness(); };
        EXPECT_LT(brightness(), 60);
        window.press(Qt::Key_Comma, Qt::ControlModifier);
        EXPECT_THAT(window.labels(), mentions("Glyphs", "Symbols", "¤ lantern", "* lantern", "Warnings"));
        // The tabs have the focus. On "Look", the second row has the themes; on "Text", the first has the size.
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Space})
            window.press(key);
        window->findChild<QTabBar*>()->setFocus();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return, Qt::Key_Escape})
            window.press(key);
        EXPECT_GT(brightness(), 200);
        EXPECT_EQ(window->playArea().transcript().font().pointSize(), 14);
        EXPECT_EQ(window->focusWidget()->objectName(), "input");
    }
    Window again(house(), Play::newGame(home.asUserFolders()));
    EXPECT_EQ(again->theme().settings, (Settings{.theme = ThemeName::Light, .fontSize = 14}));
}

TEST(MainWindowTest, fontSize_whileItIsStepped_leavesItsButtonWhereItWas) {
    Window window;
    window.enter("settings");
    window->findChild<QTabBar*>()->setCurrentIndex(2);
    window.settle();
    const QWidget* raise = window->findChildren<QWidget*>("step").back();
    const QRect before(raise->mapTo(&*window, QPoint()), raise->size());
    for (int step = 0; step < 5; ++step)
        window.clickButton("Raise Font size");
    window.settle();
    EXPECT_EQ(window->theme().settings.fontSize, 18);
    EXPECT_TRUE(QRect(raise->mapTo(&*window, QPoint()), raise->size()).contains(before.center()));
}

TEST(MainWindowTest, statusLine_withLargeTypeInASmallWindow_isWholeAndANoticeCoversNothing) {
    Window window(arena());
    window->resize(800, 600);
    window->zoomText(7);
    window.settle();
    EXPECT_THAT(labelsIn(window->statusLine()), AllOf(mentions("Font size", "Turn 0"), omits("yard")));
    for (const QWidget* part : window->statusLine().findChildren<QWidget*>()) {
        if (!part->isVisible() || !(qobject_cast<const QLabel*>(part) || qobject_cast<const QProgressBar*>(part)))
            continue;
        EXPECT_EQ(part->visibleRegion().boundingRect(), part->rect());
        EXPECT_GE(part->width(), part->sizeHint().width());
    }
}

TEST(MainWindowTest, widening_givesTheMapItsShareAndAllNewHeight) {
    Window window;
    const QSize before = window.map().size();
    window->resize(1740, 1000);
    window.settle();
    EXPECT_NEAR(window.map().width() - before.width(), 200, 3);
    EXPECT_NEAR(window.map().height() - before.height(), 200, 3);
    EXPECT_GT(before.height(), 350);
}

TEST(MainWindowTest, volume_onTheSettingsScreen_followsItsSlider) {
    Window window;
    window.enter("settings");
    window->findChild<QTabBar*>()->setCurrentIndex(3);
    window->findChild<QSlider*>()->setFocus();
    window.press(Qt::Key_Left);
    window.press(Qt::Key_Left);
    EXPECT_EQ(window->theme().settings.volume, 60);
    EXPECT_THAT(window.labels(), mentions("\n60\n"));
}

TEST(MainWindowTest, zoom_byKeysAndWheel_staysInItsLimitsAndOutOfTheStory) {
    Window window;
    const std::string story = window.story();
    const auto size = [&] { return window->playArea().transcript().font().pointSize(); };
    const auto turnWheel = [](QWidget* over, int angle) {
        QWheelEvent event({9, 9}, {9, 9}, {}, {0, angle}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(over, &event);
    };
    window.press(Qt::Key_Minus, Qt::ControlModifier);
    EXPECT_EQ(size(), 12);
    for (int nudge = 0; nudge < 5; ++nudge)
        turnWheel(window->playArea().transcript().viewport(), 50);
    EXPECT_EQ(size(), 14);
    turnWheel(window.map().viewport(), 120);
    EXPECT_EQ(size(), 14);
    turnWheel(window->playArea().transcript().viewport(), 120 * 40);
    window.press(Qt::Key_Equal, Qt::ControlModifier);
    EXPECT_EQ(size(), Settings::LARGEST_FONT);
    window.press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(size(), 13);
    EXPECT_EQ(window.story(), story);
}

TEST(MainWindowTest, about_fromTheTitleScreen_tellsOfProgramAndWorldAndCloses) {
    Window window(worldFrom("title: <i>T\nauthor: Ann\nversion: v7\nlicence: CC0\nstartRoom: a\nrooms: {a: {}}"), {});
    EXPECT_FALSE(window->windowIcon().pixmap(48).isNull());
    window.clickButton("About");
    EXPECT_THAT(window.labels(),
                AllOf(mentions("Fogwalk " FOGWALK_VERSION, "<i>T", "Ann", "v7", "CC0", "Qt 6"), omits("New game")));
    window.press(Qt::Key_Escape);
    EXPECT_EQ(window.summary().screen, ScreenKind::MainMenu);
    window.clickButton("New game");
    EXPECT_EQ(window.summary().screen, ScreenKind::Explore);
}

TEST(MainWindowTest, shortcuts_undoAndRedo) {
    Window window;
    window.enter("n");
    window.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(window.summary().room, "hall");
    window.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(window.summary().room, "kitchen");
}

TEST(MainWindowTest, quit_asksAndThenCloses) {
    Window window;
    window.enter("quit");
    window.press(Qt::Key_N);
    EXPECT_TRUE(window->isVisible());
    window.enter("quit");
    window.clickButton("Yes");
    EXPECT_FALSE(window->isVisible());
}

TEST(MainWindowTest, program_withoutADisplay_pointsToTheConsole) {
    const Finished run = runProgram(TempFolder(), {.program = "fogwalk-gui"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, mentions("there is no display"));
}

} // namespace
} // namespace fogwalk
