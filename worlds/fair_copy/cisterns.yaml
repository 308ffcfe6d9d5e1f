rooms:
  well_foot:
    name: Foot of the Well
    landmark: well
    region: cisterns
    dark: true
    description: >-
      The rungs end on a brick ledge. The tower's shaft comes down beside them, with its great weight hanging in it. Spots
      of old oil lead north. To the south, something thumps.
    scenery:
      rungs: {aliases: [ledge, well], description: "They are close together. A child could manage them, in the dark, with a boat under one arm."}
      shaft: {aliases: [weight], description: "A whisper here would be heard in the lamp room."}
      spots: {aliases: [oil], description: "A yard and a half apart. She was running."}
    exits:
      up: {to: lantern_court, door: well_lid}
      north: pillars
      south: pump_chamber
  pump_chamber:
    name: Under the Pump
    region: cisterns
    dark: true
    description: >-
      An iron rod comes through the vault and goes into a pipe, thumping whenever someone in the lane wants tea. A doormat
      lies before an arch to the east. A drain slopes away south-west.
    scenery:
      rod: {aliases: [pipe, pump, vault], description: "It is the only news that gets down here."}
      doormat: {aliases: [mat, arch], description: "It says WELCOME in raised studs, to be read with the feet."}
      drain: You could walk down it, bent double.
    exits: {north: well_foot, east: lodge, southwest: {to: town_drain, via: drain}}
  lodge:
    name: Turncock's Lodge
    aliases: [lodge]
    region: cisterns
    dark: true
    description: >-
      A dry alcove, furnished entirely by touch: a velvet chair, a fur rug, and a picture made of buttons. There has never
      been a lamp in it.
    scenery:
      chair: {name: velvet chair, description: "A shocking pink, though he is not to know."}
      rug: {name: fur rug, aliases: [alcove], description: "Several hundred moles."}
      buttons: {aliases: [button picture], description: "With your eyes shut, it is a girl in a boat."}
    npcs: [turncock]
    exits: {west: pump_chamber}
  town_drain:
    name: Town Drain
    aliases: [drain]
    region: cisterns
    dark: true
    description: >-
      Everything that the town has finished with comes along here, and leaves by a grille. The east wall is newer than the
      rest. Its bricks are soft with damp, and red tape is growing out between them.
    scenery:
      grille: It has caught eleven years of birthday cards, bought and not understood.
      bricks: {aliases: [east wall, wall], description: "The mortar has turned to porridge."}
      ribbon: {name: red tape, description: "Government issue. It is coming from the other side."}
    exits:
      northeast: pump_chamber
      east: {to: bonded_cellar, hidden: true}
  bonded_cellar:
    name: Bonded Cellar
    region: cisterns
    dark: true
    description: >-
      Seized brandy stands to the roof, each cask tied up in red tape. A ballot box has been pushed behind the last. In
      the corner, a stair is remembering how to go up.
    scenery:
      casks: {aliases: [brandy, red tape, roof], description: "Held pending enquiries, since the old king.", fixedText: You have not the forms.}
      ballot_box: {name: ballot box, container: true, initialState: closed, contains: [tally], description: "Black tin. It was a show of hands, but he liked to use the box."}
      stair: It comes out under Mr Dray's desk.
    exits:
      west: {to: town_drain, if: {flag: cellar_found}, blockedText: "There is a damp wall, with a ton of brandy against this side of it."}
      up: customs_house
  pillars:
    name: The Pillars
    region: cisterns
    dark: true
    description: >-
      Brick pillars go off in rows in every direction, each with the same shadow. The oil spots are lost in the wet. Your
      eyes are no use here, and every small sound is very clear.
    scenery:
      pillars: {aliases: [rows, shadows, bricks], description: "You mark one with your pencil. So, it turns out, is the next."}
      spots: {aliases: [oil, wet], description: "Washed away."}
      sound: {aliases: [sounds], description: "You would have to stand still and listen."}
    exits:
      south: well_foot
      northeast: {to: landing, hidden: true}
  landing:
    name: Landing
    terrain: water
    region: cisterns
    dark: true
    description:
      - Broad steps go down to the north, with a tide mark high above your head. On the last dry one is a pair of small shoes.
      - {if: {flag: drained}, text: Beyond is shining mud., else: Beyond is black water.}
    scenery:
      steps: Just the place to launch something.
      mark: {name: tide mark, description: "One night's rain did that, in about five minutes."}
      shoes: {aliases: [pair], description: "Side by side, with one sock in them, so as not to get into trouble.", fixedText: You find that you cannot.}
      deep: {name: water, article: the, aliases: [mud], description: "It is what the town drinks."}
    items: [punt]
    exits:
      southwest: {to: pillars, if: {not: {inside: punt}}, blockedText: Get out of the punt first.}
      north:
        to: great_cistern
        if: {any: [{flag: drained}, {inside: punt, has: pole}]}
        blockedText:
          if: {inside: punt}
          text: The punt has no pole, and you will not paddle that water with your hands.
          else: Nothing will make you put a foot in that water. There is the punt.
  great_cistern:
    name: Great Cistern
    terrain: water
    region: cisterns
    dark: true
    description:
      if: {flag: drained}
      text: You stand on the floor of a drowned cathedral, and the arches drip. The mud is combed in long lines, all leading to a culvert in the east.
      else: Arches rise out of the water and meet their own reflections. Your pole only just finds the bottom. Far down to the east is the mouth of a culvert.
    scenery:
      arches: {aliases: [cathedral], description: "Nobody was ever meant to see them, and they are perfect."}
      reflections: There is a lantern down there, held by someone about nine years old.
      deep: {name: water, article: the, aliases: [mud, lines, bottom], description: "Whatever was loose in here would be carried east."}
      culvert: {aliases: [mouth], description: "The overflow. In a storm it would pull like a horse."}
    exits:
      south: landing
      north: far_steps
      east: {to: culvert, via: culvert, if: {flag: drained}, blockedText: It is under seven feet of water.}
  far_steps:
    name: Far Steps
    terrain: water
    region: cisterns
    dark: true
    description: >-
      A ring for the punt, and a depth gauge in white tiles. A catwalk leads north, to the sluices.
    scenery:
      ring: Worn thin by one man's rope.
      gauge: {name: depth gauge, aliases: [tiles], description: "The figures are raised, for the turncock's fingers. They stop at twelve feet. That night it did not."}
      catwalk: {aliases: [sluices], description: "Iron, with a rail polished by one hand."}
    exits:
      north: {to: sluices, via: catwalk, if: {not: {inside: punt}}, blockedText: Get out of the punt first.}
      south: {to: great_cistern, if: {any: [{flag: drained}, {inside: punt}]}, blockedText: You would have to get back into the punt.}
  sluices:
    name: Sluice House
    landmark: gate
    aliases: [sluices]
    region: cisterns
    dark: true
    description:
      - Three gates stand in a row, each with a square spindle for a windlass.
      - {if: {flag: spring_shut}, text: "The spring gate is shut,", else: "The spring gate is open,"}
      - {if: {flag: town_open}, text: "the town gate is open,", else: "the town gate is shut,"}
      - {if: {flag: drained}, text: and the sea gate is open., else: and the sea gate is shut.}
    scenery:
      spring_gate: {name: spring gate, description: "It lets the hill's water into the cistern."}
      town_gate: {name: town gate, description: "A small one, that fills the street mains. It would take the top off the pressure."}
      sea_gate: {name: sea gate, description: "As big as a barn door, with the whole cistern leaning on it."}
      spindles: Too smooth for fingers.
    exits: {south: far_steps}
  culvert:
    name: Culvert
    region: cisterns
    dark: true
    description:
      - The pipe splits into a dozen mouths, all alike in the glare of your lantern.
      - if: {flag: paint_seen}
        text: The paint led into the one on the south-east.
        else: Something was dragged through one of them, scraping as it went. If it left any paint, it is too faint to see in this light.
    scenery:
      mouths: {aliases: [pipe, pipes], description: "Eleven of them go to the sea."}
      paint: {aliases: [scrapes, glare, something], description: "You think of an empty pot on a shelf, and what it said on the label."}
    exits:
      west: great_cistern
      southeast: {to: sump, hidden: true}
  sump:
    name: The Sump
    region: cisterns
    dark: true
    description: >-
      It all ends at a grid in the floor. A toy boat has fetched up on it, shining like a small moon. On a ledge are a ring
      of soot, where a great lamp was put down, and a child's smock, folded by someone who took a long time over it.
    scenery:
      grid:
        aliases: [grating, bars]
        description:
          if: {flag: key_fished}
          text: Only water is under it now.
          else: A yard below the bars lies a tiny steel key. It must have slid out of her pocket when she knelt.
      ledge: {aliases: [soot, ring, great lamp], description: "It burned here for an hour or more. There was no longer any hurry."}
      smock:
        name: child's smock
        aliases: [small smock, folded smock, clothes, tape, name tape, collar, name]
        description: The tape still has your name on it.
        fixedText: It would not fit. There is a name tape in the collar, if you can bear to read it.
    items: [toy_boat, tiny_key]
    exits: {northwest: culvert}

