# Handling things. `holds` takes an object first; `similar` lends the rules of related verbs.
verbs:
  take:
    does: take
    patterns:
      - (take|get|grab|carry|collect|fetch|seize|snatch|steal|pocket|acquire|obtain|gather|retrieve|hold|keep|catch|nab|pick|pluck|want|have|bring|borrow|claim|recover|t) <items>
      - reach for <items>
      - (put|slip|stuff|stow|place) <items> (in|into) [my] (pocket|pockets|inventory)
      - (pick|scoop|snatch|gather|take|lift) up <items>
      - (take|get|fish|pull|pick) (out|down|back) <items>
      - (take|get|grab|remove|steal|fetch|pick|pull|lift|extract|retrieve|collect) [up|out] <items> (from|out of|off|off of|from inside|from under|from off) <target>
    similar: [pull]
  to_take_the_contents: {means: take all from it, patterns: ["(take|get|grab) (whats inside|what is inside|whatever is inside|whatevers inside|whatever is in it|whats in it|everything inside|the contents|contents)"]}
  drop:
    does: drop
    patterns:
      - (drop|discard|release|abandon|dump|ditch|leave) <items>
      - (put|set|lay|place|throw) (down|aside) <items>
      - throw away <items>
      - (get rid of|let go of) <items>
      - (drop|put|set|lay|place|leave|throw) [down] <items> (on|onto|to) [the] (floor|ground)
      - (put|set|lay|place) [down] <items> [down] (by|near|beside|next to|in front of) <target>
    replyToSelf: To rest, sit or lie down.
  take_off:
    does: takeOff
    patterns: [(take|pull|get|slip) off <items>, (remove|doff|shed|unwear|unequip|unwield|sheathe) <items>]
    replyToSelf: You would rather keep {the item} on.
    similar: [take]
  wear:
    does: wear
    holds: item
    patterns: [(wear|don|equip|wield) <items>, (put|try|pull|slip|strap) on <items>, (dress in|change into|arm myself with) <items>, put <items> on (head|my head|hand|my hand|feet|my feet)]
    reply: You can't wear {the item}.
    replyToSelf: You have nothing else to put on.
  put:
    does: put
    holds: item
    patterns:
      - (put|place|insert|set|lay|drop|stow|store|stick|stuff|pack|slip|hang|leave|hide|fit|return|slide|rest) [down|back] <items> [back|down|away] (in|into|inside|on|onto|upon|in to|on to|on top of|inside of|within|down) <target>
    replyToSelf: To put yourself somewhere, get into it or onto it.
    similar: [use, attach, pour]
  put_under:
    holds: item
    patterns: [(put|place|slide|push|slip|hide) <item> (under|beneath|underneath|below|behind) <target>]
    reply: You see no reason to put {the item} there.
    refuses: true
  empty:
    does: empty
    patterns: ["(empty|unload|unpack) [out] <item>", (empty|unload|tip) <item> (in|into|on|onto) <target>, tip out <item>]
    reply: You get nothing out of {the item}.
    similar: [pour]
  throw:
    does: throw
    holds: item
    patterns:
      - (throw|toss|hurl|fling|chuck|lob|pitch) <item> [in the air|into the air|up in the air]
      - (throw|toss|hurl|fling|chuck|lob|pitch) <item> (at|to|toward|towards|against|in|into|on|onto|over|through|down|across) <target>
    similar: [give]
  open:
    does: open
    patterns: ["(open|uncover|unwrap|unfold|unseal|uncork) <items>", open up <items>, (pull|push|swing|throw|flip) open <item>, "(lift|raise|take|remove) [the] lid (of|on|off|from|off of) <item>"]
    reply: You find no way to open {the item}.
    similar: [unlock, use, pry]
  to_lift_the_lid: {means: open lid, patterns: ["(lift|raise) [the] lid"]}
  to_pick_the_lock: {means: force lock, patterns: ["pick [the] lock", "pick [the] lock (with|using) <words>"]}
  close:
    does: close
    patterns: [(close|shut|slam) <items>, close up <items>, (pull|push|slam) shut <item>]
    reply: You find no way to close {the item}.
  unlock:
    does: unlock
    holds: target
    patterns: [(unlock|unbolt|unlatch|unchain) <item>, (unlock|unbolt) <item> (with|using) <target>]
    replyToSelf: That would take some doing.
    similar: [use]
  lock:
    does: lock
    holds: target
    patterns: [(lock|bolt|latch) <item>, lock up <item>]
    replyToSelf: That would take some doing.
  switch_on:
    does: switchOn
    patterns: [(turn|switch|flick|put|power) on <items>, (light|activate|start|kindle|ignite|fire) <items>, (light|power|start|fire) up <item>]
    reply: You find no way to light {the item} or switch {them item} on.
    similar: [burn, use]
  switch_off:
    does: switchOff
    patterns: [(turn|switch|flick|shut|power) off <items>, (extinguish|douse|deactivate|snuff|quench|unlight|stop) <items>, (put|blow|snuff|turn) out <items>]
    reply: You find no way to put {the item} out or switch {them item} off.
  switch:
    does: toggle
    patterns: [(switch|toggle|flip|flick) <item>]
    reply: You find no switch to work on {the item}.
    similar: [turn, push, pull]
  eat:
    does: eat
    holds: item
    patterns: [(eat|devour|consume|swallow|munch|nibble|chew|gobble|bite|chomp|scoff) <items>, eat up <items>, (bite into|chew on|feed on) <item>, (take|have) a bite (of|from|out of) <item>]
    reply: You have no wish to eat {the item}.
    replyToSelf: You are not that hungry.
    replyToPerson: "{The item} would object."
    similar: [drink]
  drink:
    does: drink
    patterns: ["(drink|sip|quaff|gulp|swig|slurp|imbibe) [from|up] <item>", (take|have) a (sip|drink|swig) (of|from) <item>]
    reply: You have no wish to drink {the item}.
    replyToSelf: You are not that thirsty.
    refuses: true
  use:
    does: use
    patterns:
      - (use|operate|apply|employ|utilise|utilize|work|try) <item>
      - (use|apply|try) <item> (on|with|in|to|at|onto|into|against|for|and) <target>
      - interact with <item>
    replyToSelf: Say what you want to do.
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
    reply: You find no way to make {the item} stay on {the target}.
    refuses: true
    similar: [combine, tie, use]
  tie:
    patterns: ["(tie|knot|bind|lash|moor) [up] <item>", (tie|lash|moor) <item> (to|around|round) <target>]
    reply: Tying {the item} would not help.
    refuses: true
    similar: [attach, combine, use]
  untie:
    patterns: [(untie|detach|unfasten|unhook|loosen|free|disconnect|unplug) <item>, (untie|detach|unhook|free) <item> from <target>]
    reply: You find no way to {verb} {the item}.
    refuses: true
  repair:
    patterns: [(repair|fix|mend|patch|rebuild) <items>]
    reply: You can't improve {the item} with what you have here.
    refuses: true
    similar: [combine, use]
  fill:
    does: fill
    patterns: ["(fill|refill|top up|fill up) <item>", (fill|refill|top up|fill up) <item> (with|from|at|in) <target>]
    reply: You have no way to fill {the item}.
    refuses: true
    similar: [pour, put, use]
  pour:
    does: pour
    patterns: ["(pour|spill|sprinkle) [out] <item>", (pour|spill|sprinkle|tip) <item> (in|into|on|onto|over|down) <target>]
    holds: item
    reply: You find no way to {verb} {the item}.
    refuses: true
    similar: [empty, fill, use]
  push:
    patterns: ["(push|press|shove|nudge|prod|poke|depress|click|bump|ram|barge|shoulder|elbow) [on|against|down|in] <item>", (push|shove) <item> <direction>, lean (on|against) <item>]
    reply: You {verb} {the item}. Nothing comes of it.
    replyToPerson: "{The item} would rather not be pushed."
    similar: [move, switch, ring]
  pull:
    patterns: ["(pull|tug|yank|drag|haul|draw) [on|at|down|up] <item>", (pull|drag) <item> <direction>]
    reply: You {verb} {the item}. Nothing comes of it.
    replyToPerson: "{The item} would rather not be pulled."
    similar: [move, switch, ring]
  move:
    patterns: ["(move|shift|slide|roll|budge|part) [aside|away|over|back|up] <item>", (move|roll|slide) <item> <direction>]
    reply: You try to {verb} {the item}, and find nothing new.
    replyToSelf: To go anywhere, name a direction.
    replyToPerson: "{The item} {item|stays|stay} put."
    similar: [push, pull, lift, look_under]
  lift:
    patterns: ["(lift|raise|hoist|heave) [up] <item>"]
    reply: You try to {verb} {the item}, and find nothing new.
    replyToPerson: "{The item} would not thank you."
    replyToSelf: You {verb} {the item} as far as you can. Nothing comes of it.
    similar: [move, look_under, pull, take]
  lower:
    patterns: [lower <item>, let down <item>, lower <item> (in|into|down|to) <target>]
    reply: You find no way to lower {the item}.
    similar: [put, use]
  turn:
    patterns: ["(turn|rotate|twist|spin|wind|crank|unscrew|screw|swivel|revolve) [up|over|around] <item>"]
    reply: You try to {verb} {the item}. Nothing comes of it.
    replyToPerson: "{The item} would not thank you."
    similar: [switch, turn_key]
  set:
    patterns: [(set|turn|dial|adjust|tune|rotate) <item> (to|at) <words>, (set|turn|spin|dial) <item> <number>]
    reply: You try that on {the item}. Nothing comes of it.
    refuses: true
    similar: [type]
  type:
    patterns: [(type|enter|input|dial|key in|punch in) <words> (on|into|in|at) <item>, (type|enter|dial|key in) <number>, (type|input|dial|key in|punch in) <words>, "(type|enter|input|try|use) [in] [the] (code|number|password|combination) <words>"]
    reply: You try that on {the item}. Nothing comes of it.
    replyAlone: Say what to enter that on.
    refuses: true
    similar: [set]
  shake:
    patterns: [(shake|rattle|jiggle|wiggle) <item>]
    reply: You try to {verb} {the item}. Nothing comes of it.
    replyToPerson: "{The item} would not thank you."
    replyToSelf: You give {the item} a shake.
  wave:
    patterns: [(wave|gesture|signal), (wave|brandish|swing|flourish) <item>, (wave|swing|shine|point|aim) <item> (at|to|on|over) <target>, (wave|signal) (at|to) <target>]
    holds: item
    touches: false
    reply: You wave {the item} about, to no effect.
    replyToSelf: You wave.
    replyAlone: You wave.
  rub:
    patterns: ["(rub|polish|shine|buff|scratch|scrape) <item>", (rub|scrape) <item> (on|against|over) <target>]
    reply: You {verb} {the item}. Nothing changes.
    replyToPerson: "{The item} would not thank you."
    similar: [clean, use]
  clean:
    patterns: ["(clean|wipe|wash|dust|scrub|sweep|brush|rinse|dry|mop|scour|bathe) [off|up|down|out] <item>"]
    reply: You {verb} {the item}. It makes little difference.
    replyToPerson: "{The item} would not thank you."
    similar: [rub, use]
  squeeze:
    patterns: ["(squeeze|squash|wring|pinch|compress) [out] <item>"]
    reply: You try to {verb} {the item}. Nothing comes of it.
    replyToSelf: Ouch.
    replyToPerson: "{The item} would not thank you."
  bend:
    patterns: ["(bend|fold|straighten|crease|crumple|scrunch|curl|flex) [up|over|back|out] <item>", roll up <item>]
    reply: "{The item} {item|is|are} better left in that shape."
    refuses: true
  pry:
    patterns: ["(pry|prise|force|lever|jemmy|wrench) [open|up|off] <item>", "pick [the] lock (of|on) <item>"]
    holds: target
    reply: "{The item} {item|does|do} not give."
    replyToSelf: You would rather not.
    similar: [use, break]
  cut:
    patterns: ["(cut|slice|chop|saw|slash|carve|snip|sever|trim|hack|dice|slit|clip|fell) [down|up|open|through|off] <item>"]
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
    replyToPerson: Violence against {the item} would get you nowhere.
    refuses: true
    similar: [attack, kick, use]
  attack:
    patterns: [(attack|hit|strike|fight|kill|punch|stab|beat|bash|slap|whack|shoot|slay|hurt|smack|thump|club|batter|murder|assault|harm|swat|headbutt) <item>, (hit|strike|bang) <item> (on|against) <target>]
    holds: target
    reply: Hitting {the item} would not help.
    replyToPerson: Violence against {the item} would get you nowhere.
    replyToSelf: There is no need to be so hard on yourself.
    refuses: true
    similar: [break, kick, ring, use]
  kick:
    patterns: ["(kick|stamp on|stomp on) [down|open|in|over] <item>"]
    reply: You kick {the item}. Nothing comes of it.
    replyToSelf: You may feel like it.
    replyToPerson: You think better of it.
    similar: [attack, break]
  burn:
    patterns: ["(burn|scorch|melt|heat|warm) [down|up] <item>", set fire to <item>, set <item> (on fire|alight)]
    holds: target
    reply: You had better not {verb} {the item}.
    refuses: true
    similar: [switch_on, use]
  dig:
    patterns: ["(dig|excavate) [here|a hole|hole]", "(dig|excavate) [in|into|up|under|through] <item>", dig (with|using) <target>]
    holds: target
    reply: Digging turns up nothing new.
    similar: [use]
  bury:
    patterns: [bury <item>, bury <item> in <target>]
    reply: You may want {the item} above ground.
    refuses: true
  cover:
    patterns: ["(cover|wrap|block|plug|muffle|shade) [up] <item>", (cover|wrap) <item> in <target>]
    holds: target
    reply: Covering {the item} would not help.
    refuses: true
    similar: [put, use]
  dip:
    patterns: [(dip|dunk|soak|wet) <item> (in|into) <target>]
    holds: item
    reply: That would do {the item} no good.
    replyToSelf: You would rather stay dry.
    refuses: true
    similar: [put, fill, use]
  knock:
    patterns: [(knock|rap), "(knock|rap|tap|bang|pound) [on|at] <item>", knock (down|off|over|loose) <item>]
    reply: You {verb} {the item}. Nothing comes of it.
    replyAlone: You knock. Nothing comes of it.
    replyToPerson: Try talking to {them item} instead.
    replyToSelf: There is somebody in.
  ring:
    patterns: [(ring|sound|toll|chime) <item>]
    reply: You get no ring out of {the item}.
    refuses: true
    similar: [pull, push, shake]
  blow:
    patterns: ["(blow|puff|breathe) [on|into|in|through] <item>"]
    reply: You blow on {the item}. Nothing comes of it.
    similar: [play]
  play:
    patterns: [play, join in, play (catch|ball|a game), have a go at <item>, "(play|strum) [with|on] <item>"]
    reply: You fiddle with {the item} for a moment.
    replyToSelf: You have better things to do.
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
    reply: You see no useful way to {verb} {the item}.
    refuses: true
    similar: [use, pour]
  water:
    does: douse
    patterns: [(water|splash|drench) <item>]
    reply: You see no useful way to {verb} {the item}.
    refuses: true
    similar: [pour, use]
  cook:
    patterns: [(cook|boil|fry|roast|grill|bake|simmer|steam|stew) <item>, (cook|boil|fry|roast|grill|bake|simmer|steam|stew) <item> (in|on|over) <target>]
    reply: You see no useful way to {verb} {the item}.
    refuses: true
