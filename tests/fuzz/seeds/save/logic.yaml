format: 1
world: "logic"
worldVersion: ""
savedAt: 2026-12-25T08:10:28Z
sitting: "20261225-081028-d9fb"
room: "Lab"
turn: 12
state:
  seed: "1"
  score: 0
  arrivals: 1
  visited:
    lab: "Lab"
  things:
    player/you: {name: "yourself", room: "lab"}
    button: {name: "button", seenIn: "lab"}
    dial: {name: "dial", seenIn: "lab"}
    fuse: {name: "fuse", seenIn: "lab"}
    bell: {name: "bell", seenIn: "lab"}
    hatch: {name: "hatch", seenIn: "lab"}
    crate: {name: "crate", seenIn: "lab"}
    idol: {name: "idol", holder: "crate", arrival: 1, seenIn: "lab"}
    acid: {name: "acid", seenIn: "lab"}
    chalk: {name: "chalk", seenIn: "lab"}
    spoon: {name: "spoon", seenIn: "lab"}
  counters:
    charge: 17
