#include "core/authoring/Lint.hpp"

#include "core/loader/WorldLoader.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

/// The messages of `inspect` about the world that starts in `hall` and has `yaml`, one to a line after its line number.
std::string lintOf(const std::string& yaml, decltype(LoadOptions::inspect) inspect = lintWorld) {
    std::string text;
    for (const Diagnostic& found :
         loadWorldFromText(yaml + "\nid: test\nstartRoom: hall", "test.yaml", {.inspect = std::move(inspect)})
             .diagnostics)
        text += std::to_string(found.line) + ": " + found.message + "\n";
    return text;
}

TEST(LintTest, room_withOnlyAWayOut_isUnreachable) {
    EXPECT_THAT(lintOf("rooms:\n  hall: {}\n  attic: {exits: {down: hall}}"), mentions("3: `attic` is unreachable"));
}

TEST(LintTest, room_beyondATeleport_isReachable) {
    EXPECT_EQ(lintOf("rooms: {hall: {}, attic: {exits: {up: roof}}, roof: {}}\n"
                     "rules: {leap: {when: {verb: jump}, do: {teleport: attic}}}"),
              "");
}

TEST(LintTest, hiddenExit_isAWayOnlyIfSomethingRevealsIt) {
    const std::string rooms = "rooms: {hall: {exits: {up: {to: attic, hidden: true}}}, attic: {}}\n";
    EXPECT_THAT(lintOf(rooms), mentions("nothing reveals it", "`attic` is unreachable"));
    EXPECT_EQ(lintOf(rooms + "rules: {leap: {when: {verb: jump}, do: {reveal: {room: hall, exit: up}}}}"), "");
}

TEST(LintTest, entries_thatNothingNames_areUnused) {
    EXPECT_THAT(lintOf("rooms: {hall: {items: [lamp]}}\nitems: {lamp: {}, coin: {}, gem: {}}\nnpcs: {cook: "
                       "{}}\nregions: {moor: {}}\n"
                       "rules: {leap: {when: {verb: jump}, do: {give: gem}}}"),
                AllOf(mentions("2: `coin` is unused", "3: `cook` is unused", "4: `moor` is unused"), omits("lamp"),
                      omits("gem")));
}

TEST(LintTest, partsOfAStory_thatNeverComeUp_areReported) {
    EXPECT_THAT(lintOf(R"(rooms: {hall: {items: [box]}}
quests: {late: {if: false, whenFailed: {score: -1}, stages: {one: {until: true}}}}
endings: {lost: {}}
hints: {always: {steps: [One.]}, never: {steps: [Two.]}}
items: {box: {contains: [pin]}, pin: {roomText: A pin glints.}}
kinds: {spare: {}}
properties: {size: 0}
questions: {why: {text: Why, answers: {because: {}}}}
rules: {leap: {when: {verb: jump}, do: {raise: alarm, startTimer: {id: fuse, turns: 2}}}})"),
                mentions("2: the quest `late` never starts", "2: `whenFailed` never", "3: the ending `lost` is never",
                         "4: the hint `never`", "5: the `roomText` of `pin`", "6: `spare` is unused",
                         "7: `size` is unused", "8: `why` is unused", "9: nothing waits for the event `alarm`",
                         "9: nothing waits for the timer `fuse`"));
}

TEST(LintTest, keys_thatNothingBringsIntoPlay_areReported) {
    EXPECT_THAT(lintOf(R"(rooms:
  hall: {description: {text: A hall., else: Never.}, items: [lamp], npcs: [bob], exits: {up: {to: hall, blockedText: No.}}}
items: {lamp: {switchable: true, whenBurntOut: {say: Out.}, transparent: true}}
npcs: {bob: {pace: 3, topics: {rain: Wet., again: {keywords: [rain], text: Dry.}}, dialogue: {hello: {text: Hi.}, lost: {text: Eh.}}}}
verbs: {score: {reply: None.}}
rules: {leap: {when: {enter: hall}, do: [{remove: $item}, {refuse: No.}, {say: Later.}]}})"),
                mentions("2: `else` never", "2: `blockedText` never", "3: `whenBurntOut` never",
                         "3: `transparent` never", "4: `pace` never", "4: this step is never reached",
                         "5: `reply` never", "6: `item` never stands for anything", "6: this never lasts",
                         "6: this never happens"));
}

TEST(LintTest, valuesAndWords_thatNothingGivesOrAwaits_areReported) {
    EXPECT_THAT(lintOf(R"(rooms: {hall: {description: "Hello {property mood}"}}
properties: {mood: [calm, glad, mad]}
secrets: {password: {learnt: true}, sesame: {learnt: true}}
rules:
  a: {when: {verb: say, words: open sesame}, do: {setProperty: {id: mood, to: glad}}}
  b: {when: {verb: jump}, if: {property: {id: mood, is: [calm, glad, mad]}}, do: {score: 1}})"),
                AllOf(mentions("1: braces are shown", "3: nothing waits for \"password\"", "6: `mood` is never `mad`"),
                      omits("sesame", "`glad`", "`calm`")));
}

TEST(LintTest, entries_ofABundledPack_areNotReported) {
    EXPECT_EQ(lintOf("requires: [core]\nrooms: {hall: {}}"), "");
}

TEST(LintTest, flag_thatIsOnlyReadOrCleared_isReportedWithTheLikelyOne) {
    EXPECT_EQ(lintOf("rooms: {hall: {}}\nendings: {out: {if: {flag: gate_opne}}}\n"
                     "rules: {leap: {when: {verb: jump}, do: {set: gate_open, clear: gate_opne}}}"),
              "2: the flag `gate_opne` is read but never set; did you mean `gate_open`?\n");
}

TEST(LintTest, countersTimersAndEvents_thatNothingMoves_areReported) {
    EXPECT_THAT(
        lintOf(
            "rooms: {hall: {}}\nrules:\n  a: {when: {timer: fuse}, if: {counter: {id: heat, is: 1}}, do: {score: 1}}\n"
            "  b: {when: {event: alarm}, do: {score: 1}}\n  c: {when: {event: turnStarted}, do: {score: 1}}"),
        AllOf(mentions("`fuse` is read but never started", "`heat` is read but never changed",
                       "`alarm` is read but never raised"),
              omits("turnStarted")));
}

TEST(LintTest, things_withTheSameWordsInOnePlace_areReported) {
    const std::string items = "\nitems: {one: {name: brass key}, two: {name: brass key}}";
    EXPECT_THAT(lintOf("rooms: {hall: {items: [one, two]}}" + items), mentions("cannot tell `two` from `one`"));
    EXPECT_EQ(lintOf("rooms: {hall: {items: [one], exits: {up: loft}}, loft: {items: [two]}}" + items), "");
    EXPECT_EQ(lintOf("rooms: {hall: {items: [{id: coin, count: 2}]}}\nitems: {coin: {}}"), "");
}

TEST(LintTest, noteMissingScenery_listsThePhrasesThatNameNothing) {
    EXPECT_EQ(
        lintOf("rooms:\n  hall:\n    description: The hall has a tall clock, a rug and a portrait of an admiral.\n"
               "    scenery: {clock: Stopped., portrait: Stern.}",
               noteMissingScenery),
        "2: nothing in `hall` can be examined as \"rug\", \"admiral\"\n");
}

} // namespace
} // namespace fogwalk
