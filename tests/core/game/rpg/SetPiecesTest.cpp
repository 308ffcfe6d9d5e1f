
#include "tests/support/Arena.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"
#include "tests/support/Verdicts.hpp"

#include <map>
#include <set>

namespace fogwalk {
namespace {

constexpr std::string_view CRYPT = R"(
id: crypt
requires: [core]
startRoom: yard
rooms:
  yard: {}
  porch: {exits: {north: {to: shrine, if: {flag: rung}}, west: cell}}
  cell: {items: [bell], exits: {east: porch}}
  shrine: {items: [key], exits: {south: porch}}
  well: {}
  vault: {}
items: {bell: {fixed: true}, key: {}}
rules: {ring: {when: {verb: push, room: cell}, do: {set: rung}}}
dungeons:
  crypt:
    entrance: yard
    bottom: vault
    places: {hall: Bare.}
    floors:
      upper: {rooms: {from: 6, to: 12}, setPieces: [{rooms: [porch, cell, shrine]}, {rooms: [well], side: west}]}
      lower: {rooms: 2, if: {has: key}}
endings: {deep: {if: {in: vault}, win: true}}
)";

/// Explores until the player is in `room`.
void exploreTo(Play& play, std::string_view room) {
    for (int step = 0; step < 60 && play.room() != room; ++step)
        play("explore");
}

TEST(SetPiecesTest, floor_withAnySeed_hasEachPieceInItsShapeALoopAndASideWay) {
    const auto world = worldFrom(CRYPT);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Arena arena(seed, world);
        arena.game().execute(command::Descend{});
        const StateView view = arena.view();
        const GeneratedFloor& floor = *view.state().generatedFloor(FloorId(0));
        std::map<RoomId, std::pair<int, int>> cells;
        std::set<std::pair<int, int>> taken;
        for (const auto& [room, x, y] : floor.cells())
            EXPECT_TRUE(taken.insert(cells[room] = {x, y}).second) << seed;
        std::size_t corridors = 0;
        for (const auto& [room, cell] : cells)
            for (const ExitId id : view[room].exits)
                if (const Exit& exit = view[id]; cells.contains(exit.to)) {
                    const auto [east, south] = offsetOf(exit.direction.value());
                    const int across = cells.at(exit.to).first - cell.first;
                    const int down = cells.at(exit.to).second - cell.second;
                    EXPECT_TRUE(across * south == down * east && across * east + down * south > 0) << seed << exit.id;
                    ++corridors;
                }
        EXPECT_GE(corridors / 2, cells.size()) << "a tree has one corridor less than it has rooms, with seed " << seed;
    }
}

TEST(SetPiecesTest, rooms_haveTheirOwnRulesAndGatesAndAreOnTheMap) {
    Play play(CRYPT);
    exploreTo(play, "porch");
    play("north");
    EXPECT_EQ(play.room(), "porch");
    EXPECT_THAT(play("west|push bell|east|north|take key|map all"), mentions("porch", "cell", "shrine"));
    EXPECT_THAT(play.inventory(), testing::Contains("key"));
}

TEST(SetPiecesTest, solver_goesThroughThemAndMissesTheirGates) {
    EXPECT_EQ(prove(worldFrom(CRYPT)).winnable, true);
    const std::string shut = replaced(std::string(CRYPT), "do: {set: rung}", "if: {has: key}, do: {set: rung}");
    EXPECT_EQ(prove(worldFrom(shut)).winnable, false);
}

TEST(SetPiecesTest, floorOfASave_fromBeforeThePieceWasWritten_getsIt) {
    const TempFolder home;
    const std::string before =
        replaced(std::string(CRYPT), ", setPieces: [{rooms: [porch, cell, shrine]}, {rooms: [well], side: west}]", "");
    Play(before, Play::newGame(home.asUserFolders()))("down|save old");
    Play play(CRYPT, Play::newGame(home.asUserFolders()));
    play("load old");
    exploreTo(play, "porch");
    EXPECT_EQ(play.room(), "porch");
}

TEST(SetPiecesTest, piece_thatCannotKeepItsShape_isAnErrorWithTheCause) {
    const auto faultsWith = [](std::string_view from, std::string_view to) {
        return faultsIn(replaced(std::string(CRYPT), from, to));
    };
    EXPECT_THAT(faultsWith("cell, shrine]}", "cell, shrine], side: north}"), mentions("choose another `side`"));
    EXPECT_THAT(faultsWith("cell, shrine]}", "cell, shrine], side: west}"), mentions("`porch/west`"));
    EXPECT_THAT(faultsWith("[well], side: west", "[well]"), mentions("each with another `side`"));
    EXPECT_THAT(faultsWith("[well]", "[cell]"), mentions("on a floor already"));
    EXPECT_THAT(faultsWith("[well]", "[well, yard]"), mentions("no compass exit leads to `yard`"));
}

} // namespace
} // namespace fogwalk
