classes:
  fighter:
    description: Stands and takes it, and knocks a foe out of its stride.
    attributes: {might: 3 + level/2, agility: 2, wits: 1, grit: 4}
    abilities: [guard, bash, heave]
    learns: {sweep: 2}
    wears: [sword]
    items: [potion]
    money: 10
  rogue:
    description: Is not there when the blow lands, and then picks a spot.
    attributes: {might: 2, agility: 4 + level/2, wits: 2, grit: 2}
    abilities: [guard, sidestep, sting]
    learns: {lunge: 2}
    wears: [dagger]
    items: [{id: potion, count: 2}]
    money: 25
  mage:
    description: Strikes from a distance, and never misses while the focus lasts.
    attributes: {might: 1, agility: 2, wits: 4 + level/2, grit: 2}
    abilities: [guard, flash, spark]
    learns: {flare: 2, patch_up: 3}
    wears: [staff]
    items: [potion]
    money: 15
