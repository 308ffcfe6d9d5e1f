#include "tests/gui/Window.hpp"

#include <QTextBrowser>

namespace fogwalk {
namespace {

TEST(StageTest, dialogueQuestsAndEnding_areWorkedByMouseAndKeys) {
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

} // namespace
} // namespace fogwalk
