#pragma once

#include "gui/screens/CardScroller.hpp"
#include "gui/screens/ScreenCard.hpp"

#include <QCoreApplication>

namespace fogwalk {

/// Dims or hides the game, and holds a card in its middle that scrolls if the window is too small for it.
class OverlayHost final : public CardScroller {
    Q_DECLARE_TR_FUNCTIONS(OverlayHost)

public:
    /// Lies hidden over `parent`. It draws in `theme`, which must outlive it.
    OverlayHost(const Theme& theme, QWidget* parent);

    /// Shows `card`, with a picture behind it if it is `opaque`, and else the game. Without a card, it hides.
    void hold(ScreenCard* card, bool opaque);

    /// Sets the message that stands under the card of an opaque cover.
    void setNotice(const StyledText& text);

protected:
    void paintEvent(QPaintEvent* event) override;   ///< Paints the picture or the veil.
    void resizeEvent(QResizeEvent* event) override; ///< Keeps the card within the window.

private:
    /// Gives the card the width that suits its screen.
    void fitCard();

    const Theme& theme_;         ///< How it looks.
    QBoxLayout* column_;         ///< Holds the card and the notice.
    QLabel* notice_;             ///< The message.
    ScreenCard* card_ = nullptr; ///< The card, while it is shown.
    int typeSize_ = 0;           ///< That of the prose when the card came, which its width follows.
    bool opaque_ = false;        ///< Whether the game is hidden.
};

} // namespace fogwalk
