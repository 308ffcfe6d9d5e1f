#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

class OrdersTest : public testing::Test {
protected:
    /// Expects `lines` to end in a refusal with `reason`, which costs no turn.
    void expectRefusal(std::string_view lines, std::string_view reason) {
        EXPECT_THAT(play(lines), HasSubstr(reason)) << lines;
        EXPECT_EQ(play.status(), Status::Refused) << lines;
    }

    Play play{R"(
startRoom: hall
player: {items: [ring]}
rooms:
  hall: {items: [bun, rock, safe, key, crate, lamp], npcs: [robot], exits: {north: yard, east: pond}}
  yard: {exits: {south: hall}}
  pond: {exits: {west: hall}}
items:
  ring: {essential: true}
  bun: {edible: true}
  rock: {}
  key: {}
  safe: {fixed: true, container: true, initialState: open, key: key}
  crate: {fixed: true, container: true, enterable: true}
  lamp: {light: true, initialState: off}
npcs: {robot: {obeys: true, refuses: [{room: hall, exit: east, text: It fears rust.}]}}
)"};
};

TEST_F(OrdersTest, eat_ofFoodOrAnythingElse_usesUpOnlyTheFood) {
    expectRefusal("robot, eat rock", "cannot do that");
    EXPECT_THAT(play("robot, eat bun"), mentions("takes the bun", "eats the bun"));
    EXPECT_THAT(play("look"), AllOf(mentions("rock"), omits("bun")));
}

TEST_F(OrdersTest, lock_ofAnOpenThing_needsTheKeyAndClosesItFirst) {
    expectRefusal("robot, lock safe", "no key");
    expectRefusal("robot, lock safe with rock", "does not fit");
    EXPECT_THAT(play("robot, take key|robot, lock safe"), mentions("closes the safe", "locks the safe"));
    expectRefusal("robot, lock safe", "locked already");
    expectRefusal("open safe", "locked");
}

TEST_F(OrdersTest, openAndSwitch_ofWhatCannotBeOrIsSo_areRefused) {
    expectRefusal("robot, open rock", "cannot do that");
    expectRefusal("robot, open safe", "open already");
    expectRefusal("robot, switch on rock", "cannot do that");
    EXPECT_THAT(play("robot, toggle lamp"), mentions("switches the lamp on"));
    EXPECT_THAT(play("robot, toggle lamp"), mentions("switches the lamp off"));
}

TEST_F(OrdersTest, enterAndLeave_ofAContainer_moveTheNpc) {
    expectRefusal("robot, enter rock", "cannot do that");
    EXPECT_THAT(play("robot, enter crate|x crate"), mentions("robot"));
    EXPECT_THAT(play("robot, get out"), mentions("leaves the crate"));
    EXPECT_THAT(play("x crate"), omits("robot"));
}

TEST_F(OrdersTest, goAndTake_againstALimit_giveItsReason) {
    expectRefusal("robot, east", "It fears rust.");
    expectRefusal("robot, take ring", "keep the ring");
}

} // namespace
} // namespace fogwalk