items:
  punt: {aliases: [boat], vehicle: true, description: "Flat and tarred, and steered from inside with a pole, if you have one."}
  windlass: {aliases: [handle, crank], description: "A bent iron handle with a square eye."}
  tally: {name: tally sheet, aliases: [vote], description: '"That we ask the Surveyor to take it away. For, 211. Against, 1 (A. Dray, who wishes to keep his brother)."'}
  toy_boat: {name: toy boat, description: "A foot long, and painted all over with luminous paint. It went beautifully."}
  tiny_key: {name: tiny key, aliases: [steel key, glint, something], roomText: "Something glints under the grid.", description: "Steel, with a chip of blue china for a tag."}

npcs:
  turncock:
    name: Mr Fenn
    picture: {file: pictures/people/turncock.svg, text: "Emblem: a tap lets go of one drop."}
    aliases: [turncock, man]
    pronoun: he
    description: Pale as a root, with his eyes comfortably shut.
    roomText: Mr Fenn, the turncock, has turned his ear to you.
    greeting:
      if: {flag: riddle_answered}
      text: '"Feel each gate before you touch it; they all say what they are for. And mind how you go, at the end."'
      else: >-
        "I know that step. It's longer than it was. You'll be wanting my windlass, and I get so little conversation that
        you must pay for it. Now: the more they rubbed out, the more of me there was. What am I? Just say it."
    noTopicText: '"That never came down the pipes."'
    topics:
      gates:
        name: the gates
        keywords: [gates, sluices, sluice, water, cistern, windlass, drain, order]
        text:
          if: {flag: riddle_answered}
          text: '"Across the water, by the punt. Spring, town and sea, and you''ll have to think which way each should go."'
          else: '"Riddle first."'
      pillars: {name: the pillars, keywords: [pillars, way, maze, punt], text: '"People will go looking. I never do, and I have not been lost yet."'}
      night:
        name: that night
        keywords: [night, light, lamp, mother, venn, child, step]
        text: '"Small feet went by, and later on, big ones, running. I felt the heat of that lamp through the wall. Two went in, my dear. I only heard one walk back."'
      after: {name: what you found, if: {flag: knows_last_name}, keywords: [sump, smock, tape, copy, drawing, myself, me], text: '"It is the same step, my dear. I would not say so if it were not. I go by nothing else."'}
      mab: {name: Mab, keywords: [mab, daughter, picture, buttons, names], text: '"My girl. She came back to me this morning, between one drip and the next. That was you, was it? Thank you."'}
      riddle: {name: the riddle, keywords: [riddle, answer, clue], text: '"The more they rubbed out, the more of me there was. I''m told that you can''t see your hand in it. I never could."'}
      fog:
        secret: true
        if: {not: {flag: riddle_answered}}
        keywords: [fog, mist]
        text: You put it to him.
        do: {raise: riddle_solved}

