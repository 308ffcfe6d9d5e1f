#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk::parser {
namespace {

constexpr std::string_view INN = R"(
startRoom: bar
player: {items: [lamp]}
rooms:
  bar: {items: [mug], npcs: [cook, sphinx], exits: {north: yard}}
  yard: {npcs: [owl], exits: {south: bar}}
items: {lamp: {aliases: [lantern]}, mug: {}}
npcs:
  cook:
    name: old cook
    topics:
      soup: SOUP
      lamp: LAMP
      light: LIGHT
      pepper: {name: salt and pepper, keywords: [salt and pepper], text: CRUET}
      rats: {only: tell, text: RATS}
      wages: {only: ask, text: WAGES}
      pay: {name: the till, if: {flag: asked}, keywords: [till], text: TILL}
      plot: {secret: true, keywords: [poison], text: PLOT, do: {set: asked}}
  sphinx: {}
  owl: {}
rules:
  riddle: {when: {verb: say, room: yard, words: [echo, "7"]}, do: {say: RIGHT}}
  song: {when: {verb: say, words: wait and see}, do: {say: SONG}}
)";

/// The answer to the last of `lines` in a new game.
std::string atTheInn(std::string_view lines) {
    return Play(INN)(lines);
}

TEST(SpeechReaderTest, speech_inAnyFrame_findsItsTopic) {
    for (const std::string_view line :
         {"tell the old cook I loved the soup", "ask cook whether there is any soup left", "cook, is there soup?",
          "is there soup, cook?", "say I came with a spoon for soup to the cook", "say to cook that soups are good",
          "ask cook if Dr. Moss made the soup", "tell cook I am cold and want soup", "cook how is the soup",
          "talk to cook|soup", "talk to cook|I could do with some soup", "talk to cook|where is the soup?",
          "talk to cook|say soup", "talk to cook|tell about soup", "talk to cook|soup|again"})
        EXPECT_THAT(atTheInn(line), AllOf(mentions("SOUP"), omits("verb", "no \""))) << line;
}

TEST(SpeechReaderTest, speech_withAnAliasOrAPronoun_findsTheTopicOfThatThing) {
    EXPECT_EQ(atTheInn("ask cook about my lantern"), "LAMP");
    EXPECT_EQ(atTheInn("x lamp|ask cook about it"), "LAMP");
}

TEST(SpeechReaderTest, speech_thatNamesNoVerb_asksOrTellsAsTheTopicNeeds) {
    EXPECT_EQ(atTheInn("talk to cook|rats"), "RATS");
    EXPECT_EQ(atTheInn("cook, what are the wages?"), "WAGES");
    EXPECT_THAT(atTheInn("tell cook about wages"), omits("WAGES"));
}

TEST(SpeechReaderTest, topic_thatIsARealWordAway_isNotBroughtUp) {
    EXPECT_THAT(atTheInn("ask cook about the night"), omits("LIGHT"));
    EXPECT_EQ(atTheInn("ask cook about the lihgt"), "LIGHT");
}

TEST(SpeechReaderTest, andOrComma_insideSpeech_endsItOnlyBeforeACommand) {
    EXPECT_EQ(atTheInn("ask cook about salt and pepper"), "CRUET");
    EXPECT_EQ(atTheInn("say wait and see"), "SONG");
    EXPECT_THAT(atTheInn("ask cook about soup and take mug"), mentions("SOUP", "Taken."));
    EXPECT_THAT(atTheInn("tell cook I like soup and take mug"), omits("Taken."));
    EXPECT_THAT(atTheInn("tell cook I like soup. take mug"), mentions("SOUP", "Taken."));
}

TEST(SpeechReaderTest, command_whileTalking_staysACommand) {
    EXPECT_EQ(atTheInn("talk to cook|I want to drop the lamp"), "Dropped.");
    EXPECT_THAT(atTheInn("talk to cook|where is the lamp?"), HasSubstr("with you"));
    for (const std::string_view line : {"take soup", "pickle the lamp", "qwrt zxcv", "what is a qwrt"}) {
        Play play(INN);
        play("talk to cook|" + std::string(line));
        EXPECT_EQ(play.status(), Status::NotUnderstood) << line;
        EXPECT_EQ(play.turn(), 1) << line;
    }
}

TEST(SpeechReaderTest, wordsForSomeoneElse_howeverTheyAreAddressed_areNotCarriedOut) {
    for (const std::string_view line :
         {"hey cook, drop the lamp", "drop the lamp, cook, please", "drop the lamp, my good cook",
          "talk to cook|I dropped the lamp", "talk to cook|could you drop the lamp?"})
        EXPECT_EQ(atTheInn(line), "LAMP") << line;
    EXPECT_THAT(atTheInn("drop cook's lamp"), omits("Dropped"));
}

TEST(SpeechReaderTest, bareTopic_beforeOrAfterTheTalk_isSaidToNobody) {
    EXPECT_THAT(atTheInn("soup"), omits("SOUP"));
    EXPECT_THAT(atTheInn("talk to cook|talk to sphinx|soup"), omits("SOUP"));
    EXPECT_THAT(atTheInn("talk to cook|n|x me|s|soup"), omits("SOUP"));
}

TEST(SpeechReaderTest, answerToARiddle_typedBare_isSaid) {
    for (const std::string_view line :
         {"n|echo", "n|talk to owl|an echo", "n|talk to owl|is it an echo?", "n|talk to owl|7"})
        EXPECT_EQ(atTheInn(line), "RIGHT") << line;
}

TEST(SpeechReaderTest, number_afterAnotherCommandHasEndedATalk_takesItUpAgainAndPicksNoTopic) {
    Play play(R"(
startRoom: bar
rooms: {bar: {npcs: [cook], scenery: {pot: Black.}}}
npcs: {cook: {topics: {soup: SOUP}, dialogue: {start: {text: WELL, answers: {hello: {text: Hello, reply: HI}}}}}}
)");
    EXPECT_THAT(play("talk to cook|x pot|1"), AllOf(mentions("WELL"), omits("SOUP")));
    EXPECT_THAT(play("1"), mentions("HI"));
}

TEST(SpeechReaderTest, topics_listsNoSecretAndKeepsItsNumbers) {
    Play play(INN);
    EXPECT_THAT(play("talk to cook|topics"), AllOf(mentions("1. soup", "5. wages"), omits("rats", "poison", "till")));
    EXPECT_EQ(play.turn(), 1);
    EXPECT_EQ(play("4"), "CRUET");
    EXPECT_THAT(play("poison|6"), HasSubstr("No topic has that number"));
    EXPECT_EQ(play("topics|6"), "TILL");
}

} // namespace
} // namespace fogwalk::parser
