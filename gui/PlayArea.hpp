#pragma once

#include "gui/screens/ScreenCard.hpp"
#include "gui/story/InputLine.hpp"
#include "gui/story/TranscriptView.hpp"

#include <QCoreApplication>

#include <span>

class QBoxLayout;

namespace fogwalk {

class ActionBar;
class ExitRow;
class OverlayHost;
class FindBar;
class FooterHost;

/// The middle of the window: the transcript and the input line, and the screens on top of them.
///
/// Each screen stands where its layout says: between the two, floating over them, or covering everything.
class PlayArea final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PlayArea)

public:
    /// Draws and reports as `surroundings` say, and completes words with `completer`.
    PlayArea(const CardSurroundings& surroundings, InputLine::Completer completer);

    /// The story so far.
    TranscriptView& transcript() const { return *transcript_; }
    /// The buttons below the input line.
    ActionBar& actionBar() const { return *actionBar_; }
    /// The buttons for the exits.
    ExitRow& exitRow() const { return *exitRow_; }
    /// Covers the input line with a sign that single keys play, or uncovers it.
    void showKeyMode(bool isOn);
    /// Shows the screens of the stack.
    void showScreens(std::span<const ScreenView> screens);
    /// The screen that gets input first. Screens have been shown.
    const ScreenView& topScreen() const { return screens_.back(); }
    /// Opens the find bar, unless a card covers the story.
    void find();
    /// Goes to an earlier or a later match, or opens the find bar if it is closed.
    void findAgain(bool earlier);
    /// Closes the find bar, if it is open.
    void closeFindBar();
    /// Shows a message on the main menu, where there is no transcript to see.
    void addNotice(const StyledText& text);
    /// Draws everything again in the theme as it is now.
    void restyle();
    /// Whether the top screen or the find bar needs the keyboard for itself.
    bool needsFocus() const;

    /// Tells screen readers of text that is not in the story.
    Announcer& announcer() const { return *announcer_; }
    /// Whether the player is typing in the input line.
    bool isTyping() const { return input_->hasFocus(); }

    /// Gives the focus to the top screen or the find bar.
    void takeFocus();

protected:
    /// Fills the background.
    void paintEvent(QPaintEvent* event) override;
    /// Keeps the input line under the column of text, and the overlay host over everything.
    void resizeEvent(QResizeEvent* event) override;
    /// Sends the letters that no other widget wants to the input line.
    void keyPressEvent(QKeyEvent* event) override;

    /// Sends the page keys from the input line to the transcript, and Enter and Space on an empty one.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Announces what is new on the top card, but for the parts that a screen reader comes to with the focus.
    void announceCard(ScreenView view);
    /// Makes the cards match the screens.
    void arrange();

    /// Makes `card` show `view`, or nothing if that is null.
    void replaceCard(ScreenCard*& card, const ScreenView* view);
    /// Whether the card in the footer is a list, which is worked with the arrows.
    bool showsList() const;
    /// Lines the input line up with the column of text, and leaves the story some room.
    void alignFooter();

    const Theme& theme_;              ///< How it looks.
    CardSurroundings surroundings_;   ///< What its cards draw with and report to.
    Announcer* announcer_;            ///< Speaks to screen readers.
    TranscriptView* transcript_;      ///< The story so far.
    FindBar* findBar_;                ///< Searches it.
    InputLine* input_;                ///< Where the player types.
    QLabel* keyMode_;                 ///< Lies over that while single keys play.
    ActionBar* actionBar_;            ///< See `actionBar()`.
    ExitRow* exitRow_;                ///< See `exitRow()`.
    QBoxLayout* footer_;              ///< Holds the input line and a card above it.
    FooterHost* footerHost_;          ///< Holds that card.
    OverlayHost* overlayHost_;        ///< Holds a card that floats.
    ScreenCard* standing_ = nullptr;  ///< The card in the footer, if any.
    ScreenCard* floating_ = nullptr;  ///< The card on the overlay host, if any.
    std::vector<ScreenView> screens_; ///< What is shown.
    StyledText announced_;            ///< What was last announced of a card.
};

} // namespace fogwalk
