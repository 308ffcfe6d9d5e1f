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

TEST(MapKeysTest, ctrlK_beginsTheModeWithASign_andEscapeEndsIt) {
    Window window;
    window.press(Qt::Key_K, Qt::ControlModifier);
    EXPECT_TRUE(window.map().hasFocus());
    EXPECT_THAT(window.labels(), testing::HasSubstr("Single keys play"));
    window.press(Qt::Key_Escape);
    EXPECT_TRUE(window->playArea().isTyping());
    EXPECT_THAT(window.labels(), testing::Not(testing::HasSubstr("Single keys play")));
}

TEST(MapKeysTest, spareEscapesTabsAndClosedDocks_neverBeginTheMode) {
    Window window;
    window.enter("inventory");
    for (int press = 0; press < 5; ++press) {
        window.press(Qt::Key_Escape);
        EXPECT_TRUE(window->playArea().isTyping());
    }
    for (int press = 0; press < 60; ++press) {
        window.press(Qt::Key_Backtab);
        if (press % 7 == 0)
            window.press(Qt::Key_T, Qt::ControlModifier);
        EXPECT_FALSE(window.map().hasFocus());
    }
}

TEST(MapKeysTest, keys_walkRunAndTakeStairs) {
    Window window(worldFrom(LINE));
    window.press(Qt::Key_K, Qt::ControlModifier);
    window.press(Qt::Key_L);
    EXPECT_EQ(window.summary().room, "b");
    window.press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_EQ(window.summary().room, "d");
    window.type("n>");
    EXPECT_EQ(window.summary().room, "f");
}

/// Presses the key that X11 calls `scanCode`, which the layout makes `letter`.
void pressInLayout(char16_t letter, quint32 scanCode, Qt::KeyboardModifiers modifiers = {}) {
    QKeyEvent event(QEvent::KeyPress, letter, modifiers, scanCode, 0, 0, QString(QChar(letter)));
    QApplication::sendEvent(QApplication::focusWidget(), &event);
    QApplication::processEvents();
}

TEST(MapKeysTest, keys_underALayoutWithoutLatinLetters_goByTheirPlace) {
    Window window(worldFrom(LINE));
    window.press(Qt::Key_K, Qt::ControlModifier);
    pressInLayout(u'Д', 46);
    EXPECT_EQ(window.summary().room, "b");
    pressInLayout(u'Λ', 46, Qt::ShiftModifier);
    pressInLayout(u'מ', 57);
    pressInLayout(u'Ю', 60, Qt::ShiftModifier);
    EXPECT_EQ(window.summary().room, "f");
    pressInLayout(u'Я', 52, Qt::ControlModifier);
    EXPECT_EQ(window.summary().room, "e");
    pressInLayout(u';', 24);
    EXPECT_EQ(window.summary().screen, ScreenKind::QuestLog);
    window.press(Qt::Key_Escape);
    window->submit(input::Line{"restart"});
    pressInLayout(u'Н', 29);
    EXPECT_EQ(window.summary().room, "a");
}

TEST(MapKeysTest, keys_underAnotherLatinLayout_goByTheirLetter) {
    Window window(worldFrom(LINE));
    window.press(Qt::Key_K, Qt::ControlModifier);
    pressInLayout(u';', 52);
    pressInLayout(u'À', 52);
    EXPECT_EQ(window.summary().turn, 0);
    pressInLayout(u'L', 33);
    EXPECT_EQ(window.summary().room, "b");
}

TEST(MapKeysTest, letter_opensAScreenThatGivesTheFocusBack) {
    Window window(arena());
    window.press(Qt::Key_K, Qt::ControlModifier);
    window.press(Qt::Key_I);
    EXPECT_EQ(window.summary().screen, ScreenKind::Inventory);
    window.press(Qt::Key_Escape);
    EXPECT_TRUE(window.map().hasFocus());
}

TEST(MapKeysTest, heldKey_onTheMap_isOneMove) {
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_L, Qt::Key_Z}) {
        Window window(worldFrom(LINE));
        window.press(Qt::Key_K, Qt::ControlModifier);
        hold(window, key);
        EXPECT_EQ(window.summary().turn, 1);
    }
}

TEST(MapKeysTest, heldKey_onACard_isOneTurn) {
    Window window(arena());
    window.enter("inventory");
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
