# Looking, the other senses, and what the player does with nothing but themselves.
verbs:
  examine:
    does: examine
    touches: false
    needsLight: true
    patterns:
      - (examine|x|ex|exam|inspect|study|check|view|observe|watch|describe|see|scan|admire|investigate|look|l) <items>
      - (look|l|glance|peer|stare|gaze) (at|on|upon|over|toward|towards) <items>
      - (look|check) (over|out) <item>
      - (take|have) a [closer|close|good] look at <items>
      - (what|who) (is|are) <item>
      - (whats|whos|show me) <item>
  read:
    does: read
    touches: false
    needsLight: true
    patterns: ["(read|peruse|skim|decipher|browse) [through|over|from] <items>", what does <item> say]
  search:
    does: search
    needsLight: true
    patterns:
      - (search|rummage|rifle|explore|frisk|dig through) [in|through|inside] <items>
      - (look|l|peer|peek|check|see) (in|inside|into|within|inside of) <item>
      - (whats|what is) (in|inside|on) <item>
    similar: [look_under, look_behind, look_through, move]
  look_under:
    needsLight: true
    patterns: [(look|l|peek|peer|check|search|feel) (under|beneath|underneath|below) <item>]
    reply: There is nothing under {the item}.
    similar: [lift, move, search]
  look_behind:
    needsLight: true
    patterns: [(look|l|peek|peer|check|search|feel) (behind|around|round) <item>]
    reply: There is nothing behind {the item}.
    similar: [move, search]
  look_through:
    touches: false
    needsLight: true
    patterns: [(look|l|peek|peer|gaze) (through|out of|out|down|up|across) <item>]
    reply: You learn nothing new that way.
    similar: [search, examine]
  look_toward:
    touches: false
    patterns: ["(look|l|peer|gaze|x|examine) [to the|to|toward|towards] <direction>"]
    reply: You would have to go that way to see more.
  consult:
    needsLight: true
    patterns: [consult <item> (about|on|for) <words>, (look up|read about|find) <words> in <item>]
    reply: "{The item} {item|says|say} nothing about that."
    similar: [ask, read]
  smell:
    touches: false
    patterns: ["(smell|sniff|breathe|inhale) [around]", "(smell|sniff) [at] <item>"]
    reply: "{The item} {item|smells|smell} much as you would expect."
    replyAlone: You smell nothing unexpected.
  listen:
    touches: false
    patterns: [(listen|hear), "(listen|hear) [to|at] <item>"]
    reply: You hear nothing from {the item}.
    replyAlone: You hear nothing unexpected.
    replyToPerson: "{The item} {item|is|are} saying nothing just now."
  touch:
    patterns: [(feel|grope) around, (touch|feel|stroke|pat|pet|handle) <item>]
    reply: "{The item} {item|feels|feel} as you expected."
    replyAlone: Your hands find nothing new.
    replyToPerson: You keep your hands to yourself.
  taste:
    patterns: [(taste|lick|sample) <item>]
    reply: You decide not to put {the item} in your mouth.
    refuses: true
  count:
    touches: false
    patterns: [(count|measure|weigh) <item>]
    reply: The figure tells you nothing useful.
  point:
    touches: false
    patterns: [point (at|to) <item>]
    reply: You point at {the item}.
  think:
    patterns: [(think|ponder|remember|meditate), (think|ponder) about <words>]
    reply: You gather your thoughts. {type quests} lists what is left to do.
  sleep:
    patterns: [(sleep|nap|doze|rest|relax), go to (sleep|bed), take a nap, (sleep|nap) (on|in) <item>]
    reply: You are not tired enough.
    refuses: true
  sing:
    patterns: ["(sing|hum|chant) [a song|song|a tune]"]
    reply: You manage most of a verse.
  whistle: {patterns: [whistle], reply: You whistle a few bars.}
  dance: {patterns: [dance, dance with <item>], reply: You try a step or two.}
  pray: {patterns: [(pray|kneel|worship), (pray|kneel) (to|at|before) <item>], reply: You are silent for a moment.}
  laugh: {patterns: [(laugh|smile|grin|chuckle), (laugh|smile) at <item>], reply: It lifts your spirits a little.}
  cry: {patterns: [(cry|weep|sob|sigh)], reply: It passes.}
  clap: {patterns: ["(clap|applaud) [hands]"], reply: You clap. The sound dies away.}
  swear: {patterns: [(swear|curse|damn)], reply: That feels a little better.}
