# The words with which a Doom level is written as a world. The importer fills in {0}, {1} and so on.

# Rooms. The importer goes round each list of sentences, and says only what has changed since the room before.
intro: You have a pistol and no map. Somewhere in this place is the way out.
introWithoutExit: You have a pistol and no map. Look around.
secretFound: You have found a secret.
adjectiveHidden: Hidden
adjectiveFlickering: Flickering
adjectiveDark: Dark
adjectiveLofty: Lofty
adjectiveLow: Low
adjectiveDim: Dim
adjectiveBright: Bright
adjectiveTerraced: Terraced
fewPaces: [two, two, two, three, four, five, six, seven, eight, nine, ten]
manyPaces: [ten, fifteen, twenty, twenty-five, thirty, forty, forty, fifty, fifty, sixty, eighty]
eastWest: east and west
northSouth: north and south
# In the sentence for each shape: {0} the noun, {1} the walls, {2} the paces, {3} "A hall", {4} "a hall", {5} the axis.
# Those "as before" are for a room with the walls of the last.
nook:
  - There is little more than standing room here, between walls of {1}.
  - This {0} is a few paces across, and lined with {1}.
  - You could almost touch the {1} on both sides at once.
  - "{3} has been left over here, in the {1}."
nookAsBefore:
  - There is room here to turn round, and not much more.
  - "{3} is tucked in here, out of the line of fire."
  - It is only {4}, three or four strides each way.
  - The walls close in to make {4}.
  - Whoever planned this {0} did not mean to stay in it.
stairs:
  - Steps climb between walls of {1}.
  - A flight of steps has been fitted in against the {1}.
  - The floor goes up by steps, and the {1} with it.
stairsAsBefore:
  - Steps climb here, too shallow to take one at a time.
  - The way goes by steps for {2} paces.
  - It is all steps here, and nowhere to stand level.
passage:
  - "{3} runs {5} for {2} paces, between walls of {1}."
  - For {2} paces, {5}, you have {1} on either hand.
  - This is {4} of {1}, with a clear shot from end to end.
  - Two long walls of {1} make {4} that lies {5}.
passageAsBefore:
  - "{3} goes on {5} for some {2} paces."
  - This {0} is straight, and there is nothing in it to get behind.
  - The place narrows to {4}, which lies {5}.
  - Anything at one end of this {0} can see the other.
winding:
  - The {0} twists out of sight between walls of {1}.
  - "{3} bends this way and that through {1}."
  - Corner follows corner here, all of them {1}.
  - You cannot see far along this {0}, for the {1} at every turn.
windingAsBefore:
  - The {0} doglegs, and you take each corner wide.
  - Here the way wanders for {2} paces, and is never straight for five.
  - This {0} is made of corners.
  - "{3} hooks round on itself, hiding its far end."
  - Every few steps the {0} turns, and shows you a little more.
open:
  - Walls of {1} enclose {4}, some {2} paces across.
  - This {0} is about {2} paces from end to end, and faced with {1}.
  - You stand in {4} of {2} paces or so, with {1} all round.
  - The walls are {1} here, and stand back to make {4}.
  - "{3} opens out, {2} paces of it, shut in by {1}."
openAsBefore:
  - The walls draw back, and leave {4} some {2} paces across.
  - This is {4}, with room to move and few places to hide.
  - It is {2} paces over this {0}, longest {5}.
  - "{3} takes up the next {2} paces."
  - You come out into {4}, and keep your back to the wall.
  - There is elbow room in this {0}, for you and for anything else.
vast:
  - This {0} is so wide that you have to guess at the {1} on the far side.
  - You are very small in {4} of {1}, {2} paces across.
  - It is {2} paces over this {0}, from {1} to {1}.
vastAsBefore:
  - The place opens into {4} that would take a while to cross at a run.
  - A shout would be some time in coming back across this {0}.
  - "{3} spreads for {2} paces, and you can be seen from all of it."
trim:
  - Part of it has been made good with {0}.
  - One side is {0}.
  - Here and there are stretches of {0}.
  - It gives way in places to {0}.
