#pragma once

#include <QLabel>

namespace fogwalk {

/// One line of plain text that takes the room that is left over, and ends in dots if that is too little.
class ElidedLabel final : public QLabel {
public:
    /// Has no text yet.
    ElidedLabel();

protected:
    /// Paints as much as fits.
    void paintEvent(QPaintEvent* event) override;
};

} // namespace fogwalk
