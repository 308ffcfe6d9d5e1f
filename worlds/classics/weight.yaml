# A limit on the weight of all that is carried or worn.
properties:
  weight: 1
rules:
  overloaded:
    when: {verb: take}
    timing: after
    if: {number: {sum: weight, of: {holder: player}, atLeast: 11}}
    do: {refuse: {template: "You cannot manage {the item} as well as all that you carry."}}
