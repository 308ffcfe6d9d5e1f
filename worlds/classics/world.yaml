# The old puzzles of text adventures, one to a file. This file has the house that they stand in.
format: 1
id: classics
title: The Collector's House
tagline: Every old puzzle, under one roof
author: The Fogwalk developers
maxScore: 50
startRoom: porch
intro:
  markup: >-
    Your great-aunt collected five treasures, and then mislaid them with equal care. Her will leaves you the house on one
    condition: *put them back where they belong.*

regions:
  house: {name: The House}
  grounds: {name: The Grounds}
  cellars: {name: The Cellars}

rooms:
  porch:
    name: Porch
    region: house
    description: Rain drips from the eaves. The front door stands open to the north, as if it had been expecting someone.
    scenery:
      eaves: They drip in no hurry.
      front_door: It has not been shut in years.
      book: {name: visitors' book, readText: {template: "The last name in it is {property name}."}}
    exits: {north: hall}
  hall:
    name: Hall
    region: house
    description:
      - first: You had remembered the hall as larger, and yourself as smaller.
      - A cloakroom lies west and the gallery east. The garden is north, and steps lead down.
    items: [trophy_case, clock]
    exits: {south: porch, west: cloakroom, east: gallery, north: garden, down: cellar}
  cloakroom:
    name: Cloakroom
    region: house
    description: A narrow room that smells of wet wool and lamp oil.
    items: [hook, lamp, oil_drum, bottle]
    exits: {east: hall}
  garden:
    name: Garden
    region: grounds
    description: Nettles have won. A path leads east to the river, a chapel stands to the west, and the house is south.
    scenery: {nettles: They look pleased with themselves.}
    items: [pump, vine]
    exits: {south: hall, east: jetty, west: chapel}
  chapel:
    name: Chapel
    region: grounds
    description: One pew faces one candle. The garden is east.
    scenery: {pew: It is hard., candle: It never gets any shorter.}
    exits: {east: garden}
  cellar:
    name: Cellar
    region: cellars
    dark: true
    description: Empty racks line the walls. A workshop lies east, and a low arch opens to the west.
    scenery: {racks: Somebody got here first.}
    exits: {up: hall, east: workshop, west: maze_mouth}

endings:
  heir:
    title: You have inherited the house
    win: true
    if: {every: {kind: treasure, is: {holder: trophy_case}}}
    text: {markup: "The case clicks shut, and a card drops out of its lid. **Well done, {property name}.** *Mind the thief.*"}
