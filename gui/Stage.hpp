#pragma once

#include "gui/InputLine.hpp"
#include "gui/cards/OwnCards.hpp"
#include "gui/cards/ScreenCard.hpp"
#include "gui/story/TranscriptView.hpp"

class QBoxLayout;

namespace fogwalk {

class Cover;
class FindBar;
class Shelf;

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
    /// Adds `choices` to the title screen, before its last. Call it before the first screens are shown.
    void addToTitle(std::vector<OwnChoice> choices) { titleChoices_ = std::move(choices); }
    /// Lays `card` over the screens, until the player closes it or plays on.
    void showOwn(OwnCard card);
    /// Opens the find bar, unless a card covers the story.
    void find();
    /// Goes to an earlier or a later match, or opens the find bar if it is closed.
    void findAgain(bool earlier);
    /// Closes the find bar and the window's own card.
    void dismissExtras();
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
    /// Keeps the input line under the column of text, and the cover over everything.
    void resizeEvent(QResizeEvent* event) override;
    /// Sends the letters that no other widget wants to the input line.
    void keyPressEvent(QKeyEvent* event) override;

    /// Sends the page keys from the input line to the transcript.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Announces what is new on the top card, but for the parts that a screen reader comes to with the focus.
    void announceCard(ScreenView view);
    /// Makes the cards match the screens and the window's own card.
    void arrange();
    /// Makes the card on the cover show `view`, with `extras` put in among its choices at `position`.
    bool floatCard(ScreenView view, const std::vector<OwnChoice>& extras, std::size_t position);
    /// Makes `card` show `view`, or nothing if that is null, and says whether it is a new card, which calls `submit`.
    bool replaceCard(ScreenCard*& card, const ScreenView* view, const Submit& submit);
    /// Whether the card in the footer is a list, which is worked with the arrows.
    bool showsList() const;
    /// Lines the input line up with the column of text, and leaves the story some room.
    void alignFooter();

    const Theme& theme_;                  ///< How it looks.
    Submit submit_;                       ///< Takes the input.
    Announcer* announcer_;                ///< Speaks to screen readers.
    TranscriptView* transcript_;          ///< The story so far.
    FindBar* findBar_;                    ///< Searches it.
    InputLine* input_;                    ///< Where the player types.
    QBoxLayout* footer_;                  ///< Holds the input line and a card above it.
    Shelf* shelf_;                        ///< Holds that card.
    Cover* cover_;                        ///< Holds a card that floats.
    ScreenCard* standing_ = nullptr;      ///< The card in the footer, if any.
    ScreenCard* floating_ = nullptr;      ///< The card on the cover, if any.
    std::vector<ScreenView> screens_;     ///< What is shown.
    StyledText announced_;                ///< What was last announced of a card.
    std::optional<OwnCard> own_;          ///< What lies over that, if anything.
    std::vector<OwnChoice> titleChoices_; ///< What the window adds to the title screen.
};

} // namespace fogwalk
