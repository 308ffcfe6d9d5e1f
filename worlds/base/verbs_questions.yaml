# What the player can ask of the game without spending a turn. While they talk to someone, a question that the game
# cannot answer is put to that person.
verbs:
  to_ask_where:
    does: where
    patterns:
      - (where is|where are|wheres|where was|where were) <words>
      - where did i [last] (leave|put|drop|see|find|get|meet) <words>
      - where (can|do|could|would|might|should|will) i (find|get|look for) <words>
      - where did <words> go
      - (wheres|where has|where have) <words> gone
      - how (do|can|could|would|should) (i|we|you) (get|go|walk|return) [back|from here] (to|into) <words>
      - how (do|can|could) (i|we|you) (find|reach) <words>
      - how (to get to|to get back to|to reach|to find|far is|far away is|far to|far is it to) <words>
      - (which|what) (way|direction) (is|are|was|to|is it to|leads to|goes to|do i go for|do i go to get to) <words>
      - (which|what) room (is|are|was|were) <words> in
      - "[show me|tell me|what is|whats] [the] (way|route|directions) [back] to <words>"
      - (is|are) there <words>
      - (is|are) <words> [still] (here|nearby|near|around|about|with me|far|far away|in my pocket|in my inventory)
      - (is|are) <words> [still] (in|inside|on) <target>
      - (do i|have i|am i|did i) [still|already] (have|got|own|carrying|holding|take|pick up|seen|met|found|visited|been to|been in) <words>
      - (does|do) <target> (have|hold|carry) <words>
      - (who has|who has got|whos got) <words>
  to_ask_beyond:
    does: beyond
    patterns:
      - (what is|whats|what lies|what was|is there anything) [to the|to|in the] <direction> [of here|from here|there]
      - (where is|wheres|which way is) <direction>
      - where (does|do|will|would) [the|going] <direction> [exit|way|path|road|passage] (go|lead|take me) [to]
      - where (does|do|will|would) <item> (go|lead|take me) [to]
      - (what is|whats|what lies) (beyond|past|through|on the other side of) <item>
  to_ask_what_is_upstairs: {means: what lies up, patterns: [(what is|whats) (upstairs|up there)]}
  to_ask_what_is_downstairs: {means: what lies down, patterns: [(what is|whats) (downstairs|down there)]}
  to_ask_state:
    does: state
    patterns:
      - (is|are|isnt|arent) <item> [still|now|already] (open|opened|closed|shut|locked|unlocked|on|off|lit|unlit|burning|out|switched on|switched off|turned on|turned off|running|empty|full|worn|following me) [or not|or closed|or shut|or open|or off|or on|or unlocked]
      - am i [still] wearing <item>
      - (did|have) i (lock|locked|unlock|unlocked|open|opened|close|closed|shut|light|lit) <item>
      - (check|see) (if|whether) <item> (is|are) [still] (open|closed|shut|locked|unlocked|on|off|lit|empty|full)
  to_ask_price:
    does: price
    patterns:
      - how much (is|are|for) <item> [worth]
      - (how much|what) (does|do|would|will) <item> (cost|fetch|sell for|go for)
      - (what is|whats|what are) <item> worth
      - (how much|what) (would|will|can|could|do) (i|you) (get|give me|pay|want) for <item>
      - "[what is|whats|check|ask] [the] (price|cost|value) of <item>"
      - (price|value) <item>
      - can i afford <item>
      - how (much|many) [money|gold|cash|coin|coins] (do i have|have i got|have i|am i carrying|is left|do i have left) [left]
      - "[count|check|show] [my] (money|cash|funds)"
      - do i have [any|enough] (money|cash)
  to_ask_how_many:
    does: howMany
    patterns: ["how many <items> [are there|are here|are left|do i have|have i got|am i carrying|can i see] [left]"]
  to_ask_health:
    does: diagnose
    patterns:
      - (diagnose|diagnosis|hp|how am i|how do i feel|how am i feeling|how is my health|hows my health|what is my health|whats my health)
      - am i [still|badly] (dead|alive|dying|hurt|injured|wounded|well|ill|sick|poisoned|healthy|ok|okay|all right|alright)
      - how (much|many) (health|hp|hit points|life) [do i have|have i got|is left] [left]
      - (diagnose|check) (me|myself|my wounds|my injuries)
  to_recall:
    does: recall
    patterns:
      - (think|ponder|reflect|muse) (about|of|on|back to) <words>
      - (remember|recall|recollect|ponder|consider|contemplate) <words>
      - (who|what) (is|are|was|were) <words>
      - (whos|whats) <words>
      - what (do|did) (i|we) (know|remember|learn|hear|read) (about|of) <words>
      - (what did|what was it) <words> (say|said|tell me|want|look like)
      - (remember|recall) what <words> (said|told me)
      - remind me (about|of) <words>
  to_ask_who_i_am:
    means: examine me
    patterns: [(who am i|what am i|whoami|what do i look like|how do i look|what is my name|whats my name)]
  to_ask_what_i_wear:
    means: inventory
    patterns: ["(what am i wearing|what do i have on|what have i got on)", "(empty|turn out|search|feel in|reach into|go through|pat) [my] (pocket|pockets)"]
  to_ask_the_time:
    does: inform
    patterns:
      - (what time is it|what is the time|whats the time|what day is it|what is the date|whats the date|how late is it|time|check the time|check time)
      - (what turn is it|how many turns|how many moves) [have i taken|have i played|have passed|so far]
    reply: This is turn {turn}. For the hour or the day, look for a clock or ask someone.
  to_ask_the_narrator:
    does: inform
    patterns:
      - (who are you|what are you|where are you|how are you|are you there|what is your name|whats your name|who is speaking)
      - are you [a|an] (real|human|person|computer|robot|program|alive)
    reply: I only tell the story. To hear from someone in it, talk to them first.
  to_wonder:
    does: wonder
    patterns:
      - (who|what|where|when|why|how|which|is|are|am|was|were|does|did|huh|eh)
      - (who|whos|whom|whose|what|whats|where|wheres|when|why|how|hows|which) <words>
      - (is|isnt|are|arent|am|was|were|does|doesnt|did|didnt|has|should|would|could|will|can|shall|must) <words>
      - (do|have) (i|you|we|they) <words>
      - find (somewhere|something|someone|somebody|a way to|a place to) <words>
      - (see|check|find out|work out|figure out|remind me|i wonder) (if|whether|what|who|where|how|why) <words>
      - (i wonder|wonder|i dont know|i dont understand) <words>
