#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/Verdicts.hpp"

namespace fogwalk::solver {
namespace {

/// A world that has one way to win, which is not the plainest command.
struct OddWin {
    const char* lines; ///< What wins it, worked out by hand.
    const char* yaml;  ///< The world, but for its start and its ending, which the flag `won` brings.
};

constexpr std::array ODD_WINS{
    OddWin{"take ember with tongs", R"(
rooms: {a: {items: [ember, tongs]}}
items: {ember: {}, tongs: {}}
rules:
  hot: {when: {verb: take, item: ember, except: {target: tongs}}, do: {refuse: Too hot.}}
  got: {when: {event: turnStarted}, if: {has: ember}, do: {set: won}})"},
    OddWin{"take book from shelf", R"(
rooms: {a: {items: [shelf]}}
items: {shelf: {fixed: true, supporter: true, contains: [book]}, book: {}}
rules:
  tidy: {when: {verb: take, except: {target: shelf}}, do: {refuse: From where?}}
  got: {when: {event: turnStarted}, if: {has: book}, do: {set: won}})"},
    OddWin{"attack rock with pick", R"(
kinds: {tool: {}}
rooms: {a: {items: [rock, pick]}}
items: {rock: {fixed: true}, pick: {kind: tool}}
rules:
  bare: {when: {verb: attack, item: rock}, if: {not: {some: {thing: $target, kind: tool}}}, do: {say: No.}}
  smash: {when: {verb: attack, item: rock}, do: {set: won}})"},
    OddWin{"n|take flag|wave flag|drop flag|s|x flag", R"(
rooms: {a: {exits: {north: b}}, b: {items: [flag], exits: {south: a}}}
items: {flag: {seenFrom: a}}
rules:
  unfurl: {when: {verb: wave, item: flag}, if: {has: flag}, do: {set: unfurled}}
  look: {when: {verb: examine, item: flag, far: true}, if: {flag: unfurled}, do: {set: won}})"},
    OddWin{"show badge to guard", R"(
player: {items: [badge]}
rooms: {a: {npcs: [guard]}}
items: {badge: {}}
npcs: {guard: {topics: {badge: {text: Hm., repeat: true, do: {if: {some: {thing: $target}}, then: {set: won}}}}}})"},
    OddWin{"ask clerk about locker 7", R"(
rooms: {a: {npcs: [clerk]}}
npcs: {clerk: {topics: {locker: {text: Hm., repeat: true, do: {setCounter: {id: n, to: $number}}}}}}
rules: {right: {when: {event: turnStarted}, if: {counter: {id: n, is: 7}}, do: {set: won}}})"},
    OddWin{"ask guard about key please sir", R"(
rooms: {a: {npcs: [guard]}}
npcs: {guard: {topics: {key: {text: Here., do: {set: won}}}}}
rules:
  rude: {when: {verb: ask, except: {words: please}}, do: {refuse: Manners.}}
  curt: {when: {verb: ask, except: {words: sir}}, do: {refuse: Sir.}})"},
    OddWin{"XYZZY", R"(
properties: {line: none}
rooms: {a: {}}
questions: {q: {text: Password?, into: line, do: [{perform: {verb: say}}, {ask: q}]}}
rules:
  start: {when: {event: gameStarted}, do: {ask: q}}
  magic: {when: {verb: say, words: xyzzy}, do: {set: won}})"},
    OddWin{"\"help\"", R"(
properties: {line: none}
rooms: {a: {}}
questions: {q: {text: What now?, into: line, do: {if: {property: {id: line, is: help}}, then: {set: won}, else: {ask: q}}}}
rules: {start: {when: {event: gameStarted}, do: {ask: q}}})"},
    OddWin{"ring me|ring me", R"(
rooms: {a: {}}
rules:
  tied: {when: {room: a, except: {verb: ring}}, do: {refuse: You are tied up.}}
  ring: {when: {verb: ring}, do: {say: Nobody comes.}}
  rescue: {when: {event: turnStarted}, if: {turn: {is: 2}}, do: {set: won}})"},
    OddWin{"use tonic", R"(
requires: [core]
player: {items: [tonic]}
rooms: {a: {}}
items: {tonic: {use: {do: {set: won}}}})"},
};

TEST(AttemptGeneratorTest, attempts_ofEachOddShape_areTried) {
    for (const auto& [lines, yaml] : ODD_WINS) {
        const auto world = worldFrom(std::string("startRoom: a\nendings: {out: {win: true, if: {flag: won}}}") + yaml);
        Play play(world, {.start = SessionOptions::Start::NewGame, .seed = 1, .character = {.story = true}});
        play(lines);
        ASSERT_TRUE(play.session().summary().won) << lines;
        const Verdict verdict = prove(world);
        EXPECT_EQ(verdict.winnable, true) << lines;
        EXPECT_THAT(verdict.unreachable.endings, IsEmpty()) << lines;
    }
}

TEST(AttemptGeneratorTest, rule_thatNamesAnNpc_isTypedPlainly) {
    const Verdict verdict = verdictOn(R"(
rooms: {hall: {npcs: [guard]}, yard: {}}
npcs: {guard: {}}
rules: {pass: {when: {verb: ask, npc: guard, words: swordfish}, do: {teleport: yard}}})");
    EXPECT_THAT(verdict.routes.at(0).script.lines, ElementsAre("ask guard about swordfish"));
}

TEST(AttemptGeneratorTest, commands_thatAreNotAllTried_leaveTheVerdictUndecided) {
    const Verdict coins = verdictOn(R"(
player: {items: [{id: coin, count: 26}]}
rooms: {hall: {}, yard: {}}
items: {coin: {stackable: true}}
rules:
  toll: {when: {verb: drop, item: coin}, timing: after,
    do: {if: {number: {count: {holder: player}, is: 1}}, then: {teleport: yard}, else: {refuse: Wrong.}}})");
    EXPECT_NE(coins.winnable, false);
    const Verdict orders = verdictOn(R"(
rooms: {hall: {npcs: [robot], exits: {north: pit}}, pit: {}, yard: {}}
npcs: {robot: {following: true}}
rules:
  never: {when: {verb: tell, room: pit, words: jump}, do: {say: It will not.}}
  leap: {when: {verb: jump, actor: robot}, do: {teleport: yard}})");
    EXPECT_TRUE(!orders.complete || !orders.deadEnds.empty());
}

} // namespace
} // namespace fogwalk::solver
