rooms:
  lantern_court:
    name: Lantern Court
    landmark: tree
    region: court
    description:
      - >-
        Six houses stand round a pear tree, with a lighthouse in the corner like a tall relation. Their doors are all
        upstairs, off a gallery, above the reach of spring tides. One window is lit.
      - if: {any: [{flag: well_drawn}, {visited: well_foot}]}
        text: Under the tree is a well.
        else: {if: {flag: all_crews}, text: "Under the tree is a round patch that your feet go out of their way to miss."}
    scenery:
      window: {name: lit window, aliases: [light], description: "A candle has been stood in it, to show someone the way home."}
      houses: {aliases: [doors], description: "Boots on the steps, nets on the rails. They only went out for the night."}
      tree: {name: pear tree, description: "There is a swing on it. You know which way it twists."}
      arch: Low, with a slight wobble on the left.
      patch: {name: round patch, aliases: [cobbles], description: "The cobbles have been scraped so thin that you can nearly see through the page."}
      swing: {enterable: true, description: "It is a long way down to the seat, now."}
      lighthouse:
        aliases: [tower]
        description:
          if: {flag: lamp_room_drawn}
          text: Grey granite, with a top in orange crayon.
          else: The lamp room has been taken off, neatly, like the top of an egg.
      gallery: {aliases: [stair, stairs, steps], description: "An outside stair goes up to it."}
    exits:
      south: pump_lane
      up: {to: gallery, via: gallery}
      down: {to: well_foot, door: well_lid, hidden: true}
  gallery:
    name: Gallery
    region: court
    description: >-
      A tarred walk runs round the court at the height of the pears. North is the green door of number four. The lit
      window is number two, to the south. The net loft gapes to the east, and west is the tower's iron door.
    scenery:
      walk: {aliases: [gallery, rail, court], description: "Your hand finds the splinter in the rail, and goes round it."}
      pears: Just out of reach. They always were.
      green_door: {name: green door, aliases: [number four, knocker], description: "The knocker is set low, for a child. It is not locked."}
      window: {name: lit window, aliases: [number two], description: "An old woman is sitting in it."}
      loft: {name: net loft, description: "It smells of old smoke."}
      dial:
        name: iron door
        aliases: [dial, lock, tower door, tower, lighthouse, combination]
        description:
          if: {flag: tower_open}
          text: It stands open, at 51.
          else: It has no keyhole, only a brass dial that can be set to any number up to 99.
    exits:
      down: lantern_court
      north: {to: kitchen, via: green_door}
      south: nans_room
      east: {to: net_loft, via: loft}
      west: {to: oil_store, via: dial, if: {flag: tower_open}, blockedText: "The iron door is locked, by a dial with numbers on it."}
  kitchen:
    name: Number Four
    aliases: [kitchen, home]
    region: court
    description: >-
      Two places are laid at the table, one with a cushion on the chair. Pencil marks climb the door frame. A slate hangs
      by the range, and a dresser takes up the whole north wall, which is nearer than it should be.
    scenery:
      table: {aliases: [places, plates], supporter: true, contains: [note], description: "Supper was served, and someone was called, and called again."}
      chair: {aliases: [cushion], enterable: true, description: "You would not need the cushion now."}
      marks:
        name: pencil marks
        aliases: [frame, door frame, height, door]
        description: >-
          One for each birthday, with your name beside it. Three foot ten, four foot one, four foot three. There they
          stop.
      slate:
        description: >-
          "INK: oak galls, old iron, a barrel of rain. Not pump water. TOWER: the child's height, in inches. Change it on
          birthdays."
      peg: {aliases: [pegs], description: "A high one and a low one. You reached for the low one."}
      range: {aliases: [stove], description: "Cold. A pan has boiled dry on it, and then gone on for some time."}
      dresser:
        aliases: [north wall, china]
        description: Blue china, glued down. It has worn a quarter circle in the floor, and there is a tiny keyhole among the cups.
      keyhole: {aliases: [cups], description: "It would take a key no longer than a finger joint."}
    exits:
      south: gallery
      east: nursery
      north: {to: closet, hidden: true}
  nursery:
    name: Your Room
    aliases: [nursery, bedroom]
    region: court
    description: >-
      The bed is five feet long. Rubbings of pennies and drain covers are pinned all over the wall. On the shelf, between
      a pot of paint and a jar of shells, is a clean shape in the dust where a toy boat stood.
    scenery:
      bed: {enterable: true, description: "A bolster has been put under the blanket, to look like somebody asleep. It would not fool you now."}
      bolster: {aliases: [blanket], description: "It did for long enough.", fixedText: You leave it tucked in.}
      rubbings:
        aliases: [pennies, covers, drain covers]
        description: You laid paper on a thing and rubbed with a crayon, and up came letters that were too worn to see. It seemed like magic.
      shelf: {aliases: [shape, dust, boat, toy boat], description: "About a foot long, and pointed at one end."}
      paint: {name: pot of paint, description: "LUMINOUS, for buoys. It has all been used, on something about a foot long."}
      shells: {name: jar of shells, aliases: [jar], description: "Sorted by size, and numbered. You were always going to be like this."}
    items: [picture, crayon]
    exits: {west: kitchen}
  closet:
    name: Drawing Closet
    aliases: [closet]
    region: court
    description: >-
      Four feet by ten, and papered with one child. The drawings by the door are shaky and blotted. They get better as
      they go along, some hundreds of them, until the last on the easel is a clean sheet with a hole in it.
    scenery:
      drawings: {aliases: [child, door], description: "Ears, mostly. She could not get the ears, and she would not have you go without the right ones."}
      easel: {aliases: [sheet, hole], description: "The hole is four foot three. The edges are not cut; it has been stepped out of."}
    items: [locket]
    exits: {south: kitchen}
  nans_room:
    name: Number Two
    aliases: [nan]
    region: court
    description:
      - A candle stands in the window, and has not burnt down.
      - {if: {flag: good_intent}, text: Six bowls have been washed and stacked., else: Six bowls are warming on the hob.}
      - The rest of the room is taken up by a box bed, with a gap under it.
    scenery:
      candle: {aliases: [window], description: "The flame is leaning over in a gale that stopped eleven years ago.", fixedText: '"They steer by that," says Nan.'}
      bowls: {aliases: [hob, soup], description: {if: {flag: good_intent}, text: "She dried each one twice.", else: "Barley broth, still just too hot."}, fixedText: '"You had yours at home," says Nan.'}
      bed:
        name: box bed
        aliases: [gap]
        description: {if: {flag: cat_fed}, text: "There is nothing under it now but fluff.", else: "The cat is at the very back of the gap, lying on a ball of blue wool."}
      needles: {aliases: [knitting], description: "Five steel pins, worn to the shape of her hands."}
    npcs: [nan, cat]
    exits: {north: gallery}
  net_loft:
    name: Net Loft
    aliases: [loft]
    region: court
    description:
      - Brown nets hang in folds, like the inside of a mushroom.
      - if: {flag: rack_down}
        text: A smoking rack lies on the floor, under its pulley and an empty cleat.
        else: High among the rafters is a smoking rack, under a pulley.
    scenery:
      nets: {aliases: [folds], description: "Mended and ready. They would not bear you."}
      rack:
        name: smoking rack
        aliases: [rafters]
        description: {if: {flag: rack_down}, text: "Bare sticks.", else: "Fifteen feet up, out of the way of cats."}
      pulley: It looks as if it would still run.
      cleat: {aliases: [knot, hitch], description: "Iron, and horned like a snail."}
    items: [herring, rope, twine]
    exits: {west: gallery}

