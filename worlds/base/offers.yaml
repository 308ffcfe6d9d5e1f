# What the action menus offer, in their order. Of two offers of the same command, the first counts.
offers:
  examine: {command: examine <item>, reach: sight}
  talk: {command: talk to <item>, label: Talk, itemIs: person}
  ask: {command: ask <item> about <topic>, itemIs: person}
  shop: {command: shop, label: Trade, itemIs: shopkeeper}
  attack: {command: attack <item>, itemIs: creature}
  take: {command: take <item>, itemIs: loose}
  buy: {command: buy <item>, itemIs: stock, reach: sight}
  read: {command: read <item>, itemIs: readable}
  open: {command: open <item>, itemIs: shut}
  close: {command: close <item>, itemIs: open}
  light: {command: light <item>, itemIs: ["off", light]}
  put_out: {command: put out <item>, itemIs: ["on", light]}
  switch_on: {command: switch on <item>, itemIs: ["off", not light]}
  switch_off: {command: switch off <item>, itemIs: ["on", not light]}
  wear: {command: wear <item>, itemIs: [wearable, not equipment, not worn]}
  take_off: {command: take off <item>, itemIs: [worn, not equipment]}
  equip: {command: equip <item>, itemIs: [equipment, not worn]}
  unequip: {command: unequip <item>, itemIs: [equipment, worn]}
  eat: {command: eat <item>, itemIs: edible}
  drink: {command: drink <item>, itemIs: liquid}
  fill: {command: fill <item>, itemIs: [vessel, held]}
  pour: {command: pour <item> on <target>, itemIs: [liquid, held]}
  enter: {command: enter <item>, itemIs: [enterable, not occupied]}
  leave: {command: leave <item>, itemIs: occupied}
  search: {command: search <item>, itemIs: [thing, not held, not loose]}
  use: {command: use <item>, itemIs: thing}
  use_on: {command: use <item> on <target>, itemIs: held}
  show: {command: show <item> to <target>, itemIs: held, targetIs: person}
  give: {command: give <item> to <target>, itemIs: held, targetIs: person}
  put_in: {command: put <item> in <target>, itemIs: held, targetIs: container}
  put_on: {command: put <item> on <target>, itemIs: held, targetIs: supporter}
  lead: {command: ask <item> to follow me, label: Ask to follow, itemIs: [person, not following]}
  stay: {command: ask <item> to wait here, label: Ask to wait, itemIs: following}
  sell: {command: sell <item>, itemIs: saleable}
  drop: {command: drop <item>, itemIs: held}

  # What was seen elsewhere
  find: {command: find <item>, label: Go there, reach: memory}
  recall: {command: remember <item>, reach: memory}

  # The same for everything of a sort, so that trying is left to the player
  tell: {command: tell <item> about <words>, itemIs: person, more: true}
  order: {command: tell <item> to <words>, itemIs: person, more: true}
  follow: {command: follow <item>, itemIs: not thing, more: true}
  wake: {command: wake <item>, itemIs: not thing, more: true}
  hug: {command: hug <item>, itemIs: person, more: true}
  take_anyway: {command: take <item>, itemIs: [thing, not held], more: true}
  read_anyway: {command: read <item>, itemIs: thing, more: true}
  open_anyway: {command: open <item>, itemIs: [thing, not open], more: true}
  unlock: {command: unlock <item> with <target>, itemIs: shut, targetIs: held, more: true}
  lock: {command: lock <item>, itemIs: shut, more: true}
  search_anyway: {command: search <item>, itemIs: thing, more: true}
  look_under: {command: look under <item>, itemIs: [thing, not held], more: true}
  look_behind: {command: look behind <item>, itemIs: [thing, not held], more: true}
  push: {command: push <item>, more: true}
  pull: {command: pull <item>, itemIs: thing, more: true}
  move: {command: move <item>, itemIs: [thing, not held], more: true}
  turn: {command: turn <item>, itemIs: thing, more: true}
  set: {command: set <item> to <words>, itemIs: thing, more: true}
  knock: {command: knock on <item>, itemIs: [thing, not held], more: true}
  climb: {command: climb <item>, itemIs: [thing, not held], more: true}
  enter_anyway: {command: enter <item>, itemIs: [thing, not held, not occupied], more: true}
  rub: {command: rub <item>, itemIs: thing, more: true}
  break: {command: break <item>, itemIs: thing, more: true}
  put_in_anyway: {command: put <item> in <target>, itemIs: held, targetIs: [thing, not held], more: true}
  wave: {command: wave <item>, itemIs: held, more: true}
  throw: {command: throw <item> at <target>, itemIs: held, targetIs: not held, more: true}
  tie: {command: tie <item> to <target>, itemIs: held, targetIs: thing, more: true}
  touch: {command: touch <item>, more: true}
  smell_it: {command: smell <item>, more: true}
  listen_to: {command: listen to <item>, more: true}

  # The place itself
  say: say <words>
  listen: listen
  smell: smell
  wait: wait
  explore: {command: explore, label: Go somewhere new}
  go: {command: go <words>, more: true}
  shout: {command: shout <words>, more: true}
  dig: {command: dig, more: true}
  jump: {command: jump, more: true}
  swim: {command: swim, more: true}
  sing: {command: sing, more: true}
  pray: {command: pray, more: true}
  sleep: {command: sleep, more: true}
