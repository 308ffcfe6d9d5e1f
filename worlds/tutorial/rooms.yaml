rooms:
  lawn:
    name: Under the Trees
    description: Long grass, and a wall all round. A path runs north, and a shed stands to the east.
    scenery:
      grass: It still has your shape in it.
      wall: Ten feet of smooth brick.
      path: It leads north.
      shed: It has no window.
    items: [torch]
    exits: {north: gateway, east: shed}
  gateway:
    name: Gateway
    description: The only gap in the wall, and it has been filled with iron.
    npcs: [goat]
    exits:
      south: lawn
      north: {to: lane, door: gate}
  shed:
    name: Shed
    description: Twine and flowerpots.
    dark: true
    scenery: {twine: It is too rotten to use., flowerpots: All are empty.}
    items: [crate]
    exits: {west: lawn}
  lane: {name: Lane, description: It runs downhill towards lit windows.}