outdoors: [Overhead there is only sky., It lies open to the sky., "There is no roof, and the wind smells of burning.", You have the sky over you.]
partlyOutdoors: [Part of the ceiling is open to the sky., Daylight of a kind falls in through the roof., A piece of sky shows overhead.]
highCeiling: [The ceiling is a long way up., Your footsteps come back from a distant ceiling., It is taller than it has any need to be.]
lowCeiling: [You could put your palm flat on the ceiling., The roof comes down to just above your helmet., You find that you are stooping.]
flickering: [The light comes and goes., Something is wrong with the lamps., You see it all in flashes.]
dark: [It is very nearly dark., You can barely see your own hands., What light there is has come in with you.]
dim: [The light is poor., It is all in half shadow., The corners are left to your imagination., Your eyes take a moment to be of use.]
bright: [The light is hard and white., There is not a shadow in the place., The glare makes you squint.]
floorInSteps: [The floor rises in steps., "It is on several levels, with steps between.", Steps go up at one side.]
# {0} "Lava", {1} `liquidHurts` or nothing, {2} "lava".
flooded: ["{0} covers the floor{1}.", "You are wading in {2}{1}.", "There is {2} from wall to wall{1}."]
partlyFlooded: ["{0} lies over part of the floor{1}.", "{0} has pooled in the low places{1}.", "A stretch of {2} takes up one side{1}.", "You can hear {2} lapping, close by{1}."]
liquidHurts: ", and it burns"
floorHurts: [The floor burns through your boots., It hurts to stand here.]
# {0} the noun of the room before, {1} the direction in which that lies.
higher: ["You are well above the {0} to the {1}.", "It stands a storey higher than the {0}.", "The {0} is somewhere below you, to the {1}."]
lower: ["It lies well below the {0} to the {1}.", "You have come down a long way from the {0}.", "The {0} is above your head now, to the {1}."]
# {0} a direction, {1} "a hall" that can be seen there and not walked to.
view: ["Through a gap to the {0} you can see {1}.", "There is {1} to the {0}, in plain sight and out of reach.", "An opening to the {0} gives on {1}."]
viewDown: ["To the {0} you look down into {1}.", "There is a view over {1}, below and to the {0}."]
viewUp: ["You are overlooked from {1}, high to the {0}.", "Up to the {0}, out of reach, is {1}."]
viewLook: [You will have to find another way there., Nothing moves there while you watch., "It is close enough to shoot into, and to be shot from."]
skyLook: ["It is the wrong colour, and nothing flies in it.", It has not changed since you came.]
stepsLook: [They are worn in the middle., Something has been dragged up them., They are a little too high for people.]
terrainBuiltRoofed: interior
terrainBuiltOpen: street
terrainNaturalRoofed: cave
terrainNaturalOpen: hill

# What rooms are called, by shape, by whether anybody built them, and by whether they have a roof. The plainest is first.
nookBuiltRoofed: [alcove, closet, booth]
nookBuiltOpen: [corner, balcony, recess]
nookNaturalRoofed: [niche, hollow, pocket]
nookNaturalOpen: [ledge, cleft, hollow]
stairsBuiltRoofed: [stairway, staircase, stairwell]
stairsBuiltOpen: [stairway, ascent, ramp]
stairsNaturalRoofed: [climb, ascent, slope]
stairsNaturalOpen: [slope, ascent, climb]
passageBuiltRoofed: [corridor, passage, gallery]
passageBuiltOpen: [alley, walkway, lane]
passageNaturalRoofed: [tunnel, cleft, fissure]
passageNaturalOpen: [gully, ravine, defile]
windingBuiltRoofed: [passage, corridor, bend]
windingBuiltOpen: [walkway, lane, circuit]
windingNaturalRoofed: [tunnel, burrow, warren]
windingNaturalOpen: [trail, gorge, path]
smallBuiltRoofed: [room, chamber, lobby]
smallBuiltOpen: [yard, court, terrace]
smallNaturalRoofed: [cave, grotto, den]
smallNaturalOpen: [clearing, dell, shelf]
largeBuiltRoofed: [hall, chamber, gallery]
largeBuiltOpen: [courtyard, yard, square]
largeNaturalRoofed: [cavern, cave, vault]
largeNaturalOpen: [valley, basin, canyon]
vastBuiltRoofed: [hall, concourse, vault]
vastBuiltOpen: [plaza, compound, arena]
vastNaturalRoofed: [cavern, gulf, vault]
vastNaturalOpen: [plain, waste, valley]

# Keys, switches and exits
switchAdjectives: [square, round, lit, worn, black, brass, cracked, sunken, small, large, greasy, bent]
exitTitle: The way out
secretExitTitle: The secret way out
exitText: The noise stops behind you. You are out.
floorRises: a floor grinds upward
floorSinks: something heavy sinks
doorOpens: a door rumbles open
liftStarts: a lift starts to move
stepsRise: steps rise, one after another
keyOutOfReach: You can see it, but something will have to move before you can reach it.
targetLook: It is out of reach, and pocked with bullet holes.
switchLook: It is made to be pushed.
portalLook: One step would take you out of this place.
controlOutOfReach: Something will have to move before you can get at it.
secretExitAdjective: unmarked
targetNoun: target
switchNoun: switch
portalNoun: portal
exitAdjective: exit
tripwireClicks: Something clicks underfoot.
targetHit: Your shot rings off it.
switchPushed: Clunk.
heardNear: Close by, {0}.
keyLook: It opens whatever is marked in {0}.
needsKey: You need the {0} key for that.
heardFar: Far away to the {0}, {1}.
heardSomewhere: Somewhere to the {0}, {1}.
controlSpent: It has done all that it can.

