# The written rooms of the five Drafts. Each set is a puzzle of its map, and whoever solves it can correct the guardian.
rooms:
  # The Fifth: the plan is symmetrical, and one room has no twin.
  portico:
    name: Town Hall
    region: drafts
    landmark: house
    description: >-
      The Improvement Committee has improved itself first. Six columns stand to the left of the door and six to the right,
      and the two clocks say the same wrong time. A wing runs off on either hand.
    scenery:
      columns: {aliases: [door, hall, portico], description: "Whatever was drawn on one side was folded over, wet, on to the other."}
      clocks: They were going to be right when the money came through.
      wings: You cannot tell them apart, and were not meant to.
    npcs: [alderman]
    exits: {west: west_wing, east: east_wing}
  west_wing:
    name: West Wing
    region: drafts
    description: A corridor of one bench, one aspidistra and one bust of the chairman, facing east.
    scenery: &wing
      bench: {enterable: true, description: "For people who have come about the drains."}
      aspidistra: It has been drawn with a ruler.
      bust: {aliases: [chairman, corridor], description: "It has two left profiles."}
    exits: {east: portico, north: reading_room}
  east_wing:
    name: East Wing
    region: drafts
    description: A corridor of one bench, one aspidistra and one bust of the chairman, facing west.
    scenery: *wing
    exits:
      west: portico
      north: {to: writing_room, hidden: true}
  reading_room:
    name: Reading Room
    region: drafts
    description: The shelves are full of minutes. A table is laid with a dry inkwell, for anyone who wishes to object.
    scenery:
      minutes:
        aliases: [shelves]
        description: '"Resolved, that the public having a room in which to read, it shall have another in which to write, and that the two shall be exactly alike."'
      table: {aliases: [inkwell], description: "Nobody has."}
    exits: {south: west_wing}
  writing_room:
    name: Writing Room
    region: drafts
    description: >-
      The twin of the other, but that someone has lived here. There is a bed made of minutes, a ring of soot on the
      table, and a page held down by a heel of loaf.
    scenery:
      bed: {aliases: [minutes], enterable: true, description: "It has been slept on, but not much."}
      table: {aliases: [soot, ring, loaf, heel], description: "The ring is two feet across. No lantern made that."}
      first_page:
        name: page
        aliases: [note, letter]
        description: >-
          The upright hand. "Second winter. The blank follows the lamp, and while it is following me it is not eating the
          town. I have rubbed out my door, to get some sleep. N.B. the figure at the stairs is six feet tall only because
          it says so. Nothing down here is any stronger than its description. Nor anywhere, I begin to think."
    items: [chain_of_office]
    exits: {south: east_wing}

  # The Fourth: the widow's field is the one that is shut in on all four sides.
  tithe_gate:
    name: Field Gate
    region: drafts
    terrain: field
    landmark: gate
    description: >-
      Five fields lie beyond, each with a gentleman's name across it in copperplate. Two paths go in among them, to the
      north-west and north-east.
    scenery:
      fields: {aliases: [names, name, copperplate, paths], description: "It is the same gentleman every time."}
      gate: It is drawn shut, and you have to step over the line.
      goose: It has been left off the map as well, and is taking it worse.
    npcs: [widow]
    exits: {northwest: starveall, northeast: long_acre}
  starveall:
    name: Starveall
    region: drafts
    terrain: field
    description: Thistles, and a stone for each thistle. SIR GERVASE HOLM lies across it from hedge to hedge.
    scenery: &field
      owner: {name: name, aliases: [sir gervase holm, gervase, lettering, field, copperplate], description: "It has been written over something, and so has every other."}
      hedges: {aliases: [thistles, stone, furrows, barley, nettles, sacks, rabbits, hill], description: "All his."}
    exits: {southeast: tithe_gate, northeast: mill_piece}
  long_acre:
    name: Long Acre
    region: drafts
    terrain: field
    description: Good barley, in furrows as straight as a bill. SIR GERVASE HOLM, with a flourish.
    scenery: *field
    exits: {southwest: tithe_gate, northwest: mill_piece, west: cuckoo_pen}
  mill_piece:
    name: Mill Piece
    region: drafts
    terrain: field
    description: Sacks are stacked here for the mill, one in ten with a cross on it. SIR GERVASE HOLM.
    scenery: *field
    exits: {southwest: starveall, southeast: long_acre, east: hunger_hill}
  cuckoo_pen:
    name: Cuckoo Pen
    region: drafts
    terrain: field
    description:
      - A small square field, gone to nettles.
      - {if: {flag: field_restored}, text: "WIDOW ODDY, in wet ink.", else: "SIR GERVASE HOLM, rather squeezed."}
    scenery: *field
    exits: {east: long_acre}
  hunger_hill:
    name: Hunger Hill
    region: drafts
    terrain: field
    description: A small square field, gone to rabbits. SIR GERVASE HOLM, rather squeezed.
    scenery: *field
    exits: {west: mill_piece}

  # The Third: the water deepens by a fathom with each step east, and by three with a step north.
  three_fathoms:
    name: 3 Fathoms
    region: drafts
    terrain: water
    landmark: boat
    description: >-
      You are on the bed of the harbour mouth, which shelves as evenly as a flight of stairs. A large 3 is lying here, and
      a longboat is sitting on top of it.
    scenery:
      <<: &sea_bed
        sea_bed: {aliases: [harbour, mouth, sand, water], description: "It goes down a little to the east, and more to the north, with no surprises."}
      figure: &figure {name: figure, aliases: [number, sounding, depth, fathoms, "2", "3", "4", "5", "7", two, three, four, five, seven], description: "Cast in lead, and about the size of a sheep."}
      longboat: {aliases: [boat], description: "Her bottom has been mended several times, in the same place."}
    npcs: [midshipman]
    exits: {west: two_fathoms, east: four_fathoms, north: nine_fathoms}
  two_fathoms:
    name: 2 Fathoms
    region: drafts
    terrain: water
    description: Sand, and a large 2.
    scenery: &sounded {<<: *sea_bed, figure: *figure}
    exits: {east: three_fathoms, north: five_fathoms}
  four_fathoms:
    name: 4 Fathoms
    region: drafts
    terrain: water
    description: Sand, and a large 4, with a crab living in the top of it.
    scenery: {<<: *sounded, crab: "It has never been out of its depth."}
    exits: {west: three_fathoms, north: seven_fathoms}
  five_fathoms:
    name: 5 Fathoms
    region: drafts
    terrain: water
    description: Sand, and a large 5, leaning a little.
    scenery: *sounded
    exits: {south: two_fathoms, east: nine_fathoms}
  nine_fathoms:
    name: 9 Fathoms
    region: drafts
    terrain: water
    description: {if: {flag: sounding_righted}, text: "Sand, and a large 6, with weed on its head.", else: "Sand, and a large 9, with weed on its foot."}
    scenery:
      <<: *sea_bed
      figure: {<<: *figure, aliases: [number, sounding, depth, fathoms, "9", "6", nine, six, weed, foot]}
    exits: {south: three_fathoms, west: five_fathoms, east: seven_fathoms}
  seven_fathoms:
    name: 7 Fathoms
    region: drafts
    terrain: water
    description: Sand, and a large 7, with a good deal of dark above it.
    scenery: *sounded
    exits: {south: four_fathoms, west: nine_fathoms}

  # The Second: the town as it was cut in the copper, with east and west changed over.
  forum:
    name: Forum
    region: drafts
    terrain: street
    landmark: stone
    description: >-
      Twelve stalls stand round a stone cross, all in shining copper. You know this place, and it is making you feel a
      little sick. Streets lead north, east and west.
    scenery:
      stalls: {aliases: [copper, streets, place], description: "The shadows fall the wrong way, and everyone is left-handed."}
      cross: {aliases: [motto, stone cross], description: "DNATS LLAHS NWOD TES SI TAHW."}
      paintbox: Pink, green, and a great deal of yellow.
    npcs: [colourist]
    exits: {north: via_alta, east: via_dextra, west: via_sinistra}
  via_alta:
    name: Via Alta
    region: drafts
    terrain: street
    description: The street climbs a little way, and then a trophy of flags and drums has been put across it.
    scenery:
      ornament: {name: trophy, aliases: [flags, drums, ornament, street], description: "It is filling a space. There are lines underneath."}
    exits: {south: forum}
  via_dextra:
    name: Via Dextra
    region: drafts
    terrain: street
    description: A lane, with houses along the south side. All of the north side is taken up by Neptune.
    scenery:
      ornament: {name: Neptune, aliases: [god, trident, ornament], description: "He is filling a space. There are lines underneath."}
      houses: {aliases: [lane], description: "Too small to tell one from another."}
    exits: {west: forum}
  via_sinistra:
    name: Via Sinistra
    region: drafts
    terrain: street
    description:
      - A lane, with houses along the south side.
      - {if: {flag: plenty_erased}, text: "A low arch leads north.", else: "All of the north side is taken up by a horn of plenty."}
    scenery:
      ornament:
        name: horn of plenty
        aliases: [cornucopia, ornament, fruit, arch]
        description: {if: {flag: plenty_erased}, text: "A few grapes are left, round the arch.", else: "It is filling a space. There are lines underneath."}
      houses: {aliases: [lane], description: "Too small to tell one from another."}
    exits:
      east: forum
      north: {to: copper_court, hidden: true}
  copper_court:
    name: Truoc Nretnal
    region: drafts
    terrain: street
    landmark: well
    description: >-
      Lantern Court, three hundred years ago and inside out. The pear tree is a pip. Beside it is something round, with a
      lid, which somebody has tried to scratch out with a penknife. A page is tucked under the edge.
    scenery:
      tree: {name: pear tree, aliases: [pip], description: "It has its whole life in front of it."}
      old_well: {name: well, aliases: [something, lid, scratches, round thing], description: "LLEW. Four feet across, and three paces from the tree. Copper does not forget."}
      second_page:
        name: page
        aliases: [note, letter]
        description: >-
          "I took the well off every survey that there is, and I could not get it off this one. So I had them put some
          fruit in front. If you have found it, you will put it back, because that is how I made you. I meant to write
          raised. Bring the boats in first."
    items: [gold_leaf]
    exits: {south: via_sinistra}

  # The First: east is at the top, so the north of this world lies to the west.
  scriptorium:
    name: Edge of the West
    aliases: [scriptorium]
    region: drafts
    landmark: church
    description: >-
      The world is a wheel, and this is the bottom of it, where the sun goes. A red border runs behind you. Somebody has
      brought a desk down on to the page to save reaching.
    scenery:
      border: &border {name: red border, aliases: [edge, wheel, world, gap, line], description: "One line of red, between everything and the rest. Against so much white it swims, and you could not swear to every inch."}
      desk: {aliases: [sun, page], description: "The sun is kept underneath, until morning."}
    npcs: [monk]
    exits: {north: navel}
  navel:
    name: Middle of the World
    region: drafts
    description: >-
      A small hole, where the compasses stood. All of the world is about a minute's walk away, in each of four directions.
    scenery:
      hole: {aliases: [compasses, world], description: "It is called Jerusalem, but it is a hole."}
    exits: {south: scriptorium, north: sunrise, west: dog_heads, east: umbrella_feet}
  sunrise:
    name: Sunrise
    region: drafts
    terrain: wood
    description: The top of the world, where it all comes from. An angel is standing at the border with a flaming ruler.
    scenery:
      border: *border
      angel: {aliases: [ruler], description: "It has been told not to let anybody back in."}
    exits: {south: navel}
  dog_heads:
    name: Land of Dog-heads
    region: drafts
    terrain: moor
    description: People with the heads of dogs are sitting along the border, looking at it hopefully.
    scenery:
      border: *border
      people: {aliases: [dogs, heads, dog heads], description: "They would like somebody to throw something."}
    exits: {east: navel}
  umbrella_feet:
    name: Land of Big Feet
    region: drafts
    terrain: shore
    description: People are lying along the border, each in the shade of one foot.
    scenery:
      border: *border
      people: {aliases: [feet, foot, shade], description: "They cannot think how you manage."}
    exits: {west: navel}

