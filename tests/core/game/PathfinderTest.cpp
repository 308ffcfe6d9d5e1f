#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <set>

namespace fogwalk {
namespace {

/// A hall with a short way north to a vault, and a long way east to a garden. `rules` make the short way fail.
std::string hallWith(std::string_view rules) {
    return R"(
id: hall
startRoom: hall
rooms:
  hall: {items: [lever], exits: {north: chute, east: passage}}
  chute: {exits: {north: vault, south: hall}}
  vault: {exits: {south: chute}}
  passage: {exits: {west: hall, east: gallery}}
  gallery: {exits: {west: passage, east: garden}}
  garden: {exits: {west: gallery}}
items: {lever: {fixed: true}}
rules:
  lever: {when: {verb: pull, item: lever}, do: {if: {flag: safe}, then: {clear: safe}, else: {set: safe}}}
  trap: )" +
           std::string(rules);
}

constexpr auto CHUTE = "{when: {enter: chute}, if: {not: {flag: safe}}, do: {teleport: hall}}";

/// The ways in which a rule can keep the player from getting through an exit that looks open.
constexpr std::array TRAPS{
    CHUTE,
    "{when: {verb: go, room: hall, direction: north}, if: {not: {flag: safe}}, do: {refuse: Halt.}}",
    "{when: {verb: go, room: hall, direction: north}, if: {not: {flag: safe}}, do: {say: You turn back.}}",
    "{when: {verb: go, room: hall, direction: north}, if: {not: {flag: safe}}, do: {teleport: passage}}",
};

constexpr auto RIDE = R"(
startRoom: yard
rooms:
  yard: {items: [cart, stool], exits: {east: lane}}
  lane: {exits: {west: yard, east: gate}}
  gate: {exits: {west: lane, north: {to: shed, if: {not: {inside: cart}}}}}
  shed: {exits: {south: gate}}
items: {cart: {vehicle: true}, stool: {enterable: true}}
)";

constexpr auto TWO_FLOORS = R"(
id: pit
requires: [core]
startRoom: top
rooms: {top: {}}
regions: {deep: {}}
dungeons:
  pit: {entrance: top, places: {cave: Rock.}, floors: {one: {rooms: 20, region: deep}, two: {rooms: 5}}}
)";

TEST(PathfinderTest, explore_afterOneFailure_goesElsewhereAndThenEnds) {
    for (const char* trap : TRAPS) {
        Play play(hallWith(trap));
        play("explore|explore|explore|explore");
        EXPECT_EQ(play.room(), "garden") << trap;
        play("explore"); // The chute's room is known by now, but the trap behind it may not be.
        const int turn = play.turn();
        EXPECT_THAT(play("explore"), mentions("tried every way")) << trap;
        EXPECT_EQ(play.turn(), turn) << trap;
    }
}

TEST(PathfinderTest, explore_onceTheTrapIsDisarmed_goesThrough) {
    for (const char* trap : TRAPS) {
        Play play(hallWith(trap));
        play("north|go to hall|east|east|east|go to hall|explore|pull lever|explore|explore");
        EXPECT_EQ(play.room(), "vault") << trap;
    }
}

TEST(PathfinderTest, goTo_pastAKnownTrap_takesTheLongWayOrNone) {
    Play play(replaced(hallWith(CHUTE), "west: gallery}", "west: gallery, north: vault}"));
    play("east|east|east|north|south");
    ASSERT_EQ(play.room(), "hall");
    play("go to vault");
    EXPECT_EQ(play.room(), "vault");
    play("go to hall");
    EXPECT_EQ(play.status(), Status::Refused);
    EXPECT_EQ(play.room(), "vault");
}

TEST(PathfinderTest, explore_trapThatSpringsByChance_isNotTriedAgain) {
    int falls = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Play play(hallWith("{when: {enter: chute}, if: {chance: 50}, do: {teleport: hall}}"),
                  {SessionOptions::Start::NewGame, seed});
        if (play("north"); play.room() != "hall")
            continue;
        ++falls;
        play("explore|explore|explore");
        EXPECT_THAT(play("explore"), mentions("tried every way")) << seed;
    }
    EXPECT_GT(falls, 3);
}

