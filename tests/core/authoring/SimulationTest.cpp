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
