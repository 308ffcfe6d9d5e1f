#pragma once

#include <QObject>

#include <vector>

class QDockWidget;
class QMainWindow;

namespace fogwalk {

/// Keeps the main dock's share of a window's width, and gives it all the height that the docks beside it do not need.
///
/// Qt by itself gives all new width to the middle, and shares new height out evenly.
class DockSizer final : public QObject {
public:
    /// A dock that keeps its height.
    struct Minor {
        QDockWidget* dock; ///< The dock.
        qreal height;      ///< What it gets, or in a low window as much less as that is lower.
    };

    /// Watches `window`, which owns it, with its `main` dock and the `minors`.
    DockSizer(QMainWindow& window, QDockWidget& main, std::vector<Minor> minors);

    /// Keeps to the sizes that the docks have once they are laid out, as they have been restored.
    void adoptLayout();

protected:
    /// Sizes the docks when the window is resized or one is opened, and adopts what the player drags them to.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Takes the docks' sizes as those to keep.
    void measure();
    /// The part of their heights that the minor docks get in the window as it is now.
    qreal lowness() const;
    /// Gives the docks the sizes to keep.
    void apply() const;

    QMainWindow& window_;       ///< Holds the docks.
    QDockWidget& main_;         ///< Gets the most room.
    std::vector<Minor> minors_; ///< The others.
    qreal share_ = 0.4;         ///< The main dock's part of the window's width.
    bool isAdopting_ = false;   ///< Whether it waits to measure a restored layout.
};

} // namespace fogwalk
