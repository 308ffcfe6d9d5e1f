# Families of verbs that share an answer, and fall back to a related verb that has a rule. Their ids start with `to_`,
# so that a world's own `stir` or `swing` stays its own. A rule names a family by any of its words.
verbs:
  to_grip:
    patterns:
      - (grip|grasp|clutch|clasp|cradle|steady|support|wield|equip|ready) <item>
      - (hold|hang|cling|grab|latch) (on|onto|to|on to) <item>
      - (take|get|grab|catch) hold of <item>
    reply: You {verb} {the item} for a moment, and let go.
    replyToSelf: You get a grip on yourself.
    replyToPerson: You keep your hands to yourself.
    similar: [pull, touch, take]
  to_hold_out:
    patterns:
      - hold (up|out) <item>
      - (hold|lift|raise|bring) <item> [up|out|close|next] (to|against|over|above|near|under|toward|towards|before|in front of) <target>
      - hold <item> (in|into) <target>
    holds: item
    touches: false
    reply: You hold {the item} there for a while, and learn nothing new.
    replyToSelf: You make the gesture. Nothing comes of it.
    similar: [show, wave, lift, use]
  to_stir:
    patterns:
      - "(stir|whisk|swirl|churn|agitate|knead|mash|blend|mix|whip|sift|strain) [up] <item>"
      - (stir|whisk|blend|sift|strain|dissolve) <item> (in|into|through) <target>
    reply: You {verb} {the item}, as far as that can be done. Nothing comes of it.
    replyToPerson: "{The item} would not thank you."
    replyToSelf: You are lively enough as it is.
    similar: [shake, turn, use]
  to_warm:
    patterns: ["(warm|heat|thaw|toast|defrost|reheat|air) [up|out] <item>", "(warm|dry) (up|off)", get warm]
    reply: You try to {verb} {the item}. It makes little difference.
    replyAlone: You rub your arms. It helps a little.
    similar: [burn, cook, rub, use]
  to_cool:
    patterns: ["(cool|chill|freeze|fan) [down|off] <item>", cool (down|off)]
    reply: You try to {verb} {the item}. It makes little difference.
    replyAlone: You take a slow breath.
    similar: [blow, use]
  to_swing:
    patterns: ["(swing|hang|dangle) (on|from|off|across on) <item>", (rock|sway) <item>, (swing|sway|rock)]
    reply: You try to {verb} {the item}, and get nowhere.
    replyAlone: You sway on the spot.
    replyToPerson: "{The item} would not thank you."
    similar: [push, pull, play, climb]
  to_spread:
    patterns: ["(spread|unroll|unfurl|smooth|flatten|stretch|extend|iron|uncoil) [out|down] <item>", (lay|roll) out <item>]
    reply: You would gain nothing by trying to {verb} {the item}.
    refuses: true
    similar: [pull, open]
  to_coat:
    patterns:
      - "(paint|stain|dye|colour|color|varnish|coat|smear|daub|dab|spray|wax|decorate|salt|season|butter) [over] <item>"
      - (smear|spread|daub|dab|spray|squirt|drip|drizzle|scatter|strew) <item> (on|onto|over|across|at|in|into|around) <target>
    reply: There is no call to {verb} {the item}.
    refuses: true
    similar: [rub, cover, oil, use]
  to_pierce:
    patterns:
      - "(pierce|prick|puncture|pop|burst|drill|bore|spear|skewer|impale|jab|gouge|chisel|dent|chip) [into|through|at] <item>"
      - (make|poke|drill|cut) a hole (in|into|through) <item>
    holds: target
    reply: It would do no good to {verb} {the item}.
    refuses: true
    similar: [cut, break, attack, use]
  to_grind:
    patterns: ["(grind|file|sand|sharpen|hone|whet|grate|plane|whittle|shape|mould|mold|sculpt|hammer) [down|up|on] <item>", (grind|sharpen|hone|whet) <item> (on|against) <target>]
    reply: You have no reason to {verb} {the item}.
    refuses: true
    similar: [rub, cut, knock, use]
  to_peel:
    patterns: ["(peel|skin|shell|pare|husk|strip|gut|core|fillet|dissect) [off|back|away] <item>", (peel|strip) <item> (off|from) <target>]
    reply: You have no reason to {verb} {the item}.
    replyToSelf: You would rather not.
    refuses: true
    similar: [cut, tear, open]
  to_sew:
    patterns:
      - "(sew|stitch|darn|knit|weave|braid|plait|embroider|hem|thread|string|coil|loop) [up] <item>"
      - (sew|stitch|thread|string|loop|wind|wrap|coil) <item> (to|onto|on|through|into|around|round|over) <target>
      - (sew|knit|weave)
    reply: You see no useful way to {verb} {the item}.
    replyAlone: This is no time for needlework.
    refuses: true
    similar: [repair, attach, tie, use]
  to_tilt:
    patterns: ["(tilt|tip|overturn|upend|topple|invert|upset|capsize|reverse|angle) [over|up|back] <item>"]
    reply: You try to {verb} {the item}, and find nothing new.
    replyToPerson: "{The item} would not thank you."
    replyToSelf: You would rather stay upright.
    similar: [push, move, turn, lift]
  to_wedge:
    patterns:
      - "(wedge|jam|prop|brace|bar|barricade|seal|cork|clog|dam) [up|open|shut] <item>"
      - (wedge|jam|prop|lean|cram|tuck|stand|balance) <item> (in|into|inside|on|under|against|between|behind|across) <target>
    reply: You see no useful way to {verb} {the item}.
    refuses: true
    similar: [cover, put_under, put, use]
  to_hang:
    patterns: ["(hang|dangle|suspend|drape|display) [up|out] <item>", (hang|dangle|suspend|drape) <item> (from|over|across|above|off|in|into|down) <target>]
    reply: You see no good place to {verb} {the item}.
    replyToPerson: "{The item} would object."
    replyToSelf: You would rather not.
    refuses: true
    similar: [attach, lower, use]
  to_arrange:
    patterns:
      - "(arrange|rearrange|sort|tidy|stack|pile|heap|organise|organize|shuffle|align|reset|centre|center|level|position|adjust|tweak|change|alter|make) [up|out|through] <item>"
      - "(tidy|clean|clear|sweep) [up] [room|the room|here]"
    reply: You try to {verb} {the item}, and leave things much as they were.
    replyAlone: You tidy a little. It hardly shows.
    replyToPerson: "{The item} would not thank you."
    replyToSelf: You straighten up a little.
    similar: [move, turn, clean, repair]
  to_clear:
    patterns: ["(clear|unblock|unclog|dislodge|unstick|unjam|dispose of) [away|out|off|up] <item>"]
    reply: You see no way to {verb} {the item} that would help.
    refuses: true
    similar: [move, clean, pull, cut]
  to_take_apart:
    patterns:
      - "(dismantle|disassemble|separate|split|divide|halve|undo|unpick|unravel|unwind|untangle|unbutton|unzip|unbuckle|unlace|unclip|unstrap|unpin) [up|open] <item>"
      - (take|pull) apart <item>
      - separate <item> from <target>
    reply: You see no useful way to {verb} {the item}.
    refuses: true
    similar: [untie, break, cut, open]
  to_fasten:
    patterns:
      - "(button|zip|buckle|lace|tighten|secure|fasten|pin|tape|nail|chain|clamp|strap|glue|weld|solder|screw|anchor|tether) [up|down|shut|on|in] <item>"
      - (pin|tape|nail|chain|clamp|strap|weld|solder|secure|tether|hitch|link) <item> (to|onto|on|around) <target>
      - do up <item>
    reply: You see no useful way to {verb} {the item}.
    refuses: true
    similar: [attach, tie, close]
  to_pump:
    patterns: ["(inflate|deflate|pump|drain|bail|siphon|flush|scoop|ladle) [up|out] <item>"]
    reply: You see no useful way to {verb} {the item}.
    refuses: true
    similar: [blow, push, pull, use]
  to_load:
    patterns:
      - "(reload|charge|recharge|arm|cock|prime|trigger|fuel|refuel|stoke|bait|install|plug in|restart|reboot) [up] <item>"
      - load <item> (with|into|in|onto|on) <target>
      - (install|mount) <item> (in|into|on) <target>
    reply: You see no way to {verb} {the item}.
    refuses: true
    similar: [fill, put, use]
  to_garden:
    patterns: ["(plant|sow|weed|prune|harvest|mow|rake|hoe|plough|plow|till|crop|reap|shear|milk|grow|shovel|uproot) [up|over|through] <item>", (plant|sow) <item> (in|into|on) <target>]
    reply: There is no call to {verb} {the item}.
    refuses: true
    similar: [dig, bury, cut, use]
  to_groom:
    patterns: ["(comb|groom|shave|tickle|massage|caress|fondle|nuzzle|ruffle|fluff|finger|palm) [through] <item>", shave]
    reply: You {verb} {the item}, to no purpose.
    replyAlone: You will do as you are.
    replyToPerson: You keep your hands to yourself.
    replyToSelf: You {verb} {the item}, and feel no different.
    similar: [touch, rub, clean]
  to_toy:
    patterns: ["(juggle|balance|bounce|dribble|twirl|waggle|wobble|jostle|jog|flip) <items>", (fiddle|toy|tinker|mess|fidget|tamper|experiment) with <item>, juggle]
    reply: You {verb} {the item} for a moment. Nothing comes of it.
    replyAlone: You have never had the knack.
    replyToPerson: "{The item} would not thank you."
    similar: [play, shake, turn]
  to_tread:
    patterns: ["(tread|trample|stomp|stamp) [on|down|out] <item>"]
    reply: Treading on {the item} would gain you nothing.
    refuses: true
    similar: [kick, break, enter]
  to_copy:
    patterns: ["(copy|trace|photograph|record|memorise|memorize|transcribe|chart|print|duplicate) [out|down] <item>", "take a (photo|photograph|picture|rubbing) of <item>"]
    touches: false
    needsLight: true
    reply: You fix {the item} in your mind instead.
    similar: [write, read]
  to_amend:
    patterns: ["(erase|blot|smudge|delete|correct|edit|amend|annotate|label|underline|ink|engrave|inscribe|deface|rewrite) [out|in|over] <item>", (rub|cross|scratch) out <item>, fill (in|out) <item>]
    reply: You see nothing to be gained if you {verb} {the item}.
    refuses: true
    similar: [write, rub, use]
  to_assess:
    patterns:
      - "(test|probe|gauge|analyse|analyze|assess|evaluate|appraise|identify|survey|scrutinise|scrutinize|regard|review|translate|decode|interpret|solve|understand|notice|spot|face|eye) <item>"
      - (figure|work|size) (out|up) <item>
      - (focus|concentrate|spy) on <item>
    touches: false
    needsLight: true
    similar: [count, examine]
  to_compare:
    patterns: [(compare|match|check) <item> (with|to|and|against) <target>, compare <item>]
    touches: false
    needsLight: true
    reply: You look from one thing to another, and learn nothing new.
    similar: [count]
  to_swap:
    patterns: ["(swap|exchange|trade|replace|substitute|switch|change) <item> (with|for|and) <target>", (swap|exchange|replace) <item>]
    reply: You see no way to {verb} {the item}. Take one thing, and put the other where it should go.
    refuses: true
    similar: [use]
  to_send:
    patterns: ["(send|mail|post|ship|share) [off] <item>", (send|mail|post|share) <item> (to|with|in|into|through) <target>]
    reply: You see no way to {verb} {the item} from here.
    refuses: true
    similar: [give, use]
  to_hide_away:
    patterns: ["(hide|conceal|stash|disguise|camouflage) [away] <item>"]
    reply: You see no need to {verb} {the item}.
    replyToSelf: You keep out of sight for a moment.
    refuses: true
    similar: [cover, bury]
  to_blow_up:
    patterns: ["(explode|detonate|demolish|bomb|blast|vandalise|vandalize|ruin|damage|sabotage|sink|poison) <item>", blow up <item>]
    reply: You would only regret it.
    refuses: true
    similar: [break, burn, attack]
  to_smoke:
    patterns: [smoke, (smoke|puff on) <item>]
    reply: You have no wish to smoke {the item}.
    replyAlone: You can do without.
    refuses: true
    similar: [burn]
  to_shoot:
    patterns: [(fire|shoot|aim) at <item>, (fire|shoot|launch) <target> at <item>, (aim|launch) <item>]
    touches: false
    reply: You hold your fire.
    refuses: true
    similar: [attack, wave]
  to_make:
    does: inform
    patterns: ["(make|build|craft|construct|create|forge|brew|bake|invent) <words>"]
    reply: Things are made out of other things. Combine two of them, or use one on another.
  to_cast:
    does: inform
    patterns: ["(cast|conjure) <words>", (cast|abracadabra)]
    reply: If you know a spell or a word of power, type just its name.
  to_undress:
    means: take off my clothes
    patterns: ["(undress|strip|disrobe|get undressed|strip off|get naked) [me|myself]"]
  to_dress:
    means: wear my clothes
    patterns: ["(dress|get dressed|dress up) [me|myself]"]
