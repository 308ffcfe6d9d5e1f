rooms:
  oil_store:
    name: Oil Store
    landmark: tower
    aliases: [tower, lighthouse]
    region: court
    description:
      - Empty cans line the round wall. In the middle of the floor is the shaft for the clockwork's weight.
      - if: {flag: lamp_room_drawn}
        text: The stair winds up to a hatch, outlined in orange.
        else: The stair winds up for thirty steps, and ends in clean white nothing.
    scenery:
      cans: "TULL, ONE GALLON. They look a little small for it."
      shaft:
        aliases: [weight, clockwork, hole]
        description: It goes down far below the street. You can hear every drip at the bottom, as if it were in the room.
      stair:
        aliases: [stairs, steps, nothing, hatch, lamp room]
        description:
          - Every third step has a splash of old oil on it. Someone came down here very fast, carrying something full.
          - {if: {not: {flag: lamp_room_drawn}}, text: The top has been scraped off.}
    items: [feather]
    exits:
      east: gallery
      up: {to: lamp_room, hidden: true}
  lamp_room:
    name: Lamp Room
    landmark: tower
    region: roofs
    description: >-
      Eight sides of glass in a waxy orange frame. The great lens stands open like a cupboard, and inside, above the oil
      tank, is an empty socket. Low doors lead south to the balcony and east to the leads.
    scenery:
      glass: {aliases: [frame, panes, sides], description: "It goes over the lines a little, but it keeps the weather out."}
      doors: {aliases: [balcony, leads], description: "You drew them at your own height, and will have to duck."}
      lens: A beehive of prisms, as tall as you. Nothing is wrong with it.
      tank: {name: oil tank, aliases: [oil], supporter: true, contains: [dipstick], description: "Copper. It sloshes."}
      socket: {aliases: [lamp, light], description: "The lamp did not fail. Four wing nuts have been undone, and it has been lifted out, burning."}
    items: [log]
    exits: {down: oil_store, south: balcony, east: leads}
  balcony:
    name: Balcony
    region: roofs
    description: >-
      A railed ledge, ninety feet up. The fog lies below you like a tablecloth, with the town showing through in the shape
      of your map. A telescope is clamped to the rail.
    scenery:
      rail: {aliases: [ledge, railing], description: "There is a lower one, added later, at the height of a child's chin."}
      telescope:
        description: >-
          It is fixed on the harbour mouth, and the rocks either side. The gap is forty yards. With a light to steer by,
          it would be hard to miss.
    exits: {north: lamp_room}
  leads:
    name: The Leads
    region: roofs
    description: >-
      A grey valley between two slopes of slate, with a duckboard along the bottom. Generations of plumbers have cut the
      outlines of their boots in the lead. Chimneys crowd to the south, and a gantry sticks up to the east.
    scenery:
      slate: {aliases: [slopes, slates, valley], description: "Too steep and too wet."}
      duckboard: It squelches.
      boots: {aliases: [outlines, lead], description: "Each has a date in it. People will set themselves down on anything."}
      gantry: {aliases: [chimneys], description: "You would see more from closer to."}
    exits: {west: lamp_room, south: chimneys, east: hoist}
  chimneys:
    name: Among the Chimneys
    aliases: [chimneys]
    region: roofs
    description: >-
      Stacks stand round you like a committee. Each pot has its own smell, and one has voices in it. A smear of white
      leads east, towards a sound of cooing.
    scenery:
      stacks: {aliases: [chimneys, bricks], description: "Warm on one side. It is the best seat in town."}
      pots: {aliases: [pot, voices], description: '"...laid for three again," a woman is saying, far down. "I don''t know what comes over me."'}
      smear: Pigeons.
    exits: {north: leads, east: pigeon_loft}
  pigeon_loft:
    name: Pigeon Loft
    region: roofs
    description: >-
      A shed made of old doors has been wedged between two gables, and painted in stripes to be easy to find. All its
      perches are full. A cat ladder goes north.
    scenery:
      shed: {aliases: [doors, stripes, gables, loft], description: "One of the doors says GENTLEMEN."}
      pigeons: {aliases: [perches, birds], description: "They have been circling since the loft went off the map, and are not speaking to anyone."}
      ladder: {name: cat ladder, description: "Slats, nailed to the slates."}
    npcs: [sweep]
    exits: {west: chimneys, north: {to: hoist, via: ladder}}
  hoist:
    name: The Hoist
    region: roofs
    description:
      - The roofs end at the gulf of Chapel Walk. Here stands the cooper's gantry, with a winch to swing its jib.
      - if: {flag: bridge_drawn}
        text: Your footbridge crosses to the chapel in the east.
        else:
          if: {flag: jib_swung}
          text: The jib reaches east to the chapel, as broad as a pavement.
          else: The jib is as broad as a pavement, and points uselessly north. The chapel is ten feet to the east, beyond two iron brackets.
    scenery:
      gulf: {aliases: [gap, chapel walk, chapel, roofs], description: "Forty feet, and then flagstones and pears."}
      brackets: {aliases: [bridge, footbridge], description: "They are two feet apart, and hold up nothing. There is another pair on the chapel, exactly opposite, with a pale stripe between."}
      winch:
        aliases: [handle, crank, gears, cogs]
        description: {if: {flag: winch_oiled}, text: "Its gears shine with oil.", else: "Its gears are red with rust."}
      jib: {aliases: [gantry, beam, hoist], description: "A baulk of pine, made for swinging barrels across the street."}
    exits:
      west: leads
      south: pigeon_loft
      east: {to: keel, via: jib, if: {flag: jib_swung}, blockedText: "It is ten feet across and forty down."}
  keel:
    name: The Keel
    landmark: church
    region: roofs
    description: >-
      You are walking along the bottom of a ship. Barnacles crunch underfoot, and the planks fall away to a gutter on
      either hand. The belfry stands at the north end, where the rudder was.
    scenery:
      barnacles: They have got this near to heaven by staying where they were.
      planks: {aliases: [ship, keel, gutter, hull], description: "You can see all nine of the sexton's leaks."}
      belfry: {aliases: [rudder], description: "Louvred, with a weathercock on top."}
    exits: {west: hoist, north: {to: belfry, via: belfry}}
  belfry:
    name: Belfry
    region: roofs
    description:
      - The fog bell fills the place, green and as wide as a cart. Steps go down beside it.
      - if: {flag: bell_rung}
        text: Through the louvres you can see the weathercock, bare.
        else: Through the louvres you can see the weathercock, where a gull is sitting in a postman's cap.
    scenery:
      bell:
        name: fog bell
        aliases: [hook]
        description: {if: {flag: bell_rung}, text: "It is still humming.", else: "Round the lip: I CALL THEM IN. There is a hook inside, where the clapper should be."}
      louvres: {aliases: [steps], description: "The slats are too close for an arm, or a pole."}
      gull:
        aliases: [weathercock, nest, postmans cap, bird]
        description: {if: {flag: bell_rung}, text: "The gull has gone, and the cap went down into the yard.", else: "It has had eleven years of perfect quiet, and looks as if it could not stand anything else."}
        fixedText: It is far out of reach. Only the gull could get it down.
    exits: {south: keel, down: ringing_chamber}
  ringing_chamber:
    name: Ringing Chamber
    region: indoors
    description: >-
      A camp bed, a kettle and a stack of plates, all very neat. The bell rope has been tied up in a bag. Round the walls,
      in chalk, the same sum has been done some thousands of times.
    scenery:
      bed: {name: camp bed, description: "It has been made as a punishment."}
      kettle: {aliases: [plates, stack], description: "She takes nothing in her tea, including tea."}
      bag: {aliases: [bell rope, sally], description: "The woollen grip of the rope pokes out, stained brown where the hands go."}
      sum: {aliases: [sums], description: "Nine hours, at four strokes a minute. She is trying to find the ones that she missed."}
      trapdoor: {aliases: [bolt, trap], description: "It leads down to the chapel, and the bolt is on this side."}
    npcs: [ringer]
    exits:
      up: belfry
      down: {to: chapel, via: trapdoor}

