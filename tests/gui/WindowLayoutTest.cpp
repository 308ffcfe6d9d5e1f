#include "gui/window/WindowLayout.hpp"

#include "tests/gui/Window.hpp"
#include "tests/support/TempFolder.hpp"

#include <QApplication>
#include <QTest>

namespace fogwalk {
namespace {

class WindowLayoutTest : public testing::Test {
protected:
    /// Opens a window at the size that it chooses, and closes the last.
    MainWindow& reopen(const std::shared_ptr<const World>& world, bool begins = true) {
        if (window)
            window->close();
        window.emplace(world,
                       begins ? Play::newGame(home.asUserFolders()) : SessionOptions{.folders = home.asUserFolders()});
        window->show();
        EXPECT_TRUE(QTest::qWaitForWindowExposed(&*window));
        QApplication::processEvents();
        return *window;
    }

    TempFolder home;
    std::shared_ptr<const World> withQuests = worldAt(fixturePath("worlds/people"));
    std::shared_ptr<const World> withoutQuests = worldFrom("startRoom: a\nrooms: {a: {}}");
    std::optional<MainWindow> window;
};

TEST_F(WindowLayoutTest, placeSizeAndDocks_areAsTheyWereLeft) {
    reopen(withQuests).setGeometry(30, 50, 720, 510);
    window->addDockWidget(Qt::LeftDockWidgetArea, &window->questPanel());
    window->resizeDocks({&window->questPanel()}, {130}, Qt::Horizontal);
    QApplication::processEvents();
    const QRect place = window->geometry();
    const QRect quests = window->questPanel().geometry();
    const QRect map = window->mapDock().geometry();

    EXPECT_FALSE(reopen(withQuests, false).mapDock().isVisible());
    EXPECT_EQ(window->geometry(), place);
    EXPECT_EQ(reopen(withQuests).geometry(), place);
    EXPECT_EQ(window->questPanel().geometry(), quests);
    EXPECT_EQ(window->mapDock().geometry(), map);
}

TEST_F(WindowLayoutTest, narrowing_leavesTheStoryTheGreaterPart) {
    reopen(withQuests).resize(1240, 800);
    window->resizeDocks({&window->mapDock()}, {500}, Qt::Horizontal);
    QApplication::processEvents();
    window->resize(800, 600);
    EXPECT_TRUE(QTest::qWaitFor([&] { return window->mapDock().width() == 320; }, 10'000)) << window->mapDock().width();
}

TEST_F(WindowLayoutTest, closedDocks_stayClosedAndTheExitLineReturns) {
    reopen(withQuests).mapDock().close();
    window->questPanel().close();
    EXPECT_FALSE(reopen(withQuests).mapDock().isVisible());
    EXPECT_FALSE(window->questPanel().isVisible());
    EXPECT_THAT(window->playArea().transcript().toPlainText().toStdString(), mentions("Exits:"));
}

TEST_F(WindowLayoutTest, worldWithoutQuests_neitherShowsThatDockNorClosesIt) {
    EXPECT_TRUE(reopen(withQuests).questPanel().isVisible());
    EXPECT_FALSE(reopen(withoutQuests).questPanel().isVisible());
    EXPECT_TRUE(reopen(withQuests).questPanel().isVisible());
}

TEST_F(WindowLayoutTest, damagedFile_givesTheUsualLayout) {
    const QSize usual = reopen(withQuests).size();
    window->resize(600, 400);
    window->mapDock().close();
    window->close();
    const std::string whole = contentOf(home / "fogwalk/window.layout");
    std::string flipped = whole;
    flipped[whole.size() / 2] ^= 1;
    for (const std::string& damaged :
         {flipped, whole.substr(0, whole.size() - 9), std::string(), std::string(1 << 20, 'x')}) {
        window.reset();
        home.write("fogwalk/window.layout", damaged);
        EXPECT_EQ(reopen(withQuests).size(), usual);
        EXPECT_TRUE(window->mapDock().isVisible());
    }
}

TEST_F(WindowLayoutTest, folderThatCannotBeWritten_keepsNothingAndSaysNothing) {
    const std::filesystem::path blocked = home.write("file", "") / "folder";
    WindowLayout{.geometry = "abc"}.writeTo(blocked);
    EXPECT_TRUE(WindowLayout::readFrom(blocked).geometry.isEmpty());
}

} // namespace
} // namespace fogwalk
