#include "tests/support/WorldRecipes.hpp"

#include <array>

namespace fogwalk {
namespace {

constexpr std::array CLASSIC_PUZZLES{
    Recipe{"trophies", 4, R"(
kinds.loot: {properties: {worth: 2}}
properties.worth: <0|0|1>
items.@tool.kind: loot
<|items.@spare.kind: loot>
items.cabinet: {<container|supporter>: true, fixed: true}
rooms.@room.items += cabinet
rules.@id: {when: <{event: turnStarted}|{verb: put, item: loot}, timing: after>,
  do: {setScore: {sum: worth, of: {holder: cabinet}}}}
uses: put
holds: 1
goal: <{every: {kind: loot, is: {holder: cabinet}}}|{score: {atLeast: 2}}|{some: {kind: loot, holder: cabinet}}|{number:
  {count: {holder: <cabinet|player>}, <atLeast|is>: <1|2>}}>
fact: <{some: {kind: loot, here: true}}|{every: {kind: loot, is: {<room: @any|holder: player>}}}>
action: {verb: <take|drop>, item: {kind: loot}})"},
    Recipe{"weight", 3, R"(
properties.weight: <0|1>
items.@tool.properties.weight: <1|2>
items.@spare.properties.weight: 2
rules.@id: {when: {verb: take}, timing: after, if: {number: {sum: weight, of: {holder: player}, atLeast: 3}},
  do: {refuse: Too heavy.}}
goal: <{has: @tool}|{here: [@tool, @spare]}|{number: {sum: weight, of: {room: @any, directly: true}, atLeast: 2}}>
effect: {setProperty: {id: weight, of: @tool, to: <0|3>}})"},
    Recipe{"paint", 3, R"(
properties.shade: [white, red, blue]
rules.@id: {when: {verb: @verb, item: <@tool|@fixture|[@tool, @fixture]>}, if: @need,
  do: {setProperty: {id: shade, of: <$item|@tool>, to: red}}}
states: 3
goal: <{property: {id: shade, of: @tool, is: <red|[red, blue]>}}|{some: {with: {shade: red}, here: true}}>
fact: {property: {id: shade, of: @tool, is: <white|blue>}}
effect: {setProperty: {id: shade, of: @tool, to: <white|blue>}})"},
    Recipe{"charge", 2, R"(
properties.charge: 0
rules.@id: {when: {verb: @verb, item: @tool}, if: {property: {id: charge, of: $item, atMost: 1}},
  do: {setProperty: {id: charge, of: $item, by: 1}}}
states: 3
goal: <{property: {id: charge, of: @tool, <is|atLeast>: <1|2>}}|{number: {property: charge, of: @tool,
  atLeast: {count: {holder: player}, times: 2}}, has: @tool}>
effect: {setProperty: {id: charge, of: @tool, to: 0}})"},
    Recipe{"scatter", 3, R"(
claims: dice
rules.@id: {when: <{enter: @next}|@when, timing: after>, <|once: true,> do: {each: {of: {<holder: player|here: true,
  portable: true>}, <|atMost: 1,> do: <{move: {thing: $each, room: <@any|@room|[@here, @next]>}}|{remove: $each}>}}}
states: 2
goal: {has: @tool})"},
    Recipe{"question", 3, R"(
questions.@id: {text: Which way now, answers: {left: {if: <true|@need>, do: {set: @id}},
  right: {<|once: true,> do: <@do|{say: No.}|{ask: @id}>}}}
rules.@id: {when: <{verb: @verb, item: @fixture}|{enter: @room}|{event: gameStarted}>, <|once: true,> do: {ask: @id}}
states: 3
goal: {flag: @id})"},
    Recipe{"riddle", 2, R"(
properties.guess: <none|0>
questions.@id: {text: What is it, into: guess}
rules.@id: {when: {verb: @verb, item: @fixture}, if: @need, <|once: true,>
  do: [{heading: A riddle}, {show: {file: r.svg, text: A rebus.}}, {sound: gong.ogg}, {ask: @id}]}
states: 5
goal: {property: {id: guess, is: 7}})"},
    Recipe{"water", 3, R"(
items.water: {liquid: true<|, edible: true>}
items.flask.vessel: true
<|items.flask.contains += water>
<||items.flask.initialState: closed>
items.spring: {fixed: true, source: water}
rooms.@room.items += flask
rooms.@any.items += spring
rules.@id: {when: {verb: pour, <item: water, |>target: @fixture}, timing: <instead|after>, do: {set: @id}}
uses: <fill pour|fill pour drink|pour|fill empty|fill put open>
states: 16
goal: <{flag: @id}|{flag: @id}|{has: water}>
fact: {has: water})"},
    Recipe{"robot", 4, R"(
npcs.robot: {obeys: <true|true|@need>}
rooms.@room.npcs += robot
rules.@id: {when: {actor: robot, verb: @verb, item: @fixture}, timing: <instead|before>, do: {set: @id}}
uses: tell <|give>
holds: 1
states: 6
goal: <{flag: @id}|{flag: @id}|{at: {thing: robot, room: @any}}|{at: {thing: @tool, holder: robot}}>
fact: {here: robot})"},
    Recipe{"errand", 2, R"(
npcs.porter: {<|pace: 2>}
rooms.@any.npcs += porter
rules.@id: {when: {verb: @verb, item: @fixture}, if: @need, do: <{send: {npc: porter, room: @room}}|{perform: {actor: porter,
  verb: <take|drop>, item: @tool}, send: {npc: porter, room: @room}}>}
states: 8
goal: <{at: {thing: porter, room: @room}}|{here: porter}|{at: {thing: @tool, near: porter}}>)"},
    Recipe{"wanderer", 2, R"(
claims: dice
npcs.tramp: {wanders: true<|, walks: @if>}
rooms.@any.npcs += tramp
rules.@id: {when: {verb: @verb, item: tramp}, do: {set: @id}}
states: 8
goal: {flag: @id})"},
    Recipe{"beacon", 2, R"(
items.beacon: {fixed: <true|false>, seenFrom: @here}
rooms.@next.items += beacon
rules.@id: {when: {verb: <@verb|take>, item: beacon<|, far: true|, far: true>}, do: [{set: @id}<|, {continue: true}>]}
states: 3
goal: {flag: @id})"},
    Recipe{"groping", 2, R"(
rooms.@room.dark: <true|@steady>
items.handle: {fixed: true}
rooms.@room.items += handle
rules.@id: {when: {verb: @verb, item: handle, dark: true}, do: [{set: @id}<|, {continue: true}>]}
states: 2
goal: {flag: @id})"},
    Recipe{"guard", 4, R"(
rules.@id: {when: {verb: <take|drop|@verb><|, item: @spare|, item: @fixture><, except: {target: @tool}|, except: {target:
  [@tool, player]}|>}, timing: <instead|before>, if: <true|{not: {some: {thing: $target, holder: player}}}>, do: {refuse: No.}}
rules.@id_done: {when: {verb: @verb, item: @fixture}, do: {set: @id}}
states: 2
goal: <{flag: @id}|{has: @spare}>)"},
    Recipe{"exception", 3, R"(
rules.@id: {when: <{verb: go, room: @any, except: {direction: <north|east|[south, west]>}}|{verb: <take|drop|@verb>,
  except: {<item: @tool|room: @any|item: player>}}|{item: @tool, except: {verb: <take|drop>}}>,
  do: [<{set: @id}|{set: @id}|@do><|, {continue: true}|, {if: @if, then: {continue: true}}>]}
states: 2
goal: {flag: @id})"},
};

} // namespace

std::span<const Recipe> classicRecipes() {
    return CLASSIC_PUZZLES;
}

} // namespace fogwalk
