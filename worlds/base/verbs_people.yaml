# Dealing with NPCs. `person` marks the object that is filled in when only one NPC is at hand.
verbs:
  talk:
    does: talk
    person: item
    touches: false
    patterns:
      - (talk|speak|chat|converse) [to|with] <item>
      - (talk|speak|chat|hello|hi|hey|greetings|hullo|howdy|good morning|good afternoon|good evening|good day|excuse me|introduce myself) [there]
      - (greet|hail|address|question|hello|hi|hey|interview|interrogate|meet|good morning|good afternoon|good evening|introduce myself to|have a word with|have a chat with) <item>
      - say (hello|hi|good morning|good afternoon|good evening)
      - say (hello|hi|good morning|good afternoon|good evening) to <item>
      - tell <item> to (hello|hi|hey|talk|speak|talk to me|greetings|good morning|good afternoon|good evening|excuse me) [there]
    replyAlone: You see nobody here to talk to.
  ask:
    does: ask
    person: item
    touches: false
    patterns:
      - (ask|question|quiz|interrogate) <item> (about|on|regarding|of|for) <words>
      - (talk|speak|chat) [to|with] <item> about <words>
      - (ask|talk|speak|enquire|inquire) (about|for) <words>
      - ask <item> (what|where|who|why|how|when|if|whether) <words>
      - tell <item> to tell me about <words>
      - tell me about <words>
      - ask <item> <words>
      - (discuss|mention|bring up|what about|how about) <words>
      - (discuss|mention|bring up) <words> (with|to) <item>
      - (ask|tell me) (what|where|who|why|how|when|if|whether|more about) <words>
    reply: You see nobody here to ask.
  lead:
    does: follow
    person: item
    touches: false
    patterns:
      - (follow me|come with me|come along|come on)
      - (tell|ask|order|get) <item> to (follow|come|join|accompany) [me|along|on|with me|here|to me|along with me]
      - (escort|lead|recruit) <item>
      - (take|bring|walk) <item> (along|with me)
      - walk <item> (back|home)
    reply: You see nobody here to come with you.
  stay:
    does: stay
    person: item
    touches: false
    patterns:
      - (stay|stay here|wait here|wait for me|stop following me)
      - (tell|ask|order) <item> to (wait|stay|stop|remain|stop following) [here|there|put|me|behind|for me]
      - dismiss <item>
    reply: Nobody is following you, so you wait by yourself.
  tell:
    does: tell
    person: item
    touches: false
    patterns:
      - (tell|inform|warn) <item> (about|of|that|to) <words>
      - (ask|order|command|instruct|persuade|convince|beg|urge|invite) <item> to <words>
      - (say|whisper|answer|shout|yell|explain|reply|confess|admit|describe|tell) <words> to <item>
      - (tell|inform|warn|remind|assure|promise|answer) <item> <words>
      - (say|whisper|shout|yell|explain|reply) to <item> <words>
      - (tell|explain) about <words>
    reply: You see nobody here to tell.
    similar: [say]
  give:
    does: give
    person: target
    holds: item
    patterns:
      - (give|offer|hand|feed|pass|pay|lend|return|deliver|donate) [over|back] <items> [over|back] to <target>
      - (give|offer|hand|feed|pass|pay|lend|toss) <target> <items>
      - (feed|pay|bribe|present) <target> with <items>
      - let <target> (have|take|keep|eat|drink|try) <items>
      - here (have|take) <items>
    reply: "{The target} {target|does|do} not want {the item}."
    replyToSelf: You need yourself too much.
    similar: [show]
  show:
    does: give
    person: target
    holds: item
    touches: false
    patterns: [(show|display|present) <items> to <target>, show <target> <items>, let <target> (see|read|look at) <items>, (here is|heres|here are) <items>]
    reply: "{The target} {target|looks|look} at {the item} without much interest."
    replyToSelf: You are in plain sight as it is.
    similar: [give]
  say:
    touches: false
    patterns: [(say|whisper|answer|reply|utter|recite|speak|mutter|murmur|exclaim|declare|announce|respond|guess|chant) <words>]
    reply: Your words go unanswered.
    similar: [shout]
  shout:
    touches: false
    patterns: ["(shout|yell|scream|call|holler) [out]", (shout|yell|scream|call) <words>, (shout|yell|call) (at|to) <item>]
    reply: You shout. Nothing comes of it.
    similar: [say]
  follow:
    touches: false
    patterns: [(follow|chase|pursue|trail) <item>]
    reply: You can't follow {the item} anywhere.
    replyToPerson: "To follow {the item}, go the way that {it item} {item|goes|go}."
    replyToSelf: You are right behind yourself.
    refuses: true
    similar: [climb]
  wake:
    patterns: ["wake [up]", "(wake|awaken|rouse) [up] <item>"]
    reply: You see no way to wake {the item}.
    replyAlone: You are as awake as you can be.
    replyToSelf: You are as awake as you can be.
    refuses: true
    similar: [shake]
  kiss:
    patterns: [(kiss|hug|embrace|cuddle|snuggle) <item>, (give|blow) <item> a (hug|kiss|cuddle)]
    reply: You are not that fond of {the item}.
    replyToPerson: This does not seem to be the moment.
    replyToSelf: You are fond enough of yourself as it is.
  thank:
    touches: false
    patterns: [(thanks|thank you|cheers), (thank|thanks|thank you) <item>, "say (thanks|thank you)", "say (thanks|thank you) to <item>", "tell <item> to (thanks|thank you|cheers)"]
    reply: It costs nothing to be polite.
  farewell:
    touches: false
    patterns: ["(goodbye|bye|farewell|good bye)", "say (goodbye|bye)", "(say|wave) (goodbye|bye) to <item>", (goodbye|bye|farewell) <item>, "tell <item> [to] (goodbye|bye|farewell|good bye|good night)", (good night|goodnight|see you|see you later), (stop talking|end conversation|end the conversation), stop talking to <item>]
    reply: You take your leave.
  apologise:
    touches: false
    patterns: [(sorry|apologise|apologize), (apologise|apologize|say sorry) to <item>, (im|i am|say) sorry, "tell <item> to (sorry|im sorry|i am sorry)"]
    reply: You have said it, at any rate.
  assist:
    patterns: [(help|assist|aid|rescue|comfort) <item>, (help|assist) <item> <words>, (offer help to|offer to help) <item>, offer (help|to help), (give|lend) <item> a hand]
    reply: You can think of no way to help {the item} just now.
    replyAlone: You would need to know how. Ask, or look closer.
    replyToSelf: If you are stuck, type {type hint}.
    refuses: true
  buy:
    does: buy
    touches: false
    patterns: [(buy|purchase|pay for|order|rent) <items>, (buy|purchase) <items> from <target>]
    reply: Nobody here is selling {the item}.
    replyToSelf: You are not for sale.
  to_pay:
    does: inform
    patterns: [(pay|bribe) <item> with <words>, pay <item> <words>, (give|offer) <item> (money|some money|cash)]
    reply: Money changes hands when you buy or sell. To offer something else, give it.
  sell:
    does: sell
    patterns: [(sell|pawn) <items>, (sell|pawn|trade) <items> to <target>]
    reply: Nobody here is buying {the item}.
    replyToSelf: You are not for sale.
    similar: [give]
  agree:
    patterns: [(yes|y|yeah|nod|agree|ok|okay|yep|sure|of course|all right|alright|fine|good|great|accept)]
    reply: Very well. Say what you want to do.
    refuses: true
  refrain:
    patterns: [(dont|do not|never) <words>]
    reply: All right, you don't.
    refuses: true
  disagree:
    patterns: [(no|nope|refuse|disagree|nah|no thanks|no way|decline)]
    reply: As you wish. Say what you want to do instead.
    refuses: true
