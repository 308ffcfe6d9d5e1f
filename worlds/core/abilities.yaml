abilities:
  attack:
    description: A plain blow at one foe.
    verb: attack
    chance: &toHit 75 + 3*agility - 3*target.agility
    chanceLimits: &limits {from: 5, to: 95}
    damage: {from: might - target.armour, to: 3 + might - target.armour}
  flee:
    description: Get out the way you came.
    aliases: [run away, escape]
    chance: 65 + 4*agility - 4*target.agility
    chanceLimits: {from: 20, to: 95}
    text: "{The user} {user|breaks|break} away."
    missText: "{The target} {target|cuts|cut} {the user} off."
    do: {escape: true}
  sweep:
    description: One swing at every foe.
    aim: foes
    costs: {focus: 3}
    chance: *toHit
    chanceLimits: *limits
    damage: {from: might - target.armour, to: 2 + might - target.armour}
  bash:
    description: A blow that costs a foe its next turn.
    costs: {focus: 2}
    cooldown: 3
    chance: *toHit
    chanceLimits: *limits
    damage: {from: might - target.armour, to: 3 + might - target.armour}
    do: {inflict: {id: stunned, turns: 1}}
  guard:
    description: Four more armour for three turns.
    aim: self
    costs: {focus: 2}
    text: "{The user} {user|takes|take} a firmer stance."
    do: {inflict: {id: guarded, turns: 3}}
  sting:
    description: A scratch that poisons.
    costs: {focus: 2}
    cooldown: 2
    chance: *toHit
    chanceLimits: *limits
    damage: {from: 1, to: 1 + might}
    text: "{The user} {user|stings|sting} {the target}."
    do: {inflict: {id: poisoned, turns: 3}}
  lunge:
    description: A sure thrust that goes round armour.
    costs: {focus: 3}
    cooldown: 1
    damage: {from: agility + might/2, to: 3 + agility + might/2}
    text: "{The user} {user|lunges|lunge} at {the target}."
  spark:
    description: Never misses, and armour is no help.
    costs: {focus: 2}
    damage: {from: wits, to: 3 + wits}
    text: A spark burns {the target}.
  flare:
    description: Burns and dazzles every foe.
    aim: foes
    costs: {focus: 4}
    cooldown: 3
    damage: {from: wits/2, to: 2 + wits/2}
    text: White light sears {the target}.
    do: {inflict: {id: dazzled, turns: 3}}
  patch_up:
    description: Restores the health of whoever needs it most.
    aim: friend
    costs: {focus: 4}
    cooldown: 8
    text: "{The user} {user|patches|patch} {the target} up."
    do: {restore: {from: 2 + wits/2, to: 4 + wits/2}}
