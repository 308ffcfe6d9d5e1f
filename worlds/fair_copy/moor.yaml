# The cotton grass must stay due north of the chapel and due east of the fold: the player finds it by the map.
rooms:
  north_road:
    name: North Road
    region: moor
    description: >-
      The last house has its back turned, and after that there are only two ruts and a ditch. Crumbs of peat lie along the
      way, where they fell off a barrow.
    scenery:
      house: One small window, for seeing who has been up to the moor with whom.
      ruts: {aliases: [road, ditch], description: "They are filling with water as you watch, making up for lost time."}
      crumbs: {aliases: [peat, barrow], description: "Still dry. They fell eleven years ago, or just now."}
    exits: {south: drying_green, north: moor_gate}
  moor_gate:
    name: Moor Gate
    landmark: gate
    region: moor
    description: >-
      A five-barred gate stands by itself, with no wall on either side. Everyone goes through it. Paths fan out beyond:
      north-west to a bleating, north-east to the peat, and east to a gleam of water.
    scenery:
      gate: A notice asks you to shut it. It would be a bold sheep that went round.
      paths: {aliases: [bleating, gleam, water, peat], description: "None of them is straight. It is a place where a map would earn its keep."}
    exits: {south: north_road, northwest: fold, northeast: peat_cutting, east: tarn}
  fold:
    name: Sheepfold
    terrain: field
    aliases: [fold]
    region: moor
    description: >-
      A ring of dry stone, packed with wet sheep. A dog lies along the top of the wall with one eye open. Paths go
      south-east and north-east, and a hollow opens to the west.
    scenery:
      sheep: {plural: true, aliases: [flock], description: "They have been counted so often that they fall asleep."}
      dog: He takes your scent, and looks round for the person who goes with it. All he can find is ink.
      wall: {aliases: [ring, stone, fold], description: "Built without mortar, by people who had arguments instead."}
      paths: {aliases: [hollow], description: "Sheep made them, so they are a foot wide."}
    npcs: [shepherd]
    exits: {southeast: moor_gate, northeast: long_stone, west: dell}
  dell:
    name: Frost Hollow
    aliases: [hollow, dell]
    region: moor
    description: >-
      Cold air lies in this dip like water in a spoon. The ferns are white at the tips. To the west, a zinc door is set in
      the side of a turf mound.
    scenery:
      ferns: {aliases: [tips, frost, dip], description: "They snap."}
      mound: {aliases: [turf, ice house], description: "It might be a king's grave, but for the drainpipe."}
    exits:
      east: fold
      west: {to: ice_house, door: ice_door, via: mound}
  ice_house:
    name: Ice House
    region: moor
    description: >-
      You are inside a brick egg. The bottom is full of sawdust, and the corners of an old winter stick out of it.
    scenery:
      egg: {name: brickwork, aliases: [bricks, egg], description: "Your breath goes up and stays there."}
      sawdust: {article: some, description: "Sodden. It would not keep anything cold as far as the door."}
      winter: {aliases: [corners], description: "There is a skate mark on one piece."}
    items: [ice]
    exits:
      east: {to: dell, door: ice_door}
  tarn:
    name: The Tarn
    terrain: water
    region: moor
    description: >-
      A round black pool holds a reflection of blue sky, from some other day. Stepping stones cross its outflow to the
      north-east.
    scenery:
      tarn: {aliases: [pool, water, outflow], description: "You lean over. It shows the sky, and the rushes, and after a moment, rather carefully, you."}
      reflection: It has not been told about the fog.
      stones: {name: stepping stones, description: "Seven, of which the fourth rocks."}
    exits: {west: moor_gate, northeast: {to: cotton_grass, via: stones}}
  peat_cutting:
    name: Peat Cutting
    region: moor
    description: >-
      A black step, four feet high, has been cut across the hill. Turves lean together in threes to dry, beside a loaded
      barrow. A plank crosses the drain to the east.
    scenery:
      step: {aliases: [peat, hill, cutting], description: "A thousand years to the yard. The fog's share would be the top half inch."}
      turves: {aliases: [turf], description: "Set up on a Friday, to be turned on the Monday."}
      barrow: PROVIDER is carved on it, and on both handles, and on the wheel.
      plank: {aliases: [drain], description: "Nine inches wide, and springy."}
    exits: {southwest: moor_gate, east: {to: cotton_grass, via: plank}}
  cotton_grass:
    name: Cotton Grass
    terrain: marsh
    region: moor
    description: >-
      White tufts nod on every side, as if the fog had gone to seed. Ways lead off by a plank to the west, by stones to the
      south-west, and over firm ground to the north-west and north-east.
    scenery:
      tufts: {aliases: [cotton, grass, cotton grass], description: "Too short to spin, as every child finds out."}
      plank: No sheep would trust it.
      stones: {name: stepping stones, description: "No sheep would trust those either."}
    exits:
      west: {to: peat_cutting, via: plank}
      southwest: {to: tarn, via: stones}
      northwest: heather
      northeast: quarry
  quarry:
    name: Chalk Quarry
    terrain: hill
    aliases: [quarry]
    region: moor
    description: >-
      A white bite out of the hill. In this weather you find the face by walking into it. A truck stands on twelve feet of
      track, with nowhere to take anything.
    scenery:
      face: {aliases: [hill, bite, quarry], description: "Made of small dead things, very many, and none forgotten by the chalk."}
      truck: {aliases: [track], description: "It has been to both ends."}
    items: [chalk]
    npcs: [ewe]
    exits: {southwest: cotton_grass}
  heather:
    name: Burnt Heather
    aliases: [heather]
    region: moor
    description: >-
      Black stalks write on your trousers. A bonfire was lit here in a hurry, of whatever there was: you can make out a
      cradle and most of a door. The sea is loud to the north.
    scenery:
      stalks: {aliases: [heather, trousers], description: "Green is coming, at the roots."}
      bonfire: {aliases: [fire, cradle, door, ashes], description: "Somebody tried to make another light. It was on the wrong side of the island."}
      sea: {article: the, description: "You can only hear it from here."}
    exits: {southeast: cotton_grass, west: long_stone, north: gully}
  long_stone:
    name: The Long Stone
    landmark: stone
    region: moor
    description: >-
      Twelve feet of granite, stood on end by people who left no other remark. Sheep have polished its base. Behind it a
      knoll goes up to a cairn.
    scenery:
      stone: {name: long stone, aliases: [granite, base], description: "It is on all five of the old surveys, in five different places."}
      knoll: {aliases: [cairn], description: "A short climb."}
    exits: {southwest: fold, east: heather, up: {to: cairn, via: knoll}}
  cairn:
    name: The Cairn
    terrain: hill
    region: moor
    description: >-
      The top of the island, and your head is just out of the fog. There is a sun. Everyone who ever came up has added a
      stone to the heap.
    scenery:
      sun: {article: the, description: "Smaller than you remembered."}
      heap: {aliases: [cairn, stones, stone, pebble, island], description: "You look for a pebble to add, and find that you know which one you brought last time."}
      pins: Hairpins and a fish hook. They are not stuck in; they are just holding on.
    items: [lodestone]
    exits: {down: long_stone}

