# The usual RPG rules. A world asks for them with `requires: [core]`, and may change any entry as `core:id`.
# An entry with `x-optional` is left out if a world deletes something that it needs.
id: core
title: The RPG rules

rpg:
  vital: health
  defeat: defeat
  abilities: [attack, flee]
  levels: [20, 55, 110, 190, 300, 450, 650, 900, 1200]
  points: 3
  training: improve

attributes:
  might: {description: Adds to the damage of a blow., base: 2}
  agility: {description: "Helps you to hit, to dodge and to get away.", base: 2}
  wits: {description: "Adds to focus, and to what is done with it.", base: 2}
  grit: {description: Adds to health., base: 2}
  armour: {description: Is taken off each blow., trainable: false}

resources:
  health: {most: 14 + 3*grit + 4*level, color: red}
  focus: {most: 2 + wits + level, regain: 1, color: blue}

slots:
  weapon: {}
  body: {}
  charm: {}

statuses:
  poisoned: {eachTurn: {damage: 2}}
  stunned: {stuns: true}
  dazzled: {modifiers: {agility: -6}}
  guarded: {name: hardened, modifiers: {armour: 4}}
  covered: {name: on guard, exposure: 25, quiet: true}
  overreached: {exposure: 150, quiet: true}
  warded: {exposure: 50}
  elusive: {x-optional: true, name: out of the way, modifiers: {agility: 30}, quiet: true}
  poised: {x-optional: true, modifiers: {might: 3, agility: 3}}
  weakened: {x-optional: true, modifiers: {might: -3}}
  roused: {x-optional: true, modifiers: {might: 3}}

endings:
  defeat:
    title: Defeated
    text: Your legs fold, and the floor comes up to meet you.

verbs:
  attack: {patterns: {add: [(attack|fight|hit|strike|kill|a)]}}
