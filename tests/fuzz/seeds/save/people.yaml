format: 1
world: "people"
worldVersion: ""
savedAt: 2026-12-25T08:10:29Z
sitting: "20261225-081029-9ae2"
room: "Street"
turn: 10
state:
  seed: "1"
  score: 1
  arrivals: 3
  previousRoom: "inn"
  visited:
    inn: "Inn"
    street: "Street"
  things:
    player/you: {name: "yourself", room: "street", arrival: 3}
    coin: {name: "coin", offStage: true, arrival: 1}
    letter: {name: "letter", seenIn: "street"}
    ale: {name: "ale", holder: "player/you", arrival: 2, seenIn: "street"}
    npc/host: {name: "Mrs Orr", seenIn: "inn"}
    npc/child: {name: "child", seenIn: "inn"}
    npc/watchman: {name: "watchman", seenIn: "street"}
  quests:
    escort: {name: "See the child home", status: active, reached: ["ask"]}
  flags:
    asked: true
  done:
    npc/host/dialogue/start/drink: true
    npc/host/dialogue/start/name/given: true
    npc/host/dialogue/news: true
