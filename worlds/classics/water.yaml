# Water that is carried in a bottle.
items:
  water: {liquid: true, edible: true}
  bottle: {name: green bottle, vessel: true}
  pump: {name: iron pump, fixed: true, source: water}
  vine: {name: wilted vine, fixed: true, description: It would like a drink.}
  pear: {name: golden pear, kind: treasure, description: It is heavier than it is ripe.}
rules:
  revive:
    when: {verb: pour, item: water, target: vine}
    once: true
    do: [{remove: $item}, {move: {thing: pear}}, {say: "The vine shudders, flowers, and drops a golden pear."}]
