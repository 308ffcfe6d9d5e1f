# Handling things. `holds` takes an object first; `similar` lends the rules of related verbs.
verbs:
  take:
    does: take
    patterns:
      - (take|get|grab|carry|collect|fetch|seize|snatch|steal|pocket|acquire|obtain|gather|retrieve|hold|keep|catch|nab|pick|pluck|want|have|bring|t) <items>
      - (pick|scoop|snatch|gather|take|lift) up <items>
      - (take|get|fish|pull|pick) (out|down) <items>
      - (take|get|grab|remove|steal|fetch|pick|pull|lift|extract|retrieve|collect) [up|out] <items> (from|out of|off|off of|from inside|from under|from off) <target>
    similar: [pull]
  drop:
    does: drop
    patterns:
      - (drop|discard|release|abandon|dump|ditch|leave) <items>
      - (put|set|lay|place|throw) (down|aside) <items>
      - throw away <items>
      - (get rid of|let go of) <items>
      - (drop|put|set|lay|place|leave|throw) [down] <items> (on|onto|to) [the] (floor|ground)
  take_off:
    does: takeOff
    patterns: [(take|pull|get|slip) off <items>, (remove|doff|shed|unwear|unequip|unwield|sheathe) <items>]
    similar: [take]
  wear:
    does: wear
    holds: item
    patterns: [(wear|don|equip|wield) <items>, (put|try|pull|slip|strap) on <items>, dress in <items>, put <items> on (head|my head|hand|my hand|feet|my feet)]
    reply: You can't wear {the item}.
  put:
    does: put
    holds: item
    patterns:
      - (put|place|insert|set|lay|drop|stow|store|stick|stuff|pack|slip|hang|leave|hide|fit|return|slide|rest) [down|back] <items> [back|down|away] (in|into|inside|on|onto|upon|in to|on to|on top of|inside of|within) <target>
    similar: [use, attach, pour]
  put_under:
    holds: item
    patterns: [(put|place|slide|push|slip|hide) <item> (under|beneath|underneath|below|behind) <target>]
    reply: There is no reason to put {the item} there.
    refuses: true
  empty:
    does: empty
    patterns: ["(empty|unload|unpack) [out] <item>", (empty|unload|tip) <item> (in|into|on|onto) <target>, tip out <item>]
    reply: There is nothing to tip out of {the item}.
    similar: [pour]
  throw:
    does: throw
    holds: item
    patterns:
      - (throw|toss|hurl|fling|chuck|lob|pitch) <item>
      - (throw|toss|hurl|fling|chuck|lob|pitch) <item> (at|to|toward|towards|against|in|into|on|onto|over|through|down|across) <target>
    similar: [give]
  open:
    does: open
    patterns: ["(open|uncover|unwrap|unfold|unseal|uncork) <items>", open up <items>, (pull|push|swing|throw|flip) open <item>]
    reply: "{The item} {item|does|do} not open."
    similar: [unlock, use, pry]
  close:
    does: close
    patterns: [(close|shut|slam) <items>, close up <items>, (pull|push|slam) shut <item>]
    reply: "{The item} {item|does|do} not close."
  unlock:
    does: unlock
    holds: target
    patterns: [(unlock|unbolt|unlatch|unchain) <item>, (unlock|unbolt) <item> (with|using) <target>]
    similar: [use]
  lock:
    does: lock
    holds: target
    patterns: [(lock|bolt|latch) <item>, lock up <item>]
  switch_on:
    does: switchOn
    patterns: [(turn|switch|flick|put|power) on <items>, (light|activate|start|kindle|ignite|fire) <items>, (light|power|start|fire) up <item>]
    reply: "{The item} can't be lit or switched on."
    similar: [burn, use]
  switch_off:
    does: switchOff
    patterns: [(turn|switch|flick|shut|power) off <items>, (extinguish|douse|deactivate|snuff|quench|unlight|stop) <items>, (put|blow|snuff|turn) out <items>]
    reply: "{The item} can't be put out or switched off."
  switch:
    does: toggle
    patterns: [(switch|toggle|flip|flick) <item>]
    reply: "{The item} {item|has|have} no switch."
    similar: [turn, push, pull]
  eat:
    does: eat
    holds: item
    patterns: [(eat|devour|consume|swallow|munch|nibble|chew|gobble|bite) <items>, eat up <items>, (bite into|chew on|feed on) <item>, (take|have) a bite (of|from|out of) <item>]
    reply: "{The item} {item|is|are} not for eating."
    replyToPerson: "{The item} would object."
    similar: [drink]
  drink:
    does: drink
    patterns: ["(drink|sip|quaff|gulp|swig) [from|up] <item>", (take|have) a (sip|drink|swig) (of|from) <item>]
    reply: You have no wish to drink {the item}.
    refuses: true
  use:
    does: use
    patterns:
      - (use|operate|apply|employ|utilise|utilize|work|try) <item>
      - (use|apply|try) <item> (on|with|in|to|at|onto|into|against|for|and) <target>
      - interact with <item>
  turn_key:
    does: use
    patterns: ["(turn|twist|put|insert|try|fit|use) <item> (in|into|on) [the] (lock|keyhole)"]
    similar: [use]
  combine:
    does: combine
    patterns:
      - (combine|join|merge|mix|connect|assemble|fit|splice|unite) <item> (with|and|to|into|onto) <target> [together]
      - (combine|join|merge|mix|connect|assemble) <items>
      - (put|fit|join|stick|piece|bring) together <items>
    reply: Nothing comes of putting those together.
    similar: [use, attach]
  attach:
    patterns: [(attach|fix|fasten|tie|bind|hook|knot|stick|glue|screw|add|plug|clip|mount) <item> (to|onto|on|around|round|with|into|in) <target>]
    holds: item
    reply: "{The item} won't stay on {the target}."
    refuses: true
    similar: [combine, tie, use]
  tie:
    patterns: ["(tie|knot|bind|lash|moor) [up] <item>", (tie|lash|moor) <item> (to|around|round) <target>]
    reply: Tying {the item} would not help.
    refuses: true
    similar: [attach, combine, use]
  untie:
    patterns: [(untie|detach|unfasten|unhook|loosen|free|disconnect|unplug) <item>, (untie|detach|unhook|free) <item> from <target>]
    reply: "{The item} {item|is|are} not tied to anything."
    refuses: true
  repair:
    patterns: [(repair|fix|mend|patch|rebuild) <items>]
    reply: You can't improve {the item} with what you have here.
    refuses: true
    similar: [combine, use]
  fill:
    does: fill
    patterns: ["(fill|refill|top up|fill up) <item>", (fill|refill|top up|fill up) <item> (with|from|at|in) <target>]
    reply: You have no way to fill {the item} with that.
    refuses: true
    similar: [pour, put, use]
  pour:
    does: pour
    patterns: ["(pour|spill|sprinkle) [out] <item>", (pour|spill|sprinkle|tip) <item> (in|into|on|onto|over|down) <target>]
    holds: item
    reply: "{The item} won't pour."
    refuses: true
    similar: [empty, fill, use]
  push:
    patterns: ["(push|press|shove|nudge|prod|poke|depress) [on|against|down|in] <item>", (push|shove) <item> <direction>, lean (on|against) <item>]
    reply: You push {the item}. Nothing comes of it.
    replyToPerson: "{The item} would rather not be pushed."
    similar: [move, switch, ring]
  pull:
    patterns: ["(pull|tug|yank|drag|haul|draw) [on|at|down|up] <item>", (pull|drag) <item> <direction>]
    reply: You pull {the item}. Nothing comes of it.
    replyToPerson: "{The item} would rather not be pulled."
    similar: [move, switch, ring]
  move:
    patterns: ["(move|shift|slide|roll|budge|part) [aside|away|over|back|up] <item>", (move|roll|slide) <item> <direction>]
    reply: Shifting {the item} reveals nothing.
    replyToPerson: "{The item} {item|stays|stay} put."
    similar: [push, pull, lift, look_under]
  lift:
    patterns: ["(lift|raise|hoist|heave) [up] <item>"]
    reply: You find nothing under {the item}.
    similar: [move, look_under, pull, take]
  lower:
    patterns: [lower <item>, let down <item>, lower <item> (in|into|down|to) <target>]
    reply: "{The item} can go no lower."
    similar: [put, use]
  turn:
    patterns: ["(turn|rotate|twist|spin|wind|crank|unscrew|screw) [up|over|around] <item>", (turn|rotate|twist) <item> (left|right|clockwise|anticlockwise)]
    reply: Turning {the item} does nothing.
    similar: [switch, turn_key]
  set:
    patterns: [(set|turn|dial|adjust|tune|rotate) <item> (to|at) <words>, (set|turn|spin|dial) <item> <number>]
    reply: "{The item} can't be set to that."
    refuses: true
    similar: [type]
  type:
    patterns: [(type|enter|input|dial|key in|punch in) <words> (on|into|in|at) <item>, (type|enter|dial|key in) <number>]
    reply: "{The item} {item|has|have} no keys for that."
    replyAlone: Say what to enter that on.
    refuses: true
    similar: [set]
  shake:
    patterns: [(shake|rattle|jiggle|wiggle) <item>]
    reply: You shake {the item}. Nothing falls out.
  wave:
    patterns: [(wave|gesture|signal), (wave|brandish|swing|flourish) <item>, (wave|swing|shine|point|aim) <item> (at|to|on|over) <target>, (wave|signal) (at|to) <target>]
    holds: item
    touches: false
    reply: You wave {the item} about, to no effect.
    replyAlone: You wave.
  rub:
    patterns: ["(rub|polish|shine|buff|scratch|scrape) <item>", (rub|scrape) <item> (on|against|over) <target>]
    reply: You rub {the item}. Nothing changes.
    replyToPerson: "{The item} would not thank you."
    similar: [clean, use]
  clean:
    patterns: ["(clean|wipe|wash|dust|scrub|sweep|brush|rinse|dry) [off|up|down] <item>"]
    reply: "{The item} {item|is|are} clean enough."
    similar: [rub, use]
  squeeze:
    patterns: [(squeeze|squash|wring|pinch) <item>]
    reply: You squeeze {the item}, and get nothing out.
    replyToPerson: "{The item} would not thank you."
  bend:
    patterns: [(bend|fold|straighten) <item>]
    reply: "{The item} {item|is|are} better left in that shape."
    refuses: true
  pry:
    patterns: ["(pry|prise|force|lever|jemmy|wrench) [open|up|off] <item>", "pick [the] lock (of|on) <item>"]
    holds: target
    reply: "{The item} {item|does|do} not give."
    similar: [use, break]
  cut:
    patterns: ["(cut|slice|chop|saw|slash|carve|snip|sever|trim|hack) [down|up|open|through|off] <item>"]
    holds: target
    reply: Cutting {the item} would get you nowhere.
    refuses: true
    similar: [use, tear, attack]
  tear:
    patterns: ["(tear|rip|shred) [up|off|open|down|apart] <item>"]
    reply: You would only regret tearing {the item}.
    refuses: true
    similar: [break, cut]
  break:
    patterns: ["(break|smash|shatter|destroy|crack|crush|snap|wreck) [down|open|up|apart|into] <item>"]
    holds: target
    reply: Breaking {the item} would not help.
    replyToPerson: "{The item} {item|has|have} done nothing to deserve that."
    refuses: true
    similar: [attack, kick, use]
  attack:
    patterns: [(attack|hit|strike|fight|kill|punch|stab|beat|bash|slap|whack|shoot|slay|hurt) <item>, (hit|strike|bang) <item> (on|against) <target>]
    holds: target
    reply: Hitting {the item} would not help.
    replyToPerson: "{The item} {item|has|have} done nothing to deserve that."
    refuses: true
    similar: [break, kick, ring, use]
  kick:
    patterns: ["(kick|stamp on|stomp on) [down|open|in|over] <item>"]
    reply: You kick {the item}, and your foot comes off worse.
    replyToPerson: You think better of it.
    similar: [attack, break]
  burn:
    patterns: ["(burn|scorch|melt|heat|warm) [down|up] <item>", set fire to <item>, set <item> (on fire|alight)]
    holds: target
    reply: Better not to set fire to {the item}.
    refuses: true
    similar: [switch_on, use]
  dig:
    patterns: ["(dig|excavate) [here|a hole|hole]", "(dig|excavate) [in|into|up|under|through] <item>", dig (with|using) <target>]
    holds: target
    reply: Digging turns up nothing.
    similar: [use]
  bury:
    patterns: [bury <item>, bury <item> in <target>]
    reply: You may want {the item} above ground.
    refuses: true
  cover:
    patterns: ["(cover|wrap|block|plug) [up] <item>"]
    holds: target
    reply: Covering {the item} would not help.
    refuses: true
    similar: [put, use]
  dip:
    patterns: [(dip|dunk|soak|wet) <item> (in|into) <target>]
    holds: item
    reply: That would do {the item} no good.
    refuses: true
    similar: [put, fill, use]
  knock:
    patterns: [(knock|rap), "(knock|rap|tap|bang|pound) [on|at] <item>", knock (down|off|over|loose) <item>]
    reply: You knock on {the item}. Nobody answers.
    replyAlone: You knock. Nobody answers.
    replyToPerson: Try talking to {them item} instead.
  ring:
    patterns: [(ring|sound|toll|chime) <item>]
    reply: You get no ring out of {the item}.
    refuses: true
    similar: [pull, push, shake]
  blow:
    patterns: ["(blow|puff|breathe) [on|into|in|through] <item>"]
    reply: You blow on {the item}. Nothing stirs.
    similar: [play]
  play:
    patterns: [play, "(play|strum) [with|on] <item>"]
    reply: You fiddle with {the item} for a moment.
    replyAlone: You are playing already.
    similar: [blow, switch_on]
  write:
    patterns: [(write|draw|sketch|scribble|doodle), "(write|draw|sketch|scribble|sign|mark) [on|in] <item>", (write|draw) <words> (on|in) <item>]
    reply: You have nothing worth adding.
    refuses: true
    similar: [use]
  oil:
    patterns: [(oil|grease|lubricate) <item>]
    holds: target
    reply: "{The item} {item|does|do} not need oiling."
    refuses: true
    similar: [use, pour]
  water:
    does: douse
    patterns: [(water|splash|drench) <item>]
    reply: "{The item} {item|does|do} not need watering."
    refuses: true
    similar: [pour, use]
  cook:
    patterns: [(cook|boil|fry|roast) <item>, (cook|boil|fry|roast) <item> (in|on|over) <target>]
    reply: Cooking would not improve {the item}.
    refuses: true
