#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

class DebuggerTest : public testing::Test {
protected:
    static SessionOptions debugging() {
        SessionOptions options = Play::newGame();
        options.debug = true;
        return options;
    }

    Play play{R"(
startRoom: hall
rooms: {hall: {items: [bell], exits: {north: far_room}}, far_room: {items: [coin], exits: {east: attic}}, attic: {}}
items: {bell: {}, coin: {}}
rules:
  paid: {when: {verb: push, item: bell}, if: {in: hall, has: coin}, once: true, do: {set: rung, count: peals}}
  dull: {when: {verb: push, item: bell}, do: {say: Clunk.}}
  arrive: {when: {enter: far_room}, if: {not: {flag: rung}}, do: {say: Hush.}}
)",
              debugging()};
};

TEST_F(DebuggerTest, debug_withoutTheOption_isNoCommand) {
    Play plain(house());
    plain("debug teleport kitchen");
    EXPECT_EQ(plain.status(), Status::NotUnderstood);
}

TEST_F(DebuggerTest, teleportAndFetch_costNoTurnAndCanBeUndone) {
    EXPECT_THAT(play("debug teleport Far Room"), mentions("Hush."));
    play("debug fetch bell");
    EXPECT_EQ(play.room(), "far_room");
    EXPECT_THAT(play.inventory(), ElementsAre("bell"));
    EXPECT_EQ(play.turn(), 0);
    play("undo|undo");
    EXPECT_EQ(play.room(), "hall");
}

TEST_F(DebuggerTest, unknownId_getsASuggestion) {
    EXPECT_THAT(play("debug teleport atic"), mentions("no room `atic`", "`attic`"));
    EXPECT_THAT(play("debug fetch"), mentions("id of the item"));
    EXPECT_THAT(play("debug"), mentions("debug why RULE"));
}

TEST_F(DebuggerTest, state_listsWhatHasChanged) {
    EXPECT_THAT(play("debug fetch coin|push bell|debug state"),
                AllOf(mentions("coin (with player)", "Flags: rung", "peals = 1", "rule/paid"), omits("bell")));
}

TEST_F(DebuggerTest, fog_liftsAndReturns) {
    EXPECT_THAT(play("debug fog|map"), mentions("attic"));
    EXPECT_THAT(play("debug fog|map"), omits("attic"));
}

TEST_F(DebuggerTest, trace_givesTheCauseForEachRule) {
    EXPECT_THAT(play("debug trace|push bell"),
                mentions("`paid` does not fire: `has: coin` does not hold", "`dull` fires"));
    EXPECT_THAT(play("pull bell"), mentions("`paid` does not fire: it waits for `verb: push`"));
    EXPECT_THAT(play("debug fetch coin|push bell"), mentions("`paid` fires", "`dull` does not fire: an earlier rule"));
    EXPECT_THAT(play("push bell"), mentions("it is `once`"));
    EXPECT_THAT(play("n"), mentions("`arrive` does not fire: `not: {flag: rung}` does not hold"));
    EXPECT_THAT(play("debug trace off|wait"), omits("rule", "fire"));
}

TEST_F(DebuggerTest, trace_ofARuleThatDoesNotFit_namesTheKey) {
    for (const std::string key : {"target: coin", "npc: dog", "actor: dog", "room: attic", "dark: true", "far: true",
                                  "direction: up", "words: ding"}) {
        Play each("startRoom: hall\nrooms: {hall: {items: [bell, coin], npcs: [dog]}, attic: {}}\n"
                  "items: {bell: {}, coin: {}}\nnpcs: {dog: {}}\n"
                  "rules: {r: {when: {verb: push, item: bell, " +
                      key + "}, do: {say: So.}}}",
                  debugging());
        EXPECT_THAT(each("debug trace|push bell"), HasSubstr("it waits for `" + key + "`"));
    }
}

TEST_F(DebuggerTest, why_explainsARuleWithoutPlayingIt) {
    EXPECT_THAT(play("debug why paid"), mentions("`has: coin` does not hold"));
    EXPECT_THAT(play("debug fetch coin|debug why paid"), mentions("is ready"));
}

} // namespace
} // namespace fogwalk
