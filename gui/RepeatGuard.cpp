#include "gui/RepeatGuard.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace fogwalk {

RepeatGuard::RepeatGuard() {
    QApplication::instance()->installEventFilter(this);
}

bool RepeatGuard::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !key->isAutoRepeat() || !watched->isWidgetType())
        return false;
    const int code = key->key();
    if (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Escape)
        return true;
    const bool movesView = (code >= Qt::Key_Home && code <= Qt::Key_PageDown) || code == Qt::Key_Tab ||
                           code == Qt::Key_Backtab || code == Qt::Key_Plus || code == Qt::Key_Equal ||
                           code == Qt::Key_Minus;
    return !movesView && !qobject_cast<QLineEdit*>(watched);
}

} // namespace fogwalk
