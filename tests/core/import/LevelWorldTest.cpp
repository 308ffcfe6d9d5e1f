#include "core/authoring/Check.hpp"
#include "core/authoring/Proof.hpp"
#include "core/base/Algorithms.hpp"
#include "core/import/Import.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/Sketch.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk::doom {
namespace {

constexpr int TAG = 5;

Sector heights(int floor, int ceiling, int tag = 0) {
    return {floor, ceiling, "FLOOR", "CEIL", 160, 0, tag};
}

/// A west room with the player, an east room with the exit switch, and between them a strip that a test shapes.
class LevelWorldTest : public testing::Test {
protected:
    /// Draws them, with the strip `length` long from x = 384 and `width` wide from y = 128.
    void draw(const Sector& strip, int eastFloor = 0, double length = 64, double width = 128) {
        east = 384 + length;
        const double top = 128 + width;
        sketch.sector({{0, 0}, {0, 384}, {384, 384}, {384, top}, {384, 128}, {384, 0}}, heights(0, 400));
        sketch.box({384, 128}, {east, top}, strip);
        sketch.sector({{east, 0}, {east, 128}, {east, top}, {east, 384}, {east + 384, 384}, {east + 384, 0}},
                      heights(eastFloor, 400));
        sketch.thing(1, {64, 64});
        sketch.between({east + 384, 384}, {east + 384, 0}).special = 11;
    }

    /// The line by which the strip is entered from the west, and the north wall of the west room.
    Linedef& threshold() { return sketch.between({384, 256}, {384, 128}); }
    Linedef& northWall() { return sketch.between({0, 384}, {384, 384}); }

    static void arm(Linedef& line, int special, int tag = TAG) {
        line.special = special;
        line.args[0] = tag;
    }

    /// The imported world, in which `check` must find nothing.
    std::shared_ptr<const World> world(MapFormat format = MapFormat::Doom, const std::string& name = "MAP01") {
        const TempFolder home;
        const Imported imported = importFile(home.write("a.wad", wadOf(sketch.lumps(name, format))));
        imported.writeTo(home / "w");
        notes = imported.notes;
        const LoadResult result = checkWorld((home / "w").string(), {}, false);
        EXPECT_EQ(diagnosticsAsText(result.diagnostics, Severity::Warning), "");
        return result.world;
    }

    /// The solver's way to win; empty if there is none.
    std::vector<std::string> walkthrough(MapFormat format = MapFormat::Doom, const std::string& name = "MAP01") {
        const solver::Verdict verdict = prove(world(format, name));
        return verdict.winnable == true ? verdict.routes.front().script.lines : std::vector<std::string>();
    }

    /// Starts the drawing again.
    void wipe() { sketch = {}; }

