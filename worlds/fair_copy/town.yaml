# The eight streets make a ring around one empty cell. Keep it empty: finding it on the map is the puzzle.
rooms:
  market:
    name: Market Cross
    region: town
    description: >-
      Twelve stalls stand round a stone cross, and the four that are open have spread out to hide it. High Street climbs
      north and Pump Lane leads east. To the west hangs the sign of the Sounding Line.
    scenery:
      stalls: {aliases: [crabs, turnips, string], description: "Crabs, turnips, crabs and string."}
      cross:
        aliases: [stone cross, motto]
        description: "The Survey's motto is cut in its foot: WHAT IS SET DOWN SHALL STAND."
      wall: {name: blind wall, description: "It fills the corner between High Street and Pump Lane, and has no door in it, and no window."}
      sign: {aliases: [sounding line, inn], description: "A lead weight on a painted rope, with no bottom under it."}
    exits: {north: high_street, south: quay, east: pump_lane, west: inn}
  inn:
    name: The Sounding Line
    landmark: inn
    aliases: [inn, pub, tavern]
    region: indoors
    description: >-
      A peat fire, a low beam, and far more tankards on their hooks than there are stools. A box stair goes up behind
      the bar. Seed packets are stuck round a back window that looks out on nothing.
    scenery:
      fire: {aliases: [peat], description: "It gives more smell than heat."}
      beam: Polished by foreheads.
      packets: {name: seed packets, aliases: [seeds], description: 'Peas, leeks, kale and sweet william, and on each, in Bettany''s writing: "One row, 18 ft."'}
      back_window:
        name: back window
        aliases: [garden]
        description: {if: {flag: garden_drawn}, text: "Four straight rows, all gone to seed.", else: "A yard of path, and then white."}
      ginger_beer: {name: ginger beer, aliases: [half, drink, ale, bottle], description: "In a stone bottle, with a marble in its neck. It is kept for somebody.", fixedText: '"On the premises," says Bettany.'}
      tankards:
        aliases: [hooks, pewter]
        description:
          - Each regular has his own. Thirty, and a small tin mug, are dusted daily and never taken down.
          - if: {flag: girl_bettany}
            text: Six stand apart, on the bar.
            else: Six hang nearest the bar, and have been polished more than the rest. Where your breath clouds one, there is almost writing.
        fixedText: '"Not those," says Bettany, without knowing why.'
      mug: {name: tin mug, description: "It is on a hook of its own, low down. There is a rabbit on it.", fixedText: Your hand knows the handle. You put it back.}
      portrait:
        aliases: [boards, chalk drawing]
        description:
          if: {flag: on_hearth}
          text: You lie on the boards in chalk, with fourteen fingers, and everyone is stepping round you.
          else: The boards are scrubbed white, but for the ghosts of old chalk horses.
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
      bed: {enterable: true, description: "Somebody has sat on the end, a good deal. A sleep here would mend any hurt."}
      table: {supporter: true, contains: [pen], description: "Ringed with ink."}
      dormer:
        aliases: [window, roofs]
        description:
          - "From here you can follow the streets by their chimneys: up, across, down and back, like a picture frame."
          - if: {flag: court_drawn}
            text: The picture is of a pear tree and a tower.
            else: Where the picture should be, one thread of smoke is rising out of nothing.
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
      The street tops out before a granite porch with a carving over it. The Survey Office stands to the
      west, shuttered. Eastward, sheets are flapping somewhere.
    scenery:
      porch: {aliases: [granite, office, survey office, steps], description: "The only true right angles in town."}
      shutters: Barred from inside.
      carving: {aliases: [carved dividers], description: "A pair of dividers, open to exactly one foot."}
      sheets: You can only hear them from here.
    exits:
      south: high_street
      east: drying_green
      west: {to: survey_office, door: office_door, via: porch, aliases: [in, go in, go inside]}
  drying_green:
    name: Drying Green
    terrain: field
    region: town
    description:
      - >-
        Sheets hang in rows, getting wetter. The lines are tied to hooks in a blind wall on the south side. A hopscotch
        has been chalked on the path, in an odd shape.
      - {if: {flag: provider}, text: "Behind the last row, a road goes north."}
    scenery:
      sheets: {aliases: [washing, lines, rows], description: "You cannot tell where they leave off and the fog begins."}
      wall: {name: blind wall, aliases: [hooks], description: "Warm, in one patch, as if there were a kitchen behind it."}
      hopscotch: {aliases: [path, squares, road], description: "Eight squares in a ring, and a ninth in the middle, scribbled out."}
    npcs: [wren]
    exits:
      west: survey_steps
      east: chapel_yard
      north: {to: north_road, hidden: true}
  chapel_yard:
    name: Chapel Yard
    terrain: field
    region: town
    description: >-
      The old graves are sunk and mossy. In front of them stands a row of newer headstones, with fresh sea pinks at the
      foot of each. The chapel is to the east, under a belfry and a weathercock.
    scenery:
      graves: {aliases: [moss], description: "Tulls, Pasks and Drays, back to the first survey."}
      headstones:
        aliases: [stones, gravestones, row]
        description:
          - Thirty-one, and the one at the end is shorter.
          - if: {flag: good_intent}
            text: The names that you have found stand in them, sharp as new. The short one is blank.
            else: They were never scraped; the letters have simply healed.
      weathercock:
        aliases: [belfry, vane, gull, nest]
        description: {if: {flag: bell_rung}, text: "It points at nothing, with a clear conscience.", else: "A gull is nesting on it, in something with a peak."}
      chapel: It has a boat for a roof.
      pinks: {name: sea pinks, aliases: [flowers], description: "Picked this morning.", fixedText: They are somebody's.}
    exits: {west: drying_green, east: {to: chapel, via: chapel, aliases: [in, go in]}, south: chapel_walk}
  chapel:
    name: Chapel
    landmark: church
    region: indoors
    description: >-
      The roof is an upturned hull, and still drips into buckets. Box pews face a lectern on which the parish register
      is chained open. A ladder goes up to a trapdoor.
    scenery:
      roof: {aliases: [hull], description: "She was called the Patience. You can read it, upside down."}
      pews: {enterable: true, description: "The front three are kept free, and nobody could tell you for whom."}
      buckets: Nine of them, nearly a scale.
      lectern: {aliases: [chain], description: "A brass cormorant, drying its wings."}
      register:
        aliases: [parish register]
        description:
          - 'The ink has not faded. Eleven years back, on the night of the equinox: "The light failed."'
          - if: {flag: good_intent}
            text: Then thirty numbered lines, which fill as your own book does.
            else: Then thirty numbered lines with nothing on them.
          - The thirty-first has been cut out, leaving only its number.
          - 'A week later: "Resolved, by show of hands, to ask the Surveyor."'
      trapdoor: {aliases: [ladder, trap, card], description: "It leads to the ringing chamber. Plates are left on the top rung, and come back empty."}
    npcs: [sexton]
    exits:
      west: chapel_yard
      up:
        to: ringing_chamber
        via: trapdoor
        if: {flag: trap_open}
        blockedText: '"Bolted on her side," says a card on the trapdoor. "No use knocking." There may be a way over the roofs.'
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
      tree:
        name: pear tree
        description:
          if: {flag: court_drawn}
          text: From this side you could always reach them.
          else: You can see the branches. When you try to think where the trunk is, you lose your place.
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
      barrel:
        aliases: [rainwater, water, rain, butt]
        description:
          if: {flag: [galls_steeping, iron_steeping]}
          text: Thirty-six gallons of the best register ink.
          else:
            - Tight, and brimming with soft rain.
            - {if: {flag: galls_steeping}, text: "The galls have turned it the colour of tea. It wants iron."}
            - {if: {flag: iron_steeping}, text: "The nails lie at the bottom. It wants galls."}
    exits: {north: chapel_walk, west: pump_lane, east: {to: sea_wall, via: alley}}
  pump_lane:
    name: Pump Lane
    landmark: well
    region: town
    description:
      - An iron pump stands against the north side of the lane, with a stone trough under its spout.
      - if: {flag: court_drawn}
        text: Beside it is a low arch, which has obviously always been there.
        else: Beside it, a worn doorstep leads up to a blind wall.
    scenery:
      pump: {aliases: [iron pump, handle, spout, lane], description: "Cast in the iron: FOR THE USE OF THE COURT."}
      trough: {aliases: [water], description: "Green at the waterline."}
      street_cat:
        name: cat
        description: {if: {flag: court_drawn}, text: "Only the tip of a tail, going upstairs in the court.", else: "You can hear one, somewhere behind the bricks."}
        fixedText: It has gone home, to the north.
      doorstep: {aliases: [step], description: "Hollowed by a century of boots, all going north."}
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
      north: {to: lantern_court, hidden: true, via: wall, aliases: [in, go in, go under arch, go through arch]}

items:
  pear: {name: pear, aliases: [fruit], edible: true, description: "Ripe, from a tree that is not anywhere."}
  pen: {name: ruling pen, aliases: [nib], description: "Steel and ebony, stamped Y.V. The nib is dry.", symbol: "✒", asciiSymbol: "/", color: cyan}
  ink: {name: bottle of ink, aliases: [ink, ink bottle], description: "Oak gall and iron. It bites into the page and stays."}
  inked_pen:
    name: inked pen
    aliases: [ruling pen, nib]
    description: {if: {flag: court_drawn}, text: "Full, and you have a flask to keep it so.", else: "Charged, and good for one short street."}
    symbol: "✒"
    asciiSymbol: "/"
    color: cyan

rules:
  hopscotch:
    when: {verb: [play, jump, use, enter], room: drying_green}
    do: {say: "Eight hops bring you back to where you began. The middle square nags at you the whole way round."}
  drink_rain:
    when: {verb: [drink, taste], item: barrel}
    do: {refuse: "It has come off a roof, by way of the gulls."}
  work_pump:
    when: {verb: [pull, push, use, turn, drink], item: [pump, trough]}
    do: &pumping {say: "The pump coughs up a cupful, hard and very cold. It tastes of your childhood; you cannot think why."}
  just_pump: {when: {verb: pump, room: pump_lane}, do: *pumping}
  count_the_dead:
    when: {verb: count, item: [headstones, tankards]}
    do: {say: "Thirty, and a small one."}
  look_at_portrait:
    when: {verb: examine, item: floor, room: inn}
    do: {perform: {verb: examine, item: portrait}}
  knock_on_wall:
    when: {verb: [knock, listen], item: wall, region: town}
    if: {not: {flag: court_drawn}}
    do: {say: "A long way in, or a long time ago, a cat asks for something."}
  climb_wall:
    when: {verb: climb, item: [wall, tree], region: town}
    if: {not: {flag: court_drawn}}
    do: {refuse: "You get a hand on the top, and find yourself standing in the street, meaning to climb something."}
  eat_pear:
    when: {verb: eat, item: pear}
    timing: after
    do: {say: "You have had one of these before, sitting on a swing."}
  open_trapdoor:
    when: {verb: [open, knock, push, unlock], item: trapdoor, room: chapel}
    do: {perform: {verb: go_up}}
  sleep_in_attic:
    when: {verb: sleep, room: attic}
    do: [{say: "You sleep flat on your back, like something put away in a drawer, and wake mended."}, {restore: 200}, {cure: "core:poisoned"}]
  read_packets:
    when: {verb: examine, item: packets}
    timing: after
    do: {set: garden_known}
  drink_ginger_beer:
    when: {verb: [drink, taste, buy, open], item: ginger_beer}
    do: {say: "It goes up your nose. You have sat down on the third stair to drink it before you notice that there are stools."}
  douse_the_fire:
    when: {verb: [switch_off, blow, cover, kick], item: fire}
    do:
      refuse:
        if: {flag: girl_bettany}
        text: '"Leave it," says Bettany. "I''ve had enough of cold for one day."'
        else: '"That fire''s not been out since the big frost," says Bettany, "and it''d take a week to get the room cold. If it''s the pots you want chilled, chill the pots."'
  rub_the_headstones:
    when: {verb: [rub, touch, clean], item: headstones}
    do: &healed {refuse: "It is a good thought, but there is nothing for it to find. These are not worn; they are as smooth as the day before they were cut."}
  rubbing_in_the_yard:
    when: {verb: take_rubbing, room: chapel_yard}
    do: *healed
  crayon_on_stones:
    when: {verb: [rub, use, put], item: crayon, target: headstones}
    do: *healed
  rub_the_tankards:
    when: {verb: take_rubbing, room: inn}
    if: {not: {flag: girl_bettany}}
    do: &too_fine {refuse: "The page comes up plain orange. The graving is finer than paper can feel: it only ever showed in the damp."}
  crayon_on_tankards:
    when: {verb: rub, item: tankards, target: crayon}
    do: *too_fine
  breathe_on_tankards:
    when: {verb: [blow, rub, clean, read], item: tankards}
    if: {not: {flag: girl_bettany}}
    do: {refuse: "Letters start in the mist of your breath, and are gone. The room is too warm for it to last."}
