# A score that is worked out from what is in the case.
properties:
  worth: 0
kinds:
  treasure: {properties: {worth: 10}}
items:
  trophy_case: {container: true, fixed: true, description: "It has five velvet hollows, and no glass."}
rules:
  appraise:
    when: {event: turnStarted}
    do: {setScore: {sum: worth, of: {holder: trophy_case}}}
