# The eight streets make a ring around one empty cell. Keep it empty: finding it on the map is the puzzle.
rooms:
  market:
    name: Market Cross
    region: town
    description: >-
      Twelve stalls stand round a stone cross, and the four that are open have spread out to hide it. High Street climbs
      north and Pump Lane leads east. To the west hangs the sign of the Sounding Line.
    scenery:
      stalls: {description: "Crabs, turnips, crabs and string."}
      cross:
        description: The Survey's bench mark is cut in its foot. Every distance on the island is taken from here.
        readText: WHAT IS SET DOWN SHALL STAND.
      sign: A lead weight on a painted rope, with no bottom under it.
    exits: {north: high_street, south: quay, east: pump_lane, west: inn}
  inn:
    name: The Sounding Line
    aliases: [inn, pub, tavern]
    region: indoors
    description: >-
      A peat fire, a low beam, and far more tankards on their hooks than there are stools. A box stair goes up behind
      the bar.
    scenery:
      fire: {aliases: [peat], description: "It gives more smell than heat."}
      beam: Polished by foreheads.
      tankards: {aliases: [hooks], description: "Each regular has his own. Thirty-one are dusted daily and never taken down."}
      stools: {enterable: true, description: "Three-legged, for the floor's sake."}
      stair: {aliases: [box stair], description: "Steep as a ladder."}
      bar: A hatch cover on two barrels.
    npcs: [landlady]
    exits:
      east: market
      up:
        to: attic
        if: {flag: wren_home}
        blockedText: '"I can''t think about beds," says Bettany, "not with her still out." Perhaps you should talk to her.'
  attic:
    name: Attic
    region: indoors
    description: >-
      The bed has been made so tightly that it hums. A table is drawn up to the dormer, where someone sat to look east
      across the roofs.
    scenery:
      bed: {enterable: true, description: "Nobody has slept in it. Somebody has sat on the end, a good deal."}
      table: {supporter: true, contains: [pen], description: "Ringed with ink."}
      dormer:
        aliases: [window, roofs]
        description: >-
          From here you can follow the streets by their chimneys: up, across, down and back, like a picture frame. Where
          the picture should be, one thread of smoke is rising out of nothing.
    exits: {down: inn}
  high_street:
    name: High Street
    region: town
    description: >-
      Tall houses lean over the cobbles from the west. The east side is one blind wall, the whole length of the street,
      and the people who pass keep well away from it.
    scenery:
      houses: Numbered 1, 3, 5 and so on. You look about for the even numbers.
      cobbles: Worn in two tracks, both on the west side.
      wall: {name: blind wall, description: "These are the backs of houses. You can see where the chimneys go up."}
      people: They nod, and look at your book, and walk faster.
    exits: {north: survey_steps, south: market}
  survey_steps:
    name: Survey Steps
    region: town
    description: >-
      The street tops out before a granite porch with a pair of dividers carved over it. The Survey Office stands to the
      west, shuttered. Eastward, sheets are flapping somewhere.
    scenery:
      porch: {aliases: [granite, office, survey office, shutters], description: "The only true right angles in town."}
      dividers: Open to exactly one foot.
    exits:
      south: high_street
      east: drying_green
      west: {to: survey_office, door: office_door, via: porch}
  drying_green:
    name: Drying Green
    region: town
    description: >-
      Sheets hang in rows, getting wetter. The lines are tied to hooks in a blind wall on the south side. A hopscotch
      has been chalked on the path, in an odd shape.
    scenery:
      sheets: {aliases: [washing, lines], description: "You cannot tell where they leave off and the fog begins."}
      wall: {name: blind wall, aliases: [hooks], description: "Warm, in one patch, as if there were a kitchen behind it."}
      hopscotch: {aliases: [chalk, path, squares], description: "Eight squares in a ring, and a ninth in the middle, scribbled out."}
    npcs: [wren]
    exits: {west: survey_steps, east: chapel_yard}
  chapel_yard:
    name: Chapel Yard
    region: town
    description: >-
      The old graves are sunk and mossy. In front of them stands a row of newer headstones, well cut and quite blank,
      with fresh sea pinks at the foot of each. The chapel is to the east.
    scenery:
      graves: {aliases: [moss], description: "Tulls, Pasks and Drays, back to the first survey."}
      headstones: {aliases: [stones, gravestones, row], description: "Thirty-one. They were never scraped; the letters have simply healed."}
      pinks: {name: sea pinks, aliases: [flowers], description: "Picked this morning.", fixedText: They are somebody's.}
    exits: {west: drying_green, east: chapel, south: chapel_walk}
  chapel:
    name: Chapel
    region: indoors
    description: >-
      The roof is an upturned hull, and still drips. Box pews face a lectern on which the parish register is chained
      open.
    scenery:
      roof: {aliases: [hull], description: "She was called the Patience. You can read it, upside down."}
      pews: {enterable: true, description: "The front three are kept free, and nobody could tell you for whom."}
      buckets: Nine of them, nearly a scale.
      lectern: {aliases: [chain], description: "A brass cormorant, drying its wings."}
      register:
        aliases: [parish register]
        description: Births, weddings and burials, in a black that has not faded.
        readText: >-
          Eleven years back, on the night of the equinox: "The light failed." Then thirty-one numbered lines with nothing
          on them. A week later: "Resolved, by show of hands, to ask the Surveyor."
    npcs: [sexton]
    exits: {west: chapel_yard}
  chapel_walk:
    name: Chapel Walk
    region: town
    description: >-
      A flagged path runs between a thorn hedge and, on the west, a blind wall. A pear tree leans over the top from the
      far side, and has dropped its fruit on the flags.
    scenery:
      flags: {aliases: [path], description: "Slippery with pears."}
      hedge: {aliases: [thorn], description: "Combed flat by a wind that has not blown for years."}
      wall: {name: blind wall, description: "Twelve feet high, with no gate. Somebody prunes that tree."}
      tree: {name: pear tree, description: "You can see the branches. When you try to think where the trunk is, you lose your place."}
    items: [pear]
    exits: {north: chapel_yard, south: coopers_corner}
  coopers_corner:
    name: Cooper's Corner
    region: town
    description: >-
      Staves are stacked to the eaves of a shut workshop, where the lane bends north. An alley slips east to the sea
      wall. One finished barrel stands under the gutter.
    scenery:
      staves: Enough for a fleet four times the size.
      workshop: {aliases: [eaves, card, window], description: "A card in the window says BACK AFTER THE TIDE."}
      alley: The fog is thicker down there.
      gutter: It drips on the second.
      barrel: {aliases: [rainwater, water], description: "Tight, and brimming with rain."}
    exits: {north: chapel_walk, west: pump_lane, east: {to: sea_wall, via: alley}}
  pump_lane:
    name: Pump Lane
    region: town
    description:
      - An iron pump stands against the north side of the lane, with a stone trough under its spout.
      - if: {flag: court_drawn}
        text: Beside it is a low arch, which has obviously always been there.
        else: Beside it, a worn doorstep leads up to a blind wall.
    scenery:
      pump: {aliases: [iron pump, handle, spout], description: "Cast on the barrel: FOR THE USE OF THE COURT."}
      trough: {aliases: [water], description: "Green at the waterline."}
      doorstep: {aliases: [step], description: "Hollowed by a century of boots, all going into the brickwork."}
      wall:
        name: blind wall
        aliases: [brickwork, bricks, arch]
        description:
          if: {flag: court_drawn}
          text: The arch is exactly as you drew it, down to a slight wobble on the left.
          else: Old brick, with no join. It is less like a wall than like a place where nobody has looked.
    exits:
      west: market
      east: coopers_corner
      north: {to: lantern_court, hidden: true, via: wall, aliases: [in, go in]}
  lantern_court:
    name: Lantern Court
    region: town
    description: >-
      Houses stand round a pear tree, inking themselves in as you look. Over them rises the stump of a lighthouse.
      Every window is dark but the one beside the green door of number four.
    scenery:
      window: {name: lit window, aliases: [light], description: "A lamp has been stood in it, to show someone the way home. You had better knock."}
      houses: {aliases: [dark windows], description: "Boots on the steps, nets on the rails. They only went out for the night."}
      tree: {name: pear tree, description: "There is a swing on it. You know which way it twists."}
      lighthouse: {aliases: [stump, tower], description: "The lamp room has been taken off, neatly, like the top of an egg."}
      door: {name: green door, aliases: [number four, knocker, house], description: "The knocker is set low, for a child. It is waiting to be used."}
    exits: {south: pump_lane}

items:
  cat: {scenery: true, description: "Eleven years older than it looks, and owed that many dinners.", fixedText: It declines.}
  pear: {name: pear, aliases: [fruit], edible: true, description: "Ripe, from a tree that is not anywhere."}
  pen: {name: ruling pen, aliases: [nib], description: "Steel and ebony, stamped Y.V. The nib is dry.", symbol: "✒", asciiSymbol: "/", color: cyan}
  ink: {name: bottle of ink, aliases: [ink, ink bottle], description: "Oak gall and iron. It bites into the page and stays."}
  inked_pen: {name: inked pen, aliases: [ruling pen, nib, ink], description: "Charged, and good for one short street.", symbol: "✒", asciiSymbol: "/", color: cyan}

combinations:
  charge_pen:
    items: [pen, ink]
    gives: inked_pen
    text: There is just enough in the bottle to fill the nib.

npcs:
  landlady:
    name: Bettany Rook
    aliases: [landlady, woman, innkeeper, mother]
    pronoun: she
    description: A broad woman with a child's name written on the back of each hand.
    roomText:
      if: {flag: wren_home}
      text: Bettany Rook is drying tankards.
      else: Bettany Rook, the landlady, keeps going to the door.
    noTopicText: '"I hear everything in here, and none of it sticks."'
    topics:
      wren:
        keywords: [wren, daughter, child, girl, hands]
        text: '"I write her name down every morning. I''ve never needed it. But nor had the others, I suppose."'
        do: {set: asked_for_wren}
      tankards:
        keywords: [tankards, regulars]
        text: '"They came with the place," she says. She has lived here all her life.'
      attic:
        keywords: [attic, room, bed, lodger, venn, letter, court]
        text: '"Someone had the attic, after. She said she couldn''t get home. I remember thinking, but it''s only round the corner."'
    dialogue:
      easy:
        start: true
        if: {flag: wren_home}
        text: '"Attic''s yours. Mind the beam."'
      waiting:
        start: true
        if: {flag: asked_for_wren}
        text: '"The Drying Green. Up High Street and turn right. Tell her to follow you; she minds strangers better than me."'
      worried:
        start: true
        text: '"You didn''t pass a little girl? Seven, so high, chalk on everything? It''s thickening, and I can''t leave the bar."'
        answers:
          fetch:
            text: I'll fetch her. Where does she play?
            do: {set: asked_for_wren}
            next: waiting
          why:
            text: What happens if she stays out?
            reply: '"Nothing. That''s what happens. And I''d go on laying two places and wondering why."'
            once: true
            next: worried
  wren:
    name: Wren
    aliases: [girl, child, daughter, pinafore, hand]
    pronoun: she
    symbol: "w"
    color: green
    description: Seven, and born since the fog. She looks at things that other people look beside.
    roomText:
      if: {flag: wren_home}
      text: Wren is under a stool, with her supper.
      else: A girl called Wren, according to her pinafore, is hopping round and round.
    greeting: '"Eight streets round and nobody in the middle," she sings. "You have to jump over the middle. It''s the rules."'
    noTopicText: '"Don''t know. Watch this."'
    follows: {flag: asked_for_wren, not: {flag: wren_home}}
    declineText:
      if: {flag: wren_home}
      text: '"She''s staying where I can see her," says Bettany.'
      else: '"Did Mam send you? She''s at the inn. I''m only to go with people Mam sent."'
    refuses:
      - {room: coopers_corner, exit: east, text: 'Wren stops dead. "That''s where it''s rubbed out. I''ll wait here."'}
      - {room: survey_office, exit: down, text: '"Not down there," says Wren, and sits on the top step.'}
    topics:
      middle:
        name: the middle
        keywords: [middle, hopscotch, song, game, wall, court, lantern court, letter]
        text: '"Walk all the way round and look at your drawing. Grown-ups never do it all the way round."'
      home:
        keywords: [home, mother, mam, bettany, supper, inn]
        text: '"Is it supper? You have to say follow me, or it doesn''t count."'
  sexton:
    name: sexton
    article: the
    aliases: [man, old man, hob]
    pronoun: he
    description: Old Hob has a bucket for each drip, and knows them by their notes.
    roomText: The sexton is moving buckets.
    greeting: '"Read the register, if you''re the reading sort. Then ask me. Nobody asks."'
    noTopicText: '"Before my time, or after it."'
    follows: {flag: knows_entrance}
    declineText: '"Find out where you''re going, and I''ll bring my spade."'
    fights: {attributes: {"core:might": 2 + level/2, "core:agility": 1}}
    topics:
      register:
        keywords: [register, light, lines, names, vote, surveyor, hands, equinox, venn, letter]
        text: >-
          "I put my hand up with the rest. We couldn't bear it, see, whatever it was. And it worked." He moves a bucket.
          "I take them flowers and I don't know who they are. That's worse. If you're here to put it back, you'll want
          the ink that holds."
        do:
          - say: He fetches a small bottle from under the lectern and closes your hand on it.
          - give: ink
          - score: 5
      ink:
        keywords: [ink, bottle]
        text:
          if: {any: [{onStage: ink}, {onStage: inked_pen}]}
          text: '"That was the last of it. Don''t go doodling."'
          else: '"Register ink is for them that''s asked about the register."'
      stones:
        name: the headstones
        keywords: [headstones, stones, graves, flowers, pinks]
        text: '"I cut them myself. Lovely lettering, it was."'

rules:
  ink_pen:
    when: {verb: write, item: pen}
    if: {has: ink}
    do: {perform: {verb: combine, item: pen, target: ink}}
  open_ink:
    when: {verb: open, item: ink}
    do: {refuse: Not until you have a pen to put in it.}
  take_wren:
    when: {verb: take, item: wren}
    do: {perform: {verb: lead, item: wren}}
  hopscotch:
    when: {verb: [play, jump, use, enter], item: hopscotch}
    do: {say: "Eight hops bring you back to where you began. The middle square nags at you the whole way round."}
  drink_rain:
    when: {verb: [drink, taste], item: barrel}
    do: {say: "Cold, and faintly of slate."}
  dip_pen:
    when: {verb: [dip, put], item: pen, target: ink}
    do: {perform: {verb: combine, item: pen, target: ink}}
  fill_pen:
    when: {verb: fill, item: pen, target: ink}
    do: {perform: {verb: combine, item: pen, target: ink}}
  charge_before_drawing:
    when: {verb: write, room: pump_lane}
    timing: before
    if: {has: [pen, ink]}
    do: {perform: {verb: combine, item: pen, target: ink}}
  draw_the_court:
    when: {verb: write, room: pump_lane}
    if: {has: inked_pen, flag: knows_entrance, not: {flag: court_drawn}}
    do:
      - say: >-
          You pace it off from the pump, and rule two short lines and a curve. The ink bites. When you look up there is
          an arch in the north wall, with a cat in it.
      - set: court_drawn
      - move: {thing: cat}
      - reveal: {room: pump_lane, exit: north}
  draw_in_vain:
    when: {verb: write}
    do:
      refuse:
        if: {flag: court_drawn}
        text: The nib is spent, and it has done its work.
        else:
          if: {not: {has: inked_pen}}
          text: Pencil does for what is there. To put back what is not, you would need a pen and proper ink.
          else:
            if: {flag: knows_entrance}
            text: Not here. The plate showed the way in beside a pump.
            else: A surveyor does not guess. You need to see an older survey first.
  use_pen:
    when: {verb: use, item: inked_pen}
    do: {perform: {verb: write}}
  work_pump:
    when: {verb: [pull, push, use, turn, drink], item: [pump, trough]}
    do: {say: The pump coughs up a cupful. It tastes of your childhood; you cannot think why.}
  knock_on_wall:
    when: {verb: [knock, listen], item: wall}
    if: {not: {flag: court_drawn}}
    do: {say: "A long way in, or a long time ago, a dog barks."}
  climb_wall:
    when: {verb: climb, item: [wall, tree]}
    if: {not: {flag: court_drawn}}
    do: {refuse: "You get a hand on the top, and find yourself standing in the street, meaning to climb something."}
  eat_pear:
    when: {verb: eat, item: pear}
    timing: after
    do: {say: "You have had one of these before, sitting on a swing."}
  number_four:
    when: {verb: [knock, open, enter, push, use], item: door, room: lantern_court}
    do: [{say: You lift the knocker and let it fall.}, {set: knocked}]
  knock_in_court:
    when: {verb: [knock, enter], room: lantern_court}
    do: [{say: You lift the knocker and let it fall.}, {set: knocked}]
