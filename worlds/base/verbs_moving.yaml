# Getting about. Of two verbs that fit a sentence equally well, the first that the game would accept is taken.
verbs:
  go:
    does: go
    touches: false
    patterns:
      - <direction>
      - (go|walk|head|move|travel|proceed|continue|step|stroll|wander|march|venture|come) [back|on|off] [to|toward|towards|to the|towards the|toward the] <direction>
      - (leave|exit|turn|crawl|ride|drive|row|sail|swim|hurry) [to the] <direction>
      - (take|use|try|follow) [the] <direction> (exit|way|passage|path|road)
      - (go|walk|head) <direction> (to|into|toward|towards|along) <words>
  go_up:
    does: go
    direction: up
    patterns: ["[go|walk|head|climb] (upstairs|upward|upwards|up stairs)", ascend]
  go_down:
    does: go
    direction: down
    patterns: ["[go|walk|head|climb] (downstairs|downward|downwards|down stairs)", descend]
  go_in:
    does: go
    direction: in
    patterns: ["[go|walk|head|step|get] (inside|indoors)"]
  go_out:
    does: go
    direction: out
    patterns: ["[go|walk|head|step|get] (outside|outdoors)"]
  enter:
    does: enter
    patterns:
      - (enter|get in|get on|board|embark)
      - (enter|board|mount|ride) <item>
      - (get|go|step|walk|hop|jump|climb|crawl|squeeze|head|pass) (in|into|inside|on|onto|aboard|through|in to|on to) <item>
    reply: You can't get into {the item}.
    replyAlone: There is nothing here to get into.
    similar: [sit, cross, climb]
  sit:
    does: enter
    patterns:
      - (sit|lie) [down]
      - (take|have) a seat
      - (sit|lie|stand|perch|recline|rest) [down] (on|in|at|upon|inside) <item>
    reply: "{The item} would make a poor resting place."
    replyAlone: There is nowhere inviting to sit.
    similar: [enter]
  leave:
    does: leave
    patterns:
      - (leave|exit|get out|get off|disembark|dismount) [room|the room|here|shop|the shop|building|the building]
      - (leave|exit|dismount|disembark) <item>
      - (get|step|climb|hop|jump) (out of|off|off of|down from|up from|out from) <item>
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
      - (climb|go|walk|head|run|clamber|scramble|slide) <direction> <item>
      - (climb|clamber|scramble) (over|on|onto) <item>
      - (take|use) <item> <direction>
      - descend <item>
    reply: You would gain nothing by climbing {the item}.
    replyAlone: There is nothing to climb that way.
    similar: [enter, cross]
  cross:
    does: climb
    patterns:
      - (cross|traverse|ford) [over] <item>
      - (go|walk|step|swim) (across|over|along) <item>
    reply: There is no crossing {the item}.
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
    patterns: [(hide|duck|crouch), (hide|duck|crouch) (in|behind|under|inside) <item>]
    reply: Nobody comes looking, so you come out again.
    similar: [enter]
  wait:
    does: wait
    patterns: ["(wait|z|pause|linger) [a while|a moment|a bit|a turn]", do nothing, stay put]
    reply: Time passes.
