#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// A hall with a porter and a chest, where the player has a sack, a purse and a key with `keyTraits`.
std::string porterWorldWith(std::string_view rules, std::string_view keyTraits = "") {
    return fmt::format(R"(
startRoom: hall
player: {{items: [sack, purse, key]}}
rooms: {{hall: {{npcs: [porter], items: [chest]}}}}
items: {{sack: {{container: true}}, purse: {{container: true}}, chest: {{container: true, fixed: true}}, key: {{{}}}}}
npcs: {{porter: {{}}}}
rules: {{{}}})",
                       keyTraits, rules);
}

constexpr std::string_view TAKES_ANY_GIFT =
    "gift: {when: {verb: give, npc: porter}, do: {move: {thing: $item, holder: porter}}}";

TEST(BelongingsTest, open_withAKeyThatLiesThere_takesItBeforeItUnlocks) {
    Play play(worldFrom("{startRoom: a, rooms: {a: {items: [key, box]}},"
                        " items: {key: {}, box: {container: true, initialState: locked, key: key}}}"));
    EXPECT_THAT(play("open box with key"),
                StartsWith("(first taking the key)\n(first unlocking the box with the key)"));
}

TEST(BelongingsTest, give_containerThatThePlayerFilled_keepsWhatIsInItAtAnyDepth) {
    for (const char* effect : {"{remove: sack}", "{move: {thing: sack, holder: porter}}"}) {
        Play play(porterWorldWith(fmt::format("gift: {{when: {{verb: give, item: sack}}, do: {}}}", effect)));
        EXPECT_THAT(play("put key in purse|put purse in sack|give sack to porter"),
                    mentions("first taking out", "purse"));
        EXPECT_THAT(play("take key|i"), AllOf(mentions("key", "purse"), omits("sack")));
    }
}

TEST(BelongingsTest, remove_containerOnTheFloor_leavesWhatThePlayerPutInIt) {
    Play play(porterWorldWith("rot: {when: {verb: kick, item: sack}, do: {remove: sack}}"));
    EXPECT_THAT(play("put key in sack|drop sack|kick sack"), mentions("leaves", "key"));
    play("take key");
    EXPECT_THAT(play.inventory(), UnorderedElementsAre("purse", "key"));
}

TEST(BelongingsTest, give_containerWithWhatTheRuleAsksFor_handsOverBoth) {
    Play play(porterWorldWith(
        "gift: {when: {verb: give, item: sack}, if: {at: {thing: key, holder: sack}}, do: {remove: sack}}"));
    play("put key in sack|give sack to porter");
    EXPECT_THAT(play.inventory(), UnorderedElementsAre("purse"));
}

TEST(BelongingsTest, capacity_whateverFillsTheHands_isNotPassed) {
    constexpr std::string_view WORLD = R"(
startRoom: hall
player: {capacity: 1, items: [pen], wears: [hat]}
rooms: {hall: {}}
items: {pen: {}, hat: {wearable: true}, cup: {}}
rules:
  prize: {when: {verb: pray}, do: {give: cup}})";
    Play play(WORLD);
    EXPECT_THAT(play("take off hat"), mentions("carry no more"));
    EXPECT_EQ(play.status(), Status::Refused);
    EXPECT_THAT(play("pray"), mentions("set down", "cup"));
    EXPECT_THAT(play.inventory(), UnorderedElementsAre("pen", "hat"));
    play("drop hat");
    EXPECT_THAT(play.inventory(), UnorderedElementsAre("pen"));
}

TEST(BelongingsTest, precious_howeverItWouldBeLeft_isAskedAbout) {
    for (const char* lines : {"drop key", "throw key", "drop all", "put key in sack|drop sack",
                              "put key in sack|empty sack", "put key in purse|put purse in sack|throw sack"}) {
        Play play(porterWorldWith("", "precious: true"));
        EXPECT_THAT(play(lines), mentions("key")) << lines;
        EXPECT_EQ(play.status(), Status::Question) << lines;
    }
}

