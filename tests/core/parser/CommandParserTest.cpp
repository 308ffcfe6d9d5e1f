#include "core/parser/CommandParser.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk::parser {
namespace {

constexpr std::string_view STABLE = R"(
startRoom: stable
rooms:
  stable: {items: [key, iron_key, coat, epee, tool], npcs: [grey, groom], exits: {north: {to: loft, door: hatch}}}
  loft: {items: [diamond]}
items:
  key: {}
  iron_key: {}
  coat: {}
  epee: {name: Épée d'Or}
  tool: {name: hook and line}
  diamond: {}
  hatch: {initialState: closed, key: key}
npcs:
  grey: {name: Mr. Grey, pronoun: he, greeting: Mind the cat.}
  groom: {pronoun: she, greeting: Morning.}
)";

TEST(CommandParserTest, doubt_whenEveryReadingIsRefused_takesTheOneThatTheWorldAnswers) {
    Play play(R"(
startRoom: apiary
player: {items: [brass_key]}
rooms: {apiary: {items: [zinc_key]}}
items: {brass_key: {}, zinc_key: {}}
rules: {bees: {when: {verb: take, item: zinc_key}, do: {refuse: The bees object.}}})");
    EXPECT_THAT(play("take key"), mentions("The bees object."));
}

TEST(CommandParserTest, goTo_withTheOwnerOfARoom_findsIt) {
    Play play(
        "startRoom: yard\nrooms: {yard: {name: Cooper's Yard, exits: {east: lane}}, lane: {exits: {west: yard}}}");
    EXPECT_THAT(play("e|go to cooper"), mentions("Cooper's Yard"));
}

TEST(CommandParserTest, everyPattern_ofTheBasePack_isUnderstood) {
    const World& world = *house();
    int everyday = 0;
    for (const VerbId id : world.verbs) {
        const Verb& verb = world.verbs[id];
        everyday += verb.isAction() ? 1 : 0;
        for (const Pattern& pattern : verb.patterns) {
            const auto wordsFor = [](const Pattern::Part& part) {
                constexpr std::array FILLINGS{"", "sword", "sword", "guard", "north", "sword", "7", ""};
                return part.choices.empty() ? FILLINGS[static_cast<std::size_t>(part.slot)]
                                            : join(part.choices[0], " ");
            };
            const std::string line = join(mapped(pattern.parts, wordsFor), " ");
            Play play(house());
            const std::string answer = play(line);
            EXPECT_NE(answer, "") << line;
            EXPECT_TRUE(play.status() != Status::NotUnderstood || !verb.isAction()) << line << "\n" << answer;
        }
    }
    EXPECT_GE(everyday, 80);
}

TEST(CommandParserTest, ordinal_thatAlsoBeginsACommand_answersAQuestion) {
    Play play(
        worldFrom("{startRoom: a, rooms: {a: {items: [red_ball, blue_ball]}}, items: {red_ball: {}, blue_ball: {}},"
                  " verbs: {rally: {patterns: [second wind], reply: You rally.}}}"));
    EXPECT_EQ(play("take ball|second wind"), "You rally.");
    play("take ball|second");
    EXPECT_THAT(play.inventory(), ElementsAre("blue_ball"));
}

TEST(CommandParserTest, wholeName_beatsALongerOne) {
    Play play(STABLE);
    play("take key");
    EXPECT_THAT(play.inventory(), ElementsAre("key"));
}

TEST(CommandParserTest, names_withAccentsStopsOrAnd_areOnePhrase) {
    Play play(STABLE);
    play("take epee|take hook and line");
    EXPECT_THAT(play.inventory(), ElementsAre("epee", "tool"));
    EXPECT_THAT(play("talk to mr. grey"), mentions("Mind the cat."));
}

TEST(CommandParserTest, pronouns_followGender) {
    Play play(STABLE);
    play("x groom|x grey|x coat");
    EXPECT_EQ(play("talk to her"), "Morning.");
    EXPECT_EQ(play("talk to him"), "Mind the cat.");
    EXPECT_EQ(play("take it"), "Taken.");
}

TEST(CommandParserTest, separator_insideTheNameOfARoom_endsNoCommand) {
    Play play(R"(
startRoom: hall
rooms:
  hall: {exits: {east: close, north: hill, west: inn}}
  close: {name: "St. Mary's Close", exits: {west: hall}}
  hill: {name: "Hill, North Side", exits: {south: hall, north: cliff}}
  inn: {name: The Stand and Wait, exits: {east: hall}}
  cliff: {}
)");
    play("go to St. Mary's Close. west. go to Hill, North Side");
    EXPECT_EQ(play.room(), "hill");
    play("south|go to the stand and wait");
    EXPECT_EQ(play.room(), "inn");
    EXPECT_EQ(play.turn(), 5);
}

TEST(CommandParserTest, wordThatWasJustSaid_isNoSlip) {
    const std::string world = replaced(std::string(STABLE), "Mind the cat.", "Mind Coaat.");
    EXPECT_THAT(Play(world)("take coaat"), mentions("I read \"coaat\" as \"coat\""));
    EXPECT_EQ(Play(world)("talk to grey|take coaat"), "You see no \"coaat\" here.");
}

TEST(CommandParserTest, unseenThing_isAnsweredLikeNoThingAtAll) {
    for (const std::string_view form :
         {"take %", "find %", "go to %", "take %d", "x the % again", "%", "ask groom about %"})
        EXPECT_EQ(replaced(Play(STABLE)(replaced(std::string(form), "%", "diamond")) + "diamond", "diamond", "emerald"),
                  Play(STABLE)(replaced(std::string(form), "%", "emerald")) + "emerald");
}

TEST(CommandParserTest, question_withOneOutcomeForAllAnswers_isNotAsked) {
    Play play(replaced(std::string(STABLE), "  key: {}", "  key: {name: brass key}"));
    EXPECT_EQ(play("take all|unlock hatch with key"), "The hatch is not locked.");
}

TEST(CommandParserTest, complete_offersVerbsAndWhatIsInScope) {
    Play play(STABLE);
    EXPECT_THAT(play.session().complete("exam"), Contains("examine"));
    EXPECT_THAT(play.session().complete("n. take co"), ElementsAre("coat"));
    EXPECT_THAT(play.session().complete("take dia"), IsEmpty());
}

} // namespace
} // namespace fogwalk::parser