verbs:
  fog: {patterns: ["(fog|the fog)", "(you are|youre|it is|its|is it|are you|the answer is) [the] fog"], reply: It is certainly about., refuses: true, secret: true}
  fish: {patterns: ["(fish|angle) [for|out|up|in|through|under] <item>", "(fish|angle) with <item>", fish], reply: Nothing is biting., refuses: true, touches: false}

rules:
  keep_the_lantern:
    when: {verb: [drop, put, throw], item: lantern, region: cisterns}
    do: {refuse: Not down here. People have lost more than lanterns.}
  into_the_dark:
    when: {enter: well_foot}
    if: {dark: true}
    do: {say: You will need your lantern lit.}
  follow_the_spots:
    when: {verb: follow, room: well_foot}
    do: {refuse: They lead north.}
  answer_riddle:
    when: {verb: say, room: lodge, words: [fog, mist]}
    if: {not: {flag: riddle_answered}}
    do: [{say: '"The fog," you say.'}, {raise: riddle_solved}]
  blurt_answer:
    when: {verb: fog, room: lodge}
    if: {not: {flag: riddle_answered}}
    do: [{say: '"The fog," you say.'}, {raise: riddle_solved}]
  wrong_answer:
    when: {verb: say, room: lodge}
    if: {not: {flag: riddle_answered}}
    do: {say: '"No," says Mr Fenn, delighted. "Think what the town did, and what it got."'}
  win_windlass:
    when: {event: riddle_solved}
    do:
      - say: >-
          "So they tell me. It sounds restful." He takes the windlass from under his cushion. "Three gates, across the
          water. There is only one order that they will go in, and it stands to reason."
      - give: windlass
      - set: riddle_answered
      - score: 10
  break_through:
    when: {verb: [push, kick, break, attack, dig, pull, move, knock], item: [bricks, ribbon], room: town_drain}
    if: {not: {flag: cellar_found}}
    do:
      - say: The bricks sit down in a heap. There is a cellar behind them, to the east.
      - set: cellar_found
      - reveal: [{room: town_drain, exit: east}, {room: customs_house, exit: down}]
      - {if: {not: {flag: stair_drawn}}, then: {score: 5}}
  hear_the_way:
    when: {verb: listen, room: pillars}
    if: {not: {flag: way_heard}}
    do:
      - say: You shut your eyes. Drips, all round; and under them, to the north-east, water lapping on a step.
      - set: way_heard
      - reveal: {room: pillars, exit: northeast}
      - score: 5
  lost: {when: {verb: go, room: pillars, direction: [north, east, west]}, do: {refuse: "You walk for some time, and come to your own footprints. Looking is no good here."}}

  stay_aboard:
    when: {verb: [leave, stand, swim], room: great_cistern}
    if: {not: {flag: drained}}
    do: {refuse: Every line of you says no.}
  punt_aground:
    when: {verb: enter, item: punt}
    if: {flag: drained}
    do: {refuse: It is aground for good. You can walk.}
  pole_the_punt:
    when: {verb: [use, push, row], item: [pole, punt], region: cisterns}
    do: {refuse: "Get into the punt, with a pole, and give a direction."}
  no_windlass:
    when: {verb: [open, close, turn, pull, push, lift, lower], item: [spring_gate, town_gate, sea_gate, spindles]}
    if: {not: {flag: riddle_answered}}
    do: {refuse: Your fingers slip on the spindle. It is meant for a handle with a square eye.}
  keep_windlass:
    when: {verb: [drop, throw], item: windlass}
    if: {not: {flag: drained}}
    do: {refuse: It is only lent.}
  shut_spring:
    when: {verb: [close, turn, lower], item: spring_gate}
    if: {not: {flag: spring_shut}}
    do: [{say: "You wind it down, and a noise that you had taken for silence stops."}, {set: spring_shut}]
  open_town:
    when: {verb: [open, turn, lift], item: town_gate}
    if: {flag: spring_shut, not: {flag: town_open}}
    do: [{say: "Overhead, every tap in Sallow Holm starts to sing. The water drops a foot, and the sea gate creaks with relief."}, {set: town_open}]
  open_sea:
    when: {verb: [open, turn, lift], item: sea_gate}
    if: {flag: town_open, not: {flag: drained}}
    do:
      - say: It rises an inch, and then the water does the rest. It takes a quarter of an hour, and sounds like a long word.
      - set: drained
      - move: {thing: punt, room: great_cistern}
      - score: 10
  town_too_soon:
    when: {verb: [open, turn, lift], item: town_gate}
    if: {not: {flag: spring_shut}}
    do: {refuse: "The spring makes up the level as fast as the town can take it. You wind the gate shut again."}
  sea_too_soon:
    when: {verb: [open, turn, lift], item: sea_gate}
    if: {not: {flag: town_open}}
    do: {refuse: "There is too much weight on it. The level would have to be eased first, some other way."}
  gate_is_right:
    when: {verb: [open, close, turn, pull, push, lift, lower], item: [spring_gate, town_gate, sea_gate, spindles]}
    do: {refuse: "It is as it should be, or as you cannot yet help. The spring, the town and the sea: which has still to be opened, or shut?"}
  fit_windlass:
    when: {verb: [put, attach, use, turn], item: windlass, room: sluices}
    do: {refuse: "It fits all three. Say which gate you want to open, or to shut."}

  see_the_paint:
    when: {event: turnStarted}
    if: {in: culvert, dark: true, not: {flag: paint_seen}}
    do:
      - say: >-
          Slowly the dark grows a green thread. It is a scrape of luminous paint, at the height of the water that night,
          and it leads into the mouth on the south-east.
      - set: paint_seen
      - reveal: {room: culvert, exit: southeast}
      - score: 10
  follow_the_paint:
    when: {verb: follow, room: culvert, dark: true}
    do: {refuse: It leads south-east.}
  follow_it_by_lamplight:
    when: {verb: follow, room: culvert}
    do: {refuse: {if: {flag: paint_seen}, text: It leads south-east., else: You cannot see it for the light.}}
  guess_a_mouth:
    when: {verb: [enter, search], item: mouths}
    do: {refuse: "Eleven of the twelve go to the sea. You need to be sure."}
  read_the_tape:
    when: {verb: [examine, read, search, open], item: smock}
    if: {not: {flag: knows_last_name}}
    do:
      - say: >-
          You turn back the collar. There is a name tape, sewn on with a surveyor's tiny, regular stitches, and you have
          known since the shoes what it would say.
      - say: >-
          Thirty at sea, and one indoors. She took the light from five boats to look for you, and she was too late for
          everybody. And then she went home, where there was paper, and ink that holds.
      - say: >-
          Far off, under the Survey Office, the last bolt is drawn. The things on the upper sheets will not trouble you
          again. They know their own.
      - set: knows_last_name
      - experience: 20
      - score: 20
      - heading: "Four: The Drafts"
  fish_for_key:
    when: {verb: [take, fish], item: tiny_key}
    if: {has: fishing_magnet, not: {flag: key_fished}}
    do:
      - say: You let the lodestone down between the bars. There is a click, and you draw up the key.
      - give: tiny_key
      - set: key_fished
      - score: 5
  fish_in_grid:
    when: {verb: fish, room: sump}
    if: {has: fishing_magnet, not: {flag: key_fished}}
    do: {perform: {verb: take, item: tiny_key}}
  rig_and_fish:
    when: {verb: [fish, lower], room: sump}
    if: {has: [lodestone, twine], not: {flag: key_fished}}
    do: [{perform: {verb: combine, item: lodestone, target: twine}}, {perform: {verb: take, item: tiny_key}}]
  lodestone_too_short:
    when: {verb: [fish, lower, use, put, dip], item: [lodestone, grid, tiny_key], room: sump}
    if: {has: lodestone, not: {flag: key_fished}}
    do: {refuse: "You hold the lodestone to the bars, and a yard down the key stirs in its sleep. It wants to be nearer."}
  lower_magnet:
    when: {verb: [lower, use, drop, throw], item: fishing_magnet, room: sump}
    if: {not: {flag: key_fished}}
    do: {perform: {verb: take, item: tiny_key}}
  magnet_in_grid:
    when: {verb: [put, dip], item: fishing_magnet, target: [grid, tiny_key]}
    do: {perform: {verb: lower, item: fishing_magnet}}
  key_out_of_reach:
    when: {verb: [take, fish], item: [tiny_key, grid]}
    if: {not: {flag: key_fished}}
    do: {refuse: "It is a yard below the bars, and they are too close for an arm."}
  lift_grid:
    when: {verb: [open, lift, pull, pry], item: grid}
    do: {refuse: It is leaded into the stone. Only something small could go between the bars.}
  bare_lodestone:
    when: {verb: [lower, use, put, dip], item: twine, room: sump}
    do: {refuse: "The end of the twine lies on the key, and has no way of holding it."}
