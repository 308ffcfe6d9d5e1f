#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/posix/Process.hpp"

#include <csignal>

namespace fogwalk {
namespace {

Invocation houseWith(const std::string& option) {
    return {{fixturePath("house.yaml"), option}};
}

TEST(AutosaveTest, quitAndEndOfInput_saveTheLastTurn) {
    for (const std::string_view input : {"n\ntake apple\nquit\ny\n", "n\ntake apple"}) {
        const TempFolder home;
        runProgram(home, houseWith("--new"), input);
        EXPECT_THAT(runProgram(home, houseWith("--continue")).output, mentions("> take apple", "turn 2", "Kitchen"));
    }
}

TEST(AutosaveTest, stopSignals_saveTheLastTurn) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const TempFolder home;
        Process game(home, houseWith("--new"));
        // The second turn comes while the autosaver pauses, so only the signal can have saved it.
        game.send("n\n");
        game.await("Kitchen");
        game.send("take apple\n");
        game.await("Taken.");
        game.signal(signal);
        EXPECT_EQ(game.wait().status, 0);
        EXPECT_THAT(runProgram(home, houseWith("--continue")).output, mentions("turn 2")) << signal;
    }
}

TEST(AutosaveTest, oneSigterm_whileNobodyReadsTheOutput_savesAndEnds) {
    std::string input = "n\n";
    for (int count = 0; count < 2000; ++count)
        input += "look\n";
    const TempFolder home;
    Process game(home, houseWith("--new"));
    game.send(input);
    game.awaitFullPipe();
    game.signal(SIGTERM);
    game.awaitEnd();
    EXPECT_EQ(game.wait().status, 0);
    EXPECT_THAT(runProgram(home, houseWith("--continue")).output, mentions("Kitchen"));
}

TEST(AutosaveTest, continue_withoutAnAutosave_failsOnAPipe) {
    const Finished run = runProgram(TempFolder(), houseWith("--continue"));
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.output, mentions("no autosave"));
}

TEST(AutosaveTest, diskThatFillsUp_isReportedAndTheOldSavesStayWhole) {
    const TempFolder home;
    runProgram(home, houseWith("--new"), "n\nsave s\n");
    Invocation cramped = houseWith("--continue");
    cramped.limits = {{RLIMIT_FSIZE, 300}};
    const Finished run = runProgram(home, cramped, "take apple\nsave s\n");
    EXPECT_THAT(run.output, mentions("The game was not saved", "File too large"));
    EXPECT_THAT(run.errors, mentions("The autosave failed"));
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(runProgram(home, houseWith("--continue"), "load s\n").output,
                mentions("Continuing at turn 1", "Loaded \"s\", at turn 1"));
}

} // namespace
} // namespace fogwalk
