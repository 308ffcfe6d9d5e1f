#include "core/map/GameLayout.hpp"

#include "core/base/Random.hpp"
#include "core/game/Game.hpp"
#include "core/map/LayoutCache.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

#include <set>

namespace fogwalk::map {
namespace {

/// Two floors, which a hatch lets the player come to from below as well.
constexpr auto MINE = R"(
requires: [core]
startRoom: top
rooms: {top: {exits: {hatch: {to: sump, name: hatch}}}, sump: {}}
dungeons:
  mine: {entrance: top, bottom: sump, places: {cave: Rock.}, floors: {one: {rooms: 30}, two: {rooms: 12}}}
)";

constexpr Rect WHOLE_LEVEL{{-99, -99}, {99, 99}};

/// The areas of the visited rooms and of those next to them, room by room.
LayoutCache::Areas areasSeenIn(const StateView& stateView, const GameLayout& layout) {
    LayoutCache::Areas areas;
    for (const RoomId room : stateView.state().visitedRooms()) {
        areas[layout.cellOf(room).level].include(layout.cellOf(room).at);
        for (const ExitId exit : stateView.exitsOf(room))
            areas[layout.cellOf(stateView[exit].to).level].include(layout.cellOf(stateView[exit].to).at);
    }
    return areas;
}

TEST(GameLayoutTest, generatedFloor_hasACellForEachRoomAndACorridorForEachPairOfExits) {
    const std::shared_ptr<const World> world = worldFrom(MINE);
    const MapLayout written(*world);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Game game(world, GameState::beginningOf(*world, seed));
        game.start();
        game.execute(command::Descend{});
        const StateView stateView = game.view();
        const GameLayout layout(written, stateView);
        const int level = layout.cellOf(stateView.here()).level;
        std::multiset<ExitId> drawn;
        for (const Corridor& corridor : layout.corridorsNear(WHOLE_LEVEL, level))
            drawn.insert({corridor.forward, corridor.backward});
        std::multiset<ExitId> passages;
        for (const RoomId room : stateView.state().generatedFloor(FloorId(0))->roomIds()) {
            EXPECT_THAT(layout.roomsIn({layout.cellOf(room).at, layout.cellOf(room).at}, level), ElementsAre(room));
            EXPECT_THAT(layout.entrancesOf(room), SizeIs(stateView[room].exits.size()));
            for (const ExitId exit : stateView[room].exits)
                if (isCompass(stateView[exit].direction.value()))
                    passages.insert(exit);
        }
        EXPECT_EQ(drawn, passages);
    }
}

TEST(GameLayoutTest, knownAreas_throughWalksUndoingAndNewGames_areThoseOfTheKnownRooms) {
    const std::shared_ptr<const World> world = worldFrom(MINE);
    const LayoutCache layouts(world);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Game game(world, GameState::beginningOf(*world, seed));
        game.start();
        const StateView stateView = game.view();
        Random dice(seed, 0);
        for (int step = 0; step < 40; ++step) {
            const std::vector<ExitId> exits = stateView.exitsOf(stateView.here());
            if (dice.chance(15))
                game.undo();
            else
                game.execute(command::Move{.exit = exits[dice.below(exits.size())]});
            ASSERT_EQ(layouts.knownAreas(stateView), areasSeenIn(stateView, layouts.layoutFor(stateView)))
                << seed << " " << step;
        }
    }
}

} // namespace
} // namespace fogwalk::map
