#include "tests/support/WorldRecipes.hpp"

#include <array>

namespace fogwalk {
namespace {

constexpr std::array STOCK_PUZZLES{
    Recipe{"door", 6, R"(
items.gate: {initialState: <locked|locked|locked|closed>, key: @tool}
rooms.@here.exits.@way.door: gate
uses: <open|unlock|open close|open close lock unlock|use>
states: 2
fact: {<open|closed|locked>: gate}
effect: {<open|close|lock|unlock>: gate}
action: {verb: <open|unlock>, item: gate})"},
    Recipe{"fetch", 4, R"(
goal: <{has: @tool}|{has: @tool}|{at: {thing: @tool, room: @any}}|{here: @tool}|{not: {has: @tool}}>)"},
    Recipe{"lever", 5, R"(
rules.@id: {when: {verb: @verb, item: @fixture}, if: @need, <|||once: true,>
  do: <{set: @id}|{set: @id}|{if: {flag: @id}, then: {clear: @id}, else: {set: @id}}>}
states: 2
goal: {flag: @id}
effect: {<set|clear>: @id})"},
    Recipe{"tool", 4, R"(
rules.@id: {when: {verb: @verb, item: @fixture, target: @tool}, if: @need, do: [{set: @id}<|, {remove: $target}>]}
states: 2
goal: {flag: @id})"},
    Recipe{"any tool", 2, R"(
rules.@id: {when: {verb: @verb, item: @fixture}, if: {has: $target},
  do: [{set: @id}, <{remove: $target}|{move: {thing: $target, room: @any}}|{say: It holds.}>]}
action: {target: @tool}
states: 2
goal: {flag: @id})"},
    Recipe{"chest", 4, R"(
items.chest: {<fixed: true,|fixed: true,|scenery: true,|fixedText: Too heavy.,> contains: [@prize],
  <initialState: locked, key: @tool|initialState: closed|openable: true><||, transparent: true><||, capacity: 1>}
rooms.@room.items += chest
uses: open <put|put close|put close lock|empty|search|close>
holds: 1
states: 2
goal: <{has: @prize}|{has: @prize}|{at: {thing: @tool, holder: chest}}>
fact: {<open|closed|locked>: chest}
effect: <{<open|close|lock|unlock>: chest}|{move: {thing: @prize, holder: chest}}>)"},
    Recipe{"bag", 3, R"(
items.@prize.container: true
<||items.@prize.initialState: <open|closed>>
<||items.@prize.capacity: 1>
rooms.@room.items += @prize
uses: put <|open close|empty>
holds: 1
goal: <{at: {thing: @tool, holder: @prize}}|{has: @tool, carrying: {atMost: 1}}|{has: [@tool, @prize]}>)"},
    Recipe{"altar", 3, R"(
items.altar: {supporter: true, fixed: true<|, capacity: 1>}
rooms.@room.items += altar
uses: put
holds: 1
<|rules.@id: {when: {verb: put, target: altar}, timing: <after|after|instead>, if: @if, do: <{remove: $item}|@do>}>
goal: {at: {thing: @tool, holder: altar}})"},
    Recipe{"gift", 5, R"(
rules.@id: {when: {verb: give, <item: @tool, |item: @tool, |>npc: @npc}, if: @need,
  do: [<{remove: $item}|{move: {thing: $item, holder: @npc}}>, {set: @id}]}
fact: {has: @tool}
uses: <give|give|give show|give throw>
states: 2
goal: {flag: @id})"},
    Recipe{"barter", 2, R"(
npcs.@npc.items += @prize
rules.@id: {when: {verb: give, item: @tool, npc: @npc}, do: [{move: {thing: @tool, holder: @npc}}, {give: @prize}]}
uses: give
goal: {has: @prize})"},
    Recipe{"lamp", 5, R"(
items.@prize.light: true
<|items.@prize.switchable: true|items.@prize.initialState: <"on"|"off">>
rooms.@room.items += @prize
rooms.@next.dark: true
rooms.@next.scenery.mural: Faded.
rules.@id: {when: {verb: <examine|@verb>, item: mural}, do: {set: @id}}
uses: examine switch_on <|switch_off|switch>
states: 3
goal: {flag: @id, visited: @next}
fact: {dark: <true|false>})"},
    Recipe{"candle", 3, R"(
items.@prize.light: true
items.@prize.initialState: <"on"|"off"|"off">
items.@prize.fuel: <2|3|4>
<|items.@prize.whenBurntOut: <@do|{remove: $item}>>
<rooms.@room.items|player.items|player.items> += @prize
rooms.<@here|@next>.dark: <true|true|@steady>
<|rules.@id: {when: {verb: @verb, item: @prize}, <|once: true,> do: {refuel: @prize}}>
rooms.@here.exits.@way.if += <{dark: false}|{switchedOn: @prize}|true>
<|endings.won.if += {dark: false}>
uses: switch_on <|switch_off>
states: 5
fact: {<switchedOn|switchedOff>: @prize}
effect: {<refuel|switchOn|switchOff>: @prize})"},
    Recipe{"cloak", 3, R"(
rooms.@next.dark: <{has: @tool}|{not: {has: @tool}}|{not: @need}|@steady>
items.message: {readText: You have won., scenery: true}
rooms.@next.items += message
rules.@id: {when: {verb: read, item: message}, timing: <instead|after>, do: {set: @id}}
uses: <read|examine|read examine>
states: 3
goal: {flag: @id}
fact: {dark: true})"},
    Recipe{"disguise", 3, R"(
items.@prize.wearable: true
<rooms.@room.items|rooms.@room.items|player.wears> += @prize
uses: wear <|take_off>
states: 2
goal: <{wearing: @prize}|{wearing: @prize}|{has: @prize, not: {wearing: @prize}}>
effect: {<wear|takeOff>: @prize}
action: {verb: <wear|take_off>})"},
    Recipe{"machine", 3, R"(
items.pump: {fixed: true, <switchable: true|initialState: "off"|initialState: "on"><||, light: true>}
rooms.@room.items += pump
uses: <switch_on|switch_on switch_off|switch|use>
states: 2
goal: {<switchedOn|switchedOn|switchedOff>: pump}
effect: <{<switchOn|switchOff>: pump}|{perform: {verb: switch, item: pump}}>
action: {verb: switch_on, item: pump})"},
    Recipe{"meal", 2, R"(
items.@tool.edible: true
rules.@id: {when: {verb: eat<|, item: @tool>}, timing: after, if: @need, do: {set: @id}}
uses: eat
states: 2
goal: {flag: @id})"},
    Recipe{"combination", 3, R"(
combinations.@id: {items: [@tool, <@spare|@fixture>], <||keeps: [@tool],> gives: [@prize], if: @need<||, do: @do>}
uses: <combine|combine|use>
goal: {has: @prize})"},
    Recipe{"secret exit", 3, R"(
rooms.@here.exits.@way.hidden: true
rules.@id: {when: {verb: @verb, item: <@fixture|@tool>}, if: @need, do: {reveal: {room: @here, exit: @way}}}
states: 2
effect: {<conceal|conceal|reveal>: {room: @here, exit: @way}})"},
    Recipe{"hiding place", 3, R"(
rules.@id: {when: {verb: @verb, item: @fixture}, if: @need, once: <true|true|false>,
  do: <{give: @prize}|{move: {thing: @prize}}|{move: {thing: @prize, room: @any}}>}
goal: {has: @prize}
fact: {onStage: @prize})"},
    Recipe{"timed gate", 4, R"(
rules.@id: {when: <{verb: @verb, item: @fixture}|{verb: @verb, item: @fixture}|{enter: @room}>, if: @need,
  <||once: true,> do: {startTimer: {id: drip, turns: <1|2|3|4>}}}
<|rules.ring: {when: {timer: drip}, do: @do}>
states: 3
goal: {timer: drip}
effect: <{stopTimer: drip}|{startTimer: {id: drip, turns: 2}}>)"},
    Recipe{"kettle", 2, R"(
rules.@id: {when: {verb: @verb, item: @tool}, if: {not: {timer: boil}}, do: {startTimer: {id: boil, turns: <2|3>}}}
rules.boiled: {when: {timer: boil}, if: <true|@need|@if>, do: <{set: @id}|{raise: whistle}>}
rules.whistled: {when: {event: whistle}, do: {set: @id}}
states: 6
goal: {flag: @id}
effect: {stopTimer: boil})"},
    Recipe{"knocks", 3, R"(
rules.@id: {when: {verb: @verb, item: @fixture}, <do: {count: knocks}|do: {count: {id: knocks, by: 2}}|
  do: {if: {counter: {id: knocks, atLeast: 2}}, then: {setCounter: {id: knocks, to: 0}}, else: {count: knocks}}>}
<||counters.knocks: <1|-1>>
states: 4
goal: {counter: {id: knocks, <is: 2|atLeast: 2|atLeast: 1, atMost: 2>}}
effect: {setCounter: {id: knocks, to: <0|2>}}
gain: {count: knocks})"},
    Recipe{"tank", 2, R"(
rules.@id: {when: {verb: @verb, item: @fixture}, if: {counter: {id: water, atMost: 1}}, do: {count: water}}
rules.leak: {when: <{enter: @any}|{verb: drop}, timing: after>, if: {counter: {id: water, atLeast: 1}},
  do: {count: {id: water, by: -1}}}
states: 3
goal: {counter: {id: water, <atLeast: 1|is: 2>}}
gain: {count: {id: water, by: <1|-1>}})"},
    Recipe{"dial", 3, R"(
claims: words
rules.@id: {when: {verb: set, item: @fixture}, <do: {setCounter: {id: dial, to: $number}}|
  once: true, do: {setCounter: {id: dial, to: $number}}|once: true, do: {count: {id: dial, by: $number}}>}
uses: set
states: 8
goal: {counter: {id: dial, <is: 3|is: 42|atLeast: 7|atLeast: 2, atMost: 3|atMost: -2>}}
fact: {counter: {id: dial, <is: 5|atLeast: 50>}})"},
    Recipe{"keypad", 2, R"(
claims: words
rules.@id: {when: {verb: type, words: "1234"<|, item: @fixture>}, if: @need, do: {set: @id}}
<|rules.wrong: {when: {verb: type}, do: @do}>
uses: type
states: 4
goal: {flag: @id})"},
    Recipe{"manner", 2, R"(
rules.@id: {when: {verb: @verb, item: @fixture, manner: <left|[gently, left]>}, if: @need, do: {set: @id}}
<||rules.rough: {when: {verb: <take|go|drop>, except: {manner: gently}}, if: @if, do: <@do|{refuse: No.}>}>
states: 3
goal: {flag: @id})"},
    Recipe{"password", 2, R"(
rules.@id: {when: {verb: say, words: <swordfish|open sesame><|, room: @room>}, if: @need, do: {set: @id}}
uses: say
states: 2
goal: {flag: @id}
action: {verb: say})"},
    Recipe{"magic word", 2, R"(
verbs.xyzzy: {<|patterns: [xyzzy]>}
rules.@id: {when: {verb: xyzzy<|, room: @room>}, if: @need, do: {teleport: <@next|@any>}}
<|rooms.@here.exits.@way.if += false>
<|uses: say>
action: {verb: xyzzy})"},
    Recipe{"topic", 3, R"(
claims: words
npcs.@npc.topics.rumour: {if: @need, text: So., <||only: tell,|secret: true,|repeat: true,|keywords: [@tool],>
  do: <{set: @id}|[{set: @id}, @do]>}
uses: <ask|ask|ask tell|tell|ask show>
states: 4
goal: {flag: @id})"},
    Recipe{"dialogue", 4, R"(
npcs.@npc.dialogue.hello: {text: Well., <||do: @gain,> answers: {
  plead: {text: Please., if: @need, <|once: true,> <do: {set: @id}|next: offer>},
  insult: {text: Fool., <|once: true,> do: <@gain|@do, repeat: true>}}}
npcs.@npc.dialogue.offer: {text: Maybe., answers: {accept: {text: Good., if: <true|@if>, do: {set: @id}}}}
uses: talk
states: 5
goal: {flag: @id})"},
    Recipe{"escort", 4, R"(
npcs.@npc.follows: <true|@need>
<|||npcs.@npc.following: true>
<|||npcs.@npc.light: true>
<||npcs.@npc.refuses += {room: @here, exit: @way, if: <true|@if>}>
uses: lead <|stay>
states: 4
goal: <{here: @npc}|{following: @npc}|{at: {thing: @npc, room: @any}}>
effect: {<follow|stay>: @npc})"},
    Recipe{"patrol", 3, R"(
npcs.@npc.route: <[@here, @next]|[@next, @here, @any]>
<||npcs.@npc.pace: 2>
<||npcs.@npc.walks: @if>
states: 3
goal: <{here: @npc}|{not: {here: @npc}}>)"},
    Recipe{"boat", 3, R"(
claims: seat
items.boat: {vehicle: true<|||, capacity: 2|, initialState: open|, fixed: false>}
rooms.@room.items += boat
<||rooms.@here.exits.@way.if += {not: {inside: boat}}>
uses: enter <leave|leave put|leave open close|>
holds: 1
states: 4
goal: {inside: boat}
effect: {move: {thing: boat, room: @any}})"},
    Recipe{"bench", 2, R"(
claims: seat
items.bench: {enterable: true<||, initialState: open|, initialState: closed, transparent: true>}
rooms.@room.items += bench
rules.@id: {when: <{verb: wait}|{verb: @verb, item: @fixture}>, if: {inside: bench}, do: {set: @id}}
uses: <enter|sit|climb> <|leave|stand> <|put|close>
holds: 1
states: 3
goal: {flag: @id}
fact: {inside: bench})"},
    Recipe{"rope", 2, R"(
rooms.@here.scenery.rope: Frayed.
rooms.@here.exits.rope: {to: <@next|@any>, name: swing across, if: <@need|@if>}
<|rooms.@here.exits.@way.if += false>
<|uses: <climb|enter|cross>>
action: {item: rope})"},
    Recipe{"quest", 4, R"(
quests.@id: {<|||if: @if,|if: false,> stages: {first: {until: <@need|@if><|, do: @gain>},
  second: {until: <{in: @any}|{has: @tool}|@if>}} <||, reward: @gain> <||, failIf: @if, whenFailed: @gain>}
rules.@id: {when: {verb: @verb, item: @thing}, do: {<startQuest|startQuest|startQuest|failQuest>: @id}}
states: 3
goal: {quest: {id: @id, is: done}}
fact: {quest: {id: @id, <stage: second|is: active|is: failed|is: waiting>}}
effect: {<startQuest|failQuest>: @id})"},
    Recipe{"score", 2, R"(
rules.@id: {when: <{verb: take, item: @tool}, timing: after|{enter: @any}>, once: <true|true|false>, do: {score: 2}}
states: 2
goal: {score: {<atLeast: 2|is: 2|atLeast: 3>}}
gain: {score: <1|2>})"},
    Recipe{"clock", 2, R"(
states: 4
goal: {turn: {<atLeast: 3|atMost: 4|is: 2|atLeast: 2, atMost: 3>}})"},
    Recipe{"luck", 3, R"(
claims: dice
rules.@id: {when: <{verb: @verb, item: @fixture}|{enter: @any}>, <if: {chance: 50}, do: {set: @id}|
  <|once: true,> do: {if: {chance: <30|50>}, then: {set: @id}, else: @do}>}
states: 6
goal: {flag: @id})"},
    Recipe{"coins", 3, R"(
items.coin: {<stackable|stackable|common>: true<|, value: 2>}
<rooms.@room.items|player.items> += {id: coin, count: 2}
rules.@id: {when: {verb: <give|put|@verb>, item: coin}, do: [{remove: <coin|$item>}, {count: paid}]}
uses: give put
fact: {here: @fixture}
states: 20
goal: <{counter: {id: paid, atLeast: <1|2>}}|{has: coin, counter: {id: paid, is: 1}}>
fact: {has: coin}
effect: {remove: coin}
gain: <{give: coin}|{spawn: {thing: coin<|, room: @any>}}>)"},
    Recipe{"shop", 4, R"(
npcs.@npc.shop: <true|{buysAt: 100}|{sellsAt: 150, buysAt: 100}|{if: @need}>
npcs.@npc.items += @prize
items.@prize.value: 2
<|items.@tool.value: <2|4>>
rules.@id: {when: <{event: gameStarted}|{verb: @verb, item: @fixture}>, once: true, do: {money: <2|2|3|4>}}
uses: buy <sell|sell|>
states: 3
goal: {has: @prize}
fact: {money: {<atLeast: 2|is: 0>}}
effect: {money: -1}
gain: {money: 2})"},
    Recipe{"toll", 2, R"(
rules.wage: {when: {verb: @verb, item: @fixture}, if: @need, once: true, do: {money: <2|3>}}
rules.@id: {when: {verb: go, room: @here}, timing: before, do: {money: -1}}
states: 3
fact: {money: {atLeast: 1}})"},
    Recipe{"rpg", 0, R"(
rpg: {vital: health, defeat: beaten, abilities: [attack, flee], levels: [5]}
attributes.might: {base: 1}
resources.health: {most: <2|3>}
classes.knight: {}
abilities.attack: {verb: attack, damage: 1}
abilities.flee: {do: {escape: true}}
endings.beaten: {}
uses: attack
states: 2)"},
    Recipe{"fight", 5, R"(
with: rpg
creatures.troll: {<||hostile: @steady,> experience: 5, whenDefeated: <{set: @id}|[{set: @id}, @gain]>}
rooms.<@here|@next>.creatures += troll
states: 3
goal: <{flag: @id}|{flag: @id}|{level: {atLeast: 2}}|{not: {onStage: troll}}>
fact: {fighting: <true|false>}
gain: {spawn: {thing: troll, room: @any}})"},
    Recipe{"booty", 2, R"(
with: rpg
claims: dice
items.gem: {}
loot.hoard: <{drops: {gem: 1}}|{drops: {gem: 1}, chance: 50}|{drops: {gem: 1}, money: {from: 1, to: 2}}>
creatures.imp: {<loot: hoard|whenDefeated: {loot: hoard}>}
rooms.@room.creatures += imp
<||abilities.flee: {chance: 50, do: {escape: true}}>
states: 24
goal: <{has: gem}|{has: gem}|{has: gem, money: {atLeast: 2}}>)"},
    Recipe{"companion", 1, R"(
with: rpg
claims: dice
npcs.@npc.fights: {}
npcs.@npc.following: true
creatures.wolf: {whenDefeated: {set: @id}}
rooms.@next.creatures += wolf
states: 30
goal: {flag: @id})"},
    Recipe{"strength", 3, R"(
with: rpg
slots.hand: {}
items.@prize.slot: hand
items.@prize.modifiers: {might: 1}
rooms.@room.items += @prize
<|rules.@id: {when: {verb: @verb, item: @fixture}, once: true, do: {train: {id: might, by: <1|-1>}}}>
<|||rpg: {vital: health, defeat: beaten, abilities: [attack, flee], levels: [5], points: 1}>
uses: wear <|take_off>
states: 3
goal: {attribute: {id: might, atLeast: <2|2|3>}}
gain: <{train: {id: might}}|{experience: 5}>)"},
    Recipe{"potion", 3, R"(
with: rpg
statuses.charmed: <{}|{}|{modifiers: {might: 1}}|{eachTurn: {restore: 1}}|{stuns: true}>
items.@prize.use: {verbs: [drink], do: {inflict: {id: charmed, turns: <2|3>}}}
rooms.@room.items += @prize
uses: drink <|use>
states: 2
goal: {status: charmed}
effect: <{cure: charmed}|{inflict: {id: charmed, turns: 1}}>)"},
    Recipe{"wound", 2, R"(
with: rpg
rules.@id: {when: {enter: @any}, do: {damage: 1}}
<|rules.salve: {when: {verb: @verb, item: <@tool|@fixture>}, <|once: true,> do: {restore: 2}}>
states: 2
goal: {resource: {id: health, <atLeast: 100|atMost: 60>}}
effect: {<damage|restore>: 1})"},
    Recipe{"spell", 2, R"(
with: rpg
resources.mana: {most: 1<|, regain: 1>}
abilities.chant: {aim: self, if: <true|@if>, <|cooldown: 2,|costs: {mana: 1},>
  do: <{set: @id}|[{set: @id}, @do]>}
rules.@id: {when: {verb: @verb, item: @fixture}, if: @need, do: {learn: chant}}
states: 4
goal: {flag: @id}
gain: {experience: 5}
fact: {level: {is: 1}})"},
    Recipe{"calling", 1, R"(
with: rpg
classes.thief: {attributes: {might: 2}}
states: 2
goal: {any: [{class: <thief|knight>}, @if]})"},
    Recipe{"dungeon", 2, R"(
with: rpg
claims: directions
rooms.vault: {}
dungeons.pit: {entrance: @here, bottom: vault, places: {cave: Damp.}, floors: {upper: {rooms: {from: 2, to: 2},
  if: @need}}}
states: 8
goal: <{depth: {atLeast: 1}}|{visited: vault}>)"},
};

} // namespace

std::span<const Recipe> puzzleRecipes() {
    return STOCK_PUZZLES;
}

} // namespace fogwalk