items:
  feather: {name: oily feather, aliases: [oil], roomText: "A feather stands in a dreg of oil.", description: "The keeper did her clockwork with it."}
  dipstick: {description: "Brass, marked in inches, and wet to the fifth. Whoever sold the oil might like to see that."}
  log:
    name: keeper's log
    aliases: [logbook, log book]
    description: >-
      The last page: "Equinox. Gale, thick rain, five boats out. 9.00, light good. 10.00, light good. Miss Quill's bell
      steady throughout, has not dropped a stroke. 10.20, child not in bed. 10.25, something in the shaft, like"
  clapper: {description: "A stone of iron, the shape of a tear. It has been slept with."}
  cap:
    name: postman's cap
    aliases: [hat]
    wearable: true
    description: Blue, with a badge, and lined with down.

npcs:
  sweep:
    name: Jory
    picture: {file: pictures/people/sweep.svg, text: "Emblem: a pigeon stands beside a sweep's brush."}
    aliases: [sweep, boy, lad, man]
    pronoun: he
    description: A chimney sweep, black to the eyes, with a pigeon inside his jacket.
    roomText: Jory the sweep is counting pigeons.
    greeting: '"Was that you, put the roofs back? Ta. I''d only nipped up to feed them. What''s it, Thursday?"'
    noTopicText: '"Never been down that one."'
    declineText: '"I only go down things I can see the bottom of. Try the sexton."'
    topics:
      pigeons: {keywords: [pigeons, birds, loft], text: '"Forty out, forty home. They don''t need a light, see. They just can''t think of anywhere else."'}
      hoist: {name: the hoist, keywords: [hoist, winch, jib, gantry, chapel, gap], text: '"Seized solid. We never needed it when there was the other way over. Now what was that?"'}
      you: {name: yourself, keywords: [me, myself, copy, drawing, child], text: {if: {flag: knows_last_name}, text: '"I''m mostly soot, myself. It''s what you do with it."', else: '"You''re Venn''s nipper, aren''t you? You''ve shot up, since Thursday."'}}
      gull: {name: the gull, keywords: [gull, cap, postman, weathercock, bell], text: '"Nervy things, gulls. They never nested there when the bell was going."'}
      night:
        name: that night
        keywords: [night, light, lamp, venn, mother, lighthouse, fog, boats]
        text: '"I saw the light come out of the bottom of the tower with legs under it. Across the court and into the ground. I''ve not told anyone, it sounds daft."'
  ringer:
    name: Miss Quill
    picture: {file: pictures/people/ringer.svg, text: "Emblem: a bell hangs from its beam."}
    aliases: [ringer, woman, lady]
    pronoun: she
    description: Thin as a rope, with a blacksmith's forearms. The bell took her hearing.
    roomText: {if: {flag: quill_cleared}, text: Miss Quill is rubbing out her sums., else: "Miss Quill sits on the bed, with an iron clapper in her arms."}
    greeting:
      if: {flag: quill_cleared}
      text: '"I MAY GO DOWNSTAIRS," says Miss Quill. "ON SUNDAY, PERHAPS."'
      else: >-
        "IT IS NO USE TALKING," says Miss Quill. "I STOPPED, YOU KNOW. I MUST HAVE. I COULD NOT HEAR IT, AND THEY DID NOT
        COME IN. NOBODY SHALL RING IT AGAIN, UNLESS I AM SHOWN OTHERWISE IN WRITING."
    noTopicText: She watches your mouth politely until it stops. She would have to be shown.
    declineText: '"NO, THANK YOU, I HAVE EATEN."'
    items: [clapper]

