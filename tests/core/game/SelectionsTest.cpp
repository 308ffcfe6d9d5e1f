#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

/// A world whose room shows nothing but `number`.
std::string showing(std::string_view number) {
    return R"(
id: t
startRoom: a
player: {items: [bag]}
counters: {big: 2000000000}
properties: {weight: 1, hue: [red, blue]}
kinds: {gem: {properties: {weight: 2}}}
items:
  bag: {contains: [ruby, {id: bead, count: 4}]}
  ruby: {kind: gem}
  opal: {kind: gem, properties: {hue: blue}}
  lost: {kind: gem}
  bead: {stackable: true}
  anvil: {fixed: true, properties: {weight: 50}}
npcs: {smith: {}}
statusLine: {template: "{number n}", numbers: {n: )" +
           std::string(number) + R"(}}
rooms:
  a: {items: [anvil], scenery: {soot: Black.}}
  b: {items: [opal], npcs: [smith]})";
}

TEST(SelectionsTest, evaluate_eachWayToSelect_givesWhatIsCountedByHand) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> CASES{{
        {"{count: gem}", "3"},
        {"{count: {holder: player}}", "6"},
        {"{count: {holder: player, directly: true}}", "1"},
        {"{count: {here: true}}", "7"},
        {"{count: {here: true, portable: false}}", "1"},
        {"{count: {near: smith, portable: true}}", "1"},
        {"{count: {thing: [soot, bead]}}", "5"},
        {"{count: {kind: gem, with: {hue: blue}}}", "1"},
        {"{count: {kind: gem, if: {onStage: $each}, not: {holder: bag}}}", "1"},
        {"{count: {with: {weight: {atLeast: 2}}}}", "4"},
        {"{sum: weight, of: {holder: player}}", "7"},
        {"[{property: weight, of: anvil, times: -2}, 1]", "-99"},
        {"[{counter: big}, {counter: big}]", "2147483647"},
        {"{counter: big, times: -1000000000}", "-2147483648"},
    }};
    for (const auto& [number, value] : CASES)
        EXPECT_EQ(Play(showing(number)).session().summary().statusLine, value) << number;
}

TEST(SelectionsTest, badSelections_areErrorsThatSayWhy) {
    EXPECT_THAT(faultsIn(showing("{sum: hue, of: gem}")), mentions("`hue` is no number"));
    EXPECT_THAT(faultsIn(showing("{sum: weight}")), mentions("`of` is missing"));
    EXPECT_THAT(faultsIn(showing("{count: gem, counter: big}")), mentions("exactly one of"));
    EXPECT_THAT(faultsIn(showing("{count: {with: {hue: bleu}}}")), mentions("`blue`"));
    EXPECT_THAT(faultsIn(showing("{count: {if: {some: {if: {some: {if: {some: gem}}}}}}}")), mentions("limit of 3"));
}

} // namespace
} // namespace fogwalk
