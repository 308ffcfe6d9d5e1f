# What lives in the Drafts: the slips, guesses and ornaments of five old surveys.
abilities:
  blot:
    chance: 70 + 3*core:agility - 3*target.core:agility
    chanceLimits: {from: 10, to: 90}
    cooldown: 3
    damage: {from: 1, to: 3}
    text: "{The user} {user|spatters|spatter} {the target}."
    do: {inflict: {id: "core:dazzled", turns: 2}}
  gale:
    aim: foes
    chance: 70 - 2*target.core:agility
    chanceLimits: {from: 20, to: 90}
    cooldown: 2
    damage: {from: level - target.core:armour, to: 3 + level - target.core:armour}
    text: "{The user} {user|blows|blow} {the target} into the wall."
  erase:
    chance: 80 - 2*target.core:agility
    chanceLimits: {from: 40, to: 90}
    cooldown: 3
    damage: {from: 7, to: 11}
    text: "{The user} {user|rubs|rub} out a little of {the target}."

creatures:
  smudge:
    picture: {file: pictures/creatures/smudge.svg, text: "Emblem: a thumbprint is on the move."}
    description: Somebody's thumb, once. It has been getting about on its own.
    attributes: {"core:might": 1, "core:agility": 1}
    resources: {"core:health": 8}
    experience: 4
  stray_line:
    picture:
      file: pictures/creatures/stray_line.svg
      text: "Emblem: a line has left its kerb and reared up in a loop."
    description: It was meant to be a kerb, and is looking for a street to lie down in.
    attributes: {"core:might": 1, "core:agility": 4}
    resources: {"core:health": 10}
    experience: 5
  staffage:
    name: figure for scale
    picture:
      file: pictures/creatures/staffage.svg
      text: "Emblem: a faceless man with a hat and stick stands against a six-foot scale."
    description: Exactly six feet tall, with a stick, and no face because none was needed.
    attributes: {"core:might": 3}
    resources: {"core:health": 19}
    experience: 10
    loot: change
    whenDefeated: {say: "Without it, you cannot tell how big anything is."}
  silverfish:
    picture: {file: pictures/creatures/silverfish.svg, text: "Emblem: a silverfish goes by, all plates and feelers."}
    description: It has eaten a parish, and is as long as a pew.
    level: 2
    attributes: {"core:might": 2, "core:agility": 5}
    resources: {"core:health": 13}
    experience: 7
  ink_blot:
    picture:
      file: pictures/creatures/ink_blot.svg
      text: "Emblem: a blot has spread the same way on both sides, and may have eyes."
    description: It looks like whatever you were trying not to think of.
    level: 2
    resources: {"core:health": 17}
    abilities: [blot]
    experience: 7
    loot: change
  boundary:
    name: disputed boundary
    picture:
      file: pictures/creatures/boundary.svg
      text: "Emblem: two hedges face each other across a line, each with its own notice."
    description: Two hedges, each sure that it is the only one.
    level: 2
    attributes: {"core:might": 5, "core:agility": 0, "core:armour": 1}
    resources: {"core:health": 29}
    experience: 16
    loot: change
    whenDefeated: {say: "The two hedges settle out of court."}
  hachures:
    picture: {file: pictures/creatures/hachures.svg, text: "Emblem: small sharp pen strokes swarm in a ring."}
    plural: true
    description: The little strokes that mean a slope. In a swarm they mean a cliff.
    level: 3
    attributes: {"core:agility": 6}
    resources: {"core:health": 14}
    abilities: ["core:sting"]
    experience: 10
  sounding:
    picture:
      file: pictures/creatures/sounding.svg
      text: "Emblem: a figure seven hangs under the waves, trailing weed."
    description: A number that was left out in deep water, and came up changed.
    level: 3
    attributes: {"core:might": 4}
    resources: {"core:health": 22}
    experience: 11
    loot: change
  wind_head:
    picture: {file: pictures/creatures/wind_head.svg, text: "Emblem: a curly head puffs out its cheeks and blows."}
    description: A pair of cheeks from the corner of the sheet.
    level: 3
    attributes: {"core:might": 5, "core:agility": 4}
    resources: {"core:health": 43}
    abilities: [gale]
    experience: 24
    loot: change
    whenDefeated: {say: "The cheeks go down slowly, with a rude noise."}
  foxing:
    name: patch of foxing
    picture: {file: pictures/creatures/foxing.svg, text: "Emblem: spots have gathered into three foxes' faces."}
    pluralName: patches of foxing
    description: Brown spots, hunting as a pack.
    level: 4
    attributes: {"core:might": 3, "core:agility": 6}
    resources: {"core:health": 19}
    experience: 13
  compass_rose:
    picture: {file: pictures/creatures/compass_rose.svg, text: "Emblem: a compass rose bristles with points."}
    description: Thirty-two points, all sharp.
    level: 4
    attributes: {"core:might": 4, "core:armour": 2}
    resources: {"core:health": 24}
    experience: 17
    loot: change
  sea_serpent:
    picture:
      file: pictures/creatures/sea_serpent.svg
      text: "Emblem: a crested serpent loops through some small, regular waves."
    description: Drawn by a man who had once had an eel described to him.
    level: 4
    attributes: {"core:might": 6, "core:agility": 3}
    resources: {"core:health": 50}
    abilities: ["core:sting"]
    experience: 36
    loot: deep
    whenDefeated: {say: "It was an eel after all."}
  conjecture:
    picture: {file: pictures/creatures/conjecture.svg, text: "Emblem: a dotted outline goes round a question mark."}
    description: It is dotted all round, and may not be there. It hits as if it were.
    level: 5
    attributes: {"core:might": 5, "core:agility": 8}
    resources: {"core:health": 22}
    experience: 20
  lion:
    picture: {file: pictures/creatures/lion.svg, text: "Emblem: a lion frowns out of a well-combed mane."}
    description: The sheet said that here there would be some.
    level: 5
    attributes: {"core:might": 6, "core:agility": 4}
    resources: {"core:health": 34}
    experience: 24
    loot: change
  margin:
    picture: {file: pictures/creatures/margin.svg, text: "Emblem: blank paper has eaten half of a map, border and all."}
    article: the
    description: The white edge of everything, a good deal further in than it should be.
    symbol: "Ø"
    color: white
    level: 6
    attributes: {"core:might": 8, "core:agility": 5, "core:armour": 1}
    resources: {"core:health": 88}
    abilities: [erase]
    whenDefeated: {say: "The white draws back to the edge of the sheet, where it belongs. Below you, someone turns up a lamp."}
    experience: 80
