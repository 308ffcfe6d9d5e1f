# The places that the boat passes.
kinds:
  river: {region: grounds, scenery: {river: {source: water, description: "It is brown, quick and sure of itself."}}}
rooms:
  jetty:
    name: Jetty
    region: grounds
    description: Three planks and a post. The river runs by to the east, and the garden is west.
    scenery: {planks: They are green and soft., post: The rope is tied to it.}
    items: [boat]
    exits:
      west: {to: garden, if: {not: {inside: boat}}, blockedText: Not in the boat.}
      east: {to: upper_reach, if: {inside: boat}, blockedText: You would need a boat.}
  upper_reach:
    name: Upper Reach
    kind: river
    description: The jetty is to the west, for now. Downstream, to the south, something is roaring.
    exits: {west: jetty, south: lower_reach}
  lower_reach:
    name: Lower Reach
    kind: river
    description: The roar is much nearer. An island slides by to the west.
    exits: {west: island, south: weir}
  weir:
    name: Weir
    region: grounds
    description: The river steps off a ledge here, and takes you with it.
  island:
    name: Island
    region: grounds
    description: A hump of shingle. A fallen willow leads north to the jetty, if you do not mind a jump at the end.
    scenery: {shingle: It rattles., willow: It will bear you one way.}
    items: [ingot]
    exits: {north: {to: jetty, if: {not: {inside: boat}}, blockedText: Not in the boat.}}
items:
  ingot: {name: silver ingot, kind: treasure, properties: {weight: 9}, seenFrom: lower_reach, description: It glints among the stones.}
