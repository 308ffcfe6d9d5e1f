# Everything that the rules and the parser say. A world rewords one by giving the same key under `messages`.
# {1} and {2} are supplied by the engine.
messages:
  and: and
  or: or
  in: in
  "on": "on"
  cannot: You can't do that.
  nothingHappens: Nothing happens.
  done: Done.
  gameOver: The story has ended. You can {type undo}, {type load}, {type restart} or {type quit}.
  endlessChain: "This world's rules did not settle within the limit of {2}, so the turn was taken back. The loop: {1}."

  # Rooms
  titleInside: ({in item} {the item})
  plainRoom: There is nothing remarkable about this place.
  darkness: It is pitch dark. You can feel your way out, but you can see nothing.
  shutIn: You are shut inside {the item}.
  nowDark: It is now pitch dark.
  exits: "Exits: {1}"
  noExits: "Exits: none"
  youSee: You see {1}.
  holdsOne: "{In item} {the item} is {1}."
  holdsSeveral: "{In item} {the item} are {1}."
  npcHere: "{A item} {item|is|are} here."
  npcWithYou: "{The item} {item|is|are} with you."
  npcHas: "{The item} {item|has|have} {1}."
  keepsShop: "{The item} {item|has|have} things for sale ({type shop})."
  creaturesHere: You face {1}.
  doorOpen: "{The item} ({1}) {item|stands|stand} open."
  doorClosed: "{The item} ({1}) {item|is|are} closed."
  tagWorn: (worn)
  tagEquipped: (equipped)
  tagLit: (lit)
  tagOn: (on)
  tagClosed: (closed)
  carrying: "You are carrying:"
  carryingNothing: You are carrying nothing.

  # On the way
  firstTaking: (first taking {the item})
  firstTakingOff: (first taking off {the item})
  firstUnequipping: (first putting away {the item})
  firstOpening: (first opening {the item})
  firstClosing: (first closing {the item})
  firstUnlocking: (first unlocking {the item} with {the target})
  firstGettingOut: (first getting out of {the item})
  firstGettingOff: (first getting off {the item})
  assumedTool: (with {the target})
  notInScope: That is not here.
  tooDark: It is too dark to see.
  tooFar: "{The item} {item|is|are} too far away."

  # Moving
  noWay: You can't go that way. {1}
  wayBlocked: Something bars the way.
  whichWayOut: Say which way. {1}
  gotIn: You get into {the item}.
  gotOn: You get onto {the item}.
  settled: You settle {in item} {the item}.
  gotOut: You get out of {the item}.
  gotOff: You get off {the item}.
  alreadyInside: You are {in item} {the item} already.
  notInside: You are not {in item} {the item}.
  enterCarried: "{The item} would have to be put down first."
  passingThrough: (through {1})
  interrupted: (You stop there.)
  alreadyInRoom: You are there already.
  noKnownWay: You know of no open way there from here.
  offTheMap: Your map is no help here.
  notOnTheMap: That place is not on your map.
  nowhereBack: You have not come from anywhere yet.
  allExplored: You have tried every way that you know of and can take.
  headingFor: "(heading for {1}, where you last saw {the item})"
  foundHere: "{The item} {item|is|are} right here."
  foundCarried: You have {the item} with you.

  # Carrying
  taken: Taken.
  nowHeld: You now have {1}.
  dropped: Dropped.
  alreadyHeld: You have {the item} already.
  notHeld: You don't have {the item}.
  fixedInPlace: "{The item} {item|stays|stay} where {item|it is|they are}."
  partOfScenery: You can't take {the item} with you.
  takeSelf: You take yourself everywhere as it is.
  takePerson: "{The item} would not care to be carried."
  takeOwnSeat: Not while you are {in item} {them item}.
  belongsToNpc: "{The target} {target|has|have} {the item}, and {target|keeps|keep} hold."
  notInThat: "{The item} {item|is|are} not there."
  setDownInstead: Your hands are full, so you set down {the item}.
  essential: You had better keep {the item} with you.
  takenOutFirst: "(first taking out {1})"
  leftBehind: "That leaves {1} behind."
  handsFull: You can carry no more. Drop something first.
  putAway: You put {the item} {in target} {the target}.
  putSeveral: You put {1} {in target} {the target}.
  alreadyThere: "{The item} {item|is|are} there already."
  insideItself: "{The item} can't go {in target} {item|itself|themselves}."
  holdsNothing: "{The target} {target|is|are} no place to put things."
  holderFull: There is no more room {in target} {the target}.
  thrown: You throw {the item}. {It item} {item|lands|land} a few steps away.
  thrownAt: "{The item} {item|bounces|bounce} off {the target} and {item|falls|fall}."
  throwAtPerson: Throwing things at {the target} would get you nowhere.
  nowWorn: You put on {the item}.
  takenOff: You take off {the item}.
  nowEquipped: You equip {the item}.
  unequipped: You put away {the item}.
  noQuantity: That takes a number from 1 up.
  tooFew: There are not that many, only {1}.
  reallyDrop: "{The item} {item|is|are} precious. Leave {them item} here?"
  reallySellEquipped: "You are using {the item}. Sell {them item}?"
  reallySell: "{The item} {item|is|are} precious. Sell {them item}?"
  alreadyWorn: You are wearing {the item} already.
  notWorn: You are not wearing {the item}.
  eaten: You eat {the item}.

  # Liquids
  needsVessel: You have nothing empty to carry {the item} in.
  nothingToFillFrom: There is nothing here to fill {the item} from.
  fillFromWhat: Say what to fill {the item} from.
  sourceIsOff: "{The item} {item|is|are} not running."
  nothingToPour: You have nothing to pour over {the item}.
  vesselFull: "{The item} {item|holds|hold} {a target} already."
  filled: You fill {the item} with {1}.
  pouredInto: You pour {the item} into {the target}.
  pouredOver: You pour {the item} over {the target}.
  pouredAway: You pour {the item} away.
  drank: You drink {the item}.
  drankFrom: You drink from {the item}.

  # Looking
  plainThing: You see nothing special about {the item}.
  plainSelf: You look much as you always do.
  hasWriting: There is something to read on {them item}.
  itReads: "{It item} {item|reads|read}: {1}"
  nothingToRead: There is nothing to read on {the item} now.
  isOpen: "{It item} {item|is|are} open."
  isClosed: "{It item} {item|is|are} closed."
  isOn: "{It item} {item|is|are} switched on."
  isOff: "{It item} {item|is|are} switched off."
  isLit: "{It item} {item|is|are} lit."
  isUnlit: "{It item} {item|is|are} not lit."
  isEmpty: "{The item} {item|is|are} empty."
  foundNothing: You find nothing new.
  searchPerson: "{The item} would not stand for that."

  # Doors, locks and switches
  opened: You open {the item}.
  openedRevealing: You open {the item}, revealing {1}.
  closed: You close {the item}.
  alreadyOpen: "{The item} {item|is|are} open already."
  alreadyClosed: "{The item} {item|is|are} closed already."
  isLocked: "{The item} {item|is|are} locked."
  lockedInDark: You come up against something locked.
  locked: You lock {the item} with {the target}.
  unlocked: You unlock {the item} with {the target}.
  alreadyLocked: "{The item} {item|is|are} locked already."
  notLocked: "{The item} {item|is|are} not locked."
  noLock: "{The item} {item|has|have} no lock that you can work."
  noKey: You have no key that fits {the item}.
  wrongKey: "{The target} {target|does|do} not fit {the item}."
  nowOn: You switch on {the item}.
  nowOff: You switch off {the item}.
  nowLit: You light {the item}.
  nowUnlit: You put out {the item}.
  alreadyOn: "{The item} {item|is|are} on already."
  alreadyOff: "{The item} {item|is|are} off already."
  lampLow: "{The item} {item|is|are} growing dim."
  lampOut: "{The item} {item|goes|go} out."
  burntOut: "{The item} {item|is|are} spent."

  # Using and combining
  useHow: It is not clear how. Say what to do with {the item}, or what to use {them item} on.
  noUseOn: You see no way to use {the item} on {the target}.
  combineNotYet: They belong together, but you can't manage it yet.
  needsNumber: That takes a number, in digits.

  # People
  notAPerson: "{The item} {item|makes|make} no reply."
  talkToSelf: You have heard it all before.
  npcNods: "{The item} {item|nods|nod}."
  noTopic: "{The item} {item|has|have} nothing to say about that."
  couldAskAbout: "You could ask about: {1}."
  topicsOf: "You could ask {the item} about these. Type one, or its number."
  noTopics: Nothing in particular comes to mind to ask {the item}.
  noSuchTopic: No topic has that number. Type {type topics}.
  nobodyForTopics: You see nobody here to ask.
  dialogTitle: Talking to {the item}
  youAnswer: "You: {1}"
  goodbyeChoice: Say goodbye.
  goodbye: You take your leave of {the item}.
  noSuchAnswer: That is not one of the answers.
  answerFirst: Answer the question first.
  typeYourAnswer: Type your answer.
  nowFollowing: "{The item} will come with you."
  nowWaiting: "{The item} will wait here."
  alreadyFollowing: "{The item} {item|is|are} with you already."
  notFollowing: "{The item} {item|is|are} not following you."
  willNotFollow: "{The item} will not come."
  npcStaysBehind: "{The item} will not go that way, and {item|waits|wait} behind."
  npcLeaves: "{The item} {item|leaves|leave}."
  npcLeavesBy: "{The item} {item|goes|go} {1}."
  npcArrives: "{A item} {item|arrives|arrive}."
  npcArrivesBy: "{A item} {item|arrives|arrive} ({1})."

  # Orders, and what people do
  willNotObey: "{The item} {item|has|have} other ideas."
  npcRefrains: "{The actor} {actor|does|do} nothing of the kind."
  npcCannot: "{The actor} cannot do that."
  npcCannotReach: "{The actor} cannot get at {the item}."
  npcCannotTake: "{The actor} cannot take {the item}."
  npcHasAlready: "{The actor} {actor|has|have} {the item} already."
  npcLacks: "{The actor} {actor|does|do} not have {the item}."
  npcNoKey: "{The actor} {actor|has|have} no key to {the item}."
  npcNoWay: "{The actor} cannot go that way."
  npcTries: "{The actor} {actor|tries|try}, and nothing comes of it."
  npcWaits: "{The actor} {actor|waits|wait}."
  npcLooks: "{The actor} {actor|studies|study} {the item}."
  npcGetsIn: "{The actor} {actor|gets|get} {in item} {the item}."
  npcGetsOut: "{The actor} {actor|leaves|leave} {the item}."
  npcTakes: "{The actor} {actor|takes|take} {the item}."
  npcDrops: "{The actor} {actor|puts|put} down {the item}."
  npcPuts: "{The actor} {actor|puts|put} {the item} {in target} {the target}."
  npcGives: "{The actor} {actor|hands|hand} {the item} to {the target}."
  npcEats: "{The actor} {actor|eats|eat} {the item}."
  npcOpens: "{The actor} {actor|opens|open} {the item}."
  npcCloses: "{The actor} {actor|closes|close} {the item}."
  npcLocks: "{The actor} {actor|locks|lock} {the item}."
  npcUnlocks: "{The actor} {actor|unlocks|unlock} {the item}."
  npcSwitchesOn: "{The actor} {actor|switches|switch} {the item} on."
  npcSwitchesOff: "{The actor} {actor|switches|switch} {the item} off."

  # Money
  oneCoin: 1 coin
  coins: "{1} coins"
  moneyUp: "[+{1}]"
  moneyDown: "[-{1}]"
  tooDear: That costs {1}, and you have {2}.
  noShop: Nobody here has anything to sell.
  shopTitle: Trading with {the item}
  shopClosed: "{The item} will not trade now."
  soldOut: There is no more of that for sale.
  bought: You buy {1} for {2}.
  sold: You sell {1} for {2}.
  notWanted: "{The target} would give nothing for {the item}."
  emptyFirst: Empty {the item} first.

  # Fights. For a hit, a miss and a use, {1} is the damage and {2} the ability's name. The tally follows a
  # hit whose text leaves the damage out.
  fightHelp: "Fights: {type attack}, {type flee}, or an ability by its name or number; equip a weapon; {type character}"
  abilityHits: "{The user} {user|hits|hit} {the target}."
  damageTally: "[{1} damage]"
  abilityMisses: "{The user} {user|misses|miss} {the target}."
  abilityUsed: "{The user} {user|uses|use} {2}."
  abilityUnknown: You have not learnt how.
  abilityBlocked: You can't do that now.
  abilityCooling: "Not ready; turns to wait: {1}."
  abilityCosts: That takes {1} {2}.
  noFoe: There is nothing here to fight.
  notAFoe: "{The item} {item|is|are} not fighting you."
  wrongTarget: That is not for use on {the item}.
  losesTurn: "{The user} can't act."
  foesInTheWay: You can't just walk away from a fight.
  nowhereToFlee: There is no way out.
  foeDefeated: "{The item} {item|falls|fall}."
  companionDown: "{The item} {item|is|are} down."
  companionIsDown: "{The item} {item|is|are} down, and past answering until the fight is over."
  companionCannot: "That is not among the things that {the item} can do."
  notStopped: "{The user} {user|does|do} not stop."
  companionHoldsBack: "{The item} {item|holds|hold} back."
  companionUp: "{The item} {item|gets|get} up again."
  lootLeft: That leaves {1}.
  resourceDown: "{The user} {user|loses|lose} {1} {2}."
  resourceUp: "{The user} {user|regains|regain} {1} {2}."
  statusBegins: "{The user} {user|is|are} {1}."
  statusEnds: "{The user} {user|is|are} no longer {1}."

  # Progress
  experienceUp: "[+{1} experience]"
  levelUp: You have reached level {1}, and feel as good as new.
  levelChoice: "(Type {1} to choose what you gain by it.)"
  abilityLearnt: You have learnt {1}.
  attributeNow: Your {1} is now {2}.
  scoreUp: "[Score +{1}]"
  scoreDown: "[Score -{1}]"
  questStarted: "New quest: {1}. {2}"
  questAdvanced: "{1}: {2}"
  questDone: "Quest complete: {1}."
  questFailed: "Quest failed: {1}."
  endingWon: "*** {1} ***\nYou have won."
  endingLost: "*** {1} ***\nThe story ends here."
  scoreSoFar: Your score is {score}, after {1}.
  scoreOutOf: Your score is {score} out of {2}, after {1}.
  oneTurn: 1 turn
  turns: "{turn} turns"
  undone: Undone. This is turn {turn}.
  redone: Redone. This is turn {turn}.
  nothingToUndo: There is nothing to undo; this is as far back as it goes.
  nothingToRedo: There is nothing to redo.

  # Hints. {1} is a room, a way out, the command, a task, the quests to ask about, or the turn to go back to.
  hintHere: There is something to be done where you are.
  hintRoom: "There is something to be done in this place: {1}."
  hintLeadsOnHere: There is a way on from here that you should try.
  hintLeadsOn: "There is a way on from this place that you should try: {1}."
  hintExit: "The way that matters is this one: {1}."
  hintThing: Give some thought to {the item}.
  hintTwoThings: "{The item} and {the target} have something to do with each other."
  hintPerson: "{The item} {item|is|are} worth a word."
  hintFight: You will have to deal with {the item} first, or get away.
  hintWait: It is a matter of time.
  hintNoThing: It is not a thing that you need there, but the right word or deed.
  hintCommand: "Type: {1}"
  hintMore: (Type {type hint} again for more.)
  hintSpoiler: (The next hint gives the solution away. Type {type hint} again to see it.)
  hintExact: (Type {type hint} again for the exact command.)
  hintUnknown: The way on is too tangled to work out from here. Ask again once you have got further.
  hintNone: This world has no hint for that.
  hintUntried: "The whole way is too tangled to work out from here, but this would get you something new: {1}"
  hintTask: "The way on is too tangled to work out from here. This is still to be done: {1}"
  hintNoQuests: You have no open quest. Type {type hint} by itself.
  hintNoSuchQuest: No open quest is called that. Type {1}.
  hintWhichQuest: Several open quests are called that. Type {1}.
  hintNoGoal: There is nothing to win in this world. Type {type explore} to see more of it.
  hintWon: You have won. There is nothing left to hint at.
  hintLost: The game can no longer be won from here.
  hintLostForGood: The game can no longer be won from here, nor from any turn that can be undone. Type {type load} or {type restart}.
  undoToWinnable: Undo to turn {1}, when it still could be?
  nowUnwinnable: The game can no longer be won from here. Type {type undo}, or {type hint}.

  # The parser
  noWords: Say what you want to do, or type {type help}.
  tooManyWords: That is too much for one sentence.
  unknownVerb: I don't know the verb "{1}". Type {type help} for some that I do.
  noVerb: Say what to do with {the item}, such as examine or use.
  unfinished: I need more than "{1}".
  understoodOnly: I understood "{1}", but not "{2}" after it.
  unknownNoun: You see no "{1}" here.
  unknownButAlike: You see no "{1}" here, only {2}.
  unknownInDark: It is too dark to make out any "{1}".
  unknownPlace: You have seen no place or thing called "{1}".
  onlyScenery: You needn't trouble with the {1}.
  lastSeenIn: "{The item} {item|is|are} not here (last seen: {1})."
  wayNotFound: You have not found the way there yet. {1}
  outOfSight: You can't see {the item} now.
  noReferent: I am not sure what "{1}" refers to.
  nothingForAll: There is nothing to {1}.
  oneAtATime: That can only be done to one thing at a time.
  assumed: ({the item})
  assumedPlace: ({1} {the item})
  corrected: (I read "{1}" as "{2}".)
  askWhich: "Which do you mean: {1}?"
  askWhat: What do you want to {1}?
  askWhom: Whom do you want to {1}?
  askWhatFor: What do you want to {1} {the item}?
  askIfMeant: I don't know the word "{1}". If you meant "{2}", type {type yes}.
  onlyRemark: That reads as a remark. Say it to someone, or start with a verb.
  unknownWord: I don't know the word "{1}".
  pronounMeans: '"{1}" means {2}.'
  noPronouns: No pronoun stands for anything yet.
  askWhatElse: What do you want to {1} {the item} {2}?
  askWhereTo: What do you want to {1} that {2}?
  askWhere: Where to?
  askWhichWord: Which word did you mean?
  withdrawn: Never mind, then.
  nothingToRepeat: There is nothing to repeat.
  nothingToMend: There is no word to correct.

  # Answers to questions
  youAreIn: "You are here: {1}."
  wayTo: "The way to {1}: {2}."
  longWayTo: "{1} is {2} moves from here. Type {3} to walk there."
  leadsTo: "That way ({1}) lies {2}."
  leadsToUnknown: You have yet to find out where that way ({1}) leads.
  foundInside: "{The item} {item|is|are} {in target} {the target}."
  foundWith: "{The target} {target|has|have} {the item}."
  lastSeenHere: You last saw {the item} here, but can't see {them item} now.
  onlyInView: You know no more of that than you can see from here.
  neverSeen: You don't know where to find "{1}".
  stateOpen: "{The item} {item|is|are} open."
  stateClosed: "{The item} {item|is|are} closed."
  stateUnlocked: "{The item} {item|is|are} closed, but not locked."
  stateLit: "{The item} {item|is|are} lit."
  stateUnlit: "{The item} {item|is|are} not lit."
  stateOn: "{The item} {item|is|are} switched on."
  stateOff: "{The item} {item|is|are} switched off."
  stateWorn: You are wearing {the item}.
  cannotTell: You can't tell at a glance. Try {1}.
  askingPrice: "{The target} {target|asks|ask} {1} for {the item}."
  offeredPrice: "{The target} would give {1} for {the item}."
  noPrice: Nobody here has put a price on {the item}.
  counted: You count {1}.
  countedHeld: You count {1}, of which you have {2}.
  cannotCount: There is no telling how many.
  alive: You are alive, and fit to go on.
  meterReads: "{1}: {2} of {3}."
  recallQuest: "{1}: {2}"
  recallFrom: "From {the item}: {1}"
  recallEvent: "You recall: {1}"
  recallThings: You saw {1} there.
  recallNothing: Nothing in particular comes back to you about "{1}".
  mustFindOut: That is for you to find out.
  justTry: Say what you would do, as in "{1}", and see what comes of it.
  couldExamine: You could take a closer look at {the item}.
  couldAsk: You could ask {the item}.
  couldHint: If you are stuck, type {type hint}.
  creditAuthor: By {1}
  creditVersion: Version {1}
  creditLicence: "Licence: {1}"
  creditMods: "With the mods: {1}"
  creditEngine: Played with Fogwalk {1}. Type {type help} for what you can do.

  # The map
  noted: Noted on the map, at {1}.
  noteReplaced: Noted on the map, at {1}, in place of "{2}".
  noteRemoved: The note at {1} is gone. It read "{2}".
  noNoteHere: There is no note at {1}.
  noteUsage: Type note and some words to mark this room on the map, or {type note off} to remove the mark.
  mapUsage: Try {type map}, {type map up}, {type map down} or {type map all}.

  # Settings
  settingGlyphs: Glyphs
  settingGlyphsDetail: How the map and the lists show things
  glyphsUnicode: Symbols
  glyphsUnicodeSample: "¤ lantern\n✒ pen"
  glyphsAscii: Plain characters
  glyphsAsciiSample: "* lantern\n/ pen"
  glyphsWords: Words only
  glyphsWordsSample: "Seen here:\nlantern, pen."
  settingColor: Colour
  settingColorDetail: Show people, things and exits in colours of their own
  settingDescriptions: Descriptions
  settingDescriptionsDetail: Describe a room again on each return
  settingWarnings: Warnings
  settingWarningsDetail: Say so when a move makes the game unwinnable
  settingTheme: Theme
  settingThemeDetail: The colours of the window
  themeDark: Dark
  themeLight: Light
  themeSystem: As the system
  settingPictures: Pictures
  settingPicturesDetail: The drawings of a world, or in the console what they show
  settingHighContrast: High contrast
  settingHighContrastDetail: Black and white, with stronger lines and colours
  settingTypeface: Typeface
  settingTypefaceDetail: The letters of the story
  typefaceSerif: Serif
  typefaceSans: Sans
  typefaceMono: Typewriter
  settingLineSpacing: Line spacing
  settingLineSpacingDetail: The room between lines
  spacingTight: Tight
  spacingNormal: Normal
  spacingWide: Wide
  settingFontSize: Font size
  settingFontSizeDetail: The size of the story, in points
  settingReducedMotion: Reduced motion
  settingReducedMotionDetail: The map jumps instead of gliding
  settingVolume: Volume
  settingVolumeDetail: How loud music and sounds are
  settingMute: Mute
  settingMuteDetail: No music and no sounds
  settingsTitle: Settings
  settingsGame: Game
  settingsLook: Look
  settingsText: Text
  settingsMusic: Music
  settingsInstructions: Type a number for its next value, or the value itself.
  settingNow: "{1}: {2}."
  noSuchSetting: There is no setting called "{1}". Type settings to see them all.
  settingValues: "{1} can be {2}."
  settingValuesNot: '{1} can be {2}, but not "{3}".'
  valueRange: "{1} to {2}"
  settingNotStored: "The setting holds for now, but was not stored: {1}."
  settingsDamaged: "{1}: warning: the settings file is damaged, so defaults are used: {2}"
  settingsNotUnderstood: "{1}: warning: what is not understood is kept, but has no effect: {2}"

  # The session
  lineTooLong: That line is too long; the limit is {1} bytes.
  lineNotUtf8: That line is not valid UTF-8.
  lineHasControls: That line holds control characters.
  noGameYet: No game has begun yet.
  noteOnUnvisited: A note belongs on a room that you have been in.
  noSuchRoom: There is no such room.
  searchStopped: The search is stopped. Press Ctrl-C again to save and leave.
  noTranscript: No transcript is being written.
  noTranscriptFolder: There is no folder for transcripts.
  transcriptStarted: The game is being written to {1}
  transcriptFinished: "The transcript is finished: {1}"
  transcriptFailed: "There is no transcript: {1}."
  transcriptStopped: "The transcript has stopped: {1}."
  modsBeforeGame: Mods are switched in the main menu, before a game begins.
  modNotStored: "The choice holds for now, but was not stored: {1}."
  nothingToReload: This world has no files to load again.
  notReloaded: The world was not reloaded, and goes on as it was.
  reloadedIdChanged: The world's id has changed, so it goes on as it was. Start the program again to take that up.
  reloadDoesNotFit: "The game does not fit the changed world, so it goes on as it was: {1}."
  reloaded: The world is reloaded.
  reloadedInPlay: The world is reloaded. There is nothing to undo now.
  noLongerLoads: The world's files have changed and no longer load, so it stays as it was.
  oneLoadWarning: "1 load warning: {2}"
  loadWarnings: "{1} load warnings: {2}"

  # Saves
  savedAs: Saved as "{1}".
  notSaved: "The game was not saved: {1}. Any earlier save is as it was."
  saveNameReserved: The game keeps overwriting the save of that name. Choose another.
  askOverwrite: 'Save over "{1}"? It holds: {2}.'
  askOverwriteUnreadable: 'Save over "{1}"? It cannot be read: {2}.'
  autosaveFailed: "The autosave failed: {1}."
  loadedAt: Loaded "{1}", at turn {2}.
  continuingAt: Continuing at turn {1}.
  noAutosave: There is no autosave of this world to continue.
  noSuchSave: There is no save called "{1}".
  noSuchSaveButLike: There is no save called "{1}"; did you mean `{2}`?
  notLoaded: '"{1}" cannot be loaded: {2}.'
  askLoadPrevious: Load its previous version ({1})?
  saveTooNew: it was saved by a newer Fogwalk, in format {1}, and this one reads up to format {2}; update Fogwalk
  saveCutShort: "the file is damaged: it is cut short, or is not a save"
  saveAltered: "the file is damaged: its checksum does not match its content"
  saveDamagedAt: "the file is damaged at line {1}: {2}"
  saveNotUtf8: the file is no longer UTF-8; save it as UTF-8
  saveUnreadable: "{1}"
  saveOfOtherWorld: it is a save of another world, `{1}`, and this is `{2}`
  saveNeedsMod: it needs the mod `{1}`; switch that on under Mods in the main menu, or give it with --mod
  roomAndTurn: "{1}, turn {2}"
  unreadableAutosave: Unreadable autosave
  savedOnStory: story
  savedWithMods: with {1}
  worldLost: The world has changed, and no longer has {1}.
  worldLostMany: The world has changed, and no longer has {1} and {2} more.
  placeGone: The place where you were is gone, so you have been moved somewhere safe.
  lostEntry: the {1} {2}
  lostNamedEntry: the {1} {3} ({2})
  kindRoom: room
  kindExit: exit
  kindItem: item
  kindThing: thing
  kindCharacter: character
  kindQuest: quest
  kindEnding: ending
  kindFlag: flag
  kindProperty: property
  kindCounter: counter
  kindTimer: timer
  kindClass: class
  kindAttribute: attribute
  kindAbility: ability
  kindResource: resource
  kindStatus: status
  kindFloor: floor
  kindStage: quest stage
  kindNotedRoom: room with your note

  # Screens
  chooseNumber: Choose a number from 1 to {1}.
  notWithThatNumber: That can't be done with that number of the list.
  typeOneOf: Type {1}.
  choiceBack: Back
  choiceYes: "Yes"
  choiceNo: "No"
  declined: All right.
  byAuthor: by {1}
  menuNotUnderstood: No game has begun yet. Type the number of a choice, or {type new} to begin.
  choiceContinue: Continue
  choiceNewGame: New game
  choiceLoad: Load
  choiceQuit: Quit
  askRestart: Start again from the beginning?
  askQuit: Quit?
  gameIsSaved: This game is saved.
  gameIsNotSaved: This game could not be saved.
  modsTitle: Mods
  modOn: "on"
  modOff: "off"
  saveTitle: Save the game
  savePrompt: "Or type: save NAME"
  saveEntry: Name of a new save
  choiceNewSave: New save
  numberedSave: game {1}
  loadTitle: Load a game
  noSaves: There are no saves of this world yet.
  keptGames: Kept games
  keptGamesText: Each was the autosave until another game took its place.
  oneKeptGame: 1 earlier autosave
  keptGameCount: "{1} earlier autosaves"
  endingTitle: What now?
  choiceUndo: Undo the last move
  choiceLoadSaved: Load a saved game
  choiceRestart: Restart
  questsTitle: Quests
  noQuests: You have no quests yet.
  logComplete: "{1} (complete)"
  logFailed: "{1} (failed)"
  logNow: "[ ] Now: {1}"
  logDone: "[x] Done: {1}"
  journalTitle: Journal
  journalEmpty: Your journal is still blank.
  journalPeople: People
  journalWithYou: with you now
  journalLastSeen: "last seen: {1}"
  journalRead: Read
  groupWorn: Worn and equipped
  groupEquipment: To wear or equip
  groupSupplies: Supplies
  groupReading: To read
  groupOther: Other things
  purse: "Purse: {1}"
  actionUse: Use
  actionExamine: Examine
  actionWear: Wear
  actionTakeOff: Take off
  actionEquip: Equip
  actionUnequip: Unequip
  actionDrop: Drop
  actionDropAll: Drop all
  actionBuy: Buy
  actionSell: Sell
  actionOnAll: "{1} all"
  gearReplaces: In place of your {1} ({2})
  gearWorth: Worth {1}
  toBuy: To buy
  toSell: To sell
  noneLeft: none left
  nothingToTrade: There is no more of that.
  characterTitle: Who are you?
  classKnows: Knows {1}.
  classStartsWith: Starts with {1}.
  tooFewPoints: There are not that many points left. Lower another attribute first.
  characterNotUnderstood: Type a number, the name of a class, or {type begin}.
  onePointLeft: 1 point left to spend
  pointsLeft: "{1} points left to spend"
  choiceBegin: Begin
  choiceClass: Class
  choiceDifficulty: Difficulty
  difficultyDetail: Your attack wins any fight, and no fight can kill you
  difficultyNormalDetail: Fights take some thought, and can be lost
  difficultyNormal: normal
  difficultyStory: story
  noSheet: There is no character sheet in this story.
  sheetTitle: "{1}, level {2}"
  sheetTitleOnStory: "{1}, level {2} (story difficulty)"
  sheetExperience: experience
  sheetEmptySlot: nothing
  sheetPurse: Purse
  sheetAttributes: Attributes
  sheetEquipment: Equipment
  sheetAbilities: Abilities
  sheetFree: free
  fightTitle: Fight
  choiceWait: Wait
  waitDetail: Let the others make their moves.
  choiceTarget: Target
  fromLevel: From level {1}
  meterLow: low
  meterEmpty: down
  allFoes: all foes
  movePierces: no guard helps
  moveUnstoppable: cannot be stopped
  moveExposure: "takes {1}% damage"
  moveCounters: strikes back up close
  choiceStudy: Examine
  studyDetail: Find a foe's weakness, at the cost of a turn.
  studyDone: Weakness known
  commandOrder: "{1}, {2}"
  willNotStop: will not stop this move
  chanceToWork: "{1}% to work"
  chanceToHit: "{1}% to hit, {2} damage"
  everyTurns: every {1} turns

  # The action menus. A `command...` is typed for the player, so it must fit the world's verbs.
  actionsTitle: Actions
  noActions: Nothing is on offer now.
  menuGo: Go
  menuMore: More
  menuOtherWords: Something else…
  menuTarget: "{them item}"
  typeTheRest: Type the rest of the command.
  typedForYou: ({1})
  commandAsk: ask {1} about
  commandGoTo: go to {1}
  commandOn: "{1} on {2}"

  # The map
  mapYouAreIn: You are in {1}
  mapNoExits: It has no exits.
  mapThroughDoor: "{1}, through a door,"
  mapThroughLockedDoor: "{1}, through a locked door,"
  mapWasBlocked: "{1}, which was blocked,"
  mapLeadsTo: "{1} leads to {2}."
  mapLeadsBack: "{1} leads back here."
  mapIsUnexplored: "{1} is unexplored."
  mapPinned: 'Marked for "{1}".'
  mapSeenHere: "Seen here: {1}."
  mapYourNote: "Your note: {1}"
  mapNoteOn: "Your note on {1}: {2}"
  mapWaysFrom: "{1} from {2}"
  mapUnexploredWays: "Not yet explored: {1}."
  mapAllExplored: You have explored every way that you know of.
  mapUnexploredRoom: Not yet explored
  mapLockedRoom: Not yet explored. You found the way locked.
  mapBlockedRoom: Not yet explored. You found the way blocked.
  mapMoreNorth: "{2} {1} more to the north"
  mapMoreSouth: "{2} {1} more to the south"
  mapMoreWest: "{2} {1} more to the west"
  mapMoreEast: "{1} more to the east {2}"
  mapLevelOfRegion: "{1}, level {2}"
  mapGroundLevel: ground level
  mapUncharted: uncharted
  mapOneLevelUp: 1 level up
  mapOneLevelDown: 1 level down
  mapLevelsUp: "{1} levels up"
  mapLevelsDown: "{1} levels down"
  mapNoLevelAbove: You know of no level that high.
  mapNoLevelBelow: You know of no level that low.
  mapOtherLevels: For other levels, type {1}.
  mapColumns: "Columns {1} to {2}, from the west:"
  mapWindow: This is the part around you; {type map all} shows the rest.
  mapYou: "{1} (you)"
  mapWayTo: "{1}, {2}: to {3}"
  mapWayUnexplored: "{1}, {2}: unexplored"
  signItem: something to take
  signNpc: someone
  signCompanion: companion
  signCreature: creature
  signNote: your note
  signOneWay: one way
  signDoor: door
  signLocked: locked
  signBlocked: blocked
  signBridge: bridge
  signLoop: leads back
