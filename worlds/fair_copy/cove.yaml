rooms:
  gully:
    name: Gully Head
    terrain: hill
    aliases: [gully]
    region: moor
    description:
      - The moor ends at a wet slot in the cliff, going down to the north. An iron stake has been driven in at the top.
      - if: {flag: steps_drawn}
        text: Steps go down beside it.
        else: {if: {flag: rope_tied}, text: Your rope hangs from it., else: "A yard of cut cord is still knotted to it."}
    scenery:
      slot: {aliases: [gully, cliff, moor, steps], description: "Fifty feet of green slime. Woodsmoke is coming up it."}
      stake: {name: iron stake, aliases: [post], description: "It would hold a ship."}
      cord: {aliases: [line], description: "It was cut from below, by someone who did not want visitors."}
    exits:
      south: heather
      north:
        to: cove
        via: slot
        aliases: [down, climb down, climb rope, climb down rope]
        if: {flag: rope_tied}
        blockedText: It is fifty feet, and there is nothing to hold.
  cove:
    name: North Cove
    terrain: water
    aliases: [cove]
    region: moor
    description: >-
      Grey pebbles, graded by the sea from eggs to peas. A skiff belongs here, by the hut to the east, which is half a
      boat stood on end. The west cliff is hung with a curtain of weed, and the curtain is breathing.
    scenery:
      pebbles: {aliases: [eggs, sea, beach], description: "A blind man could tell where he had landed."}
      dinghy: {name: skiff, aliases: [oars], description: "Kept ready, every day, by a man who never goes out."}
      hut:
        aliases: [door, boat]
        description: {if: {flag: perseverance}, text: "The door is off one hinge.", else: "The door is barred inside. Someone in there is keeping very still, and listening for something."}
      weed: {name: curtain of weed, aliases: [curtain, cliff, seaweed, weed], description: "It swings in and out, with a draught from behind."}
    exits:
      south: {to: gully, aliases: [up, climb up, climb rope]}
      east: {to: hut, via: hut, if: {flag: perseverance}, blockedText: '"Go away," says the hut. "I only come out for the one thing, and they never said it."'}
      west: {to: cave, hidden: true}
      skiff: {to: slip, via: dinghy, name: row to the slip, aliases: [row, row skiff], hidden: true, text: You pull round the island with the fog on your right.}
  hut:
    name: Coxswain's Hut
    aliases: [hut]
    region: moor
    description: >-
      There is room for a stove and a chair, and the chair faces the door. The floor in front of it is worn into two
      hollows, by a pair of boots kept ready to stand up.
    scenery:
      stove: It burns driftwood. He looks at each piece first, for paint.
      chair: {aliases: [door], enterable: true, description: "It has no cushion, in case he should sleep."}
      hollows: {aliases: [boots], description: "An inch deep."}
    items: [cork_jacket]
    exits: {west: cove}
  cave:
    name: Wreckers' Cave
    aliases: [cave]
    region: moor
    description: >-
      Green daylight comes through the weed, and shows a shelf of kegs older than the Customs. A false lantern
      has rusted to lace. Somebody has turned it to face the wall.
    scenery:
      weed: {aliases: [daylight], description: "From this side it is like being in a bottle."}
      kegs: {aliases: [shelf], description: "Empty, and the smell alone is dutiable."}
      lure: {name: false lantern, aliases: [lace], description: "So the island has known before what a light can do."}
    items: [prism, compass]
    exits: {east: cove}

items:
  hanging_rope: {name: rope, scenery: true, description: "It goes down to the north.", fixedText: You will want it for coming back up.}

npcs:
  coxswain:
    name: Coxswain Isbister
    picture: {file: pictures/people/coxswain.svg, text: "Emblem: a sou'wester and a beard have a man between them."}
    aliases: [cox, man]
    pronoun: he
    description: A beard with a man behind it, in full oilskins.
    roomText: Coxswain Isbister is greasing the rails.
    greeting: '"There''ll be boats again, and they''ll want fetching. I shall need six, and I shall call them myself."'
    noTopicText: '"Not my watch."'
    declineText: '"I don''t leave the slip. If it''s under the ground you''re going, ask Hob. It''s his element."'
    topics:
      grace: {name: Grace, keywords: [grace, wife, label, oilskin, fever], text: '"Let him lie. Thirty years I told her she was soft."'}
      night:
        name: that night
        keywords: [night, light, boats, names, crew, lifeboat, perseverance, fog]
        text: '"They''d have been in by a quarter to eleven, with a light. I don''t say it to blame her. I''d like to know what was worth it."'
      you:
        name: yourself
        keywords: [me, myself, child, copy, drawing, lamp]
        text:
          if: {flag: knows_last_name}
          text: 'You tell him what was worth it. He greases a yard of rail. "Grace would have done the same," he says. "I''d not have forgiven her either."'
          else: '"Can you row? Can you swim? Why ever not?"'
      count:
        name: the count
        keywords: [count, thirty one, last name, thirty]
        text: '"Five boats, six hands. Whoever your other one is, they weren''t at sea."'

verbs:
  all_hands: {patterns: [all hands], reply: Nobody here is waiting to be called., refuses: true}

rules:
  tie_rope:
    when: {verb: [tie, use, lower, throw], item: rope, room: gully}
    if: {not: {flag: rope_tied}}
    do:
      - say: A round turn and two half hitches. The end just reaches the pebbles.
      - remove: rope
      - move: {thing: hanging_rope}
      - set: rope_tied
      - score: 5
  rope_on_stake:
    when: {verb: [attach, put], item: rope, target: [stake, cord]}
    do: {perform: {verb: tie, item: rope}}
  twine_on_stake:
    when: {verb: [tie, attach], item: twine, room: gully}
    do: {refuse: It would hold a herring.}
  part_weed:
    when: {verb: [move, look_behind, search, pull, push, lift, open, enter, cut], item: weed, room: cove}
    if: {not: {flag: cave_found}}
    do:
      - say: You part the weed. There is a cave behind it, to the west.
      - set: cave_found
      - reveal: {room: cove, exit: west}
      - score: 5
  knock_at_hut:
    when: {verb: [knock, open, push, break], item: hut}
    if: {not: {flag: perseverance}}
    do: {say: '"That''s not how a lifeboatman is called," says the hut. "There''s words. It''s in the rules."'}
  say_all_hands:
    when: {verb: [say, shout], room: cove, words: all hands}
    if: {not: {flag: perseverance}}
    do: {perform: {verb: all_hands}}
  all_hands:
    when: {verb: all_hands, room: cove}
    if: {not: {flag: perseverance}}
    do:
      - say: >-
          The door bursts open, and a man in oilskins has you in the skiff and halfway round the island before he thinks
          to ask who you are. At the lifeboat house he stands before the pegs, and calls the roll. "Grace Isbister. John
          Maule. Simon Quill. Rob Garth, Jen Garth. Little Hob." Then he finds the label on his own peg, and reads it.
          "I thought I'd slept through," he says. "I thought they'd called, and I'd slept."
      - set: perseverance
      - reveal: [{room: cove, exit: skiff}, {room: slip, exit: skiff}]
      - move: {thing: coxswain, room: slip}
      - raise: crew_found
      - teleport: slip
  wrong_call:
    when: {verb: [say, shout], room: cove}
    if: {not: {flag: perseverance}}
    do: {say: '"That''s not it," says the hut, after a hopeful pause. "It''s a short word and a shorter."'}
  borrow_skiff:
    when: {verb: [enter, row, take, push], item: dinghy}
    if: {not: {flag: perseverance}}
    do: {refuse: '"Leave that," says the hut. "That''s for when I''m called."'}
