#include "core/map/layout/Placement.hpp"

#include "core/model/World.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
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

TEST(PlacementTest, placeRooms_withRoomsThatNoExitReaches_placesThemToo) {
    EXPECT_EQ(distinctCells(cellsFor("  a:\n  b:\n  c: {exits: {north: d}}\n  d:\n")), 4U);
}

} // namespace
} // namespace fogwalk