items:
  ice_door: {name: zinc door, aliases: [ice house door, lock], description: "Furred with frost, except round the keyhole.", initialState: locked, key: ice_key}
  ice:
    name: block of ice
    aliases: [ice]
    roomText: One block of ice is loose.
    description: Clear as a lens, and a long way from the town.
    fixed: true
    fixedText: It is running down your wrist already. Carried bare, it would be water before you reached the town.
  fleece: {aliases: [sheepskin], description: "Thick, greasy, and proof against heat or cold."}
  cold_bundle: {name: bundle of ice, aliases: [ice, wrapped ice, fleece, block], description: "It will keep as long as it needs to."}
  sheep_bell: {name: sheep bell, description: "It goes clonk. Any ewe would follow that."}
  chalk: {name: lump of chalk, aliases: [chalk], description: "Soft, and guaranteed not to squeak."}
  lodestone: {aliases: [magnet], roomText: "A small black lodestone, on top, has pins stuck to it.", description: "It tugs at your buttons."}
  fishing_magnet: {name: lodestone on twine, aliases: [magnet, lodestone, twine, line], description: "Tackle for a very particular fish."}
  well_key: {name: iron key, aliases: [well key, sock], essential: true, description: "It was buried in a child's sock."}

combinations:
  wrap_ice:
    items: [ice, fleece]
    gives: cold_bundle
    text: You roll the block in the fleece, and tuck it under your arm like a cold lamb.
    do: {score: 5}
  hang_lodestone:
    items: [lodestone, twine]
    gives: fishing_magnet
    text: You net the lodestone in a few turns of twine, and leave a long tail.

