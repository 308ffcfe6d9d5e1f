# Families of verbs for feelings, for dealings with people, and for what a body does. See vocabulary_handling.yaml.
verbs:
  to_love:
    patterns: ["(love|like|adore|cherish|miss|trust|believe|believe in|respect|pity|envy|appreciate|enjoy|prefer|need|care for|care about|long for|mourn|grieve for|honour|honor|accept|choose|obey) <item>"]
    touches: false
    reply: You are free to {verb} {the item}. It changes nothing that you can see.
    replyToPerson: If you {verb} {the item}, you might tell {them item} so.
    replyToSelf: You do your best.
    refuses: true
    similar: [kiss, thank]
  to_hate:
    patterns: ["(hate|dislike|fear|dread|doubt|distrust|mistrust|resent|suspect|despise|loathe|detest|regret|reject|deny|defy|resist|worry about) <item>"]
    touches: false
    reply: You are free to {verb} {the item}. It changes nothing that you can see.
    replyToPerson: If you {verb} {the item}, you might tell {them item} so.
    replyToSelf: There is no need to be so hard on yourself.
    refuses: true
  to_soothe:
    patterns:
      - "(forgive|pardon|excuse|console|calm|soothe|reassure|encourage|cheer|praise|compliment|congratulate|flatter|bless|welcome|befriend|charm|amuse|entertain|applaud|toast) [up|down|on] <item>"
      - (sympathise|sympathize|agree|make friends|make peace) with <item>
    touches: false
    reply: Your kindness is lost on {the item}.
    replyToPerson: You do your best to {verb} {the item}. It is kindly meant.
    replyToSelf: You feel a little better.
    similar: [assist, thank, apologise, kiss]
  to_scold:
    patterns:
      - "(scold|insult|threaten|mock|tease|taunt|accuse|blame|challenge|provoke|annoy|bother|scare|frighten|startle|surprise|intimidate|confront|interrupt|distract|shoo|curse|criticise|criticize|punish|bully|banish|repel) [away|off] <item>"
      - (argue|disagree|quarrel) with <item>
      - (swear|scream|glare|scowl|sneer|spit) (at|on) <item>
    touches: false
    reply: It makes no impression on {the item}.
    replyToPerson: You could {verb} {the item}, but you think better of it.
    replyToSelf: There is no need to be so hard on yourself.
    refuses: true
    similar: [shout]
  to_persuade:
    patterns:
      - (persuade|convince|beg|coax|urge|trick|deceive|fool|seduce|tempt|lure|invite|advise|teach|hire|promise|propose to|marry) <item>
      - (plead|reason|negotiate|bargain|haggle|flirt) (with|for|over) <item>
      - (plead|negotiate|bargain|haggle|flirt|beg)
      - (lie|confess|complain|explain|appeal) to <item>
    touches: false
    reply: Words will not move {the item}.
    replyToPerson: You would need the right words. Ask or tell {them item} about something, or offer {them item} something.
    replyAlone: You would need the right words, and someone to say them to.
    replyToSelf: You know your own mind.
    refuses: true
  to_restrain:
    patterns: ["(restrain|capture|arrest|trap|tackle|wrestle|strangle|choke|throttle|trip|disarm|subdue|tame|gag|kidnap|rob|mug|pickpocket|hunt|ambush) [up|with] <item>"]
    reply: It would do no good to {verb} {the item}.
    replyToSelf: You would rather not.
    refuses: true
    similar: [tie]
  to_heal:
    patterns: ["(heal|cure|treat|bandage|nurse|revive|resuscitate|tend|tend to|look after|take care of|protect|defend|guard|shield|shelter|watch over) <item>"]
    reply: You see no way to {verb} {the item}.
    refuses: true
    similar: [assist, repair]
  to_rescue:
    patterns: [save <item>, save <item> (for|from|until) <words>]
    reply: You would need to know how. If you meant the game, put its name in quotes.
    refuses: true
    similar: [assist, untie]
  to_ignore:
    patterns: ["(ignore|avoid|forget|forget about|disregard|dodge|evade|skip|spare) <item>", leave <item> (alone|be), (sneak|slip|creep|edge|squeeze|go|walk|get|run|step) (past|around|round|by) <item>]
    touches: false
    reply: You give {the item} a wide berth. To go anywhere, name a direction.
    replyToSelf: If only you could.
    refuses: true
  to_summon:
    patterns: ["(summon|beckon|phone|telephone|hail) [to|over] <item>", "whistle (at|to|for) <item>", call <item> (over|here)]
    touches: false
    reply: "{The item} {item|comes|come} no closer."
    replyToSelf: You are here already.
    similar: [shout, whistle]
  to_gesture:
    patterns:
      - "(bow|curtsy|curtsey|salute|wink|shrug|frown|scowl|glare|grimace|pout|kneel down|blush|smirk|beckon|point|stare|pose) [down]"
      - (bow|curtsy|curtsey|wink|nod|grin|frown|shrug|gesture|smirk) (to|at|before) <item>
      - (salute|nod|wink|high five|shake hands with|hold hands with) <item>
      - (shake|nod|scratch|bow|hang|raise|lower|cross|fold|roll|snap|click|stamp|tap|shrug|clench|cup|stick out|hold out|hold up|put up) [my] (head|hand|hands|arms|fingers|eyes|foot|feet|shoulders|fist|fists|tongue|eyebrow|eyebrows)
      - roll up my sleeves
      - put [my] hands in [my] pockets
    touches: false
    reply: The gesture brings no answer from {the item}.
    replyAlone: You make the gesture. Nothing comes of it.
    similar: [wave, pray]
  to_make_a_noise:
    patterns:
      - (cough|sneeze|yawn|groan|moan|grunt|gasp|mutter|mumble|murmur|growl|bark|howl|meow|miaow|purr|snore|burp|belch|hiccup|hiss|roar|cheer|giggle|snort|whimper|wail|shriek|squeak|grumble|complain|tut|yodel|whisper|bleat|moo|quack|hoot|caw|neigh)
      - (clear my throat|clear throat|make a noise|make noise|make some noise)
      - (growl|bark|hiss|roar|meow|howl|bleat|moo|quack|grunt) (at|to) <item>
    touches: false
    reply: The noise makes no impression on {the item}.
    replyAlone: The sound dies away.
    similar: [shout]
  to_fidget:
    patterns:
      - "(stretch|blink|shiver|shudder|tremble|pace|fidget|exercise|squat|flex|squint|exhale|spin|twirl|wriggle|squirm|stomp|stamp|spit|swallow|sweat|tiptoe|crawl|roll|bend|lean|stoop|kick|scratch|wash) [around|about|over|down|up]"
      - (close|shut|open|cover|shield|shade|hold|catch|stretch|take) [my|a] (eyes|ears|mouth|nose|breath|deep breath|legs)
    reply: You do so for a moment. Nothing comes of it.
  to_feel:
    patterns:
      - (panic|despair|worry|hope|wish|dream|daydream|wonder|concentrate|focus|brood|sulk|grieve|mourn|rejoice|celebrate|reminisce|reflect|calm down|cheer up|make a wish)
      - "[i] (feel|am|be) [so|very|a bit|a little] (sad|happy|tired|hungry|thirsty|cold|hot|scared|afraid|bored|lonely|angry|sorry|brave|careful|patient|calm|quiet|sleepy)"
      - im [so|very|a bit|a little] (sad|happy|tired|hungry|thirsty|cold|hot|scared|afraid|bored|lonely|angry|sleepy)
    reply: You give yourself a moment, and carry on.
    similar: [think, pray]
  to_give_up:
    patterns: ["(die|faint|collapse|surrender|give up|explode|fall|fall over|fall down|drown|pass out|play dead|lose|win)"]
    reply: It is not as simple as that. If you are stuck, try {type hint}.
    refuses: true
  to_fly:
    patterns: ["(fly|float|levitate|hover|teleport|vanish|disappear) [up|away]"]
    reply: You stay much where you are.
    refuses: true
    similar: [jump]
  to_hush:
    patterns: ["(shush|hush|shh|shut up|silence|stop|halt|freeze|never mind|nevermind|nothing|whatever)", (shush|hush|silence) <item>]
    touches: false
    reply: You see no way to silence {the item}.
    replyAlone: Very well.
    refuses: true
