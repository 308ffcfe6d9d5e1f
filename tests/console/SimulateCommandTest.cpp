#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Matchers.hpp"

#include <nlohmann/json.hpp>

namespace fogwalk {
namespace {

TEST(SimulateCommandTest, json_accountsForEveryRunOfEachClass) {
    const Finished run =
        runProgram(TempFolder(),
                   {{"simulate", fixturePath("worlds/arena").string(), "--mod", "wayfarer", "--runs", "6", "--json"}});
    const nlohmann::json classes = nlohmann::json::parse(run.output)["classes"];
    ASSERT_EQ(classes.size(), 4U);
    for (const nlohmann::json& role : classes) {
        int runs = role["wins"].get<int>() + role["stuck"].get<int>();
        for (const nlohmann::json& deaths : role["deathsByFloor"])
            runs += deaths.get<int>();
        EXPECT_EQ(runs, 6);
    }
}

TEST(SimulateCommandTest, simulate_aPureAdventure_saysWhyNot) {
    const Finished run = runProgram(TempFolder(), {{"simulate", fixturePath("house.yaml").string()}});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, mentions("no RPG rules"));
}

} // namespace
} // namespace fogwalk
