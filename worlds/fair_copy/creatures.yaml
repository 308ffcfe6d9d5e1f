# What lives in the Drafts: the slips, guesses and ornaments of five old surveys. Each kind asks for another play.
x-moves:
  # Guard against it, or be somewhere else. Stunning does no good.
  heavy: &heavy
    unstoppable: true
    chance: &aimed 100 + 3*core:agility - 3*target.core:agility
    chanceLimits: &nearly_sure {from: 5, to: 100}
    damage: {from: 4 + 2*core:might - target.core:armour, to: 8 + 2*core:might - target.core:armour}
  # Stop it, or be somewhere else. A guard does no good.
  wound: &wound
    pierces: true
    chance: *aimed
    chanceLimits: *nearly_sure
    damage: {from: 3 + 2*core:might, to: 6 + 2*core:might}
  # Strike now.
  open: &open {aim: self, exposure: 200}
  # Keep your distance, or use the time.
  braced: &braced {aim: self, exposure: 50, counter: {damage: {from: 2 + core:might, to: 4 + core:might}}}

abilities:
  press:
    <<: *heavy
    tell: "{The user} lifts clear of the paper, and hangs over you."
    text: "{The user} comes down with a whole arm behind it."
  lie_flat:
    <<: *open
    tell: "{The user} has spread itself very thin."
    text: "{The user} gathers itself up again."
  noose:
    <<: *wound
    tell: "{The user} starts to tie itself into a loop, about the size of your neck."
    text: "{The user} drops over your head, and pulls."
  stand_firm:
    <<: *braced
    tell: "{The user} plants its stick, and stands for scale."
    text: "{The user} goes on being six feet tall."
  topple:
    <<: *heavy
    tell: "{The user} begins to lean towards you, all in one piece."
    text: "{The user} measures its length on you."
  get_up:
    <<: *open
    tell: "{The user} is flat on its face, and was not drawn with knees."
    text: "{The user} is stood up again, by no visible means."
  nibble:
    description: eats 3 focus
    tell: "{The user} has noticed your field book."
    chance: 85 + 3*core:agility - 3*target.core:agility
    chanceLimits: *nearly_sure
    damage: {from: core:might, to: 2 + core:might}
    text: "{The user} takes a bite out of your train of thought."
    do: {damage: {amount: 3, resource: "core:focus"}}
  scuttle:
    aim: self
    exposure: 25
    tell: "{The user} pours itself into a crease."
    text: "{The user} comes out somewhere else."
  digest:
    <<: *open
    tell: "{The user} stops to digest a preposition."
    text: "{The user} moves on."
  blot:
    description: spoils your aim
    tell: "{The user} quivers at the brim."
    chance: 80 + 3*core:agility - 3*target.core:agility
    chanceLimits: {from: 10, to: 90}
    damage: {from: 2, to: 4}
    text: "{The user} {user|spatters|spatter} {the target}."
    do: {inflict: {id: "core:dazzled", turns: 2}}
  run_off:
    description: makes a smudge, unless it is stopped
    aim: self
    cooldown: 6
    tell: "{The user} puts out a long drip, which is starting to get ideas."
    text: The drip breaks off, and is a smudge.
    do: {spawn: {thing: smudge}}
  bristle:
    <<: *braced
    tell: Both hedges turn their thorns outwards.
    text: The thorns stay where they are.
  quarrel:
    <<: *open
    tell: The hedges have caught sight of each other, and forgotten you.
    text: They agree that it is your fault.
  enclose:
    <<: *heavy
    tell: The hedges draw apart, with you in the middle.
    text: They meet.
  injunction:
    <<: *wound
    tell: One hedge is drawing up something long, with a point at the end.
    text: It is served on you.
  prickle:
    description: poisons
    tell: "{The user} turn all their points one way."
    chance: 75 + 3*core:agility - 3*target.core:agility
    chanceLimits: {from: 5, to: 95}
    exposure: 50
    damage: {from: 1, to: 3}
    text: "{The user} go through your coat in a hundred places."
    do: {inflict: {id: "core:poisoned", turns: 3}}
  settle:
    <<: *open
    tell: "{The user} settle in rows, and are a hillside."
    text: "{The user} get up again."
  deepen:
    description: heals one of its side
    aim: friend
    if: {resource: {id: "core:health", of: $target, atMost: 75}}
    tell: "{The user} starts to add to the damaged figures."
    text: "{The user} carries one to {the target}."
    do: {restore: {from: 10, to: 14}}
  drag_under:
    <<: *wound
    tell: "{The user} is paying out line, and the line is round your ankle."
    text: You go down seven fathoms, and come up.
  inhale:
    <<: *open
    description: adds to its might, unless it is stopped
    exposure: 150
    tell: "{The user} starts to breathe in, and your papers go towards it."
    text: "{The user} is now nearly all cheek."
    do: {inflict: {id: "core:roused", turns: 2}}
  gale:
    aim: foes
    unstoppable: true
    tell: "{The user} purses its lips. There is nowhere to step aside to."
    damage: {from: 2*core:might - target.core:armour, to: 4 + 2*core:might - target.core:armour}
    text: "{The user} {user|blows|blow} {the target} into the wall."
  give_tongue:
    description: rouses one of the pack
    aim: friend
    tell: "{The user} puts back its head."
    text: "{The user} yelps, in a small brown voice."
    do: {inflict: {id: "core:roused", turns: 3}}
  spin:
    <<: *braced
    exposure: 25
    tell: "{The user} begins to spin, with all its points out."
    text: "{The user} hums."
  box_the_compass:
    <<: *wound
    tell: "{The user} is counting off its points, and has got as far as you."
    text: "{The user} lets you have north-north-west."
  find_north:
    <<: *open
    exposure: 300
    tell: "{The user} trembles to a stop, and cannot help pointing north."
    text: "{The user} tears itself away."
  coil:
    <<: *wound
    description: squeezes out 4 focus
    tell: "{The user} is throwing a loop round you, and then another."
    damage: {from: 4 + core:might, to: 7 + core:might}
    text: "{The user} draws tight."
    do: {damage: {amount: 4, resource: "core:focus"}}
  dive:
    aim: self
    exposure: 0
    unstoppable: true
    tell: "{The user} slides under the small, regular waves."
    text: A row of bubbles comes your way.
  breach:
    <<: *heavy
    tell: The waves bulge under your feet.
    text: "{The user} comes up through where you are standing."
  strand:
    <<: *open
    tell: "{The user} has come down on dry land, and is mostly middle."
    text: "{The user} wriggles back to the water."
  perhaps:
    tell: "{The user} is probably not there. It raises what may be a fist."
    exposure: 0
    chance: 80 + 3*core:agility - 3*target.core:agility
    chanceLimits: {from: 5, to: 95}
    damage: {from: 2 + core:might - target.core:armour, to: 5 + core:might - target.core:armour}
    text: It was there enough.
  certainly:
    <<: *wound
    tell: "{The user} fills in its dots. It is about to be quite definite."
    exposure: 200
    text: "{The user} is proved, on you."
  roar:
    description: weakens you, unless it is stopped
    tell: "{The user} fills its chest."
    text: "{The user} roars, in capitals, and your knees believe it."
    do: {inflict: {id: "core:weakened", turns: 3}}
  pounce:
    <<: *heavy
    tell: "{The user} goes down on its elbows, and its tail stops."
    text: "{The user} arrives."
  pose:
    <<: *open
    tell: "{The user} catches sight of a shield, and cannot resist holding it up."
    text: "{The user} remembers itself."
  erase:
    <<: *wound
    tell: "{The user} has found the end of your outline, and is picking at it."
    text: "{The user} {user|rubs|rub} out a little of {the target}."
  close_in:
    <<: *heavy
    tell: The white draws back on every side, like the sea before a wave.
    text: The white comes in.
  blank:
    <<: *braced
    tell: "{The user} goes perfectly smooth. There is nothing to hit, and it would have whatever touched it."
    text: Nothing happens, at some length.
  crease:
    <<: *open
    tell: "{The user} has overrun itself, and there is a wrinkle in it."
    text: The wrinkle smooths out.

