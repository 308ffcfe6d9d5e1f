#include "core/model/Direction.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(DirectionTest, opposite_ofEachDirection_leadsBack) {
    for (const auto& [one, other] :
         {std::pair{"n", "s"}, {"e", "w"}, {"ne", "sw"}, {"nw", "se"}, {"u", "d"}, {"in", "out"}}) {
        EXPECT_EQ(opposite(parseDirection(one).value()), parseDirection(other)) << one;
        EXPECT_EQ(opposite(parseDirection(other).value()), parseDirection(one)) << other;
    }
}

TEST(DirectionTest, parseDirection_takesNamesAndAbbreviationsOnly) {
    EXPECT_EQ(parseDirection("up"), Direction::Up);
    EXPECT_EQ(parseDirection("southwest"), Direction::Southwest);
    EXPECT_EQ(parseDirection("sw"), Direction::Southwest);
    for (const std::string_view word : {"", "o", "nn", "nor", "inside"})
        EXPECT_EQ(parseDirection(word), std::nullopt) << word;
}

TEST(DirectionTest, isCompass_holdsForTheEightPoints) {
    for (const std::string_view word : {"n", "s", "e", "w", "ne", "nw", "se", "sw"})
        EXPECT_TRUE(isCompass(parseDirection(word).value())) << word;
    for (const std::string_view word : {"u", "d", "in", "out"})
        EXPECT_FALSE(isCompass(parseDirection(word).value())) << word;
}

} // namespace
} // namespace fogwalk
