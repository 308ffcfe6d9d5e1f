#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

constexpr std::string_view TOWN = R"(
title: Small Town
author: The tests
requires: [core]
startRoom: square
rooms:
  square: {scenery: {sundial: {description: {if: {flag: late}, text: DUSK, else: NOON}}}, items: [box, poster], exits: {north: lane}}
  lane: {exits: {south: square, east: {to: shop, door: gate}}}
  shop: {npcs: [grocer], exits: {west: {to: lane, door: gate}, down: vault}}
  vault: {items: [ruby]}
items:
  box: {container: true, initialState: closed, contains: [pearl]}
  poster: {description: Torn., readText: Wanted - Silas Crake.}
  gate: {initialState: closed}
  pearl: {}
  ruby: {}
  plum: {value: 7, stackable: true}
npcs:
  grocer: {shop: true, items: [{id: plum, count: 3}], topics: {thief: Crake went by the ferry., vault: UNHEARD}}
quests: {errand: {title: Errand, stages: {ask: {text: Take word to Aunt Ysolde., until: {has: ruby}}}}}
rules: {dusk: {when: {enter: lane}, do: {set: late}}}
)";

class AnswersTest : public testing::Test {
protected:
    /// The answer to `question`, which must be understood and cost no turn.
    std::string ask(std::string_view question) {
        const int turn = play.turn();
        std::string answer = play(question);
        EXPECT_NE(play.status(), Status::NotUnderstood) << question;
        EXPECT_EQ(play.turn(), turn) << question;
        return answer;
    }

    TempFolder home;                                      ///< Holds the saves.
    Play play{TOWN, Play::newGame(home.asUserFolders())}; ///< The game.
};

TEST_F(AnswersTest, where_ofARoomOrAThing_givesTheWayWithoutWalking) {
    play("n|e");
    EXPECT_EQ(ask("how do I get back to the square?"), "The way to square: west, south.");
    EXPECT_THAT(ask("where did I see the poster"), mentions("last seen: square", "west, south"));
    EXPECT_EQ(ask("who has the plums?"), "The grocer has the plum.");
    EXPECT_THAT(ask("what is to the west?"), HasSubstr("lane"));
    EXPECT_THAT(ask("what's down?"), omits("vault"));
}

TEST_F(AnswersTest, question_aboutWhatHasNotBeenSeen_isAnsweredAsIfItDidNotExist) {
    for (const std::string question :
         {"where is the @", "is there a @ here", "remember the @", "what is the @", "is the @ in the box",
          "how much is the @", "is the @ open", "how many @ are there"})
        for (const std::string hidden : {"pearl", "ruby", "vault"}) {
            // The word is added to both, as an answer need not have it.
            const std::string aboutNothing = ask(replaced(question, "@", "piano")) + "piano";
            EXPECT_EQ(ask(replaced(question, "@", hidden)) + hidden, replaced(aboutNothing, "piano", hidden));
        }
}

TEST_F(AnswersTest, state_ofAThing_followsIt) {
    EXPECT_EQ(ask("is the box open?"), "The box is closed.");
    play("open box");
    EXPECT_THAT(ask("is the box empty"), mentions("The box is open.", "pearl"));
    play("north");
    EXPECT_THAT(ask("is the box open"), mentions("not here", "square"));
}

TEST_F(AnswersTest, priceAndCount_inAShop_areTheShopsOwn) {
    EXPECT_THAT(ask("how much is the poster?"), HasSubstr("Nobody here"));
    play("n|e");
    EXPECT_EQ(ask("what does a plum cost"), "The grocer asks 7 coins for the plum.");
    EXPECT_EQ(ask("how many plums are there?"), "You count 3.");
    EXPECT_THAT(ask("am I hurt?"), HasSubstr(" of "));
}

TEST_F(AnswersTest, recall_ofAThing_isWhatWasSeenThenAndNotWhatIsSoNow) {
    EXPECT_THAT(ask("remember the sundial"), omits("NOON"));
    play("x sundial|n");
    EXPECT_THAT(ask("think about the sundial"), AllOf(mentions("NOON"), omits("DUSK")));
    play("s|x sundial");
    EXPECT_THAT(ask("recall sundial"), AllOf(mentions("DUSK"), omits("NOON")));
    play("undo");
    EXPECT_THAT(ask("recall sundial"), AllOf(mentions("NOON"), omits("DUSK")));
}

TEST_F(AnswersTest, recall_ofAName_quotesQuestsAndWhatWasReadOrHeardEvenAfterALoad) {
    EXPECT_EQ(ask("who is aunt ysolde?"), "Errand: Take word to Aunt Ysolde.");
    play("remember crake");
    EXPECT_EQ(play.status(), Status::NotUnderstood);
    play("read poster|n|e|ask grocer about thief|w|save one|undo|undo|undo|undo");
    play("load one");
    EXPECT_THAT(ask("remember crake"),
                mentions("From the poster: Wanted - Silas Crake.", "From the grocer: Crake went by the ferry."));
    EXPECT_THAT(ask("what did the grocer say"), AllOf(mentions("ferry"), omits("UNHEARD")));
}

TEST_F(AnswersTest, anyOtherQuestion_getsAdviceUnlessAWordIsNone) {
    EXPECT_THAT(ask("why is the box so heavy?"), mentions("the box", "hint"));
    EXPECT_THAT(ask("is there anything to eat?"), omits("where to find"));
    EXPECT_THAT(ask("credits"), mentions("Small Town", "By The tests", "Fogwalk " FOGWALK_VERSION));
    EXPECT_EQ(play("why is the qwrt so heavy"), "I don't know the word \"qwrt\".");
    EXPECT_EQ(play.status(), Status::NotUnderstood);
}

} // namespace
} // namespace fogwalk
