#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Manual.hpp"
#include "tests/support/Matchers.hpp"

#include <nlohmann/json.hpp>

namespace fogwalk {
namespace {

TEST(SolveCommandTest, json_onADeadEnd_givesItAndFails) {
    const Finished run = runProgram(TempFolder(), {{"solve", fixturePath("house.yaml").string(), "--json"}});
    const auto report = nlohmann::json::parse(run.output);
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(report["winnable"], true);
    EXPECT_EQ(report["deadEnds"][0]["commands"].back(), "eat apple");
}

TEST(SolveCommandTest, solve_withoutAWinningEnding_saysThatAndBlamesNoDeadEnd) {
    const TempFolder home;
    home.write("w.yaml", "startRoom: hall\nrooms: {hall: {}}");
    EXPECT_THAT(runProgram(home, {{"solve", "w.yaml"}}).output,
                AllOf(mentions("has no ending"), omits("cannot be won", "Dead end")));
}

TEST(SolveCommandTest, solve_withoutADeadEnd_succeeds) {
    const TempFolder home;
    home.write(
        "w.yaml",
        "startRoom: hall\nrooms: {hall: {exits: {out: yard}}, yard: {}}\nendings: {free: {if: {in: yard}, win: true}}");
    const Finished run = runProgram(home, {{"solve", "w.yaml"}});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.output, mentions("no dead end"));
}

TEST(SolveCommandTest, solve_ofAnRpgWithAnIntendedDeadEnd_namesItAndTheCharacter) {
    const TempFolder home;
    home.write("w.yaml", R"(
requires: [core]
startRoom: hall
rooms: {hall: {exits: {out: {to: yard, if: {class: "core:mage"}}, down: pit}}, yard: {}, pit: {}}
intendedDeadEnds: {fall: {if: {in: pit}}}
endings: {free: {if: {in: yard}, win: true}}
)");
    EXPECT_THAT(runProgram(home, {{"solve", "w.yaml"}}).output, mentions("--class core:mage", "dead end `fall`"));
    EXPECT_THAT(runProgram(home, {{"solve", "w.yaml", "--json"}}).output, mentions(R"("class")", "core:mage"));
}

TEST(SolveCommandTest, manualsExample_failsAsShownAndPassesWithBothCures) {
    const TempFolder home;
    const std::vector<Example> examples = examplesOn("solver.md");
    home.write(examples.at(0).file, examples.at(0).text);
    expectToRun(home, examples.at(1));

    home.write("cured.yaml", replaced(replaced(examples.at(0).text, "key: {}", "key: {essential: true}"),
                                      "endings:", "intendedDeadEnds: {greed: {if: {not: {has: biscuit}}}}\nendings:"));
    const Finished run = runProgram(home, {{"solve", "cured.yaml", "--json"}});
    const auto report = nlohmann::json::parse(run.output);
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(report["deadEnds"], IsEmpty());
    EXPECT_EQ(report["intendedDeadEnds"][0]["id"], "greed");
}

TEST(SolveCommandTest, solve_outOfTime_isUndecided) {
    const Finished run = runProgram(TempFolder(), {{"solve", "--time-limit", "0", "--json"}});
    EXPECT_EQ(run.status, 3);
    EXPECT_TRUE(nlohmann::json::parse(run.output)["winnable"].is_null());
}

} // namespace
} // namespace fogwalk
