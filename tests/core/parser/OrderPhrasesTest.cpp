#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

/// The answer to `order` from a robot whose rules only listen for phrases.
std::string answerOfRobot(std::string_view order) {
    return Play(R"(
startRoom: a
rooms: {a: {npcs: [robot], items: [button, lever]}}
items: {button: {}, lever: {}}
npcs: {robot: {}}
rules:
  push: {when: {verb: tell, npc: robot, words: push button}, do: {say: Click.}}
  chant: {when: {verb: tell, npc: robot, words: klaatu}, do: {say: Hum.}}
  spare: {when: {verb: tell, npc: robot, words: do not shoot}, do: {say: Peace.}})")(order);
}

TEST(OrderPhrasesTest, phrase_thatReadsAsACommand_isMeantByAnyWordsForThat) {
    for (const char* order :
         {"robot, push button", "robot, press the button", "ask robot to push the button", "x button|robot, push it"})
        EXPECT_EQ(answerOfRobot(order), "Click.") << order;
}

TEST(OrderPhrasesTest, order_notToDoItOrToDoAnotherThing_meansNoSuchPhrase) {
    for (const char* order : {"robot, do not push button", "robot, don't push button",
                              "tell robot to never push button", "robot, push lever"})
        EXPECT_THAT(answerOfRobot(order), omits("Click.")) << order;
}

TEST(OrderPhrasesTest, otherPhrases_areMeantByTheirWords) {
    EXPECT_EQ(answerOfRobot("robot, klaatu barada"), "Hum.");
    EXPECT_EQ(answerOfRobot("robot, do not shoot"), "Peace.");
}

} // namespace
} // namespace fogwalk
