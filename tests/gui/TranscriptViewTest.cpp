#include "tests/gui/Mouse.hpp"
#include "tests/gui/Window.hpp"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace fogwalk {
namespace {

TEST(TranscriptViewTest, click_onANameATopicOrAnExit_actsOnIt) {
    Window window;
    Mouse(window).follow("\"sword\" > Examine");
    EXPECT_THAT(window.story(), EndsWith("> examine sword\nMore rust than edge."));
    Mouse(window).follow("\"clock\" > Examine");
    EXPECT_THAT(window.story(), EndsWith("It stopped at ten past four."));
    Mouse(window).follow("\"guard\" > Talk");
    EXPECT_THAT(window.story(), mentions("No crossings after dark"));
    window.enter("topics");
    window.clickText("gate");
    EXPECT_THAT(window.story(), mentions("> ask guard about gate"));
    window.enter("exits");
    window.clickText("north");
    EXPECT_EQ(window.summary().room, "kitchen");
}

TEST(TranscriptViewTest, answer_longerThanTheWindow_stopsAtItsFirstLineUntilThePlayerReadsOn) {
    std::string pages;
    for (int line = 1; line <= 60; ++line)
        pages += "Line " + std::to_string(line) + ".\\n";
    Window window(
        worldFrom("{startRoom: a, rooms: {a: {items: [book]}}, items: {book: {readText: \"" + pages + "\"}}}"));
    TranscriptView& story = window->playArea().transcript();
    const QWidget& sign = *story.findChild<QWidget*>("more");
    EXPECT_FALSE(sign.isVisible());

    window.enter("read book");
    window.settle();
    EXPECT_EQ(story.cursorForPosition({0, story.fontMetrics().height()}).block().text(), "> read book");
    EXPECT_TRUE(sign.isVisible());
    window.clickButton("Read on");
    EXPECT_TRUE(sign.isVisible());
    window.press(Qt::Key_Space);
    window.press(Qt::Key_Return);
    EXPECT_FALSE(sign.isVisible());
    EXPECT_EQ(window.summary().turn, 1);
}

TEST(TranscriptViewTest, chapterQuestAndEnding_eachStandCentredInABlockOfTheirOwn) {
    Window window(worldFrom(R"(
startRoom: a
rooms: {a: {}}
rules: {r: {when: {verb: jump}, do: [{heading: Part Two}, {set: done}]}}
quests: {q: {title: Leap, stages: {s: {text: Jump., until: {flag: done}}}}}
endings: {e: {title: Aloft, text: Up you go., win: true, if: {flag: done}}}
)"));
    window.enter("jump");
    const QTextDocument& story = *window->playArea().transcript().document();
    for (const char* moment : {"Part Two", "Quest complete", "Aloft"})
        EXPECT_EQ(story.find(moment).blockFormat().alignment(), Qt::AlignHCenter) << moment;
    EXPECT_NE(story.find("Up you go").blockFormat().alignment(), Qt::AlignHCenter);
    EXPECT_THAT(window.story(), omits("***"));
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
    Mouse(window).follow("\"sword\" > Examine");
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
