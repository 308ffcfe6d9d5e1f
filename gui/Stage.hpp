#pragma once

#include "gui/InputLine.hpp"
#include "gui/TranscriptView.hpp"
#include "gui/cards/ScreenCard.hpp"

class QBoxLayout;

namespace fogwalk {

class Cover;

/// The middle of the window: the transcript and the input line, and the screens on top of them.
///
/// A screen that plays turns stands between the two, as their story is in the transcript. The screens before a game
/// cover everything, and the others float in the middle.
class Stage final : public QWidget {
public:
    /// Draws in `theme`, which must outlive it, and hands input to `submit`.
    Stage(const Theme& theme, const Submit& submit, InputLine::Completer completer);

    /// The story so far.
    TranscriptView& transcript() const { return *transcript_; }
    /// Shows the screens of the stack.
    void showScreens(std::span<const ScreenView> screens);
    /// Shows a message on the main menu, where there is no transcript to see.
    void addNotice(const StyledText& text);
    /// Draws everything again in the theme as it is now.
    void restyle();
    /// Whether the top screen needs the keyboard for itself.
    bool needsFocus() const;

    /// Whether the player is typing in the input line.
    bool isTyping() const { return input_->hasFocus(); }

    /// Gives the focus to the top screen.
    void takeFocus();

protected:
    /// Fills the background.
    void paintEvent(QPaintEvent* event) override;
    /// Keeps the input line under the column of text, and the cover over everything.
    void resizeEvent(QResizeEvent* event) override;
    /// Sends the letters that no other widget wants to the input line.
    void keyPressEvent(QKeyEvent* event) override;

    /// Sends the page keys from the input line to the transcript.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Makes `card` show `view`, or nothing if that is null, and says whether it is a new card.
    bool replaceCard(ScreenCard*& card, const ScreenView* view);
    /// Lines the input line up with the column of text.
    void alignFooter();

    const Theme& theme_;              ///< How it looks.
    Submit submit_;                   ///< Takes the input.
    TranscriptView* transcript_;      ///< The story so far.
    InputLine* input_;                ///< Where the player types.
    QBoxLayout* footer_;              ///< Holds the input line and a card above it.
    Cover* cover_;                    ///< Holds a card that floats.
    ScreenCard* standing_ = nullptr;  ///< The card in the footer, if any.
    ScreenCard* floating_ = nullptr;  ///< The card on the cover, if any.
    std::vector<ScreenView> screens_; ///< What is shown.
};

} // namespace fogwalk
