#include "tests/support/WorldRecipes.hpp"

#include <array>

namespace fogwalk {
namespace {

constexpr std::array WORLD_TWISTS{
    Recipe{"rule", 10, R"(
rules.@id: {when: @when, timing: <before|instead|after>, if: <true|@if>, do: <@do|@do|[@do, @do]>})"},
    Recipe{"single rule", 5, R"(
rules.@id: {when: @when, timing: <before|instead|after>, if: <true|@if>, once: true, do: <@gain|[@gain, @do]>}
states: 2)"},
    Recipe{"verb rule", 6, R"(
rules.@id: {when: {verb: @verb<|, item: @thing|, item: @thing|, target: @thing|, item: @thing, target: @thing>},
  if: <true|@if>, do: <@do|{if: @if, then: @do, else: @do}>})"},
    Recipe{"open rule", 7, R"(
rules.@id: {when: {verb: <@verb|@verb|drop|take|throw><||, room: @any>}, timing: <before|instead|after>,
  if: <{has: $item}|{has: $item, all: [@if]}|{at: {thing: $item, room: @any}, has: $item}>,
  do: <{remove: $item}|{move: {thing: $item, room: @any}}|{move: {thing: $item}}|@do|{refuse: No.}>}
<|uses: throw>)"},
    Recipe{"open tool rule", 3, R"(
rules.@id: {when: {verb: <@verb|take|drop><|, item: @thing>}, timing: <before|instead|after>,
  if: <{has: $target}|{here: $target}|{open: $target}>,
  do: <{remove: $target}|@do|{perform: {verb: <take|drop>, item: $target}}|{<open|close|switchOff>: $item}>}
states: 2)"},
    Recipe{"event rule", 7, R"(
rules.@id: {when: <{enter: @any}|{enter: @any}|{leave: @any}|{event: turnStarted}>, if: <@if|@if|true>, do: @do})"},
    Recipe{"raised event", 2, R"(
rules.@id: {when: @when, timing: after, do: {raise: @id}}
rules.@id_heard: {when: {event: @id}, if: <true|@if>, do: @do})"},
    Recipe{"wrong way", 3, R"(
claims: directions
rules.@id: {when: {verb: go, direction: <north|south|east|up|southwest><|, room: @any>}, if: <true|@if>,
  timing: <before|instead>, do: @do})"},
    Recipe{"fumbling", 2, R"(
rules.@id: {when: {room: @any}, timing: <before|after>, if: <@if|{dark: true}>, do: @do})"},
    Recipe{"refusal", 3, R"(
rules.@id: {when: <@when, timing: <before|instead|after>|{enter: @any}>, if: @if, do: {refuse: Not now.}})"},
    Recipe{"performance", 2, R"(
rules.@id: {when: {verb: @verb, item: @thing}, do: {perform: <{verb: <take|drop>, item: @tool}|{verb: wait}>}})"},
    Recipe{"gamble", 2, R"(
claims: dice
rules.@id: {when: <@when, timing: after|{enter: @any}|{event: turnStarted}>, if: {chance: 50}, do: @do}
states: 3)"},
    Recipe{"barred exit", 3, R"(
rooms.@here.exits.@way.if += @if)"},
    Recipe{"darkness", 4, R"(
rooms.<@any|@next>.dark: <true|@steady|@steady>
states: 2
fact: {dark: true})"},
    Recipe{"side exit", 3, R"(
rooms.@any.exits.northwest: {to: <@room|@here|@next>, if: <true|@if>})"},
    Recipe{"region", 2, R"(
regions.wilds: {<|scenery: {sky: Grey.}>}
rooms.@any.region: wilds
rules.@id: {when: <{verb: <drop|wait|@verb>, region: wilds}|@when, if: {region: wilds}>, do: @do}
fact: {region: wilds})"},
    Recipe{"death", 4, R"(
endings.@id: {if: <{all: [@if, @if]}|{in: @next, all: [@if]}>})"},
    Recipe{"sudden end", 3, R"(
endings.@id: {win: <true|false|false>}
rules.@id: {when: @when, if: @if, do: {end: @id}}
effect: {end: @id})"},
    Recipe{"fuse", 2, R"(
endings.@id: {}
rules.@id: {when: <@when, timing: after|{enter: @any}>, once: true, do: {startTimer: {id: @id, turns: <2|3>}}}
rules.@id_over: {when: {timer: @id}, if: <true|@if>, do: <{end: @id}|@gain>}
states: 3
effect: {stopTimer: @id})"},
    Recipe{"side quest", 2, R"(
quests.@id: {if: <true|@if>, stages: {only: {until: @if}}, reward: @gain<|, failIf: @if>}
states: 2)"},
    Recipe{"capacity", 4, R"(
player.capacity: <1|1|2>
fact: {carrying: {<is: 0|atLeast: 1|atMost: 1>}})"},
    Recipe{"trait", 7, R"(
items.@tool.<essential|essential|essential|precious|edible|wearable|light|common>: true
uses: <eat|wear|throw|put|give>)"},
    Recipe{"keepsakes", 4, R"(
items.@tool.essential: true
<|items.@spare.essential: true>)"},
    Recipe{"looks", 2, R"(
claims: trinket
items.trinket: {name: brass beads, proper: false, plural: true, article: some, pronoun: they, aliases: [necklace],
  pluralName: strings, symbol: "*", asciiSymbol: "*", color: yellow, description: Dull., picture: {file: b.svg, text: Beads.},
  roomText: Beads hang here.,
  fixed: true}
rooms.@any.items += trinket)"},
    Recipe{"intention", 7, R"(
intendedDeadEnds.@id: {if: <@if|@if|true|{not: {has: @tool}}|{not: {onStage: @tool}}|{in: @next}>})"},
};

} // namespace

std::span<const Recipe> twistRecipes() {
    return WORLD_TWISTS;
}

} // namespace fogwalk
