#include "core/base/Algorithms.hpp"
#include "core/import/Import.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

std::string chartWith(std::string_view map) {
    return fmt::format(
        "\xEF\xBB\xBF<?xml version=\"1.0\"?><trizbort><info><title>Plan: #1</title><author>Me</author></info>"
        "<map>{}</map><settings><room name=\"A font\"/></settings></trizbort>",
        map);
}

std::string roomXml(int id, std::string_view name, std::string_view more = "") {
    return fmt::format(R"(<room id="{}" name="{}" {}/>)", id, name, more);
}

std::string lineXml(int from, std::string_view fromPort, int to, std::string_view toPort, std::string_view more = "") {
    return fmt::format(
        R"(<line {}><dock index="2" id="{}" port="{}"/><point index="1"/><dock index="0" id="{}" port="{}"/></line>)",
        more, to, toPort, from, fromPort);
}

class TrizbortWorldTest : public testing::Test {
protected:
    std::shared_ptr<const World> worldOf(std::string_view map) {
        const Imported imported = importFile(home.write("plan.trizbort", chartWith(map)));
        notes = imported.notes;
        return worldAt(imported.installIn(home.path()));
    }

    /// Each exit as "room/key>room".
    std::vector<std::string> exitsOf(std::string_view map) {
        const auto world = worldOf(map);
        return mapped(world->exits,
                      [&](ExitId id) { return world->exits[id].id + ">" + world->rooms[world->exits[id].to].id; });
    }

    const std::string twoRooms = roomXml(1, "A") + roomXml(2, "B");
    TempFolder home;
    std::vector<std::string> notes;
};

TEST_F(TrizbortWorldTest, everyPort_leadsItsOwnWayOrTheNearest) {
    for (const auto& [port, direction] :
         {std::pair("n", "north"), std::pair("nne", "north"), std::pair("ne", "northeast"), std::pair("ene", "east"),
          std::pair("ese", "east"), std::pair("sse", "south"), std::pair("sw", "southwest"), std::pair("wnw", "west")})
        EXPECT_THAT(exitsOf(twoRooms + lineXml(1, port, 2, "se")),
                    ElementsAre(fmt::format("a/{}>b", direction), "b/southeast>a"));
}

TEST_F(TrizbortWorldTest, labelsOneWayLinesAndLoops_areFollowed) {
    EXPECT_THAT(exitsOf(lineXml(1, "n", 2, "s", R"(startText="U" endText="out")") + twoRooms +
                        lineXml(2, "e", 1, "w", R"(flow="oneWay")") + lineXml(1, "s", 1, "w")),
                UnorderedElementsAre("a/up>b", "b/out>a", "b/east>a", "a/south>a", "a/west>a"));
}

TEST_F(TrizbortWorldTest, linesOnOnePort_areAllKept) {
    const std::string oneWay = R"(flow="oneWay")";
    const std::string map = twoRooms + roomXml(3, "C") + lineXml(1, "nne", 2, "s", oneWay) +
                            lineXml(1, "n", 2, "e", oneWay) + lineXml(1, "n", 3, "s", oneWay);
    EXPECT_THAT(exitsOf(map), UnorderedElementsAre("a/north>b", "a/northeast>b", "a/second_north>c"));
    EXPECT_THAT(notes, Contains(mentions("second north")));
    EXPECT_THAT(Play(worldOf(map))("second north"), StartsWith("C\n"));
}

TEST_F(TrizbortWorldTest, start_isTheMarkedRoomOrElseTheOneThatReachesMost) {
    const std::string map = twoRooms + roomXml(3, "A") + lineXml(2, "n", 1, "s", R"(flow="oneWay")");
    EXPECT_EQ(Play(worldOf(map)).room(), "b");
    EXPECT_THAT(notes, AllOf(Contains(mentions("No start is marked")), Contains(mentions("from the start to `a_2`"))));
    EXPECT_EQ(Play(worldOf(map + roomXml(4, "", R"(isStartRoom="yes")"))).room(), "room");
}

