# The pen: the sexton's last drop, the arch, and then a barrel of the player's own making.
combinations:
  charge_pen:
    items: [pen, ink]
    gives: inked_pen
    text: There is just enough in the bottle to fill the nib.

rules:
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
    do: {refuse: That is not ink. Ink takes oak galls and old iron.}
  fill_at_barrel:
    when: {verb: [fill, use], item: pen, room: coopers_corner}
    do: {perform: {verb: dip, item: pen, target: barrel}}
  nothing_for_pen:
    when: {verb: fill, item: pen}
    do: {refuse: You have no ink here.}
  hard_water:
    when: {verb: [put, dip, throw], item: [galls, nails], target: [trough, pump, water, tarn]}
    do: {refuse: Ink wants soft water that will stay put. Rain would do.}
  dry_recipe:
    when: {verb: [combine, put], item: [galls, nails], target: [galls, nails, pen]}
    do: {refuse: "They need to steep together, in plenty of rain."}
  make_ink:
    when: {verb: make_ink, room: coopers_corner}
    do: {refuse: "Here is the rain. Put the galls and the iron in the barrel, and then dip your pen."}
  crush_galls:
    when: {verb: [break, squeeze], item: galls}
    do: {refuse: You can do that when you have some rain to put them in.}
