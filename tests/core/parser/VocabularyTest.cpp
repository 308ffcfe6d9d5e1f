#include "core/base/Algorithms.hpp"
#include "core/model/World.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <set>

namespace fogwalk::parser {
namespace {

/// `pattern` in its first words, with `object` as its first object; empty if it has none.
std::string spelt(const Pattern& pattern, const std::string& object) {
    using enum Pattern::Slot;
    std::vector<std::string> words;
    for (const Pattern::Part& part : pattern.parts) {
        if (part.slot != None)
            words.push_back(part.slot == Item || part.slot == Items ? object
                                                                    : (part.slot == Target ? "floor" : "north"));
        else if (!part.choices.back().empty())
            append(words, part.choices.front());
    }
    return contains(words, object) && !pattern.has(Number) ? join(words, " ") : "";
}

TEST(VocabularyTest, everyVerb_onThePlayerAPluralANameAndAMass_answersInWholeEnglish) {
    const auto world = worldFrom(R"(
startRoom: hall
rooms: {hall: {items: [scissors, excalibur, sand], npcs: [wren]}}
items: {scissors: {fixed: true}, excalibur: {name: Excalibur, proper: true, fixed: true}, sand: {fixed: true}}
npcs: {wren: {name: Wren, pronoun: she}}
)");
    Play play(world);
    std::set<std::string> answers;
    for (const VerbId verb : world->verbs)
        for (const Pattern& pattern : world->verbs[verb].patterns)
            for (const std::string object : {"myself", "my knees", "scissors", "excalibur", "sand", "wren"})
                if (const std::string line = spelt(pattern, object); !line.empty() && !line.starts_with("save"))
                    answers.insert(play("look|" + line));
    EXPECT_GT(answers.size(), 700);
    const auto isBroken =
        containsMatch("^[a-z]|Yourself|[Yy]ou (is|has|does|stays|makes|feels) |(scissors|knees) (is|has|does) |"
                      "(sand|Wren|Excalibur) (are|have|do) |(the|a|some) (Wren|Excalibur)|"
                      " a s(and|cissors)|[{}]| [?.,]|to_");
    for (const std::string& answer : answers)
        EXPECT_THAT(answer, Not(isBroken));
}

TEST(VocabularyTest, question_forAMissingObject_isAWholeSentence) {
    Play play(house());
    EXPECT_EQ(play("set clock"), "What do you want to set the clock to?");
    EXPECT_EQ(play("look|give guard"), "What do you want to give the guard?");
    EXPECT_EQ(play("look|pick up"), "What do you want to pick up?");
    EXPECT_EQ(play("look|whisk"), "What do you want to whisk?");
}

TEST(VocabularyTest, family_withoutARule_fallsBackToARelatedVerbThatHasOne) {
    Play play(R"(
startRoom: hall
rooms: {hall: {items: [pot, rope]}}
items: {pot: {}, rope: {fixed: true}}
rules:
  mix: {when: {verb: stir, item: pot}, do: {say: MIX}}
  toll: {when: {verb: pull, item: rope}, do: {say: TOLL}}
)");
    EXPECT_EQ(play("whisk the pot"), "MIX");
    EXPECT_EQ(play("swing on the rope"), "TOLL");
    EXPECT_EQ(play("give the rope a good tug"), "TOLL");
    EXPECT_THAT(play("knead rope"), StartsWith("You knead the rope"));
}

TEST(VocabularyTest, ownVerb_withTheWordOfAFamilyOrAQuestion_staysTheWorldsOwn) {
    Play play(R"(
startRoom: hall
rooms: {hall: {items: [pot], exits: {north: yard}}, yard: {}}
items: {pot: {}}
verbs:
  stir: {reply: OWN STIR}
  credits: {reply: OWN CREDITS, refuses: true}
  copy: {patterns: [copy <words>]}
  fly: {patterns: [fly <direction>], reply: OWN FLIGHT}
  jive: {patterns: [rock and roll], reply: OWN DANCE}
  why: {patterns: [why <words>], reply: BECAUSE}
rules:
  forge: {when: {verb: copy, words: pot}, do: {refuse: OWN COPY}}
  muse: {when: {verb: think, words: home}, do: {say: OWN THOUGHT}}
)");
    EXPECT_EQ(play("stir pot"), "OWN STIR");
    EXPECT_EQ(play("credits"), "OWN CREDITS");
    EXPECT_EQ(play("copy pot"), "OWN COPY");
    EXPECT_EQ(play("fly north"), "OWN FLIGHT");
    EXPECT_EQ(play("rock and roll"), "OWN DANCE");
    EXPECT_EQ(play("why am I here"), "BECAUSE");
    EXPECT_EQ(play("think about home"), "OWN THOUGHT");
}

TEST(VocabularyTest, slip_inACommandThatWouldCostSomething_isOnlyOffered) {
    for (const std::string_view line : {"dorp key", "drop kye", "n|eat aple"}) {
        Play play(house());
        EXPECT_THAT(play(line), HasSubstr("If you meant")) << line;
        EXPECT_EQ(play.status(), Status::NotUnderstood);
        const int turn = play.turn();
        play("yes");
        EXPECT_EQ(play.turn(), turn + 1) << line;
    }
    EXPECT_THAT(Play(house())("dorp key|look|yes|i"), HasSubstr("iron key"));
}

TEST(VocabularyTest, save_withAThingThatIsHere_savesNoGameUnlessItIsQuoted) {
    for (const std::string_view line : {"save guard", "save the guard now", "save sword for later"})
        EXPECT_THAT(Play(house())(line), HasSubstr("quotes")) << line;
    for (const std::string_view line : {"save \"guard\"", "save red", "save apple"})
        EXPECT_THAT(Play(house())(line), omits("quotes")) << line;
}

TEST(VocabularyTest, ambiguousNoun_withWhichNothingCanHappen_isTheOneThatTheAuthorForesaw) {
    Play play(R"(
startRoom: hall
rooms: {hall: {items: [red_stone, blue_stone]}}
items: {red_stone: {}, blue_stone: {}}
rules:
  cold: {when: {verb: [rub, shake], item: blue_stone}, do: {refuse: COLD}}
  rattle: {when: {verb: shake, item: red_stone}, do: {say: RATTLE}}
)");
    EXPECT_EQ(play("rub stone"), "(the blue stone)\nCOLD");
    EXPECT_EQ(play("shake stone"), "(the red stone)\nRATTLE");
}

TEST(VocabularyTest, code_typedAloneOrAmongGuesses_goesToTheKeypadAndMustBeExact) {
    Play play(R"(
startRoom: hall
rooms: {hall: {items: [keypad, bell]}}
items: {keypad: {fixed: true}, bell: {}}
rules:
  right: {when: {verb: type, item: keypad, words: "0451"}, do: {say: GREEN}}
  wrong: {when: {verb: type, item: keypad}, do: {say: RED}}
)");
    for (const std::string_view line : {"type 0451", "0451", "enter the code 0451"})
        EXPECT_EQ(play(line), "(the keypad)\nGREEN") << line;
    EXPECT_EQ(play("type 99"), "(the keypad)\nRED");
    EXPECT_EQ(play("type 1 0451 2 on keypad"), "RED");
    EXPECT_THAT(play("type 0451 on piano"), HasSubstr("no \"piano\""));
}

} // namespace
} // namespace fogwalk::parser
