#include "core/game/rpg/Moves.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

/// A fight with an ogre that has those further `keys`, in which no number is left to the dice.
std::string ringWith(std::string_view keys, std::string_view ring = "") {
    return fmt::format(R"(
id: ring
requires: [core]
startRoom: ring
rooms:
  ring: {{creatures: [ogre], exits: {{north: yard}}, {}}}
  yard: {{exits: {{south: ring}}}}
classes: {{"core:fighter": {{resources: {{"core:health": 200}}, abilities: [jab, stun, dart, "core:guard"]}}}}
abilities:
  "core:flee": {{chance: 100, chanceLimits: {{from: 100, to: 100}}}}
  jab: {{damage: 10}}
  dart: {{damage: 10, ranged: true}}
  stun: {{do: {{inflict: {{id: "core:stunned", turns: 1}}}}}}
  smash: {{tell: It rears., damage: 40, unstoppable: true}}
  stab: {{tell: It aims., damage: 20, pierces: true}}
  gape: {{tell: It gapes., aim: self, exposure: 200}}
  bristle: {{tell: It bristles., aim: self, exposure: 50, counter: {{damage: 7}}}}
  lick: {{tell: It licks., aim: self, if: {{resource: {{id: "core:health", of: $user, atMost: 90}}}}, do: {{restore: 5}}}}
npcs:
  ann: {{name: Ann, following: true, greeting: Lovely day!, fights: {{resources: {{"core:health": 1}}, orders: [stun]}}}}
creatures: {{ogre: {{resources: {{"core:health": 100}}, {}}}}}
)",
                       ring, keys);
}

TEST(MovesTest, pattern_isAnnouncedAndThenMadeRoundAndRound) {
    Play play(ringWith("moves: [stab, gape]"));
    EXPECT_THAT(play.opening(), mentions("It aims.", "stab: 100% to hit, 20 damage, no guard helps"));
    EXPECT_THAT(play("wait"), mentions("Health 180/200", "It gapes.", "takes 200% damage"));
    EXPECT_THAT(play("jab"), mentions("Ogre 80/100", "It aims."));
}

TEST(MovesTest, heavyBlow_isLessenedByAGuardAndNotStopped) {
    Play play(ringWith("moves: [smash]"));
    EXPECT_THAT(play("guard"), mentions("Health 190/200"));
    EXPECT_THAT(play("stun"), mentions("does not stop", "Health 150/200"));
}

TEST(MovesTest, windUp_isStoppedByAStunAndNotLessened) {
    Play play(ringWith("moves: [stab, stab, gape]"));
    EXPECT_THAT(play("guard"), mentions("Health 180/200"));
    EXPECT_THAT(play("stun"), mentions("Health 180/200", "It gapes."));
}

TEST(MovesTest, counter_befallsOnlyOneWhoComesClose) {
    Play play(ringWith("moves: [bristle]"));
    EXPECT_THAT(play("dart"), mentions("Health 200/200", "Ogre 95/100"));
    EXPECT_THAT(play("jab"), mentions("Health 193/200", "Ogre 90/100"));
}

TEST(MovesTest, announcedMove_staysThoughABlowMakesAnEarlierOnePossible) {
    Play play(ringWith("moves: [lick, stab]"));
    EXPECT_THAT(play.opening(), mentions("It aims."));
    EXPECT_THAT(play("jab"), mentions("Health 180/200", "Ogre 90/100", "It licks."));
}

TEST(MovesTest, phase_beginsAfterTheAnnouncedMoveAndSurvivesASave) {
    const TempFolder home;
    Play play(ringWith(R"(moves: [stab], phases: {mad: {if: {resource: {id: "core:health", of: $user, atMost: 90}},
                          text: It sees red., moves: [gape, smash]}})"),
              Play::newGame(home.asUserFolders()));
    EXPECT_THAT(play("jab"), mentions("Health 180/200", "It sees red.", "It gapes."));
    EXPECT_THAT(play("wait|save one|load one"), mentions("smash: "));
    EXPECT_THAT(play("wait"), omits("sees red"));
}

TEST(MovesTest, weakness_countsOnceItIsFoundAndOnlyForItsAbilities) {
    Play play(ringWith("moves: [stab], weakness: {text: Its eye is bare., to: [dart], exposure: 300}"));
    EXPECT_THAT(play("dart"), mentions("Ogre 90/100"));
    EXPECT_THAT(play("x ogre"), mentions("Its eye is bare."));
    EXPECT_THAT(play("jab|dart"), mentions("Ogre 50/100"));
}

TEST(MovesTest, ownLines_tellOfItsBlowsAndItsHurts) {
    Play play(ringWith(R"(moves: [stab], hitText: "It gores {the target}.", hurtText: It grunts.)"));
    EXPECT_THAT(play("jab"), mentions("It grunts.", "It gores you."));
}

