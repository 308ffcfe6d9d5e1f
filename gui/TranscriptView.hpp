#pragma once

#include "gui/Submit.hpp"
#include "gui/Theme.hpp"

#include <QTextBrowser>

#include <deque>

namespace fogwalk {

/// The story so far, in a column of a comfortable width. Clicking a noun examines it, and clicking an exit takes it.
///
/// Text is inserted as characters with formats, never as markup.
class TranscriptView final : public QTextBrowser {
public:
    /// The most entries that are kept, so that a long game stays quick.
    static constexpr std::size_t MOST_ENTRIES = 600;

    /// Draws in `theme`, which must outlive it, and hands clicks to `submit`.
    TranscriptView(const Theme& theme, Submit submit);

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

    /// The margin on either side that keeps the column at its width.
    int sideMargin() const;

protected:
    /// Keeps the column centred and the end in sight.
    void resizeEvent(QResizeEvent* event) override;

private:
    /// One block of the story.
    struct Entry {
        /// How it is set.
        enum class Kind { Input, Title, Prose };

        Kind kind;                      ///< How it is set.
        StyledText text;                ///< What it says.
        std::vector<std::string> nouns; ///< Folded words in it that can be clicked.
    };

    /// Keeps an entry and draws it.
    void add(Entry entry);
    /// Appends an entry to the document.
    void draw(const Entry& entry);
    /// Appends a span, making links of the `nouns` in it.
    void drawSpan(QTextCursor& cursor, const Span& span, const Entry& entry) const;

    const Theme& theme_;        ///< How it looks.
    std::deque<Entry> entries_; ///< What it holds, for drawing it again.
    bool following_ = true;     ///< Whether it stays scrolled to the end.
};

} // namespace fogwalk
