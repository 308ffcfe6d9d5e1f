# A clock that goes on by a minute each turn.
statusLine: {template: "{Property name}, {counter hour}:{counter minute 02}, score {score}"}
counters: {hour: 9, minute: 0}
items:
  clock: {name: tall clock, fixed: true, description: {template: "It says {counter hour}:{counter minute 02}."}}
rules:
  tick:
    when: {event: turnStarted}
    do:
      - count: minute
      - {if: {counter: {id: minute, is: 60}}, then: [{setCounter: {id: minute, to: 0}}, {count: hour}]}
      - {if: {counter: {id: hour, is: 13}}, then: {setCounter: {id: hour, to: 1}}}
