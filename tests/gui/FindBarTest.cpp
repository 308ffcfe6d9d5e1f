#include "tests/gui/Window.hpp"

#include <QScrollBar>
#include <QTextBlock>

namespace fogwalk {
namespace {

/// The paragraph with the highlight, which is put in brackets; empty if there is none or it is out of sight.
std::string highlighted(Window& window) {
    window.settle();
    const TranscriptView& transcript = window->playArea().transcript();
    if (transcript.extraSelections().isEmpty())
        return "";
    const QTextCursor cursor = transcript.extraSelections().front().cursor;
    if (!transcript.viewport()->rect().contains(transcript.cursorRect(cursor)))
        return "";
    const int start = cursor.block().position();
    return cursor.block()
        .text()
        .insert(cursor.selectionEnd() - start, ']')
        .insert(cursor.selectionStart() - start, '[')
        .toStdString();
}

void tell(Window& window, std::string_view text) {
    window->playArea().transcript().beginAnswer();
    window->playArea().transcript().addText(StyledText(text));
}

TEST(FindBarTest, typing_marksTheLatestMatchAndEnterGoesRound) {
    Window window;
    tell(window, "A Heron\u2019s nest.");
    tell(window, "\U0001F56F one heron's cry, two heron's eggs.");
    window.press(Qt::Key_F, Qt::ControlModifier);
    window.type("HERON'S");
    EXPECT_THAT(highlighted(window), EndsWith("two [heron's] eggs."));
    EXPECT_THAT(window.labels(), mentions("3 of 3"));
    window.press(Qt::Key_Return);
    EXPECT_THAT(highlighted(window), mentions("one [heron's] cry"));
    window.press(Qt::Key_F3);
    EXPECT_EQ(highlighted(window), "A [Heron\u2019s] nest.");
    window.clickButton("Earlier match");
    EXPECT_THAT(window.labels(), mentions("3 of 3"));
    window.press(Qt::Key_Return, Qt::ShiftModifier);
    EXPECT_THAT(window.labels(), mentions("1 of 3"));
    EXPECT_EQ(window.summary().turn, 0);
}

TEST(FindBarTest, noMatch_saysSoAndEscapeReturnsToPlay) {
    Window window;
    window.press(Qt::Key_F, Qt::ControlModifier);
    window.type("clock");
    EXPECT_THAT(highlighted(window), mentions("[clock]"));
    window.enter(".*");
    EXPECT_THAT(window.labels(), mentions("No match"));
    EXPECT_EQ(highlighted(window), "");
    window.press(Qt::Key_Escape);
    EXPECT_THAT(window.labels(), omits("No match"));
    window.enter("north");
    EXPECT_EQ(window.summary().room, "kitchen");
}

TEST(FindBarTest, match_olderThanAllThatIsDrawn_isShownUntilTheBarCloses) {
    Window window;
    tell(window, "The password is samphire.");
    for (std::size_t line = 0; line < 3 * TranscriptView::MOST_DRAWN; ++line)
        tell(window, "Line " + std::to_string(line) + ".");
    tell(window, "The end.");
    EXPECT_THAT(window.story(), omits("samphire"));
    window.press(Qt::Key_F, Qt::ControlModifier);
    window.type("samphire");
    EXPECT_EQ(highlighted(window), "The password is [samphire].");
    window.press(Qt::Key_Equal, Qt::ControlModifier);
    EXPECT_EQ(highlighted(window), "The password is [samphire].");
    window.press(Qt::Key_Escape);
    window.settle();
    EXPECT_THAT(window.story(), EndsWith("The end."));
    const QScrollBar& bar = *window->playArea().transcript().verticalScrollBar();
    EXPECT_EQ(bar.value(), bar.maximum());
}

TEST(FindBarTest, scrollback_whenFull_dropsTheOldestAndKeepsTheNumbers) {
    Scrollback scrollback;
    for (std::size_t line = 0; line <= Scrollback::MOST_ENTRIES; ++line)
        scrollback.add({StoryEntry::Kind::Prose, StyledText(line < 2 ? "an oar" : "sea")});
    EXPECT_THAT(scrollback.find("oar"), ElementsAre(StoryMatch{1, 3, 3}));
    EXPECT_EQ(scrollback[1].text.plain(), "an oar");
}

} // namespace
} // namespace fogwalk
