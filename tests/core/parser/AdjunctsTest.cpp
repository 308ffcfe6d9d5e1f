#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk::parser {
namespace {

constexpr std::string_view KITCHEN = R"(
startRoom: kitchen
player: {items: [egg, vase], wears: [apron, cap]}
rooms:
  kitchen:
    name: Old Kitchen
    scenery: {fire: It burns., step: {aliases: [peat, turves]}}
    items: [wheel, pan, right_lever]
    exits: {north: hall}
  hall: {exits: {south: kitchen}}
items:
  egg: {}
  vase: {}
  apron: {wearable: true}
  cap: {wearable: true}
  wheel: {fixed: true}
  pan: {fixed: true}
  right_lever: {fixed: true}
words: {manners: {add: [widdershins|against the sun]}}
rules:
  left: {when: {verb: turn, item: wheel, manner: anticlockwise}, do: {say: LEFT}}
  odd: {when: {verb: turn, item: wheel, manner: widdershins}, do: {say: ODD}}
  over: {when: {verb: turn, item: vase, manner: over}, do: {say: OVER}}
  fry: {when: {verb: break, item: egg, target: pan}, do: {say: FRY}}
  splat: {when: {verb: break, item: egg}, do: {say: SPLAT}}
  smash: {when: {verb: drop, item: vase, except: {manner: gently}}, do: {say: SMASH}}
  creak: {when: {verb: go, direction: north, except: {manner: quietly}}, timing: before, do: {say: CREAK}}
  clank: {when: {verb: pull, item: right_lever}, do: {say: CLANK}}
)";

/// The answer to the last of `lines` in a new game.
std::string inTheKitchen(std::string_view lines) {
    return Play(KITCHEN)(lines);
}

TEST(AdjunctsTest, manner_inAnyOfItsPhrases_reachesTheRule) {
    for (const std::string_view line :
         {"turn wheel left", "spin the wheel to the left", "turn wheel counter-clockwise",
          "slowly rotate the wheel counterclockwise", "turn wheel left by the fire", "turn wheel left again"})
        EXPECT_EQ(inTheKitchen(line), "LEFT") << line;
    EXPECT_EQ(inTheKitchen("turn wheel against the sun"), "ODD");
    EXPECT_EQ(inTheKitchen("turn vase over"), "OVER");
    for (const std::string_view line : {"turn wheel", "turn wheel clockwise"})
        EXPECT_THAT(inTheKitchen(line), HasSubstr("Nothing comes of it")) << line;
}

TEST(AdjunctsTest, manner_asAnException_letsTheUsualResultCome) {
    EXPECT_EQ(inTheKitchen("drop vase"), "SMASH");
    EXPECT_EQ(inTheKitchen("carefully put the vase down"), "Dropped.");
    EXPECT_THAT(inTheKitchen("north"), HasSubstr("CREAK"));
    EXPECT_THAT(inTheKitchen("go north on tiptoe"), AllOf(mentions("hall"), omits("CREAK")));
}

TEST(AdjunctsTest, manner_thatIsNotKnown_isAnErrorWithTheNearest) {
    EXPECT_THAT(faultsIn(replaced(std::string(KITCHEN), "manner: gently", "manner: gentyl")),
                HasSubstr("there is no manner `gentyl`; did you mean `gently`?"));
}

TEST(AdjunctsTest, wordOfManner_beforeANoun_isPartOfItsName) {
    EXPECT_EQ(inTheKitchen("pull right lever hard"), "CLANK");
    EXPECT_THAT(inTheKitchen("pull left lever"), HasSubstr("no \"left lever\""));
}

TEST(AdjunctsTest, place_thatARuleNames_isTheSecondObject) {
    EXPECT_EQ(inTheKitchen("crack the egg into the pan"), "FRY");
    EXPECT_EQ(inTheKitchen("crack the egg by the fire"), "SPLAT");
    EXPECT_EQ(inTheKitchen("crack egg to see what happens"), "SPLAT");
}

TEST(AdjunctsTest, placeToolOrCondition_thatIsStated_isNotReplacedOrOverlooked) {
    const std::string world =
        replaced(std::string(KITCHEN), "splat: {when: {verb: break, item: egg}", "splat: {when: {verb: sing}");
    EXPECT_THAT(Play(world)("crack egg"), mentions("with the pan", "FRY"));
    for (const std::string_view line :
         {"crack egg on the floor", "crack egg with my hands", "crack egg without the pan"})
        EXPECT_THAT(Play(world)(line), omits("FRY")) << line;
    EXPECT_EQ(inTheKitchen("drop vase if it is hot"), "I understood \"drop vase\", but not \"if it is hot\" after it.");
    EXPECT_THAT(inTheKitchen("drop 0 vases"), omits("SMASH"));
    EXPECT_EQ(inTheKitchen("put the egg beside the fire"), "Dropped.");
}

TEST(AdjunctsTest, place_thatIsNotHere_stopsOnlyACommandThatWouldChangeSomething) {
    for (const std::string_view line :
         {"crack egg into the bowl", "drop vase in the sink", "look under the rug", "push wheel by the qwrt"}) {
        Play play(KITCHEN);
        EXPECT_THAT(play(line), EndsWith(std::string(line.substr(line.rfind(' ') + 1)) + "\" here.")) << line;
        EXPECT_EQ(play.turn(), 0);
    }
    EXPECT_THAT(inTheKitchen("push wheel toward the horizon"), HasSubstr("You push the wheel."));
}

TEST(AdjunctsTest, answer_aboutSceneryOrTheBody_usesTheWordThatWasTyped) {
    EXPECT_EQ(inTheKitchen("take peat"), "You can't take the peat with you.");
    EXPECT_EQ(inTheKitchen("fold turves"), "The turves are better left in that shape.");
    EXPECT_EQ(inTheKitchen("take step"), "You can't take the step with you.");
    EXPECT_THAT(inTheKitchen("warm my feet by the fire"), mentions("by the fire", "warm your feet"));
    EXPECT_THAT(inTheKitchen("n|x peat"), omits("last seen"));
    EXPECT_THAT(inTheKitchen("n|x step"), mentions("last seen"));
}

TEST(AdjunctsTest, clothesPocketsAndTheRoom_meanWhatTheyShould) {
    EXPECT_THAT(inTheKitchen("undress"), mentions("take off the apron", "take off the cap"));
    EXPECT_THAT(inTheKitchen("remove cap|get dressed"), AllOf(mentions("put on the cap"), omits("apron")));
    EXPECT_THAT(inTheKitchen("drop egg|put the egg in my pocket"), HasSubstr("Taken."));
    EXPECT_EQ(inTheKitchen("crack egg with my bare hands"), "SPLAT");
    EXPECT_THAT(inTheKitchen("leave the kitchen"), HasSubstr("hall"));
}

TEST(AdjunctsTest, count_beforeAManner_repeatsJustThatOften) {
    EXPECT_EQ(inTheKitchen("exits twice quickly"), "Exits: north\nExits: north");
}

TEST(AdjunctsTest, sentence_ofNothingButAdjuncts_isRefusedWithoutTryingEveryForm) {
    std::string line = "push qwrt";
    for (int i = 0; i < 28; ++i)
        line += " gently by the fire";
    EXPECT_THAT(inTheKitchen(line), HasSubstr("qwrt"));
}

} // namespace
} // namespace fogwalk::parser
