#pragma once

#include "gui/InputLine.hpp"
#include "gui/ScreenCard.hpp"
#include "gui/TranscriptView.hpp"

class QBoxLayout;

namespace fogwalk {

/// The middle of the window: the transcript and the input line, and the screens on top of them.
///
/// A dialogue or an ending stands between the two, as its text is in the transcript. The main menu covers everything,
/// and the other screens float in the middle.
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
    /// Gives the focus to the top screen.
    void takeFocus();

protected:
    /// Fills the background.
    void paintEvent(QPaintEvent* event) override;
    /// Keeps the input line under the column of text, and the cover over everything.
    void resizeEvent(QResizeEvent* event) override;
    /// Sends letters that are typed in the transcript to the input line, and the page keys the other way.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Cover;

    /// Takes the top screen's card away, if there is one.
    void dropCard();
    /// Lines the input line up with the column of text.
    void alignFooter();

    const Theme& theme_;              ///< How it looks.
    Submit submit_;                   ///< Takes the input.
    TranscriptView* transcript_;      ///< The story so far.
    InputLine* input_;                ///< Where the player types.
    QBoxLayout* footer_;              ///< Holds the input line and a card above it.
    Cover* cover_;                    ///< Holds a card that floats.
    ScreenCard* card_ = nullptr;      ///< The top screen, unless that is Explore.
    std::vector<ScreenView> screens_; ///< What is shown.
};

} // namespace fogwalk