rules:
  draw_lamp_room:
    when: {verb: draw, room: [oil_store, gallery, lantern_court]}
    if: {has: [inked_pen, picture], flag: tower_open, not: {flag: lamp_room_drawn}}
    do:
      - say: >-
          You copy the picture, line for line, as the only survey that there is. Overhead something squeaks like a crayon,
          and the tower has a top.
      - set: lamp_room_drawn
      - reveal: {room: oil_store, exit: up}
      - score: 10
  cannot_draw_lamp_room:
    when: {verb: draw, room: oil_store}
    if: {not: {flag: lamp_room_drawn}}
    do:
      refuse:
        if: {has: inked_pen}
        text: A surveyor does not guess, and the plate showed only its roof. Did nobody ever draw it from the side?
        else: The nib is dry, and that was the sexton's last drop.
  use_picture:
    when: {verb: use, item: picture, room: oil_store}
    do: {perform: {verb: draw}}
  stair_to_nothing:
    when: {verb: go, direction: up, room: oil_store}
    if: {not: {flag: lamp_room_drawn}}
    do: {refuse: "You climb until there is no next step. The lamp room has been scraped off."}
  listen_to_shaft:
    when: {verb: [listen, shout], room: oil_store}
    do: {say: "The shaft brings up every sound from under the town. If someone called out down there, you would hear it at the very top."}
  down_the_shaft:
    when: {verb: [enter, climb, jump], item: shaft}
    do: {refuse: It is a foot wide. Whoever went down had to go round by the court.}
  see_the_socket:
    when: {enter: lamp_room}
    if: {not: {flag: lamp_gone}}
    do: [{say: "So the light did not fail. Somebody took it."}, {set: lamp_gone}]
  use_telescope:
    when: {verb: [use, look_through], item: telescope}
    do: {perform: {verb: examine, item: telescope}}
  listen_to_pots:
    when: {verb: listen, room: chimneys}
    do: {perform: {verb: examine, item: pots}}
  dip_the_tank:
    when: {verb: [dip, put, measure, open, search], item: [dipstick, tank], room: lamp_room}
    do: {refuse: "There are five inches of oil in the tank, as the dipstick shows. It would have lasted till morning."}

  oil_winch:
    when: {verb: oil, item: winch}
    if: {has: feather}
    do:
      - say: You work the feather in among the gears until it is a brown stump. Something lets go with a sigh.
      - remove: feather
      - set: winch_oiled
  feather_on_winch:
    when: {verb: [put, rub, dip], item: feather, target: winch}
    do: {perform: {verb: oil, item: winch}}
  winch_with_feather:
    when: {verb: [rub, clean, repair, touch], item: winch, target: feather}
    do: {perform: {verb: oil, item: winch}}
  nothing_to_oil_with:
    when: {verb: [oil, repair], item: winch}
    do:
      refuse: {if: {flag: winch_oiled}, text: It has had enough., else: "You have nothing that would get oil in among those gears."}
  swing_jib:
    when: {verb: [turn, pull, push, move, use, wave], item: [winch, jib]}
    if: {flag: winch_oiled, not: {flag: jib_swung}}
    do:
      - say: You wind, and the jib walks round and knocks on the chapel roof. The way east is open.
      - set: jib_swung
      - score: 5
  winch_sticks:
    when: {verb: [turn, pull, push, move, use, wave], item: [winch, jib]}
    do:
      refuse: {if: {flag: jib_swung}, text: It is where you want it., else: "You hang on the handle with both feet off the roof. The gears shriek, and stay put."}
  jump_the_gulf:
    when: {verb: [jump, cross], item: gulf}
    do: {refuse: "From wet slates, without a run? No."}
  notice_brackets:
    when: {verb: examine, item: brackets}
    timing: after
    do: {set: bridge_known}

  unbolt_trap:
    when: {enter: ringing_chamber}
    if: {not: {flag: trap_open}}
    do: [{say: "You draw the bolt of the trapdoor, to save going back by the roofs."}, {set: trap_open}]
  open_trap:
    when: {verb: [open, unlock, pull, lift], item: trapdoor, room: ringing_chamber}
    do: {refuse: It is open. You need only go down.}
  quill_sees_log:
    when: {verb: [show, give], item: log, npc: ringer}
    if: {not: {flag: quill_cleared}}
    do:
      - say: >-
          Miss Quill finds the line, and keeps her finger on it. "Has not dropped a stroke," she says, in quite a small
          voice. She holds out the clapper. "PUT IT BACK, WOULD YOU? AND GIVE IT A GOOD ONE."
      - give: clapper
      - set: quill_cleared
      - score: 10
  write_to_quill:
    when: {verb: [draw, write], room: ringing_chamber}
    do: {refuse: '"KIND," says Miss Quill, "BUT YOU WERE NOT THERE. IT MUST BE SOMEONE WHO WAS LISTENING."'}
  take_clapper:
    when: {verb: take, item: clapper}
    if: {not: {flag: quill_cleared}}
    do: {refuse: She has the forearms to keep it.}
  ring_bell:
    when: {verb: [ring, attack, knock, push, pull, repair], item: bell}
    if: {has: clapper}
    do:
      - say: >-
          You hook the clapper on, and swing it. The note goes through you and out to sea. The gull leaves the weathercock
          straight upwards, and its nest tips off and sails down into the chapel yard.
      - remove: clapper
      - set: bell_rung
      - move: {thing: cap, room: chapel_yard}
      - score: 5
  hang_clapper:
    when: {verb: [put, attach, combine], item: clapper, target: bell}
    do: {perform: {verb: ring, item: bell}}
  dumb_bell:
    when: {verb: [ring, attack, knock, push, pull], item: [bell, bag]}
    do:
      say: {if: {flag: bell_rung}, text: "It is a fine bell, and the town has had enough of it for now.", else: "Nothing but a dull tick. The bell needs its clapper put back."}
  shoo_gull:
    when: {verb: [shout, wave, clap, whistle, throw], room: belfry}
    if: {not: {flag: bell_rung}}
    do: {refuse: "The gull has been shouted at by experts, and thinks you rather quiet."}
