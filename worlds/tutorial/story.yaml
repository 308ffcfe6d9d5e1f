rules:
  trade:
    when: {verb: give, item: pear, npc: goat}
    do:
      - say: She lowers her head to the pear, and the string slides off over her horns. You catch the key.
      - remove: pear
      - give: key
endings:
  home: {title: Home by dark, if: {in: lane}, win: true, text: You pull the gate shut behind you.}
