#include "core/base/Algorithms.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/ui/WorldProvider.hpp"
#include "tests/support/Arena.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

/// Plays several games of one user, one after the other or side by side.
class SessionFilesTest : public testing::Test {
protected:
    /// Options that start a new game.
    SessionOptions fresh() const { return Play::newGame(home.asUserFolders()); }

    /// Options that resume the autosave.
    SessionOptions resuming() const {
        return {.start = SessionOptions::Start::Continue, .folders = home.asUserFolders()};
    }

    /// Plays `lines` and ends the program.
    static void playAndLeave(const SessionOptions& options, std::string_view lines,
                             std::shared_ptr<const World> world = house()) {
        Play play(std::move(world), options);
        play(lines);
        EXPECT_TRUE(play.session().close());
    }

    /// The text of each save, without the previous versions.
    std::vector<std::string> saves() const {
        std::vector<std::string> texts;
        for (const std::string& file : home.files())
            if (file.starts_with("fogwalk/saves/") && file.ends_with(".yaml"))
                texts.push_back(contentOf(home / file));
        return texts;
    }

    /// Matches a save at that `turn`.
    static testing::Matcher<std::string> atTurn(int turn) {
        return HasSubstr("\nturn: " + std::to_string(turn) + "\n");
    }

    /// Whether the last of `lines` gets the question about writing over a save.
    static bool asks(Play& play, std::string_view lines) { return play(lines).starts_with("Save over"); }

    TempFolder home; ///< The user's folders.
};

TEST_F(SessionFilesTest, autosave_ofTwoCopiesThatBothContinued_keepsBothGames) {
    playAndLeave(fresh(), "z");
    Play second(house(), resuming());
    playAndLeave(resuming(), "z|z|z|z|z|z|z");
    second("n|s");
    second.session().close();
    EXPECT_THAT(saves(), UnorderedElementsAre(atTurn(8), atTurn(3)));
    EXPECT_EQ(Play(house(), resuming()).turn(), 3);
}

TEST_F(SessionFilesTest, close_afterAnotherCopyWentOnFromThisGame_storesItAgain) {
    Play first(house(), fresh());
    first("z|z|quit|no");
    playAndLeave(resuming(), "n");
    EXPECT_TRUE(first.session().close());
    EXPECT_THAT(saves(), UnorderedElementsAre(atTurn(2), atTurn(3)));
    EXPECT_EQ(Play(house(), resuming()).turn(), 3);
}

TEST_F(SessionFilesTest, autosave_ofOneGameOverManyRuns_staysOneFile) {
    playAndLeave(fresh(), "look");
    playAndLeave(fresh(), "z");
    for (int run = 0; run < 3; ++run)
        playAndLeave(resuming(), "z|z|undo");
    EXPECT_THAT(saves(), ElementsAre(atTurn(4)));
}

TEST_F(SessionFilesTest, continue_withAnotherModOrDifficulty_keepsTheGameAsItWas) {
    SessionOptions story = resuming();
    story.character.story = true;
    const auto modded = loadWorld(fixturePath("worlds/arena").string(), {.mods = {"wayfarer"}}).world;
    playAndLeave(fresh(), "z", arena());
    playAndLeave(story, "z", arena());
    playAndLeave(resuming(), "z|z", modded);
    EXPECT_THAT(saves(), UnorderedElementsAre(AllOf(atTurn(1), omits("story: true", "wayfarer")),
                                              AllOf(atTurn(2), omits("wayfarer")), atTurn(4)));
    EXPECT_THAT(Play(arena(), fresh())("load"), mentions(", story, with wayfarer)"));
}

TEST_F(SessionFilesTest, loadAutosave_whenTheFrontendWasNeverIdle_losesNoTurn) {
    playAndLeave(fresh(), "z");
    Play play(house(), resuming());
    EXPECT_THAT(play("z|z|load autosave"), mentions("turn 3"));
}

TEST_F(SessionFilesTest, autosave_overAGameAtTurnZeroWithANote_keepsThat) {
    playAndLeave(fresh(), "note the clock is wrong");
    playAndLeave(fresh(), "z");
    EXPECT_THAT(saves(), UnorderedElementsAre(atTurn(1), mentions("hall: \"the clock is wrong\"")));
}

TEST_F(SessionFilesTest, load_overAndOver_copiesNoGameThatIsStored) {
    Play play(house(), fresh());
    play("n|save mine");
    for (int round = 0; round < 10; ++round)
        play("load mine|load mine|z|load mine");
    play.session().close();
    EXPECT_THAT(saves(), UnorderedElementsAre(atTurn(1), atTurn(1), atTurn(2)));
}

TEST_F(SessionFilesTest, loadList_withKeptGames_hasThemBehindOneRowUnderTheirRoomAndTurn) {
    Play play(house(), fresh());
    const auto labels = [&] { return mapped(play.screens().back().choices, &ChoiceView::label); };
    play("save mine|n|load mine|w|z|load mine|load");
    EXPECT_THAT(labels(), ElementsAre(testing::_, testing::_, "Kept games", "Back"));
    play("kept");
    EXPECT_THAT(labels(), UnorderedElementsAre("Kitchen, turn 1", "Garden, turn 2", "Back"));
    play.submit(input::Back{});
    EXPECT_THAT(labels(), Contains("mine"));
    play("3|back|3|kitchen, turn 1");
    EXPECT_EQ(play.room(), "kitchen");
    play("load garden turn 2");
    EXPECT_EQ(play.room(), "garden");
    EXPECT_THAT(play("save"), omits("Kept", "autosave", "Kitchen"));
}

