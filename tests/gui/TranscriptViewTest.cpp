#include "tests/gui/Window.hpp"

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
