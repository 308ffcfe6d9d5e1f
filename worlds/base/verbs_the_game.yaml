# What costs no turn, and the walks that are made of several.
verbs:
  look:
    does: look
    patterns:
      - (look|l) [around|about|round|again|here]
      - (look|l|examine|x|describe|search|inspect) [at|around] [the|this|my] (room|surroundings|area|place)
      - (take|have) a look [around]
      - (where am i|whats here|what is here|what do i see|what can i see)
  exits:
    does: exits
    patterns: ["[show|list|check] [the] (exits|directions)", where can i go, which way]
  inventory:
    does: inventory
    patterns:
      - (inventory|inv|i|items)
      - (check|show|list|open|view|see|take|examine|x|look at|look in|look) [my|the] (inventory|inv|pockets|belongings|items|stuff)
      - what (am i carrying|am i holding|do i have|have i got)
  character:
    does: character
    patterns: ["[show|check|open] [my|the] (character|character sheet|sheet|stats|abilities|skills|equipment|health|c)"]
  shop:
    does: shop
    patterns: ["(shop|trade|browse|barter|wares|buy|sell)", (shop|trade|barter) with <words>, "what (is|do you have) for sale"]
  map:
    does: map
    patterns: [(map|m), (map|m) <words>, "(show|open|view|check|see|draw|read|look at|x|examine|consult) [me] [the|my] map"]
  note: {does: note, patterns: [note <raw>, "[show|list] [my] notes"]}
  score: {does: score, patterns: ["[show|check] [my|the] (score|points|status)"]}
  quests:
    does: quests
    patterns:
      - "[show|check|open|list] [my|the] (quests|quest|quest log|journal|goals|tasks|objectives|j)"
      - what (should i do|do i do|now) [now|next]
  hint:
    does: hint
    patterns:
      - "[give me|get|show|i need|i want] [a|another] (hint|hints|clue|nudge)"
      - "[give me|get|show|i need|i want] [a|another] (hint|hints) <words>"
      - "[give me|get|show|i need|i want] [a|another] (hint|hints|clue|nudge) (about|for|on|with) <words>"
      - "[im|i am] stuck"
  go_back:
    does: goBack
    patterns: ["[go|walk|head|turn] back", (return|retreat|backtrack)]
  run:
    does: run
    patterns: ["(run|sprint|dash|jog|keep going) [to the] <direction>"]
  explore:
    does: explore
    patterns: [(explore|autoexplore)]
  go_to:
    does: goTo
    patterns:
      - (go|walk|head|travel|run|return|move|get|take me|row|sail|ride|drive) [back|over|up|down] (to|toward|towards|into) <words>
      - (goto|visit|go|enter|approach) <words>
      - (go|walk|head) (up|down|along) <words>
  find:
    does: find
    patterns: [(find|locate|seek|look for|search for|wheres) <words>, where (is|are|was|did i leave|did i put) <words>]
  again: {does: again, patterns: [(again|g|repeat), do (it|that) again, once more]}
  oops: {does: oops, patterns: [(oops|o|i meant|i mean) <words>]}
  undo: {does: undo, patterns: ["undo [that|it|move|last move]", take (that|it) back]}
  redo: {does: redo, patterns: [redo]}
  save: {does: save, patterns: [save <raw>]}
  load: {does: load, patterns: [(load|restore) <raw>, saves]}
  transcript: {does: transcript, patterns: [(transcript|script) <raw>]}
  brief: {does: brief, patterns: [brief]}
  verbose: {does: verbose, patterns: [verbose]}
  settings: {does: settings, patterns: ["[open|show] (settings|options|preferences)"]}
  set_option:
    does: set
    patterns:
      - set (glyphs|glyph|color|colour|descriptions|warnings|theme|font|fontsize|reduced|reducedmotion|volume|mute) <raw>
  restart: {does: restart, patterns: [(restart|new game|start over|start again)]}
  quit: {does: quit, patterns: ["(quit|q) [game|the game]", "(exit|leave|end) [the] game"]}
  help:
    does: help
    patterns: ["(help|h|commands|verbs|instructions|about) [me]", (how do i play|how to play|what can i do)]
    reply: |
      Say what you want to do in plain words.

      Move: {type north} or {type n}, {type up}, {type in}, {type go back}, {type explore}; go to a room by its name; run east
      Look: {type look}, {type exits}, {type map}; examine, read or search a thing; find something that you have seen; {type note} and words to remember
      Things: {type inventory}; take, drop, open, wear, use; put coin in box; {type take all}
      People: talk to someone; ask them about something; give or show them a thing; {type follow me}, {type wait here}, {type shop}
      Shortcuts: {type again}; oops and the word that you meant; several commands with full stops between them
      The game: {type hint}, {type quests}, {type score}, {type undo}, {type redo}, {type save}, {type load}, {type transcript}, {type settings}, {type restart}, {type quit}
