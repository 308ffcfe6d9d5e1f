#include "core/ui/menus/ActionMenus.hpp"

#include "core/base/Random.hpp"
#include "core/game/Game.hpp"
#include "core/parser/CommandParser.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Arena.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

using testing::Contains;
using testing::Each;
using testing::IsSupersetOf;
using testing::Not;

constexpr auto VAULT = R"(
startRoom: hall
rooms:
  hall:
    description: A statue stands by the wall.
    scenery: {statue: Its plinth is scratched., plinth: It has a slot., slot: Coin-sized., latch: Nobody speaks of it.}
    items: [coin, chest]
    npcs: [guard]
    exits: {north: {to: vault, hidden: true}}
  vault: {}
items: {coin: {}, gem: {}, chest: {initialState: closed, contains: [gem], fixed: true}}
npcs: {guard: {topics: {weather: Wet., password: {secret: true, text: Hush.}}}}
verbs: {xyzzy: {}, polish: {patterns: ["(burnish|shine) [up] <item>", "burnish <item> with <target>"]}}
)";

constexpr auto VAULT_RULES = R"(
rules:
  open_up: {when: {verb: put, item: coin, target: slot}, do: {reveal: {room: hall, exit: north}}}
  grope: {when: {verb: pull, item: latch, dark: true}, do: {say: Click.}}
  obey: {when: {verb: push, item: statue, actor: guard}, do: {say: Heave.}}
  magic: {when: {verb: xyzzy}, do: {say: Poof.}}
)";

std::vector<std::string> actionsAfter(std::string_view yaml, std::string_view lines) {
    Play play(yaml);
    play(lines);
    return play.session().actions();
}

TEST(ActionMenusTest, menus_withAndWithoutAPuzzlesRules_areTheSame) {
    for (const char* lines : {"look", "take coin|x statue|x plinth"})
        EXPECT_EQ(actionsAfter(VAULT + std::string(VAULT_RULES), lines), actionsAfter(VAULT, lines));
}

TEST(ActionMenusTest, menus_ofFairCopyWithoutAnyOfItsRules_areTheSame) {
    const std::shared_ptr<const World> world = worldAt("fair_copy");
    auto bare = std::make_shared<World>(*world);
    bare->rules = {};
    bare->ruleIndex = RuleIndex(bare->rules);
    for (const RoomId room : world->rooms) {
        if (world->rooms[room].floor)
            continue;
        GameState state = GameState::beginningOf(*world, 1);
        state.set(field::PLACE, PLAYER, Place(room));
        EXPECT_EQ(ActionMenus({*world, state}).whole(), ActionMenus({*bare, state}).whole()) << world->rooms[room].id;
    }
}

TEST(ActionMenusTest, menus_nameOnlyWhatThePlayerHasBeenToldOf) {
    EXPECT_THAT(actionsAfter(VAULT, "look"),
                AllOf(IsSupersetOf({"examine statue", "take coin", "open chest", "ask guard about weather", "say …"}),
                      Each(omits("plinth", "slot", "latch", "gem", "password", "xyzzy", "north"))));
    EXPECT_THAT(
        actionsAfter(VAULT, "take coin|x statue|x plinth|open chest"),
        AllOf(IsSupersetOf({"use coin on slot", "take gem", "put coin in chest", "give coin to guard", "close chest"}),
              Each(omits("latch"))));
}

TEST(ActionMenusTest, worldsOwnVerb_isOfferedInItsPlainestWordsWithEachSetOfObjects) {
    EXPECT_THAT(actionsAfter(VAULT, "take coin"), IsSupersetOf({"burnish statue", "burnish statue with coin"}));
}

TEST(ActionMenusTest, offer_holdsForItsThingsRoomsAndCondition_andReplacesOrDeletesAStandardOne) {
    const std::string yaml = VAULT + std::string(R"(
offers:
  bow: {command: pray to <item>, item: statue, if: {has: coin}}
  hail: {command: "yell <words>", room: vault}
  take: {command: grab <item>}
  smell: {delete: true}
)");
    EXPECT_THAT(actionsAfter(yaml, "look"),
                AllOf(Contains("grab coin"), Not(Contains("smell")), Each(omits("pray to", "yell"))));
    EXPECT_THAT(actionsAfter(yaml, "take coin"), AllOf(Contains("pray to statue"), Not(Contains("pray to chest"))));
}

