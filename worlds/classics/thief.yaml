# A thief who wanders the cellars, and takes one treasure at a time.
npcs:
  thief: {wanders: cellars, pace: 2, description: He has more pockets than coat. A good shake would empty them.}
rules:
  steal:
    when: {event: turnStarted}
    if: {here: thief, chance: 50, not: {timer: dizzy}}
    do:
      each:
        of: {kind: treasure, here: true, not: {holder: thief}}
        atMost: 1
        do: [{move: {thing: $each, holder: thief}}, {say: {template: "The thief pockets {the each}."}}]
