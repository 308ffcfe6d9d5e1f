#include "tests/gui/Window.hpp"
#include "tests/support/Arena.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <gmock/gmock.h>

namespace fogwalk {
namespace {

constexpr auto LINE = R"(
startRoom: a
rooms:
  a: {exits: {east: b}}
  b: {exits: {east: c, west: a}}
  c: {exits: {east: d, west: b}}
  d: {exits: {west: c, southeast: e}}
  e: {exits: {northwest: d, down: f}}
  f: {exits: {up: e}}
)";

/// One press of `key`, and a hundred repeats.
void hold(Window& window, Qt::Key key) {
    window.press(key);
    for (int repeat = 0; repeat < 100; ++repeat) {
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent event(type, key, Qt::NoModifier, "", true);
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        }
    }
}

TEST(MapKeysTest, escape_movesTheFocusThereAndBack) {
    Window window;
    window.press(Qt::Key_Escape);
    EXPECT_TRUE(window.map().hasFocus());
    window.press(Qt::Key_Escape);
    EXPECT_TRUE(window->stage().isTyping());
}

TEST(MapKeysTest, keys_walkRunAndTakeStairs) {
    Window window(worldFrom(LINE));
    window.press(Qt::Key_Escape);
    window.press(Qt::Key_L);
    EXPECT_EQ(window.summary().room, "b");
    window.press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_EQ(window.summary().room, "d");
    window.type("n>");
    EXPECT_EQ(window.summary().room, "f");
}

TEST(MapKeysTest, letter_opensAScreenThatGivesTheFocusBack) {
    Window window(arena());
    window.press(Qt::Key_Escape);
    window.press(Qt::Key_I);
    EXPECT_EQ(window.summary().screen, ScreenKind::Inventory);
    window.press(Qt::Key_Escape);
    EXPECT_TRUE(window.map().hasFocus());
}

TEST(MapKeysTest, heldKey_onTheMap_isOneMove) {
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_L, Qt::Key_Z}) {
        Window window(worldFrom(LINE));
        window.press(Qt::Key_Escape);
        hold(window, key);
        EXPECT_EQ(window.summary().turn, 1);
    }
}

TEST(MapKeysTest, heldKey_onACard_isOneTurn) {
    Window window(arena());
    window.enter("inventory");
    window.press(Qt::Key_Down);
    window.press(Qt::Key_Down);
    hold(window, Qt::Key_Return);
    EXPECT_EQ(window.summary().turn, 1);
}

TEST(MapKeysTest, help_listsTheKeys) {
    Window window;
    window.enter("help");
    EXPECT_THAT(window.story(), testing::AllOf(testing::HasSubstr("h j k l"), testing::HasSubstr("i inventory")));
}

} // namespace
} // namespace fogwalk