# Ways
doorAdjectives: [steel, riveted, heavy, scarred, ribbed, dented, narrow, broad, battered, plated, striped, oily, tall,
  squat, pitted, sooty]
lockedDoorName: "{0} {1} door"
doorName: "{0} door"
panelName: "{0} panel"
panelSentence: To the {0}, one panel does not quite match the rest.
panelLook: There is a draught along its edge. It might give if you pushed it.
panelOpens: The panel slides up, and there is a way behind it.
drop: You drop down.
dropForGood: You drop down. It is too high to climb back.
climbOver: You get up on something high, and drop down beyond it.
rideLift: You ride the lift.
leap: You take a run, and clear the gap.
teleport: There is a green flash, and you are somewhere else.

# What carries the player or bars their way: its scenery, if it can be seen; its sentence while it is `barring` the ways
# {0}, and when they are `clear`; and what is said to one whom it has `blocked`.
lock:
  blocked: It will not work without the right key.
shutter:
  scenery: shutter
  look: It has no handle. Something else must work it.
  barring: ["A shutter is down across the way {0}.", "The way {0} ends at a shutter."]
  clear: ["The shutter over the way {0} has been raised.", "The way {0} passes under a raised shutter."]
  blocked: A shutter closes the way. It is worked from somewhere else.
lift:
  scenery: lift
  look: It is a plain platform, with no rail.
  barring: ["The way {0} is by a lift, which is not running.", "A lift stands idle on the way {0}."]
  clear: ["A lift serves the way {0}.", "The way {0} is by lift."]
  blocked: The lift does not answer. It is called from somewhere else.
pit:
  scenery: platform
  look: It is a part of the floor that is made to rise.
  barring: ["The way {0} needs a platform that lies too low.", "A sunken platform breaks the way {0}."]
  clear: ["A platform has risen to make a way {0}.", "The way {0} crosses a raised platform."]
  blocked: There is no footing that way. Something would have to rise.
slab:
  scenery: slab
  look: It runs in grooves, and is far too heavy to shift by hand.
  barring: ["A slab blocks the way {0}.", "The way {0} is stopped by a slab."]
  clear: ["A slab has sunk out of the way {0}.", "The way {0} leads over the top of a sunken slab."]
  blocked: A slab stands in the way. Something must lower it.
ledge:
  scenery: ledge
  look: You could drop from it, but not climb back.
  clear: Going {0} means dropping from a ledge.

# The player, supplies and monsters
classLook: The last one standing.
kitName: medical kit
kitLook: It restores 15 to 20 health.
kitUsed: You patch the worst of it.
weakenedName: wounded {0}

# The player starts with the first.
gear:
  - {type: 0, name: pistol, slot: weapon, bonus: 1, look: It is better than your fists.}
  - {type: 2005, name: chainsaw, slot: weapon, bonus: 2, look: It starts on the first pull.}
  - {type: 2001, name: shotgun, slot: weapon, bonus: 3, look: It pumps with a sound that you could get fond of.}
  - {type: 2002, name: machine gun, slot: weapon, bonus: 4, look: "It is heavy, and in a hurry."}
  - {type: 82, name: double shotgun, slot: weapon, bonus: 5, look: Both barrels go at once.}
  - {type: 2003, name: rocket launcher, slot: weapon, bonus: 6, look: It is best used from some way off.}
  - {type: 2004, name: energy rifle, slot: weapon, bonus: 7, look: It hums against your ribs.}
  - {type: 2006, name: energy cannon, slot: weapon, bonus: 9, look: It takes a breath before it fires.}
  - {type: 2018, name: armoured vest, slot: body, bonus: 1, look: "It is scuffed, but whole."}
  - {type: 2019, name: plated suit, slot: body, bonus: 2, look: "It would stop a truck, once."}

# The moves that monsters announce, as abilities of the world. They may also use those of `core`.
x-moves:
  heavy: &heavy # To be guarded against.
    unstoppable: true
    chance: &aimed 95 + 3*core:agility - 3*target.core:agility
    chanceLimits: &limits {from: 5, to: 100}
    damage: {from: 2 + 2*core:might - target.core:armour, to: 5 + 2*core:might - target.core:armour}
  aimed: &piercing # To be stopped.
    pierces: true
    chance: *aimed
    chanceLimits: *limits
    damage: {from: 1 + 2*core:might, to: 3 + 2*core:might}
  open: &open {aim: self, exposure: 200}
