# Death, which scatters all that is carried, and resurrection.
questions:
  revive:
    text: You are dead. Would you like another try?
    answers:
      "yes":
        do:
          - each: {of: {holder: player, directly: true}, do: {move: {thing: $each, room: [hall, garden]}}}
          - teleport: chapel
      "no": {do: {end: at_rest}}
endings:
  at_rest: {title: You have died, text: The house goes to a cousin.}
