#pragma once

#include <QWidget>

namespace fogwalk {

/// Shrinks and moves a window once, when it has opened, so that all of it is on its screen.
///
/// That cannot be done sooner, as the size of the frame is known only when the window manager has added it.
class ScreenFitter final : public QObject {
public:
    /// Waits for `window`, which owns it, to open.
    explicit ScreenFitter(QWidget& window);

protected:
    /// Fits the window when it first becomes active.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& window_; ///< The window.
};

} // namespace fogwalk
