rooms:
  wall_end:
    name: Wall End
    region: saltings
    description: >-
      The wall finishes in a round pier with a capstan on it. One track goes north to a boatyard and another south to a
      slip. Eastward the land gives up by degrees.
    scenery:
      pier: {aliases: [wall, land], description: "The stone is worn in a ring, where people stood to look out."}
      capstan: Six bars, one for each of a crew.
      tracks: {aliases: [boatyard, slip], description: "Cinders, with the grass already back in them."}
    exits: {west: sea_wall, north: boatyard, south: slip, east: saltings}
  boatyard:
    name: Boatyard
    region: saltings
    description: >-
      The ribs of a sixth boat stand on the stocks, with nettles growing up through them. Shavings lie in drifts against
      the steam box. A wicket in the east fence has a doctor's brass plate on it.
    scenery:
      ribs: {aliases: [boat, stocks], description: "She would have been the Better Luck."}
      nettles: They have done very well out of all this.
      shavings: {aliases: [drifts], description: "Grey on top, and still yellow underneath."}
      box: {name: steam box, description: "A long coffin for making planks change their minds."}
      wicket: {aliases: [fence, plate, brass plate, gate], description: "DR MAULE. PLEASE WALK UP. PLEASE BE ILL."}
    items: [nails]
    exits: {south: wall_end, east: {to: garden, via: wicket}}
  garden:
    name: Doctor's Garden
    terrain: wood
    aliases: [garden]
    region: saltings
    description: >-
      The island's only oak leans over a lawn, pruned to a wedge by the wind. A sundial waits. The surgery is to the
      east, and from beyond the lavender to the north comes an angry hum.
    scenery:
      oak:
        aliases: [tree, branches, twigs, branch]
        description:
          if: {flag: galls_down}
          text: It looks better without them.
          else: It has no acorns, but its twigs are knobbed with galls, about twelve feet up.
      lawn: Mown in stripes, by a man with time.
      sundial: {aliases: [dial], description: "I COUNT ONLY SUNNY HOURS. It has not had to."}
      lavender: {aliases: [hum], description: "Not a bee on it. They have something on their minds."}
      surgery: {description: "A red lamp, and a mat that has kept its bristles."}
    items: [galls]
    exits: {west: boatyard, east: {to: surgery, via: surgery}, north: bee_walk}
  surgery:
    name: Surgery
    region: indoors
    description: >-
      A couch, a skeleton and a wall of bottles, all dusted. A handbook lies face down on the desk. Above it is a
      photograph of the doctor with his arm round nobody.
    scenery:
      couch: {enterable: true, description: "Horsehair, to discourage malingering."}
      skeleton: It has been given a scarf.
      scarf: {description: "Too loosely knitted to keep anything in or out. It is the thought.", fixedText: '"He feels the cold," says the doctor.'}
      bottles: Most are labelled THE MIXTURE.
      desk: The appointments run out in September.
      handbook:
        aliases: [manual, bee book]
        description: >-
          The Cottage Apiarist. "When there is a death in the parish, someone must go and tell the bees, by name. Bees
          that are not told take it very ill." The doctor has put "Superstition!" in the margin.
      photograph:
        aliases: [photo]
        description: {if: {flag: perseverance}, text: "A young man in a cork jacket has come back into it.", else: "He looks very proud of the gap."}
    npcs: [doctor]
    exits: {west: garden}
  bee_walk:
    name: Bee Walk
    terrain: wood
    region: saltings
    description: >-
      Straw hives sit in a row of niches in a warm brick wall. Above the middle one is a nail, which seemed to the doctor
      a safe place to keep things.
    scenery:
      hives: {aliases: [skeps, straw, honey], description: "They should have been tied with black crape, and were not.", fixedText: Nobody has ever been that hungry.}
      niches: {aliases: [wall, brick], description: "Each is the shape of a small chapel."}
      nail: It has been safe, certainly.
    items: [ice_key]
    npcs: [bees]
    exits: {south: garden}
  slip:
    name: Lifeboat Slip
    terrain: water
    aliases: [slip]
    region: saltings
    description:
      - Greased rails run out of a tall shed to the west, and down into the sea. The chain at the top has been knocked loose with one blow.
      - {if: {flag: perseverance}, text: "The coxswain will send the skiff wherever you want it, if you care to row to the cove."}
    scenery:
      rails: {aliases: [grease, slip], description: "Eleven seconds from the shed to the water. They were proud of that."}
      shed: {aliases: [house], description: "Its doors are hooked back, for her return."}
      pin: {name: launching chain, aliases: [hammer], description: "The hammer is still lying where it was dropped."}
      dinghy:
        name: skiff
        description: {if: {flag: perseverance}, text: "Row it, and you will be in the cove in ten minutes.", else: "There is a ring for one, but it is away with its owner."}
      water: {article: the, aliases: [sea], description: "It comes up the rails and goes back, like someone who has forgotten what they came for."}
    exits:
      north: wall_end
      west: {to: lifeboat_house, via: shed}
      skiff: {to: cove, via: dinghy, name: row to the cove, aliases: [row, row skiff], hidden: true, text: You pull round the island with the fog on your left.}
  lifeboat_house:
    name: Lifeboat House
    region: saltings
    description: >-
      The place is built round the shape of a boat, and has none. There are seven pegs, and an oilskin on one. The rules
      of the station are painted on a board.
    scenery:
      shape: {aliases: [boat, lifeboat, place], description: "Thirty feet of swept floor. She was the Perseverance."}
      pegs: {description: {if: {flag: perseverance}, text: "Each has a name over it again.", else: "The names over six have faded. The seventh says ISBISTER, COX."}}
      oilskin:
        aliases: [pocket, label]
        description: 'A label is tied to the button: "Cox has a fever of 104. Let him lie. Nobody is to call him. Grace."'
      board:
        aliases: [rules, station]
        description: >-
          "1. The crew shall be called by the words ALL HANDS. 2. On hearing them a man shall come out, whatever he is
          doing and however he feels. 3. No spitting."
    exits: {east: slip}
  saltings:
    name: Saltings
    region: saltings
    description: >-
      Sea lavender and samphire, cut up by creeks too narrow to see until you are in one. A fowler's hide squats beside
      the path, with something pencilled on its door.
    scenery:
      samphire: {aliases: [sea lavender, lavender], description: "It tastes like the sea with a crunch in it."}
      creeks: {aliases: [path], description: "They tick, as the water leaves them."}
      hide:
        name: fowler's hide
        aliases: [door, writing, rhyme, something]
        description: '"Where gulls sit, you will swim. Where ducks feed, you will sink. Where the redshank stands, stand."'
    exits: {west: wall_end, east: hard}
  hard:
    name: End of the Hard
    terrain: shore
    aliases: [hard]
    region: saltings
    description: >-
      The gravel stops, and the flats begin, all one shine. Somewhere out there a mast leans. Gulls are sitting about to
      the east, ducks are busy to the north-east, and to the south-east is a single redshank.
    scenery: &flats
      flats: {aliases: [mud, sand, shine, gravel, water], description: "Water, mud and hard sand, and no telling which by the look."}
      mast: It has no business to be at that angle.
      gulls: They bob a little. You cannot see their legs.
      ducks: They are up to the shoulders in something soft.
      redshank: {aliases: [wader, bird, birds], description: "You can see all of its legs, and its feet."}
    exits:
      west: saltings
      southeast: {to: cockle_bank, hidden: true}
  cockle_bank:
    name: Cockle Bank
    terrain: shore
    region: saltings
    description: >-
      Shells crack under you, on a bank no bigger than a bed. The mast is nearer. Something with red legs is running about
      to the south. Something with a green head has upended to the east, and white shapes doze to the south-west.
    scenery:
      <<: *flats
      shells: {aliases: [cockles, bank], description: "All empty, and all in pairs."}
      redshank: {aliases: [red legs, legs, something, wader, bird, birds], description: "The redshank again. It is not even wet."}
      ducks: {aliases: [green head, head], description: "A mallard, from the waist down."}
      gulls: {aliases: [white shapes, shapes], description: "Gulls, going slowly round in the current."}
    exits:
      northwest: hard
      south: {to: withy, hidden: true}
  withy:
    name: The Last Withy
    terrain: shore
    aliases: [withy]
    region: saltings
    description: >-
      One willow wand, stuck in the sand, and fog so thick that you must go by ear. There is quacking to the south and
      mewing to the west. From the east comes a thin, cross piping.
    scenery:
      wand: {aliases: [withy, willow, sand], description: "It has come into leaf."}
      quacking: {aliases: [ducks], description: "With their mouths full."}
      mewing: {aliases: [gulls], description: "It rises and falls, as if on a swell."}
      piping: {aliases: [redshank, wader, bird, birds], description: "Neither a duck nor a gull."}
    exits:
      north: cockle_bank
      east: {to: wreck, hidden: true}
  wreck:
    name: The Provider
    terrain: shore
    landmark: boat
    aliases: [wreck]
    region: saltings
    description: >-
      She lies on her side with her mast pointing at the town. The sand has scoured her silver. One thwart is still in
      place, and to the east you could crawl into the cuddy.
    scenery:
      hull: {aliases: [provider, wreck, boat, side, sand], description: "There is one hole in her, on the side that met the harbour mouth."}
      mast: A shirt has been nailed to it.
      thwart:
        aliases: [seat, carving, names, letters, bench]
        description:
          if: {flag: provider}
          text: Six names, and a rude picture of the harbourmaster.
          else: Six names were carved here, and are worn too shallow to read in this flat light. Your fingers can just feel them, like the head on an old penny.
      cuddy: A dog kennel of a cabin.
    exits: {west: withy, east: {to: cuddy, via: cuddy, aliases: [in]}}
  cuddy:
    name: Cuddy
    region: saltings
    description: >-
      The floor is a wall. A clock is screwed to what is now the ceiling, and a shrimp lives in the teapot.
    scenery:
      clock: It stopped at eighteen minutes to eleven.
      teapot: {aliases: [shrimp], description: "He has everything that he needs.", fixedText: It is somebody's home.}
    items: [{id: peas, count: 2}, maroon]
    exits: {west: {to: wreck, aliases: [out]}}

items:
  nails: {name: rusty nails, aliases: [iron, old iron, rust], roomText: "A fistful of nails is rusting on the stocks.", description: "More rust than nail. They stain whatever they touch."}
  galls: {name: oak galls, aliases: [oak apples, gall], roomText: "Oak galls hang in a cluster, well out of reach.", description: "Hard brown marbles, bitter with tannin."}
  ice_key: {name: zinc key, aliases: [ice house key, ice key], essential: true, roomText: "A zinc key hangs on the nail.", description: "It is stamped ICE."}

npcs:
  doctor:
    name: Dr Maule
    picture: {file: pictures/people/doctor.svg, text: "Emblem: a stethoscope waits for a patient."}
    aliases: [doctor, man]
    pronoun: he
    description: A long, stooping man with a stethoscope, and a bee sting on each eyelid.
    roomText: Dr Maule looks up hopefully.
    greeting: >-
      "A patient! No? Humour me." He listens to your chest, frowns, and shakes the stethoscope. "Perfectly regular. It's
      only that it generally goes lub-dup, and yours goes scratch, scratch. Well, ask me anything."
    noTopicText: '"Plenty of rest, and come back if it drops off."'
    topics:
      bees:
        name: the bees
        keywords: [bees, hives, sting, handbook, honey]
        text:
          if: {flag: bees_told}
          text: '"Coincidence," says the doctor, through a mouthful of honey.'
          else: '"Savage since that September. I''ve tried smoke, sugar and reason. The handbook has a theory, but I am a man of science."'
      ice:
        name: ice
        keywords: [ice, ice house, key, zinc key, tankards, cold]
        text: '"Up on the moor, west of the fold. The key''s with the bees. It doesn''t travel, mind. I generally brought home a wet pocket."'
      oak: {name: the oak, keywords: [oak, galls, tree, ink], text: '"Your mother had the galls off it every autumn. She came straight from work, and never asked for a ladder."'}
      night:
        name: that night
        keywords: [night, light, boats, venn, mother, names, drowned, certificates, fog]
        text:
          if: {flag: knows_last_name}
          text: '"I signed for you. I have never been so glad of a second opinion."'
          else: '"I signed certificates on the beach until the pen gave out. And I believe that there was a house call."'
      heart: {name: yourself, keywords: [me, myself, heart, chest, nib, scratch], text: {if: {flag: knows_last_name}, text: '"You have grown two feet, had measles and cut your wisdom teeth. If that is not being alive, I have wasted my training."', else: '"I shouldn''t worry. But I should keep out of the rain."'}}
      son:
        name: the photograph
        keywords: [photograph, photo, john, son, lifeboat]
        text: {if: {flag: perseverance}, text: '"John. He was going to have the practice. He fainted at blood, and went out in that."', else: '"I keep it for the frame, I suppose."'}
      health:
        name: your wounds
        keywords: [wounds, health, healing, help, mixture, medicine]
        text: He gives you a spoonful of The Mixture. You get better in order not to have another.
        do: {restore: 200}
        repeat: true
  bees:
    picture: {file: pictures/people/bees.svg, text: "Emblem: three bees fly round a straw hive."}
    plural: true
    article: the
    aliases: [swarm, bee]
    symbol: "b"
    color: yellow
    description: {if: {flag: bees_told}, text: "They come and go quietly, like people at a wake.", else: "They know that something has happened, and that nobody has had the manners to tell them."}
    roomText: {if: {flag: bees_told}, text: The bees are about their business., else: "The bees hang in front of it in a furious brown curtain."}
    greeting: The hum drops a little. They seem to be waiting for you to tell them about something.
    noTopicText: That is not the news that they are waiting for.
    declineText: You would not like it if they did.
    topics:
      deaths:
        secret: true
        only: tell
        keywords: [drowned, news, dead, death, deaths, names, good intent, crew, crews, boats, garrity, col, night, drowning, provider, two sisters, wreck, lost]
        text:
          if: {flag: bees_told}
          text: They know. They are very sorry.
          else: >-
            You knock on each hive, as at a door, and read out the names that you have. The hum sinks, note by note.
            Then they all go indoors, and you take the zinc key off its nail.
        do: [{set: bees_told}, {give: ice_key}, {score: 10}]

rules:
  into_the_hide:
    when: {verb: enter, item: hide}
    do: {refuse: "You put your head in. There is a seat, a slit, and forty years of not shooting anything."}
  knock_galls:
    when: {verb: [knock, attack, push, take], item: [galls, oak], target: pole}
    if: {has: pole, not: {flag: galls_down}}
    do:
      - say: You reach up with the ranging pole and lay about you. Galls rattle down, and you fill a pocket.
      - give: galls
      - set: galls_down
      - score: 5
  reach_for_galls:
    when: {verb: [knock, attack], item: [galls, oak]}
    if: {has: pole, not: {flag: galls_down}}
    do: {perform: {verb: knock, item: galls, target: pole}}
  pole_at_galls:
    when: {verb: [wave, throw, use], item: pole, room: garden}
    if: {not: {flag: galls_down}}
    do: {perform: {verb: knock, item: galls, target: pole}}
  shy_at_galls:
    when: {verb: throw, item: pear, target: [galls, oak]}
    if: {not: {flag: galls_down}}
    do:
      - say: You always could. The pear bursts on the cluster, and galls rattle down, and you fill a pocket.
      - remove: pear
      - give: galls
      - set: galls_down
      - score: 5
  shy_something_else:
    when: {verb: throw, target: [galls, oak]}
    if: {not: {flag: galls_down}}
    do: {refuse: "It might work, with something round that you would not miss."}
  galls_too_high:
    when: {verb: [take, attack, knock, push, pull, shake, climb, jump, kick], item: [galls, oak]}
    if: {not: {flag: galls_down}}
    do: {refuse: "The trunk is bare, and the galls are some seven feet beyond your fingers."}
  key_among_bees:
    when: {verb: [take, pull, knock, push], item: ice_key}
    if: {not: {flag: bees_told}}
    do: {refuse: "The curtain turns to face you, and you think again. Something has upset them."}
  read_to_bees:
    when: {verb: [show, read], item: field_book, room: bee_walk}
    if: {not: {flag: bees_told}}
    do: {refuse: "They crawl over the names, and are none the wiser. Bees cannot read."}
  smoke_bees:
    when: {verb: [attack, burn, blow, shake], item: [bees, hives]}
    do: {refuse: The doctor has tried force. They want to be treated as family.}

  step_from_hard:
    when: {verb: go, room: hard, direction: southeast}
    timing: before
    do: {reveal: {room: hard, exit: southeast}}
  step_from_bank:
    when: {verb: go, room: cockle_bank, direction: south}
    timing: before
    do: {reveal: {room: cockle_bank, exit: south}}
  step_from_withy:
    when: {verb: go, room: withy, direction: east}
    timing: before
    do: {reveal: {room: withy, exit: east}}
  swim_from_hard:
    when: {verb: go, room: hard, direction: east}
    do: &swim
      - say: The gulls were afloat. Water tops your boot, and something that your aunt put in you bolts for the shore. You fetch up by a door with writing on it.
      - teleport: saltings
  swim_from_bank: {when: {verb: go, room: cockle_bank, direction: southwest}, do: *swim}
  swim_from_withy: {when: {verb: go, room: withy, direction: west}, do: *swim}
  sink_from_hard:
    when: {verb: go, room: hard, direction: northeast}
    do: &sink
      - say: The mud has you by the ankle. You get the boot back, lose your bearings, and wander until there are plants again. Fowlers must have some rule for this.
      - teleport: saltings
  sink_from_bank: {when: {verb: go, room: cockle_bank, direction: east}, do: *sink}
  sink_from_withy: {when: {verb: go, room: withy, direction: south}, do: *sink}
  listen_at_withy:
    when: {verb: listen, room: withy}
    do: {say: "Ducks to the south, gulls to the west, and to the east something that is neither."}
  follow_birds:
    when: {verb: follow, item: [redshank, piping, gulls, ducks]}
    do: {refuse: "Pick your bird, and give the direction that it is in."}

  rub_thwart:
    when: {verb: rub, item: thwart}
    if: {has: crayon, not: {flag: provider}}
    do:
      - say: >-
          You lay a page on the thwart and scrub it orange, and they come up white. JONAS TULL. ABEL CRAKE. RUTH CRAKE.
          NED CRAKE. TOM LISLE. BARTY PASK IS A FOOL, and in another knife, NO HE ISNT.
      - raise: thwart_read
  light_on_thwart:
    when: {verb: [put, use, wave, show, lower, rub], item: lantern, target: thwart}
    if: {switchedOn: lantern, not: {flag: provider}}
    do:
      - say: >-
          You set the lantern on the very end of the thwart, so that the light lies along it, and every scratch fills with
          shadow. JONAS TULL. ABEL CRAKE. RUTH CRAKE. NED CRAKE. TOM LISLE. BARTY PASK IS A FOOL, and in another knife, NO
          HE ISNT.
      - raise: thwart_read
  thwart_by_lantern:
    when: {verb: [examine, read], item: thwart, target: lantern}
    if: {switchedOn: lantern, not: {flag: provider}}
    do: {perform: {verb: put, item: lantern, target: thwart}}
  dark_lantern_on_thwart:
    when: {verb: [put, use, wave, show, lower, rub], item: lantern, target: thwart}
    do: {refuse: {if: {flag: provider}, text: You have them., else: "An unlit lantern throws no shadows."}}
  provider_found:
    when: {event: thwart_read}
    do:
      - say: They cut their peat on the moor. Far off, behind the Drying Green, a road clears its throat.
      - set: provider
      - reveal: {room: drying_green, exit: north}
      - raise: crew_found
  crayon_on_thwart:
    when: {verb: [rub, use], item: [crayon, field_book], room: wreck}
    do: {perform: {verb: rub, item: thwart}}
  page_on_thwart:
    when: {verb: put, item: [crayon, field_book], target: thwart}
    do: {perform: {verb: rub, item: thwart}}
  copy_thwart:
    when: {verb: [draw, write, take_rubbing], room: wreck}
    do: {perform: {verb: rub, item: thwart}}
  nothing_to_rub_with:
    when: {verb: [rub, touch, clean], item: thwart}
    do:
      refuse: {if: {flag: provider}, text: You have them., else: "You try a page and your pencil. It is too hard, and goes through."}

verbs:
  tell: {patterns: {add: [tell <item> the <words>]}}
  take_rubbing:
    patterns: ["(take|make|do) [a] rubbing", "(take|make|do) [a] rubbing (of|from|on|with) <words>"]
    reply: There is nothing here that you cannot read as it is.
    refuses: true
