#include "core/base/Algorithms.hpp"
#include "gui/widgets/MeterBar.hpp"
#include "tests/gui/Window.hpp"
#include "tests/support/Arena.hpp"

#include <QTreeWidget>
#include <gmock/gmock.h>

namespace fogwalk {
namespace {

using testing::HasSubstr;

template <class Widget>
QList<Widget*> onShow(Window& window) {
    window.settle();
    QList<Widget*> widgets = window->findChildren<Widget*>();
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    return widgets;
}

TEST(ScreensTest, mainMenuAndCharacterCreation_leadToExplore) {
    Window window(arena(), {});
    window.clickButton("New game");
    window.clickButton("Rogue");
    EXPECT_THAT(window.labels(), HasSubstr("Is not there when the blow lands"));
    window.clickButton("Begin");
    EXPECT_EQ(window.summary().screen, ScreenKind::Explore);
    EXPECT_EQ(window.summary().role, "core:rogue");
    EXPECT_EQ(onShow<MeterBar>(window).size(), 2);
}

TEST(ScreensTest, titleScreen_isWalkedWithTheArrowsInRowsAndColumns) {
    Window window(arena(), {});
    std::vector<std::string> stops;
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Left}) {
        window.press(key);
        stops.push_back(window->focusWidget()->accessibleName().toStdString());
    }
    EXPECT_THAT(stops, ElementsAre("Settings", "About", "Quit", "New game", "Quit", "About"));
}

TEST(ScreensTest, questions_takeALineOrAClick_andTheStatusLineIsTheWorldsOwn) {
    Window window(worldAt("classics"));
    window.press(Qt::Key_Escape);
    window.enter("<b>Ada|north|down|east");
    EXPECT_THAT(window.labels(), AllOf(mentions("<b>Ada, 9:04, score 0"), omits("Turn ")));
    window.clickButton("Yes");
    EXPECT_EQ(window.summary().room, "chapel");
}

TEST(ScreensTest, pureAdventure_hasNoHealthBar) {
    Window window;
    EXPECT_TRUE(onShow<MeterBar>(window).isEmpty());
}

TEST(ScreensTest, combat_showsTheOddsBothWaysAndTakesAClick) {
    Window window(arena());
    window.enter("north");
    EXPECT_THAT(window.labels(),
                testing::AllOf(HasSubstr("Next: attack\n72% to hit, 1-4 damage"), HasSubstr("78% to hit, 6-9 damage")));
    window.clickButton("Attack");
    EXPECT_EQ(window.summary().turn, 2);
    EXPECT_TRUE(window.map().isVisible());
}

TEST(ScreensTest, inventoryAndConfirm_keepTheCursor) {
    Window window(arena());
    window.enter("drop crown");
    window.press(Qt::Key_Y);
    window.enter("take crown|inventory");
    for (int row = 0; row < 3; ++row)
        window.press(Qt::Key_Down);
    EXPECT_THAT(window.labels(), HasSubstr("Worth 200 coins"));
    window.clickButton("Drop");
    EXPECT_EQ(window.summary().screen, ScreenKind::Confirm);
    window.press(Qt::Key_N);
    EXPECT_EQ(onShow<QTreeWidget>(window).front()->currentItem()->text(0).trimmed(), "a crown");
    window.press(Qt::Key_Up);
    window.press(Qt::Key_Up);
    window.press(Qt::Key_Return);
    EXPECT_FALSE(contains(window.summary().inventory, "core:potion"));
    EXPECT_EQ(window.summary().screen, ScreenKind::Inventory);
}

TEST(ScreensTest, shop_hasTwoListsSideBySide) {
    Window window(arena());
    window.enter("shop");
    const QList<QTreeWidget*> lists = onShow<QTreeWidget>(window);
    ASSERT_EQ(lists.size(), 2);
    EXPECT_EQ(lists[0]->y(), lists[1]->y());
    window.press(Qt::Key_Down);
    window.press(Qt::Key_Return);
    EXPECT_EQ(window.summary().money, 4);
    window.press(Qt::Key_Right);
    window.press(Qt::Key_Down);
    window.clickButton("Sell all");
    EXPECT_EQ(window.summary().money, 9);
}

TEST(ScreensTest, characterSheetQuestLogAndDialog_openAndClose) {
    Window window(arena());
    for (const auto& [line, label] :
         {std::pair("character", "Agility"), std::pair("quests", "Quests"), std::pair("talk to trader", "Maybe.")}) {
        window.enter(line);
        EXPECT_THAT(window.labels(), HasSubstr(label));
        window.press(Qt::Key_Escape);
        EXPECT_EQ(window.summary().screen, ScreenKind::Explore);
    }
}

} // namespace
} // namespace fogwalk
