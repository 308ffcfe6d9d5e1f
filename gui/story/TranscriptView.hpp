#pragma once

#include "gui/Theme.hpp"
#include "gui/actions/ActionRunner.hpp"
#include "gui/story/Announcer.hpp"
#include "gui/story/Scrollback.hpp"

#include <QCoreApplication>
#include <QTextBrowser>

class QAbstractButton;

namespace fogwalk {

/// The story so far, in a column of a comfortable width. A click on a name opens its menu, and one on an exit or a
/// topic types it. It scrolls no further than to the first unread line, and then shows that there is more.
///
/// Text is inserted as characters with formats, never as markup.
class TranscriptView final : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(TranscriptView)

public:
    /// About the most entries that are drawn at a time, so that a long game stays quick.
    static constexpr std::size_t MOST_DRAWN = 600;

    /// Draws in `theme`, tells `announcer` what is new and hands clicks to `runner`. All must outlive it.
    TranscriptView(const Theme& theme, Announcer& announcer, const ActionRunner& runner);

    /// Takes all so far as read, as the player has done something else.
    void beginAnswer() { isAnswerDue_ = true; }
    /// Scrolls a page on if there is more to read, and says whether there was.
    bool readOn();
    /// Adds what the player entered.
    void addInput(std::string_view line);
    /// Adds a paragraph.
    void addText(const StyledText& text);
    /// Adds a room, with its exit line if `withExits`.
    void addRoom(const RoomView& room, bool withExits);
    /// Adds a picture, or its text if it cannot be shown.
    void addPicture(const Picture& picture);
    /// Forgets everything.
    void restart();
    /// Draws everything again in the theme as it is now.
    void restyle();

    /// All that it holds, drawn or not.
    const Scrollback& scrollback() const { return scrollback_; }
    /// Highlights `match` and scrolls to it, however long ago it was.
    void mark(const StoryMatch& match);
    /// Takes the highlight off, and returns to the end if that is no longer drawn.
    void unmark();
    /// What is highlighted, if anything.
    const std::optional<StoryMatch>& marked() const { return marked_; }

    /// The margin on either side that keeps the column at its width.
    int sideMargin() const;

protected:
    /// Puts the caret at the foot of what is in sight, if the keyboard has led here.
    void focusInEvent(QFocusEvent* event) override;
    /// Keeps the column centred and the end in sight.
    void resizeEvent(QResizeEvent* event) override;
    /// Adds the pictures, and the ornaments of the moments, that are in sight.
    void paintEvent(QPaintEvent* event) override;
    /// Follows the link that was clicked.
    void mouseReleaseEvent(QMouseEvent* event) override;
    /// Opens the menu of the name under the pointer, or else that of all actions or of the selection.
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Keeps an entry, draws it and announces it.
    void add(StoryEntry entry);
    /// Draws the entries before the number `end` in place of those that are drawn.
    void drawUpTo(std::size_t end);
    /// Appends an entry to the document.
    void draw(const StoryEntry& entry);
    /// `picture` as large as the column shows it.
    QPixmap pixmapFor(const Picture& picture) const;
    /// How `span` of `entry` is set, and where it links to.
    QTextCharFormat formatOf(const Span& span, const StoryEntry& entry) const;
    /// Does what `link` stands for, with any menu at `position` on the screen.
    void followLink(const QString& link, QPoint position) const;
    /// The block of the entry with that `number`, which is drawn.
    QTextBlock blockOf(std::size_t number) const;
    /// Shows or hides the sign that there is more.
    void placeMoreSign();
    /// Takes the oldest entries out of the document, once it holds too many.
    void dropOldBlocks();
    /// Scrolls to the end, or to the first unread line if that would pass it, and stays there.
    void follow();

    const Theme& theme_;                ///< How it looks.
    Announcer& announcer_;              ///< Reads out what is new.
    const ActionRunner& runner_;        ///< Takes the clicks.
    QAbstractButton* more_;             ///< Says that there is more, and scrolls on.
    Scrollback scrollback_;             ///< All that it holds.
    std::optional<std::size_t> unread_; ///< The number of the first entry that the player has not had in sight.
    bool isAnswerDue_ = true;           ///< Whether the next entry is the first of an answer.
    std::size_t drawnEnd_ = 0;          ///< The number after that of the last entry that is drawn.
    std::optional<StoryMatch> marked_;  ///< See `marked()`.
    bool following_ = true;             ///< Whether it scrolls by itself.
};

} // namespace fogwalk