TEST(MovesTest, companion_takesAnOrderInAnyFormUntilSheIsDown) {
    for (const char* order : {"ann, stun ogre", "tell ann to stun the ogre", "Ann, stun"})
        EXPECT_THAT(Play(ringWith("moves: [stab]", "npcs: [ann]"))(order), mentions("stunned", "Health 200/200"))
            << order;
    Play play(replaced(ringWith("moves: [smash]", "npcs: [ann]"), "It rears.,", "It rears., aim: foes,"));
    EXPECT_THAT(play("ann, dart ogre"), mentions("not among the things"));
    EXPECT_THAT(play("wait"), mentions("Ann is down."));
    for (const char* command : {"talk to ann", "ann, stun ogre", "ask ann about ogre", "look"})
        EXPECT_THAT(play(command), AllOf(mentions("Ann is down"), omits("Lovely", "with you"))) << command;
}

TEST(MovesTest, runAndRetreat_flee) {
    for (const char* command : {"run", "retreat", "run away"}) {
        Play play(ringWith("moves: [gape]"));
        play(command);
        EXPECT_EQ(play.room(), "yard") << command;
    }
}

TEST(MovesTest, wordOfAnAbility_outsideAFight_keepsItsOtherMeaning) {
    Play play(R"(
requires: [core]
startRoom: a
rooms: {a: {exits: {north: b}}, b: {scenery: {beam: Oak.}, exits: {south: a}}}
rules:
  lift: {when: {verb: lift, item: beam}, do: {say: It shifts.}}
  use: {when: {verb: use, item: beam}, do: {say: It bears you.}}
)");
    EXPECT_EQ(play("north|heave beam"), "It shifts.");
    EXPECT_EQ(play("use beam"), "It bears you.");
    play("retreat");
    EXPECT_EQ(play.room(), "a");
}

constexpr std::string_view SCHOOL = R"(
requires: [core]
startRoom: hall
rooms: {hall: {npcs: [pedlar], exits: {north: gate}}, gate: {creatures: ["core:rat"], exits: {north: out}}, out: {}}
npcs: {pedlar: {shop: true}}
rules: {lesson: {when: {verb: jump}, once: true, do: {experience: 60}}}
endings: {free: {if: {in: out}, win: true}}
)";

TEST(MovesTest, newLevel_offersOneChoiceAndWhatIsLearntKeepsItsNumber) {
    Play play(SCHOOL);
    play("improve");
    EXPECT_EQ(play.status(), Status::Refused);
    EXPECT_THAT(play("jump"), mentions("level 3", "Type improve"));
    play("improve|second wind|improve|harden|improve");
    EXPECT_EQ(play.status(), Status::Refused);
    const std::string menu = play("north");
    EXPECT_LT(menu.find(". Second wind"), menu.find(". Harden"));
    EXPECT_THAT(menu, mentions(". Harden"));
}

TEST(MovesTest, hint_whileTheChoiceOfALevelIsOpen_doesNotCallTheGameLost) {
    Play play(SCHOOL);
    EXPECT_THAT(play("jump|improve|hint"), omits("lost", "no longer be won", "cannot be won"));
}

TEST(MovesTest, number_afterALookAtTheQuests_stillAnswersTheQuestion) {
    Play play(SCHOOL);
    Play direct(SCHOOL);
    play("jump|improve|quests|2");
    EXPECT_EQ(play.status(), Status::Ok);
    EXPECT_EQ(play("character"), direct("jump|improve|2|character"));
}

TEST(MovesTest, stun_againstAMoveThatCannotBeStopped_isMarkedAsInVain) {
    Play play(ringWith("moves: [smash, stab]"));
    EXPECT_THAT(play.opening(), mentions("Stun (will not stop this move)"));
    EXPECT_THAT(play("guard"), omits("will not stop"));
}

TEST(MovesTest, sell_whatIsEquipped_asksFirst) {
    Play play(SCHOOL);
    EXPECT_THAT(play("sell sword"), mentions("You are using the sword"));
    EXPECT_THAT(play("no|inventory"), mentions("sword"));
}

TEST(MovesTest, worldThatDeletesFocusAndAllThatNeededIt_stillLoads) {
    Play play(R"(
requires: [core]
startRoom: a
rooms: {a: {creatures: ["core:rat"]}}
resources: {"core:focus": {delete: true}}
creatures: {"core:spider": {delete: true}}
classes: {"core:fighter": {delete: true}, "core:rogue": {delete: true}, "core:mage": {delete: true}, serf: {}}
abilities:
  "core:sweep": &gone {delete: true}
  "core:bash": *gone
  "core:guard": *gone
  "core:sting": *gone
  "core:lunge": *gone
  "core:spark": *gone
  "core:flare": *gone
  "core:patch_up": *gone
)");
    EXPECT_THAT(play("attack"), mentions("giant rat"));
}

} // namespace
} // namespace fogwalk
