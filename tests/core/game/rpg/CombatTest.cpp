#include "core/game/rpg/Combat.hpp"

#include "tests/support/Arena.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

namespace fogwalk {
namespace {

/// A world in which the player starts in a fight with a creature that has those `attributes`.
std::shared_ptr<const World> duel(std::string_view attributes, std::string_view more = "") {
    return worldFrom(fmt::format(R"(
requires: [core]
startRoom: ring
rooms: {{ring: {{creatures: [dummy]}}}}
creatures: {{dummy: {{attributes: {{{}}}, resources: {{"core:health": 1000}}}}}}
{})",
                                 attributes, more));
}

void expectToMatch(const Forecast& expected, const std::map<int, int>& damages, int rounds) {
    EXPECT_NEAR(100.0 * (rounds - damages.at(0)) / rounds, expected.chance, 2.5);
    EXPECT_EQ(std::next(damages.begin())->first, expected.damage.least);
    EXPECT_EQ(damages.rbegin()->first, expected.damage.most);
}

TEST(CombatTest, forecast_bothWays_matchesWhatTheDiceDo) {
    constexpr int ROUNDS = 3000;
    const auto world = duel(R"("core:agility": 7, "core:armour": 1, "core:might": 4)");
    const AbilityId attack = world->abilities.find("core:attack");
    std::map<int, int> dealt;
    std::map<int, int> taken;
    for (int seed = 0; seed < ROUNDS; ++seed) {
        Arena fight(static_cast<std::uint64_t>(seed), world);
        const int health = fight.health();
        fight.game().execute(command::UseAbility{attack});
        ++dealt[1000 - fight.health(foesHere(fight.view()).front())];
        ++taken[health - fight.health()];
    }
    const Arena start(0, world);
    const ThingId foe = foesHere(start.view()).front();
    expectToMatch(forecast(start.view(), PLAYER, world->abilities[attack], foe), dealt, ROUNDS);
    expectToMatch(forecast(start.view(), foe, world->abilities[attack], PLAYER), taken, ROUNDS);
}

TEST(CombatTest, conditions_onTheNumbersOfAFighter_followTheirChanges) {
    Play play(R"(
requires: [core]
startRoom: gym
rooms: {gym: {}}
rules:
  lift: {when: {verb: jump}, do: {train: {id: "core:might", by: 50}}}
  bleed: {when: {verb: cry}, do: {damage: 3}}
  earn: {when: {verb: sing}, do: {money: 900}}
  judge:
    when: {verb: pray}
    do:
      - {if: {attribute: {id: "core:might", atLeast: 50}}, then: {say: Strong.}}
      - {if: {resource: {id: "core:health", atMost: 99}}, then: {say: Hurt.}}
      - {if: {money: {atLeast: 900}}, then: {say: Rich.}}
)");
    EXPECT_THAT(play("pray"), omits("Strong", "Hurt", "Rich"));
    EXPECT_THAT(play("jump"), HasSubstr("is now"));
    EXPECT_THAT(play("sing|cry|pray"), mentions("Strong", "Hurt", "Rich"));
}

TEST(CombatTest, forecast_atExtremeValues_staysAChanceAndARange) {
    for (const int value : {-LARGEST_STAT, LARGEST_STAT}) {
        const auto world = duel(fmt::format(R"("core:agility": {0}, "core:armour": {0}, "core:might": {0})", value),
                                "abilities: {wild: {chance: 9999*target.core:agility, damage: 9999*core:might}}");
        const Arena start(0, world);
        const ThingId foe = foesHere(start.view()).front();
        for (const AbilityId ability : world->abilities) {
            for (const auto& [user, target] : {std::pair(PLAYER, foe), std::pair(foe, PLAYER)}) {
                const auto [chance, damage] = forecast(start.view(), user, world->abilities[ability], target);
                EXPECT_THAT(chance, testing::AllOf(testing::Ge(0), testing::Le(100)));
                EXPECT_THAT(damage.least, testing::AllOf(testing::Ge(0), testing::Le(damage.most)));
            }
        }
    }
}

TEST(CombatTest, defeat_isAnEndingThatCanBeUndone) {
    Play play(arena());
    play("west|wait|wait|wait");
    EXPECT_EQ(play.session().summary().ending, "core:defeat");
    play("undo");
    EXPECT_EQ(play.screen(), ScreenKind::Combat);
}

TEST(CombatTest, story_cannotKillAndWinsWithOneAttack) {
    SessionOptions options = Play::newGame();
    options.character.story = true;
    Play play(arena(), options);
    play("west|wait|wait|wait|wait");
    EXPECT_THAT(play("attack"), HasSubstr("The ogre falls."));
    EXPECT_EQ(play.screen(), ScreenKind::Explore);
}

/// A world whose one foe does the `effects` every turn, and that has `more`.
std::shared_ptr<const World> against(std::string_view effects, std::string_view more = "") {
    return worldFrom(fmt::format(R"(
requires: [core]
startRoom: ring
rooms: {{ring: {{creatures: [imp]}}}}
creatures: {{imp: {{abilities: [trick], resources: {{"core:health": 1000}}}}}}
abilities: {{trick: {{do: {}}}}}{})",
                                 effects, more));
}

