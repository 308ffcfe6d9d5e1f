# yaml-language-server: $schema=../world.schema.json
# A small world to change into your own. Every .yaml file in this folder is read, so split this one as it grows.

# Saves are filed under the id.
id: starter
title: Starter
tagline: A lighthouse, and a boat that needs it.
intro: The tide has cut you off from the shore, and a boat is somewhere out there in the dusk. It needs a light.
startRoom: yard

rooms:
  yard:
    name: Lighthouse Yard
    description: Thrift grows between the flagstones. The tower stands to the north, and a shed leans away to the east.
    # Scenery can be examined, and is not listed.
    scenery:
      thrift: Pink, tough and wet.
      flagstones: Salt has whitened the cracks.
      tower: No light shows at the top.
      shed: It is held up by its tar.
    # An exit leads one way. The way back is the other room's own exit.
    exits:
      east: shed
      north: {to: lamp_room, door: door}

  shed:
    description: It is dry in here, and smells of paraffin.
    items: [key, tin]
    exits: {west: yard}

  lamp_room:
    name: Lamp Room
    description: From up here you can see weather on every side.
    items: [beacon]
    exits:
      south: {to: yard, door: door}

items:
  key: {name: brass key, description: It is worn smooth.}
  door: {name: green door, initialState: locked, key: key}
  tin: {name: tobacco tin, initialState: closed, contains: [matches]}
  matches: {description: There are three left.}
  beacon: {fixed: true, aliases: [lamp, wick], description: The wick is trimmed and ready.}

# The first rule whose `when` and `if` fit replaces what the command usually does.
rules:
  light_beacon:
    when: {verb: burn, item: beacon}
    if: {has: matches}
    do:
      - say: The second match catches.
      - set: beacon_lit
  no_flame:
    when: {verb: burn, item: beacon}
    do:
      - refuse: You have nothing to light it with.

# An ending is checked after every turn.
endings:
  seen:
    title: Seen
    if: {flag: beacon_lit}
    win: true
    text: Far out, a small green light turns towards you.
