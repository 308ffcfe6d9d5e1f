#include "core/ui/debug/ConditionText.hpp"

#include "core/game/GameState.hpp"
#include "core/game/StateView.hpp"
#include "core/loader/WorldLoader.hpp"
#include "tests/support/Fixtures.hpp"

#include <gtest/gtest.h>

namespace fogwalk {
namespace {

/// How `written` is shown, as the condition of a rule in a world that has one of everything.
std::string shown(const std::string& written) {
    const auto world = worldFrom(R"(
requires: [core]
startRoom: hall
regions: {house: {}}
rooms: {hall: {region: house, items: [box, lamp, hat], npcs: [dog]}}
properties: {weight: 1, colour: red}
items:
  box: {container: true, initialState: locked}
  lamp: {light: true, initialState: off}
  hat: {wearable: true}
npcs: {dog: {follows: true}}
quests: {walk: {stages: {out: {text: Go., until: {flag: rung}}}}}
rules:
  shown: {when: {verb: push, item: box}, if: {)" +
                                 written + R"(}, do: {say: So.}}
  ring: {when: {verb: ring}, do: {set: rung, count: peals, startTimer: {id: echo, turns: 2}}}
  fade: {when: {timer: echo}, if: {flag: rung}, do: {say: Quiet.}}
)");
    const GameState state = GameState::beginningOf(*world, 1);
    return conditionText({*world, state}, world->rules[world->rules.find("shown")].test);
}

TEST(ConditionTextTest, conditionText_ofAConditionInItsPlainestForm_isWhatWasWritten) {
    for (const std::string written :
         {"any: [{flag: rung}, {has: $item}, {in: hall}, {region: house}, {visited: hall}, {onStage: dog}]",
          "not: {any: [{dark: true}, {timer: echo}, {chance: 30}, {class: core:fighter}]}",
          "any: [{here: dog}, {at: {thing: hat, room: hall}}, {at: {thing: hat, holder: box}}, "
          "{at: {thing: hat, near: dog}}]",
          "any: [{open: box}, {locked: box}, {switchedOn: lamp}, {wearing: hat}, {following: dog}]",
          "any: [{counter: {id: peals, is: 2}}, {turn: {atLeast: 3}}, {score: {atMost: 4}}, "
          "{carrying: {atLeast: 1, atMost: 2}}, {money: {is: 5}}, {level: {is: 2}}]",
          "any: [{quest: {id: walk, is: done}}, {quest: {id: walk, stage: out}}, "
          "{property: {id: colour, of: hat, is: red}}]",
          "any: [{number: {count: {portable: true, here: true}, is: 1}}, "
          "{number: {sum: weight, of: {holder: box, directly: true, if: {flag: rung}}, atMost: 9}}]",
          "any: [{attribute: {id: core:might, of: player, atLeast: 3}}, "
          "{resource: {id: core:health, of: player, atMost: 50}}, {status: {id: core:poisoned, of: player}}]"})
        EXPECT_EQ(shown(written), written);
}

} // namespace
} // namespace fogwalk
