#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/posix/Process.hpp"

namespace fogwalk {
namespace {

class AuthorToolsTest : public testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(runProgram(home, {{"new", "w"}}).status, 0); }

    void edit(std::string_view from, std::string_view to) const {
        home.write("w/world.yaml", replaced(contentOf(home / "w/world.yaml"), from, to));
    }

    TempFolder home;
};

TEST_F(AuthorToolsTest, new_underAnyName_writesAWorldThatChecksSolvesAndPasses) {
    for (const char* name : {"deep/Mein: \"Schloß\" #1/", "core", "42"}) {
        EXPECT_EQ(runProgram(home, {{"new", name}}).status, 0);
        EXPECT_THAT(runProgram(home, {{"check", name}}).output, mentions("0 errors, 0 warnings and 0 notes"));
        EXPECT_EQ(runProgram(home, {{"solve", name}}).status, 0);
        EXPECT_THAT(runProgram(home, {{"test", name}}).output, EndsWith("1 passed, 0 failed\n"));
    }
    EXPECT_THAT(runProgram(home, {{"deep/Mein: \"Schloß\" #1", "--new"}}).output, mentions("Mein: \"Schloß\" #1"));
}

TEST_F(AuthorToolsTest, new_inAFolderWithFiles_changesNothing) {
    home.write("w/world.yaml", "mine");
    const Finished run = runProgram(home, {{"new", "w"}});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, mentions("has files in it"));
    EXPECT_EQ(contentOf(home / "w/world.yaml"), "mine");
}

TEST_F(AuthorToolsTest, test_afterAnEdit_showsTheDifferenceUntilItIsUpdated) {
    edit("second match", "third match");
    const Finished run = runProgram(home, {{"test", "w"}});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.output,
                AllOf(mentions(": > light beacon\n  - The second match catches.\n  + The third match catches.\n"),
                      EndsWith("0 passed, 1 failed\n")));
    EXPECT_EQ(runProgram(home, {{"test", "w", "--update"}}).status, 0);
    EXPECT_EQ(runProgram(home, {{"test", "w"}}).status, 0);
}

TEST_F(AuthorToolsTest, test_listsTheWorldsOwnTextsThatNoTranscriptShows) {
    EXPECT_THAT(runProgram(home, {{"test", "w"}}).output,
                AllOf(mentions("w/world.yaml:", "Pink, tough and wet."), omits("paraffin", "messages.yaml")));
    home.write("w/tests/more.txt", "> x thrift\n");
    EXPECT_THAT(runProgram(home, {{"test", "w", "--update"}}).output, AllOf(omits("Pink"), mentions("2 passed")));
}

TEST_F(AuthorToolsTest, test_withFilesThatAreNoTranscripts_namesThemAndLeavesThemAlone) {
    const std::map<std::string, std::string> files{{"w/tests/notes.txt", "Run these before a release.\n@todo more\n"},
                                                   {"w/tests/bare.txt", "east\ntake key\n"},
                                                   {"w/tests/empty.txt", ""},
                                                   {"w/tests/README.txt", "Write lines like this:\n> look\n"}};
    for (const auto& [name, text] : files)
        home.write(name, text);
    for (const Invocation& call : {Invocation{{"test", "w"}}, Invocation{{"test", "w", "--update"}}}) {
        const Finished run = runProgram(home, call);
        EXPECT_EQ(run.status, 0);
        EXPECT_THAT(run.output, EndsWith("1 passed, 0 failed\n"));
        for (const auto& [name, text] : files) {
            EXPECT_THAT(run.output, mentions("Skipped " + name));
            EXPECT_EQ(contentOf(home / name), text);
        }
    }
}

TEST_F(AuthorToolsTest, watch_followsEditsKeepsThePlaceAndOutlivesABrokenOne) {
    Process game(home, {{"w", "--new", "--watch"}});
    game.send("east\ntake key\n");
    game.await("Taken.");
    edit("paraffin", "old rope and paraffin");
    EXPECT_THAT(game.await("old rope"), mentions("reloaded"));
    edit("west: yard", "west: yrad");
    EXPECT_THAT(game.await("as it was"), mentions("world.yaml:", "yrad"));
    game.send("west\nnorth\n");
    EXPECT_THAT(game.await("weather"), mentions("brass key"));
    EXPECT_EQ(game.finish().status, 0);
}

} // namespace
} // namespace fogwalk
