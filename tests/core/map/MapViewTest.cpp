#include "core/map/MapView.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <fmt/core.h>

namespace fogwalk::map {
namespace {

constexpr std::string_view LANE = R"(
startRoom: a
rooms:
  a: {name: Arch, exits: {west: b}}
  b: {name: Bridge, exits: {east: a, north: c}}
  c: {name: Crypt, exits: {south: b, north: d}}
  d: {name: Dome, exits: {south: c}}
)";

/// The known rooms of level 0, each as "name@x,y fog".
std::vector<std::string> cellsOf(const MapView& view) {
    constexpr std::array<std::string_view, 3> FOGS{"current", "visited", "known"};
    std::vector<std::string> cells;
    for (const RoomCell& room : view.rooms(Rect{{-20, -20}, {20, 20}}, 0))
        cells.push_back(fmt::format("{}@{},{} {}", room.name, room.cell.at.x, room.cell.at.y,
                                    FOGS[static_cast<std::size_t>(room.fog)]));
    return cells;
}

std::vector<Connection> connectionsOf(const MapView& view) {
    return view.connections(view.levels().at(0), 0);
}

TEST(MapViewTest, rooms_atTheStart_areTheStartAndItsNeighbours) {
    EXPECT_THAT(cellsOf(Play(LANE).map()), UnorderedElementsAre("Arch@1,0 current", "@0,0 known"));
}

TEST(MapViewTest, rooms_afterAStep_growOneRingAndStartAtTheOrigin) {
    Play play(LANE);
    play("w");
    EXPECT_THAT(cellsOf(play.map()), UnorderedElementsAre("Arch@1,1 visited", "Bridge@0,1 current", "@0,0 known"));
    EXPECT_EQ(play.map().origin(), (Point{-1, -1}));
    EXPECT_EQ(play.map().levels().at(0), (Rect{{0, 0}, {1, 1}}));
}

TEST(MapViewTest, rooms_withoutExits_areOneCell) {
    const Play play("startRoom: a\nrooms: {a: {name: Cell}, b: {exits: {north: a}}}");
    EXPECT_THAT(cellsOf(play.map()), ElementsAre("Cell@0,0 current"));
    EXPECT_THAT(connectionsOf(play.map()), IsEmpty());
}

TEST(MapViewTest, knownRoom_hasNoNameExitOrMarker) {
    const Play play(house());
    int known = 0;
    for (const RoomCell& room : play.map().rooms(play.map().levels().at(0), 0)) {
        if (room.fog == Fog::Known) {
            ++known;
            EXPECT_TRUE(room.name.empty() && room.ways.empty() && room.markers.empty());
        }
    }
    EXPECT_EQ(known, 3);
    EXPECT_THAT(play.map().current().ways, Each(testing::Field(&Way::destination, IsEmpty())));
}

TEST(MapViewTest, visited_afterReturning_keepsTheOrderOfFirstVisits) {
    Play play(LANE);
    play("w|n|s|e");
    std::vector<std::string> names;
    for (const RoomCell& room : play.map().visited())
        names.push_back(room.name);
    EXPECT_THAT(names, ElementsAre("Arch", "Bridge", "Crypt"));
}

TEST(MapViewTest, copy_afterTheGameGoesOn_isUnchanged) {
    Play play(LANE);
    const MapView before = play.map();
    play("w|n");
    EXPECT_THAT(cellsOf(before), UnorderedElementsAre("Arch@1,0 current", "@0,0 known"));
}

TEST(MapViewTest, hiddenExit_untilRevealed_showsNothing) {
    Play play(R"(
startRoom: a
rooms: {a: {name: A, exits: {east: {to: b, hidden: true}}}, b: {exits: {west: a}}}
rules: {r: {when: {verb: wait}, do: {reveal: {room: a, exit: east}}}}
)");
    EXPECT_THAT(cellsOf(play.map()), ElementsAre("A@0,0 current"));
    EXPECT_THAT(connectionsOf(play.map()), IsEmpty());
    play("wait");
    EXPECT_THAT(cellsOf(play.map()), ElementsAre("A@0,0 current", "@1,0 known"));
    EXPECT_THAT(connectionsOf(play.map()), SizeIs(1));
}

TEST(MapViewTest, oneWayExit_untilItsFarRoomIsVisited_looksLikeAnyOther) {
    Play play("startRoom: a\nrooms: {a: {exits: {east: b}}, b: {}}");
    EXPECT_FALSE(connectionsOf(play.map()).at(0).oneWay);
    play("e");
    EXPECT_TRUE(connectionsOf(play.map()).at(0).oneWay);
}

TEST(MapViewTest, barrier_isShownFromWhenItIsFoundUntilItIsGone) {
    Play play(house());
    const auto eastBarrier = [&] { return play.map().current().ways.at(1).barrier; };
    play("drop key");
    EXPECT_EQ(eastBarrier(), Barrier::None);
    play("east");
    EXPECT_EQ(eastBarrier(), Barrier::Locked);
    play("take key|unlock door");
    EXPECT_EQ(eastBarrier(), Barrier::None);
}

TEST(MapViewTest, markers_inTheDarkOrInAClosedChest_areAbsent) {
    Play play(house());
    const auto markers = [&] {
        std::vector<std::string> names;
        for (const Marker& marker : play.map().current().markers)
            names.push_back(marker.name);
        return names;
    };
    EXPECT_THAT(markers(), AllOf(Contains("guard"), Contains("brass lamp"), Not(Contains("coin"))));
    play("open chest");
    EXPECT_THAT(markers(), Contains("coin"));
    play("down");
    EXPECT_THAT(markers(), IsEmpty());
}

} // namespace
} // namespace fogwalk::map