TEST(CombatTest, foe_thatChargesOrRefuses_doesNotFreezeTheFight) {
    Play play(against("[{money: -500}, {refuse: Ha.}]"));
    play("wait|wait");
    EXPECT_EQ(play.turn(), 2);
    EXPECT_EQ(play.session().summary().money, 0);
}

TEST(CombatTest, foe_thatStunsEveryTurn_letsThePlayerActEveryOther) {
    Play play(against(R"({inflict: {id: "core:stunned", turns: 1}})"));
    EXPECT_THAT(play("wait|wait"), HasSubstr("You can't act."));
    EXPECT_THAT(play("wait"), HasSubstr("Time passes."));
}

TEST(CombatTest, foe_thatIsStunnedForOneTurn_losesJustOne) {
    Play play(against("{say: Boo.}", R"(
rules: {glare: {when: {verb: shout}, do: {inflict: {id: "core:stunned", turns: 1, on: imp}}}})"));
    EXPECT_THAT(play("shout"), testing::Not(HasSubstr("Boo.")));
    EXPECT_THAT(play("wait"), HasSubstr("Boo."));
}

TEST(CombatTest, foe_thatEscapes_isSeenToGo) {
    EXPECT_THAT(Play(against("{escape: true}"))("wait"), HasSubstr("The imp leaves."));
}

TEST(CombatTest, peacefulCreature_isNoFoe) {
    Play play("requires: [core]\nstartRoom: lea\nrooms: {lea: {creatures: [ewe]}}\ncreatures: {ewe: {hostile: false}}");
    EXPECT_THAT(play.opening(), HasSubstr("You see a ewe."));
    EXPECT_EQ(play("attack ewe"), "The ewe is not fighting you.");
}

TEST(CombatTest, foe_isNamedAsTheScreenNumbersIt) {
    Play pair(worldFrom(replaced(contentOf(fixturePath("worlds/arena/world.yaml")), "creatures: [ogre]",
                                 "creatures: [{id: ogre, count: 2}]") +
                        R"(abilities: {"core:attack": {damage: 7, chanceLimits: {from: 100, to: 100}}}
classes: {"core:fighter": {resources: {"core:health": 900}}})"));
    EXPECT_THAT(pair("west|attack ogre 2"),
                testing::AllOf(HasSubstr("First ogre 500/500"), HasSubstr("Second ogre 493/500")));
    EXPECT_THAT(pair("target first ogre|1"), HasSubstr("First ogre 493/500"));
    EXPECT_THAT(pair("kill all"), HasSubstr("You hit the first ogre"));
}

TEST(CombatTest, consumable_onTheWrongOneOrInNumbers_isRefusedAndKept) {
    Play play(arena());
    play("sell crown|yes|buy potion");
    for (const char* line : {"use potion on squire", "drink 2 potions", "use 2 potions"}) {
        play(line);
        EXPECT_EQ(play.status(), Status::Refused) << line;
    }
    EXPECT_THAT(play("inventory"), HasSubstr("2 healing potions"));
}

TEST(CombatTest, cooldownAndCosts_refuseAtNoCost) {
    Play play(duel("", R"(abilities: {"core:bash": {cooldown: 1, costs: {"core:focus": 2}}})"));
    play("bash");
    EXPECT_THAT(play("bash"), HasSubstr("Not ready"));
    EXPECT_THAT(play("wait|bash|wait|bash"), HasSubstr("That takes 2 focus."));
    EXPECT_EQ(play.turn(), 4);
}

} // namespace
} // namespace fogwalk
