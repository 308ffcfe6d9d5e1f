# Where the robot and the thief start, and where the dark kills.
rooms:
  workshop:
    name: Workshop
    region: cellars
    dark: true
    description: Springs and cogs cover a bench. The cellar is west, and the mint east.
    scenery: {bench: {aliases: [springs, cogs], description: Nothing on it was ever finished.}}
    npcs: [robot]
    exits: {west: cellar, east: mint}
  mint:
    name: Mint
    region: cellars
    dark: true
    description: A coining press fills the room. The workshop is west.
    scenery: {press: {name: coining press, description: It is worked by a lever.}}
    items: [lever]
    npcs: [thief]
    exits: {west: workshop}
items:
  lever: {fixed: true}
  medal: {name: gold medal, kind: treasure, description: It is awarded for delegation.}
rules:
  stumble:
    when: {verb: go, region: cellars, dark: true, except: {direction: up}}
    do: [{say: The floor is not where you left it.}, {ask: revive}]
