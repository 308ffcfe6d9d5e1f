# The words with which a Doom level is written as a world. The importer fills in {0}, {1} and so on.

# Rooms. A list of sentences gives variety.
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
twoMaterials: "{0} and {1}"
eastWest: east and west
northSouth: north and south
# In the sentence for each shape: {0} the noun, {1} the walls, {2} the paces, {3} "A hall", {4} "a hall", {5} the axis.
nook:
  - There is little more than standing room here, between walls of {1}.
  - This {0} is a few paces across, with walls of {1}.
stairs: Steps climb between walls of {1}.
passage: "{3} runs {5} for {2} paces, between walls of {1}."
winding: ["The {0} twists out of sight between walls of {1}.", "The {0} bends away between walls of {1}."]
open:
  - Walls of {1} enclose {4}, some {2} paces across.
  - This {0} is about {2} paces from end to end, with walls of {1}.
  - You stand in {4} of {2} paces or so. Its walls are of {1}.
outdoors: [Overhead there is only sky., It lies open to the sky.]
partlyOutdoors: Part of the ceiling is open to the sky.
highCeiling: [The ceiling is a long way up., Your footsteps come back from a distant ceiling.]
lowCeiling: You could put your palm flat on the ceiling.
flickering: The light comes and goes.
dark: [It is very nearly dark., You can barely see your own hands.]
dim: [The light is poor., It is all in half shadow.]
bright: The light is hard and white.
floorInSteps: The floor rises in steps.
flooded: "{0} covers the floor{1}."
partlyFlooded: "{0} lies over part of the floor{1}."
liquidHurts: ", and it burns"
floorHurts: The floor burns through your boots.
wallsLook: They are mostly {0}.
skyLook: It is the wrong colour, and nothing flies in it.
stepsLook: They are worn in the middle.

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
ledgeSentence: Going {0} means dropping from a ledge.
panelLook: There is a draught along its edge. It might give if you pushed it.
panelOpens: The panel slides up, and there is a way behind it.
drop: You drop down.
dropForGood: You drop down. It is too high to climb back.
climbOver: You get up on something high, and drop down beyond it.
rideLift: You ride the lift.
leap: You take a run, and clear the gap.
teleport: There is a green flash, and you are somewhere else.

# What carries the player or bars their way: its scenery, if it can be seen, and what is said while it is in the way.
lock:
  blocked: It will not work without the right key.
shutter:
  scenery: shutter
  look: It has no handle. Something else must work it.
  blocked: A shutter closes the way. It is worked from somewhere else.
lift:
  scenery: lift
  look: It is a plain platform, with no rail.
  blocked: The lift does not answer. It is called from somewhere else.
pit:
  scenery: footing
  look: Part of the floor is made to rise.
  blocked: There is no footing that way. Something would have to rise.
slab:
  scenery: slab
  look: It runs in grooves, and is far too heavy to shift by hand.
  blocked: A slab stands in the way. Something must lower it.
ledge:
  scenery: ledge
  look: You could drop from it, but not climb back.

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

monsters:
  - {type: 3004, name: dead rifleman, threat: 1, agility: 1, look: He still keeps step with somebody.}
  - type: 9
    name: dead sergeant
    threat: 2
    agility: 1
    look: He holds his shotgun as if it were all that he remembers.
  - {type: 84, name: uniformed guard, threat: 2, agility: 2, look: He looks as lost here as you are.}
  - type: 3001
    name: fire thrower
    threat: 2
    agility: 2
    look: "Thin, brown and spiked, with a flame cupped in one hand."
  - {type: 3006, name: flying skull, threat: 1, agility: 4, look: "It burns as it comes, and it comes straight."}
  - {type: 65, name: heavy gunner, threat: 3, agility: 1, look: The barrels of his gun are already turning.}
  - {type: 3002, name: charging beast, threat: 3, agility: 2, look: It is mostly jaw.}
  - {type: 58, name: shimmering beast, threat: 3, agility: 5, look: You see it only by what it bends.}
  - {type: 3005, name: floating maw, threat: 4, agility: 1, look: "One eye, one mouth, and no reason to stay up."}
  - {type: 71, name: skull spawner, threat: 4, agility: 1, look: Something is always on its way out of it.}
  - {type: 66, name: tall skeleton, threat: 5, agility: 4, look: It is far quicker than bones should be.}
  - {type: 69, name: horned brute, threat: 5, agility: 2, look: Green fire drips from its fists.}
  - {type: 68, name: walking brain, threat: 5, agility: 2, look: It rides on four steel legs.}
  - {type: 67, name: bloated gunner, threat: 6, agility: 0, look: Each arm ends in a furnace.}
  - {type: 64, name: flame caller, threat: 6, agility: 5, look: "When it lifts its arms, the air begins to smoke."}
  - {type: 3003, name: horned lord, threat: 7, agility: 2, look: It has to stoop for the ceiling.}
  - {type: 7, name: great spider, threat: 8, agility: 1, look: "A brain the size of a hut, on legs like cranes."}
  - {type: 16, name: iron giant, threat: 9, agility: 2, look: You feel each step before you hear it.}
  - {type: 72, name: hanging doll, threat: 1, agility: 0, look: It turns slowly on its rope.}
  - {type: 88, name: buried brain, threat: 8, agility: 0, look: It pulses behind a slit in the wall.}

