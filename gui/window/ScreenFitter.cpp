#include "gui/window/ScreenFitter.hpp"

#include <QEvent>
#include <QScreen>

namespace fogwalk {

ScreenFitter::ScreenFitter(QWidget& window) : QObject(&window), window_(window) {
    window.installEventFilter(this);
}

bool ScreenFitter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::WindowActivate)
        return false;
    window_.removeEventFilter(this);
    const QRect screen = window_.screen()->availableGeometry();
    const QRect frame = window_.frameGeometry();
    if (window_.isMaximized() || window_.isFullScreen() || screen.contains(frame))
        return false;
    const QSize size = frame.size().boundedTo(screen.size());
    window_.resize(window_.size() - (frame.size() - size));
    window_.move(std::clamp(frame.x(), screen.x(), screen.x() + screen.width() - size.width()),
                 std::clamp(frame.y(), screen.y(), screen.y() + screen.height() - size.height()));
    return false;
}

} // namespace fogwalk