    Sketch sketch;
    double east = 0;
    std::vector<std::string> notes;
};

auto leaves() {
    return EndsWith("exit switch");
}

auto worksASwitch() {
    return AllOf(StartsWith("push"), Not(leaves()));
}

TEST_F(LevelWorldTest, passage_needsWidthHeadroomAndALowStep) {
    for (const auto& [strip, width, passes] :
         {std::tuple(heights(0, 56), 40, true), std::tuple(heights(0, 128), 32, false),
          std::tuple(heights(0, 55), 128, false), std::tuple(heights(24, 128), 128, true),
          std::tuple(heights(25, 128), 128, false)}) {
        wipe();
        draw(strip, 0, 64, width);
        EXPECT_EQ(!walkthrough().empty(), passes) << strip.floor << " " << strip.ceiling << " " << width;
    }
    EXPECT_THAT(notes, Contains(HasSubstr("cannot be won")));
}

TEST_F(LevelWorldTest, railingOrPillar_barsTheWay) {
    draw(heights(0, 128), 0, 64, 64);
    sketch.thing(30, {416, 160});
    EXPECT_THAT(walkthrough(), IsEmpty());
    wipe();
    draw(heights(0, 128));
    threshold().flags |= Linedef::BLOCKS;
    EXPECT_THAT(walkthrough(), IsEmpty());
}

TEST_F(LevelWorldTest, drop_leadsOneWayInItsTrueDirection) {
    draw(heights(0, 128), -64);
    Play play(world());
    const std::string start = play.room();
    EXPECT_THAT(play.opening(), mentions("Going east means dropping from a ledge."));
    EXPECT_THAT(play("x ledge"), mentions("not climb back"));
    EXPECT_THAT(play("east"), mentions("too high to climb back", "Exits: none"));
    EXPECT_NE(play.room(), start);
}

TEST_F(LevelWorldTest, staircase_isOnePlace) {
    sketch.sector({{0, 0}, {0, 384}, {384, 384}, {384, 256}, {384, 128}, {384, 0}}, heights(0, 400));
    for (int step = 0; step < 12; ++step)
        sketch.box({384 + step * 32.0, 128}, {416 + step * 32.0, 256}, heights(16 + 16 * step, 400));
    sketch.thing(1, {64, 64});
    const auto imported = world();
    ASSERT_EQ(imported->rooms.size(), 2U);
    EXPECT_THAT(Play(imported)("east"), mentions("Steps climb"));
}

TEST_F(LevelWorldTest, manualDoor_opensOnlyFromASideThatHasTheSpecial) {
    draw(heights(0, 0));
    EXPECT_THAT(walkthrough(), IsEmpty());
    arm(threshold(), 1, 0);
    EXPECT_THAT(Play(world())("east"), mentions("opening the steel door", "Exits: none"));
}

TEST_F(LevelWorldTest, keyedDoor_takesTheCardOrTheSkullOfItsColour) {
    draw(heights(0, 0));
    arm(threshold(), 28, 0);
    sketch.thing(5, {200, 200});
    EXPECT_THAT(walkthrough(), IsEmpty());
    sketch.level.things.back().type = 38;
    EXPECT_THAT(walkthrough(), ElementsAre("take red key", "east", leaves()));
}

TEST_F(LevelWorldTest, switch_worksEachKindOfMechanism) {
    for (const auto& [special, strip, eastFloor] :
         {std::tuple(103, heights(0, 0, TAG), 0), std::tuple(23, heights(128, 400, TAG), 0),
          std::tuple(102, heights(128, 400, TAG), 0), std::tuple(18, heights(-128, 400, TAG), 0),
          std::tuple(15, heights(0, 400, TAG), 48), std::tuple(127, heights(0, 400, TAG), 40)}) {
        wipe();
        draw(strip, eastFloor, 320);
        sketch.level.sectors[0].floorFlat = sketch.level.sectors[2].floorFlat = "OTHER";
        EXPECT_THAT(walkthrough(), IsEmpty()) << special;
        arm(northWall(), special);
        EXPECT_THAT(walkthrough(), AllOf(Contains(worksASwitch()), Contains(leaves()))) << special;
    }
}

TEST_F(LevelWorldTest, gunSwitchAndTripwire_openADoor) {
    draw(heights(0, 0, TAG));
    arm(northWall(), 46);
    EXPECT_THAT(walkthrough(), ElementsAre(AllOf(StartsWith("attack"), EndsWith("target")), "east", leaves()));
    arm(northWall(), 0);
    arm(sketch.line({100, 300}, {200, 300}, 0, 0), 2);
    EXPECT_THAT(Play(world())("wait"), mentions("clicks underfoot", "door rumbles open"));
}

TEST_F(LevelWorldTest, lift_carriesUpWhereAFloorThatSinksForGoodDoesNot) {
    draw(heights(128, 400, TAG), 128);
    arm(threshold(), 62);
    EXPECT_THAT(Play(world())("x lift"), mentions("platform"));
    EXPECT_THAT(Play(world())("east"), mentions("You ride the lift"));
    arm(threshold(), 23);
    EXPECT_THAT(walkthrough(), IsEmpty());
}

TEST_F(LevelWorldTest, keyOnAPillar_waitsForThatToSink) {
    draw(heights(0, 0));
    arm(threshold(), 26, 0);
    sketch.outline({{160, 160}, {192, 160}, {192, 192}, {160, 192}}, 0);
    sketch.box({160, 160}, {192, 192}, heights(100, 400, TAG));
    sketch.thing(5, {176, 176});
    arm(northWall(), 23);
    EXPECT_THAT(Play(world())("take key"), mentions("before you can reach it"));
    EXPECT_THAT(walkthrough(), ElementsAre(worksASwitch(), "take blue key", "east", leaves()));
}

TEST_F(LevelWorldTest, teleporter_worksOnlyFromItsFront) {
    draw(heights(0, 128));
    sketch.level.sectors[2].tag = TAG;
    sketch.between({east, 256}, {east, 128}).flags |= Linedef::BLOCKS;
    sketch.thing(14, {700, 200});
    arm(threshold(), 97);
    EXPECT_THAT(walkthrough(), ElementsAre("teleporter", leaves()));
    arm(threshold(), 0);
    arm(sketch.between({east, 128}, {east, 256}), 97);
    EXPECT_THAT(walkthrough(), IsEmpty());
}

TEST_F(LevelWorldTest, gap_isJumpedOnlyIfARunCarriesThatFar) {
    draw(heights(-128, 400), 0, 96);
    EXPECT_THAT(Play(world())("east"), mentions("clear the gap"));
    wipe();
    draw(heights(-128, 400), 0, 200);
    EXPECT_THAT(walkthrough(), IsEmpty());
}

TEST_F(LevelWorldTest, secretDoor_isAHiddenExitWithAClue) {
    draw(heights(0, 0));
    arm(threshold(), 1, 0);
    sketch.level.sectors[2].special = 9;
    Play play(world());
    EXPECT_THAT(play.opening(), mentions("one panel does not quite match", "Exits: none"));
    EXPECT_THAT(play("push panel|east"), mentions("found a secret"));
}

TEST_F(LevelWorldTest, doorThatIsOpenedByHand_isOpenForTheWayBackThoughASwitchWorksItToo) {
    for (const int secret : {0, 9}) {
        wipe();
        draw(heights(0, 0, TAG));
        arm(threshold(), 1, 0);
        arm(northWall(), 103);
        sketch.level.sectors[2].special = secret;
        Play play(world());
        const std::string start = play.room();
        play(secret != 0 ? "push panel|east" : "east");
        EXPECT_NE(play.room(), start);
        play("west");
        EXPECT_EQ(play.room(), start);
    }
}

TEST_F(LevelWorldTest, boss_movesTheTaggedFloorOnlyOnItsOwnMap) {
    draw(heights(128, 400, 666));
    sketch.thing(3003, {200, 200});
    EXPECT_THAT(walkthrough(MapFormat::Doom, "E1M8"), AllOf(Contains(StartsWith("attack")), Contains(leaves())));
    EXPECT_THAT(walkthrough(MapFormat::Doom, "E1M7"), IsEmpty());
}

TEST_F(LevelWorldTest, horde_becomesAFightThatAFreshPlayerWinsForTheSupplies) {
    draw(heights(0, 0));
    arm(threshold(), 1, 0);
    for (int monster = 0; monster < 40; ++monster)
        sketch.thing(monster < 5 ? 16 : 3001, {500.0 + monster * 7, 200});
    for (const int supply : {2001, 2018, 2012})
        sketch.thing(supply, {600, 100});
    Play play(world());
    play("east");
    EXPECT_THAT(play.session().summary().foes, SizeIs(AllOf(testing::Ge(1), testing::Le(3))));
    for (int round = 0; round < 30 && play.screen() == ScreenKind::Combat; ++round)
        play("shoot");
    EXPECT_THAT(play("take all"), mentions("shotgun", "armoured vest", "medical kit"));
}

TEST_F(LevelWorldTest, hubWithTwelveNeighbours_losesNoneAndSharesNoName) {
    Polygon hub{{0, 0}, {0, 384}};
    for (int cell = 0; cell < 12; ++cell) {
        const double x = 96 + cell * 320.0;
        append(hub, Polygon{{x, 384}, {x + 64, 384}});
    }
    append(hub, Polygon{{3900, 384}, {3900, 0}});
    sketch.sector(hub, heights(0, 400));
    for (int cell = 0; cell < 12; ++cell) {
        const double x = 96 + cell * 320.0;
        sketch.sector({{x - 96, 400}, {x - 96, 660}, {x + 160, 660}, {x + 160, 400}, {x + 64, 400}, {x, 400}});
        sketch.box({x, 384}, {x + 64, 400}, heights(0, 0));
        arm(sketch.between({x, 384}, {x + 64, 384}), 1, 0);
        arm(sketch.between({x + 64, 400}, {x, 400}), 1, 0);
    }
    sketch.thing(1, {64, 64});
    const auto imported = world();
    std::vector<std::string> names = mapped(imported->rooms, [&](RoomId room) { return imported->rooms[room].name; });
    sortUnique(names);
    EXPECT_THAT(names, SizeIs(AllOf(imported->rooms.size(), testing::Gt(12U))));
    EXPECT_THAT(prove(imported).unreachable.rooms, IsEmpty());
}

TEST_F(LevelWorldTest, hexenAndUdmf_haveDoorsTeleportersAndExitsButNoScripts) {
    constexpr unsigned ON_USE = 1 << 10;
    for (const MapFormat format : {MapFormat::Hexen, MapFormat::Udmf}) {
        wipe();
        draw(heights(0, 0));
        Linedef& exit = sketch.between({east + 384, 384}, {east + 384, 0});
        exit.special = 243;
        exit.flags |= ON_USE;
        arm(threshold(), 12, 0);
        threshold().flags |= ON_USE;
        EXPECT_THAT(walkthrough(format), ElementsAre("east", leaves()));
        arm(threshold(), 70);
        sketch.level.things.push_back({{700, 200}, 0, 14, TAG});
        EXPECT_THAT(walkthrough(format), ElementsAre("teleporter", leaves()));
        EXPECT_THAT(notes, Contains(HasSubstr("Scripts are not followed")));
    }
}

TEST_F(LevelWorldTest, mapWithoutAStart_isAnError) {
    draw(heights(0, 128));
    sketch.level.things.clear();
    EXPECT_THAT(messageOf<ImportError>([&] { world(); }), mentions("a.wad", "MAP01 has no player start"));
    sketch.thing(1, {-5000, 0});
    EXPECT_THAT(messageOf<ImportError>([&] { world(); }), mentions("no room for the player"));
}

} // namespace
} // namespace fogwalk::doom