npcs:
  shepherd:
    name: Effie Garth
    picture: {file: pictures/people/shepherd.svg, text: "Emblem: a crook is crossed with a pair of shears."}
    aliases: [shepherd, shepherdess, woman]
    pronoun: she
    description: She wears a sack with a hole in it, as a queen might.
    roomText: {if: {flag: ewe_home}, text: Effie Garth is leaning on the sheep., else: Effie Garth is counting sheep.}
    noTopicText: '"Is it a sheep? No."'
    topics:
      ewe:
        name: the ewe
        keywords: [ewe, sheep, duchess, bell, stray]
        text: {if: {flag: ewe_home}, text: '"Sulking."', else: '"Quarry. Likes the white. Fussy where she puts her feet."'}
      fleece: {keywords: [fleece, wool, ice, ice house], text: {if: {flag: ewe_home}, text: '"Keeps cold in, same as out."', else: '"Ewe first."'}}
      venn:
        name: your mother
        keywords: [mother, venn, key, buried, digging, well, note]
        text: '"Came up with a spade and a sock. Went east. Came back with the spade."'
      you: {name: yourself, keywords: [me, myself, dog, copy, drawing], text: {if: {flag: knows_last_name}, text: '"Put a dead lamb''s skin on a live one, the ewe takes it. Grows up a sheep. Never heard one complain."', else: '"Dog can''t make you out. I don''t try."'}}
      coxswain: {name: the coxswain, keywords: [coxswain, isbister, cove, hut, gully], text: '"Cut his rope. I drop him a cheese."'}
      night: {name: that night, keywords: [night, fire, bonfire, light, rob, jen, fog, boats, names], text: '"Burnt the cradle. They''d done with it, they were twenty." She counts the sheep again.'}
    dialogue:
      content: {start: true, if: {flag: ewe_home}, text: '"Forty," says Effie, with satisfaction.'}
      waiting: {start: true, if: {flag: has_bell}, text: '"Thirty-nine. Quarry''s north-east of the cotton grass."'}
      short:
        start: true
        text: '"Thirty-nine," says Effie. "Should be forty."'
        answers:
          help:
            text: Shall I look for her?
            reply: '"Duchess. She''ll be in the quarry. Follows this." She hands you a bell. "There''s a fleece in it."'
            do: [{give: sheep_bell}, {set: has_bell}]
          fog:
            text: Perhaps the fog took one.
            reply: '"Then I''d think it should be thirty-nine."'
            next: short
  ewe:
    name: ewe
    picture: {file: pictures/people/ewe.svg, text: "Emblem: a ewe looks down her Roman nose."}
    aliases: [duchess, stray, stray sheep]
    pronoun: she
    symbol: "e"
    description: She has a Roman nose, and looks down it.
    roomText: {if: {flag: ewe_home}, text: "Duchess stands a little apart from the others.", else: "A ewe is here, pretending to be fog."}
    greeting: &baa She looks through you.
    noTopicText: *baa
    follows: {has: sheep_bell}
    declineText: She does not follow just anyone. Her shepherd would know what it takes.
    refuses:
      - {room: cotton_grass, exit: west, text: "The ewe looks at the plank, and at you, and stays where she is."}
      - {room: cotton_grass, exit: southwest, text: "The ewe will not do stepping stones. She waits for you to think of something better."}
      - {room: heather, exit: north, text: &grazes "The ewe knows that the fold is not that way, and stops to graze."}
      - {room: long_stone, exit: up, text: *grazes}

rules:
  take_ice:
    when: {verb: [take, cover], item: ice}
    if: {has: fleece}
    do: {perform: {verb: combine, item: ice, target: fleece}}
  thin_wrapping:
    when: {verb: cover, item: ice}
    do: {refuse: "It is the right idea, but nothing that you have is thick enough."}
  count_the_sheep:
    when: {verb: count, item: [sheep, ewe], room: fold}
    do:
      say:
        if: {flag: ewe_home}
        text: Forty. Effie checks it.
        else: You make it thirty-nine, then thirty-eight, and wake with your cheek on the wall. "Takes practice," says Effie.
  fleece_on_ice:
    when: {verb: put, item: fleece, target: ice}
    do: {perform: {verb: combine, item: ice, target: fleece}}
  tie_lodestone:
    when: {verb: [tie, put], item: [twine, lodestone], target: [twine, lodestone]}
    do: {perform: {verb: combine, item: lodestone, target: twine}}
  call_ewe:
    when: {verb: [ring, shake, wave, use], item: sheep_bell}
    if: {here: ewe}
    do: [{say: Clonk.}, {perform: {verb: lead, item: ewe}}]
  show_bell:
    when: {verb: [show, give], item: sheep_bell, npc: ewe}
    do: {perform: {verb: lead, item: ewe}}
  clonk:
    when: {verb: [ring, shake, use], item: sheep_bell}
    do: {say: Clonk. No ewe is near enough to care.}
  flash_the_sun:
    when: {verb: [use, wave], item: heliograph, room: cairn}
    do: {say: "You flash SURVEY PROCEEDING at the mainland. After a while, something that may be a greenhouse replies."}
  add_a_stone:
    when: {verb: [put, attach], target: heap}
    do: {refuse: You brought one last time. It is one each.}
  build_the_cairn:
    when: {verb: draw, room: cairn, words: [stone, pebble]}
    do: {refuse: You brought one last time. It is one each.}
  wrapped_already:
    when: {verb: [cover, put], item: cold_bundle, target: cold_bundle}
    do: {refuse: It is as snug as it can be.}
  dowse_for_the_key:
    when: {verb: [wave, pull, lower, use, dip], item: [lodestone, fishing_magnet], region: moor}
    do: {refuse: "It finds a horseshoe nail, and then your buttons. Whatever is buried up here is too deep for it."}
  take_ewe:
    when: {verb: [take, push, pull], item: ewe}
    do: {perform: {verb: lead, item: ewe}}
  dig_for_key:
    when: {verb: dig, room: cotton_grass}
    if: {has: spade, not: {flag: key_dug}}
    do:
      - say: >-
          Chapel due south, fold due west. Two spits down, the spade turns up a child's sock with an iron key in it. She
          was right to the foot, and so are you.
      - give: well_key
      - set: key_dug
      - score: 15
  dug_already:
    when: {verb: dig, region: moor}
    if: {flag: key_dug}
    do: {refuse: She buried only the one thing up here.}
  use_spade:
    when: {verb: use, item: spade}
    do: {perform: {verb: dig}}