TEST(ActionMenusTest, offer_thatCannotBeTyped_isAnErrorThatNamesTheCause) {
    for (const auto& [offer, cause] :
         {std::pair("frobnicate <item>", "no verb starts"), std::pair("push <thing>", "a slot of an offer is"),
          std::pair("say <words> to <item>", "stands at the end"), std::pair("(push|pull) <item>", "as it is typed"),
          std::pair("tie <item> to <item>", "each slot once"),
          std::pair("{command: push <item>, itemIs: heavy}", "feature"),
          std::pair("{command: push <item>, target: coin}", "needs `<target>`")})
        EXPECT_THAT(faultsIn(VAULT + std::string("offers:\n  o: ") + offer), mentions(cause));
}

TEST(ActionMenusTest, actions_inTheDarkOrAtAQuestion_areOnlyWhatCanBeDoneThere) {
    EXPECT_THAT(actionsAfter(replaced(VAULT, "    items: [coin", "    dark: true\n    items: [coin"), "look"),
                Each(omits("statue", "coin", "guard")));
    EXPECT_THAT(Play(worldAt("classics")).session().actions(), testing::ElementsAre("…"));
}

TEST(ActionMenusTest, useOn_withRulesForBothOrdersOfItsObjects_followsTheOneThatWasClicked) {
    Play play(VAULT + std::string(R"(
rules:
  one: {when: {verb: put, item: coin, target: statue}, do: {say: Balanced.}}
  other: {when: {verb: rub, item: statue, target: coin}, do: {say: Scratched.}}
)"));
    EXPECT_EQ(play("take coin|use coin on statue"), "Balanced.");
}

/// Expects that each command of the menu of `thing` is read as one that is about it.
void expectReadBack(const Game& game, ThingId thing, const ActionView& menu) {
    const StateView view = game.view();
    for (const ActionView& entry : menu.entries) {
        if (!entry.entries.empty()) {
            expectReadBack(game, thing, entry);
            continue;
        }
        if (asksForWords(entry.command) || entry.command == "shop")
            continue;
        const parser::Parse parse = parser::CommandParser(game.world()).parse(game, entry.command);
        ASSERT_TRUE(parse.command) << entry.command << ": " << parse.text.plain();
        std::vector<ThingId> objects = parse.command->items;
        objects.insert(objects.end(), {parse.command->target, parse.command->actor});
        EXPECT_TRUE(
            findIf(objects, [&](ThingId each) { return each && view[each].prototype == view[thing].prototype; }))
            << entry.command << " in " << view[view.here()].id;
        EXPECT_EQ(parse.rest, "") << entry.command;
    }
}

TEST(ActionMenusTest, everyCommand_inEveryRoomOfTheBundledWorlds_isReadAsAboutItsThing) {
    for (const std::shared_ptr<const World>& world : {worldAt("fair_copy"), worldAt("classics"), house(), arena()}) {
        for (const RoomId room : world->rooms) {
            if (world->rooms[room].floor)
                continue;
            GameState state = GameState::beginningOf(*world, 1);
            state.set(field::PLACE, PLAYER, Place(room));
            const Game game(world, state);
            const ActionMenus menus(game.view());
            for (const ThingView& entry : SceneView(game.snapshot()).here()) {
                ActionView menu = menus.forThing(entry.thing);
                // What stands under "More" is the same for all, so a few things of each room show it.
                if (!menu.entries.empty() && menu.entries.back().command.empty() && entry.thing.index() % 8 != 0)
                    menu.entries.pop_back();
                expectReadBack(game, entry.thing, menu);
            }
        }
    }
}

TEST(ActionMenusTest, anyOfferedCommand_onARandomWalk_isUnderstood) {
    for (const std::shared_ptr<const World>& world : {worldAt("fair_copy"), house(), arena()}) {
        Play play(world);
        Random random(1, 0);
        for (int step = 0; step < 150 && play.screen() != ScreenKind::Ending; ++step) {
            const std::vector<std::string> all = play.session().actions();
            // The ways out and what needs no thing come first.
            const int last =
                step % 3 == 0 ? std::min(3, static_cast<int>(all.size()) - 1) : static_cast<int>(all.size()) - 1;
            const std::string& command = all[static_cast<std::size_t>(random.between(0, last))];
            const std::string answer = play(asksForWords(command) ? stemOf(command) + "north" : command);
            EXPECT_NE(play.status(), Status::NotUnderstood) << command << ": " << answer;
        }
    }
}

} // namespace
} // namespace fogwalk
