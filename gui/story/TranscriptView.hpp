#pragma once

#include "gui/Submit.hpp"
#include "gui/Theme.hpp"
#include "gui/story/Announcer.hpp"
#include "gui/story/Scrollback.hpp"

#include <QCoreApplication>
#include <QTextBrowser>

namespace fogwalk {

/// The story so far, in a column of a comfortable width. Clicking a noun examines it, and clicking an exit takes it.
///
/// Text is inserted as characters with formats, never as markup.
class TranscriptView final : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(TranscriptView)

public:
    /// About the most entries that are drawn at a time, so that a long game stays quick.
    static constexpr std::size_t MOST_DRAWN = 600;

    /// Draws in `theme` and tells `announcer` what is new; both must outlive it. It hands clicks to `submit`.
    TranscriptView(const Theme& theme, Announcer& announcer, Submit submit);

    /// Adds what the player entered.
    void addInput(std::string_view line);
    /// Adds a paragraph.
    void addText(const StyledText& text);
    /// Adds a room, with its exit line if `withExits`.
    void addRoom(const RoomView& room, bool withExits);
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

private:
    /// Keeps an entry, draws it and announces it.
    void add(StoryEntry entry);
    /// Draws the entries before the number `end` in place of those that are drawn.
    void drawUpTo(std::size_t end);
    /// Appends an entry to the document.
    void draw(const StoryEntry& entry);
    /// Appends a span, making links of the `nouns` in it.
    void drawSpan(QTextCursor& cursor, const Span& span, const StoryEntry& entry) const;
    /// Takes the oldest entries out of the document, once it holds too many.
    void dropOldBlocks();
    /// Scrolls to the end, and stays there.
    void follow();

    const Theme& theme_;               ///< How it looks.
    Announcer& announcer_;             ///< Reads out what is new.
    Scrollback scrollback_;            ///< All that it holds.
    std::size_t drawnEnd_ = 0;         ///< The number after that of the last entry that is drawn.
    std::optional<StoryMatch> marked_; ///< See `marked()`.
    bool following_ = true;            ///< Whether it stays scrolled to the end.
};

} // namespace fogwalk
