rooms:
  ferry_stage:
    name: Ferry Stage
    terrain: water
    landmark: boat
    region: harbour
    description: >-
      Six wet planks and a bollard, with fog on three sides. The ferry nudges the piles as if it would like to be off.
      A ramp climbs north towards the sound of dripping eaves.
    scenery:
      planks: {aliases: [stage], description: {if: {flag: plank_drawn}, text: "Tarred oak, and one in ink.", else: "Tarred oak. The outermost has faded to pencil, and is a little hard to look at."}}
      bollard: {aliases: [rope], description: "Rope has worn a waist into it."}
      ferry: {aliases: [boat], description: "Flat, black and half full of rain. It makes one crossing a week."}
      piles: Green to the waist.
      mussels: {aliases: [weed], description: "They mark the tide on the piles, very exactly."}
      eaves: You can hear them, up the ramp. That is the town.
      saucepan: {aliases: [pan], description: "It has a hole in it.", fixedText: '"That''s the pump," says the ferryman.'}
      ramp: Cleated, against the weed. It leads north.
      water: {article: the, aliases: [sea, tide], description: "Flat and grey, until it is fog."}
    items: [lantern]
    npcs: [ferryman]
    exits:
      north: {to: quay, via: ramp, aliases: [go ashore, ashore]}
  quay:
    name: Quay
    landmark: anchor
    region: harbour
    description: >-
      Fourteen mooring rings are set in the stone, and nine have boats on them. A chandler's window glows to the west,
      across from the Customs House. A signpost with four arms points north into the town.
    scenery:
      rings: {aliases: [mooring ring, stone], description: "The five empty ones are as bright with use as the others."}
      customs: {name: Customs House, article: the, description: "Square, grey and numbered, though there is only the one."}
      boats: Crabbers, moored close together.
      window: {aliases: [chandlers window], description: "Rope, wicks and a pyramid of tinned peas."}
      signpost:
        aliases: [sign, arms, post]
        description:
          - Three arms say MARKET, CHAPEL and SURVEY OFFICE.
          - {if: {flag: court_drawn}, text: "The fourth says LANTERN COURT, in your handwriting.", else: "The fourth has been planed smooth, and points north-east."}
    exits: {north: market, south: ferry_stage, west: {to: chandlery, via: window}, east: {to: customs_house, via: customs}}
  chandlery:
    name: Chandlery
    landmark: shop
    aliases: [shop, chandlers]
    region: indoors
    description: >-
      Everything here smells of tar, the cheese included. A ledger lies open on the counter. Behind it, one shelf is
      given over to identical cans, each tied with a blank label.
    scenery:
      cheese: {article: some, aliases: [tar], description: "It has been here long enough to count as a fitting."}
      ledger:
        description: >-
          One line repeats down every page: "Lamp oil, one can, weekly, for" and then a gap as long as a name. It has
          not been collected in years.
      counter: Scored with a yard measure that is an inch short.
      shelf: It sags.
      cans: {description: "Some hundreds, all full.", fixedText: '"Those are spoken for," says Mrs Tull. "Ask me about the oil."'}
      labels: Each has been started, with a small dot of ink, and given up.
    npcs: [chandler]
    exits: {east: quay}
  customs_house:
    name: Customs House
    region: indoors
    description: >-
      A high desk faces a wall of pigeonholes, so that the clerk need not face the door. Keys hang from a board in
      order of size. The stove is lit to the degree that regulations allow.
    scenery:
      desk: {aliases: [signature], description: "It bears the dents of one signature, over and over, getting smaller. Mr Dray's feet rest on a stone that is hollowed in the middle."}
      tread: {name: hollowed stone, aliases: [step, tread, stair, stairs, footrest, floor], description: "Nine inches by thirty, and worn by people going down. It is the top step of nothing."}
      door: It opens outwards, by preference.
      pigeonholes:
        aliases: [holes, post, mail, letters]
        description: {if: {flag: two_sisters}, text: "One for each street, and all empty.", else: "One for each street. The last is stuffed with uncollected post."}
        fixedText:
          if: {flag: two_sisters}
          text: '"There is no second delivery," says Mr Dray.'
          else: '"The post is released to a postman," says Mr Dray, "and to no one else."'
      board: {aliases: [keys], description: "Each key has a tag, and each tag a form.", fixedText: '"Not without authority," says Mr Dray.'}
      stove: {aliases: [coal], description: "One coal."}
    npcs: [clerk]
    exits:
      west: quay
      down: {to: bonded_cellar, hidden: true}
  sea_wall:
    name: Sea Wall
    terrain: water
    region: harbour
    description:
      if: {flag: good_intent}
      text: The wall runs on east, every stone in its place and streaked with old weed. A bench has been dragged aside to let people by.
      else: >-
        The wall runs east for twenty paces and then, without being broken, stops. Its last stones are as faint as
        pencil. Someone has set a bench across the way, facing the town.
    scenery:
      stones:
        aliases: [wall, sea wall, end, weed]
        description: {if: {flag: good_intent}, text: "Six pairs of sea boots wore this path.", else: "You can see the fog through them. Nobody is left who walked here."}
      bench:
        aliases: [plate]
        enterable: true
        description:
          if: {flag: good_intent}
          text: "IN MEMORY OF THE GOOD INTENT, says the plate, as if it always had."
          else: A brass plate says that it is in memory, and leaves it at that.
    exits:
      west: coopers_corner
      east: {to: wall_end, hidden: true}

