#include "core/doom/mapfmt/Polyobjects.hpp"

#include "core/base/Algorithms.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"

#include <set>

namespace fogwalk::doom {
namespace {

/// Draws a door of 56 by 8 aside, and has things of `anchorType` and the next type put its middle at `spot`.
void addDoor(Sketch& sketch, int number, Vec spot, int anchorType = 9300, int special = 1) {
    const Vec anchor{-500, number * 200.0};
    const std::uint32_t closet = sketch.box(anchor - Vec{60, 60}, anchor + Vec{60, 60});
    const std::size_t first = sketch.level.linedefs.size();
    sketch.outline({anchor + Vec{-28, -4}, anchor + Vec{28, -4}, anchor + Vec{28, 4}, anchor + Vec{-28, 4}}, closet);
    for (Linedef& line : std::span(sketch.level.linedefs).subspan(first, special == 1 ? 1 : 4)) {
        line.special = special;
        line.args[0] = number;
    }
    sketch.level.things.push_back({anchor, number, anchorType});
    sketch.level.things.push_back({spot, number, anchorType + 1});
    sketch.level.hexenSpecials = true;
}

/// In how many leaves of `tree` the points of `box` lie.
std::size_t leavesIn(const Tree& tree, const Box& box) {
    std::set<std::size_t> leaves;
    for (int x = 0; x <= 8; ++x)
        for (int y = 0; y <= 8; ++y)
            leaves.insert(tree.leafAt(box.low + Vec{box.size().x * x / 8, box.size().y * y / 8}));
    return leaves.size();
}

TEST(PolyobjectsTest, buildTree_doorsInConvexRooms_leavesEachRoomWhole) {
    for (const BuildOptions& options : {BuildOptions(), BuildOptions{.candidates = 4, .lookahead = 3}}) {
        Sketch sketch = crookedCaves(9, 4);
        const Tree unprotected = treeOf(sketch.level, options);
        std::vector<Box> swings;
        for (int cell = 0; cell < 81; cell += 2) {
            const Vec spot = Vec{64, 64} + Vec{cell % 9 * 128.0, std::floor(cell / 9.0) * 128};
            swings.push_back(Box{spot, spot}.grown(32));
            addDoor(sketch, cell, spot, cell % 3 == 0 ? 3000 : 9300, cell % 4 == 0 ? 1 : 5);
        }
        const Tree tree = treeOf(sketch.level, options);
        const auto leavesOf = [&](const Tree& any) {
            return mapped(swings, [&](const Box& b) { return leavesIn(any, b); });
        };
        EXPECT_THAT(leavesOf(unprotected), Contains(testing::Gt(1U)));
        EXPECT_THAT(leavesOf(tree), Each(1U));
        EXPECT_THAT(tree.cutPolyobjects, IsEmpty());
        EXPECT_THAT(faultsOf(tree, sketch.level), IsEmpty());
    }
}

TEST(PolyobjectsTest, buildTree_doorAcrossACorridorWithPockets_leavesItsTrackWhole) {
    Sketch sketch;
    sketch.sector({{-20, -200},
                   {-20, -6},
                   {-90, -6},
                   {-90, 6},
                   {-20, 6},
                   {-20, 200},
                   {20, 200},
                   {20, 6},
                   {40, 6},
                   {40, -6},
                   {20, -6},
                   {20, -200}});
    addDoor(sketch, 1, {0, 0});
    EXPECT_EQ(leavesIn(treeOf(sketch.level), {{-85, -4}, {28, 4}}), 1U);
}

TEST(PolyobjectsTest, buildTree_doorAcrossALinedef_namesIt) {
    Sketch sketch;
    sketch.box({0, 0}, {100, 100});
    sketch.box({100, 0}, {200, 100});
    addDoor(sketch, 7, {110, 50});
    EXPECT_THAT(treeOf(sketch.level).cutPolyobjects, ElementsAre(7));
}

TEST(PolyobjectsTest, polyobjectZones_impsOrDoomsSpecials_areNone) {
    Sketch sketch = squareRoom();
    addDoor(sketch, 0, {128, 128});
    sketch.thing(3001, {30, 30});
    EXPECT_THAT(mapped(polyobjectZones(sketch.level), &Zone::centre),
                ElementsAre(Vec{128, 128}, Vec{128, 128}, Vec{-500, 0}));
    sketch.level.hexenSpecials = false;
    EXPECT_THAT(polyobjectZones(sketch.level), IsEmpty());
}

} // namespace
} // namespace fogwalk::doom
