#include "core/authoring/Check.hpp"
#include "core/authoring/Proof.hpp"
#include "core/base/Algorithms.hpp"
#include "core/doom/wad/Bytes.hpp"
#include "core/import/Import.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/Sketch.hpp"
#include "tests/support/TempFolder.hpp"

#include <fmt/format.h>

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

    /// Gives `line` a special of Hexen's that the player presses.
    static Linedef& use(Linedef& line, int special, std::array<int, 5> args = {}) {
        line.special = special;
        line.args = args;
        line.flags |= 1 << 10;
        return line;
    }

    /// As `draw`, with the exit switch in Hexen's terms.
    void drawForHexen(const Sector& strip, int eastFloor = 0, double length = 64) {
        draw(strip, eastFloor, length);
        use(sketch.between({east + 384, 384}, {east + 384, 0}), 243);
    }

    /// The imported world, in which `check` must find nothing.
    std::shared_ptr<const World> world(MapFormat format = MapFormat::Doom, const std::string& name = "MAP01") {
        const TempFolder home;
        LumpList lumps = sketch.lumps(name, format);
        append(lumps, otherLumps);
        const Imported imported = importFile(home.write("a.wad", wadOf(lumps)));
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
    LumpList otherLumps;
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
    EXPECT_THAT(Play(imported)("east"), mentions("Stairway", "teps"));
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
    EXPECT_THAT(walkthrough(), ElementsAre("take red skull key", "east", leaves()));
}

TEST_F(LevelWorldTest, door_thatTwoKeysFit_takesEither) {
    draw(heights(0, 0));
    arm(threshold(), 28, 0);
    sketch.thing(13, {200, 200});
    sketch.thing(38, {200, 100});
    for (const char* commands : {"take keycard|east", "take skull key|east"}) {
        Play play(world());
        const std::string start = play.room();
        play("east");
        EXPECT_EQ(play.room(), start);
        play(commands);
        EXPECT_NE(play.room(), start) << commands;
    }
}

TEST_F(LevelWorldTest, boomLock_takesJustTheKeysThatItNames) {
    constexpr int PUSHED = 0x3807;
    constexpr int RED_CARD = 1 << 6;
    constexpr int ALL_KEYS = 7 << 6;
    constexpr int SKULL_IS_CARD = 1 << 9;
    for (const auto& [bits, keys, opens] :
         std::vector<std::tuple<int, std::vector<int>, bool>>{{0, {}, false},
                                                              {0, {39}, true},
                                                              {RED_CARD, {13}, true},
                                                              {RED_CARD, {38}, false},
                                                              {RED_CARD | SKULL_IS_CARD, {38}, true},
                                                              {ALL_KEYS | SKULL_IS_CARD, {13, 40}, false},
                                                              {ALL_KEYS | SKULL_IS_CARD, {13, 40, 6}, true},
                                                              {ALL_KEYS, {13, 40, 6}, false}}) {
        wipe();
        draw(heights(0, 0));
        arm(threshold(), PUSHED | bits, 0);
        for (const int key : keys)
            sketch.thing(key, {200, 200});
        EXPECT_EQ(!walkthrough().empty(), opens) << bits << " " << keys.size();
    }
}

TEST_F(LevelWorldTest, hexenLock_takesHexensKeyAndZDoomsTakesDooms) {
    for (const auto& [format, key, lock, first] :
         {std::tuple(MapFormat::Hexen, 8030, 1, "take steel key"),
          std::tuple(MapFormat::Hexen, 8200, 11, "take castle key"), std::tuple(MapFormat::Hexen, 8030, 2, ""),
          std::tuple(MapFormat::Hexen, 13, 1, "take red key"),
          std::tuple(MapFormat::Udmf, 40, 130, "take blue skull key"), std::tuple(MapFormat::Udmf, 13, 130, "")}) {
        wipe();
        drawForHexen(heights(0, 0));
        // In UDMF, any line can have a lock.
        use(threshold(), format == MapFormat::Udmf ? 12 : 13, {0, 16, 0, format == MapFormat::Udmf ? 0 : lock}).lock =
            lock;
        sketch.thing(key, {200, 200});
        const std::vector<std::string> commands = walkthrough(format);
        EXPECT_EQ(commands.empty() ? "" : commands.front(), first) << key << " " << lock;
    }
}

