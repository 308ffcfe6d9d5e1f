rules:
  keep_pear:
    when: {verb: eat, item: pear}
    do: {refuse: Someone here may want it more.}
quests:
  leave:
    title: Locked in
    stages:
      find_key: {text: Find the key of the orchard., until: {has: key}}
      go: {text: Let yourself out., until: {in: lane}}
hints:
  goat:
    if: {has: pear, visited: gateway}
    steps: [What was the goat hoping to find in your pockets?]
