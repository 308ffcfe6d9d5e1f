#include "core/map/Landscape.hpp"

#include "core/map/AsciiMap.hpp"
#include "core/map/SvgMap.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk::map {
namespace {

constexpr std::string_view SHORE = R"(
startRoom: quay
regions: {port: {name: The Port, terrain: street}, far: {name: Farland, terrain: wood}, deep: {name: The Deeps}}
rooms:
  quay: {region: port, landmark: anchor, exits: {west: lane, east: grove, down: pit}}
  lane: {region: port, exits: {east: quay, west: yard, north: {to: shed, if: {flag: open}, blockedText: It is barred.}}}
  yard: {region: port, exits: {east: lane}}
  shed: {exits: {south: lane}}
  grove: {region: far, landmark: tree, exits: {west: quay, east: glade}}
  glade: {region: far, exits: {west: grove}}
  pit: {region: deep, exits: {up: quay}}
rules: {r: {when: {verb: jump}, do: {set: open}}}
quests: {q: {title: The Glade, stages: {s: {text: Go., pin: grove, until: {flag: open}}}}}
)";

/// The map of `yaml` as a drawing, after `commands`.
std::string drawingAfter(std::string_view yaml, std::string_view commands) {
    Play play(yaml);
    play(commands);
    return svgMap(play.map());
}

/// The signs of the terrain around the start room, each with its place from there.
std::vector<std::tuple<long, long, std::string_view>> signsAtTheStart(const MapView& view) {
    const Point start = Point() - view.origin();
    const Rect cells = Rect{start, start}.widened(1);
    const Landscape landscape(view, MapFigure(view, cells.widened(2), 0, GlyphMode::Unicode), cells, 0);
    std::vector<std::tuple<long, long, std::string_view>> signs;
    for (const Landscape::Sign& sign : landscape.signs())
        if (const Spot at = sign.at - MapFigure::centreOf(start); std::abs(at.x) < 70 && at.y < 0)
            signs.emplace_back(std::lround(at.x), std::lround(at.y), sign.outline);
    return signs;
}

TEST(LandscapeTest, drawing_isTheSameWhateverTheUnvisitedRoomsAre) {
    const std::string seen = drawingAfter(SHORE, "west");
    for (const auto& [from, to] : {std::pair("terrain: wood", "terrain: water"),
                                   {"Farland", "Elsewhere"},
                                   {"landmark: tree", "landmark: tower"},
                                   {"grove: {region: far", "grove: {region: port"},
                                   {"pin: grove", "pin: glade"},
                                   {"{west: grove}", "{west: grove, north: shed}"}}) {
        const std::string other = replaced(std::string(SHORE), from, to);
        EXPECT_EQ(drawingAfter(other, "west"), seen) << to;
        EXPECT_NE(drawingAfter(other, "east|east"), drawingAfter(SHORE, "east|east")) << to;
    }
}

TEST(LandscapeTest, signs_stayWhereTheyAreAsTheMapGrows) {
    Play play(SHORE);
    play("west");
    const auto before = signsAtTheStart(play.map());
    EXPECT_THAT(before, Not(IsEmpty()));
    play("west");
    EXPECT_EQ(signsAtTheStart(play.map()), before);
}

TEST(LandscapeTest, coast_aroundARingOfRooms_leavesItsMiddleAHole) {
    Play play(R"(
startRoom: a
rooms:
  a: {exits: {east: b}}
  b: {exits: {east: c}}
  c: {exits: {south: d}}
  d: {exits: {south: e}}
  e: {exits: {west: f}}
  f: {exits: {west: g}}
  g: {exits: {north: h}}
  h: {exits: {north: a}}
)");
    const auto coasts = [&] {
        const Rect cells = play.map().levels().at(0).widened(1);
        return Landscape(play.map(), MapFigure(play.map(), cells, 0, GlyphMode::Unicode), cells, 0).contours(0).size();
    };
    play("e|e");
    EXPECT_EQ(coasts(), 1);
    play("s|s|w|w|n|n");
    EXPECT_EQ(coasts(), 2);
}

TEST(LandscapeTest, levelAndRegion_areNamedOnceTheyAreSeen) {
    Play play(SHORE);
    play("west|east|down");
    EXPECT_EQ(play.map().levelName(-1), "The Deeps");
    EXPECT_THAT(play.map().regions(0), ElementsAre(testing::Pair("The Port", testing::_)));
}

TEST(LandscapeTest, pin_marksAVisitedRoomWhileItsStageLasts) {
    Play play(SHORE);
    EXPECT_THAT(play("map"), Not(HasSubstr("The Glade")));
    EXPECT_THAT(play("east|west|map"), mentions("⚑ The Glade"));
    EXPECT_THAT(play("jump|map"), Not(HasSubstr("⚑")));
}

TEST(LandscapeTest, questionMark_behindABarrierThatWasFound_saysWhy) {
    EXPECT_THAT(drawingAfter(SHORE, "west"), Not(HasSubstr("found the way")));
    EXPECT_THAT(drawingAfter(SHORE, "west|north"), mentions("You found the way blocked."));
}

} // namespace
} // namespace fogwalk::map