# Textures and flats are given by the starts of their names. The first row that fits counts, or else the last material.
materials:
  - {textures: [COMP, AQCOMP, PLANET, SPACEW], adjectives: [Humming, Blinking, Control], walls: blinking computers}
  - {textures: [TEK, AQTECH], adjectives: [Wired, Cabled, Ticking], walls: bare circuitry}
  - {textures: [PIPE, AQPIPE], adjectives: [Piped, Hissing, Dripping], walls: close-packed pipes}
  - {textures: [CRAT], adjectives: [Stacked, Cargo, Storage], walls: stacked crates}
  - {textures: [STARG, AQPANL, GRAY, ICKWALL], adjectives: [Grey, Drab, Ashen], walls: grey panelling}
  - {textures: [STAR], adjectives: [Panelled, Ribbed, Tan], walls: ribbed tan panels}
  - {textures: [SILVER, SHAWN, LITE, AQLITE], adjectives: [Polished, Steel, Silver], walls: polished steel}
  - textures: [METAL, SUPPORT, AQMETL, AQSUPP, AQSECT, MIDBARS]
    adjectives: [Iron, Riveted, Girdered]
    walls: riveted iron
  - {textures: [BRONZE, AQRUST, BROWN], adjectives: [Rusty, Brown, Plated], walls: rust-brown plate}
  - {textures: [SLAD, NUKE, SLIME], adjectives: [Stained, Corroded, Green], walls: corroded green metal}
  - textures: [CEMENT, AQCONC, MODWALL, STUCCO, AQTILE, MC]
    adjectives: [Concrete, Pale, Cracked]
    walls: poured concrete
  - {textures: [BRICK, BIGBRIK, BSTONE, CASTLE], adjectives: [Brick, Crumbling, Mortared], walls: old brick}
  - {textures: [MARB, GSTON, GSTFONT], adjectives: [Marble, Carved, Solemn], walls: green marble}
  - {textures: [WOOD, PAN], adjectives: [Timbered, Creaking, Wooden], walls: dark timber}
  - {textures: [SKIN, SKSN, SKSP, SP_FACE, SK_, SLOPPY], adjectives: [Living, Breathing, Raw], walls: living flesh}
  - textures: [SP_HOT, REDWALL, FIRE, CRACKLE, ROCKRED, DBRAIN]
    adjectives: [Scorched, Red, Smoking]
    walls: hot red stone
  - textures: [ROCK, ASH, ZIMMER, TANROCK, SP_ROCK, STONE4, STONE5, STONE6, STONE7, CAVE, FOREST, SWAMP]
    adjectives: [Rocky, Craggy, Broken]
    walls: raw rock
    natural: true
  - {textures: [STONE], adjectives: [Stone, Cold, Mossy], walls: dressed stone}
  - {adjectives: [Bare, Plain, Empty], walls: scuffed plaster}

liquids:
  - {flats: [NUKAGE], adjective: Toxic, noun: green sludge, look: "It glows a little, and nothing floats in it."}
  - {flats: [LAVA, X_001], adjective: Molten, noun: lava, look: "A black skin forms on it, and tears."}
  - {flats: [BLOOD], adjective: Crimson, noun: blood, look: There is far too much of it to be anyone's.}
  - flats: [SLIME01, SLIME02, SLIME03, SLIME04, SLIME05, SLIME06, SLIME07, SLIME08, X_009]
    adjective: Muddy
    noun: brown slime
    look: "It moves slowly, and all one way."
  - {flats: [FWATER, WATER, X_005], adjective: Flooded, noun: water, look: "It is cold, and no deeper than your boots."}

# Things that only stand about, by their thing types.
decor:
  - types: [25, 26, 27, 28, 29]
    name: stakes
    sentence: "Stakes have been set up, and have been used."
    look: You do not look for long.
  - types: [49, 50, 51, 52, 53, 59, 60, 61, 62, 63, 73, 74, 75, 76, 77, 78]
    name: chains
    sentence: "Chains hang down, and they are not empty."
    look: They turn a little.
  - {types: [43, 54], name: trees, sentence: Dead trees lean together., look: They were burnt where they stood.}
  - {types: [44, 45, 46, 55, 56, 57], name: torches, sentence: Torches burn on iron stands., look: They give no heat.}
  - {types: [34, 35], name: candles, sentence: Somebody has lit candles., look: They have hardly burnt down.}
  - {types: [2035, 70], name: barrels, sentence: Barrels stand about., look: "They are warm, and they slosh."}
  - types: [30, 31, 32, 33, 36, 37, 48]
    name: pillars
    sentence: Pillars break up the floor.
    look: They hold nothing up.
  - types: [10, 12, 15, 18, 19, 20, 21, 22]
    name: bodies
    sentence: "There are bodies, some hours old."
    look: Their pockets have been gone through.
  - {types: [85, 86, 2028], name: lamps, sentence: Standing lamps buzz to themselves., look: They are bolted down.}
