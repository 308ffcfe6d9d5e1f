#include "gui/window/RepeatGuard.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace fogwalk {
namespace {

/// The longest wait for a repeat. A key that is pressed again later was released where the application did not see it.
constexpr quint64 LONGEST_REPEAT_MILLISECONDS = 1000;

/// Whether `key` moves a cursor or the view.
bool movesView(const QKeyEvent& key) {
    const int code = key.key();
    return (code >= Qt::Key_Home && code <= Qt::Key_PageDown) || code == Qt::Key_Tab || code == Qt::Key_Backtab ||
           code == Qt::Key_Plus || code == Qt::Key_Equal || code == Qt::Key_Minus || code == Qt::Key_F3;
}

/// Whether a repeat of `key` may reach `widget`.
bool mayRepeatIn(const QKeyEvent& key, const QObject* widget) {
    const bool chooses = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Escape;
    return !chooses && (movesView(key) || qobject_cast<const QLineEdit*>(widget));
}

} // namespace

RepeatGuard::RepeatGuard() {
    QApplication::instance()->installEventFilter(this);
}

bool RepeatGuard::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    const auto* key = isKey && watched->isWidgetType() ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key)
        return false;
    if (type == QEvent::KeyRelease) {
        released_ = Stroke::of(*key);
        isDown_ &= released_.key != pressed_.key;
        return false;
    }
    if (!notePress(*key) && !key->isAutoRepeat())
        return false;
    if (type == QEvent::ShortcutOverride) {
        if (movesView(*key) || key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
        event->accept(); // It then comes as a plain press, and fires no shortcut.
        return true;
    }
    if (!mayRepeatIn(*key, watched))
        return true;
    if (key->isAutoRepeat())
        return false;
    QKeyEvent marked(type, key->key(), key->modifiers(), key->nativeScanCode(), key->nativeVirtualKey(),
                     key->nativeModifiers(), key->text(), true);
    QApplication::sendEvent(watched, &marked);
    return true;
}

bool RepeatGuard::notePress(const QKeyEvent& press) {
    const Stroke stroke = Stroke::of(press);
    if (stroke.time == 0)
        return false;
    // X11 sends a repeat as a release and a press of the same moment; other systems send no release.
    if (stroke != pressed_ || !isDown_)
        repeats_ = stroke == released_ ||
                   (isDown_ && stroke.key == pressed_.key && stroke.time - pressed_.time < LONGEST_REPEAT_MILLISECONDS);
    pressed_ = stroke;
    isDown_ = true;
    return repeats_;
}

RepeatGuard::Stroke RepeatGuard::Stroke::of(const QKeyEvent& event) {
    return {event.nativeScanCode() != 0 ? qint64{event.nativeScanCode()} : qint64{event.key()}, event.timestamp()};
}

} // namespace fogwalk
