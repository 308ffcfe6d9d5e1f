#include "core/game/Conditions.hpp"
#include "core/model/Condition.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(LogicTest, negated_ofAlwaysAndNever_swapsThem) {
    EXPECT_TRUE(holds(houseAtStart(), Condition()));
    EXPECT_FALSE(holds(houseAtStart(), Condition().negated()));
    EXPECT_FALSE(holds(houseAtStart(), Condition::never()));
    EXPECT_TRUE(holds(houseAtStart(), Condition::never().negated()));
}

TEST(LogicTest, isNever_goesByHowItIsWritten) {
    EXPECT_TRUE(Condition::never().isNever());
    EXPECT_FALSE(Condition().isNever());
    EXPECT_FALSE(Condition(condition::Any{{Condition()}}).isNever());
}

} // namespace
} // namespace fogwalk
