#include "core/map/AsciiMap.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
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

TEST(AsciiMapTest, textMap_ofAStartWithoutExits_isOneCell) {
    EXPECT_EQ(drawn("startRoom: a\nrooms: {a: {name: Cell}}", "look"), "\n╔══════╗\n║ Cell ║\n╚══════╝\n");
}

} // namespace
} // namespace fogwalk