items:
  note:
    name: folded note
    aliases: [paper]
    description: >-
      "I take the knife to the map tonight, so if anyone reads this it is you, grown, and it has all gone wrong. See Nan
      Garrity, and bring the others home before you come looking for me. The key of the well I have buried on the moor, where the chapel is due south and the sheepfold due
      west. I hope you never have to find it. Your loving Mother."
  picture:
    name: crayon picture
    aliases: [drawing]
    roomText: A picture of the lighthouse has pride of place.
    description: >-
      MY MUM'S LIGHT, BY ME. The lamp room is orange and has eight sides, all showing. Every pane has been counted and
      every dimension put in. It is a perfectly good survey.
  crayon: {name: wax crayon, description: "Orange, and chewed."}
  locket: {aliases: [hair, curl], description: "Under the glass is a curl of wet hair. It has never dried.", slot: "core:charm", modifiers: {"core:grit": 2, "core:wits": 1}, precious: true}
  herring: {name: smoked herring, aliases: [fish, kipper], description: "Mahogany, with a look of surprise.", roomText: {if: {flag: rack_down}, text: "A herring lies among its sticks.", else: "One herring hangs from it."}}
  rope:
    aliases: [line, coil]
    roomText: A rope comes down the wall to a cleat.
    description: {if: {flag: rack_down}, text: "Ten fathoms of good manila.", else: "Taut, and tied with a slippery hitch."}
  twine: {name: hank of twine, aliases: [twine, string], description: "Net twine, thin enough to go through anything."}
  wool: {name: ball of wool, aliases: [wool, yarn], description: "Navy five-ply, warm from the cat."}
  well_lid:
    name: well
    aliases: [lid, well lid, cover, padlock]
    description: A round iron lid with a padlock, over rungs going down. It was put on afterwards.
    initialState: locked
    key: well_key

