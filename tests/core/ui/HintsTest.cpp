#include "core/ui/session/Hints.hpp"

#include "core/loader/WorldLoader.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

constexpr std::string_view SHRINE = R"(
startRoom: hall
rooms:
  hall: {items: [vase], exits: {north: stair, east: larder}}
  larder: {items: [cake], exits: {west: hall}}
  stair: {exits: {south: hall, up: shrine}}
  shrine: {npcs: [monk], exits: {down: stair}}
items: {vase: {}, cake: {edible: true}}
npcs: {monk: {}}
rules: {feed: {when: {verb: give, item: cake, npc: monk}, do: {remove: cake, set: fed}}}
endings: {blessed: {if: {flag: fed}, win: true}}
)";

/// Does what the last step of each hint says, and gives the number of those that it took to end the game.
int followHints(Play& play) {
    constexpr std::string_view LEAD = "Type: ";
    int followed = 0;
    for (int asked = 0; asked < 3000 && play.screen() != ScreenKind::Ending; ++asked) {
        if (const std::string hint = play("hint"); hint.starts_with(LEAD)) {
            play(hint.substr(LEAD.size(), hint.find('\n') - LEAD.size()));
            ++followed;
        }
    }
    return followed;
}

TEST(HintsTest, hint_askedAgain_goesFromWhereToWhatToTheCommandAndCostsNoTurn) {
    Play play(SHRINE);
    play("n|u|d|s|e|take cake");
    EXPECT_THAT(play("hint"), AllOf(mentions("shrine", "again"), omits("cake", "monk")));
    EXPECT_THAT(play("hint"), AllOf(mentions("cake", "monk", "gives the solution away"), omits("give cake")));
    EXPECT_EQ(play("hint"), "Type: go to shrine. give cake to monk");
    EXPECT_EQ(play("hint"), "Type: go to shrine. give cake to monk");
    EXPECT_EQ(play.turn(), 6);
}

TEST(HintsTest, hint_afterAStepOnTheWay_goesOnAndStartsOverOnceTheDeedIsDone) {
    Play play(SHRINE);
    EXPECT_THAT(play("n|u|d|s|e|w|hint"), mentions("larder"));
    EXPECT_THAT(play("e|hint"), mentions("cake"));
    EXPECT_THAT(play("take cake|hint"), AllOf(mentions("shrine"), omits("Type:")));
}

TEST(HintsTest, hint_aboutAnUnvisitedRoom_namesOnlyTheWayThere) {
    Play play(SHRINE);
    EXPECT_THAT(play("hint") + play("hint"), AllOf(mentions("east"), omits("larder", "cake", "vase")));
    EXPECT_EQ(play("hint"), "Type: east");
}

TEST(HintsTest, ownHint_thatApplies_comesFirst) {
    Play play(std::string(SHRINE) + "hints: {alms: {if: {has: cake}, steps: [Monks go hungry., Go up.]}}");
    EXPECT_THAT(play("e|hint"), omits("Monks"));
    EXPECT_THAT(play("take cake|hint"), AllOf(StartsWith("Monks go hungry."), mentions("gives the solution away")));
    EXPECT_THAT(play("hint"), StartsWith("Go up."));
    EXPECT_THAT(play("hint"), StartsWith("Type: "));
}

TEST(HintsTest, ownHint_thatSpansSeveralDeeds_goesOnFromItsLastStep) {
    Play play(std::string(SHRINE) + "hints: {alms: {steps: [Monks go hungry., Fetch him a cake.]}}");
    EXPECT_THAT(play("e|hint|hint|hint"), omits("Fetch"));
    EXPECT_THAT(play("take cake|hint"), StartsWith("Fetch him a cake."));
}

TEST(HintsTest, ownHint_amongSeveralTasks_isFollowedByTheCommandForItsOwn) {
    Play play(R"(
startRoom: hall
rooms: {hall: {items: [bell, rag, lamp]}}
items: {bell: {}, rag: {}, lamp: {fixed: true}}
rules:
  chime: {when: {verb: ring, item: bell}, do: {set: rung}}
  shine: {when: {verb: rub, item: lamp}, if: {has: rag}, do: {set: shone}}
endings: {out: {if: {flag: [rung, shone]}, win: true}}
hints: {dull: {if: {not: {flag: shone}}, steps: [The lamp is dull.]}})");
    EXPECT_EQ(play("hint|hint|hint|hint"), "Type: take rag");
    EXPECT_EQ(play("take rag|hint|hint|hint|hint"), "Type: rub lamp");
}

