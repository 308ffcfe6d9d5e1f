#include "core/map/layout/Placement.hpp"

#include "core/model/World.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Property.hpp"

#include <fmt/format.h>

namespace fogwalk::map {
namespace {

/// The cells of the rooms in `rooms`, of which `a` is the start.
std::map<std::string, Cell> cellsFor(std::string_view rooms) {
    const std::shared_ptr<const World> world = worldFrom("startRoom: a\nrooms:\n" + std::string(rooms));
    const std::vector<Cell> cells = placeRooms(*world);
    std::map<std::string, Cell> byId;
    for (const RoomId room : world->rooms)
        byId[world->rooms[room].id] = cells.at(room.index());
    return byId;
}

std::size_t distinctCells(const std::map<std::string, Cell>& cells) {
    std::set<Cell> distinct;
    for (const auto& [id, cell] : cells)
        distinct.insert(cell);
    return distinct.size();
}

TEST(PlacementTest, placeRooms_alongEachDirection_takesOneStep) {
    auto cells = cellsFor("  a: {exits: {n: n, s: s, e: e, w: w, ne: ne, nw: nw, se: se, sw: sw, u: u, d: d}}\n"
                          "  n:\n  s:\n  e:\n  w:\n  ne:\n  nw:\n  se:\n  sw:\n  u:\n  d:\n");
    const std::map<std::string, Cell> expected{
        {"a", {}},          {"n", {{0, -1}}}, {"s", {{0, 1}}},   {"e", {{1, 0}}}, {"w", {{-1, 0}}}, {"ne", {{1, -1}}},
        {"nw", {{-1, -1}}}, {"se", {{1, 1}}}, {"sw", {{-1, 1}}}, {"u", {{}, 1}},  {"d", {{}, -1}}};
    EXPECT_EQ(cells, expected);
}

TEST(PlacementTest, placeRooms_whenTwoWantOneCell_theFirstKeepsItAndTheSecondIsNext) {
    auto cells = cellsFor("  a: {exits: {north: b, east: c}}\n  b: {exits: {east: first}}\n"
                          "  c: {exits: {north: second}}\n  first:\n  second:\n");
    EXPECT_EQ(cells["first"], (Cell{{1, -1}}));
    EXPECT_EQ((cells["second"].at - cells["first"].at).length(), 1);
    EXPECT_EQ(distinctCells(cells), 5U);
}

TEST(PlacementTest, placeRooms_onAnyPartOfAGrid_givesItsCoordinates) {
    checkProperty(40, 300, [](Draws& dice) {
        std::map<Cell, std::map<std::string_view, Cell>> exits{{{}, {}}};
        for (Cell here; dice.hasMore();) {
            const auto direction = static_cast<Direction>(dice.below(10));
            const Cell there{here.at + stepOf(direction), here.level + riseOf(direction)};
            exits[here][DIRECTIONS[direction]] = there;
            if (auto& back = exits[there]; !dice.oneIn(3))
                back[DIRECTIONS[opposite(direction)]] = here;
            here = there;
        }
        const auto idOf = [](const Cell& cell) {
            return cell == Cell() ? "a" : fmt::format("r{}_{}_{}", cell.at.x + 500, cell.at.y + 500, cell.level + 500);
        };
        std::string rooms;
        for (const auto& [cell, ways] : exits) {
            rooms += fmt::format("  {}:\n    exits:\n", idOf(cell));
            for (const auto& [direction, to] : ways)
                rooms += fmt::format("      {}: {}\n", direction, idOf(to));
        }
        for (const auto& [id, cell] : cellsFor(rooms))
            require(idOf(cell) == id, id + " is elsewhere");
    });
}

TEST(PlacementTest, placeRooms_roundALoopWithAShortSide_stretchesThatSide) {
    auto cells =
        cellsFor("  a: {exits: {e: b, s: d}}\n  b: {exits: {e: c}}\n  c: {exits: {s: e}}\n  d: {exits: {e: e}}\n  e:");
    EXPECT_EQ(cells["d"], (Cell{{0, 1}}));
    EXPECT_EQ(cells["e"], (Cell{{2, 1}}));
}

TEST(PlacementTest, placeRooms_withARingOfEastExits_givesUpOnlyOne) {
    auto cells = cellsFor("  a: {exits: {e: b}}\n  b: {exits: {e: c}}\n  c: {exits: {e: d}}\n  d: {exits: {e: a}}");
    std::set<Cell> row;
    for (const auto& [id, cell] : cells)
        row.insert(cell);
    EXPECT_EQ(row.rbegin()->at - row.begin()->at, (Point{3, 0}));
}

TEST(PlacementTest, placeRooms_whenTheFirstLinkSpoilsSeveral_dropsThatOne) {
    auto cells = cellsFor("  a: {exits: {w: z, ne: b, e: c, se: d}}\n  b: {exits: {se: z}}\n  c: {exits: {e: z}}\n"
                          "  d: {exits: {ne: z}}\n  z:");
    EXPECT_EQ(cells["z"], (Cell{{2, 0}}));
}

TEST(PlacementTest, placeRooms_withAOneWaySlideBesideTheStairs_keepsTheFloorsApart) {
    auto cells = cellsFor("  a: {exits: {up: b}}\n  b: {exits: {down: a, east: a}}");
    EXPECT_EQ(cells["b"].level, 1);
}

TEST(PlacementTest, placeRooms_withInAndNamedExits_putsThoseRoomsAlongside) {
    auto cells = cellsFor("  a: {exits: {in: b, e: c, tree: {to: d, name: climb tree}}}\n  b:\n  c:\n  d:");
    EXPECT_EQ(cells["c"], (Cell{{1, 0}}));
    for (const std::string room : {"b", "d"})
        EXPECT_EQ(std::abs(cells[room].at.x) + std::abs(cells[room].at.y) + 9 * cells[room].level, 1) << room;
}

TEST(PlacementTest, placeRooms_withThousandsThatWantOneCell_losesNone) {
    std::string rooms = "  a:\n";
    for (int i = 0; i < 2000; ++i)
        rooms += fmt::format("  r{}: {{exits: {{{}: a}}}}\n", i, i % 2 == 0 ? "north" : "in");
    EXPECT_EQ(distinctCells(cellsFor(rooms)), 2001U);
}

TEST(PlacementTest, placeRooms_withRoomsThatNoExitReaches_placesThemToo) {
    EXPECT_EQ(distinctCells(cellsFor("  a:\n  b:\n  c: {exits: {north: d}}\n  d:\n")), 4U);
}

} // namespace
} // namespace fogwalk::map