TEST_F(LevelWorldTest, switch_worksEachKindOfMechanism) {
    for (const auto& [special, strip, eastFloor] :
         {std::tuple(103, heights(0, 0, TAG), 0), std::tuple(23, heights(128, 400, TAG), 0),
          std::tuple(102, heights(128, 400, TAG), 0), std::tuple(18, heights(-128, 400, TAG), 0),
          std::tuple(15, heights(0, 400, TAG), 48), std::tuple(127, heights(0, 400, TAG), 40),
          // Boom's: a floor down to the next, one up by a texture, and an elevator.
          std::tuple(221, heights(128, 400, TAG), 0), std::tuple(158, heights(-64, 400, TAG), 0),
          std::tuple(229, heights(-128, -48, TAG), 0),
          // Its generalised door, floors, ceiling and stairs.
          std::tuple(0x3C22, heights(0, 0, TAG), 0), std::tuple(0x6082, heights(128, 400, TAG), 0),
          std::tuple(0x63C2, heights(-32, 400, TAG), 24), std::tuple(0x43C2, heights(0, 32, TAG), 0),
          std::tuple(0x31C2, heights(0, 400, TAG), 48)}) {
        wipe();
        draw(strip, eastFloor, 320);
        sketch.level.sectors[0].floorFlat = sketch.level.sectors[2].floorFlat = "OTHER";
        EXPECT_THAT(walkthrough(), IsEmpty()) << special;
        arm(northWall(), special);
        EXPECT_THAT(walkthrough(), AllOf(Contains(worksASwitch()), Contains(leaves()))) << special;
    }
}

TEST_F(LevelWorldTest, zdoomSwitch_worksEachKindOfMechanismByItsArguments) {
    for (const auto& [special, args, strip, eastFloor, opens] :
         std::vector<std::tuple<int, std::array<int, 5>, Sector, int, bool>>{
             {202, {TAG, 16, 1}, heights(0, 0, TAG), 0, true},
             {202, {TAG, 16, 3}, heights(0, 0, TAG), 0, false},
             {200, {TAG, 8, 100, 0, 0}, heights(100, 400, TAG), 0, true},
             {200, {TAG, 8, 100, 0, 8}, heights(100, 400, TAG), 0, false},
             {200, {TAG, 8, 0, 3, 8}, heights(-128, 400, TAG), 0, true},
             {36, {TAG, 8, 16}, heights(128, 400, TAG), 0, true},
             {37, {TAG, 8, 8, 1}, heights(200, 400, TAG), 0, true},
             {242, {TAG, 8, 136}, heights(128, 400, TAG), 0, true},
             {41, {TAG, 8, 56}, heights(0, 0, TAG), 0, true},
             {41, {TAG, 8, 55}, heights(0, 0, TAG), 0, false},
             {203, {TAG, 8, 8, 1}, heights(128, 400, TAG), 128, true},
             {64, {TAG, 8, 8}, heights(0, 400, TAG), 128, true},
             {204, {TAG, 8, 20, 1}, heights(0, 400, TAG), 44, true}}) {
        wipe();
        drawForHexen(strip, eastFloor, 320);
        sketch.level.sectors[2].floorFlat = sketch.level.sectors[0].floorFlat = "OTHER";
        use(northWall(), special, args);
        EXPECT_EQ(!walkthrough(MapFormat::Udmf).empty(), opens) << special << " " << args[2];
    }
}

TEST_F(LevelWorldTest, boomDoorAndLift_areWorkedFromBesideThem) {
    draw(heights(0, 0));
    arm(threshold(), 0x3C07, 0);
    EXPECT_THAT(walkthrough(), ElementsAre("east", leaves()));
    arm(threshold(), 0x3C67, 0); // It only shuts.
    EXPECT_THAT(walkthrough(), IsEmpty());
    wipe();
    draw(heights(128, 400), 128);
    arm(threshold(), 0x3407, 0);
    EXPECT_THAT(Play(world())("east"), mentions("You ride the lift"));
}

TEST_F(LevelWorldTest, floor_risesByTheHeightThatTheWadGivesItsTexture) {
    draw(heights(-40, 100, TAG), 0, 320);
    arm(northWall(), 158);
    sketch.level.sidedefs[threshold().sides[1]].lower = "MINE";
    EXPECT_THAT(walkthrough(), IsEmpty());
    EXPECT_THAT(notes, Contains(HasSubstr("usual height is assumed")));
    std::string textures;
    put<4>(textures, 1, 8);
    putName(textures, "MINE");
    put<2>(textures, 0, 0, 64, 40);
    otherLumps = {{"TEXTURE1", textures}};
    EXPECT_THAT(walkthrough(), Contains(leaves()));
}

TEST_F(LevelWorldTest, floor_thatMustRiseTwice_needsTwoSwitchesOrOneThatWorksAgain) {
    draw(heights(-72, 400, TAG), 0, 320);
    arm(northWall(), 15);
    EXPECT_THAT(walkthrough(), IsEmpty());
    arm(northWall(), 66);
    EXPECT_THAT(walkthrough(), Contains(worksASwitch()).Times(2));
    arm(northWall(), 15);
    arm(sketch.between({0, 0}, {0, 384}), 15);
    EXPECT_THAT(walkthrough(), Contains(worksASwitch()).Times(2));
}

