# How to get things back from the thief.
rules:
  shake_down:
    when: {verb: [shake, search, attack], item: thief}
    do:
      - say: You shake him until he rattles.
      - startTimer: {id: dizzy, turns: 4}
      - each: {of: {holder: thief}, do: [{move: {thing: $each}}, {say: {template: "Out falls {the each}."}}]}