moves:
  take_aim: {<<: *piercing, tell: "{The user} stands still, and takes aim.", text: "{The user} puts a round through you."}
  kindle: {<<: *piercing, tell: "Fire gathers in front of {the user}.", text: "The fire bursts on you."}
  barrage: {<<: *heavy, tell: "{The user} plants itself to let fly with everything.", text: "{The user} fills the air with shot."}
  charge: {<<: *heavy, tell: "{The user} lines itself up to charge.", text: "{The user} comes through you."}
  maul: {<<: *heavy, tell: "{The user} draws back both arms.", text: "{The user} knocks you across the floor."}
  reload: {<<: *open, tell: "{The user} has to reload.", text: "{The user} is loaded again."}
  overshoot: {<<: *open, tell: "{The user} has overshot, and has its back to you.", text: "{The user} turns round."}
  gape: {<<: *open, tell: "{The user} gapes, and shows you its soft inside.", text: "{The user} shuts its mouth."}
  vent: {<<: *open, tell: "{The user} has overheated, and opens its vents.", text: "{The user} has cooled."}
  fade: {aim: self, exposure: 25, tell: "{The user} thins to a shimmer.", text: "{The user} is there again."}
  snap:
    aim: self
    exposure: 50
    counter: {damage: {from: 1 + core:might, to: 2 + core:might}}
    tell: "{The user} crouches, ready for whatever comes near."
    text: "{The user} tires of waiting."

monsters:
  - type: 3004
    name: dead rifleman
    threat: 1
    agility: 1
    description: He still keeps step with somebody.
    moves: ["core:attack", take_aim]
    hitText: "{The user} fires from the hip."
  - type: 9
    name: dead sergeant
    threat: 2
    agility: 1
    description: He holds his shotgun as if it were all that he remembers.
    moves: [barrage, reload]
  - type: 84
    name: uniformed guard
    threat: 2
    agility: 2
    description: He looks as lost here as you are.
    moves: ["core:attack", "core:attack", reload]
    hitText: "{The user} fires a short burst."
  - type: 3001
    name: fire thrower
    threat: 2
    agility: 2
    description: Thin, brown and spiked, with a flame cupped in one hand.
    moves: [kindle, "core:attack", "core:falter"]
    hitText: "{The user} rakes {the target} with its claws."
  - type: 3006
    name: flying skull
    threat: 1
    agility: 4
    description: It burns as it comes, and it comes straight.
    moves: [charge, overshoot]
  - type: 65
    name: heavy gunner
    threat: 3
    agility: 1
    description: The barrels of his gun are already turning.
    moves: ["core:attack", barrage, barrage, reload]
    hitText: "{The user} walks a line of bullets on to {the target}."
  - type: 3002
    name: charging beast
    threat: 3
    agility: 2
    description: It is mostly jaw.
    moves: [charge, overshoot, snap]
  - type: 58
    name: shimmering beast
    threat: 3
    agility: 5
    description: You see it only by what it bends.
    moves: [fade, charge, overshoot]
    weakness: {text: Its eyes do not shimmer.}
  - type: 3005
    name: floating maw
    threat: 4
    agility: 1
    description: One eye, one mouth, and no reason to stay up.
    moves: [gape, kindle, snap]
  - type: 71
    name: skull spawner
    threat: 4
    agility: 1
    description: Something is always on its way out of it.
    moves: [gape, "core:attack", "core:attack"]
    hitText: "{The user} spits a burning skull at {the target}."
  - type: 66
    name: tall skeleton
    threat: 5
    agility: 4
    description: It is far quicker than bones should be.
    moves: [take_aim, maul, "core:falter"]
    weakness: {text: One pin holds its spine together.}
  - type: 69
    name: horned brute
    threat: 5
    agility: 2
    description: Green fire drips from its fists.
    moves: [kindle, maul, "core:attack"]
    hitText: "{The user} cuffs {the target}."
  - type: 68
    name: walking brain
    threat: 5
    agility: 2
    description: It rides on four steel legs.
    moves: [barrage, "core:attack", vent]
    hitText: "{The user} stitches {the target} with bolts of light."
    weakness: {text: Nobody has thought to armour the brain.}
  - type: 67
    name: bloated gunner
    threat: 6
    agility: 0
    description: Each arm ends in a furnace.
    moves: [barrage, barrage, vent]
  - type: 64
    name: flame caller
    threat: 6
    agility: 5
    description: When it lifts its arms, the air begins to smoke.
    moves: [kindle, "core:mend", "core:falter"]
  - type: 3003
    name: horned lord
    threat: 7
    agility: 2
    description: It has to stoop for the ceiling.
    moves: [maul, kindle, snap, "core:falter"]
  - type: 7
    name: great spider
    threat: 8
    agility: 1
    description: A brain the size of a hut, on legs like cranes.
    moves: [take_aim, barrage, vent]
    weakness: {text: A hose runs bare from the brain to the gun.}
  - type: 16
    name: iron giant
    threat: 9
    agility: 2
    description: You feel each step before you hear it.
    moves: [barrage, take_aim, reload, maul]
    weakness: {text: Its belly is held in with wire.}
  - {type: 72, name: hanging doll, threat: 1, agility: 0, description: It turns slowly on its rope., moves: ["core:falter"]}
  - {type: 88, name: buried brain, threat: 8, agility: 0, description: It pulses behind a slit in the wall., moves: [fade, kindle, gape]}

