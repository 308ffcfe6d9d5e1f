#include "core/game/Conditions.hpp"

#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

/// A world in which `think` tells whether the condition that is appended holds.
constexpr std::string_view PROVING_GROUND = R"(
startRoom: a
regions: {under: {}}
rooms:
  a: {items: [hat, lamp, box, chair], npcs: dog, exits: {down: b}}
  b: {dark: true, region: under, exits: {up: a}}
items:
  hat: {wearable: true}
  lamp: {light: true, initialState: off}
  box: {container: true, initialState: locked, key: pin}
  pin: {}
  chair: {enterable: true}
npcs: {dog: {follows: true}}
quests: {q: {if: {flag: f}, stages: {one: {until: {has: hat}}, two: {until: {wearing: hat}}}}}
rules:
  all: {when: {verb: clap}, do: [{set: f}, {give: pin}, {count: n}, {score: 2}, {startTimer: {id: t, turns: 9}}]}
  no: {when: {verb: cry}, do: [{clear: f}, {failQuest: q}]}
  ask:
    when: {verb: think}
    do:
      then: {refuse: holds}
      else: {refuse: fails}
      if: )";

TEST(ConditionsTest, eachKind_comesToHoldOnlyAfterItsCause) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 29> CAUSES{{
        {"{flag: f}", "clap"},
        {"{has: hat}", "take hat"},
        {"{has: hat}", "clap|take box|put hat in box|close box"},
        {"{in: b}", "down"},
        {"{region: under}", "down"},
        {"{visited: b}", "down|up"},
        {"{here: pin}", "clap|drop pin"},
        {"{inside: chair}", "sit"},
        {"{at: {thing: hat, holder: chair}}", "put hat on chair"},
        {"{at: {thing: dog, room: b}}", "lead dog|down"},
        {"{onStage: pin}", "clap"},
        {"{open: box}", "clap|open box"},
        {"{not: {closed: box}}", "clap|open box"},
        {"{not: {locked: box}}", "clap|unlock box"},
        {"{switchedOn: lamp}", "light lamp"},
        {"{wearing: hat}", "wear hat"},
        {"{following: dog}", "lead dog"},
        {"{dark: true}", "down"},
        {"{counter: {id: n, is: 2}}", "clap|clap"},
        {"{turn: {atLeast: 2, atMost: 2}}", "z|z"},
        {"{score: {atLeast: 1}}", "clap"},
        {"{carrying: {atLeast: 2}}", "take hat and lamp"},
        {"{quest: {id: q, stage: two}}", "clap|take hat"},
        {"{quest: {id: q, is: done}}", "clap|wear hat"},
        {"{quest: {id: q, is: failed}}", "clap|cry"},
        {"{timer: t}", "clap"},
        {"{any: [{in: b}, {has: hat}]}", "take hat"},
        {"{all: [{in: a}, {has: hat}]}", "take hat"},
        {"{in: a, has: [hat, lamp]}", "take all"},
    }};
    for (const auto& [condition, commands] : CAUSES) {
        Play play(std::string(PROVING_GROUND).append(condition));
        EXPECT_EQ(play("think"), "fails") << condition;
        play(commands);
        EXPECT_EQ(play("think"), "holds") << condition;
    }
}

} // namespace
} // namespace fogwalk
