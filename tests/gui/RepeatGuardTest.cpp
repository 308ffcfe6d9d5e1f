#include "tests/gui/Window.hpp"

#include <QApplication>
#include <QLineEdit>
#include <qpa/qwindowsysteminterface.h>

namespace fogwalk {
namespace {

/// Sends keys as the window system does, with timestamps and with no repeat marked as one.
class RepeatGuardTest : public testing::Test {
protected:
    /// Sends one event at the present time.
    void send(QEvent::Type type, Qt::Key key, Qt::KeyboardModifiers modifiers) {
        const QString text = key < Qt::Key_Escape && !modifiers ? QString(QChar(key)).toLower() : QString();
        QWindowSystemInterface::handleKeyEvent<QWindowSystemInterface::SynchronousDelivery>(window->windowHandle(), now,
                                                                                            type, key, modifiers, text);
    }

    /// Presses `key` five times, with `gap` milliseconds between each release and the next press.
    void strike(Qt::Key key, unsigned long gap, Qt::KeyboardModifiers modifiers = {}) {
        now += 2000;
        for (int press = 0; press < 5; ++press, now += gap) {
            send(QEvent::KeyPress, key, modifiers);
            now += 40;
            send(QEvent::KeyRelease, key, modifiers);
        }
    }

    Window window{worldFrom("startRoom: a\nrooms: {a: {exits: {east: a}}}")}; ///< Every step east is a turn.
    unsigned long now = 1;                                                    ///< The time, in milliseconds.
};

TEST_F(RepeatGuardTest, pressAtTheMomentOfTheRelease_isARepeat) {
    window->playOnMap(true);
    strike(Qt::Key_Z, 0);
    EXPECT_EQ(window.summary().turn, 1);
    strike(Qt::Key_Right, 0);
    EXPECT_EQ(window.summary().turn, 2);
}

TEST_F(RepeatGuardTest, quickTaps_allCount) {
    window->playOnMap(true);
    strike(Qt::Key_Z, 5);
    EXPECT_EQ(window.summary().turn, 5);
}

TEST_F(RepeatGuardTest, pressWithoutARelease_isARepeatUnlessItComesMuchLater) {
    window->playOnMap(true);
    for (int press = 0; press < 50; ++press, now += 40)
        send(QEvent::KeyPress, Qt::Key_Z, {});
    EXPECT_EQ(window.summary().turn, 1);
    now += 5000;
    send(QEvent::KeyPress, Qt::Key_Z, {});
    EXPECT_EQ(window.summary().turn, 2);
}

TEST_F(RepeatGuardTest, heldLetter_inTheInputLine_stillRepeats) {
    strike(Qt::Key_Z, 0);
    EXPECT_EQ(window->findChild<QLineEdit*>("input")->text().toStdString(), "zzzzz");
}

TEST_F(RepeatGuardTest, heldShortcut_firesOnceUnlessItUndoes) {
    window.enter("z|z|z|z|z|z");
    strike(Qt::Key_Z, 0, Qt::ControlModifier);
    EXPECT_EQ(window.summary().turn, 1);
    strike(Qt::Key_F1, 0);
    EXPECT_EQ(toQt(window.story()).count("> help"), 1);
}

} // namespace
} // namespace fogwalk
