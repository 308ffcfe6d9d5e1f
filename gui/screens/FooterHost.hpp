#pragma once

#include "gui/screens/CardScroller.hpp"

#include <QCoreApplication>

namespace fogwalk {

/// Holds the card that stands above the input line. It is as tall as the card, which scrolls if there is less room.
class FooterHost final : public CardScroller {
    Q_DECLARE_TR_FUNCTIONS(FooterHost)

public:
    /// Is empty.
    FooterHost();

    /// Shows `card`. Without one, it hides.
    void hold(ScreenCard* card);

    QSize sizeHint() const override;                            ///< Fits the card at the present width.
    QSize minimumSizeHint() const override { return {60, 60}; } ///< Gives way to the story.

protected:
    /// Asks for another height when the card or the width has changed.
    bool event(QEvent* event) override;
};

} // namespace fogwalk