TEST(HintsTest, hint_aboutOneQuest_helpsWithThatOneAndListsThemIfNoneIsCalledSo) {
    Play play(R"(
startRoom: hall
rooms: {hall: {items: [bell, lamp]}}
items: {bell: {fixed: true}, lamp: {fixed: true}}
rules:
  chime: {when: {verb: ring, item: bell}, do: {set: rung}}
  shine: {when: {verb: rub, item: lamp}, do: {set: shone}}
quests:
  noise: {title: A Loud Noise, stages: {only: {until: {flag: rung}}}}
  gleam: {title: A Bright Gleam, stages: {only: {until: {flag: shone}}}}
endings: {out: {if: {flag: [rung, shone]}, win: true}}
hints: {dull: {quest: gleam, if: {not: {flag: shone}}, steps: [The lamp is dull.]}})");
    EXPECT_THAT(play("hint gleam"), StartsWith("The lamp is dull."));
    EXPECT_EQ(play("hint"), "Type: rub lamp");
    EXPECT_EQ(play("hint about loud noise|hint|hint"), "Type: ring bell");
    EXPECT_THAT(play("hint dragon"), mentions("hint A Loud Noise", "hint A Bright Gleam"));
}

TEST(HintsTest, ownHint_ofAnyWorld_isGivenBeforeAnySearch) {
    const auto world = worldFrom(std::string(SHRINE) + "hints: {alms: {steps: [Monks go hungry.]}}");
    Game game(world, GameState::beginningOf(*world, 1));
    game.start();
    EXPECT_THAT(Hints().ask(game.view(), "").text.plain(), StartsWith("Monks go hungry."));
}

TEST(HintsTest, hint_inALostGame_offersToUndoToTheLastWinnableTurn) {
    for (const int later : {0, 1, 2, 5, 12}) {
        Play play(SHRINE);
        play("take vase|e|take cake|w|eat cake");
        for (int turn = 0; turn < later; ++turn)
            play("wait");
        EXPECT_THAT(play("hint"), mentions("no longer be won", "Undo to turn 4"));
        EXPECT_EQ(play.status(), Status::Question);
        play("yes");
        EXPECT_EQ(play.turn(), 4);
        EXPECT_THAT(play.inventory(), Contains("cake"));
    }
}

TEST(HintsTest, hint_inAWorldThatCannotBeWon_saysSo) {
    Play play(replaced(std::string(SHRINE), "items: [cake], ", ""));
    EXPECT_THAT(play("n|hint"), mentions("nor from any turn"));
    EXPECT_EQ(play.screen(), ScreenKind::Explore);
}

TEST(HintsTest, hint_whereTheSolverIsBlind_doesNotCallTheGameLost) {
    Play play(R"(
startRoom: hall
rooms: {hall: {}}
rules:
  up: {when: {verb: sing}, do: {count: {id: pitch, by: 2}}}
  down: {when: {verb: cry}, do: {count: {id: pitch, by: -2}}}
endings: {tuned: {if: {counter: {id: pitch, is: 3}}, win: true}})");
    EXPECT_THAT(play("hint"), mentions("too tangled"));
}

TEST(HintsTest, warnings_whenOn_comeOnceAtTheFatalMove) {
    Play play(SHRINE);
    EXPECT_THAT(play("e|eat cake"), omits("no longer"));
    play("undo|set warnings on");
    EXPECT_THAT(play("take cake"), omits("no longer"));
    EXPECT_THAT(play("eat cake"), mentions("no longer be won"));
    EXPECT_THAT(play("w"), omits("no longer"));
    EXPECT_THAT(play("undo|undo|eat cake"), mentions("no longer be won"));
}