npcs:
  nan:
    name: Nan Garrity
    picture:
      file: pictures/people/nan.svg
      text: "Emblem: a candle burns in front of two knitting needles with no wool on them."
    aliases: [woman, old woman, granny]
    pronoun: she
    description: Eighty, with her back to you and her face to the window. She was indoors when the court was scraped, and has not noticed.
    roomText: {if: {flag: good_intent}, text: "Nan Garrity sits with a gansey in her lap, and her hands still.", else: "Nan Garrity is knitting at the window, with no wool."}
    greeting:
      if: {flag: good_intent}
      text:
        if: {flag: all_crews}
        text:
          if: {flag: knows_last_name}
          text: '"I laid you out, lamb. And then on the Friday I saw you go by to the ferry, and I thought, well, good for her."'
          else: '"That''s all the boats in. I don''t know why I''ve left the candle."'
        else: '"Five boats, my lamb, and six in each. Ask me about any of them. I knew them all in their prams."'
      else: >-
        "There you are! Your mother's been calling and calling. The boats are late, and do you know, I can't think who's
        in ours. My hands know. I knit their names in the welt, in case. But that cat's had my wool."
    noTopicText: '"You always did ask things."'
    topics:
      wool:
        keywords: [wool, cat, fish, herring, knitting, hands, needles]
        text: {if: {flag: good_intent}, text: '"I''ve cast off."', else: '"Under the bed, and he''ll not come out for love. He only ever thought of two things, and the other was string."'}
      boats:
        name: the boats
        keywords: [boats, names, crews, crew, others, good intent]
        text: '"Our Good Intent, the Two Sisters, the Provider, the Girl Bettany, and the lifeboat that went out after. Nobody''s ever in only one book, lamb. They''ll be written somewhere."'
      two_sisters:
        name: the Two Sisters
        keywords: [two sisters, sisters, number one]
        text: '"Great ones for sending off for things, at number one. And never in when it came."'
      provider:
        name: the Provider
        keywords: [provider]
        text: '"That lot would carve their names on a baby. And everything that sinks fetches up somewhere."'
      girl_bettany:
        name: the Girl Bettany
        keywords: [girl bettany, bettany]
        text: '"If they weren''t at sea they were in the Sounding Line, each behind his own pot."'
      lifeboat:
        name: the lifeboat
        keywords: [lifeboat, perseverance, isbister, coxswain]
        text: '"Isbister would have the roll by heart, if he wasn''t in her. He always went north to sulk."'
      mother:
        name: your mother
        keywords: [mother, mum, venn, ysolde, letter, surveyor]
        text: '"Surveyor by day and the light by night, and you in between. She never left that lamp in her life. Not for anything."'
      light:
        name: the light
        keywords: [light, lighthouse, lamp, tower, night, dial]
        text: '"It didn''t go out, you know. It went down. I saw it pass the tower windows, one after another."'
      you:
        name: yourself
        keywords: [me, myself, child, toy boat]
        text: {if: {flag: knows_last_name}, text: '"You''re a good likeness. You''re a good child, too."', else: '"You''ve grown, since tea. Did you get your little boat to go?"'}
      drowning:
        name: the drowned
        keywords: [drowned, drown, died, dead]
        text:
          if: {flag: knows_last_name}
          text: '"I know, lamb. I combed the wet out of your hair. It''s no reason to stand in a draught."'
          else: '"We say late, in this court. They''re all only late, till they''re written down."'
      well:
        keywords: [well, key, cistern, cisterns, thirty one, last name]
        text: {if: {flag: all_crews}, text: '"You were told and told," she says, and will not look round.', else: '"What well?" says Nan. "All in good time."'}
  cat:
    picture: {file: pictures/people/cat.svg, text: "Emblem: a striped cat sits and glares."}
    article: the
    aliases: [tom, puss]
    pronoun: he
    symbol: "c"
    description: Eleven years older than he looks, and owed that many dinners.
    roomText: {if: {flag: cat_fed}, text: The cat is washing., else: "A cat glares from under the bed, on top of something blue."}
    greeting: &cat He has heard it all before, and none of it was fish.
    noTopicText: *cat
    declineText: *cat
    items: [wool]

