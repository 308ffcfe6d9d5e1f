# Dealing with NPCs. `person` marks the object that is filled in when only one NPC is at hand.
verbs:
  talk:
    does: talk
    person: item
    touches: false
    patterns:
      - (talk|speak|chat|converse) [to|with] <item>
      - (talk|speak|chat|hello|hi|hey|greetings)
      - (greet|hail|address|question|hello|hi|hey) <item>
      - say (hello|hi)
      - say (hello|hi) to <item>
      - tell <item> to (hello|hi|talk|speak)
    replyAlone: There is nobody here to talk to.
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
    reply: There is nobody here to ask.
  lead:
    does: follow
    person: item
    touches: false
    patterns:
      - (follow me|come with me|come along|come on)
      - (tell|ask|order|get) <item> to (follow|come) [me|along|on|with me]
      - (escort|lead|recruit) <item>
      - (take|bring) <item> (along|with me)
    reply: There is nobody here to come with you.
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
      - (ask|order) <item> to <words>
      - (say|whisper|answer) <words> to <item>
    reply: There is nobody here to tell.
    similar: [say]
  give:
    does: give
    person: target
    holds: item
    patterns:
      - (give|offer|hand|feed|pass|pay|lend|return|deliver|donate) [over|back] <items> [over|back] to <target>
      - (give|offer|hand|feed|pass|pay|lend) <target> <items>
      - (feed|pay|bribe|present) <target> with <items>
    reply: "{The target} {target|does|do} not want {the item}."
    similar: [show]
  show:
    does: give
    person: target
    holds: item
    touches: false
    patterns: [(show|display|present) <items> to <target>, show <target> <items>]
    reply: "{The target} {target|looks|look} at {the item} without much interest."
    similar: [give]
  say:
    touches: false
    patterns: [(say|whisper|answer|reply|utter|recite) <words>]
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
    replyToPerson: "{The item} {item|is|are} going nowhere just now."
    refuses: true
    similar: [climb]
  wake:
    patterns: ["wake [up]", "(wake|awaken|rouse) [up] <item>"]
    reply: "{The item} {item|is|are} not asleep."
    replyAlone: You are wide awake.
    refuses: true
    similar: [shake]
  kiss:
    patterns: [(kiss|hug|embrace) <item>]
    reply: You are not that fond of {the item}.
    replyToPerson: "{The item} {item|steps|step} politely out of range."
  thank:
    touches: false
    patterns: [(thanks|thank you), thank <item>]
    reply: It costs nothing to be polite.
  farewell:
    touches: false
    patterns: ["(goodbye|bye|farewell|good bye)", "say (goodbye|bye)", "say (goodbye|bye) to <item>"]
    reply: You take your leave.
  apologise:
    touches: false
    patterns: [(sorry|apologise|apologize), (apologise|apologize) to <item>]
    reply: No harm done.
  assist:
    patterns: [(help|assist|aid|rescue|comfort) <item>]
    reply: You would need to know how. Ask, or look closer.
    refuses: true
  buy:
    does: buy
    touches: false
    patterns: [(buy|purchase|pay for) <items>, (buy|purchase) <items> from <target>]
    reply: Nobody here is selling {the item}.
  sell:
    does: sell
    patterns: [(sell|pawn) <items>, (sell|pawn|trade) <items> to <target>]
    reply: Nobody here is buying.
    similar: [give]
  agree:
    patterns: [(yes|y|yeah|nod|agree|ok|okay)]
    reply: Nobody has asked you anything.
    refuses: true
  refrain:
    patterns: [(dont|do not|never) <words>]
    reply: All right, you don't.
    refuses: true
  disagree:
    patterns: [(no|nope|refuse|disagree)]
    reply: Nobody has asked you anything.
    refuses: true
