# A lamp that warns before it fails, and can be filled again.
items:
  lamp: {name: oil lamp, light: true, switchable: true, fuel: 100, properties: {weight: 2}}
  oil_drum: {fixed: true, description: There is enough in it to fill a lamp for ever.}
rules:
  pour_oil: {when: {verb: [pour, put], item: oil_drum, target: lamp}, do: {perform: {verb: fill, item: lamp}}}
  top_up:
    when: {verb: fill, item: lamp}
    if: {here: oil_drum}
    do: [{refuel: lamp}, {say: You fill the lamp to the brim.}]
messages:
  lampLow: "{The item} sputters. It has ten minutes left in it."
  lampOut: "{The item} goes out with a smell of regret."