items:
  lantern:
    name: storm lantern
    aliases: [lamp, wick, striker]
    description:
      - Tin and thick glass, with a flint striker in the base.
      - {if: {flag: lantern_filled}, text: Oil sloshes inside., else: It is bone dry.}
    initialState: off
    light: true
    essential: true
    symbol: "¤"
    color: yellow
  oil: {name: can of oil, aliases: [oil, lamp oil, oil can], description: "A week's light for someone."}
  office_key: {name: brass key, aliases: [office key, tag], essential: true, description: "The tag says SURVEY OFFICE, and under that, RETURN."}

rules:
  listen_at_stage:
    when: {verb: listen, room: ferry_stage}
    do: {say: "Eaves drip, and the saucepan scrapes. There ought to be a bell, in weather like this."}
  smell_the_harbour:
    when: {verb: smell, region: harbour}
    do: {say: "Tar, weed and crab. The fog smells of nothing, like a new exercise book."}
  notice_tread:
    when: {verb: examine, item: tread}
    timing: after
    do: {set: stair_known}
  under_the_desk:
    when: {verb: look_under, item: desk, room: customs_house}
    do: {perform: {verb: examine, item: tread}}
  count_the_boats:
    when: {verb: count, item: [boats, rings]}
    do: {say: Nine boats to fourteen rings. Five are out.}
  look_inside:
    when: {verb: search, item: [pigeonholes, barrel, cans, shaft, hives, lens, bell]}
    do: {perform: {verb: examine, item: $item}}
  oil_lantern:
    when: {verb: oil, item: lantern}
    do: {perform: {verb: fill, item: lantern}}
  open_oil:
    when: {verb: open, item: oil}
    do: {refuse: It has a spout. You need only fill the lantern.}
  open_letter:
    when: {verb: open, item: letter}
    do: {perform: {verb: read, item: letter}}
  drink_sea:
    when: {verb: [drink, taste], item: water}
    do: {refuse: "It is the sea, however flat."}
  pour_oil:
    when: {verb: [pour, put], item: oil, target: lantern}
    do:
      - say: You fill the lantern to the neck and put the can aside. The wick drinks.
      - remove: oil
      - set: lantern_filled
  fill_lantern:
    when: {verb: fill, item: lantern}
    if: {has: oil}
    do: {perform: {verb: pour, item: oil, target: lantern}}
  nothing_to_fill_with:
    when: {verb: fill, item: lantern}
    do:
      refuse: {if: {flag: lantern_filled}, text: It is full., else: You have no oil.}
  fill_before_lighting:
    when: {verb: switch_on, item: lantern}
    timing: before
    if: {has: oil}
    do: {perform: {verb: pour, item: oil, target: lantern}}
  dry_lantern:
    when: {verb: switch_on, item: lantern}
    if: {not: {flag: lantern_filled}}
    do: {refuse: The striker sparks on a dry wick. It needs oil.}
  go_home:
    when: {verb: enter, item: ferry}
    if: {flag: knows_last_name}
    do: {perform: {verb: talk, item: ferryman}}
  no_way_home:
    when: {verb: enter, item: ferry}
    do: {refuse: '"Tuesday," says the ferryman.'}
  past_the_wall:
    when: {verb: go, room: sea_wall, direction: east}
    if: {not: {flag: good_intent}}
    do: {refuse: "You put a foot on the faint stones, and for a moment cannot think whose foot it is. You take it back."}
  draw_the_wall:
    when: {verb: draw, room: sea_wall}
    if: {not: {flag: good_intent}}
    do: {refuse: "Nobody scraped this. It faded for want of the people who used it, and it will come back with them."}
