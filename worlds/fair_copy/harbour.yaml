rooms:
  ferry_stage:
    name: Ferry Stage
    region: harbour
    description: >-
      Six wet planks and a bollard, with fog on three sides. The ferry nudges the piles as if it would like to be off.
      A ramp climbs north towards the sound of dripping eaves.
    scenery:
      planks: {aliases: [stage], description: "Tarred oak. The outermost is pale, and a little hard to look at."}
      bollard: Rope has worn a waist into it.
      ferry: {aliases: [boat], description: "Flat, black and half full of rain. It makes one crossing a week."}
      piles: Mussels mark the tide on them, very exactly.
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
    region: harbour
    description: >-
      Forty mooring rings are set in the stone, and nine have boats on them. A chandler's window glows to the west,
      across from the Customs House. A signpost with four arms points north into the town.
    scenery:
      rings: {aliases: [mooring ring, stone], description: "The empty ones are as bright with use as the others."}
      customs: {name: Customs House, article: the, description: "Square, grey and numbered, though there is only the one."}
      boats: Crabbers, moored close together.
      window: {aliases: [chandlers window], description: "Rope, wicks and a pyramid of tinned peas."}
      signpost:
        aliases: [sign, arms, post]
        description: Three arms are lettered. The fourth has been planed smooth, and points north-east.
        readText: MARKET. CHAPEL. SURVEY OFFICE. Then clean new wood.
    exits: {north: market, south: ferry_stage, west: chandlery, east: {to: customs_house, via: customs}}
  chandlery:
    name: Chandlery
    aliases: [shop]
    region: indoors
    description: >-
      Everything here smells of tar, the cheese included. A ledger lies open on the counter. Behind it, one shelf is
      given over to identical cans, each tied with a blank label.
    scenery:
      cheese: {article: some, description: "It has been here long enough to count as a fitting."}
      ledger:
        description: One line repeats down every page.
        readText: '"Lamp oil, one can, weekly, for" and then a gap as long as a name. It has not been collected in years.'
      counter: Scored with a yard measure that is an inch short.
      shelf: It sags.
      cans: {description: "Some hundreds, all full.", fixedText: '"Those are spoken for," says Mrs Tull.'}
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
      desk: The blotter shows the same signature over and over, getting smaller.
      pigeonholes: {aliases: [holes, post, mail], description: "One for each street. A whole column is stuffed with uncollected post."}
      board: {aliases: [keys], description: "Each key has a tag, and each tag a form.", fixedText: '"Not without authority," says Mr Dray.'}
      stove: {aliases: [coal], description: "One coal."}
    npcs: [clerk]
    exits: {west: quay}
  sea_wall:
    name: Sea Wall
    region: harbour
    description: >-
      The wall runs east for twenty paces and then, without being broken, stops. Its last stones are as faint as pencil.
      Someone has set a bench across the way, facing the town.
    scenery:
      stones: {aliases: [wall, sea wall, end], description: "You can see the fog through them. Your measuring eye slides off."}
      bench: {enterable: true, description: "A brass plate says that it is in memory, and leaves it at that."}
    exits: {west: coopers_corner}

items:
  letter:
    name: letter
    article: your
    aliases: [note, handwriting, hand]
    description: Good rag paper, and an upright hand that rules its own lines.
    readText: '"Surveyor wanted. Bring a blank book and put down everywhere you go. Come to 4 Lantern Court. Y. Venn."'
  field_book:
    name: field book
    article: your
    aliases: [notebook, blank book]
    description: {template: "You put down each place as you come to it, from habit. Type {type map} to see how far you have got."}
  coat: {name: oilskin coat, aliases: [oilskins], description: "Survey issue. It keeps the damp in.", wearable: true}
  lantern:
    name: storm lantern
    aliases: [lamp, wick, striker]
    description:
      - Tin and thick glass, with a flint striker in the base.
      - {if: {flag: lantern_filled}, text: Oil sloshes inside., else: It is bone dry.}
    initialState: off
    light: true
    symbol: "¤"
    color: yellow
  oil:
    name: can of oil
    aliases: [oil, lamp oil, oil can]
    description: A week's light for someone.
  office_key: {name: brass key, aliases: [office key, tag], description: "The tag says SURVEY OFFICE, and under that, RETURN."}