kinds:
  # Whoever has read the name tape is one more drawing, and only the oldest sheet still objects.
  slip:
    secret: true
    hostile: {not: {flag: knows_last_name}}

creatures:
  smudge:
    kind: slip
    picture: {file: pictures/creatures/smudge.svg, text: "Emblem: a thumbprint is on the move."}
    description: Somebody's thumb, once. It has been getting about on its own.
    attributes: {"core:might": 1, "core:agility": 1}
    resources: {"core:health": 22}
    moves: [press, lie_flat, "core:attack"]
    hitText: "{The user} wipes itself on {the target}."
    missText: "{The user} leaves a mark beside {the target}."
    hurtText: {random: [A whorl comes undone., It goes a shade paler.]}
    experience: 8
  stray_line:
    kind: slip
    picture:
      file: pictures/creatures/stray_line.svg
      text: "Emblem: a line has left its kerb and reared up in a loop."
    description: It was meant to be a kerb, and is looking for a street to lie down in.
    attributes: {"core:might": 1, "core:agility": 3}
    resources: {"core:health": 18}
    moves: ["core:attack", noose, "core:attack"]
    hitText: "{The user} cracks across {the target}."
    missText: "{The user} overshoots, as it did in the first place."
    hurtText: {random: [It gets a kink., An inch drops off the end.]}
    experience: 8
  staffage:
    kind: slip
    name: figure for scale
    aliases: [man, stick, height, label, feet, pencil mark, inches]
    picture:
      file: pictures/creatures/staffage.svg
      text: "Emblem: a faceless man with a hat and stick stands against a six-foot scale."
    description: Exactly six feet tall, with a stick, and no face because none was needed.
    weakness:
      text: It has no depth at all, and edgeways on you could fold it. Its height is written under its feet, in pencil.
    attributes: {"core:might": 3}
    resources: {"core:health": 40}
    moves: [stand_firm, topple, get_up, "core:attack"]
    hitText: "{The user} points out {the target}, with its stick."
    missText: "{The user} indicates the middle distance."
    hurtText: {random: [It is now five foot eleven., Its hat is rubbed crooked.]}
    experience: 18
    loot: change
    whenDefeated: {say: "Without it, you cannot tell how big anything is."}
  silverfish:
    kind: slip
    picture: {file: pictures/creatures/silverfish.svg, text: "Emblem: a silverfish goes by, all plates and feelers."}
    description: It has eaten a parish, and is as long as a pew.
    level: 2
    attributes: {"core:might": 3, "core:agility": 4}
    resources: {"core:health": 16}
    moves: [nibble, digest, scuttle]
    hurtText: It sheds some silver, and part of a baptism.
    missText: "{The user} gets a mouthful of margin."
    experience: 10
  ink_blot:
    kind: slip
    aliases: [ink]
    picture:
      file: pictures/creatures/ink_blot.svg
      text: "Emblem: a blot has spread the same way on both sides, and may have eyes."
    description: It looks like whatever you were trying not to think of. It is still wet.
    level: 2
    attributes: {"core:might": 3, "core:agility": 1}
    resources: {"core:health": 20}
    moves: ["core:attack", run_off, blot]
    hitText: "{The user} slops over {the target}."
    missText: "{The user} lands on the floor, and looks like a bat."
    hurtText: {random: [Now it looks like your aunt., Now it looks like a boat.]}
    experience: 12
    loot: change
  boundary:
    kind: slip
    name: disputed boundary
    aliases: [hedges, hedge]
    picture:
      file: pictures/creatures/boundary.svg
      text: "Emblem: two hedges face each other across a line, each with its own notice."
    description: Two hedges, each sure that it is the only one.
    weakness:
      text: Neither has any roots. They have both been moved in the night, off somebody else's land.
    level: 2
    attributes: {"core:might": 4, "core:agility": 0, "core:armour": 1}
    resources: {"core:health": 52}
    moves: [bristle, enclose, quarrel, "core:attack"]
    phases:
      at_law:
        if: {resource: {id: "core:health", of: $user, atMost: 50}}
        text: The hedges go to law.
        moves: [injunction, bristle, quarrel]
    hitText: "{The user} encroaches on {the target}."
    missText: "{The user} gets in its own way."
    hurtText: {random: [Each hedge blames the other., A nest falls out.]}
    experience: 30
    loot: change
    whenDefeated: {say: "The two hedges settle out of court."}
  hachures:
    kind: slip
    picture: {file: pictures/creatures/hachures.svg, text: "Emblem: small sharp pen strokes swarm in a ring."}
    plural: true
    aliases: [strokes, swarm]
    description: The little strokes that mean a slope. In a swarm they mean a cliff.
    weakness:
      text: One stroke at a time would take all day. They need something broad, or something that spreads.
      to: ["core:sweep", "core:flare", "core:sting"]
      exposure: 300
    level: 3
    attributes: {"core:agility": 5}
    resources: {"core:health": 18}
    moves: [prickle, prickle, settle]
    missText: "{The user} shade in the place where you were."
    hurtText: The slope gets gentler.
    experience: 16
  sounding:
    kind: slip
    aliases: [seven, number]
    picture:
      file: pictures/creatures/sounding.svg
      text: "Emblem: a figure seven hangs under the waves, trailing weed."
    description: A number that was left out in deep water, and came up changed.
    level: 3
    attributes: {"core:might": 4}
    resources: {"core:health": 22}
    moves: [deepen, "core:attack", deepen, drag_under]
    hitText: "{The user} swings its lead at {the target}."
    missText: "{The user} finds no bottom."
    hurtText: It loses a fathom.
    experience: 20
    loot: change
  wind_head:
    kind: slip
    aliases: [cheeks, wind]
    picture: {file: pictures/creatures/wind_head.svg, text: "Emblem: a curly head puffs out its cheeks and blows."}
    description: A pair of cheeks from the corner of the sheet.
    weakness:
      text: The cheeks are thinnest when they are full. It has been blowing ships on to something for years, and enjoying it.
    level: 3
    attributes: {"core:might": 5, "core:agility": 3}
    resources: {"core:health": 70}
    moves: ["core:attack", inhale, gale]
    hitText: "{The user} butts {the target}, with its curls."
    missText: "{The user} backs, and veers."
    hurtText: {random: [It lets out a squeak., It drops to a moderate breeze.]}
    experience: 46
    loot: change
    whenDefeated: {say: "The cheeks go down slowly, with a rude noise."}
  foxing:
    kind: slip
    name: patch of foxing
    aliases: [fox, foxes, spots]
    picture: {file: pictures/creatures/foxing.svg, text: "Emblem: spots have gathered into three foxes' faces."}
    pluralName: patches of foxing
    description: Brown spots, hunting as a pack.
    level: 4
    attributes: {"core:might": 3, "core:agility": 5}
    resources: {"core:health": 14}
    moves: ["core:attack", give_tongue, "core:attack"]
    hitText: "{The user} nips {the target}."
    missText: "{The user} snaps, and gets paper."
    hurtText: It fades to a freckle or two.
    experience: 16
  compass_rose:
    kind: slip
    picture: {file: pictures/creatures/compass_rose.svg, text: "Emblem: a compass rose bristles with points."}
    description: Thirty-two points, all sharp.
    level: 4
    attributes: {"core:might": 5, "core:armour": 2}
    resources: {"core:health": 30}
    moves: [spin, box_the_compass, find_north]
    missText: "{The user} is a point out."
    hurtText: A petal drops off. It was east.
    experience: 32
    loot: change
  sea_serpent:
    kind: slip
    aliases: [eel, monster]
    picture:
      file: pictures/creatures/sea_serpent.svg
      text: "Emblem: a crested serpent loops through some small, regular waves."
    description: Drawn by a man who had once had an eel described to him.
    weakness:
      text: The loops do not join up under the water. It is only here to fill a space, like all the ornaments on this sheet.
    level: 4
    attributes: {"core:might": 6, "core:agility": 3}
    resources: {"core:health": 84}
    moves: [coil, "core:attack", dive, breach, strand]
    hitText: "{The user} bites {the target} with engraved teeth."
    missText: "{The user} was drawn looking the other way."
    hurtText: {random: [One of its loops goes under and stays there., It loses a frill.]}
    experience: 64
    loot: deep
    whenDefeated: {say: "It was an eel after all."}
  conjecture:
    picture: {file: pictures/creatures/conjecture.svg, text: "Emblem: a dotted outline goes round a question mark."}
    description: It is dotted all round, and may not be there. It hits as if it were.
    weakness:
      text: Looked at squarely, it rests on a single footnote. Nobody has ever asked it for its evidence.
      exposure: 200
    level: 5
    attributes: {"core:might": 6, "core:agility": 6}
    resources: {"core:health": 48}
    moves: [perhaps, certainly]
    missText: It turns out not to have been.
    hurtText: It is a little less likely.
    experience: 40
  lion:
    hostile: {not: {flag: lion_fed}}
    picture: {file: pictures/creatures/lion.svg, text: "Emblem: a lion frowns out of a well-combed mane."}
    description: The sheet said that here there would be some. It was drawn from the monastery cat, and has the same look at mealtimes.
    level: 5
    attributes: {"core:might": 6, "core:agility": 4}
    resources: {"core:health": 54}
    moves: [roar, pounce, pose]
    phases:
      rampant:
        if: {resource: {id: "core:health", of: $user, atMost: 40}}
        text: The lion gets up on its hind legs. It is rampant.
        moves: ["core:attack", pounce]
    hitText: "{The user} cuffs {the target} with a heraldic paw."
    missText: "{The user} is looking at the viewer."
    hurtText: A curl comes out of its mane.
    experience: 44
    loot: change
  margin:
    picture: {file: pictures/creatures/margin.svg, text: "Emblem: blank paper has eaten half of a map, border and all."}
    article: the
    aliases: [white, whiteness, edge]
    description:
      - The white edge of everything, a good deal further in than it should be.
      - {if: {flag: border_closed}, text: "You have cut it off from the rest, and it has an outline now, like any other mistake."}
    weakness:
      text: It is not a thing but a leak, and it is all coming in at one place. Somewhere on this sheet the border has a gap, or had.
    symbol: "Ø"
    color: white
    level: 6
    attributes: {"core:might": 8, "core:agility": 4, "core:armour": 1}
    resources: {"core:health": 130}
    moves: ["core:attack", close_in, crease]
    phases:
      noticed:
        if: {resource: {id: "core:health", of: $user, atMost: 65}}
        text: The margin notices what you are made of.
        moves: [erase, blank, close_in, crease]
      cornered:
        if: {resource: {id: "core:health", of: $user, atMost: 25}}
        text: It lets go of everything else on the sheet, and comes for you with all that it has.
        moves: [close_in, erase, crease]
    hitText: "{The user} goes over {the target}, lightly."
    missText: "{The user} takes a piece of the floor instead."
    hurtText: {random: [A yard of ground comes back., Something that had been rubbed out shows through.]}
    whenDefeated: {say: "The white draws back to the edge of the sheet, where it belongs. Below you, someone turns up a lamp."}
    experience: 80
