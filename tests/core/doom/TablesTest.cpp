#include "core/doom/mapfmt/Tables.hpp"

#include "core/base/Algorithms.hpp"
#include "core/doom/mapfmt/Blockmap.hpp"
#include "core/doom/wad/Bytes.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"

namespace fogwalk::doom {
namespace {

/// A BLOCKMAP of one row from the origin, with those `lists` as they are.
std::string blockmapOf(const std::vector<std::vector<int>>& lists) {
    std::string bytes;
    std::string stored;
    put<2>(bytes, 0, 0, lists.size(), 1);
    for (const std::vector<int>& list : lists) {
        put<2>(bytes, 4 + lists.size() + stored.size() / 2);
        for (const int line : list)
            put<2>(stored, line);
        put<2>(stored, -1);
    }
    return bytes + stored;
}

/// Three level rooms in a row.
Sketch threeRooms() {
    Sketch sketch;
    for (const double x : {0, 200, 400})
        sketch.box({x, 0}, {x + 200, 100});
    return sketch;
}

/// Whether `sketch` needs a BLOCKMAP to list the line between its last two rooms.
bool needsInnerLine(Sketch sketch) {
    Level without = sketch.level;
    const auto index = static_cast<std::size_t>(&sketch.between({400, 100}, {400, 0}) - sketch.level.linedefs.data());
    without.linedefs[index].vertices = {0, 0};
    return !flawOfBlockmap(buildBlockmap(without), sketch.level).empty();
}

TEST(TablesTest, flawOfBlockmap_afterWallsAreAddedOrMoved_namesThem) {
    Sketch sketch = squareRoom();
    const std::string before = buildBlockmap(sketch.level);
    Level moved = sketch.level;
    moved.vertices[2] = {150, 150};
    EXPECT_THAT(flawOfBlockmap(before, moved), mentions("linedef 1 and 1 more"));
    moved.vertices[2] = {900, 256};
    EXPECT_THAT(flawOfBlockmap(before, moved), mentions("linedef 1 and 1 more")) << "outside the grid";
    sketch.outline({{100, 100}, {120, 100}, {120, 120}}, 0);
    EXPECT_THAT(flawOfBlockmap(before, sketch.level), mentions("linedef 4 and 2 more"));
}

TEST(TablesTest, flawOfBlockmap_withoutALineBetweenRooms_dependsOnWhetherItCanBlock) {
    const auto needsItAfter = [](const std::function<void(Sketch&, Level&)>& change) {
        Sketch sketch = threeRooms();
        change(sketch, sketch.level);
        return needsInnerLine(sketch);
    };
    const auto stairs = [](int special, const char* lastFlat) {
        return [=](Sketch&, Level& level) {
            level.linedefs[0].special = special;
            level.linedefs[0].args[0] = level.sectors[0].tag = 5;
            level.sectors[1].floorFlat = level.sectors[2].floorFlat = lastFlat;
        };
    };
    EXPECT_FALSE(needsInnerLine(threeRooms()));
    EXPECT_FALSE(needsItAfter([](Sketch&, Level& l) { l.sectors[2].light = l.sectors[2].special = 1; }));
    EXPECT_FALSE(needsItAfter(stairs(7, "OTHER")));
    EXPECT_TRUE(needsItAfter(stairs(7, "FLOOR")));
    EXPECT_TRUE(needsItAfter(stairs(9, "OTHER")));
    EXPECT_TRUE(needsItAfter(stairs(0x3200, "OTHER")));
    EXPECT_TRUE(needsItAfter([](Sketch&, Level& l) { l.sectors[2].floor = 8; }));
    EXPECT_TRUE(needsItAfter([](Sketch&, Level& l) { l.sectors[2].ceiling = 40; }));
    EXPECT_TRUE(needsItAfter([](Sketch&, Level& l) { l.sectors[2].tag = 3; }));
    EXPECT_TRUE(needsItAfter([](Sketch&, Level& l) { l.sectors[2].special = 10; }));
    EXPECT_TRUE(needsItAfter([](Sketch&, Level& l) { l.hexenSpecials = true; }));
    EXPECT_TRUE(needsItAfter([](Sketch& s, Level&) { s.between({200, 100}, {200, 0}).special = 1; }));
    EXPECT_TRUE(needsItAfter([](Sketch& s, Level&) { s.between({400, 100}, {400, 0}).special = 52; }));
    EXPECT_TRUE(needsItAfter([](Sketch& s, Level&) { s.between({400, 100}, {400, 0}).flags |= 2; }));
}

TEST(TablesTest, flawOfBlockmap_ofAnotherBuilder_isNoneIfAnEngineFindsEachLine) {
    Sketch sketch;
    sketch.box({0, 0}, {128, 100});
    EXPECT_EQ(flawOfBlockmap(blockmapOf({{0, 0, 1, 2, 3}}), sketch.level), "") << "a line on the edge of the grid";
    EXPECT_EQ(flawOfBlockmap(blockmapOf({{0, 1, 3}, {2}}), sketch.level), "") << "no leading zeros";
    EXPECT_EQ(flawOfBlockmap(blockmapOf({{0, 3, 2, 1, 0}}) + '\0', sketch.level), "") << "padding";
    EXPECT_THAT(flawOfBlockmap(blockmapOf({{0, 1, 3}, {0, 2}}), sketch.level), mentions("linedef 0"));
    EXPECT_THAT(flawOfBlockmap(blockmapOf({{0, 0, 1, 2, 3, 4}}), sketch.level), mentions("names linedef 4"));
    const std::string whole = blockmapOf({{0, 0, 1, 2, 3}});
    for (std::size_t size = 0; size < whole.size(); ++size)
        EXPECT_NE(flawOfBlockmap(whole.substr(0, size), sketch.level), "") << size;
}

TEST(TablesTest, buildBlockmap_longParallelWalls_storesEqualListsOnceAndFitsVanilla) {
    Sketch sketch;
    for (int row = 0; row < 120; ++row)
        sketch.box({0, row * 128.0 + 10}, {15000, row * 128.0 + 60});
    const std::string bytes = buildBlockmap(sketch.level);
    // The header, 118 by 120 offsets, and in each row two lists of three lines and one of two.
    EXPECT_EQ(bytes.size(), 2U * (4 + 118 * 120 + 120 * (5 + 5 + 4)));
    EXPECT_FALSE(isBlockmapBeyondVanilla(bytes));
    EXPECT_EQ(flawOfBlockmap(bytes, sketch.level), "");
}

TEST(TablesTest, staleTablesOf_hugeMap_wantsAnEmptyBlockmapAndAcceptsIt) {
    Sketch sketch;
    sketch.box({-12000, -12000}, {12000, 12000});
    EXPECT_TRUE(isBlockmapBeyondVanilla(buildBlockmap(sketch.level)));
    sketch.box({20000, 20000}, {30000, 30000});
    const auto staleWith = [&](const std::string& blockmap) {
        LumpList lumps = sketch.lumps();
        append(lumps, LumpList{{"REJECT", "x"}, {"BLOCKMAP", blockmap}});
        return mapped(staleTablesOf(Wad(wadOf(lumps)).map(), sketch.level), &StaleTable::replacement);
    };
    EXPECT_THAT(staleWith("old"), ElementsAre(""));
    EXPECT_THAT(staleWith(""), IsEmpty());
}

} // namespace
} // namespace fogwalk::doom
