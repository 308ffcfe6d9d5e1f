# What costs no turn, and the walks that are made of several.
verbs:
  look:
    does: look
    patterns:
      - (look|l) [around|about|round|again|here]
      - (look|l|examine|x|describe|search|inspect|survey|explore|check|scan) [at|around] [the|this|my] (room|surroundings|area|place)
      - (take|have) a look [around]
      - (where am i|whats here|what is here|what do i see|what can i see|where are we|search|search around|what else is here)
      - (what|which) (room|place) (is this|am i in)
      - (what is|whats) (this place|this room|around me|in here|in this room|in the room)
      - (who is|whos|who else is|is anyone|is anybody|is there anyone|is there anybody|is there anything|anyone|anybody) [else] (here|there|around|about|home|in|with me)
      - (is there|can i see|do i see) anything [else|useful|interesting] [here]
      - (wander|stroll|nose|snoop) (around|about|round) <words>
      - (what can i take|what can i pick up|who can i talk to)
  exits:
    does: exits
    patterns:
      - "[show|list|check|what are|where are] [me] [the] (exits|directions|ways out)"
      - (where|which way|which ways|what way|which direction|what direction|what directions) (can|do|could|should) (i|we) go [now|next|from here]
      - (which way|where to|where now|where next|which way did i come|which way did i come from|what exits are there|are there any exits|how do i leave)
      - (how do i get|how can i get|which way is|where is the way|wheres the way|is there a way|find a way|find the way|look for a way) out [of here]
      - where (am i|are we) (supposed|meant) to go
      - (where is|wheres|is there|find|look for) [the|an] exit
      - (get|let) me out [of here]
      - (is there|find|look for) (another|any other) way [out|round|around]
  inventory:
    does: inventory
    patterns:
      - (inventory|inv|i|items)
      - (check|show|list|open|view|see|take|examine|x|look at|look in|look) [my|the] (inventory|inv|pockets|pocket|belongings|items|stuff|possessions|things)
      - what [else|items|things] (am i carrying|am i holding|do i have|have i got) [on me|with me]
      - (what is|whats) in my (pocket|pockets|inventory|hands)
      - (am i carrying|do i have|have i got) anything
      - (pockets|objects|possessions|belongings)
  character:
    does: character
    patterns: ["[show|check|open|what are] [my|the] (character|character sheet|sheet|stats|abilities|skills|equipment|health|c)", (what level am i|what is my level|whats my level)]
  shop:
    does: shop
    patterns: ["(shop|trade|browse|barter|wares|buy|sell)", (shop|trade|barter) with <words>, "(what is|whats|what do you have|what have you got) for sale", (what do you sell|what can i buy|what can i afford|can i afford anything|what are you selling)]
  map:
    does: map
    patterns: [(map|m), (map|m) <words>, "(show|open|view|check|see|draw|read|look at|x|examine|consult) [me] [the|my|a] map", (places|rooms|where have i been|is there a map|do i have a map)]
  note: {does: note, patterns: [note <raw>, "[show|list] [my] notes"]}
  score:
    does: score
    patterns:
      - "[show|check|what is|whats] [my|the] (score|points|status)"
      - (fullscore|full score|how am i doing|how many points do i have|how many points have i got)
  quests:
    does: quests
    patterns:
      - "[show|check|open|list] [my|the] (quests|quest|quest log|goals|tasks|objectives)"
      - what (am|was) i (supposed|meant) to (do|be doing) [now|next|here]
      - what (should i do|do i do|now|next|do i need to do|should i be doing|do i have to do|is left to do|am i doing) [now|next|here]
      - (what is|whats|what are) (my|the) (goal|goals|quest|quests|task|tasks|mission|objective|aim|point)
      - (why am i here|how do i win|what is going on|whats going on|what is happening|whats happening|recap|todo|no idea what to do)
      - remind me (what my quest is|what my goal is|what my objective is|what to do|what i am doing|of my quest|of my goal)
  to_open_the_journal: {does: journal, patterns: ["[show|check|open] [my|the] (journal|j)", who have i met, what have i read]}
  to_list_actions:
    does: actions
    touches: false
    patterns: ["[show|list] (actions|options)", "(actions|options) [for|on|with] <item>", what can i do (with|to) <item>]
  hint:
    does: hint
    patterns:
      - "[give me|get|show|i need|i want] [a|another] (hint|hints|clue|nudge)"
      - "[give me|get|show|i need|i want] [a|another] (hint|hints) <words>"
      - "[give me|get|show|i need|i want] [a|another] (hint|hints|clue|nudge) (about|for|on|with) <words>"
      - "[im|i am] (stuck|lost|confused)"
      - (walkthrough|solution|i need help|i dont know what to do|any hints)
  go_back:
    does: goBack
    patterns: ["[go|walk|head|turn] back", (return|retreat|backtrack|retrace my steps), (go back|return|head back) the way i came]
  run:
    does: run
    patterns: ["(run|sprint|dash|jog|keep going) [to the] <direction>"]
  explore:
    does: explore
    patterns: [(explore|autoexplore)]
  go_to:
    does: goTo
    patterns:
      - (go|walk|head|travel|run|return|move|get|stroll|wander|hurry|take me|row|sail|ride|drive) [back|over|up|down] (to|toward|towards|into) <words>
      - (goto|visit|go|enter|approach|go see|go near|head for|make for) <words>
      - (go|walk|head|slip|stroll|wander|continue|carry on) (up|down|along|behind) <words>
      - (sneak|creep|tiptoe|step|come) [up|over|closer] (to|on|behind|toward|towards) <words>
  find:
    does: find
    patterns: [(find|locate|seek|look for|search for|hunt for) <words>]
  to_look_for_the_unknown: {does: where, patterns: [(look for|search for|hunt for) <words>]}
  again: {does: again, patterns: [(again|g|repeat), (do|try) (it|that) again, (try|same) again, repeat that, say (that|it) again, once more]}
  oops: {does: oops, patterns: [(oops|o|i meant|i mean) <words>]}
  undo: {does: undo, patterns: ["[oops] undo [that|it|the|my] [last] [move|turn|command|action]", take (that|it) back, "take back [my|the|that] [last] (move|turn|command)"]}
  redo: {does: redo, patterns: [redo]}
  save: {does: save, patterns: [save <raw>]}
  load: {does: load, patterns: [(load|restore) <raw>, saves]}
  transcript: {does: transcript, patterns: [(transcript|script) <raw>]}
  brief: {does: brief, patterns: [(brief|superbrief|short)]}
  verbose: {does: verbose, patterns: [(verbose|long|normal)]}
  settings: {does: settings, patterns: ["[open|show] (settings|options|preferences)", "turn [the] (music|sound|volume) (up|down)", "turn (up|down) [the] (music|sound|volume)"]}
  set_option:
    does: set
    patterns:
      - set (glyphs|glyph|color|colour|descriptions|warnings|theme|font|fontsize|reduced|reducedmotion|volume|mute|typeface|line spacing|linespacing|high contrast|highcontrast|pictures) <raw>
  to_mute: {means: set mute on, patterns: ["(mute|music off|sound off|turn off the music|turn the music off|stop the music)"]}
  to_unmute: {means: set mute off, patterns: [(unmute|music on|sound on|turn on the music|turn the music on)]}
  to_mark_the_map: {means: notes, patterns: ["mark (this|here|this spot|this place|this room) [on the map|on my map]", (make|take) a note, (make|take) a note <words>]}
  to_end_the_transcript: {means: transcript off, patterns: [(unscript|noscript)]}
  to_list_topics:
    does: topics
    person: item
    patterns:
      - "[list|show] (topics|subjects)"
      - (topics|subjects) [for|of] <item>
      - what [else] can (i|we) (ask|say|talk|ask you|talk to you) [about]
      - what [else] can i (ask|talk to) <item> [about]
      - (tell me more|what else|keep talking)
  to_list_pronouns: {does: pronouns, patterns: [(pronouns|nouns)]}
  to_see_credits:
    does: about
    patterns:
      - (about|credits|version|info|author|authors|licence|license|copyright) [the game|this game]
      - who (made|wrote) (this game|the game)
      - (what game is this|what is this game|what version is this)
  to_set_notifying:
    does: inform
    patterns: ["notify [on|off]"]
    reply: A change of score is always shown.
  restart: {does: restart, patterns: ["(restart|new game|start over|start again|begin again|start a new game) [the game|from the beginning|from the start]"]}
  quit: {does: quit, patterns: ["(quit|q) [game|the game]", "(exit|leave|end|stop|close) [the] game", (stop|quit) playing]}
  help:
    does: help
    patterns: ["(help|h|commands|verbs|instructions|menu) [me]", "(how do i play|how to play|what can i do|what can i type|how does this work|how does this game work|what are the commands|what are my options|list commands|list of commands|show commands|show me the commands|show me a list of commands|what kind of things can i type|tutorial|is there a tutorial|what commands are there|what commands can i use|what words do you know) [here|this|this game]"]
    reply: |
      Say what you want to do in plain words.

      Move: {type north} or {type n}, {type up}, {type in}, {type go back}, {type explore}; go to a room by its name; run east
      Look: {type look}, {type exits}, {type map}; examine, read or search a thing; find something that you have seen; {type note} and words to remember
      Things: {type inventory}; take, drop, open, wear, use; put coin in box; {type take all}
      Questions: where is the key; how do I get to the hall; is the door locked; remember someone or something
      People: talk to someone, and then say or ask anything; {type topics}; give or show them a thing; {type follow me}, {type wait here}, {type shop}
      Shortcuts: {type again}; oops and the word that you meant; several commands with full stops between them
      Menus: {type actions} lists what you can do here; actions and a thing lists what you can do with that
      The game: {type hint}, {type quests}, {type journal}, {type score}, {type undo}, {type redo}, {type save}, {type load}, {type transcript}, {type settings}, {type about}, {type restart}, {type quit}
