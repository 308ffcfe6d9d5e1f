#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/posix/Process.hpp"

namespace fogwalk {
namespace {

/// Plays the sample world on a terminal.
class LineEditorTest : public testing::Test {
protected:
    /// A shell with job control that runs `script`, in which `play` starts a new game.
    static Invocation inShell(const std::string& script) {
        const std::filesystem::path game = std::filesystem::read_symlink("/proc/self/exe").parent_path() / "fogwalk";
        return {.arguments = {"-c", "set -m; game=$0 world=$1; alias play='\"$game\" \"$world\" --new'\n" + script,
                              game, fixturePath("house.yaml")},
                .environment = {{"NO_COLOR", "1"}},
                .columns = 80,
                .program = "/bin/sh"};
    }

    /// What the autosave shows when it is continued.
    std::string continued() const { return runProgram(home, {{fixturePath("house.yaml"), "--continue"}}).output; }

    TempFolder home; ///< The user's folders.
};

TEST_F(LineEditorTest, controlCOrD_rightAfterAnyKeyOfALine_endsTheGame) {
    constexpr std::string_view KEYS = "n\rs\r";
    for (std::size_t typed = 0; typed <= KEYS.size(); ++typed) {
        for (const std::string_view ending : {"\x03", "\x15\x04"}) { // Ctrl-D ends only an empty line.
            const TempFolder folder;
            Process game(folder, inShell("play"));
            game.await("> ");
            for (const char key : KEYS.substr(0, typed))
                game.send({&key, 1});
            game.send(ending);
            EXPECT_EQ(game.wait().status, 0) << typed;
        }
    }
}

TEST_F(LineEditorTest, controlD_typedWhileNoLineIsEdited_endsTheGameAfterTheLinesBeforeIt) {
    Process game(home, inShell("read go; play"));
    game.send("\nnorth\n\x04south\n");
    EXPECT_EQ(game.wait().status, 0);
    EXPECT_THAT(continued(), mentions("turn 1", "Kitchen"));
}

TEST_F(LineEditorTest, controlZ_givesTheTerminalBackAndFgRestoresTheLine) {
    Process game(home, inShell("play; stty -a; echo resuming; fg"));
    game.await("> ");
    game.send("take lap");
    game.await("take lap");
    game.send("\x1a");
    EXPECT_THAT(game.await("resuming"), mentions(" icanon", " echo "));
    game.await("> take lap");
    game.send("\x1b[Dm\r");
    EXPECT_THAT(game.await("Taken."), omits("^["));
}

TEST_F(LineEditorTest, sigterm_whileSuspended_savesAndEndsInTheBackground) {
    Process game(home, inShell("play; kill %1; bg; wait %1; echo \"ended with $?.\""));
    game.await("> ");
    game.send("north\r");
    game.await("Kitchen");
    game.await("> ");
    game.send("\x1a");
    game.await("ended with ");
    EXPECT_EQ(game.await("."), "0.");
    EXPECT_THAT(continued(), mentions("turn 1"));
}

TEST_F(LineEditorTest, keysWithoutText_editTheLineOrDoNothing) {
    Process game(home, inShell("play"));
    game.await("> ");
    game.send(std::string("xlamp\x1b[1;5D\x1b[3~take \x1b[15~\x1b[1;5C") + '\0' + "\r");
    EXPECT_THAT(game.await("Taken."), omits("5D", "5C", "15~"));
}

TEST_F(LineEditorTest, cursorKey_afterText_reachesTheTerminalAsAControlCharacter) {
    Process game(home, inShell("play"));
    game.await("> ");
    game.send("take lamp\x1b[D\r");
    EXPECT_THAT(game.await("Taken."), AllOf(HasSubstr("lamp\b"), omits("\uFFFD")));
}

} // namespace
} // namespace fogwalk
