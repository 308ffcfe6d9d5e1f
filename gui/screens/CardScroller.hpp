#pragma once

#include <QScrollArea>

namespace fogwalk {

class ScreenCard;

/// Holds a card at its full height, and scrolls to wherever the focus goes in it if there is too little room.
class CardScroller : public QScrollArea {
protected:
    /// Lies hidden in `parent`, with `name` for screen readers. A subclass gives `widget()` a layout.
    CardScroller(const QString& name, QWidget* parent);

    /// Shows a new `card` from its top, or from its cursor if that has been moved.
    void startAt(const ScreenCard& card);
};

} // namespace fogwalk
