# What the menus offer beyond the standard ones. Each holds for everything of its sort, so that none marks a solution.
offers:
  draw: {command: draw, label: Draw what is missing}
  draw_something: {command: draw <words>, more: true}
  correct: {command: correct <item>, itemIs: not held, region: drafts}
  erase: {command: rub out <item>, itemIs: not held, more: true}
  strike_out: {command: go <direction>, label: Strike out, room: [hard, cockle_bank, withy, pillars]}
  make_ink: {command: make ink, more: true}
  measure: {command: measure, label: Pace out the room, more: true}
  take_rubbing: {command: take a rubbing, more: true}
  pace_out: {command: measure <item>, itemIs: [thing, not held], more: true}
  fish: {command: fish for <item>, itemIs: [thing, not held], more: true}
  oil: {command: oil <item>, itemIs: thing, more: true}
  read_print: {command: read <item>, item: [letter, register, daybook, handbook, log, note, slate, tally]}
  untie: {command: untie <item>, item: [rope, cleat, rack]}
  ring: {command: ring <item>, item: [bell, sheep_bell]}
  set_dial: {command: set <item> to <words>, item: dial}
  turn_winch: {command: turn <item>, item: winch}
  open_gate: {command: open <item>, item: [spring_gate, town_gate, sea_gate]}
  shut_gate: {command: shut <item>, item: [spring_gate, town_gate, sea_gate]}
  put_in_hollow: {command: put <item> in <target>, itemIs: held, target: [barrel, trough, bell, tankards]}
  take_if_you_can: {command: take <item>, item: [ice, herring, wool, galls, ice_key, tiny_key, clapper], itemIs: not held}
