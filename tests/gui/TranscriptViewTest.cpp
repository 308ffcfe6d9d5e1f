#include "tests/gui/Window.hpp"

#include <QScrollBar>
#include <QTextBrowser>

namespace fogwalk {
namespace {

TEST(TranscriptViewTest, click_onANounAPersonOrAnExit_actsOnIt) {
    Window window;
    window.clickText("sword");
    EXPECT_THAT(window.story(), EndsWith("More rust than edge."));
    window.clickText("clock");
    EXPECT_THAT(window.story(), EndsWith("It stopped at ten past four."));
    window.clickText("guard");
    EXPECT_THAT(window.story(), mentions("No crossings after dark"));
    window.enter("exits");
    window.clickText("north");
    EXPECT_EQ(window.summary().room, "kitchen");
}

TEST(TranscriptViewTest, longStory_keepsOnlyItsEndDrawn) {
    Window window;
    TranscriptView& transcript = window->playArea().transcript();
    for (int line = 1; line <= 2000; ++line)
        transcript.addText(StyledText("Line " + std::to_string(line) + "."));
    EXPECT_NEAR(transcript.document()->blockCount(), 650, 50);
    EXPECT_THAT(window.story(), AllOf(mentions("Line 1401."), EndsWith("Line 2000.")));
}

TEST(TranscriptViewTest, pageKeys_inTheInputLine_scrollFromWhatIsInSight) {
    Window window;
    window.clickText("sword");
    for (int look = 0; look < 30; ++look)
        window.enter("look");
    const QScrollBar& bar = *window->playArea().transcript().verticalScrollBar();
    window.press(Qt::Key_PageUp);
    EXPECT_EQ(bar.value(), bar.maximum() - bar.pageStep());
    window.press(Qt::Key_PageDown);
    EXPECT_EQ(bar.value(), bar.maximum());
}

TEST(TranscriptViewTest, emphasis_thatTheAuthorAsksFor_isItalicOrBold) {
    Window window(worldFrom("{startRoom: a, rooms: {a: {description: {markup: 'Upright *leaning* **heavy**'}}}}"));
    const QTextDocument* story = window->findChild<QTextBrowser*>("transcript")->document();
    const auto formatOf = [&](const char* word) { return story->find(word).charFormat(); };
    EXPECT_FALSE(formatOf("Upright").fontItalic());
    EXPECT_TRUE(formatOf("leaning").fontItalic());
    EXPECT_NE(formatOf("leaning").fontWeight(), QFont::Bold);
    EXPECT_EQ(formatOf("heavy").fontWeight(), QFont::Bold);
}

TEST(TranscriptViewTest, markup_fromAWorldOrThePlayer_staysText) {
    Window window(worldFrom(R"(
title: <i>T</i> %1
startRoom: a
rooms: {a: {name: <b>A</b> &amp;, description: <img src=x>, items: [i]}}
items: {i: {name: <u>i</u>, symbol: <}}
quests: {q: {title: <h1>Q</h1>, stages: {s: {text: <br>, until: false}}}}
)"));
    window.enter("say <s>x</s>|quests");
    EXPECT_THAT(window.story(), mentions("<i>T</i> %1", "<b>A</b> &amp;", "<img src=x>", "<s>x</s>"));
    EXPECT_THAT(window.labels(), mentions("<b>A</b> &amp;", "<h1>Q</h1>", "<br>", "< <u>i</u>"));
}

} // namespace
} // namespace fogwalk
