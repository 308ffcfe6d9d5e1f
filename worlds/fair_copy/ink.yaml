# The pen: the sexton's last drop, a barrel of the player's own making, and what can be put back on the island with it.
# It needs evidence that a thing was there.
combinations:
  charge_pen:
    items: [pen, ink]
    gives: inked_pen
    text: There is just enough in the bottle to fill the nib.

rules:
  draw_the_dead:
    when: {verb: draw, words: [boat, boats, crew, crews, drowned, dead, lifeboat, son, mother, child, person, people], except: {room: wreck}}
    if: {has: inked_pen}
    do: {refuse: "You get as far as the first line, and it begins to breathe. You rub it out quickly with your cuff. Places are one thing."}
  draw_yourself:
    when: {verb: draw, words: [me, myself, self]}
    do:
      refuse: {if: {flag: knows_last_name}, text: "It has been done, and by a better hand.", else: "You try a thumb. It comes out so exactly like that you feel cold, and stop."}
  draw_a_short_cut:
    when: {verb: draw, words: [key, money, coin, coins, shilling, shillings, oil, ice, rope, spade, food, sword, weapon, cap, clapper, wool, fish, herring], except: {room: wreck}}
    if: {has: inked_pen}
    do: {refuse: "It is a good likeness, and stays one. The ink puts back what a map has lost; it does not run a shop."}
  draw_the_sun:
    when: {verb: draw, words: [sun, sky, fog, weather], except: {room: wreck}}
    if: {has: inked_pen}
    do: {refuse: "Weather moves about, and so is left off maps. You would have to deal with the cause."}

  ink_pen:
    when: {verb: draw, words: pen}
    if: {has: [pen, ink]}
    do: {perform: {verb: combine, item: pen, target: ink}}
  open_ink:
    when: {verb: open, item: ink}
    do: {refuse: You need only dip a pen in it.}
  dip_pen:
    when: {verb: [dip, put, fill], item: pen, target: ink}
    do: {perform: {verb: combine, item: pen, target: ink}}
  fill_pen:
    when: {verb: fill, item: pen}
    if: {has: ink}
    do: {perform: {verb: combine, item: pen, target: ink}}
  pour_ink:
    when: {verb: [pour, put], item: ink, target: pen}
    do: {perform: {verb: combine, item: pen, target: ink}}
  charge_before_drawing:
    when: {verb: draw, room: pump_lane}
    timing: before
    if: {has: [pen, ink]}
    do: {perform: {verb: combine, item: pen, target: ink}}
  draw_the_court:
    when: {verb: draw, room: pump_lane}
    if: {has: inked_pen, flag: knows_entrance, not: {flag: court_drawn}}
    do:
      - say: >-
          You pace it off from the pump, and rule two short lines and a curve. The ink bites, and the nib runs dry. When
          you look up there is an arch in the north wall, and a cat going in under it.
      - set: court_drawn
      - remove: inked_pen
      - give: pen
      - reveal: {room: pump_lane, exit: north}
      - score: 15

  draw_the_well:
    when: {verb: draw, room: lantern_court}
    if: {has: inked_pen, flag: [well_seen, all_crews], not: {flag: well_drawn}}
    do:
      - say: >-
          Three paces from the tree, and four feet across. It is the first thing that you have not wanted to draw, and it
          comes out perfectly. There is a well, with a lid on it, and a way down.
      - set: well_drawn
      - reveal: {room: lantern_court, exit: down}
      - score: 5
  guess_the_well:
    when: {verb: draw, room: lantern_court, words: [well, hole, circle, ring, patch]}
    if: {not: {flag: well_drawn}}
    do:
      refuse:
        if: {flag: well_seen}
        text: The ink stands on the ground in beads. Not until the boats are in, she said.
        else: You do not know where it stood to a foot, or how wide it was. This was scraped harder than anything, and not from the Fair Copy alone.
  # What leads nowhere is tested inside `do`, and never refused, so that the solver need not follow it.
  draw_the_plank:
    when: {verb: draw, room: ferry_stage, words: [plank, planks, stage, board]}
    if: {has: inked_pen, flag: court_drawn}
    do:
      if: {flag: plank_drawn}
      then: {say: "All six planks are as black as they can be, and beyond them it really is water."}
      else:
        - say: >-
            You go over the outermost plank until it is as black as the rest. The ferryman puts a foot on it, and then his
            weight. "I'd been meaning to mention that," he says, and gives you back your fare.
        - set: plank_drawn
        - money: 6
  draw_the_garden:
    when: {verb: draw, room: inn, words: [garden, rows, vegetables, path, peas, leeks]}
    if: {has: inked_pen, flag: court_drawn}
    do:
      if: {flag: garden_known, not: {flag: garden_drawn}}
      then:
        - say: >-
            Four rows, of eighteen feet. You rule them off beyond the back window, and label them from the packets. Bettany
            goes out with a colander, and is some time. "They've all bolted," she says happily, and fills your pockets from
            the larder instead.
        - set: garden_drawn
        - give: [peas, peas]
        - score: 5
      else:
        say:
          if: {flag: garden_drawn}
          text: '"No more, thank you," says Bettany. "I''ve that lot to weed."'
          else: Something has gone from behind the inn. But how big was it, and what was in it? Bettany does not know herself.
  draw_the_stair:
    when: {verb: draw, room: customs_house, words: &stair [stair, stairs, step, steps, cellar, staircase]}
    if: {has: inked_pen, flag: [court_drawn, stair_known], not: {any: [{flag: stair_drawn}, {flag: cellar_found}]}}
    do:
      - say: >-
          One tread gives you all the others. You rule off thirteen more, and Mr Dray draws in his feet. "That is an
          alteration to Crown property," he says, "and I did not see it." A stair goes down.
      - set: stair_drawn
      - reveal: {room: customs_house, exit: down}
      - score: 5
  guess_the_stair:
    when: {verb: draw, room: customs_house, words: *stair}
    if: {has: inked_pen, not: {any: [{flag: stair_known}, {flag: cellar_found}]}}
    do: {refuse: "There was one, but whereabouts? A stair generally leaves some mark on a floor."}
  draw_the_bridge:
    when: {verb: draw, room: hoist, words: &bridge [bridge, footbridge, plank, walkway, gangway, way]}
    if: {has: inked_pen, flag: bridge_known, not: {flag: jib_swung}}
    do:
      - say: >-
          Two feet by ten, from bracket to bracket. You put in a handrail, which may not be historical. The way east is
          open.
      - set: [jib_swung, bridge_drawn]
      - score: 5
  guess_the_bridge:
    when: {verb: draw, room: hoist, words: *bridge}
    if: {has: inked_pen, not: {flag: jib_swung}}
    do: {refuse: "You would want to be very sure that there had been one, before you stood on it."}
  draw_the_steps:
    when: {verb: draw, room: gully, words: &steps [steps, stair, stairs, ladder, path, way]}
    if: {has: inked_pen, flag: sounding_righted, not: {flag: rope_tied}}
    do:
      - say: You copy the midshipman's steps, all sixty-two. They come up out of the slime with the Navy's broad arrow on them.
      - set: [rope_tied, steps_drawn]
      - score: 5
  guess_the_steps:
    when: {verb: draw, room: gully, words: *steps}
    if: {has: inked_pen, not: {flag: rope_tied}}
    do: {refuse: "If there was ever a way down, it was before the Fair Copy. Only a sailor would have cared."}
  draw_what:
    when: {verb: draw, room: [ferry_stage, inn, customs_house, hoist, gully]}
    if: {has: inked_pen, flag: court_drawn}
    do: {refuse: "The nib pricks up a little, as if something had once gone from here. But you would have to say what."}

  steep_galls:
    when: {verb: [put, dip, throw, combine, attach], item: galls, target: barrel}
    ambient: true
    do:
      - say: You crush the galls under your heel and tip them in. The rain turns the colour of tea.
      - remove: galls
      - set: galls_steeping
      - raise: barrel_stirred
  steep_nails:
    when: {verb: [put, dip, throw, combine, attach], item: nails, target: barrel}
    ambient: true
    do:
      - say: The nails go down in a smoke of rust.
      - remove: nails
      - set: iron_steeping
      - raise: barrel_stirred
  ink_is_made:
    when: {event: barrel_stirred}
    if: {flag: [galls_steeping, iron_steeping]}
    do:
      - say: Blackness blooms from the bottom, and fills the barrel from stave to stave. You could dip a pen in that.
      - score: 10
  refill_pen:
    when: {verb: [dip, put], item: pen, target: barrel}
    if: {flag: [galls_steeping, iron_steeping]}
    do:
      - say: You fill the pen, and your pocket flask as well. You will not run dry again.
      - remove: pen
      - give: inked_pen
      - learn: rule_off
  water_in_pen:
    when: {verb: [dip, put], item: pen, target: [barrel, trough]}
    do: {refuse: You write your name in water. It is not ink yet.}
  fill_at_barrel:
    when: {verb: [fill, use], item: pen, room: coopers_corner}
    do: {perform: {verb: dip, item: pen, target: barrel}}
  nothing_for_pen:
    when: {verb: fill, item: pen}
    do: {refuse: You have no ink here.}
  hard_water:
    when: {verb: [put, dip, throw], item: [galls, nails], target: [trough, pump, water, tarn]}
    do: {refuse: "That is the wrong sort of water, and it would not stay put."}
  dry_recipe:
    when: {verb: [combine, put], item: [galls, nails], target: [galls, nails, pen]}
    do: {refuse: "They need to steep together, in plenty of rain."}
  make_ink:
    when: {verb: make_ink, room: coopers_corner}
    do: {refuse: "This would be the place for it. But rain alone is only rain."}
  crush_galls:
    when: {verb: [break, squeeze], item: galls}
    do: {refuse: You can do that when you have some rain to put them in.}
