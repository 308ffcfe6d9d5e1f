format: 1
world: "things"
worldVersion: ""
savedAt: 2026-12-25T08:10:29Z
sitting: "20261225-081029-58fc"
room: "Shop"
turn: 10
state:
  seed: "1"
  score: 0
  arrivals: 8
  visited:
    shop: "Shop"
  things:
    player/you: {name: "yourself", room: "shop"}
    gloves: {name: "gloves", seenIn: "shop"}
    brass_key: {name: "brass key", seenIn: "shop"}
    counter: {name: "counter", seenIn: "shop"}
    ledger: {name: "ledger", seenIn: "shop"}
    safe: {name: "safe", open: true, locked: false, seenIn: "shop"}
    hourglass: {name: "hourglass", holder: "bag", arrival: 2, seenIn: "shop"}
    jar: {name: "glass jar", holder: "counter", arrival: 7, open: true, seenIn: "shop"}
    sweet: {name: "sweet", holder: "player/you", arrival: 5, seenIn: "shop"}
    bag: {name: "bag", holder: "player/you", arrival: 8, seenIn: "shop"}
    radio: {name: "radio", seenIn: "shop"}
    bun: {name: "bun", seenIn: "shop"}
    armchair: {name: "armchair", seenIn: "shop"}
    cart: {name: "cart", seenIn: "shop"}
    gate: {name: "gate", seenIn: "shop"}
    excalibur: {name: "Excalibur", seenIn: "shop"}
    umbrella: {name: "umbrella", seenIn: "shop"}
    scissors: {name: "scissors", seenIn: "shop"}
    water_bowl: {name: "water bowl", seenIn: "shop"}
    water: {name: "water", seenIn: "shop"}
    map: {name: "map", seenIn: "shop"}
    room/shop/poster: {name: "poster", seenIn: "shop"}