TEST_F(SessionFilesTest, save_overAnEarlierTurnOfTheSameLine_asksNothing) {
    playAndLeave(fresh(), "save a|save b|z|save c");
    Play play(house(), resuming());
    for (const char* lines : {"z|save a", "save a", "z|save b", "save c", "undo|redo|z|save b", "note x|save b",
                              "load b|z|save a", "load c|z|save c"})
        EXPECT_THAT(play(lines), StartsWith("Saved as")) << lines;
}

TEST_F(SessionFilesTest, save_overAnyOtherGame_asksAndWritesOnlyOnYes) {
    playAndLeave(fresh(), "n|save a");
    Play play(house(), fresh());
    EXPECT_THAT(play("w|z|save a"), mentions("Save over \"a\"?", "Kitchen, turn 1"));
    EXPECT_EQ(play.status(), Status::Question);
    play("no");
    EXPECT_THAT(contentOf(home / "fogwalk/saves/house/a.yaml"), atTurn(1));
    EXPECT_EQ(play("save a|yes"), "Saved as \"a\".");
    EXPECT_THAT(contentOf(home / "fogwalk/saves/house/a.yaml"), atTurn(2));

    EXPECT_TRUE(asks(play, "undo|save a")) << "a later turn";
    EXPECT_TRUE(asks(play, "e|z|z|save a")) << "a branch that was undone";
    EXPECT_TRUE(asks(play, "load a|z|save b|load a|e|z|save b")) << "another branch from one save";
    home.write("fogwalk/saves/house/c.yaml", "format: 99\n");
    EXPECT_THAT(play("save c"), mentions("Save over", "newer Fogwalk"));
}

TEST_F(SessionFilesTest, save_overWhatAnotherCopyHasSavedSince_asksAgain) {
    playAndLeave(fresh(), "z");
    Play one(house(), resuming());
    Play two(house(), resuming());
    one("n|save a");
    EXPECT_TRUE(asks(two, "w|z|save a"));
    one("z|z|z|save a");
    EXPECT_THAT(two("yes"), mentions("Save over", "turn 5"));
}

TEST_F(SessionFilesTest, slotName_isTheRestOfTheLine) {
    Play play(house(), fresh());
    const std::vector<std::string> names{"1",        "game 1",       "x",   "../x",  "the game of kings",
                                         "a. north", "b, then quit", "...", "as-is", ".x"};
    for (const std::string& name : names)
        EXPECT_EQ(play("z|save " + name), "Saved as \"" + name + "\".");
    int turn = 0;
    for (const std::string& name : names) {
        const std::string answer = "Loaded \"" + name + "\", at turn " + std::to_string(++turn) + ".";
        EXPECT_THAT(play("restore " + name), StartsWith(answer));
        EXPECT_THAT(Play(house(), {.folders = home.asUserFolders()})("load " + name), StartsWith(answer));
    }
    EXPECT_THAT(play("load|x"), StartsWith("Loaded \"x\""));
    EXPECT_THAT(play("load|../x"), StartsWith("Loaded \"../x\""));
}

TEST_F(SessionFilesTest, save_inTheUsualPhrases_opensTheListOrTakesTheNameAfterAs) {
    Play play(house(), fresh());
    for (const char* line : {"save game", "Save my game.", "save the game", "save as", "load game"}) {
        play(line);
        EXPECT_EQ(play.screen(), ScreenKind::SaveList) << line;
    }
    for (const char* line : {"save as game", "save the game as game", "save \"game\""})
        EXPECT_EQ(play(line), "Saved as \"game\".") << line;
}

TEST_F(SessionFilesTest, worldsWithoutAnId_underNamesThatNoIdSpells_haveTheirOwnSavesAndFindTheSharedOnes) {
    const std::string yaml = replaced(contentOf(fixturePath("house.yaml")), "id: house\n", "");
    const auto named = [&](const char* file) { return loadWorld(utf8Of(home.write(pathFrom(file), yaml))).world; };
    playAndLeave(fresh(), "z|save old", worldFrom("id: unnamed\n" + yaml));
    playAndLeave(resuming(), "n", named("мир.yaml"));
    playAndLeave(resuming(), "w", named("世界.yaml"));
    EXPECT_EQ(Play(named("мир.yaml"), resuming()).room(), "kitchen");
    EXPECT_EQ(Play(named("世界.yaml"), resuming()).room(), "garden");
    EXPECT_THAT(Play(worldFrom("id: " + named("мир.yaml")->id + "\n" + yaml), fresh())("load old"),
                StartsWith("Loaded"));
    EXPECT_EQ(named("My old-house.yaml")->id, "my_old_house");
}

TEST_F(SessionFilesTest, installedModsWithoutAnId_underSuchNames_areBothOffered) {
    home.write("fogwalk/mods/снег.yaml", "title: Snow");
    home.write("fogwalk/mods/雨.yaml", "title: Rain");
    const WorldProvider provider(fixturePath("house.yaml").string(), {}, home.asUserFolders());
    EXPECT_THAT(mapped(provider.result().offeredMods, &ModOffer::title), UnorderedElementsAre("Snow", "Rain"));
}

} // namespace
} // namespace fogwalk