items:
  chain_of_office:
    name: chain of office
    description: It was to have been gold, and is labelled so.
    slot: "core:charm"
    modifiers: {"core:grit": 1, "core:might": 1}
    value: 24
  spyglass: {description: "It makes things look as if you had time to get out of the way.", slot: "core:charm", modifiers: {"core:agility": 2}, value: 30}
  gold_leaf: {name: book of gold leaf, aliases: [gold], description: "Twenty-five leaves, meant for the patron's name. Mrs Tull would weigh it.", value: 70}

npcs:
  alderman:
    name: Alderman Pask
    aliases: [alderman, man]
    pronoun: he
    description: He has a watch chain on each side, and parts his hair with a plumb line.
    roomText: Alderman Pask stands exactly in the middle.
    greeting:
      if: {flag: twin_drawn}
      text: '"That is a great relief. I had been walking in circles."'
      else: >-
        "You are from the Survey? Then perhaps you can tell me what is wrong. This building was approved on the ground
        that it is perfectly symmetrical. Yet since that woman stayed here I have had a distinct list to the west."
    noTopicText: '"That was referred to a subcommittee, and neither has been seen since."'
    topics:
      woman:
        name: that woman
        keywords: [woman, mother, venn, surveyor, lamp]
        text: '"Tall, with a lamp the size of a font. She asked for somewhere quiet. Then one day there was no such place."'
      building: {name: the building, keywords: [building, hall, plan, symmetry, list, wings], text: '"I have been into every room, and each is correct. I suppose that one would have to see it from above."'}
      figure: {name: the figure at the stairs, keywords: [figure, scale, stairs, guardian], text: '"He was put in to make the drains look larger. He has let it go to his head, if he had one."'}
  widow:
    name: Widow Oddy
    aliases: [widow, woman]
    pronoun: she
    description: She is drawn in the margin, in pencil, by a clerk who was sorry about it.
    roomText: {if: {flag: field_restored}, text: "Widow Oddy is spitting on her hands.", else: "Widow Oddy is waiting at the gate with a goose."}
    greeting:
      if: {flag: field_restored}
      text: '"Beans," says Widow Oddy. "And then I shall have a sit down."'
      else: >-
        "One of those is mine. He had his name put on it, and now I can't tell which, for I go by the map like everybody.
        I know I'd neighbours hard up against me on all four sides, counting this gate, and never a view. If you'd a pen,
        you could go and stand in it and put it right."
    noTopicText: '"I only know about the one thing."'
    topics:
      field: {name: her field, keywords: [field, fields, land, name, gervase, neighbours], text: '"North, south, east and west of me, somebody else. Not that you could get through to them."'}
      mother:
        name: your mother
        keywords: [mother, venn, surveyor, lamp, woman]
        text: >-
          "Two years she sat by this gate. She'd not do my field; she said she'd lost the right. She asked me once, if a
          thing's written down wrong and somebody goes and lives in it, does it come true? I said ask Sir Gervase."
      hedges: {name: the hedges, keywords: [hedges, boundary, stairs], text: '"They were mine. They''ve had nothing to go round since, and it''s turned them."'}
      goose: {keywords: [goose], text: '"She''s my heir."'}
  midshipman:
    name: midshipman
    article: the
    aliases: [boy, officer]
    pronoun: he
    description: Thirteen, with a hat that he is expected to grow into.
    roomText: {if: {flag: sounding_righted}, text: "The midshipman is practising an admiral's signature.", else: "The midshipman is doing a sum on his knee."}
    greeting:
      if: {flag: sounding_righted}
      text: '"I shall very likely be made an admiral."'
      else: >-
        "Sir! Or madam! I took these soundings myself, and the squadron keeps going aground on them. One must be wrong.
        But I have been to look at each, and each is a perfectly good number. Could you correct it before the captain
        comes?"
    noTopicText: '"I have not been examined in that yet."'
    topics:
      soundings: {name: the soundings, keywords: [soundings, numbers, chart, figures, sum, squadron], text: '"It is the most regular bottom in the service. I wrote them on bits of card, and I did once drop the box."'}
      mother:
        name: your mother
        keywords: [mother, venn, surveyor, lamp, lady, woman, tide]
        text: >-
          "The lady with the lamp? She had me work the same sum for three years. So much rain, on so many roofs, into a
          cistern of such a size: how long until it is over four foot three? I always made it five minutes. She thanked me
          every time."
      wind: {name: the wind, keywords: [wind, head, cheeks, stairs], text: '"It blows us on to the wrong number. Without one, I think that it could be told to stop, or written down as a calm."'}
  colourist:
    name: colourist
    article: the
    aliases: [girl, child]
    pronoun: she
    description: Eight years old, and pink to the elbows.
    roomText: A small colourist is sitting on the cross with her paintbox.
    greeting:
      if: {flag: plenty_erased}
      text: '"I never liked doing the grapes."'
      else: >-
        "This isn't the map, it's the plate. It comes right when it's printed. The lamp lady made them put something over
        one of the places, and then two more so that you couldn't tell. You can rub them out. I would."
    noTopicText: '"I only do what''s inside the lines."'
    topics:
      place: {name: the place, keywords: [place, ornaments, court, well, neptune, horn, trophy, arch], text: '"It was where she lived. You''d know how to get there from the market, wouldn''t you? Only not like that."'}
      mother:
        name: your mother
        keywords: [mother, venn, lady, lamp, surveyor]
        text: '"She did my hair. She said she''d had one nearly my age. I said, what age is it now, and she said it depends which you mean."'
      serpent: {name: the serpent, keywords: [serpent, eel, stairs], text: '"He''s only another ornament. Once you''ve done one, they all come off."'}
  monk:
    name: Brother Aidan
    aliases: [monk, brother, man, scribe]
    pronoun: he
    description: He has drawn himself very small, out of humility, and with warm feet, out of hope.
    roomText: Brother Aidan is holding down his page against a draught.
    greeting:
      if: {flag: border_closed}
      text: '"Listen," says Brother Aidan. "No draught."'
      else: >-
        "It is my fault, you know. The bell went for vespers, and I left an inch of the border open, at the very north of
        the world. It did no harm until somebody upstairs gave it a reason. I would close it, but I have used all my red.
        Mind, I was taught to put the east at the top."
    noTopicText: '"That had not been discovered."'
    topics:
      border: {name: the border, keywords: [border, gap, north, draught, margin, white, east, world, top], text: '"You will never see it, white on white. You must stand where the north is and draw on faith."'}
      mother:
        name: your mother
        keywords: [mother, venn, lady, lamp, surveyor, woman]
        text: >-
          "Just underneath us. She asked me to hear her confession, and I said that I was only a drawing. She said that
          some of the best people are."
      you: {name: yourself, keywords: [me, myself, copy, drawing, soul], text: '"Everything that I ever loved was a copy of a copy. One does not think less of the psalms."'}

