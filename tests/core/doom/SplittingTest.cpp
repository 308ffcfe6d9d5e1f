#include "core/doom/geom/Splitting.hpp"

#include "tests/support/Property.hpp"

#include <gtest/gtest.h>

namespace fogwalk::doom {
namespace {

constexpr Line NORTHWARD{{10, 0}, {0, 5}};

TEST(SplittingTest, sideOf_hasTheFrontOnTheRightAndHeedsTheTolerance) {
    EXPECT_EQ(sideOf({{10, 0}, {20, 0}}, NORTHWARD, 0), Side::Front);
    EXPECT_EQ(sideOf({{0, 0}, {10, 9}}, NORTHWARD, 0), Side::Back);
    EXPECT_EQ(sideOf({{10, -4}, {10, 90}}, NORTHWARD, 0), Side::On);
    EXPECT_EQ(sideOf({{9.9, 0}, {20, 0}}, NORTHWARD, 0.05), Side::Across);
    EXPECT_EQ(sideOf({{9.9, 0}, {20, 0}}, NORTHWARD, 0.25), Side::Front);
    EXPECT_FALSE(NORTHWARD.hasInFront({10, 3}));
}

TEST(SplittingTest, crossing_atTheEdgesOfTheMap_isExact) {
    EXPECT_EQ(crossing({{0, 0}, {40, 20}}, NORTHWARD), (Vec{10, 5}));
    EXPECT_EQ(crossing({{-32767, -32767}, {32767, 32767}}, {{-32767, 32767}, {65534, -65534}}), Vec());
}

TEST(SplittingTest, chordOf_isTheLineWithinThePolygon) {
    const Polygon square = cornersOf({{0, 0}, {20, 40}});
    EXPECT_EQ(chordOf(square, NORTHWARD), (Segment{{10, 0}, {10, 40}}));
    EXPECT_EQ(chordOf(square, {{30, 0}, {0, 1}}), std::nullopt);
    EXPECT_EQ(areaOf(square), 800);
    EXPECT_NEAR((centreOf(square) - Vec{10, 20}).length(), 0, 1e-9);
}

TEST(SplittingTest, clipped_toBothSides_keepsTheArea) {
    checkProperty(200, 40, [](Draws& dice) {
        const auto coordinate = [&] { return static_cast<double>(dice.below(101)); };
        Polygon shape = cornersOf({{0, 0}, {100, 100}});
        while (dice.hasMore() && !shape.empty()) {
            const Line line{{coordinate(), coordinate()}, {coordinate() - 50.5, coordinate() - 50}};
            const Polygon front = clipped(shape, line);
            require(std::abs(areaOf(front) + areaOf(clipped(shape, line.reversed())) - areaOf(shape)) < 1e-6,
                    "area is lost");
            require(areaOf(front) < 1e-3 || line.hasInFront(centreOf(front)), "the wrong side is kept");
            shape = front;
        }
    });
}

} // namespace
} // namespace fogwalk::doom
