#include "core/ui/record/Recap.hpp"

#include "tests/support/Arena.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

TEST(RecapTest, text_ofManyLongAnswers_isTheEndOfTheLastThree) {
    Recap recap;
    for (const char* command : {"one", "two", "three", "silent", "four"}) {
        recap.addCommand(command);
        recap.addText(command == std::string("silent") ? "" : "Yes.");
    }
    EXPECT_EQ(recap.text(), "> two\nYes.\n\n> three\nYes.\n\n> four\nYes.");
    for (int line = 0; line < 5000; ++line)
        recap.addText("Line " + std::to_string(line));
    EXPECT_THAT(recap.text(),
                AllOf(testing::StartsWith("Line"), testing::EndsWith("Line 4999"), testing::SizeIs(testing::Le(4000))));
}

TEST(RecapTest, continue_afterMenusAndClicks_showsTheStoryWithItsCommandsAndNoMenu) {
    const TempFolder home;
    SessionOptions options = Play::newGame(home.asUserFolders());
    {
        Play play(arena(), options);
        play("shop|1|inventory|map");
        play.submit(Request(request::Look{}));
        play.session().close();
    }
    options.start = SessionOptions::Start::Continue;
    EXPECT_THAT(Play(arena(), options).opening(),
                AllOf(mentions("> look"), omits("To buy", "You are carrying", "Back", "> map")));
}

} // namespace
} // namespace fogwalk
