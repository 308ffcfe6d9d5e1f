# The first that holds is given, or the first of the quest that is asked about. The solver's command follows it.
hints:
  fifth_draft:
    quest: the_drafts
    if: {in: [portico, west_wing, east_wing, reading_room], not: {flag: twin_drawn}}
    steps: ["Visit every room of the Town Hall, and look at your map. Is it symmetrical?", "The Reading Room has no twin. Stand in the East Wing, with ink in your pen, and draw a door."]
  fourth_draft:
    quest: the_drafts
    if: {in: [tithe_gate, starveall, long_acre, mill_piece, cuckoo_pen, hunger_hill], not: {flag: field_restored}}
    steps: ["Walk all five fields, and look at your map. Never mind the paths: which has something on all four sides?", "Stand in Cuckoo Pen, with ink in your pen, and correct the name."]
  third_draft:
    quest: the_drafts
    if: {in: [two_fathoms, three_fathoms, four_fathoms, five_fathoms, nine_fathoms, seven_fathoms], not: {flag: sounding_righted}}
    steps: ["Visit all six soundings, and read them off your map, row by row.", "The 9 is a 6, upside down. Stand by it, and turn it over."]
  second_draft:
    quest: the_drafts
    if: {in: [forum, via_alta, via_dextra, via_sinistra], not: {flag: plenty_erased}}
    steps: ["This is the Market Cross, with east and west changed over. Which way was Pump Lane?", "Go west from the Forum, and rub out the horn of plenty."]
  first_draft:
    quest: the_drafts
    if: {in: [scriptorium, navel, sunrise, dog_heads, umbrella_feet], not: {flag: border_closed}}
    steps: ["Turn your map until its top is east. Where is north now?", "Go west from the middle of the world, and draw the border."]
  oil:
    quest: the_address
    if: {not: {flag: has_oil}}
    steps: [Somebody here must know the handwriting on your letter., "Mrs Tull keeps the chandlery, west of the quay. Show her the letter."]
  key:
    quest: the_address
    if: {not: {flag: has_key}}
    steps: [The Survey Office is locked. Keys are kept at the Customs House., Mr Dray wants authority in writing. Take your letter to him, and show it.]
  plate:
    quest: the_address
    if: {not: {flag: knows_entrance}}
    steps:
      - A map is printed from a plate, and the Survey Office has a cellar.
      - Fill the lantern from the ferry stage with Mrs Tull's oil, light it, go down from the Survey Office, and examine the plate.
  wren:
    quest: supper
    if: {not: {flag: wren_home}}
    steps:
      - The Surveyor lodged at the inn, but the landlady has something else on her mind.
      - Talk to Bettany. Then find Wren on the Drying Green, say "follow me", and walk her to the inn.
  ink:
    quest: the_address
    if: {not: {flag: has_ink}}
    steps: ["The only ink that has not faded is in the register, in the chapel at the north-east of the town.", Ask the sexton about the register.]
  arch:
    quest: the_address
    if: {not: {flag: court_drawn}}
    steps:
      - Walk all the streets, and look at your map. What is in the middle?
      - The pen is in the inn's attic. Dip it in the ink, stand in Pump Lane, and draw the arch.
  home:
    quest: the_address
    if: {not: {flag: knocked}}
    steps: [Number four is up the stair in Lantern Court.]
  cat:
    quest: the_names
    if: {not: {flag: good_intent}}
    steps:
      - Nan Garrity needs her wool, and the cat would trade it.
      - Untie the rope in the net loft. Give the herring to the cat, and the wool to Nan.
  tower:
    quest: the_light
    if: {not: {flag: tower_open}}
    steps: [The slate in number four says how the tower's lock is set., "Four foot three is 51 inches. On the gallery, set the dial to 51."]
  brewing:
    quest: the_light
    if: {not: {flag: [galls_steeping, iron_steeping]}}
    steps:
      - The slate in number four has a recipe for ink. What it needs is beyond the sea wall.
      - Take the nails from the boatyard, and knock down the doctor's galls with the pole from the Survey Office.
      - Put the galls and the nails in the barrel at Cooper's Corner, and dip the pen in it.
  lamp_room:
    quest: the_light
    if: {not: {flag: lamp_room_drawn}}
    steps: [You once made a survey of the lighthouse yourself., "Take the picture from your room and a pen full of ink to the oil store, and draw."]
  hoist:
    quest: the_light
    if: {not: {flag: jib_swung}}
    steps: [The roofs lead to the chapel's belfry. Jory knows the way., "Oil the hoist's winch with the feather from the oil store, and turn it."]
  quill:
    quest: the_light
    if: {not: {flag: quill_cleared}}
    steps: ["Miss Quill, under the belfry, believes that she stopped ringing. Who was listening?", Show her the log from the lamp room.]
  cap:
    quest: the_names
    if: {not: {flag: two_sisters}}
    steps:
      - Mr Dray will give the post to anyone in the postman's cap, and the gull hates noise.
      - Ring the bell with its clapper. Fetch the cap from the chapel yard, and wear it in the Customs House.
  flats:
    quest: the_names
    if: {not: {flag: provider}}
    steps:
      - The Provider is out on the flats. The fowler's hide says how to cross them.
      - "Go the way of the redshank: south-east, south, east. Bring the crayon from your room, and rub the thwart."
  bees:
    quest: the_names
    if: {not: {flag: bees_told}}
    steps: [The tankards need ice. The doctor has an ice house and a handbook., Tell the bees about the drowned.]
  ewe:
    quest: stray
    if: {not: {any: [{flag: ewe_home}, {flag: girl_bettany}, {has: cold_bundle}]}}
    steps:
      - Ice needs wrapping, in something woolly. The shepherd on the moor has a fleece to spare.
      - The shepherd will lend you a bell. Ring it in the quarry, and lead the ewe round by the burnt heather and the Long Stone.
  tankards:
    quest: the_names
    if: {not: {flag: girl_bettany}}
    steps: [Cold pewter holds a dew., "Wrap ice from the ice house in the fleece, and put it in the tankards at the inn."]
  coxswain:
    quest: the_names
    if: {not: {flag: perseverance}}
    steps:
      - The way to the north cove needs the rope from the net loft. The coxswain goes by the rules of the lifeboat house.
      - Tie the rope to the stake at the gully. In the cove, shout "all hands".
  old_well:
    quest: the_names
    if: {not: {any: [{flag: well_seen}, {visited: well_foot}]}}
    steps:
      - Your mother scraped the well off every survey that she could. But one of them was cut in copper.
      - Go down through the grating in the plate cellar to the Second Draft, four floors down, and find its market. Buy peas first, and bring the sexton.
  new_well:
    quest: the_names
    if: {not: {any: [{flag: well_drawn}, {visited: well_foot}]}}
    steps: [You know now where the well stood., "Stand in Lantern Court, and draw it."]
  burial:
    quest: the_names
    if: {not: {flag: key_dug}}
    steps:
      - Read the note in number four, and ask the sexton about a spade.
      - On your map, look straight up from the Chapel and straight across from the Sheepfold. Dig where the two meet.
  pillars:
    quest: the_names
    if: {not: {flag: way_heard}}
    steps: ["Go down the well with your lantern lit. Among the pillars, eyes are no use.", "Go north from the foot of the well to the pillars, and listen."]
  riddle:
    quest: the_names
    if: {not: {flag: riddle_answered}}
    steps: ["The turncock lives south of the well, and then east. What did the town get for rubbing things out?", Say "fog" to the turncock.]
  gates:
    quest: the_names
    if: {not: {flag: drained}}
    steps:
      - "Cross the cistern in the punt, with the ranging pole. Examine the gates: what feeds the cistern, and what is too heavy to move while it is full?"
      - Shut the spring gate, open the town gate, and open the sea gate.
  paint:
    quest: the_names
    if: {not: {flag: knows_last_name}}
    steps: [The toy boat was covered in luminous paint., "Put out your lantern in the culvert. Then light it, go on, and read the name tape."]
  meeting:
    quest: the_drafts
    if: {in: first_mark, not: {flag: met_venn}}
    steps: [Talk to your mother.]
  descent:
    quest: the_drafts
    if: {not: {flag: met_venn}}
    steps: ["Go down through the grating in the plate cellar, and keep going down. Buy peas first, and bring the sexton."]
  choice:
    steps:
      - No answer is wrong. But ask her whether there is a way to write the name and stay.
      - The choice is yours. Any further hint only leads to the nearest ending, which may not be the one that you want.
