#include "core/authoring/Proof.hpp"
#include "core/game/Game.hpp"
#include "core/solver/Plans.hpp"
#include "core/solver/Scout.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Verdict verdictOn(const std::string& yaml) {
    return prove(worldFrom("startRoom: hall\nendings: {out: {if: {in: yard}, win: true}}\n" + yaml));
}

std::vector<std::string> reasonsOf(const Verdict& verdict) {
    std::vector<std::string> reasons;
    reasons.reserve(verdict.deadEnds.size());
    for (const Verdict::DeadEnd& end : verdict.deadEnds)
        reasons.push_back(end.reason);
    return reasons;
}

TEST(SolverTest, house_canBeWonUnlessTheAppleIsEaten) {
    const Verdict verdict = prove(house());
    ASSERT_EQ(verdict.winnable, true);
    EXPECT_TRUE(verdict.complete);
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(mentions("after `eat apple`", "nothing sets `gate_open`")));
    Play play(house());
    for (const std::string& line : verdict.routes.front().lines)
        play(line);
    EXPECT_TRUE(play.session().summary().won);
}

TEST(SolverTest, deadEnd_thatStartsAFight_blamesTheStepAndNotTheBlow) {
    const Verdict verdict =
        verdictOn("requires: [core]\nrooms: {hall: {items: [key], exits: {down: pit}}, yard: {}, pit: "
                  "{creatures: ['core:rat'], exits: {out: {to: yard, if: {has: key}}}}}\nitems: {key: {}}");
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(StartsWith("after `down`")));
}

TEST(SolverTest, ruleThatRevealsAnExitAsItIsTaken_isFollowedEachTime) {
    const Verdict verdict = verdictOn(R"(
rooms: {hall: {exits: {north: {to: porch, hidden: true}}}, porch: {exits: {south: hall, out: yard}}, yard: {}}
rules: {grope: {when: {verb: go, room: hall, direction: north}, timing: before, do: {reveal: {room: hall, exit: north}}}})");
    ASSERT_EQ(verdict.winnable, true);
    EXPECT_TRUE(verdict.complete);
    EXPECT_THAT(verdict.routes.front().lines, ElementsAre("north", "out"));
}

TEST(SolverTest, plan_whoseDeedsDependOnWhereTheyAreDone_canBeRebuiltFromThem) {
    const std::shared_ptr<const World> world = worldFrom(R"(
startRoom: bank
player: {items: [horn]}
rooms:
  bank: {items: [punt], exits: {north: {to: pool, if: {inside: punt}}}}
  pool: {exits: {south: bank, north: steps}}
  steps: {exits: {south: pool, up: {to: gate, if: {not: {inside: punt}}}}}
  gate: {exits: {down: steps, in: tower}}
  tower: {exits: {out: gate}}
items: {punt: {vehicle: true}, horn: {}}
rules: {call: {when: {verb: blow, item: horn}, if: {in: tower}, do: {set: heard}}}
endings: {out: {if: {flag: heard}, win: true}})");
    Budget budget(nullptr);
    Model model(Game(world, GameState::beginningOf(*world, 1)).snapshot(), budget);
    const Plan found = scout(model);
    ASSERT_FALSE(found.empty());
    EXPECT_EQ(winningBy(model, deedsOf(found)).size(), 7U);
}

TEST(SolverTest, twoThingsLeftBehind_areBothNamed) {
    const Verdict verdict = verdictOn("rooms: {hall: {items: [key, coin], exits: {down: pit}}, pit: {exits: {out: {to: "
                                      "yard, if: {has: [key, coin]}}}}, yard: {}}\nitems: {key: {}, coin: {}}");
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(mentions("`key`", "`coin`")));
}

TEST(SolverTest, lampThatRunsOut_isOneDeadEndThatNamesTheFuel) {
    const Verdict verdict = verdictOn(R"(
rooms: {hall: {items: [lamp], exits: {down: pit, out: {to: yard, if: {has: gem}}}}, yard: {},
        pit: {dark: true, items: [gem], exits: {up: hall}}}
items: {gem: {}, lamp: {light: true, initialState: "off", fuel: 5}})");
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(mentions("`lamp` has too little fuel")));
}

TEST(SolverTest, walkthrough_usesTheFirstVerbOfARuleAndNoRuleThatOnlyPassesOn) {
    const Verdict verdict = verdictOn(R"(
rooms: {hall: {items: [rocks], exits: {out: {to: yard, if: {flag: dug}}}}, yard: {}}
items: {rocks: {fixed: true}}
rules:
  alias: {when: {verb: take, item: rocks}, do: {perform: {verb: dig, item: rocks}}}
  real: {when: {verb: [dig, examine], item: rocks}, do: {set: dug}})");
    EXPECT_THAT(verdict.routes.front().lines, ElementsAre("dig rocks", "out"));
}

