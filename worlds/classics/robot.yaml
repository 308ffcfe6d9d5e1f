# A robot that takes orders once it is wound up, and is strong enough for the press.
npcs:
  robot:
    pronoun: it
    description: A key sticks out of its back. It has the look of something that would do as it was told.
    obeys: {flag: wound}
    declineText: The robot has run down.
rules:
  wind_up: {when: {verb: [wind, turn], item: robot}, do: [{set: wound}, {say: The robot straightens and ticks.}]}
  too_stiff: {when: {verb: pull, item: lever}, do: {refuse: The lever is too stiff for you.}}
  strike:
    when: {actor: robot, verb: pull, item: lever}
    once: true
    do: [{move: {thing: medal, near: lever}}, {say: "The robot hauls on the lever, and the press spits out a medal."}]
