#include "tests/gui/Window.hpp"

namespace fogwalk {
namespace {

QString lineOf(Window& window) {
    return window->findChild<QLineEdit*>("input")->text();
}

TEST(InputLineTest, arrows_walkTheHistoryAndKeepTheDraft) {
    Window window;
    window.enter("look|wait");
    window.type("dra");
    window.press(Qt::Key_Up);
    window.press(Qt::Key_Up);
    EXPECT_EQ(lineOf(window), "look");
    window.press(Qt::Key_Down);
    window.press(Qt::Key_Down);
    EXPECT_EQ(lineOf(window), "dra");
}

TEST(InputLineTest, tab_cyclesThroughTheCompletions) {
    Window window;
    window.type("take b");
    window.press(Qt::Key_Tab);
    EXPECT_EQ(lineOf(window), "take ball ");
    window.press(Qt::Key_Tab);
    EXPECT_EQ(lineOf(window), "take blue ");
}

} // namespace
} // namespace fogwalk
