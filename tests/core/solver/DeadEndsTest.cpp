#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Verdicts.hpp"

#include <fmt/core.h>

namespace fogwalk::solver {
namespace {

/// A one-way descent, below which the way out takes what `needs` says.
std::string descentNeeding(std::string_view needs, std::string_view items) {
    return fmt::format(
        "rooms: {{hall: {{exits: {{down: pit}}}}, pit: {{exits: {{out: {{to: yard, if: {}}}}}}}, yard: {{}}}}\n"
        "player: {{items: [key, coin]}}\nitems: {}\n",
        needs, items);
}

TEST(DeadEndsTest, house_canBeWonUnlessTheAppleIsEaten) {
    const Verdict verdict = prove(house());
    ASSERT_EQ(verdict.winnable, true);
    EXPECT_TRUE(verdict.complete);
    EXPECT_THAT(reasonsOf(verdict).front(), mentions("after `eat apple`", "nothing sets `gate_open`"));
}

TEST(DeadEndsTest, deadEnd_thatStartsAFight_blamesTheStepAndNotTheBlow) {
    const Verdict verdict = verdictOn(
        "requires: [core]\nrooms: {hall: {items: [key], exits: {down: pit}}, yard: {}, pit: "
        "{creatures: ['core:rat'], exits: {out: {to: yard, if: {has: key}}}}}\nitems: {key: {essential: true}}");
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(StartsWith("after `down`")));
}

TEST(DeadEndsTest, twoThingsNeverTaken_areBothNamed) {
    const Verdict verdict = verdictOn("rooms: {hall: {items: [key, coin], exits: {down: pit}}, pit: {exits: {out: {to: "
                                      "yard, if: {has: [key, coin]}}}}, yard: {}}\nitems: {key: {}, coin: {}}");
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(mentions("after `down`", "`key` is out of reach", "`coin`")));
}

TEST(DeadEndsTest, thingsThatCanBeAbandoned_areSummedUpAfterTheTraps) {
    const Verdict verdict = verdictOn(descentNeeding("{has: [key, coin]}", "{key: {}, coin: {edible: true}}"));
    ASSERT_THAT(reasonsOf(verdict), ElementsAre(mentions("`eat coin`"), mentions("`coin`, `key` can be left")));
    EXPECT_THAT(verdict.deadEnds[1].things, ElementsAre("coin", "key"));
    EXPECT_THAT(verdict.deadEnds[1].script.lines, ElementsAre(StartsWith("drop "), "down"));
}

TEST(DeadEndsTest, essentialThing_cannotBeAbandoned) {
    const Verdict verdict = verdictOn(descentNeeding("{has: key}", "{key: {essential: true}, coin: {}}"));
    EXPECT_TRUE(verdict.complete);
    EXPECT_THAT(verdict.deadEnds, IsEmpty());
}

TEST(DeadEndsTest, intendedDeadEnd_isListedApartAndHidesNoOther) {
    const Verdict verdict = verdictOn(descentNeeding("{has: [key, coin]}", "{key: {}, coin: {edible: true}}") +
                                      "intendedDeadEnds: {greed: {if: {not: {onStage: coin}}}}");
    ASSERT_THAT(verdict.intended, SizeIs(1));
    EXPECT_EQ(verdict.intended[0].id, "greed");
    EXPECT_THAT(verdict.intended[0].script.lines, ElementsAre("eat coin"));
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(mentions("can be left")));
}

TEST(DeadEndsTest, lampThatRunsOut_isOneDeadEndThatNamesTheFuel) {
    const Verdict verdict = verdictOn(R"(
rooms: {hall: {items: [lamp], exits: {down: pit, out: {to: yard, if: {has: gem}}}}, yard: {},
        pit: {dark: true, items: [gem], exits: {up: hall}}}
items: {gem: {}, lamp: {light: true, initialState: "off", fuel: 5}})");
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(mentions("`lamp` has too little fuel")));
}

TEST(DeadEndsTest, timerThatShutsTheWay_isOneDeadEndWhateverIsTyped) {
    const Verdict verdict = verdictOn("rooms: {hall: {exits: {up: loft, out: {to: yard, if: {not: {flag: shut}}}}}, "
                                      "loft: {exits: {down: hall}}, yard: {}}\n"
                                      "rules: {a: {when: {event: gameStarted}, do: {startTimer: {id: fuse, turns: "
                                      "3}}}, b: {when: {timer: fuse}, do: {set: shut}}}");
    EXPECT_EQ(verdict.winnable, true);
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(mentions("`fuse` leaves too little time")));
}

