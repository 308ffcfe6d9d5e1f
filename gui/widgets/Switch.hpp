#pragma once

#include "gui/Theme.hpp"

#include <QCheckBox>

namespace fogwalk {

/// A check box that is drawn as a switch.
class Switch final : public QCheckBox {
public:
    /// Draws in `theme`, which must outlive it.
    explicit Switch(const Theme& theme);

    QSize sizeHint() const override;                              ///< Follows the font.
    QSize minimumSizeHint() const override { return sizeHint(); } ///< The same.

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); } ///< All of it counts.
    void paintEvent(QPaintEvent* event) override;                                         ///< Paints it.
    void keyPressEvent(QKeyEvent* event) override; ///< Takes Enter as a click, and leaves the arrows to its card.

private:
    const Theme& theme_; ///< How it looks.
};

} // namespace fogwalk
