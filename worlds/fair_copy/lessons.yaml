# The first five minutes teach the game, one thing at a time and only while it is still new.
rules:
  first_steps:
    when: {event: gameStarted}
    do:
      say: {template: '(Type what you want to do. Try "{type read letter}", then "{type take lantern}".)'}
  first_take:
    when: {verb: take, item: lantern, room: ferry_stage}
    timing: after
    once: true
    ambient: true
    do:
      say: {template: '(Type "{type inventory}" to see what you carry. People know things: try "{type talk to ferryman}".)'}
  first_talk:
    when: {verb: talk, npc: ferryman}
    timing: after
    once: true
    do:
      say: {template: '(Try "{type ask ferryman about fog}". When you are ready, walk on with "{type north}", or just "{type n}".)'}
  first_map:
    when: {enter: quay}
    once: true
    do:
      say:
        template: >-
          You put the quay down in your field book, and the fog gives back a yard. (Type "{type map}" to see what you have
          charted; a ? is a place that you have not been. You can examine whatever is mentioned: "{type x signpost}".)
  first_hint:
    when: {leave: quay}
    once: true
    do:
      say: {template: '(If you are ever stuck, "{type hint}" gives a nudge, and more if you ask again. Nothing you do here can spoil the game.)'}
  whole_ring:
    when: {event: turnStarted}
    once: true
    if:
      not: {flag: court_drawn}
      visited: [market, high_street, survey_steps, drying_green, chapel_yard, chapel_walk, coopers_corner, pump_lane]
    do:
      say: {template: "That closes a ring of eight streets. You add up your paces, and they go round something. Look at your {type map}."}
  first_dialogue:
    when: {verb: talk, npc: [clerk, landlady]}
    timing: before
    once: true
    do: {say: "(Some people wait for an answer. Type its number, or go on with any other command.)"}
  first_fight:
    when: {event: turnStarted}
    once: true
    if: {fighting: true}
    do:
      say:
        template: >-
          (Every foe shows its next move, and each has its answer: {type guard} against a blow that cannot be stopped, stop
          or dodge one that no guard helps against, and strike hard when it is open. Some can be got round by wit instead.)
  first_journey:
    when: {enter: survey_steps}
    once: true
    ambient: true
    do:
      say: {template: '(You can go straight to any place on your map, as in "{type go to quay}". To see what you are about, type "{type quests}".)'}
