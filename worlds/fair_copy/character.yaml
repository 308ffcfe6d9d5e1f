# Who the player can be, and what they can carry into the Drafts.
messages:
  oneCoin: 1 shilling
  coins: "{1} shillings"
  foeDefeated: "{The item} {item|is|are} corrected."
  endingWon: "*** {1} ***\nThe End."

endings:
  "core:defeat":
    title: Rubbed Out
    picture:
      file: pictures/endings/defeat.svg
      text: "Drawing: the attic bed is made and the window open, and a rubber has started on the room."
    text: It does not hurt, at the end. Upstairs, Bettany Rook wonders why she has aired the attic.

abilities:
  rule_off:
    description: Draws a box round a foe, who loses a move in getting out.
    verb: rule_off
    ranged: true
    if: {has: inked_pen}
    blockedText: You need your pen.
    cooldown: 7
    damage: {from: level, to: 2 + level}
    text: You rule a box round {the target}, close enough to cut.
    do: {inflict: {id: "core:stunned", turns: 1}}
  collar:
    description: Hob takes hold of a foe, who loses a move.
    aliases: [hold, grab, tackle, stop]
    cooldown: 4
    text: Hob gets {the target} by what may be the scruff.
    do: {inflict: {id: "core:stunned", turns: 1}}
  tea:
    name: pass the tea
    description: Hob's flask restores some health, and 3 focus.
    aliases: [tea, heal]
    aim: friend
    cooldown: 12
    text: Hob passes {the target} the flask. It is very stewed.
    do: [{restore: {from: 2 + level, to: 4 + level}}, {restore: {amount: 3, resource: "core:focus"}}]

verbs:
  rule_off:
    patterns:
      - (rule off|rule|box|use rule off)
      - (rule off|rule|box|use rule off) [on|in|at] <item>
      - (rule|box) <item> (off|in)
      - (draw|rule) [a] (box|line|square|border|ring|circle) (round|around|about) <item>

classes:
  "core:fighter": {delete: true}
  "core:rogue": {delete: true}
  "core:mage": {delete: true}
  chainman:
    description: You dragged sixty-six feet of iron over three counties. You stand and take it, and knock things out of their stride.
    attributes: {"core:might": 3 + level/2, "core:agility": 2, "core:wits": 1, "core:grit": 4 + level/2}
    abilities: ["core:guard", "core:bash", "core:heave"]
    learns: {"core:sweep": 3}
    wears: [chain]
    money: 10
  pacer:
    description: You ran ahead with the poles, over bog and bull field. You are not there when it lands, and then you pick your spot.
    attributes: {"core:might": 3 + level/3, "core:agility": 4 + level/2, "core:wits": 2, "core:grit": 2}
    abilities: ["core:guard", "core:sidestep", "core:lunge"]
    learns: {"core:sting": 3}
    wears: [dividers]
    money: 25
  signaller:
    description: You sat on hilltops, flashing light at other hilltops. You keep your distance, and while your focus lasts you never miss.
    attributes: {"core:might": 1, "core:agility": 2, "core:wits": 4 + level/2, "core:grit": 3}
    abilities: ["core:guard", "core:flash", "core:spark"]
    learns: {"core:flare": 3, "core:patch_up": 4}
    wears: [heliograph]
    money: 15

items:
  chain: {name: length of chain, description: Ten links that would not go back in the bag., slot: "core:weapon", modifiers: {"core:might": 2}, value: 14}
  dividers: {plural: true, description: "Brass, with steel points.", slot: "core:weapon", modifiers: {"core:might": 1, "core:agility": 1}, value: 14}
  heliograph: {aliases: [mirror], description: A shaving mirror with ambitions., slot: "core:weapon", modifiers: {"core:might": 1, "core:wits": 1}, value: 14}
  # No loot has these, so that what is bought or found on the island stays worth having.
  boathook: {description: Six feet of ash and an argument., common: true, slot: "core:weapon", modifiers: {"core:might": 3, "core:agility": 1}, value: 40}
  marlinspike: {description: "For getting knots, and other things, to let go.", slot: "core:weapon", modifiers: {"core:might": 2, "core:agility": 2}, value: 40}
  prism: {name: lighthouse prism, description: It is still warm on one face., common: true, slot: "core:weapon", modifiers: {"core:might": 1, "core:wits": 3}, value: 38}
  gansey: {aliases: [jersey], description: Knitted so tight that it stands up., common: true, slot: "core:body", modifiers: {"core:armour": 1}, value: 20}
  cork_jacket: {description: It has been worn once., common: true, slot: "core:body", modifiers: {"core:armour": 2}, value: 48}
  plumb_bob: {description: It always knows which way is down., common: true, slot: "core:charm", modifiers: {"core:grit": 1}, value: 16}
  compass: {name: pocket compass, description: It points at the town., common: true, slot: "core:charm", modifiers: {"core:agility": 1, "core:wits": 1}, value: 30}
  peas:
    name: tin of peas
    aliases: [peas]
    description: Marrowfat, and good for 12 to 16 health.
    symbol: "!"
    color: green
    stackable: true
    value: 8
    use: {verbs: [eat, open], text: "You eat them cold, off the lid.", do: {restore: {from: 12, to: 16}}}
  blotter:
    aliases: [blotting paper]
    description: It draws poison as it would ink.
    stackable: true
    value: 4
    use: {text: You press it to the place., do: {cure: "core:poisoned"}}
  maroon:
    aliases: [rocket]
    description: A signal rocket. Fired level, it does 9 to 14 damage to every foe.
    stackable: true
    value: 14
    use: {verbs: [throw, switch_on], aim: foes, ranged: true, damage: {from: 9, to: 14}, text: "The maroon bursts over {the target}."}

loot:
  change: {money: {from: 1, to: 4}, chance: 15, drops: {peas: 3, blotter: 1}}
  shallow: {drops: {peas: 6, maroon: 1, blotter: 1}}
  deep: {drops: {peas: 5, maroon: 2}}
