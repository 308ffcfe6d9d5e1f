# Getting about. Of two verbs that fit a sentence equally well, the first that the game would accept is taken.
verbs:
  go:
    does: go
    touches: false
    patterns:
      - <direction>
      - (go|walk|head|move|travel|proceed|continue|step|stroll|wander|march|venture|come|creep|sneak|tiptoe|stride|trudge|advance|rush|race|wade|stumble|limp|carry on|press on|set off|set out|keep|make my way) [back|on|off|further|farther|due] [to|toward|towards|to the|towards the|toward the] <direction>
      - (leave|exit|turn|crawl|ride|drive|row|sail|swim|hurry|flee|escape|fly|jump|paddle) [to the|via the] <direction>
      - (take|use|try|follow) [the] <direction> (exit|way|passage|path|road|route|corridor|trail)
      - (go|leave|head|step|walk) (out|by|through|via|out through|out by) [the] <direction> (exit|way|side|passage)
      - (go|walk|head) <direction> (to|into|toward|towards|along) <words>
      - follow <words> [to the] <direction>
  to_go_ahead:
    does: exits
    patterns:
      - (go|walk|turn|head|move|step|run|bear|veer|keep|continue|look|carry on) [to the|to my|to] (left|right|ahead|forward|forwards|onward|onwards|straight|straight on|straight ahead|backward|backwards|sideways)
      - (left|right|ahead|forward|forwards|onward|onwards|straight on|straight ahead|backward|backwards)
      - (turn around|turn round|continue|proceed|go on|carry on|move on|keep walking|go away|go somewhere else|look behind me|escape|run away|wander|wander around|walk around|walk about)
      - (what is|whats) (ahead|ahead of me|in front of me|behind me|to my left|to my right|to the left|to the right)
    reply: Ways go by the compass here, whichever way you face.
  go_up:
    does: go
    direction: up
    patterns: ["[go|walk|head|climb|run] [back] (upstairs|upward|upwards|up stairs)", ascend]
  go_down:
    does: go
    direction: down
    patterns: ["[go|walk|head|climb|run] [back] (downstairs|downward|downwards|down stairs)", descend]
  go_in:
    does: go
    direction: in
    patterns: ["[go|walk|head|step|get] [back] (inside|indoors)"]
  go_out:
    does: go
    direction: out
    patterns: ["[go|walk|head|step|get] [back] (outside|outdoors)"]
  enter:
    does: enter
    patterns:
      - (enter|get in|get on|board|embark|go through|walk through|step through|let myself in)
      - (enter|board|mount|ride|let myself into) <item>
      - (get|go|step|walk|hop|jump|climb|crawl|squeeze|head|pass|creep|sneak|slip|wriggle|duck|run|come) [back|up|down] (in|into|inside|on|onto|aboard|through|between|in to|on to) <item>
    reply: You find no way to {verb} {the item}.
    replyAlone: Say what to get into, or which way to go.
    replyToSelf: You are as far into yourself as you can get.
    similar: [sit, cross, climb]
  sit:
    does: enter
    patterns:
      - (sit|lie|lay) [down]
      - (take|have) a seat
      - (sit|lie|lay|stand|perch|recline|rest|settle|lounge) [down] (on|in|at|upon|inside) <item>
    reply: "{The item} would make a poor resting place."
    replyAlone: You rest for a moment, and get up again.
    replyToSelf: That would take some doing.
    replyToPerson: "{The item} would object."
    similar: [enter]
  leave:
    does: leave
    patterns:
      - (leave|exit|get out|get off|disembark|dismount|depart|let myself out|get out of|go out of|walk out of) [room|the room|this room|the house|the inn|the pub|this place|here|shop|the shop|building|the building]
      - (leave|exit|dismount|disembark) <item>
      - (get|step|climb|hop|jump) (out of|off|off of|down from|up from|out from) <item>
    replyToSelf: There is no getting away from yourself.
  stand:
    does: leave
    patterns: ["stand [up]", get up, get down, rise]
    replyAlone: You are on your feet already.
  get_down:
    does: go
    direction: down
    patterns: [get down]
  climb:
    does: climb
    patterns:
      - (climb|clamber|scramble)
      - (climb|clamber|scramble) <direction>
      - (climb|scale|ascend|clamber|shin) <item>
      - (climb|go|walk|head|run|clamber|scramble|slide|creep|sneak|crawl|hurry|continue|carry on) [back] <direction> <item>
      - (climb|clamber|scramble) [up|down] (over|on|onto|on top of) <item>
      - (take|use) <item> <direction>
      - descend <item>
    reply: You try to {verb} {the item}, and get nowhere.
    replyAlone: You find no way to climb there.
    replyToSelf: That would take some doing.
    similar: [enter, cross]
  cross:
    does: climb
    patterns:
      - (cross|traverse|ford) [over] <item>
      - (go|walk|step|swim) (across|over|along) <item>
    reply: You try to {verb} {the item}, and get nowhere.
    replyToSelf: That would take some doing.
    similar: [enter, climb]
  jump:
    patterns: ["(jump|leap|hop|skip) [up|down|around]", (jump|leap|hop|vault) (over|across|on|off|from|in|into|down) <item>, (jump|vault) <item>]
    reply: You think better of it.
    replyAlone: You jump on the spot.
    similar: [cross]
  swim:
    patterns: [(swim|dive|wade|bathe), "(swim|dive|wade|bathe) [in|into|across|under] <item>"]
    reply: You would rather stay dry.
    refuses: true
    similar: [enter, cross]
  row:
    patterns: [(row|sail|paddle|drive|steer), (row|sail|paddle|drive|steer) <item>]
    reply: To travel, get aboard and give a direction.
    refuses: true
  hide:
    patterns: [(hide|duck|crouch), (hide|duck|crouch|crawl|get|lie|shelter|take cover) (behind|under|beneath|underneath) <item>, (hide|duck|crouch) (in|inside) <item>]
    reply: You keep out of sight for a moment, and come out again.
    similar: [enter]
  wait:
    does: wait
    patterns: ["(wait|z|pause|linger) [a while|a moment|a bit|a turn|and see]", do nothing, (stay|stand|keep|sit|hold) (put|still), hang (on|around|about), pass (time|the time)]
    reply: Time passes.
