#include "tests/gui/Window.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(SavingTest, saveList_takesANameAndListsRoomAndTurn) {
    const TempFolder home;
    Window window(house(), Play::newGame(home.asUserFolders()));
    window.enter("n");
    window.press(Qt::Key_S, Qt::ControlModifier);
    window.enter("<b>mine|s");
    window.press(Qt::Key_O, Qt::ControlModifier);
    EXPECT_THAT(window.labels(), mentions("<b>mine", "Kitchen, turn 1"));
    window.clickButton("<b>mine");
    EXPECT_EQ(window.summary().room, "kitchen");
}

TEST(SavingTest, closingTheWindow_autosavesForTheConsoleAndBack) {
    const TempFolder home;
    Window first(house(), Play::newGame(home.asUserFolders()));
    first.enter("n|take apple");
    first->close();
    EXPECT_THAT(runProgram(home, {{fixturePath("house.yaml"), "--continue"}}, "s\n").output, mentions("turn 2"));

    Window second(house(), {.folders = home.asUserFolders()});
    second.clickButton("Continue");
    EXPECT_THAT(second.story(), mentions("> s", "turn 3"));
    EXPECT_THAT(second.summary().inventory, Contains("apple"));
}

TEST(SavingTest, markupInAWorld_isShownAsText) {
    Window window(worldFrom("title: <i>T\nstartRoom: a\nrooms: {a: {name: <u>R, description: <img src=x>&amp;}}\n"
                            "quests: {q: {title: <s>Q, stages: {s: {text: <br>, until: false}}}}"),
                  {});
    EXPECT_THAT(window.labels(), mentions("<i>T"));
    window.press(Qt::Key_Return);
    window.enter("quests");
    EXPECT_THAT(window.story(), mentions("<u>R", "<img src=x>&amp;"));
    EXPECT_THAT(window.labels(), mentions("<u>R", "<s>Q", "<br>"));
}

} // namespace
} // namespace fogwalk