TEST(HintsTest, warnings_switchedOnAfterAHintsUndo_stillCome) {
    Play play(SHRINE);
    EXPECT_THAT(play("e|eat cake|hint|yes|set warnings on|eat cake"), mentions("no longer be won"));
}

TEST(HintsTest, hint_inADialogue_leavesItOpenAndGivesTheAnswer) {
    Play play(R"(
startRoom: hall
rooms: {hall: {npcs: [monk]}}
npcs: {monk: {dialogue: {
  first: {text: Well?, answers: {no: Nothing., ask: {text: Bless me., next: second}}},
  second: {text: Now?, answers: {no: Later., yes: {text: Now., do: {set: blessed}}}}}}}
endings: {blessed: {if: {flag: blessed}, win: true}})");
    EXPECT_EQ(play("hint|talk to monk|hint|2|hint|hint|hint"), "Type: 2");
    EXPECT_EQ(play.screen(), ScreenKind::Dialog);
}

void expectHintsToWin(const std::shared_ptr<const World>& world) {
    SessionOptions options = Play::newGame();
    options.character.story = true;
    Play play(world, options);
    EXPECT_GT(followHints(play), 3);
    EXPECT_TRUE(play.session().summary().won) << world->id;
}

TEST(HintsTest, hints_followedBlindly_winTheSamples) {
    expectHintsToWin(house());
    expectHintsToWin(worldAt("tutorial"));
}

TEST(HintsTest, hints_followedBlindly_winTheGame) {
    expectHintsToWin(worldAt(""));
}

TEST(HintsTest, hint_whereAnEagerPlayerWouldGoAstray_stillFindsTheWay) {
    Play play(R"(
startRoom: hall
rooms:
  hall: {exits: {down: pit, east: larder}}
  larder: {items: [rope], exits: {west: hall}}
  pit: {exits: {out: {to: yard, if: {has: rope}}}}
  yard: {}
items: {rope: {}}
endings: {free: {if: {in: yard}, win: true}})");
    followHints(play);
    EXPECT_TRUE(play.session().summary().won);
}

constexpr auto PASSWORD_WORLD = R"(
startRoom: cave
rooms: {cave: {items: [slate]}}
items: {slate: {fixed: true, readText: Say bramble.}}
secrets: {bramble: {learnt: {flag: read}}}
rules:
  study: {when: {verb: read, item: slate}, timing: after, do: {set: read}}
  speak: {when: {verb: say, words: bramble}, do: {end: out}}
endings: {out: {win: true}}
)";

TEST(HintsTest, secret_isGivenAwayOnlyOnceItIsLearnt) {
    Play play(PASSWORD_WORLD);
    for (int asked = 0; asked < 5; ++asked)
        EXPECT_THAT(play("hint"), omits("bramble"));
    EXPECT_THAT(play("read slate|hint|hint|hint"), mentions("say bramble"));
}

TEST(HintsTest, secret_thatAnswersAQuestion_isLedToFromThePromptToo) {
    Play play(replaced(PASSWORD_WORLD, "speak: {when: {verb: say, words: bramble}, do: {end: out}}",
                       R"(knock: {when: {verb: knock}, do: {ask: door}}
properties: {said: ""}
questions: {door: {text: Password?, into: said, do: {if: {property: {id: said, is: bramble}}, then: {end: out}}}})"));
    EXPECT_THAT(play("hint|hint|hint"), mentions("read slate"));
    EXPECT_THAT(play("knock|hint|hint|hint"), AllOf(mentions("Type: "), omits("bramble")));
    play("oak|read slate|knock|say the Bramble");
    EXPECT_TRUE(play.session().summary().won);
}

TEST(HintsTest, computedHints_switchedOff_leaveOnlyTheWorldsOwn) {
    const std::string yaml = std::string(PASSWORD_WORLD) + "computedHints: false\n";
    EXPECT_THAT(Play(yaml)("read slate|hint|hint|hint"), mentions("no hint"));
    EXPECT_EQ(Play(yaml + "hints: {look: {steps: [Look about.]}}")("read slate|hint|hint|hint"), "Look about.");
}

} // namespace
} // namespace fogwalk