/// A world that one careless command loses, and how that command starts.
struct Slip {
    const char* world;   ///< What follows the start and the ending.
    const char* command; ///< How the last line of the first dead end starts.
};

TEST(DeadEndsTest, anythingThatCanBeTyped_countsAsAWayIntoOne) {
    constexpr std::string_view KEYED =
        "rooms: {hall: {items: [well], npcs: [crow], exits: {out: {to: yard, if: {has: key}}}}, yard: {}}\n"
        "player: {items: [key]}\nnpcs: {crow: {}}\nitems: {key: {}, well: {fixed: true}}\nrules: ";
    for (const auto& [rules, command] : std::initializer_list<Slip>{
             {"{a: {when: {verb: give, npc: crow}, do: {move: {thing: $item, holder: crow}}}}", "give key"},
             {"{a: {when: {verb: throw, target: well}, do: {remove: $item}}}", "throw key"},
             {"{a: {when: {verb: rub, item: well}, if: {has: $target}, do: {remove: $target}}}", "rub well"},
             {"{a: {when: {verb: go, direction: west}, do: {remove: key}}}", "west"},
             {"{a: {when: {verb: say, words: please}, do: {say: Yes.}}, b: {when: {verb: say}, do: {remove: key}}}",
              "say "},
             {"{a: {when: {verb: type}, do: [{setCounter: {id: n, to: $number}}, {if: {counter: {id: n, is: 713}}, "
              "then: {remove: key}}]}}",
              "type 713"}}) {
        const Verdict verdict = verdictOn(fmt::format("{}{}", KEYED, rules));
        ASSERT_THAT(verdict.deadEnds, SizeIs(1)) << rules;
        EXPECT_THAT(verdict.deadEnds[0].script.lines, ElementsAre(StartsWith(command))) << rules;
    }
}

TEST(DeadEndsTest, manyKeysAndLocksBeforeADescent_areDecidedWithinASmallBudget) {
    std::string rooms =
        "  r0: {items: [gem], exits: {east: r1}}\n  yard: {}\n  pit: {exits: {out: {to: yard, if: {has: gem}}}}\n";
    std::string items = "  gem: {}\n";
    constexpr int LAST = 8;
    for (int room = 1; room <= LAST; ++room) {
        const std::string on = room < LAST ? fmt::format("east: {{to: r{0}, door: door{0}}}", room + 1) : "";
        const std::string back =
            fmt::format("west: {{to: r{}{}}}", room - 1, room > 1 ? fmt::format(", door: door{}", room) : "");
        rooms += fmt::format("  r{0}: {{items: [key{1}], exits: {{{2}, {3}{4}}}}}\n", room, room + 1, back,
                             room == LAST / 2 ? "down: pit, " : "", on);
        items += fmt::format("  key{0}: {{}}\n  door{0}: {{initialState: locked, key: key{0}}}\n", room + 1);
    }
    const auto world = worldFrom(fmt::format(
        "startRoom: r0\nendings: {{out: {{if: {{in: yard}}, win: true}}}}\nrooms:\n{}items:\n{}", rooms, items));
    const Verdict verdict = prove(world, [](std::size_t steps) { return steps < 5'000'000; });
    EXPECT_TRUE(verdict.complete);
    EXPECT_THAT(reasonsOf(verdict), ElementsAre(mentions("`gem` is out of reach"), mentions("`gem` can be left")));
}

TEST(DeadEndsTest, doorLockedBeforeItsKeyIsLost_isOne) {
    const Verdict verdict = verdictOn(R"(
player: {items: [key]}
rooms: {hall: {exits: {out: {to: yard, door: gate}}}, yard: {}}
items: {key: {edible: true}, gate: {key: key, initialState: closed}})");
    ASSERT_THAT(verdict.deadEnds, SizeIs(1));
    EXPECT_THAT(verdict.deadEnds[0].script.lines, ElementsAre(StartsWith("lock gate"), "eat key"));
}

} // namespace
} // namespace fogwalk::solver