TEST(SolverTest, keyLeftBeforeAOneWayExit_isADeadEnd) {
    const Verdict verdict = verdictOn("rooms: {hall: {items: [key], exits: {down: pit}}, pit: {exits: {out: {to: yard, "
                                      "if: {has: key}}}}, yard: {}}\nitems: {key: {}}");
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(mentions("after `down`", "`key` is out of reach")));
}

TEST(SolverTest, unwinnableWorld_listsWhatIsNeverReached) {
    const Verdict verdict =
        verdictOn("rooms: {hall: {exits: {out: {to: yard, if: {has: gem}}}}, yard: {items: [gem]}}\nitems: {gem: {}}\n"
                  "quests: {fetch: {stages: {get: {until: {has: gem}}}}}");
    EXPECT_EQ(verdict.winnable, false);
    EXPECT_THAT(verdict.unreachable.rooms, ElementsAre("yard"));
    EXPECT_THAT(verdict.unreachable.items, ElementsAre("gem"));
    EXPECT_THAT(verdict.unreachable.quests, ElementsAre("fetch"));
    EXPECT_THAT(verdict.unreachable.endings, ElementsAre("out"));
}

TEST(SolverTest, timerThatShutsTheWay_isOneDeadEndWhateverIsTyped) {
    const Verdict verdict = verdictOn("rooms: {hall: {exits: {up: loft, out: {to: yard, if: {not: {flag: shut}}}}}, "
                                      "loft: {exits: {down: hall}}, yard: {}}\n"
                                      "rules: {a: {when: {event: gameStarted}, do: {startTimer: {id: fuse, turns: "
                                      "3}}}, b: {when: {timer: fuse}, do: {set: shut}}}");
    EXPECT_EQ(verdict.winnable, true);
    EXPECT_THAT(verdict.deadEnds, testing::SizeIs(1));
}

TEST(SolverTest, chance_isWaitedForInTheWalkthrough) {
    const Verdict verdict = verdictOn("rooms: {hall: {exits: {out: {to: yard, if: {chance: 5}}}}, yard: {}}");
    EXPECT_EQ(verdict.winnable, true);
    EXPECT_THAT(verdict.deadEnds, IsEmpty());
    EXPECT_THAT(verdict.assumes, Contains(mentions("chance")));
}

TEST(SolverTest, dialAndPassword_areFound) {
    const Verdict verdict =
        verdictOn("rooms: {hall: {scenery: {dial: Brass.}, exits: {out: {to: yard, if: {flag: said, counter: {id: "
                  "code, is: 417}}}}}, yard: {}}\n"
                  "rules: {a: {when: {verb: set, item: dial}, do: {setCounter: {id: code, to: $number}}},\n"
                  "  b: {when: {verb: say, words: swordfish}, do: {set: said}}}");
    ASSERT_EQ(verdict.winnable, true);
    EXPECT_THAT(verdict.routes.front().lines, testing::UnorderedElementsAre("set dial to 417", "say swordfish", "out"));
}

TEST(SolverTest, guardianOfADungeon_isFought) {
    const Verdict verdict =
        verdictOn("requires: [core]\nrooms: {hall: {exits: {out: {to: yard, if: {flag: slain}}}}, yard: {}}\n"
                  "creatures: {worm: {whenDefeated: {set: slain}}}\n"
                  "dungeons: {deep: {entrance: hall, places: {cave: Wet.}, floors: {one: {guardians: worm, encounters: "
                  "[\"core:rat\"]}}}}");
    ASSERT_EQ(verdict.winnable, true);
    EXPECT_THAT(verdict.routes.front().lines, testing::Contains("attack"));
}

TEST(SolverTest, storyThatHangsOnALevel_isUndecided) {
    const Verdict verdict =
        verdictOn("requires: [core]\nrooms: {hall: {exits: {out: {to: yard, if: {level: {atLeast: 2}}}}}, yard: {}}");
    EXPECT_EQ(verdict.winnable, std::nullopt);
    EXPECT_FALSE(verdict.complete);
}

TEST(SolverTest, spentBudget_isUndecided) {
    const Verdict verdict = prove(house(), [](std::size_t) { return false; });
    EXPECT_EQ(verdict.winnable, std::nullopt);
    EXPECT_THAT(verdict.gaps, ElementsAre(mentions("ran out")));
}

} // namespace
} // namespace fogwalk
