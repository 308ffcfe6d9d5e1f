# What the player's side can do. The foes' own moves are in creatures.yaml.
abilities:
  attack:
    description: A plain blow at one foe.
    verb: attack
    chance: &toHit 75 + 3*agility - 3*target.agility
    chanceLimits: &limits {from: 5, to: 95}
    damage: {from: might - target.armour, to: 3 + might - target.armour}
  flee:
    description: Get out the way you came.
    aliases: [run away, escape, run, retreat]
    chance: 65 + 4*agility - 4*target.agility
    chanceLimits: {from: 20, to: 95}
    text: "{The user} {user|breaks|break} away."
    missText: "{The target} {target|cuts|cut} {the user} off."
    do: {escape: true}
  guard:
    description: Take a quarter of this round's damage, and regain 2 focus.
    aliases: [defend, block, parry]
    aim: self
    if: {fighting: true}
    blockedText: There is nothing here to guard against.
    text: "{The user} {user|covers|cover} up."
    do: [{inflict: {id: covered, turns: 0}}, {restore: {amount: 2, resource: focus}}]

  bash:
    description: A blow that costs a foe its move.
    aliases: [interrupt]
    costs: {focus: 2}
    cooldown: 2
    chance: 90
    damage: {from: might/2 - target.armour, to: 2 + might/2 - target.armour}
    text: "{The user} {user|drives|drive} a shoulder into {the target}."
    do: {inflict: {id: stunned, turns: 1}}
  heave:
    x-optional: true
    description: A great blow, after which you take half as much again this round.
    costs: {focus: 2}
    chance: 90 + 3*agility - 3*target.agility
    chanceLimits: *limits
    damage: {from: 3*might/2 - target.armour, to: 3 + 3*might/2 - target.armour}
    text: "{The user} {user|puts|put} everything into one swing at {the target}."
    do: {inflict: {id: overreached, turns: 0, on: $user}}
  sweep:
    description: One swing at every foe, from out of their reach.
    aim: foes
    costs: {focus: 3}
    ranged: true
    chance: 85 + 3*agility - 3*target.agility
    chanceLimits: *limits
    damage: {from: might - target.armour, to: 2 + might - target.armour}
    text: The sweep catches {the target}.
  harden:
    x-optional: true
    description: A guard that also gives four more armour for three turns.
    aim: self
    cooldown: 4
    text: "{The user} {user|takes|take} a firmer stance."
    do: {inflict: [{id: covered, turns: 0}, {id: guarded, turns: 3}]}
  second_wind:
    x-optional: true
    description: Restores some health, in a fight.
    aim: self
    if: {fighting: true}
    blockedText: It only comes when you are hard pressed.
    cooldown: 12
    text: "{The user} {user|finds|find} a second wind."
    do: {restore: {from: 4 + grit, to: 6 + grit}}

  sidestep:
    x-optional: true
    description: Dodge whatever can miss this round, and be poised to hit back.
    aliases: [dodge]
    aim: self
    if: {fighting: true}
    blockedText: There is nothing here to dodge.
    costs: {focus: 1}
    cooldown: 1
    text: "{The user} {user|steps|step} smartly aside."
    do: [{inflict: {id: elusive, turns: 0}}, {inflict: {id: poised, turns: 1}}]
  sting:
    description: A dart that poisons, from a distance.
    costs: {focus: 2}
    cooldown: 2
    ranged: true
    chance: *toHit
    chanceLimits: *limits
    damage: {from: 1, to: 1 + might}
    text: "{The user} {user|stings|sting} {the target}."
    do: {inflict: {id: poisoned, turns: 3}}
  lunge:
    description: A sure thrust that goes round armour.
    costs: {focus: 3}
    cooldown: 1
    damage: {from: 2*agility/3 + might/2, to: 3 + 2*agility/3 + might/2}
    text: "{The user} {user|lunges|lunge} at {the target}."
  trip:
    x-optional: true
    description: Costs a foe its move.
    costs: {focus: 1}
    cooldown: 3
    damage: {from: 1, to: agility/2}
    text: "{The user} {user|hooks|hook} a foot round {the target}."
    do: {inflict: {id: stunned, turns: 1}}
  hamstring:
    x-optional: true
    description: A cut that takes three from a foe's might.
    costs: {focus: 2}
    cooldown: 3
    damage: {from: might - target.armour, to: 2 + might - target.armour}
    text: "{The user} {user|cuts|cut} low at {the target}."
    do: {inflict: {id: weakened, turns: 3}}

  spark:
    description: Never misses, from a distance, and armour is no help.
    costs: {focus: 2}
    ranged: true
    damage: {from: wits, to: 3 + wits}
    text: A spark burns {the target}.
  flash:
    x-optional: true
    description: Light in the eyes, which costs a foe its move.
    costs: {focus: 2}
    cooldown: 2
    chance: 90
    text: "{The user} {user|throws|throw} a flash straight at {the target}."
    missText: "{The target} {target|blinks|blink} at the right moment."
    do: {inflict: {id: stunned, turns: 1}}
  flare:
    description: Burns every foe, and spoils their aim.
    aim: foes
    costs: {focus: 3}
    cooldown: 3
    ranged: true
    damage: {from: wits/2, to: 2 + wits/2}
    text: White light sears {the target}.
    do: {inflict: {id: dazzled, turns: 3}}
  patch_up:
    description: Restores the health of whoever needs it most.
    aim: friend
    costs: {focus: 4}
    cooldown: 8
    text: "{The user} {user|patches|patch} {the target} up."
    do: {restore: {from: 2 + wits, to: 4 + wits}}
  ward:
    x-optional: true
    description: A guard that also halves damage for two more turns.
    aim: self
    cooldown: 4
    text: "{The user} {user|puts|put} up a glare that is hard to aim through."
    do: {inflict: [{id: covered, turns: 0}, {id: warded, turns: 2}]}
  beam:
    x-optional: true
    description: All of the light in one place, from a distance.
    costs: {focus: 4}
    cooldown: 3
    ranged: true
    damage: {from: 2*wits, to: 3 + 2*wits}
    text: A thin white beam bores into {the target}.
