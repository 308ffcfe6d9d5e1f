#include "gui/window/WheelZoom.hpp"

#include "gui/map/MapPanel.hpp"

#include <QApplication>
#include <QWheelEvent>

namespace fogwalk {

WheelZoom::WheelZoom(const QWidget& window, std::function<void(int)> zoom) : window_(window), zoom_(std::move(zoom)) {
    QApplication::instance()->installEventFilter(this);
}

bool WheelZoom::eventFilter(QObject* watched, QEvent* event) {
    const auto* wheel = event->type() == QEvent::Wheel ? dynamic_cast<QWheelEvent*>(event) : nullptr;
    const auto* widget = wheel ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!widget || widget->window() != &window_ || !wheel->modifiers().testFlag(Qt::ControlModifier) ||
        dynamic_cast<MapPanel*>(widget->parent()))
        return false;
    const auto [steps, rest] = std::div(angle_ + wheel->angleDelta().y(), QWheelEvent::DefaultDeltasPerStep);
    angle_ = rest;
    if (steps != 0)
        zoom_(steps);
    return true;
}

} // namespace fogwalk
