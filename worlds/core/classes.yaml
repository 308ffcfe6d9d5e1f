classes:
  fighter:
    description: Hits hard, lasts long, and likes a crowd.
    attributes: {might: 3 + level/2, agility: 2, wits: 1, grit: 4}
    abilities: [bash]
    learns: {sweep: 2, guard: 3}
    wears: [sword]
    items: [potion]
    money: 10
  rogue:
    description: Hard to hit, and quick to finish what poison has begun.
    attributes: {might: 2, agility: 4 + level/2, wits: 2, grit: 2}
    abilities: [sting]
    learns: {lunge: 2}
    wears: [dagger]
    items: [{id: potion, count: 2}]
    money: 25
  mage:
    description: Never misses while the focus lasts.
    attributes: {might: 1, agility: 2, wits: 4 + level/2, grit: 2}
    abilities: [spark]
    learns: {flare: 2, patch_up: 3}
    wears: [staff]
    items: [potion]
    money: 15
