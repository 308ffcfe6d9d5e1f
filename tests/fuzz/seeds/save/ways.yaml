format: 1
world: "ways"
worldVersion: ""
savedAt: 2026-12-25T08:10:29Z
sitting: "20261225-081029-550f"
room: "Yew Walk"
turn: 10
state:
  seed: "1"
  score: 0
  arrivals: 8
  previousRoom: "walk1"
  visited:
    gate: "Gate"
    grotto: "Grotto"
    bough: "Bough"
    walk1: "Lime Walk"
    walk2: "Yew Walk"
  things:
    player/you: {name: "yourself", room: "walk2", arrival: 8}
    room/gate/oak: {name: "oak", seenIn: "gate"}
    room/gate/ramp: {name: "ramp", seenIn: "gate"}
    room/gate/ivy: {name: "ivy", seenIn: "gate"}
  exits:
    gate/north: {found: blocked}
    gate/west: {hidden: false}
