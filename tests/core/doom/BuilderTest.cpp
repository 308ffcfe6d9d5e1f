#include "core/base/Algorithms.hpp"
#include "core/doom/bsp/NodeLumps.hpp"
#include "core/doom/wad/WadError.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Property.hpp"
#include "tests/support/Sketch.hpp"

#include <numbers>

namespace fogwalk::doom {
namespace {

TreeStats figuresOf(const Level& level, const BuildOptions& options) {
    return {treeOf(level, options), level};
}

/// The area of each sector, from its sides alone.
std::vector<double> sectorAreas(const Level& level) {
    std::vector<double> areas(level.sectors.size());
    for (std::size_t face = 0; face < 2 * level.linedefs.size(); ++face)
        if (const Segment side = level.segmentOf(face / 2, face % 2); level.needsSegs(face / 2, face % 2))
            areas[level.sectorAt(face / 2, face % 2)] -= side.from.cross(side.to) / 2;
    return areas;
}

TEST(BuilderTest, squareRoom_hasNoNodeAndOneLeaf) {
    const TreeStats figures = figuresOf(squareRoom().level, {});
    EXPECT_EQ(std::tuple(figures.nodes, figures.leaves, figures.segs, figures.depth), std::tuple(0, 1, 4, 0));
}

TEST(BuilderTest, anyMap_withAnyOptions_givesASoundTreeWhoseLeavesTileTheSectors) {
    checkProperty(60, 8, [](Draws& dice) {
        const Level level = crookedCaves(2 + static_cast<int>(dice.below(7)), dice.below(1000)).level;
        const Tree tree = treeOf(level, {.heuristic = static_cast<Heuristic>(dice.below(4)),
                                         .alpha = static_cast<double>(dice.below(30)),
                                         .beta = static_cast<double>(dice.below(3)),
                                         .eps = dice.oneIn(2) ? 0 : 0.25,
                                         .candidates = 1 + dice.below(20),
                                         .seed = dice.below(9),
                                         .lookahead = 1 + dice.below(3),
                                         .axes = dice.oneIn(2)});
        require(faultsOf(tree, level).empty(), "it has faults");
        std::vector<double> areas = sectorAreas(level);
        const Regions regions = regionsOf(tree, level.bounds());
        for (std::size_t leaf = 0; leaf < tree.leaves.size(); ++leaf)
            areas[tree.sectorOf(leaf, level)] -= areaOf(regions.leaves[leaf]);
        require(std::ranges::all_of(areas, [](double rest) { return std::abs(rest) < 60; }), "a sector is not tiled");
    });
}

TEST(BuilderTest, bytes_onAnyThreadsAndInstructions_areTheSame) {
    const Level level = crookedCaves(45, 3).level;
    for (const Heuristic heuristic : {Heuristic::Hybrid, Heuristic::Random}) {
        const auto bytes = [&](unsigned threads, bool portable) {
            return writeXnod(treeOf(level, {.heuristic = heuristic, .candidates = 16, .portable = portable}, threads),
                             level)
                .nodes;
        };
        EXPECT_TRUE(bytes(1, false) == bytes(5, true));
    }
}

TEST(BuilderTest, axes_partIslandsThatNoWallsLineCan) {
    // Each wall of a diamond points at another diamond.
    Sketch sketch;
    for (int x = 0; x < 9; ++x)
        for (int y = 0; y < 9; ++y)
            sketch.sector(mapped(Polygon{{-50, 0}, {0, 40}, {50, 0}, {0, -40}}, [&](Vec corner) {
                return corner + Vec{x * 110.0, y * 110.0};
            }));
    // A bare axis counts as two splits, so a cut that makes no more than that may still be taken.
    EXPECT_GT(figuresOf(sketch.level, {.alpha = 200}).splits,
              2 * figuresOf(sketch.level, {.alpha = 200, .axes = true}).splits);
}

TEST(BuilderTest, weights_tradeSplitsForDepth) {
    const Level level = crookedCaves(14, 1).level;
    const TreeStats balanced = figuresOf(level, {});
    EXPECT_LT(balanced.splits, figuresOf(level, {.alpha = 0}).splits);
    EXPECT_LT(balanced.meanDepth(), figuresOf(level, {.beta = 0}).meanDepth());
    EXPECT_LT(figuresOf(level, {.lookahead = 3}).splits, balanced.splits);
}

TEST(BuilderTest, limits_stopEarlyAndSaySo) {
    const Level level = crookedCaves(8, 1).level;
    const Tree shallow = treeOf(level, {.maxDepth = 3});
    EXPECT_EQ(TreeStats(shallow, level).depth, 3U);
    EXPECT_GT(shallow.unfinished, 0U);
    const Tree coarse = treeOf(level, {.leafMax = 20});
    EXPECT_THAT(mapped(coarse.leaves, &Tree::Leaf::count), AllOf(Each(testing::Le(20U)), Contains(testing::Gt(10U))));
    EXPECT_EQ(treeOf(squareRoom().level, {.maxDepth = 0}).unfinished, 0U) << "a limit that cut nothing short";
}

TEST(BuilderTest, ordinaryOddities_build) {
    Sketch sketch = pillaredHall();
    sketch.line({0, 0}, {0, 0}, 0);
    sketch.line({0, 0}, {0, 384}, 0);
    sketch.line({300, 40}, {340, 40}, NONE, NONE);
    std::swap(sketch.level.linedefs[1].vertices[0], sketch.level.linedefs[1].vertices[1]);
    std::swap(sketch.level.linedefs[1].sides[0], sketch.level.linedefs[1].sides[1]);
    EXPECT_THAT(faultsOf(treeOf(sketch.level), sketch.level), IsEmpty());
}

TEST(BuilderTest, wallsBackToBack_areParted) {
    Sketch sketch = squareRoom();
    sketch.line({256, 0}, {256, 256}, 0);
    EXPECT_EQ(treeOf(sketch.level).leaves.size(), 2U);
}

TEST(BuilderTest, selfReferencingSector_doesNotClaimTheRoomAroundIt) {
    Sketch sketch = squareRoom();
    sketch.level.sectors.push_back(Sketch::plain());
    const Polygon inner = cornersOf({{96, 96}, {160, 160}});
    for (std::size_t corner = 0; corner < inner.size(); ++corner)
        sketch.line(inner[corner], inner[(corner + 1) % inner.size()], 1, 1);
    std::ranges::reverse(sketch.level.linedefs);
    const Tree tree = treeOf(sketch.level);
    EXPECT_EQ(tree.sectorOf(tree.leafAt({128, 128}), sketch.level), 1U);
    for (const Vec outside : {Vec{20, 128}, Vec{128, 20}, Vec{240, 128}, Vec{128, 240}})
        EXPECT_EQ(tree.sectorOf(tree.leafAt(outside), sketch.level), 0U);
}

TEST(BuilderTest, roundPillar_givesADeepTreeWithoutRecursion) {
    Sketch sketch;
    Polygon ring;
    for (int corner = 0; corner < 400; ++corner)
        ring.push_back(Vec{std::cos(corner * std::numbers::pi / 200), std::sin(corner * std::numbers::pi / 200)} *
                       20000);
    sketch.sector(ring);
    EXPECT_EQ(figuresOf(sketch.level, {}).depth, 399U);
}

TEST(BuilderTest, mapWithoutWalls_isAnError) {
    EXPECT_THAT(messageOf<WadError>([] { treeOf(Sketch().level); }), mentions("LINEDEFS has no line"));
}

TEST(BuilderTest, verify_findsEachKindOfDamage) {
    const Level level = pillaredHall().level;
    const auto damaged = [&](const std::function<void(Tree&)>& damage) {
        Tree tree = treeOf(level);
        damage(tree);
        return faultsOf(tree, level);
    };
    EXPECT_THAT(damaged([](Tree& t) { t.segs[0].segment.to = t.segs[0].segment.at(0.5); }),
                Contains(HasSubstr("cover")));
    EXPECT_THAT(damaged([](Tree& t) { t.segs[0].segment.to = {-90, -70}; }), Contains(HasSubstr("off its linedef")));
    EXPECT_THAT(damaged([](Tree& t) { t.nodes[0].boxes[1].high.x -= 5; }), ElementsAre(HasSubstr("box")));
    EXPECT_THAT(damaged([](Tree& t) { t.nodes[0].partition = t.nodes[0].partition.reversed(); }),
                AllOf(Contains(HasSubstr("wrong side")), Contains(HasSubstr("wrong sector"))));
    EXPECT_THAT(faultsOf(treeOf(level, {.maxDepth = 1}), level), Contains(HasSubstr("not convex")));
}

} // namespace
} // namespace fogwalk::doom
