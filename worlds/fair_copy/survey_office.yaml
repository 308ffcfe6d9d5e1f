rooms:
  survey_office:
    name: Survey Office
    region: indoors
    description: >-
      Chains and poles are racked along one wall, oiled and ready. A chair has been pushed back from the desk. An iron
      stair winds up towards daylight, and down towards none.
    scenery:
      poles: Red and white by the foot, and straighter than anything else on the island.
      chains: {aliases: [rack], description: "Sixty-six feet to the chain, and not a link of it rusty."}
      chair: {enterable: true, description: "It is at just the height that you would have set it."}
      desk: {supporter: true, contains: [daybook], description: "Bare, but for a heap of fine grey crumbs, such as a knife takes off vellum."}
      stair: {name: iron stair, aliases: [stairs], description: "The map room is above, and the plate cellar below."}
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
        aliases: [skin, vellum, sheet, margin, survey, chart]
        description: >-
          The sea wall has faded out, and the north shore, and the lines are furring all over, like a jersey with one
          thread pulled. You cannot find the place where it started: your eye will not land there. But a fair copy is
          printed from a plate, and copper does not forget.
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
      racks: {aliases: [old plates, surveys], description: "Five older towns. No two agree about the coast."}
      plate:
        name: newest plate
        aliases: [copper plate, copper, engraving]
        description: >-
          You tilt the light and read it backwards. There is High Street, the Green, Chapel Walk; and inside the ring of
          them, where you have drawn nothing, a court with a lighthouse. Its one entrance is an arch beside a pump.
      press: {aliases: [bed], description: "The screw is as thick as your waist."}
      grating: {aliases: [grate], description: "Far down, there are street lamps."}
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
    description: The same upright hand as your letter.
    readText: >-
      "They asked, and I did it, God forgive me, and I sent the child across first. But you cannot take one street out
      of a town. Every road that led there now leads to nothing, and the nothing is coming back along them. It could be
      put back: in register ink, on the spot, by someone who never voted."

rules:
  study_plate:
    when: {verb: examine, item: plate}
    timing: after
    do: {set: knows_entrance}
  dark_cellar:
    when: {enter: plate_cellar}
    if: {dark: true}
    do: {say: Something large and metal is close by. You need a lit lantern.}