npcs:
  ferryman:
    name: ferryman
    article: the
    aliases: [odo, pask, man, boatman]
    pronoun: he
    description: Odo Pask bails with a saucepan, no faster than it rains.
    roomText: The ferryman is bailing, without ambition.
    greeting: '"Take that lantern, if you like. Left for you, I think. I had it in my head who by."'
    noTopicText: '"I only do the water."'
    topics:
      fog:
        keywords: [fog, mist, weather]
        text: '"Eleven years. It keeps off what''s on the map, mostly. So you keep that book up."'
      court:
        name: Lantern Court
        keywords: [lantern court, court, letter, venn, address]
        text: 'He starts to point, and looks at his arm. "No. No such place. Try Mrs Tull, in the chandlery. She knows everyone''s writing."'
      lantern:
        keywords: [lantern, lamp, oil]
        text: '"Wants oil. Chandler''s."'
      ferry:
        keywords: [ferry, boat, mainland, leaving]
        text: '"Back Tuesday, if there''s a here to come back to."'
  chandler:
    name: Mrs Tull
    aliases: [chandler, woman, shopkeeper, marget]
    pronoun: she
    description: Small, aproned, and adding something up.
    roomText: Mrs Tull is dusting the cans.
    shop: true
    items: [{id: peas, count: 8}, {id: blotter, count: 4}, {id: maroon, count: 2}, gansey, boathook, plumb_bob]
    greeting: '"Rope, tacks, candles, peas. If you''ve a list or a letter, show it here; I can''t abide being read to."'
    noTopicText: '"We don''t stock it."'
    topics:
      oil:
        keywords: [oil, cans, can, lantern, lamp, ledger, order]
        text:
          if: {flag: has_oil}
          text: '"In the lantern, dear. It''s no use in the can."'
          else: '"Standing order. I put one by every Friday. I couldn''t let one go unless I saw it in the customer''s own hand."'
      letter:
        keywords: [letter, venn, lantern court, court, writing]
        text:
          if: {flag: has_oil}
          text: '"I knew her. I must have. You don''t give that much credit to a stranger."'
          else: '"Well, show me, then."'
  clerk:
    name: Mr Dray
    aliases: [clerk, man, ansel, officer]
    pronoun: he
    description: His cuffs are paper, and he has written on them.
    roomText: Mr Dray, the clerk, is ruling lines.
    noTopicText: '"That is another department. We do not have another department."'
    topics:
      key:
        keywords: [key, keys, survey office, office, survey, letter, authority]
        text:
          if: {flag: has_key}
          text: '"You have the key, and I have your signature. I think that I did better."'
          else: '"If you wish to apply for anything, you must talk to me formally."'
      post:
        keywords: [post, pigeonholes, mail, lantern court, court, venn]
        text: '"Insufficiently addressed. Thirty-one households'' worth. One does not like to throw it out."'
    dialogue:
      settled:
        start: true
        if: {flag: has_key}
        text: '"The key is signed for. Our business is concluded, and I shall treasure it."'
      declare:
        start: true
        text: '"Anything to declare?"'
        answers:
          key:
            text: I need the key to the Survey Office.
            next: authority
          court:
            text: I am looking for Lantern Court.
            reply: '"There is no such address. I have a great deal of post for it."'
            once: true
            next: declare
      authority:
        text: '"The office is sealed until the Surveyor appoints a successor. There is no Surveyor. There never was. You see the difficulty."'
        answers:
          letter:
            text: This letter appoints me.
            if: {has: letter}
            do: {perform: {verb: show, item: letter, target: clerk}}
          logic:
            text: If there never was a Surveyor, who sealed it?
            reply: He looks at his cuff for some time. "I should need to see something in writing."
            once: true
            next: authority

rules:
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
  clerk_has_seen_letter:
    when: {verb: [show, give], item: letter, npc: clerk}
    if: {flag: has_key}
    do: {refuse: '"I have taken a copy," says Mr Dray, and turns back a cuff to prove it.'}
  first_steps:
    when: {event: gameStarted}
    do:
      say: {template: 'Type what you want to do: "{type read letter}", "{type take lantern}", "{type talk to ferryman}", or "{type north}" to walk on. "{type help}" lists more.'}
  first_map:
    when: {enter: quay}
    once: true
    do:
      say: {template: "You put the quay down in your field book, and the fog gives back a yard. (Type {type map} to see what you have charted; a ? is a place that you have not been.)"}
  chandler_sees_letter:
    when: {verb: [show, give], item: letter, npc: chandler}
    if: {not: {flag: has_oil}}
    do:
      - say: >-
          Mrs Tull lays it beside her ledger. "That's my Friday oil. That's her." She says the name twice and it will
          not stay in her mouth. She pushes a can across the counter. "She'd the Survey Office, I'm nearly sure. Mr Dray
          has the key, over the way."
      - give: oil
      - set: has_oil
      - score: 5
  clerk_sees_letter:
    when: {verb: [show, give], item: letter, npc: clerk}
    if: {not: {flag: has_key}}
    do:
      - say: >-
          Mr Dray holds it to the light. "An appointment by a person who does not exist, to a post that is therefore
          vacant. It is in order." He unhooks a brass key. "Top of High Street, on the left."
      - give: office_key
      - set: has_key
      - score: 5
  fill_lantern:
    when: {verb: fill, item: lantern}
    if: {has: oil}
    do: {perform: {verb: pour, item: oil, target: lantern}}
  pour_oil:
    when: {verb: [pour, put], item: oil, target: lantern}
    do:
      - say: You fill the lantern to the neck and put the can aside. The wick drinks.
      - remove: oil
      - set: lantern_filled
  nothing_to_fill_with:
    when: {verb: fill, item: lantern}
    do:
      refuse: {if: {flag: lantern_filled}, text: It is full., else: You have no oil. A chandler would.}
  fill_before_lighting:
    when: {verb: switch_on, item: lantern}
    timing: before
    if: {has: oil}
    do: {perform: {verb: pour, item: oil, target: lantern}}
  dry_lantern:
    when: {verb: switch_on, item: lantern}
    if: {not: {flag: lantern_filled}}
    do: {refuse: The striker sparks on a dry wick. It needs oil.}
  no_way_home:
    when: {verb: enter, item: ferry}
    do: {refuse: '"Tuesday," says the ferryman.'}
  past_the_wall:
    when: {verb: go, room: sea_wall, direction: east}
    do: {refuse: "You put a foot on the faint stones, and for a moment cannot think whose foot it is. You take it back."}