TEST_F(LevelWorldTest, tripwire_onTheWayOutOfTheStart_isCrossedByLeaving) {
    draw(heights(-64, 400, TAG), 0, 320);
    arm(threshold(), 30);
    EXPECT_THAT(prove(world()).deadEnds, IsEmpty());
}

TEST_F(LevelWorldTest, lineTeleporter_leadsToTheOtherLineOfItsTag) {
    draw(heights(0, 128));
    sketch.between({east, 256}, {east, 128}).flags |= Linedef::BLOCKS;
    arm(threshold(), 244);
    EXPECT_THAT(walkthrough(), IsEmpty());
    arm(sketch.line({600, 100}, {600, 200}, 2, 2), 0);
    EXPECT_THAT(walkthrough(), ElementsAre("teleporter", leaves()));
}

TEST_F(LevelWorldTest, levelThatCannotBeWon_namesWhereTheWayEndsAndWhy) {
    draw(heights(0, 0));
    const std::string line = fmt::format("ends at line {} (384, 192), between the sectors 0 and 1",
                                         &threshold() - sketch.level.linedefs.data());
    for (const auto& [special, cause] :
         {std::pair(0, "shut or too low"), std::pair(26, "blue key is missing"), std::pair(999, "special 999")}) {
        arm(threshold(), special, 0);
        world();
        EXPECT_THAT(notes, Contains(mentions(line, cause)));
    }
    sketch.between({east + 384, 384}, {east + 384, 0}).special = 0;
    world();
    EXPECT_THAT(notes, AllOf(Contains(mentions("has no ending")), Not(Contains(mentions("cannot be won")))));
}

TEST_F(LevelWorldTest, slabAndShutter_areDescribedAsTheyStand) {
    for (const auto& [special, strip, name, before, after] :
         {std::tuple(23, heights(128, 400, TAG), "slab", "A slab blocks the way east", "A slab has sunk"),
          std::tuple(103, heights(0, 0, TAG), "shutter", "A shutter is down", "has been raised")}) {
        wipe();
        draw(strip);
        arm(northWall(), special);
        Play play(world());
        EXPECT_THAT(play.opening(), mentions(before));
        EXPECT_THAT(play(std::string("x ") + name), omits("You see no"));
        EXPECT_THAT(play("push switch|look"), AllOf(mentions(after), omits(before)));
    }
}

TEST_F(LevelWorldTest, rooms_haveTheTerrainOfTheirFloorsAndRoofs) {
    draw(heights(0, 0));
    arm(threshold(), 1, 0);
    sketch.level.sectors[2].floorFlat = "GRASS1";
    sketch.level.sectors[2].ceilingFlat = "F_SKY1";
    const auto imported = world();
    EXPECT_THAT(mapped(imported->rooms, [&](RoomId room) { return imported->rooms[room].terrain; }),
                ElementsAre(Terrain::Interior, Terrain::Field));
}

TEST_F(LevelWorldTest, everyMonster_announcesMovesThatTheWorldDefines) {
    draw(heights(0, 0));
    arm(threshold(), 1, 0);
    sketch.thing(0, {600, 200});
    for (const int type : {3004, 9, 84, 3001, 3006, 65, 3002, 58, 3005, 71, 66, 69, 68, 67, 64, 3003, 7, 16}) {
        sketch.level.things.back().type = type;
        const auto imported = world();
        ASSERT_TRUE(imported) << type;
        Play play(imported);
        std::string rounds = play("east");
        for (int round = 0; round < 2; ++round)
            rounds += play("guard");
        EXPECT_THAT(rounds,
                    testing::AnyOf(mentions("cannot be stopped"), mentions("no guard helps"), mentions("takes 200%")))
            << type;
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
    const TempFolder home;
    std::vector<std::string> descriptions;
    const Imported files = importFile(home.write("a.wad", wadOf(sketch.lumps())));
    for (const std::string_view line : split(files.files.at("rooms.yaml"), '\n'))
        if (trim(line).starts_with("description: "))
            descriptions.emplace_back(line);
    sortUnique(descriptions);
    EXPECT_GE(descriptions.size(), names.size()) << "twelve rooms that are alike must not read alike";
}

TEST_F(LevelWorldTest, hexenAndUdmf_haveDoorsTeleportersAndExitsButNoScripts) {
    for (const MapFormat format : {MapFormat::Hexen, MapFormat::Udmf}) {
        wipe();
        drawForHexen(heights(0, 0));
        use(threshold(), 12);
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