TEST_F(TrizbortWorldTest, whatIsLeftOut_getsANote) {
    worldOf(twoRooms + lineXml(1, "e", 9, "w", R"(endText="to&#10;sea")") +
            lineXml(1, "n", 2, "s", R"(style="dashed" midText="swim")"));
    EXPECT_THAT(notes, AllOf(Contains(mentions("port e of `a`", "sea")), Contains(mentions("swim")),
                             Contains(mentions("dashed"))));
}

TEST_F(TrizbortWorldTest, doorsDarknessObjectsAndEnds_play) {
    Play play(worldOf(R"(<room id="1" name="Porch" description="Wet."><objects>mat|this \| that</objects></room>)" +
                      roomXml(2, "Cellar", R"(isDark="yes" region="Below")") +
                      roomXml(3, "Lane", R"(isEndRoom="yes")") +
                      lineXml(1, "n", 2, "s", R"(door="yes" locked="yes" name="hatch")") + lineXml(1, "e", 3, "w")));
    EXPECT_THAT(play.opening(), mentions("Plan: #1", "Wet.", "a mat", "this | that", "hatch key"));
    EXPECT_THAT(play("north"), mentions("locked"));
    EXPECT_THAT(play("take key|north"), mentions("dark"));
    play("south|east");
    EXPECT_TRUE(play.session().summary().won);
}

TEST_F(TrizbortWorldTest, marksAndIndents_makePeopleContainersSupportersAndScenery) {
    Play play(worldOf(
        R"(<room id="1" name="Kitchen"><objects>Oven[cs]| tin|  pie|Wilma [f!]| apron[w]|window[s]|table[u]| mug|)"
        R"(sheep[2]|cook[m]|kettle| spout[h]|box [see note]</objects></room>)"));
    EXPECT_THAT(play.opening(), AllOf(mentions("Wilma is here", "cook", "some sheep", "box [see note]"),
                                      omits("[f", "window", "a Wilma")));
    EXPECT_THAT(play("take pie"), mentions("Taken"));
    EXPECT_THAT(play("put pie in oven|put tin on table|x table"), mentions("mug", "tin"));
    for (const char* fixed : {"take window", "take table", "take her", "take him", "take spout", "take apron"})
        EXPECT_THAT(play(fixed), omits("Taken", "You see no")) << fixed;
    EXPECT_THAT(play("take kettle"), mentions("Taken"));
}

TEST_F(TrizbortWorldTest, nameThatLooksLikeAPersons_getsNoArticle) {
    const Play play(worldOf(
        R"(<room id="1" name="A"><objects>Gold Coffin|Narelle Green|Mr Black|The Dancer|Tropgy case</objects></room>)"));
    EXPECT_THAT(play.opening(), mentions("a Gold Coffin, Narelle Green, Mr Black, the Dancer and a Tropgy case"));
}

TEST_F(TrizbortWorldTest, stub_thatNamesARoom_isJoinedToIt) {
    const auto stub = [](int room, std::string_view port, std::string_view more) {
        return fmt::format(R"(<line {}><dock index="0" id="{}" port="{}"/><point index="1"/></line>)", more, room,
                           port);
    };
    const std::string rooms = roomXml(1, "Hall") + roomXml(2, "The Cellar");
    EXPECT_THAT(exitsOf(rooms + stub(1, "sw", R"x(startText="down" endText="to cellar (trapdoor)")x")),
                UnorderedElementsAre("hall/down>the_cellar", "the_cellar/up>hall"));
    EXPECT_THAT(exitsOf(rooms + stub(1, "n", R"(flow="oneWay" midText="Cellar")")),
                ElementsAre("hall/north>the_cellar"));
    EXPECT_THAT(exitsOf(rooms + stub(1, "n", R"(endText="Cellar")") + stub(2, "e", R"(endText="Hall")")),
                UnorderedElementsAre("hall/north>the_cellar", "the_cellar/east>hall"));
    EXPECT_THAT(exitsOf(rooms + stub(1, "n", R"(endText="no cellar here")")), IsEmpty());
}

TEST_F(TrizbortWorldTest, trizbortIoJson_inEitherSpelling_plays) {
    const std::string json = R"({"title": "Io", "startRoom": 7, "elements": [
        {"id": 2, "@type": "Room", "@name": "Roof", "@endroom": true}, {"id": 9, "@type": "Note", "@text": "Mine"},
        {"id": 7, "@type": "Room", "@name": "Attic", "@description": "Dusty.", "objects": [
            {"@name": "trunk", "@kind": 8, "@content": [{"@name": "latchkey", "@kind": 5, "@description": "Bent."}]},
            {"@name": "Ada", "@kind": 1}]},
        {"id": 3, "@type": "Connector", "@dockStart": 7, "@dockEnd": 2, "@startDir": 0, "@endDir": 8, "@startType": 3,
         "@endType": 4, "@hasDoor": true, "@locked": true, "@key": "latchkey", "@name": "skylight"}]})";
    for (const char* prefix : {"", "_"}) {
        const std::string spelt = fmt::format("\xEF\xBB\xBF\r\n{}", fmt::join(split(json, '@'), prefix));
        Play play(worldAt(importFile(home.write("plan.json", spelt)).installIn(home.path())));
        EXPECT_THAT(play.opening(), mentions("Dusty.", "Ada is here"));
        EXPECT_THAT(play("up"), mentions("locked"));
        EXPECT_THAT(play("x latchkey"), mentions("Bent."));
        play("take latchkey|up");
        EXPECT_TRUE(play.session().summary().won);
    }
}