rules:
  come_home:
    when: {enter: kitchen}
    if: {not: {flag: knocked}}
    do:
      - say: >-
          Your hand goes out to a peg before you know that there is one, and it goes out much too low. Beside the top
          pencil mark is a date, and beside the date, in the hand of your letter, your own name.
      - set: knocked
      - score: 10
      - heading: "Two: Thirty Names"
  open_green_door:
    when: {verb: [knock, open, push], item: green_door}
    do: {refuse: "Nobody answers, and the door swings in. You never used to knock."}
  knock_in_court:
    when: {verb: [knock, enter], item: [houses, window], room: lantern_court}
    do: {refuse: The doors are up the stair.}
  sit_on_swing:
    when: {verb: [play, push, wave], item: swing}
    do: {say: It twists to the left. You knew that it would.}
  set_dial:
    when: {verb: set, item: dial, words: "51"}
    if: {not: {flag: tower_open}}
    do: &tower_opens
      - say: Four foot three. The bolts go back, and the iron door swings in. She never had to change it again.
      - set: tower_open
      - score: 5
  enter_number:
    when: {verb: type, room: gallery, words: "51"}
    if: {not: {flag: tower_open}}
    do: *tower_opens
  wrong_number:
    when: {verb: [set, type], room: gallery}
    do:
      refuse: {if: {flag: tower_open}, text: It is open already., else: "The dial clicks round, and the bolts stay where they are. The keeper must have had some way to remember it."}
  force_tower:
    when: {verb: [open, unlock, turn, push, pull, use], item: dial}
    do:
      refuse: {if: {flag: tower_open}, text: "It is open, to the west.", else: "It wants a number. Try, for instance, set dial to 10."}
  lower_rack:
    when: {verb: [untie, lower, pull, take, cut, use], item: [rope, cleat]}
    if: {not: {flag: rack_down}}
    do:
      - say: You cast off the hitch, and the rack comes down with a clatter. You are left holding the rope.
      - set: rack_down
      - give: rope
  lower_by_rack:
    when: {verb: [lower, untie], item: [rack, herring]}
    if: {not: {flag: rack_down}}
    do: {perform: {verb: untie, item: rope}}
  herring_too_high:
    when: {verb: [take, pull, attack, knock, push, climb, jump], item: [herring, rack]}
    if: {not: {flag: rack_down}}
    do: {refuse: "It is fifteen feet up, and even a pole would not reach. It did not get up there by itself."}
  eat_herring:
    when: {verb: eat, item: herring}
    do: {refuse: "It is eleven years old. You know someone who would not mind."}
  feed_cat:
    when: {verb: [give, show, throw, wave], item: herring, npc: cat}
    if: {not: {flag: cat_fed}}
    do:
      - say: The cat comes out like a drawer, and takes the herring as a first instalment. You fish out the wool.
      - remove: herring
      - give: wool
      - set: cat_fed
      - score: 5
  play_with_cat:
    when: {verb: [give, show, throw, wave, play], item: twine, npc: cat}
    if: {not: {flag: cat_fed}}
    do:
      - say: You draw the end of the twine slowly past the bed. He holds out for nearly a yard. While he is killing it, you fish out the wool.
      - give: wool
      - set: cat_fed
      - score: 5
  trail_twine:
    when: {verb: [wave, use, pull, shake, lower, play], item: twine, room: nans_room}
    if: {not: {flag: cat_fed}}
    do: {perform: {verb: show, item: twine, target: cat}}
  second_helping:
    when: {verb: [give, show, throw, wave], item: herring, npc: cat}
    do: [{say: "He takes it as a first instalment."}, {remove: herring}]
  lure_cat:
    when: {verb: [drop, wave, use], item: herring, room: nans_room}
    do: &lure {perform: {verb: give, item: herring, target: cat}}
  herring_by_bed:
    when: {verb: [put, put_under], item: herring, target: {room: nans_room, scenery: bed}}
    do: *lure
  wool_under_cat:
    when: {verb: [take, pull], item: wool}
    if: {not: {flag: cat_fed}}
    do: {refuse: The cat lays a paw on it and shows you what is in the paw.}
  under_the_bed:
    when: {verb: [look_under, search], item: bed, room: nans_room}
    do: {perform: {verb: examine, item: {room: nans_room, scenery: bed}}}
  take_cat:
    when: {verb: [take, pull, push, move], item: cat}
    do: {refuse: You get four scratches and no cat.}
  stroke_cat:
    when: {verb: [touch, kiss, rub], item: cat}
    do: {say: "He sniffs your fingers, and sneezes, as he does at wet ink."}
  nan_knits:
    when: {verb: [give, show], item: wool, npc: nan}
    do:
      - say: >-
          The wool runs up into the needles, and a welt grows out of them with letters in it. Nan reads it with her
          thumb. "Col Garrity. Young Col. Peter. Sam Oddy and Ann. Lew Marrable. That's the Good Intent." The needles
          stop. "They're not late, are they?" she says. She takes the bowls off the hob.
      - say: Away to the east there is a long knocking, as the sea wall puts itself back for them to have walked on.
      - remove: wool
      - set: good_intent
      - reveal: {room: sea_wall, exit: east}
      - raise: crew_found
  boat_for_nan:
    when: {verb: [show, give], item: toy_boat, npc: nan}
    do: {refuse: '"So it went," says Nan. "I''m glad it went." She pinches out the candle, and it lights again.'}
  open_locket:
    when: {verb: open, item: locket}
    do: {refuse: It has been soldered shut.}
  climb_nets:
    when: {verb: climb, item: nets}
    do: {refuse: You get a yard up and go through. The rack was not put up there by climbing.}
  open_closet:
    when: {verb: [unlock, open, pull, move, push], item: [dresser, keyhole]}
    if: {has: tiny_key}
    do:
      - say: The tiny key turns, and the dresser swings out with all its china. There is a room behind it, to the north.
      - remove: tiny_key
      - set: closet_open
      - reveal: {room: kitchen, exit: north}
      - score: 10
  key_in_dresser:
    when: {verb: [use, turn_key], item: tiny_key, room: kitchen}
    do: {perform: {verb: unlock, item: dresser}}
  key_in_keyhole:
    when: {verb: put, item: tiny_key, target: [dresser, keyhole]}
    do: {perform: {verb: unlock, item: dresser}}
  dresser_holds:
    when: {verb: [unlock, open, pull, move, push, look_behind], item: [dresser, keyhole]}
    do:
      refuse: {if: {flag: closet_open}, text: It stands open., else: "It gives a hair's breadth, and a lock holds it. Wherever she lost that key, it was not in here."}
  measure_kitchen:
    when: {verb: measure, room: kitchen}
    do: {say: "Twelve feet, from the door to the dresser. From outside, the house is sixteen."}
