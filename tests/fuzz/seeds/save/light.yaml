format: 1
world: "light"
worldVersion: ""
savedAt: 2026-12-25T08:10:28Z
sitting: "20261225-081028-0622"
room: "cave"
turn: 9
state:
  seed: "1"
  score: 0
  arrivals: 7
  previousRoom: "porch"
  visited:
    porch: "porch"
    cave: "cave"
  things:
    player/you: {name: "yourself", room: "cave", arrival: 5}
    torch: {name: "torch", seenIn: "porch"}
    box: {name: "box", holder: "player/you", arrival: 1, seenIn: "cave"}
    lamp_jar: {name: "jar", holder: "player/you", arrival: 2, open: false, seenIn: "cave"}
    glow_stone: {name: "glow stone", holder: "lamp_jar", arrival: 7, seenIn: "cave"}
    lever: {name: "lever", seenIn: "porch"}
    blinds: {name: "blinds", seenIn: "porch"}
    bone: {name: "bone", seenIn: "cave"}