TEST(BelongingsTest, essential_howeverItWouldBeLeft_staysWithThePlayerAndCostsNoTurn) {
    for (const char* line : {"drop key", "throw key", "put key in chest", "give key to porter", "eat key", "drop sack",
                             "put sack in chest", "give sack to porter", "empty sack"}) {
        Play play(porterWorldWith(TAKES_ANY_GIFT, "essential: true, edible: true"));
        play("put key in sack");
        play(line);
        EXPECT_THAT(play("i"), mentions("key")) << line;
        EXPECT_EQ(play.turn(), 1) << line;
    }
}

TEST(BelongingsTest, essential_thatARuleNames_goesAsTheRuleSays) {
    Play play(
        porterWorldWith("toll: {when: {verb: give, item: key, npc: porter}, do: {remove: key}}", "essential: true"));
    play("give key to porter");
    EXPECT_THAT(play.inventory(), UnorderedElementsAre("sack", "purse"));
}

TEST(BelongingsTest, rule_forPartingWithAThing_firesOnlyForWhatThePlayerCanPartWith) {
    Play play(porterWorldWith(
        "gift: {when: {verb: give, npc: porter}, do: [{say: Ta.}, {move: {thing: $item, holder: porter}}]},"
        "thud: {when: {verb: drop}, do: {say: Thud.}}"));
    EXPECT_THAT(play("give key to porter"), mentions("Ta."));
    for (const char* line : {"give floor to porter", "give me to porter", "give chest to porter", "give key to porter",
                             "drop floor", "drop me", "drop key"}) {
        EXPECT_THAT(play(line), omits("Ta.", "Thud.")) << line;
        EXPECT_EQ(play.turn(), 1) << line;
    }
    EXPECT_THAT(play("drop sack"), mentions("Thud."));
}

TEST(BelongingsTest, dark_hidesAllButWhatThePlayerPutDownAndWhoFollows) {
    Play play(R"(
startRoom: hall
player: {items: [lamp]}
rooms: {hall: {npcs: [dog], exits: {down: cellar}}, cellar: {dark: true, items: [gem], npcs: [bat], exits: {up: hall}}}
items: {lamp: {light: true, initialState: "off"}, gem: {}}
npcs: {dog: {following: true}, bat: {}})");
    play("down|drop lamp|up|down|take gem");
    EXPECT_THAT(play.inventory(), IsEmpty());
    play("talk to bat");
    EXPECT_EQ(play.status(), Status::NotUnderstood);
    EXPECT_THAT(play("talk to dog"), AllOf(mentions("dog"), omits("not here", "dark")));
    play("take lamp");
    EXPECT_THAT(play.inventory(), UnorderedElementsAre("lamp"));
}

TEST(BelongingsTest, dialogue_whoseSpeakerIsGone_ends) {
    for (const char* effect : {"{teleport: cell}", "{remove: judge}", "{move: {thing: judge, room: cell}}"}) {
        Play play(fmt::format(R"(
startRoom: court
rooms: {{court: {{npcs: [judge]}}, cell: {{}}}}
npcs: {{judge: {{dialogue: {{first: {{text: Plea?, answers: {{one: {{text: Guilty., do: {}, next: more}}}}}},
                            more: {{text: Last words?, answers: {{none: None.}}}}}}}}}})",
                              effect));
        EXPECT_THAT(play("talk to judge|1"), omits("Last words")) << effect;
        EXPECT_EQ(play.screen(), ScreenKind::Explore) << effect;
    }
}

TEST(BelongingsTest, flee_withoutAWayOut_showsNoOddsAndCostsNoTurn) {
    Play play("requires: [core]\nstartRoom: pit\nrooms: {pit: {creatures: ['core:rat']}}");
    const auto odds = [](const std::string& text) { return std::ranges::count(text, '%'); };
    EXPECT_LT(odds(play.opening()),
              odds(Play("requires: [core]\nstartRoom: pit\nrooms: {pit: {creatures: ['core:rat'], "
                        "exits: {up: top}}, top: {}}")
                       .opening()));
    play("flee|flee");
    EXPECT_EQ(play.turn(), 0);
}

} // namespace
} // namespace fogwalk
