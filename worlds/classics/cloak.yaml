# A cloak that darkens one room.
player: {wears: [cloak]}
items:
  cloak: {name: black cloak, wearable: true, description: It is so black that the air round it looks dim.}
  hook: {name: brass hook, supporter: true, fixed: true}
  opal: {kind: treasure, description: It hoards what light there is.}
rooms:
  gallery:
    name: Gallery
    region: house
    dark: {here: cloak}
    description: Pale squares on the walls show where the pictures were. The hall is west.
    scenery: {squares: {aliases: [pictures], description: They are very well preserved.}}
    items: [opal]
    exits: {west: hall}
