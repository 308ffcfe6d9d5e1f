# The usual moves of a foe, each of which asks for another answer, and three creatures that make them.
abilities:
  crush:
    x-optional: true
    tell: "{The user} {user|rears|rear} up for a heavy blow."
    unstoppable: true
    chance: 95 + 3*agility - 3*target.agility
    chanceLimits: {from: 5, to: 100}
    damage: {from: 3 + 2*might - target.armour, to: 6 + 2*might - target.armour}
    text: "{The user} {user|comes|come} down on {the target} with all {user|its|their} weight."
  wind_up:
    x-optional: true
    tell: "{The user} {user|draws|draw} a long way back, and {user|takes|take} careful aim."
    pierces: true
    chance: 95 + 3*agility - 3*target.agility
    chanceLimits: {from: 5, to: 100}
    damage: {from: 2 + 2*might, to: 5 + 2*might}
    text: "{The user} {user|lets|let} fly at {the target}."
  falter:
    aim: self
    tell: "{The user} {user|is|are} wide open."
    exposure: 200
    text: "{The user} {user|recovers|recover}."
  brace:
    x-optional: true
    aim: self
    tell: "{The user} {user|sets|set} {user|itself|themselves}, and {user|waits|wait} for you to come on."
    exposure: 50
    counter: {damage: {from: 1 + might, to: 3 + might}}
    text: "{The user} {user|eases|ease} off."
  mend:
    description: heals one of its side
    aim: friend
    tell: "{The user} {user|turns|turn} to tend the hurt."
    text: "{The user} {user|mends|mend} {the target}."
    do: {restore: {from: 4 + 2*level, to: 6 + 2*level}}

creatures:
  rat:
    name: giant rat
    description: As long as your leg, without the tail.
    attributes: {might: 1}
    resources: {health: 8}
    moves: [attack, attack, falter]
    hitText: "{The user} bites {the target}."
    experience: 4
  spider:
    description: It has the patience of furniture.
    attributes: {might: 1, agility: 4}
    resources: {health: 10}
    moves: [sting, attack, brace]
    weakness: {text: Its legs are long and its waist is not., exposure: 200}
    experience: 7
  bandit:
    description: Thin, and armed.
    level: 2
    attributes: {might: 3, armour: 1}
    resources: {health: 16}
    moves: [attack, crush, falter]
    experience: 10
    loot: pockets