# Textures and flats are given by the starts of their names. The first row that fits counts, or else the last material.
materials:
  - textures: [COMP, AQCOMP, PLANET, SPACEW]
    adjectives: [Humming, Blinking, Control]
    walls: [blinking computers, consoles and racks, dead and dying screens]
    look: Most of it is still working something out.
    details:
      - {name: printout, sentence: A printer has run its whole box of paper out on to the floor., look: "It says the same six digits, for about a mile."}
      - {name: screen, sentence: One screen asks whether you are sure., look: The only button left is Yes.}
      - {name: chair, sentence: "A chair is still turning, very slowly.", look: The seat is cold.}
      - {name: mug, sentence: Somebody's mug stands on a console., look: The coffee has grown a lid.}
  - textures: [TEK, AQTECH]
    adjectives: [Wired, Cabled, Ticking]
    walls: [bare circuitry, looms of cable, open wiring]
    look: The covers have been taken off, and not by an electrician.
    details:
      - {name: sparks, sentence: Sparks drip from a broken conduit., look: They die before they land.}
      - {name: relay, sentence: "A relay clicks over, and thinks better of it.", look: It has worn a bright spot in its contact.}
      - {name: toolbag, sentence: A toolbag hangs from a junction box., look: Everything heavy has been taken out of it.}
  - textures: [PIPE, AQPIPE]
    adjectives: [Piped, Hissing, Dripping]
    walls: [close-packed pipes, lagged pipework, ducts and valves]
    look: They knock now and then, from the inside.
    details:
      - {name: gauge, sentence: The needle of a gauge is bent round its stop., look: The red part of the dial is a long way behind it.}
      - {name: steam, sentence: Steam feathers from a joint., look: It smells of meat.}
      - {name: bucket, sentence: A bucket has been put under a leak., look: The leak has gone through it.}
  - textures: [CRAT]
    adjectives: [Stacked, Cargo, Storage]
    walls: [stacked crates, packing cases, stencilled boxes]
    look: They are marked THIS WAY UP, on several sides.
    details:
      - {name: straw, sentence: "One case has burst, and spilt its straw.", look: It was opened from within.}
      - {name: clipboard, sentence: A clipboard hangs on a nail., look: The count stops in the middle of a seven.}
      - {name: pallet, sentence: A pallet has been stood on end for a shield., look: It did not answer.}
  - textures: [STARG, AQPANL, GRAY, ICKWALL]
    adjectives: [Grey, Drab, Ashen]
    walls: [grey panelling, drab sheeting, damp grey board]
    look: It was chosen not to show the dirt, and has been let down.
    details:
      - {name: notice, sentence: A notice gives the number of days since the last accident., look: Somebody had time to change it to 0.}
      - {name: handprint, sentence: "There is a handprint, and then a long smear.", look: It points the way that you came.}
      - {name: rota, sentence: A cleaning rota is taped up at eye level., look: "It is your week, apparently."}
      - {name: mould, sentence: Mould has drawn a map on one wall., look: It is not of here.}
  - textures: [STAR]
    adjectives: [Panelled, Ribbed, Tan]
    walls: [ribbed tan panels, moulded panels, sand-coloured cladding]
    look: They came flat in a box, like the rest of the base.
    details:
      - {name: intercom, sentence: An intercom breathes quietly on the wall., look: "You say nothing, and it listens."}
      - {name: extinguisher, sentence: An extinguisher has been emptied at something., look: The foam has set round a hoofprint.}
      - {name: locker, sentence: A locker hangs open., look: There is a photograph of a dog in it.}
      - {name: arrow, sentence: A painted arrow points to an assembly point., look: "It has been turned round, in another colour."}
  - textures: [SILVER, SHAWN, LITE, AQLITE]
    adjectives: [Polished, Steel, Silver]
    walls: [polished steel, bright alloy, brushed metal]
    look: You look terrible in it.
    details:
      - {name: reflection, sentence: "Your reflection keeps pace with you, slightly late.", look: It looks over its shoulder before you do.}
      - {name: scratches, sentence: Four long scratches spoil the finish., look: They are further apart than your fingers will go.}
      - {name: drain, sentence: The floor slopes to a very clean drain., look: It has been needed.}
  - textures: [METAL, SUPPORT, AQMETL, AQSUPP, AQSECT, MIDBARS]
    adjectives: [Iron, Riveted, Girdered]
    walls: [riveted iron, black girders, bolted plate]
    look: It is thick enough to have been meant to keep something in.
    details:
      - {name: rivets, sentence: "A row of rivets has been popped, one after another.", look: They are lying on your side.}
      - {name: hook, sentence: A hook swings on a gantry., look: There is no draught.}
      - {name: weld, sentence: Somebody began to weld up a crack here., look: The weld gets hastier as it goes.}
      - {name: dent, sentence: There is a dent in the wall at twice your height., look: It has knuckles.}
  - textures: [BRONZE, AQRUST, BROWN]
    adjectives: [Rusty, Brown, Plated]
    walls: [rust-brown plate, flaking metal, old brown sheeting]
    look: It comes off on your glove.
    details:
      - {name: streaks, sentence: Rust has run down in long streaks., look: Some of them are rust.}
      - {name: fan, sentence: A fan labours behind a grille., look: "Something is caught in it, and goes round."}
      - {name: casings, sentence: Spent casings roll under your boots., look: "They lead backwards in a line, and stop."}
      - {name: stencil, sentence: A stencil says that this is level B., look: It does not say of what.}
      - {name: helmet, sentence: A helmet has rolled against the wall., look: It is your size.}
  - textures: [SLAD, NUKE, SLIME]
    adjectives: [Stained, Corroded, Green]
    walls: [corroded green metal, etched plate, slimy sheeting]
    look: It is soft, in places.
    details:
      - {name: tidemark, sentence: A tidemark runs round at the height of your chin., look: It is still wet.}
      - {name: sign, sentence: A warning sign has been eaten down to its exclamation mark., look: That seems to cover it.}
      - {name: boots, sentence: A pair of boots stands by itself., look: They have no soles.}
  - textures: [CEMENT, AQCONC, MODWALL, STUCCO, AQTILE, MC]
    adjectives: [Concrete, Pale, Cracked]
    walls: [poured concrete, pale blockwork, cracked render]
    look: The grain of the shuttering is still in it.
    details:
      - {name: crack, sentence: A crack runs from the floor to above your head., look: Warm air comes out of it.}
      - {name: sandbags, sentence: Sandbags have been heaped into half a wall., look: They face the wrong way.}
      - {name: tally, sentence: "Somebody has kept a tally here, in chalk.", look: It gets to nineteen.}
      - {name: pockmarks, sentence: Pockmarks outline a large shape on one wall., look: "Every shot missed, or every shot went through."}
  - textures: [BRICK, BIGBRIK, BSTONE, CASTLE]
    adjectives: [Brick, Crumbling, Mortared]
    walls: [old brick, sooty brickwork, crumbling masonry]
    look: It is much older than anything that people built here.
    details:
      - {name: arch, sentence: "An arch has been bricked up, from the other side.", look: The mortar has oozed through to yours.}
      - {name: ring, sentence: An iron ring is set low in the wall., look: The brick round it is polished.}
      - {name: soot, sentence: Soot fans up from a scorch on the ground., look: "There is a clean patch in it, with arms."}
      - {name: weeds, sentence: Grey weeds have rooted in the joints., look: They turn to follow you.}
  - textures: [MARB, GSTON, GSTFONT]
    adjectives: [Marble, Carved, Solemn]
    walls: [green marble, veined stone, carved green slabs]
    look: The veins have a pulse, if you watch for long.
    details:
      - {name: face, sentence: A horned face is carved overhead., look: "It was done from life, and respectfully."}
      - {name: inscription, sentence: An inscription goes all the way round., look: "You cannot read it, and your nose begins to bleed."}
      - {name: basin, sentence: A stone basin stands against the wall., look: It is not for washing in.}
      - {name: frieze, sentence: A frieze shows a procession., look: The last figure has your boots.}
  - textures: [WOOD, PAN]
    adjectives: [Timbered, Creaking, Wooden]
    walls: [dark timber, tarred planks, worm-eaten panelling]
    look: No tree grew like that.
    details:
      - {name: beam, sentence: "A beam creaks, and another answers.", look: There are rope marks on it.}
      - {name: nails, sentence: "Nails have been driven in at shoulder height, in pairs.", look: They have been used more than once.}
      - {name: splinters, sentence: "Splinters lie about, as long as your arm.", look: Something came through without troubling to find the door.}
  - textures: [SKIN, SKSN, SKSP, SP_FACE, SK_, SLOPPY]
    adjectives: [Living, Breathing, Raw]
    walls: [living flesh, stitched hide, something that sweats]
    look: It flinches.
    details:
      - {name: vein, sentence: "A vein as thick as a hose goes by, throbbing.", look: It speeds up when you look at it.}
      - {name: eye, sentence: "An eye opens in the wall, and shuts again.", look: It is pretending to be asleep.}
      - {name: stitches, sentence: A row of stitches is coming undone., look: You leave the end alone.}
  - textures: [SP_HOT, REDWALL, FIRE, CRACKLE, ROCKRED, DBRAIN]
    adjectives: [Scorched, Red, Smoking]
    walls: [hot red stone, glowing clinker, smouldering rock]
    look: You can feel it from here.
    details:
      - {name: embers, sentence: Embers drift upward out of nothing., look: They settle on you by preference.}
      - {name: haze, sentence: The air wobbles with haze., look: "Things at the edge of it look nearer than they are, or are."}
      - {name: slag, sentence: A rifle has run into a puddle of slag., look: The sight is still good.}
  - textures: [ROCK, ASH, ZIMMER, TANROCK, SP_ROCK, STONE4, STONE5, STONE6, STONE7, CAVE, FOREST, SWAMP]
    adjectives: [Rocky, Craggy, Broken]
    walls: [raw rock, broken crags, layered stone]
    look: It was not dug. It may have been chewed.
    natural: true
    details:
      - {name: scree, sentence: Scree trickles down from somewhere above., look: It stops when you listen.}
      - {name: bones, sentence: Small bones have been pushed into a crevice., look: They have been sorted by length.}
      - {name: tracks, sentence: "Tracks cross the dust, cloven and far apart.", look: They are on top of yours.}
      - {name: boulder, sentence: A boulder has been split clean in two., look: Both halves are warm.}
      - {name: cairn, sentence: Someone has built a small cairn., look: A set of tags is wound round the top stone.}
  - textures: [STONE]
    adjectives: [Stone, Cold, Mossy]
    walls: [dressed stone, grey ashlar, mossy blocks]
    look: The blocks are too large for the job.
    details:
      - {name: moss, sentence: Moss has picked out every joint., look: It is the only green thing here that is not poisonous. Probably.}
      - {name: bracket, sentence: An empty bracket leans from the wall., look: The torch was taken in a hurry.}
      - {name: groove, sentence: A groove has been worn along the floor., look: Something heavy is kept on a chain of about that length.}
  - adjectives: [Bare, Plain, Empty]
    walls: [scuffed plaster, blank walling, faded paint]
    look: There is nothing to say for it.
    details:
      - {name: patch, sentence: A paler patch shows where something hung., look: It was about the size of a map.}
      - {name: scuffs, sentence: Scuffs run along the wall at knee height., look: They were made by heels.}

# For rooms of any material, once its own have been used. A level has each detail once.
details:
  - {name: clip, sentence: An empty clip lies where it was dropped., look: It is the same make as yours.}
  - {name: radio, sentence: A radio on the ground is asking somebody to come in., look: It has been asking for some time.}
  - {name: footprints, sentence: Wet footprints start in the middle of the floor., look: "They are bare, and there are three of them to a step."}
  - {name: scrawl, sentence: A scrawl on the wall says NOT THIS WAY., look: It does not say which.}
  - {name: bandage, sentence: "A bandage has been unrolled, and never used.", look: There was evidently no point.}
  - {name: cigarette, sentence: A cigarette has burnt down to one long ash., look: Nobody knocked it off.}
  - {name: flare, sentence: A flare is sputtering out in a corner., look: "It lasts for ten minutes, so you are not far behind."}
  - {name: horn, sentence: The tip of a horn is stuck in the wall., look: You would not like to meet the rest.}
  - {name: ration, sentence: Half a ration has been left on its wrapper., look: "It is the beef, so that proves nothing."}
  - {name: glove, sentence: A glove lies palm up., look: It is not empty.}
  - {name: flies, sentence: Flies are interested in one corner., look: You take their word for it.}
  - {name: barricade, sentence: "A barricade has been made, and unmade.", look: The pieces are small.}

# What most of a floor is. `terrain` counts under the sky.
grounds:
  - flats: [GRASS, RROCK19, RROCK20]
    name: grass
    sentence: [Coarse grass comes up to your shins., The ground is sour grass.]
    look: It has been flattened in large ovals.
    terrain: field
  - flats: [FLAT10, MFLR8_2, MFLR8_4, RROCK16, RROCK17, RROCK18]
    name: earth
    sentence: [The ground is trodden earth., Bare earth muffles your steps.]
    look: A great many feet have been this way, and few of them in boots.
    terrain: moor
  - flats: [FLOOR6_, RROCK0, MFLR8_3]
    name: cinders
    sentence: [Cinders crunch underfoot., The going is over sharp cinders.]
    look: They have not quite gone out.
    terrain: ruin
  - flats: [FLAT5_1, FLAT5_2]
    name: boards
    sentence: [Boards give a little under you., "The floor is boards, and announces every step."]
    look: You cannot see what they are laid over.
  - flats: [FLAT14, FLOOR1_, FLAT5_3]
    name: carpet
    sentence: ["There is carpet, of all things.", A carpet takes the sound out of your steps.]
    look: It will never be the same.
  - flats: [FLOOR4_8, FLOOR5_1, FLOOR4_5, FLOOR4_6, SLIME14, SLIME15, SLIME16]
    name: decking
    sentence: [Metal decking rings under your boots., The floor is steel decking., Loose decking clanks as you cross it.]
    look: It is ribbed, so that one should not slip in whatever is spilt.
  - flats: [DEM1_, FLOOR7_2, RROCK1, FLAT1_1, FLAT1_2]
    name: flagstones
    sentence: [It is paved with great flagstones., Flagstones rock under your weight.]
    look: They slope a little, towards the middle.
    terrain: ruin

liquids:
  - {flats: [NUKAGE], adjective: Toxic, noun: green sludge, terrain: marsh, look: "It glows a little, and nothing floats in it."}
  - {flats: [LAVA, X_001], adjective: Molten, noun: lava, look: "A black skin forms on it, and tears."}
  - {flats: [BLOOD], adjective: Crimson, noun: blood, terrain: marsh, look: There is far too much of it to be anyone's.}
  - flats: [SLIME01, SLIME02, SLIME03, SLIME04, SLIME05, SLIME06, SLIME07, SLIME08, X_009]
    adjective: Muddy
    noun: brown slime
    terrain: marsh
    look: "It moves slowly, and all one way."
  - {flats: [FWATER, WATER, X_005], adjective: Flooded, noun: water, terrain: water, look: "It is cold, and no deeper than your boots."}

# Things that only stand about, by their thing types.
decor:
  - types: [25, 26, 27, 28, 29]
    name: stakes
    sentence: ["Stakes have been set up, and have been used.", "Someone has been making examples, on stakes.", You give a row of stakes a wide berth.]
    look: You do not look for long.
  - types: [49, 50, 51, 52, 53, 59, 60, 61, 62, 63, 73, 74, 75, 76, 77, 78]
    name: chains
    sentence: ["Chains hang down, and they are not empty.", "Things are kept here on chains, as in a larder.", You duck between laden chains.]
    look: They turn a little.
  - types: [43, 54]
    name: trees
    sentence: [Dead trees lean together., A few trees have tried to grow here., Black trees stand about without a leaf.]
    look: They were burnt where they stood.
  - types: [44, 45, 46, 55, 56, 57]
    name: torches
    sentence: [Torches burn on iron stands., Someone keeps the torches lit., Torches throw your shadow several ways., The torches here burn the wrong colour.]
    look: They give no heat.
  - types: [34, 35]
    name: candles
    sentence: [Somebody has lit candles., "Candles have been set out, in a pattern.", You step between candles.]
    look: They have hardly burnt down.
  - types: [2035, 70]
    name: barrels
    sentence: [Barrels stand about., Barrels have been left where a stray shot would find them., Some barrels are sweating quietly., "There are barrels here, and you mind where you point."]
    look: They are warm, and they slosh.
  - types: [30, 31, 32, 33, 36, 37, 48]
    name: pillars
    sentence: [Pillars break up the floor., Stumpy pillars offer a little cover., Pillars stand in attendance.]
    look: They hold nothing up.
  - types: [10, 12, 15, 18, 19, 20, 21, 22]
    name: bodies
    sentence: ["There are bodies, some hours old.", The bodies show how far the last party got., You step over bodies., Bodies lie where a stand was made.]
    look: Their pockets have been gone through.
  - types: [85, 86, 2028]
    name: lamps
    sentence: [Standing lamps buzz to themselves., Work lamps have been left burning., Lamps make small yellow islands., A moth has found the lamps.]
    look: They are bolted down.
