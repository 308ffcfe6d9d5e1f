#include "core/game/Game.hpp"
#include "core/solver/GreedySearch.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/Verdicts.hpp"

#include <fmt/format.h>

namespace fogwalk::solver {
namespace {

/// A row of rooms with a treasure in each, all of which go into a case at the start, three at a time.
std::string treasureHunt(int treasures) {
    std::string rooms = "  r0: {items: [case], exits: {east: r1}}\n";
    std::string items = "  case: {fixed: true, container: true}\n";
    std::string goal;
    for (int room = 1; room <= treasures; ++room) {
        rooms += fmt::format("  r{0}: {{items: [gem{0}], exits: {{west: r{1}, east: r{2}}}}}\n", room, room - 1,
                             room % treasures + 1);
        items += fmt::format("  gem{}: {{}}\n", room);
        goal += fmt::format("{{at: {{thing: gem{}, holder: case}}}}, ", room);
    }
    return fmt::format(
        "startRoom: r0\nplayer: {{capacity: 3}}\nrooms:\n{}items:\n{}endings: {{rich: {{win: true, if: [{}]}}}}", rooms,
        items, goal);
}

TEST(SolverTest, walkthrough_ofTheHouse_winsWhenItIsTyped) {
    const Verdict verdict = prove(house());
    ASSERT_EQ(verdict.winnable, true);
    Play play(house());
    for (const std::string& line : verdict.routes.front().script.lines)
        play(line);
    EXPECT_TRUE(play.session().summary().won);
}

TEST(SolverTest, ruleThatRevealsAnExitAsItIsTaken_isFollowedEachTime) {
    const Verdict verdict = verdictOn(R"(
rooms: {hall: {exits: {north: {to: porch, hidden: true}}}, porch: {exits: {south: hall, out: yard}}, yard: {}}
rules: {grope: {when: {verb: go, room: hall, direction: north}, timing: before, do: {reveal: {room: hall, exit: north}}}})");
    ASSERT_EQ(verdict.winnable, true);
    EXPECT_TRUE(verdict.complete);
    EXPECT_THAT(verdict.routes.front().script.lines, ElementsAre("north", "out"));
}

TEST(SolverTest, plan_whoseKeyStepsDependOnWhereTheyAreDone_canBeRebuiltFromThem) {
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
    Game game(world, GameState::beginningOf(*world, 1));
    game.start();
    Budget budget;
    const StateVariables variables(game.snapshot());
    TransitionSystem system(variables, TransitionSystem::Purpose::Planning, budget);
    const Plan found = GreedySearch(system, PlanEditor::Fuel::Counted).run(variables.start());
    ASSERT_THAT(found.steps, Not(IsEmpty()));
    const PlanEditor editor(system);
    EXPECT_THAT(editor.winningBy(found.start, editor.keyStepsOf(found)).steps, SizeIs(7));
}

TEST(SolverTest, walkthrough_usesTheFirstVerbOfARuleAndNoRuleThatOnlyPassesOn) {
    const Verdict verdict = verdictOn(R"(
rooms: {hall: {items: [rocks], exits: {out: {to: yard, if: {flag: dug}}}}, yard: {}}
items: {rocks: {fixed: true}}
rules:
  alias: {when: {verb: take, item: rocks}, do: {perform: {verb: dig, item: rocks}}}
  real: {when: {verb: [dig, examine], item: rocks}, do: {set: dug}})");
    EXPECT_THAT(verdict.routes.front().script.lines, ElementsAre("dig rocks", "out"));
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
    EXPECT_THAT(verdict.routes.front().script.lines,
                testing::UnorderedElementsAre("set dial to 417", "say swordfish", "out"));
}

TEST(SolverTest, guardianOfADungeon_isFought) {
    const Verdict verdict =
        verdictOn("requires: [core]\nrooms: {hall: {exits: {out: {to: yard, if: {flag: slain}}}}, yard: {}}\n"
                  "creatures: {worm: {whenDefeated: {set: slain}}}\n"
                  "dungeons: {deep: {entrance: hall, places: {cave: Wet.}, floors: {one: {guardians: worm, encounters: "
                  "[\"core:rat\"]}}}}");
    ASSERT_EQ(verdict.winnable, true);
    EXPECT_THAT(verdict.routes.front().script.lines, testing::Contains("attack"));
}

TEST(SolverTest, storyThatHangsOnALevel_isWonOnlyIfThereIsEnoughToFight) {
    const auto verdictWith = [](std::string_view creatures) {
        return verdictOn(
            fmt::format("requires: [core]\ncreatures: {{ogre: {{experience: 1000}}}}\nrooms: {{yard: {{}}, hall: "
                        "{{creatures: [{}], exits: {{out: {{to: yard, if: {{level: {{atLeast: 2}}}}}}}}}}}}",
                        creatures));
    };
    EXPECT_EQ(verdictWith("").winnable, false);
    EXPECT_EQ(verdictWith("ogre").winnable, true);
}

TEST(SolverTest, damageAmongManyFights_leavesOnlyTheAbsenceOfDeadEndsUndecided) {
    const Verdict verdict = verdictOn(R"(
requires: [core]
rooms:
  hall: {exits: {north: moat, down: pit}}
  moat: {creatures: [{id: "core:rat", count: 6}], exits: {north: yard}}
  pit: {}
  yard: {}
rules: {wade: {when: {enter: moat}, do: {damage: 1}}})");
    EXPECT_EQ(verdict.winnable, true);
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(StartsWith("after `down`")));
    EXPECT_THAT(verdict.gaps, ElementsAre(mentions("damage")));
}

TEST(SolverTest, ruleForEveryTurn_amongManyFights_stillLeavesAQuickWalkthrough) {
    const Verdict verdict = prove(worldFrom(R"(
requires: [core]
startRoom: hall
rooms: {hall: {creatures: [{id: "core:rat", count: 40}], exits: {out: {to: yard, if: {flag: sprung}}}}, yard: {}}
rules: {wire: {when: {event: turnStarted}, if: {in: hall}, do: {set: sprung}}}
endings: {out: {if: {in: yard}, win: true}})"),
                                  [](std::size_t steps) { return steps < 200'000; });
    EXPECT_EQ(verdict.winnable, true);
    EXPECT_THAT(verdict.gaps, Contains(mentions("too many fights")));
}

TEST(SolverTest, darknessThatAHeldThingCauses_isLiftedByPuttingItDown) {
    const Verdict verdict = verdictOn(R"(
player: {items: [cloak]}
rooms: {hall: {dark: {has: cloak}, items: [key], exits: {out: {to: yard, if: {has: key}}}}, yard: {}}
items: {cloak: {}, key: {}})");
    ASSERT_EQ(verdict.winnable, true);
    EXPECT_THAT(verdict.routes.front().script.lines, ElementsAre("drop cloak", "take key", "out"));
}

TEST(SolverTest, numberThatIsAddedOnce_isDecided) {
    const Verdict verdict = verdictOn(
        "counters: {bid: 5}\nrooms: {hall: {exits: {out: {to: yard, if: {counter: {id: bid, is: 42}}}}}, yard: {}}\n"
        "rules: {a: {when: {verb: type}, once: true, do: {count: {id: bid, by: $number}}}}");
    ASSERT_EQ(verdict.winnable, true);
    EXPECT_TRUE(verdict.complete);
    EXPECT_THAT(verdict.routes.front().script.lines, ElementsAre("type 37", "out"));
    EXPECT_THAT(verdict.deadEnds, SizeIs(1));
}

TEST(SolverTest, counterWithoutLimits_isWonWithItsDeadEndsUndecidedAndTheCauseNamed) {
    const Verdict verdict =
        verdictOn("rooms: {hall: {exits: {out: {to: yard, if: {counter: {id: pitch, is: 2}}}}}, yard: {}}\n"
                  "rules: {a: {when: {verb: sing}, do: {count: pitch}}, b: {when: {verb: cry}, do: {count: {id: pitch, "
                  "by: -1}}}}");
    EXPECT_EQ(verdict.winnable, true);
    EXPECT_FALSE(verdict.complete);
    EXPECT_THAT(verdict.gaps, ElementsAre(mentions("`pitch`")));
    EXPECT_THAT(verdict.assumes, IsEmpty());
}

TEST(SolverTest, treasureHunt_tooLargeToProve_stillGetsItsWalkthrough) {
    const Verdict verdict = prove(worldFrom(treasureHunt(12)), [](std::size_t steps) { return steps < 2'000'000; });
    EXPECT_EQ(verdict.winnable, true);
    EXPECT_FALSE(verdict.complete);
}

TEST(SolverTest, spentBudget_isUndecided) {
    const Verdict verdict = prove(house(), [](std::size_t) { return false; });
    EXPECT_EQ(verdict.winnable, std::nullopt);
    EXPECT_THAT(verdict.gaps, ElementsAre(mentions("ran out")));
}

} // namespace
} // namespace fogwalk::solver
