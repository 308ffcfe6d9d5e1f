#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Matchers.hpp"

#include <nlohmann/json.hpp>

namespace fogwalk {
namespace {

TEST(CheckCommandTest, check_theBundledGame_findsNoErrorOrWarning) {
    const Finished run = runProgram(TempFolder(), {{"check"}});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.output, mentions("0 errors, 0 warnings"));
}

TEST(CheckCommandTest, check_withFaultsInTwoFiles_reportsAllWithTheirPlaces) {
    const TempFolder home;
    home.write("w/a.yaml", "id: w\nstartRoom: hal\n");
    home.write("w/b.yml", "rooms:\n  hall: {colour: red}\n");
    const Finished run = runProgram(home, {{"check", "w"}});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, mentions("w/a.yaml:2:12: error: there is no room `hal`; did you mean `hall`?",
                                     "w/b.yml:2:10: error: unknown key `colour`"));
}

TEST(CheckCommandTest, json_givesDiagnosticsAndCounts) {
    const TempFolder home;
    home.write("w.yaml", replaced(contentOf(fixturePath("house.yaml")), "north: kitchen", "north: kitchn"));
    const auto report = nlohmann::json::parse(runProgram(home, {{"check", "w.yaml", "--json"}}).output);
    EXPECT_EQ(report["counts"], nlohmann::json::parse(R"({"rooms":6,"items":15,"npcs":1,"quests":1,"endings":1})"));
    ASSERT_EQ(report["diagnostics"].size(), 1U);
    const nlohmann::json& fault = report["diagnostics"][0];
    EXPECT_EQ(fault["severity"], "error");
    EXPECT_EQ(fault["file"], "w.yaml");
    EXPECT_EQ(fault["line"], 22);
    EXPECT_EQ(fault["column"], 14);
}

TEST(CheckCommandTest, check_withAnExitThatCannotBeTrue_notesOnlyThatOne) {
    const TempFolder home;
    home.write("w.yaml", "id: w\nstartRoom: a\nrooms:\n  a: {exits: {north: b}}\n  b: {exits: {west: a}}\n");
    const Finished run = runProgram(home, {{"check", "w.yaml"}});
    EXPECT_THAT(run.errors, mentions("w.yaml:5:15: note: the map cannot draw the exit west from `b` true"));
    EXPECT_THAT(run.output, mentions("1 note"));
}

TEST(CheckCommandTest, check_withACollision_notesItAndPasses) {
    const TempFolder home;
    home.write("w.yaml", "id: w\nstartRoom: a\nrooms:\n  a: {exits: {north: b, east: c}}\n"
                         "  b: {exits: {east: first}}\n  c: {exits: {north: second}}\n  first:\n  second:\n");
    const Finished run = runProgram(home, {{"check", "w.yaml"}});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.errors, mentions("w.yaml:6:15: note:", "`second` collides with `first`"));
    EXPECT_EQ(runProgram(home, {{"w.yaml", "--new"}}).errors, "");
}

} // namespace
} // namespace fogwalk
