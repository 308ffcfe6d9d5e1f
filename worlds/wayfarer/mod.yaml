# An example mod, for any world that has the RPG rules. It adds an attribute, a status and a class, and replaces fleeing.
id: wayfarer
title: The Wayfarer
tagline: A lucky class, and a way out of any fight at a price.
requires: [core]

attributes:
  luck: {description: Makes a long shot shorter., base: 1}

statuses:
  winded: {modifiers: {"core:agility": -2, "core:might": -1}}

abilities:
  long_shot:
    description: Seldom lands, but lands hard.
    costs: {"core:focus": 2}
    chance: 30 + 6*luck
    chanceLimits: {from: 5, to: 85}
    damage: {from: 4 + luck + level, to: 8 + 2*luck + level}
    text: "{The user} {user|tries|try} a long shot, and {user|hits|hit} {the target} for {1}."
  "core:flee":
    description: Always works, but leaves you winded.
    aim: self
    if: {fighting: true}
    blockedText: There is nothing to run from.
    chance: 100
    chanceLimits: {from: 100, to: 100}
    text: You run for it, without dignity.
    do:
      - inflict: {id: winded, turns: 6}
      - escape: true

items:
  walking_stick:
    description: Blackthorn, and worn to your hand.
    symbol: "ſ"
    color: yellow
    slot: "core:weapon"
    modifiers: {"core:might": 2, luck: 1}
    value: 14

classes:
  wayfarer:
    description: You have always turned up somewhere.
    attributes: {"core:might": 2 + level/3, "core:agility": 3, "core:grit": 3, luck: 3 + level/2}
    abilities: [long_shot]
    wears: [walking_stick]
    money: 5
