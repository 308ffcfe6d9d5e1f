# A boat that the current carries south, unless it is steered ashore in time.
items:
  boat: {name: flat boat, vehicle: true, description: "It has no oars, and a long rope ties it to the jetty."}
rules:
  afloat: {when: {enter: river}, do: {startTimer: {id: drift, turns: 2}}}
  current:
    when: {timer: drift}
    if: {in: river}
    do: [{say: The current carries you on.}, {perform: {verb: go, direction: south}}]
  wreck: {when: {enter: weir}, do: {ask: revive}}
  haul: {when: {enter: jetty}, if: {not: {here: boat}}, do: [{move: {thing: boat}}, {say: You haul the boat back by its rope.}]}
