# The choice that each new level offers. A world adds to it with answers of its own to the question `core:talent`.
verbs:
  improve:
    patterns: ["(improve|train|level up)"]
    secret: false
    replyAlone: There is a choice to make for each new level, whenever you are not in a fight.
    refuses: true

rules:
  improve:
    x-optional: true
    when: {verb: improve}
    if: &talent_due
      fighting: false
      any:
        - {level: {atLeast: 2}, counter: {id: talents, atMost: 0}}
        - {level: {atLeast: 3}, counter: {id: talents, atMost: 1}}
        - {level: {atLeast: 4}, counter: {id: talents, atMost: 2}}
        - {level: {atLeast: 5}, counter: {id: talents, atMost: 3}}
        - {level: {atLeast: 6}, counter: {id: talents, atMost: 4}}
        - {level: {atLeast: 7}, counter: {id: talents, atMost: 5}}
        - {level: {atLeast: 8}, counter: {id: talents, atMost: 6}}
        - {level: {atLeast: 9}, counter: {id: talents, atMost: 7}}
        - {level: {atLeast: 10}, counter: {id: talents, atMost: 8}}
    do: [{count: talents}, {ask: talent}]

offers:
  improve: {command: improve, label: Choose what a new level brings, if: *talent_due}

questions:
  talent:
    x-optional: true
    text: What has all this taught you?
    answers:
      might: {text: "Might: one more, for harder blows.", do: {train: {id: might}}}
      agility: {text: "Agility: one more, to hit and not be hit.", do: {train: {id: agility}}}
      wits: {text: "Wits: one more, for focus and what is done with it.", do: {train: {id: wits}}}
      grit: {text: "Grit: one more, for three more health.", do: {train: {id: grit}}}
      harden:
        text: "Harden: a guard that also gives four more armour for three turns."
        if: &strong {attribute: {id: might, atLeast: 6}}
        once: true
        do: {learn: harden}
      second_wind:
        text: "Second wind: a move that restores health, now and then."
        if: *strong
        once: true
        do: {learn: second_wind}
      trip:
        text: "Trip: a move that costs a foe its turn."
        if: &quick {attribute: {id: agility, atLeast: 6}}
        once: true
        do: {learn: trip}
      hamstring:
        text: "Hamstring: a cut that weakens a foe's blows."
        if: *quick
        once: true
        do: {learn: hamstring}
      ward:
        text: "Ward: a guard that also halves damage for two more turns."
        if: &clever {attribute: {id: wits, atLeast: 5}}
        once: true
        do: {learn: ward}
      beam:
        text: "Beam: a great blow from a distance."
        if: *clever
        once: true
        do: {learn: beam}
