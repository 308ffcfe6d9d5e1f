items:
  sword: {description: "Plain, and nicked near the hilt.", slot: weapon, modifiers: {might: 2}, value: 20}
  dagger: {description: It weighs next to nothing., slot: weapon, modifiers: {might: 1, agility: 1}, value: 16}
  staff: {description: "Ash, with a scorched end.", slot: weapon, modifiers: {might: 1, wits: 1}, value: 16}
  jerkin: {name: leather jerkin, description: Boiled hard., slot: body, modifiers: {armour: 1}, value: 24}
  amulet: {description: A holed stone on a string., slot: charm, modifiers: {grit: 1}, value: 20}
  potion:
    name: healing potion
    description: It restores 12 to 16 health.
    symbol: "!"
    color: red
    stackable: true
    value: 12
    use: {verbs: [drink], text: "You drink it off.", do: {restore: {from: 12, to: 16}}}
  antidote:
    description: It cures poison, and tastes like one.
    stackable: true
    value: 6
    use: {verbs: [drink], text: "You get it down.", do: {cure: poisoned}}

affixes:
  heavy: {slots: [weapon], modifiers: {might: 2, agility: -1}, value: 8}
  balanced: {slots: [weapon], modifiers: {agility: 1}, value: 8}
  stout: {slots: [body], modifiers: {armour: 1}, value: 16}
  clear: {suffix: of clear thought, slots: [weapon, charm], modifiers: {wits: 1}, value: 8}
  hale: {suffix: of good health, slots: [body, charm], modifiers: {grit: 1}, value: 8}

loot:
  pockets: {money: {from: 1, to: 6}, chance: 25, drops: {potion: 3, antidote: 1}}
  cache: {affixChance: 40, drops: {potion: 5, sword: 1, dagger: 1, staff: 1, jerkin: 2, amulet: 1}}
