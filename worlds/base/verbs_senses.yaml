# Looking, the other senses, and what the player does with nothing but themselves.
verbs:
  examine:
    does: examine
    touches: false
    needsLight: true
    patterns:
      - (examine|x|ex|exam|inspect|study|check|view|observe|watch|describe|see|scan|admire|investigate|look|l) <items>
      - (look|l|glance|peer|stare|gaze|squint|peek) [up|down|back|over] (at|on|upon|over|toward|towards) <items>
      - (look|check) (over|out) <item>
      - (take|have|get) (a|another) [closer|close|good|better|quick] (look|peek) at <items>
      - (what|who) (is|are) <item>
      - (whats|whos|show me) <item>
      - what (does|do) <item> (look like|do)
      - (what is|what are|whats) <item> (for|doing|like|made of|carrying|holding|wearing)
      - what (colour|color|kind of thing) (is|are) <item>
  read:
    does: read
    touches: false
    needsLight: true
    patterns: ["(read|peruse|skim|decipher|browse) [through|over|from] <items>", "what (does|do) <item> say", (see|read|check|find out) what <item> (says|say), (what is|whats) written (on|in) <item>, (leaf|flip|flick|thumb|page) through <item>, "turn to [the] [first|last|next] page (of|in) <item>"]
  search:
    does: search
    needsLight: true
    patterns:
      - (search|rummage|rifle|explore|frisk|dig through) [in|through|inside] <items>
      - (look|l|peer|peek|check|see) (in|inside|into|within|inside of) <item>
      - (whats|what is|what else is|is there anything|is anything|anything|see whats|see what is|who is|whos) (in|inside|on) <item>
      - what does <item> (hold|contain)
      - (reach|feel|grope|fumble|root|poke) [around] (in|into|inside) <item>
      - (loot|ransack|scour) <item>
      - (put|stick) [my] (hand|hands|arm|finger|fingers|head) (in|into|inside) <item>
      - (take|have) a (look|peek) (in|inside|into) <item>
    similar: [look_under, look_behind, look_through, move]
  to_look_inside: {means: look inside it, patterns: [(look|peek|peer) (inside|within)]}
  look_under:
    needsLight: true
    patterns: [(look|l|peek|peer|check|search|feel|reach|x|examine|whats|what is|is there anything) (under|beneath|underneath|below) <item>]
    reply: You find nothing new under {the item}.
    similar: [lift, move, search]
  look_behind:
    needsLight: true
    patterns: [(look|l|peek|peer|check|search|feel|reach|x|examine|whats|what is|is there anything) (behind|around|round|near|beside|by|next to|above|among|between) <item>]
    reply: You find nothing new there.
    similar: [move, search]
  look_through:
    touches: false
    needsLight: true
    patterns: [(look|l|peek|peer|gaze) (through|out of|out|down|up|across|along|past|beyond) <item>, (look|l|peer|gaze) (up|down|in|out) (into|in|through) <item>]
    reply: You learn nothing new that way.
    similar: [search, examine]
  look_toward:
    touches: false
    patterns: ["(look|l|peer|gaze|x|examine) [to the|to|toward|towards] <direction>"]
    reply: You see nothing more from here.
  consult:
    needsLight: true
    patterns: [consult <item> (about|on|for) <words>, (look up|read about|find) <words> in <item>, (look up|read about) <words>, consult <item>]
    reply: You find nothing more about that in {the item}.
    replyAlone: Say what to look that up in.
    similar: [ask, read]
  smell:
    touches: false
    patterns: ["(smell|sniff|breathe|inhale) [around|room|the room]", "(smell|sniff|inhale|breathe in) [at] <item>", "what (do|can) i smell", "(what|how) (does|do) <item> smell [like|of]"]
    reply: You learn nothing new from the smell of {the item}.
    replyAlone: You smell nothing new.
  listen:
    touches: false
    patterns: ["(listen|hear|eavesdrop) [around|to room|to the room]", "(listen|hear|eavesdrop) [to|at|on] <item>", "what (do|can) i hear", "(put|press) [my] ear (to|against) <item>"]
    reply: You hear nothing new from {the item}.
    replyAlone: You hear nothing new.
  touch:
    patterns:
      - (feel|grope|fumble|reach) (around|about|out)
      - (touch|feel|stroke|pat|pet|handle|reach) <item>
      - reach [out|up] (to|toward|towards|through) <item>
      - (grope|feel|fumble) [my way] (along|around|about|over) <item>
      - (put|lay|place|rest|run) [my] (hand|hands|finger|fingers|palm|arm) (on|over|along|against|through) <item>
    reply: You feel nothing surprising about {the item}.
    replyToSelf: You are all there.
    replyAlone: Your hands find nothing new.
    replyToPerson: "{The item} {item|puts|put} up with it."
  taste:
    patterns: [(taste|lick|sample|suck|suck on|gnaw|gnaw on) <item>, "(what|how) (does|do) <item> taste [like|of]"]
    replyToSelf: You would rather not.
    reply: You decide not to put {the item} in your mouth.
    refuses: true
  count:
    touches: false
    patterns: [(count|measure|weigh) <items>, "how (heavy|big|long|tall|wide|deep) (is|are) <item>"]
    reply: The figure tells you nothing useful.
  point:
    touches: false
    patterns: [point (at|to) <item>]
    reply: You point at {the item}.
  think:
    patterns: [(think|ponder|remember|meditate), (think|ponder) about <words>, (remember|recall) <words>]
    reply: You gather your thoughts. {type quests} lists what is left to do.
  sleep:
    patterns: [(sleep|nap|doze|rest|relax), go to (sleep|bed), (take|have) a (nap|rest|break), fall asleep, put my feet up, (sleep|nap) (on|in) <item>]
    reply: You are not tired enough.
    refuses: true
  sing:
    patterns: ["(sing|hum|chant) [a song|song|a tune|something]", "(sing|hum) [a song|a tune] to <item>"]
    reply: You manage most of a verse.
  whistle: {patterns: ["whistle [a tune|a song]"], reply: You whistle a few bars.}
  dance: {patterns: [dance, dance with <item>], reply: You try a step or two.}
  pray: {patterns: [(pray|kneel|worship), say a prayer, "pay [my] respects", (pray|kneel) (to|at|before) <item>], reply: You are silent for a moment.}
  laugh: {patterns: [(laugh|smile|grin|chuckle), (laugh|smile) at <item>], touches: false, reply: It lifts your spirits a little.}
  cry: {patterns: [(cry|weep|sob|sigh)], reply: It passes.}
  clap: {patterns: ["(clap|applaud) [hands]"], reply: You clap. The sound dies away.}
  swear: {patterns: [(swear|curse|damn)], reply: That feels a little better.}
