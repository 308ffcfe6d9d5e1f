# A player with a name of their own choosing.
properties:
  name: stranger
questions:
  sign_in:
    text: A visitors' book lies open by the door. What name do you write?
    into: name
    do: [{heading: The Inheritance}, {say: {template: "{Property name}, then. The ink dries at once."}}]
rules:
  ask_name: {when: {event: gameStarted}, do: {ask: sign_in}}