TEST(PathfinderTest, run_stopsBeforeAKnownTrap) {
    Play play(R"(
startRoom: a
rooms: {a: {exits: {east: b}}, b: {exits: {west: a, east: pit}}, pit: {}}
rules: {fall: {when: {enter: pit}, do: {teleport: a}}})");
    play("east|east|run east");
    EXPECT_EQ(play.room(), "b");
}

TEST(PathfinderTest, knownTrap_isSavedAndUndone) {
    const TempFolder user;
    Play(hallWith(CHUTE), Play::newGame(user.asUserFolders()))("north|save fallen");
    Play play(hallWith(CHUTE), Play::newGame(user.asUserFolders()));
    play("explore|undo|explore");
    EXPECT_EQ(play.room(), "hall");
    play("undo|load fallen|explore");
    EXPECT_EQ(play.room(), "passage");
}

TEST(PathfinderTest, knownTrap_onAGeneratedFloor_isSaved) {
    const TempFolder user;
    const std::string yaml =
        std::string(TWO_FLOORS) + "rules: {no: {when: {verb: go}, if: {region: deep}, do: {refuse: Stuck.}}}";
    Play before(yaml, Play::newGame(user.asUserFolders()));
    ASSERT_THAT(before("down|explore"), mentions("Stuck."));
    ASSERT_THAT(before("explore|explore|explore|explore|explore"), mentions("tried every way"));
    before("save stuck");
    EXPECT_THAT(Play(yaml, Play::newGame(user.asUserFolders()))("load stuck|explore"), mentions("tried every way"));
}

TEST(PathfinderTest, explore_stairsInThisRoom_comeAfterItsOtherExitsAndBeforeFarOnes) {
    Play play(R"(
startRoom: a
rooms:
  a: {exits: {east: b, west: far}}
  b: {exits: {up: loft, west: a, east: c}}
  c: {exits: {west: b}}
  loft: {}
  far: {})");
    play("east|explore");
    EXPECT_EQ(play.room(), "c");
    play("west|explore");
    EXPECT_EQ(play.room(), "loft");
}

TEST(PathfinderTest, explore_onAGeneratedFloor_finishesItFirst) {
    Play play(TWO_FLOORS);
    std::set<std::string> rooms;
    for (int room = 0; room < 20; ++room) {
        play("explore");
        rooms.insert(play.room());
    }
    EXPECT_THAT(rooms, AllOf(SizeIs(20), Each(StartsWith("pit/one/"))));
    play("explore");
    EXPECT_EQ(play.room(), "pit/two/0");
}

TEST(PathfinderTest, explore_inAVehicle_ridesAsFarAsItCanAndGetsOut) {
    Play play(RIDE);
    play("enter cart|east|east|west|west|explore");
    EXPECT_EQ(play.room(), "shed");
    EXPECT_THAT(play("south"), mentions("cart"));
}

TEST(PathfinderTest, goTo_inAVehicle_getsOutOnlyIfItMust) {
    Play play(RIDE);
    play("east|east|north|go to yard|enter cart|go to gate");
    EXPECT_THAT(play("enter cart"), mentions("already"));
    play("go to yard|go to shed");
    EXPECT_EQ(play.room(), "shed");
}

TEST(PathfinderTest, explore_whereOnlyAVehicleGoes_fetchesIt) {
    Play play(replaced(RIDE, "{not: {inside: cart}}", "{inside: cart}"));
    play("east|east|explore");
    EXPECT_EQ(play.room(), "shed");
}

TEST(PathfinderTest, explore_fromASeatThatAnExitKeepsOut_getsUp) {
    Play play(replaced(RIDE, "inside: cart", "inside: stool"));
    play("east|east|west|west|sit on stool|explore");
    EXPECT_EQ(play.room(), "shed");
}

TEST(PathfinderTest, explore_whereGettingOutWouldLoseTheGame_staysIn) {
    Play play(std::string(RIDE) + "endings: {drowned: {if: [{in: gate}, {not: {inside: cart}}]}}");
    EXPECT_THAT(play("enter cart|east|east|explore"), mentions("tried every way"));
}

TEST(PathfinderTest, explore_exitThatAsksWhereThePlayerIs_isJudgedFromItsOwnRoom) {
    Play play(replaced(RIDE, "{not: {inside: cart}}", "{in: gate}"));
    play("east|east|west|explore");
    EXPECT_EQ(play.room(), "shed");
}

} // namespace
} // namespace fogwalk
