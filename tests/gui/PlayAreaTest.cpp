#include "tests/gui/Window.hpp"

#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>

namespace fogwalk {
namespace {

TEST(PlayAreaTest, dialogueQuestsAndEnding_areWorkedByMouseAndKeys) {
    Window window(worldAt(fixturePath("worlds/people")));
    const auto quests = [&] { return window->findChild<QTextBrowser*>("quests")->toPlainText().toStdString(); };
    window.enter("talk to orr");
    window.clickButton("Any news of the town?");
    EXPECT_THAT(quests(), mentions("See the child home", "Ask the child along."));
    window.enter("1|lead child|e|e");
    EXPECT_THAT(quests(), mentions("See the child home: complete"));
    window.enter("go to inn|ask orr about reward");
    EXPECT_TRUE(window.summary().won);
    window.clickButton("Undo the last move");
    EXPECT_EQ(window.summary().screen, ScreenKind::Explore);
    EXPECT_FALSE(window.summary().won);
}

TEST(PlayAreaTest, card_thatFits_isShownWhole) {
    Window window(worldAt(fixturePath("worlds/people")));
    window->resize(800, 600);
    window.enter("talk to orr");
    window.settle();
    EXPECT_EQ(window.summary().screen, ScreenKind::Dialog);
    for (const QScrollArea* area : window->findChildren<QScrollArea*>())
        EXPECT_FALSE(area->verticalScrollBar()->isVisible());
}

TEST(PlayAreaTest, card_tallerThanASmallWindow_scrollsAndLeavesTheStoryRoom) {
    std::string answers;
    for (char name = 'a'; name <= 'p'; ++name)
        answers += std::string(1, name) + ": Answer " + name + "., ";
    Window window(worldFrom("startRoom: a\nrooms: {a: {npcs: [ann]}}\n"
                            "npcs: {ann: {dialogue: {hello: {start: true, text: Well., answers: {" +
                            answers + "}}}}}"));
    window->resize(800, 600);
    window.enter("talk to ann");
    window.settle();
    EXPECT_EQ(window->size(), QSize(800, 600));
    EXPECT_GT(window->playArea().transcript().height(), 3 * QFontMetrics(window->theme().prose).lineSpacing());
    int answersSeen = 0;
    for (int press = 0; press < 40; ++press) {
        window.press(Qt::Key_Tab);
        const QWidget& focus = *window->focusWidget();
        EXPECT_EQ(focus.visibleRegion().boundingRect().height(), focus.height());
        EXPECT_GE(focus.height(), focus.minimumSizeHint().height());
        answersSeen += focus.accessibleName().startsWith("Answer") ? 1 : 0;
    }
    EXPECT_GE(answersSeen, 16);
}

} // namespace
} // namespace fogwalk
