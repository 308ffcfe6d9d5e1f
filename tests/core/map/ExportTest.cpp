#include "core/map/DotMap.hpp"
#include "core/map/SvgMap.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk::map {
namespace {

constexpr std::string_view AWKWARD_NAMES = R"(
startRoom: node
rooms:
  node: {name: "<b>A&B \"x\" \\N\uFFFF", exits: {east: edge, up: {to: loft, door: trap}}}
  edge: {name: Edge, exits: {north: edge}}
  loft: {name: Loft}
items: {trap: {}}
)";

TEST(SvgMapTest, svgMap_escapesNamesAndNotes) {
    Play play(AWKWARD_NAMES);
    play("note </svg> & so on");
    EXPECT_THAT(svgMap(play.map()),
                AllOf(StartsWith("<svg xmlns="), EndsWith("</svg>\n"), omits("<b>", "A&B", "\uFFFF"),
                      mentions("&lt;b&gt;A&amp;B &quot;x&quot; \\N", "&lt;/svg&gt; &amp; so on")));
}

TEST(SvgMapTest, svgMap_drawsEachLevelAndEachKindOfExit) {
    Play play(AWKWARD_NAMES);
    play("e");
    EXPECT_THAT(svgMap(play.map()), mentions("1 level up", "Ground level", "room current", "room known", "<circle",
                                             "▲ ?", "class=\"arrow\""));
}

TEST(DotMapTest, dotMap_quotesIdsAndEscapesNames) {
    const std::shared_ptr<const World> world = worldFrom(AWKWARD_NAMES);
    Play play(world);
    play("e");
    EXPECT_THAT(dotMap(play.map(), *world),
                mentions(R"("node" [label="<b>A&amp;B \"x\" \\N)", R"("node" -> "edge" [taillabel="e"];)"));
}

} // namespace
} // namespace fogwalk::map
