format: 1
world: "house"
worldVersion: ""
savedAt: 2026-12-25T08:10:28Z
sitting: "20261225-081028-8bca"
room: "Jetty"
turn: 15
state:
  seed: "1"
  score: 5
  arrivals: 14
  previousRoom: "garden"
  visited:
    hall: "Hall"
    study: "Study"
    kitchen: "Kitchen"
    garden: "Garden"
    jetty: "Jetty"
  things:
    player/you: {name: "yourself", room: "jetty", arrival: 14}
    brass_lamp: {name: "brass lamp", holder: "player/you", arrival: 1, seenIn: "jetty"}
    sword: {name: "sword", holder: "player/you", arrival: 2, seenIn: "jetty"}
    felt_hat: {name: "felt hat", holder: "player/you", arrival: 3, seenIn: "jetty"}
    red_ball: {name: "red ball", holder: "player/you", arrival: 4, seenIn: "jetty"}
    blue_ball: {name: "blue ball", holder: "player/you", arrival: 5, seenIn: "jetty"}
    table: {name: "table", seenIn: "hall"}
    note: {name: "note", holder: "player/you", arrival: 6, seenIn: "jetty"}
    chest: {name: "chest", open: true, seenIn: "hall"}
    coin: {name: "coin", seenIn: "hall"}
    apple: {name: "apple", offStage: true, arrival: 12}
    iron_key: {name: "iron key", seenIn: "jetty"}
    oak_door: {name: "oak door", open: true, locked: false, seenIn: "hall"}
    oar_blade: {name: "oar blade", seenIn: "study"}
    npc/guard: {name: "guard", seenIn: "hall"}
    room/hall/clock: {name: "clock", seenIn: "hall"}
    room/hall/boards: {name: "boards", seenIn: "hall"}
    room/hall/stairs: {name: "stairs", seenIn: "hall"}
    room/kitchen/stove: {name: "stove", seenIn: "kitchen"}
  quests:
    crossing: {name: "Cross the river", status: active, reached: ["gate", "oar"]}
  flags:
    gate_open: true
  done:
    rule/first_sight_of_river: true
