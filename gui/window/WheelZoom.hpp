#pragma once

#include <QObject>

#include <functional>

namespace fogwalk {

/// Turns the wheel with Ctrl into steps of the text's size, anywhere in a window but on the map, which zooms itself.
class WheelZoom final : public QObject {
public:
    /// Watches `window` for as long as it lives, and hands the steps to `zoom`.
    WheelZoom(const QWidget& window, std::function<void(int steps)> zoom);

protected:
    /// Takes those turns of the wheel before a widget can scroll by them.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const QWidget& window_;         ///< What is watched.
    std::function<void(int)> zoom_; ///< Takes the steps.
    int angle_ = 0;                 ///< What a touchpad has turned that is less than a step.
};

} // namespace fogwalk
