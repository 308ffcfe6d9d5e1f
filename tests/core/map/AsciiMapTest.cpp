#include "core/map/AsciiMap.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <fmt/format.h>

namespace fogwalk::map {
namespace {

constexpr std::string_view CORNER = R"(
startRoom: hall
rooms:
  hall: {name: Hall, exits: {east: yard}}
  yard: {name: Yard, exits: {west: hall, south: well}}
  well: {name: Well, exits: {north: yard}}
)";

/// The map of `yaml` after `commands`, with a line feed before and after it.
std::string drawn(std::string_view yaml, std::string_view commands, GlyphMode mode = GlyphMode::Unicode) {
    Play play(yaml);
    play(commands);
    return "\n" + textMap(play.map(), mode).plain() + "\n";
}

TEST(AsciiMapTest, textMap_inUnicode_drawsTheThreeStatesOfFog) {
    EXPECT_EQ(drawn(CORNER, "east"), R"(
┌──────┐   ╔══════╗
│ Hall ├───╢ Yard ║
└──────┘   ╚══╤═══╝
              │
              │
           ┌╌╌╌╌╌╌┐
           ╎  ?   ╎
           └╌╌╌╌╌╌┘
)");
}

TEST(AsciiMapTest, textMap_inAscii_drawsTheSame) {
    EXPECT_EQ(drawn(CORNER, "east", GlyphMode::Ascii), R"(
+------+   ########
| Hall +---# Yard #
+------+   ########
              |
              |
           .- - - .
           :  ?   :
           '- - - '
)");
}

TEST(AsciiMapTest, textMap_inWords_saysTheSame) {
    EXPECT_EQ(drawn(CORNER, "east", GlyphMode::Words), R"(
You are in Yard. West leads to Hall. South is unexplored.
Hall. East leads to Yard.
Not yet explored: south from Yard.
)");
}

TEST(AsciiMapTest, textMap_withExitsThatAreNotStraight_drawsEachKind) {
    EXPECT_EQ(drawn(R"(
startRoom: a
rooms:
  a: {exits: {north: b, east: {to: c, door: gate}, west: a, south: {to: d, if: false}}}
  b: {exits: {west: a, up: e}}
  c: {exits: {northwest: b, tree: {to: e, name: climb tree}}}
  d:
  e:
items: {gate: {}}
)",
                    "s|e|nw|w"),
              R"(
Ground level
 ┌──────▲?─┐
╭┤    b    │
│└─────────┘
╰─────╮     ↖
      │       ╲
 ╔════╧════╗   ┌───┐
↺╢    a    ╟─◇→│ c │
 ╚════╤════╝   └───┘
      ×
      │
 ┌╌╌╌╌╌╌╌╌╌┐
 ╎    ?    ╎
 └╌╌╌╌╌╌╌╌╌┘
→ one way, ◇ door, × blocked, ▲ up, ↺ leads back
c, climb tree: unexplored
For other levels, type map up or map all.
)");
}

TEST(AsciiMapTest, textMap_whereCorridorsCross_drawsABridge) {
    EXPECT_THAT(
        drawn("startRoom: w\nrooms: {w: {exits: {e: e, ne: n}}, e: {exits: {w: w}}, n: {exits: {s: s, se: e}},\n"
              "  s: {exits: {n: n, nw: w}}}",
              "ne"),
        mentions("─╫─", "╫ bridge"));
}

TEST(AsciiMapTest, textMap_ofALongRingOfEastExits_closesItWithALabelledStub) {
    std::string yaml = "startRoom: r0\nrooms:\n";
    for (int i = 0; i < 6; ++i)
        yaml += fmt::format("  r{}: {{exits: {{east: r{}}}}}\n", i, (i + 1) % 6);
    EXPECT_THAT(drawn(yaml, "e|e|e|e|e"), AllOf(mentions("a: r", ", east: to r"), omits("╭")));
}

TEST(AsciiMapTest, textMap_withWideAndAccentedNames_staysAligned) {
    EXPECT_EQ(drawn(replaced(replaced(std::string(CORNER), "Hall", "図書館"), "Yard", "Cafe\u0301"), "e|s"), R"(
┌────────┐   ┌──────┐
│ 図書館 ├───┤ Café │
└────────┘   └──┬───┘
                │
                │
             ╔══╧═══╗
             ║ Well ║
             ╚══════╝
)");
}

TEST(AsciiMapTest, textMap_inANarrowTerminal_showsTheNamedRoomsAroundThePlayer) {
    std::string yaml = "startRoom: r0\nrooms:\n  r12: {name: End}\n";
    for (int i = 0; i < 12; ++i)
        yaml += fmt::format("  r{0}: {{name: Gallery {0}, exits: {{east: r{1}}}}}\n", i, i + 1);
    Play play(yaml);
    play("e 12 times");
    const auto inColumns = [&](int columns, bool all = false) {
        return textMap(play.map(), GlyphMode::Unicode, {.all = all}, columns).plain();
    };
    EXPECT_THAT(inColumns(250), mentions("│ Gallery 0 ├"));
    EXPECT_THAT(inColumns(100),
                AllOf(mentions("│ Gallery 7 ├", "← 7 more to the west", "map all"), omits("Gallery 6")));
    EXPECT_THAT(inColumns(100, true), AllOf(mentions("[1]", "1 Gallery 0", "13 End (you)"), omits("map all")));
    EXPECT_THAT(inColumns(30), AllOf(mentions("║ End ║", "11 more to the west", "map all"), omits("Gallery 0")));
    EXPECT_THAT(inColumns(30, true), mentions("End (you)", "Gallery 0", "Gallery 6"));
}

TEST(AsciiMapTest, map_ofOtherLevels_isShownOnRequest) {
    Play play(house());
    EXPECT_THAT(play("d|u|map"), AllOf(mentions("Hall", "map down"), omits("Cellar")));
    EXPECT_THAT(play("map down"), AllOf(mentions("1 level down", "Cellar"), omits("Hall")));
    EXPECT_THAT(play("map all"), mentions("Hall", "Cellar"));
    EXPECT_THAT(play("map up"), mentions("no level that high"));
}

TEST(AsciiMapTest, textMap_ofAStartWithoutExits_isOneCell) {
    EXPECT_EQ(drawn("startRoom: a\nrooms: {a: {name: Cell}}", "look"), "\n╔══════╗\n║ Cell ║\n╚══════╝\n");
}

} // namespace
} // namespace fogwalk::map