rules:
  draw_twin:
    when: {verb: [draw, correct], room: east_wing}
    if: {has: inked_pen, not: {flag: twin_drawn}}
    do:
      - say: >-
          You fold the plan down the middle in your head, and rule a door in the north wall to match the other. It opens
          with a small sigh of symmetry.
      - set: twin_drawn
      - reveal: {room: east_wing, exit: north}
      - score: 8
      - experience: 6
  not_the_twin:
    when: {verb: [draw, correct], room: [portico, west_wing, reading_room]}
    if: {has: inked_pen, not: {flag: twin_drawn}}
    do: {refuse: "Whatever you added here would have to be added on the other side too."}

  restore_field:
    when: {verb: [draw, correct, erase], room: cuckoo_pen}
    if: {has: inked_pen}
    do:
      if: {flag: field_restored}
      then: {say: "It is hers, and you have spelt it right."}
      else:
        - say: >-
            You strike out Sir Gervase, and an older name floats up to meet the nib. You ink it in. From the gate comes a
            honk, and then Widow Oddy's voice: "That's it! That's the nettles! Here, I'd put this by for a lawyer." A purse
            comes over the hedge.
        - set: field_restored
        - money: 25
        - score: 8
        - experience: 10
  not_her_field:
    when: {verb: [draw, correct, erase], room: [starveall, long_acre, mill_piece, hunger_hill]}
    if: {has: inked_pen}
    do: {refuse: 'You have the nib on the S when a voice comes over the hedges. "Not that one! You can see out of that one!"'}

  right_sounding:
    when: {verb: [draw, correct, erase], room: nine_fathoms}
    if: {has: inked_pen, not: {flag: sounding_righted}}
    do: &righted
      - say: >-
          Five, nine, seven. You turn the nine the other way up, and the sea bed rises three fathoms to where it always was.
          The midshipman arrives at a run, presses his spyglass on you, and insists on showing you the rest of his chart.
          It has the north cove on it, with steps cut all the way down the gully.
      - set: sounding_righted
      - give: spyglass
      - score: 8
      - experience: 14
  turn_sounding:
    when: {verb: [turn, push, move], item: {room: nine_fathoms, scenery: figure}}
    if: {not: {flag: sounding_righted}}
    do: *righted
  sound_enough:
    when: {verb: [draw, correct, erase, turn], room: [two_fathoms, three_fathoms, four_fathoms, five_fathoms, seven_fathoms]}
    if: {not: {flag: sounding_righted}}
    do: {refuse: "It agrees well enough with most of its neighbours. You leave it."}

  erase_plenty:
    when: {verb: [draw, correct, erase], room: via_sinistra}
    if: {has: inked_pen, not: {flag: plenty_erased}}
    do: &plenty
      - say: >-
          East of the market, in a looking-glass. You go through the fruit with the back of the nib, and there is a low arch
          behind it, with the wobble on the right.
      - set: plenty_erased
      - reveal: {room: via_sinistra, exit: north}
      - score: 8
      - experience: 18
  lift_an_ornament:
    when: {verb: [peel, take_off, take, lift, move, pull], item: ornament}
    do: {perform: {verb: draw}}
  erase_neptune:
    when: {verb: [draw, correct, erase], room: via_dextra}
    if: {has: inked_pen, not: {flag: plenty_erased}}
    do: {refuse: "You lift a corner of Neptune. It ought to be Pump Lane, and it is the back yard of the inn. You put him back."}
  erase_trophy:
    when: {verb: [draw, correct, erase], room: via_alta}
    if: {has: inked_pen, not: {flag: plenty_erased}}
    do: {refuse: "Under the drums is the top of High Street. The court never had a way in from there."}
  see_the_well:
    when: {enter: copper_court}
    do: {set: well_seen}

  close_border:
    when: {verb: [draw, correct, repair], room: dog_heads}
    if: {has: inked_pen}
    do:
      if: {flag: border_closed}
      then: {say: "The world is closed, all the way round."}
      else:
        - say: >-
            East at the top puts north on the left. You set the nib on the red and draw on faith, and for one inch it bites
            on nothing. Then the world is a closed figure. The dog-heads all lie down, and you find that you have got your
            breath back.
        - set: border_closed
        - restore: 200
        - score: 8
        - experience: 24
  shut_border:
    when: {verb: [close, fill], item: border}
    do: {perform: {verb: draw}}
  step_over_gate:
    when: {verb: open, item: {room: tithe_gate, scenery: gate}}
    do: {refuse: "It is only a line. You step over it, and back."}
  border_is_whole:
    when: {verb: [draw, correct, repair], room: [scriptorium, sunrise, umbrella_feet]}
    if: {has: inked_pen}
    do: {refuse: "You run the nib along the border, and it is red all the way. This is not the north, whatever your own map says."}

  # The guardians, and those of the others that can be got round.
  correct_staffage:
    when: {verb: [correct, erase, write, bend, measure], item: staffage}
    if: {has: inked_pen, flag: twin_drawn}
    do:
      - say: Under its feet it says 6 ft. You make that 6 in., and step over it.
      - remove: $item
      - experience: 18
  correct_boundary:
    when: {verb: [correct, erase, write, tell, send, move, uproot], item: boundary}
    if: {has: inked_pen, flag: field_restored}
    do:
      - say: You rule one line, round Cuckoo Pen. The hedges look at it, and go off arm in arm to stand on it.
      - remove: $item
      - experience: 30
  correct_wind_head:
    when: {verb: [correct, erase, write, tell], item: wind_head}
    if: {has: inked_pen, flag: sounding_righted}
    do:
      - say: There is nothing left to blow anybody on to. You write Light airs under its chin, and it nods off.
      - remove: $item
      - experience: 46
  correct_sea_serpent:
    when: {verb: [correct, erase, write, peel, take_off, lift], item: sea_serpent}
    if: {has: inked_pen, flag: plenty_erased}
    do:
      - say: It comes off like the fruit. Underneath is an eel, which thanks you and leaves.
      - remove: $item
      - experience: 64
  correct_margin:
    when: {verb: [correct, erase, write, measure], item: margin}
    if: {has: inked_pen, flag: border_closed}
    do:
      - say: >-
          With the border shut behind it, it is only a patch of white with nothing coming after. You walk all round it,
          ruling as you go, and letter it Unsurveyed. It lies down. Below you, someone turns up a lamp.
      - remove: $item
      - experience: 80
  correct_too_soon:
    when: {verb: [correct, erase, write, bend, measure, tell, send, move, uproot, peel, take_off, lift], item: [staffage, boundary, wind_head, sea_serpent, margin]}
    if: {has: inked_pen}
    do: {refuse: "It grows out of some mistake on this sheet. Until you have put that right, you would only be guessing."}
  stroke_the_lion:
    when: {verb: touch, item: lion}
    do: {say: {if: {flag: lion_fed}, text: "It purrs, in Latin.", else: "It leans into your hand, and then remembers that it has not been fed."}}
  swing_the_rose:
    when: {verb: [use, show, wave], item: [lodestone, fishing_magnet], target: compass_rose}
    do: {say: "All thirty-two points swing round to the lodestone. It is now wrong, as well as sharp."}
  blot_the_smudge:
    when: {verb: [use, put, rub, to_amend], item: smudge, target: blotter}
    do: {refuse: "It dried long ago. The blotter is for something that is still wet."}
  blot_the_blot:
    when: {verb: [use, put, throw, give, rub], item: blotter, target: ink_blot}
    do:
      - say: You lay the blotter on it and press. It is now on the blotter, backwards, and harmless.
      - remove: [$target, $item]
      - experience: 12
  feed_the_lion:
    when: {verb: [give, throw, show], item: [peas, pear], target: lion}
    if: {not: {flag: lion_fed}}
    do:
      - say: The lion looks at it, and at you, and turns its back and washes. It was only ever a cat. It will not trouble you.
      - set: lion_fed
      - experience: 44
  question_conjecture:
    when: {verb: [ask, talk, disprove], item: conjecture}
    do:
      - say: You ask it, politely, what it is based on. It opens and shuts its dots a few times, and is not there.
      - remove: $item
      - experience: 40
  lay_the_line:
    when: {verb: [show, give], item: field_book, target: stray_line}
    do:
      - say: You hold your book open at the town. The line looks it over, finds a street with only one side, and lies down in it with a long sigh.
      - remove: $target
      - experience: 8
  correct_a_slip:
    when: {verb: [correct, erase], item: [smudge, stray_line, silverfish, ink_blot, hachures, sounding, foxing, compass_rose, conjecture, lion]}
    if: {has: inked_pen}
    do: {refuse: {template: "{The item} will not keep still for that. You could {type rule off} for a moment's peace."}}
  no_ink_below:
    when: {verb: [draw, correct, erase], region: drafts}
    if: {not: {has: inked_pen}}
    do: {refuse: "Pencil makes no mark on another surveyor's work. It would take ink."}
