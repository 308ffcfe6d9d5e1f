#include "core/authoring/Replay.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/RandomPlay.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

std::shared_ptr<const World> signpost() {
    return worldFrom(R"(
startRoom: hall
rooms: {hall: {items: [sign]}}
items: {sign: {readText: "> north\n# one\n@ two\n\\ three"}})");
}

/// Anything that a player might do, the game's own files and the window's clicks included.
Input randomInput(Draws& dice, const World& world) {
    using What = request::Open::What;
    constexpr std::array LINES{
        "save",    "save a", "load a", "load", "load b",           "1",     "2", "yes", "no",   "map",
        "restart", "help",   "again",  "hint", "set glyphs words", "brief", "i", "",    "\x01", "undo",
        "settings"};
    const RoomId room(dice.below(world.rooms.size()));
    const std::array<Input, 8> gestures{input::Choose{dice.below(3)},
                                        input::Back{},
                                        Request(request::Open{static_cast<What>(dice.below(9))}),
                                        Request(request::Undo{}),
                                        Request(request::WalkTo{room}),
                                        Request(request::Note{room, "a note"}),
                                        Request(request::Save{"b"}),
                                        Request(request::ChangeSetting{"glyphs", "ascii"})};
    if (dice.oneIn(4))
        return dice.pick(gestures);
    return input::Line{dice.oneIn(2) ? dice.pick(LINES) : randomLine(dice, world)};
}

TEST(ReplayTest, whatTranscriptRecords_replaysWithoutADifference) {
    checkProperty(60, 400, [](Draws& dice) {
        const std::shared_ptr<const World> world = dice.pick(everyWorld());
        const TempFolder home;
        SessionOptions options = Play::newGame(home.asUserFolders());
        options.seed = dice.below(1000);
        if (dice.oneIn(2))
            options.settingGroups.push_back(SettingGroup::Window);
        options.character.story = dice.oneIn(2);
        Play play(world, options);
        for (bool records = false; !records || (dice.hasMore() && !play.session().hasQuit());) {
            if (!records && (dice.oneIn(5) || !dice.hasMore())) {
                play.submit(Request(request::Transcript{"it"}));
                records = true;
            }
            play.submit(randomInput(dice, *world));
        }
        const std::string transcript = contentOf(home / "fogwalk/transcripts/it.txt");
        for (const ReplayResult::Difference& difference : replay(world, transcript).differences)
            require(false,
                    transcript + "\nLine " + std::to_string(difference.line) + "\n" + differenceText(difference));
    });
}

TEST(ReplayTest, update_fillsInAnswersKeepsCommentsAndThenPasses) {
    const ReplayResult first = replay(signpost(), "# Top.\n\n> read sign\n\n# Next.\n> wait\nWrong.\n# Mine.\n");
    EXPECT_THAT(first.differences, SizeIs(3));
    EXPECT_THAT(first.updated,
                AllOf(StartsWith("# Top.\n"), mentions("\\ > north\n\\ # one\n", "three\n\n# Next.\n> wait\n"),
                      EndsWith("# Mine.\n"), omits("Wrong")));
    const ReplayResult second = replay(signpost(), first.updated);
    EXPECT_THAT(second.differences, IsEmpty());
    EXPECT_EQ(second.updated, first.updated);
    EXPECT_THAT(replay(signpost(), replaced(first.updated, "\n", " \r\n")).differences, IsEmpty());
}

TEST(ReplayTest, restart_inAFileWithOnlyCommands_settlesAfterOneUpdate) {
    const std::string updated = replay(signpost(), "> take sign\n> restart\n> yes\n> i\n").updated;
    EXPECT_THAT(updated, mentions("> yes\n@ seed 1\n"));
    EXPECT_THAT(replay(signpost(), updated).differences, IsEmpty());
}

TEST(ReplayTest, hint_thatThePlayerDidNotWaitFor_isNotGiven) {
    EXPECT_THAT(replay(house(), "> hint\n>> cancel\n> wait\n").shown, omits("again for more"));
    EXPECT_THAT(replay(house(), "> hint\n> wait\n").shown, mentions("again for more"));
}

TEST(ReplayTest, senselessLine_isAnErrorWithItsPlace) {
    for (const char* transcript :
         {"> wait\n>> juggle", "> wait\n@ class bard", "> wait\n@ mod frost", "> z\n@ save x"}) {
        try {
            replay(signpost(), transcript);
            ADD_FAILURE() << transcript;
        } catch (const ScriptError& error) {
            EXPECT_EQ(error.line, 2U);
        }
    }
}

TEST(ReplayTest, differenceText_leavesOutWhatIsShared) {
    const std::string start = "one two three four five six seven eight nine ten eleven twelve ";
    EXPECT_EQ(differenceText({1, "", {"Same.", start + "red"}, {"Same.", start + "blue"}}),
              "  - ... eight nine ten eleven twelve red\n  + ... eight nine ten eleven twelve blue\n");
    EXPECT_EQ(differenceText({1, "", {"Same."}, {"Same.", "More."}}), "  + More.\n");
}

} // namespace
} // namespace fogwalk
