items:
  torch: {light: true, initialState: "off", essential: true}
  crate: {initialState: closed, fixed: true, contains: [pear]}
  pear: {edible: true, description: The last of the year.}
  gate: {name: iron gate, initialState: locked, key: key}
  key: {description: It is on a loop of string.}
npcs:
  goat:
    pronoun: she
    description: A key hangs round her neck. She is looking at your pockets.
    greeting: She says what goats say.
    items: [key]
