rooms:
  survey_office:
    name: Survey Office
    landmark: house
    region: indoors
    description: >-
      Measuring chains are racked along one wall, oiled and ready. A chair has been pushed back from the desk. An iron
      stair winds up towards daylight, and down towards none.
    scenery:
      chains: {aliases: [rack, measuring chains], description: "Sixty-six feet to the chain, and not a link of it rusty."}
      chair: {enterable: true, description: "It is at just the height that you would have set it."}
      desk: {supporter: true, contains: [daybook], description: "A heap of fine grey crumbs has been swept to one corner."}
      crumbs: {description: "Such as a knife takes off vellum.", fixedText: They run through your fingers. It was a whole street.}
      stair: {name: iron stair, aliases: [stairs, daylight], description: "The map room is above, and the plate cellar below."}
    items: [pole]
    exits:
      east: {to: survey_steps, door: office_door}
      up: map_room
      down: plate_cellar
  map_room:
    name: Map Room
    region: indoors
    description: >-
      Under a skylight, on a table built round it, lies the Fair Copy: all of Sallow Holm on a single skin, down to the
      boot scrapers. A penknife has been left on the margin.
    scenery:
      skylight: White, like a page.
      table: It could not be got out of the room.
      fair_copy:
        name: Fair Copy
        article: the
        aliases: [skin, vellum, sheet, margin, survey, chart, scrapers, sallow holm]
        description:
          if: {flag: court_drawn}
          text: Whatever you put in your book is coming up here too, in your hand. The margin is still a good deal too wide.
          else: >-
            The sea wall has faded out, and the whole north end, and the lines are furring all over, like a jersey with
            one thread pulled. You cannot find the place where it started: your eye will not land there. But a fair copy
            is printed from a plate, and copper does not forget.
      penknife: {aliases: [knife], description: "Worn to a sliver, on one job.", fixedText: You would rather not have it near your book.}
    exits: {down: survey_office}
  plate_cellar:
    name: Plate Cellar
    aliases: [cellar]
    region: indoors
    dark: true
    description: >-
      Copper plates stand in racks, one for each survey, the oldest green as cabbage. The newest lies on the bed of the
      press. A grating in the floor breathes slowly in and out.
    scenery:
      racks: {aliases: [old plates, surveys, oldest], description: "Five older towns. No two agree about the coast."}
      plate:
        name: newest plate
        aliases: [copper plate, copper, engraving, newest]
        description: >-
          You tilt the light and read it backwards. The names are too fine to make out, but there is a court with a
          lighthouse, walled in by a ring of eight streets. Its one entrance is an arch, on the south side.
      press: {aliases: [bed], description: "The screw is as thick as your waist."}
      screw: {aliases: [handle, bar], description: "Oak, and black with hands. It has brought five towns down on to paper."}
      grating: {aliases: [grate, bolt], description: "Far down, there are street lamps. The old surveys have sunk, one under another."}
    exits: {up: survey_office}

items:
  office_door:
    name: office door
    description: Black, with a brass lock and a paper seal signed by Mr Dray.
    aliases: [lock, seal]
    initialState: locked
    key: office_key
  daybook:
    name: daybook
    aliases: [diary, day book]
    description: >-
      The same upright hand as your letter. "They asked, and I did it, God forgive me, and I sent the child across first. But you cannot take one street out
      of a town. Every road that led there now leads to nothing, and the nothing is coming back along them. It could be
      put back: in register ink, on the spot, by someone who never voted."
  pole:
    name: ranging pole
    aliases: [stick]
    essential: true
    roomText: A ranging pole leans in the corner.
    description: Eight feet long, red and white, and straighter than anything else on the island.

rules:
  keep_the_light:
    when: {verb: [drop, put, throw], item: lantern, room: plate_cellar}
    do: {refuse: "If it went out, you would never find it again."}
  lift_grating:
    when: {verb: [open, lift, pull, enter], item: grating}
    do: {perform: {verb: go_down}}
  pull_a_print:
    when: {verb: [turn, push, pull, use], item: [screw, press]}
    do: {say: "It comes down with a groan, on no ink and no paper. What the plate has to say, it will have to say to your face."}
  study_plate:
    when: {verb: examine, item: plate}
    timing: after
    do: {set: knows_entrance}
  dark_cellar:
    when: {enter: plate_cellar}
    if: {dark: true}
    do: {say: Something large and metal is close by. You need to light a lantern.}
