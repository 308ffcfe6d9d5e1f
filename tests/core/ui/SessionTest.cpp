#include "core/ui/Session.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

TEST(SessionTest, start_byDefault_showsTheMainMenu) {
    Play play(house(), {});
    EXPECT_EQ(play.opening(), "The Ferry House\n  1. New game\n  2. Settings\n  3. Quit");
    EXPECT_THAT(play("take lamp"), StartsWith("No game has begun yet."));
    EXPECT_THAT(play("1"), mentions("You will have to row.", "Wet boots"));
    EXPECT_EQ(play.screen(), ScreenKind::Explore);
}

TEST(SessionTest, settings_fromTheMenuAndInPlay_returnToTheScreenBeneath) {
    Play play(house(), {});
    play("settings");
    EXPECT_EQ(play.screen(), ScreenKind::Settings);
    play("back");
    EXPECT_EQ(play.screen(), ScreenKind::MainMenu);
    play("new|settings");
    EXPECT_THAT(play.screens(), SizeIs(2));
    play.submit(input::Back{});
    EXPECT_EQ(play.screen(), ScreenKind::Explore);
    EXPECT_EQ(play.turn(), 0);
}

TEST(SessionTest, changeSetting_takesEffectAtOnceAndLastsIntoTheNextSession) {
    const TempFolder home;
    {
        Play play(house(), Play::newGame(home.asUserFolders()));
        EXPECT_THAT(play("take lamp|inventory"), mentions("¤"));
        play("settings|1");
        EXPECT_EQ(play.settings().glyphs, GlyphMode::Ascii);
        EXPECT_THAT(play("look|inventory"), AllOf(mentions("brass lamp"), omits("¤")));
    }
    EXPECT_EQ(Play(house(), Play::newGame(home.asUserFolders())).settings().glyphs, GlyphMode::Ascii);
}

TEST(SessionTest, option_thatOverridesASetting_isNotStored) {
    const TempFolder home;
    Play play(house(), {.glyphs = GlyphMode::Words, .folders = home.asUserFolders()});
    play("set colour never");
    EXPECT_EQ(play.settings().glyphs, GlyphMode::Words);
    EXPECT_EQ(contentOf(home / "fogwalk/settings.yaml"), "format: 1\ncolor: never\n");
}

TEST(SessionTest, set_withAWrongValue_listsTheRightOnes) {
    Play play(house());
    EXPECT_EQ(play("set glyphs runes"), "Glyphs can be unicode, ascii, words, but not \"runes\".");
    EXPECT_EQ(play.status(), Status::NotUnderstood);
}

TEST(SessionTest, quit_asksFirst) {
    Play play(house());
    play("quit");
    EXPECT_EQ(play.status(), Status::Question);
    play("no");
    EXPECT_FALSE(play.session().hasQuit());
    play("quit|y");
    EXPECT_TRUE(play.session().hasQuit());
}

TEST(SessionTest, sentence_whileAListIsOpen_closesItAndRuns) {
    for (const std::string_view opener : {"settings", "quests", "quit", "load", "save"}) {
        Play play(house());
        play(opener);
        ASSERT_NE(play.screen(), ScreenKind::Explore) << opener;
        EXPECT_EQ(play("take sword"), "Taken.") << opener;
        EXPECT_EQ(play.screen(), ScreenKind::Explore) << opener;
    }
}

TEST(SessionTest, screen_thatIsOpenedAgain_isShownAgain) {
    Play play(house());
    const std::string first = play("quests");
    EXPECT_EQ(play("quests"), first);
}

TEST(SessionTest, cursor_survivesAPushAndDiesWithAPop) {
    Play play(house(), {});
    play("2|3");
    EXPECT_EQ(play.screens().back().cursor, 2U);
    play("back");
    EXPECT_EQ(play.screens().back().cursor, 1U);
    play("2");
    EXPECT_EQ(play.screens().back().cursor, 0U);
}

TEST(SessionTest, choice_outOfRange_isNotUnderstood) {
    Play play(house(), {});
    for (const std::string_view line : {"0", "4", "-1"})
        EXPECT_EQ(play(line), "Choose a number from 1 to 3.") << line;
}

TEST(SessionTest, line_thatIsTooLongOrNotText_getsAShortRefusal) {
    Play play(house());
    EXPECT_EQ(play("take lamp" + std::string(4088, ' ')), "That line is too long; the limit is 4096 bytes.");
    EXPECT_EQ(play("take \xFF"), "That line is not valid UTF-8.");
    EXPECT_EQ(play("take \x1b[2Jlamp"), "That line holds control characters.");
    EXPECT_EQ(play.turn(), 0);
    EXPECT_EQ(play("take lamp" + std::string(4087, ' ')), "Taken.");
}

TEST(SessionTest, output_beforeARoomIsVisited_neverNamesIt) {
    Play play(house());
    std::string all = play.opening();
    for (const std::string_view line : {"look", "exits", "map", "map all", "map down", "south", "look north",
                                        "go to kitchn", "find apple", "set glyphs words"})
        all += play(line);
    EXPECT_THAT(all, omits("Kitchen", "kitchen", "Study", "Cellar", "Garden", "Jetty"));
    EXPECT_THAT(play.session().complete("go to ki"), IsEmpty());
}

} // namespace
} // namespace fogwalk
