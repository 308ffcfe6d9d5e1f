#include "core/authoring/Simulation.hpp"

#include "tests/support/Fixtures.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

TEST(SimulationTest, simulate_bundledGame_winsSomeAndNeverGetsStuck) {
    const std::vector<Balance> balances = simulate(worldAt(""), 8, 1, {});
    ASSERT_EQ(balances.size(), 3U);
    for (const Balance& balance : balances) {
        EXPECT_GT(balance.wins, 0);
        EXPECT_EQ(balance.stuck, 0);
    }
}

TEST(SimulationTest, simulate_bundledGame_isLostByPlainAttacksAndWonByVariedMoves) {
    for (const Balance& balance : simulate(worldAt(""), 12, 1, {}, Tactics::Attacker))
        EXPECT_LE(balance.wins, 3);
    for (const Balance& balance : simulate(worldAt(""), 12, 1, {})) {
        std::int64_t all = 0;
        for (const auto& [name, count] : balance.moves)
            all += count;
        for (const auto& [name, count] : balance.moves)
            EXPECT_LE(count * 10, all * 6) << name;
        EXPECT_GE(balance.wins, 7);
        EXPECT_GE(balance.rounds, 3 * balance.fights);
    }
}

TEST(SimulationTest, simulate_unbeatableGuardian_countsTheDeathsOnItsFloor) {
    const auto world = worldFrom(
        replaced(contentOf(fixturePath("worlds/arena/world.yaml")), "fights: 2,", "fights: 0, guardians: ogre,"));
    double done = 0;
    for (const Balance& balance : simulate(world, 5, 1, [&](double share) { done = share; }))
        EXPECT_THAT(balance.deaths, testing::ElementsAre(5, 0, 0));
    EXPECT_LE(done, 1);
}

} // namespace
} // namespace fogwalk
