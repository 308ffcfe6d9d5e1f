#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk::parser {
namespace {

constexpr std::string_view SHED = R"(
startRoom: shed
rooms:
  shed: {items: [chest, cup, key], exits: {west: {to: yard, door: hatch}, east: lane, north: moor}}
  yard: {}
  lane: {items: [bone], exits: {west: shed}}
  moor: {exits: {south: shed}}
items:
  chest: {fixed: true, container: true, initialState: closed, contains: [coin]}
  hatch: {initialState: locked, key: key}
  coin: {}
  cup: {}
  key: {}
  bone: {}
)";

/// The answer to the last of `lines` in a new game.
std::string inTheShed(std::string_view lines) {
    return Play(SHED)(lines);
}

TEST(ReferentsTest, it_afterSomethingIsRevealed_isThatUnlessOnlyTheObjectFits) {
    EXPECT_THAT(inTheShed("open chest|x it"), HasSubstr("the coin"));
    EXPECT_THAT(inTheShed("open chest|take it|i"), HasSubstr("coin"));
    EXPECT_EQ(inTheShed("open chest|close it"), "You close the chest.");
}

TEST(ReferentsTest, it_afterAnObstacle_isThatAndNothingOlder) {
    for (const std::string_view verb : {"x", "take", "open"})
        EXPECT_THAT(inTheShed("x cup|west|inventory|" + std::string(verb) + " it"), omits("cup", "Taken")) << verb;
}

TEST(ReferentsTest, it_afterAMove_isWhatCameAlongOrElseTheOneThingThere) {
    EXPECT_THAT(inTheShed("take cup|east|x it"), HasSubstr("the cup"));
    EXPECT_THAT(inTheShed("x cup|east|x it"), HasSubstr("the bone"));
    EXPECT_THAT(inTheShed("x cup|north|x it"), HasSubstr("The cup is not here"));
}

TEST(ReferentsTest, it_afterANewerCommand_neverReachesBack) {
    EXPECT_THAT(inTheShed("x chest|take cup and key|x it"), HasSubstr("the key"));
    EXPECT_THAT(inTheShed("x cup|x piano|take it"), HasSubstr("not sure what"));
    EXPECT_THAT(inTheShed("x chest|cup|x it"), HasSubstr("the cup"));
}

TEST(ReferentsTest, them_afterTwoSingleThings_isBoth) {
    EXPECT_THAT(inTheShed("take cup|take key|drop them"), mentions("cup: Dropped", "key: Dropped"));
}

TEST(ReferentsTest, pronouns_listsWhatEachStandsFor) {
    EXPECT_EQ(inTheShed("take cup and key|pronouns"), "\"it\" means the key.\n\"them\" means the cup and the key.");
}

} // namespace
} // namespace fogwalk::parser