TEST_F(TrizbortWorldTest, keys_areCarriedIfTheStartIsTooDarkToFindThem) {
    Play play(worldOf(roomXml(1, "A", R"(isDark="yes" isStartRoom="yes")") + roomXml(2, "B", R"(isEndRoom="yes")") +
                      lineXml(1, "n", 2, "s", R"(door="yes" locked="yes")")));
    play("north");
    EXPECT_TRUE(play.session().summary().won);
}

TEST_F(TrizbortWorldTest, trapsSharedIdsAndFixedDoors_getANote) {
    worldOf(twoRooms + roomXml(1, "C") + lineXml(1, "n", 2, "s", R"(flow="oneWay" door="yes" openable="no")"));
    EXPECT_THAT(notes, AllOf(Contains(mentions("No line leads out of `b`")), Contains(mentions("`c` has the id")),
                             Contains(mentions("not openable"))));
}

TEST_F(TrizbortWorldTest, anyText_staysText) {
    for (const char* text : {"null", "~", "yes", "a: b # c", "{the item}", "*star", "- dash", "'", "Höhle 洞", "1e3",
                             "&amp;x", "[x], y", "player"}) {
        const auto world =
            worldOf(fmt::format(R"(<room id="1" name="{0}" description="{0}"><objects>{0}</objects></room>)", text));
        const std::string meant = text == std::string("&amp;x") ? "&x" : text;
        EXPECT_EQ(world->rooms[world->startRoom].name, meant);
        EXPECT_THAT(Play(world).opening(), mentions(fmt::format("{0}\n{0}\nYou see", meant)));
    }
}

TEST_F(TrizbortWorldTest, command_listsItsNotesAndNeverWritesOverFiles) {
    home.write("plan.trizbort", chartWith(twoRooms));
    const Invocation import{{"import", "plan.trizbort", "--out", "deep/w"}};
    EXPECT_THAT(runProgram(home, import).output, mentions("note: No start is marked", "2 rooms"));
    home.write("deep/w/rooms.yaml", "mine");
    EXPECT_EQ(runProgram(home, import).status, 1);
    EXPECT_EQ(contentOf(home / "deep/w/rooms.yaml"), "mine");
}

TEST_F(TrizbortWorldTest, command_onABadFile_saysWhyAndWritesNothing) {
    for (const auto& [bytes, cause] : {std::pair<std::string, const char*>("<html/>", "neither"),
                                       {"", "neither"},
                                       {chartWith(""), "no room"},
                                       {chartWith(twoRooms).substr(0, 130), "cut short"},
                                       {"{\n\"elements\": [", "line 2"},
                                       {R"({"name": "a package"})", "no trizbort.io map"},
                                       {R"({"elements": [1, {"type": []}]})", "no room"},
                                       {"PWAD", "cut short"}}) {
        home.write("bad", bytes);
        const Finished run = runProgram(home, {{"import", "bad", "--out", "w"}});
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.errors, mentions("bad: ", cause));
        EXPECT_FALSE(exists(home / "w"));
    }
}

TEST_F(TrizbortWorldTest, noStart_isTheFirstRoomThatLeadsToMostOthers) {
    const auto startOf = [&](int rooms, const std::vector<std::pair<int, int>>& lines) {
        std::string map;
        for (int room = 1; room <= rooms; ++room)
            map += roomXml(room, fmt::format("R{}", room));
        for (const auto& [from, to] : lines)
            map += lineXml(from, "e", to, "w", R"(flow="oneWay")");
        const Imported imported = importFile(home.write("plan.trizbort", chartWith(map)));
        const auto world = loadWorld(imported.installIn(home.path()).string()).world;
        return world->rooms[world->startRoom].id;
    };
    EXPECT_EQ(startOf(4, {{4, 3}, {3, 2}, {2, 1}}), "r4");
    EXPECT_EQ(startOf(4, {{4, 3}, {3, 2}, {2, 4}, {2, 1}}), "r2");
    EXPECT_EQ(startOf(6, {{3, 4}, {4, 1}, {1, 2}, {2, 5}, {6, 1}}), "r3");
    EXPECT_EQ(startOf(100, {{99, 100}}), "r99");
}

} // namespace
} // namespace fogwalk
