#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/posix/Process.hpp"

#include <nlohmann/json.hpp>

namespace fogwalk {
namespace {

/// Runs the console on the sample world.
class PlayCommandTest : public testing::Test {
protected:
    /// A new game with further `arguments`.
    static Invocation newGame(std::vector<std::string> arguments = {}, int columns = 0) {
        arguments.insert(arguments.begin(), {fixturePath("house.yaml"), "--new"});
        return {.arguments = arguments, .columns = columns};
    }

    TempFolder home; ///< The user's folders.
};

bool isSevenBit(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

TEST_F(PlayCommandTest, pipe_showsBoxedRoomsAndNoMapOrEscape) {
    const Finished run = runProgram(home, newGame(), "north\n");
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.errors, "");
    EXPECT_THAT(run.output, mentions("> north\n┌─ Kitchen ─", "│ Exits: south (Hall) "));
    EXPECT_THAT(run.output, omits("\x1b", "╔"));
    EXPECT_THAT(runProgram(home, newGame(), "m\n").output, mentions("╔", "?"));
}

TEST_F(PlayCommandTest, noWorld_playsTheBundledGameFromItsMenu) {
    EXPECT_THAT(runProgram(home, {}, "new\nbegin\n").output, mentions("Fair Copy", "New game", "Exits:"));
}

TEST_F(PlayCommandTest, asciiMode_drawsWithSevenBits) {
    const Finished run = runProgram(home, newGame({"--glyphs", "ascii"}), "map\ntake lamp\ni\nn\nmap all\n");
    EXPECT_THAT(run.output, mentions("+- Hall -", "####"));
    EXPECT_TRUE(isSevenBit(run.output)) << run.output;
}

TEST_F(PlayCommandTest, wordsMode_hasNoLineArt) {
    const Finished run = runProgram(home, newGame({"--glyphs", "words"}), "map\n");
    EXPECT_THAT(run.output, AllOf(mentions("Exits: north", "You are in Hall."), omits("--", "|", "+", "#")));
    EXPECT_TRUE(isSevenBit(run.output)) << run.output;
}

TEST_F(PlayCommandTest, locale_thatIsNotUtf8_meansAsciiUnlessThereIsASetting) {
    Invocation invocation = newGame();
    invocation.environment = {{"LANG", "C"}};
    EXPECT_TRUE(isSevenBit(runProgram(home, invocation).output));
    home.write("fogwalk/settings.yaml", "glyphs: unicode");
    EXPECT_THAT(runProgram(home, invocation).output, mentions("┌"));
}

TEST_F(PlayCommandTest, damagedSettings_warnAndTheGameGoesOn) {
    home.write("fogwalk/settings.yaml", "glyphs: [");
    const Finished run = runProgram(home, newGame(), "take lamp\n");
    EXPECT_THAT(run.errors, mentions("warning: the settings file is damaged"));
    EXPECT_THAT(run.output, mentions("Taken."));
}

TEST_F(PlayCommandTest, colour_followsTheTerminalTheOptionAndNoColor) {
    const auto coloured = [&](Invocation invocation) {
        return Process(home, std::move(invocation)).await("Exits:").find("\x1b[1mHall") != std::string::npos;
    };
    Invocation unwanted = newGame({}, 80);
    unwanted.environment = {{"NO_COLOR", "1"}};
    EXPECT_TRUE(coloured(newGame({}, 80)));
    EXPECT_TRUE(coloured(newGame({"--color", "always"})));
    EXPECT_FALSE(coloured(newGame({"--color", "never"}, 80)));
    EXPECT_FALSE(coloured(unwanted));
}

TEST_F(PlayCommandTest, emphasisAndTheWorldsStatusLine_areShown) {
    const std::string world =
        home.write("w.yaml", "startRoom: a\nstatusLine: Dawn\nrooms: {a: {description: {markup: '*Oh* **no**'}}}");
    Process game(home, {.arguments = {world, "--new", "--color", "always"}});
    EXPECT_THAT(game.await("[Dawn]"), mentions("\x1b[3mOh\x1b[0m", "\x1b[1mno\x1b[0m"));
}

TEST_F(PlayCommandTest, narrowTerminal_wrapsByDisplayColumns) {
    const std::string world =
        home.write("w.yaml", "startRoom: a\nrooms: {a: {name: 図書館, description: "
                             "霧の中の図書館には古い地図が何千枚も眠っている。 Été brûlé à côté.}}");
    Process game(home, {.arguments = {world, "--new", "--color", "never"}, .columns = 30});
    const std::string output = game.await("┘");
    int boxed = 0;
    for (const std::string_view line : split(output, '\n')) {
        if (line.starts_with("┌") || line.starts_with("│")) {
            ++boxed;
            EXPECT_EQ(displayWidth(trim(line)), 30) << line;
        }
    }
    EXPECT_GE(boxed, 5);
}

TEST_F(PlayCommandTest, terminal_completesWordsAndRecallsLines) {
    Process game(home, newGame({"--color", "never"}, 80));
    game.await("> ");
    game.send("take sw\t\r");
    game.await("Taken.");
    game.await("> ");
    game.send("\x1b[A\r");
    EXPECT_THAT(game.await("already"), mentions("You have the sword"));
}

TEST_F(PlayCommandTest, controlCOrD_leavesCleanly) {
    for (const std::string_view key : {"\x03", "\x04"}) {
        Process game(home, newGame({}, 80));
        game.await("> ");
        game.send(key);
        const Finished run = game.wait();
        EXPECT_EQ(run.status, 0);
        EXPECT_EQ(run.errors, "");
    }
}

TEST_F(PlayCommandTest, json_answersEachLineAtOnceAndNeverSaves) {
    Process game(home, {.arguments = {fixturePath("house.yaml"), "--json"}});
    const auto answerTo = [&](std::string_view line) {
        game.send(line);
        return nlohmann::json::parse(game.await("\n"));
    };
    EXPECT_EQ(answerTo("")["turn"], 0);
    EXPECT_EQ(answerTo("n. take apple\n")["room"], "kitchen");
    EXPECT_EQ(answerTo("\n")["status"], "notUnderstood");
    EXPECT_EQ(answerTo("\xFF\n")["status"], "notUnderstood");
    EXPECT_EQ(answerTo("drop key\r\n"), nlohmann::json::parse(R"({"status":"ok","turn":3,"screen":"explore",
        "room":"kitchen","inventory":["apple"],"score":0,"ending":null,"won":false,"text":"Dropped."})"));
    EXPECT_EQ(answerTo("quests\n")["screen"], "questLog");
    EXPECT_EQ(game.finish().status, 0);
    EXPECT_THAT(home.files(), IsEmpty());
}

TEST_F(PlayCommandTest, exitStatus_tellsAWrongCallFromAFault) {
    for (const std::string_view option : {"--bogus", "--seed=many", "--glyphs=runes", "--continue"})
        EXPECT_EQ(runProgram(home, newGame({std::string(option)})).status, 2) << option;
    const Finished missing = runProgram(home, {{"nowhere.yaml"}});
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.errors, mentions("no file, folder or bundled world called `nowhere.yaml`"));
}

} // namespace
} // namespace fogwalk
