#pragma once

#include <QLabel>

namespace fogwalk {

/// One line of plain text that takes the room that is left over, and ends in dots if that is too little.
class ElidedLabel final : public QLabel {
public:
    /// Has no text yet.
    ElidedLabel();

    /// Has room for a few words, whatever its text.
    QSize sizeHint() const override { return {fontMetrics().height() * 10, QLabel::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; } ///< Can do with no room.

protected:
    /// Paints as much as fits.
    void paintEvent(QPaintEvent* event) override;
};

} // namespace fogwalk
