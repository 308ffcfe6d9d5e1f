format: 1
id: fair_copy
title: Fair Copy
tagline: What is not on the map, the fog takes.
author: the Fogwalk project
version: "2.0"
requires: [core]
intro: |
  The letter came in a hand you almost knew: surveyor wanted, bring a blank book. So you have crossed nine miles of flat grey water to Sallow Holm, and seen nothing of it until the ferry touched.
startRoom: ferry_stage
maxScore: 400
cover: {file: pictures/cover.svg, text: "Drawing: a pen has inked half of an island, and the fog has the other half."}
music: music/harbour.ogg
combatMusic: music/fight.ogg

player:
  description:
    if: {flag: knows_last_name}
    text: You hold your hand to the light. It is very good work.
    else: A surveyor, second class, twenty years old. An aunt raised you on the mainland, and you remember nothing before her.
  items: [letter, field_book]
  wears: [coat]

regions:
  harbour:
    name: The Harbour
    picture:
      file: pictures/regions/harbour.svg
      text: "Drawing: a ferryman sits in his boat by a plank stage, below a quay that fades into fog."
    terrain: shore
    scenery:
      fog: &fog
        aliases: [mist, murk]
        article: the
        description: It stands off a few yards from wherever you have been, like a dog that has been shouted at.
        fixedText: Your hand comes back wet and empty.
      sky: &sky {article: the, description: "Presumably it is up there."}
      town: &town {aliases: [island, sallow holm, holm], description: "Slate and granite, as much of it as you have in your book."}
  town:
    name: The Town
    picture:
      file: pictures/regions/town.svg
      text: "Drawing: tall houses and two stalls stand round a stone cross, beside a long blind wall."
    terrain: street
    music: music/town.ogg
    scenery: {fog: *fog, sky: *sky, town: *town}
  indoors:
    name: Sallow Holm
    picture:
      file: pictures/regions/indoors.svg
      text: "Drawing: a lamp hangs over an open ledger, between a shelf of cans and a window full of fog."
    terrain: interior
    music: music/town.ogg
  court:
    name: Lantern Court
    picture:
      file: pictures/regions/court.svg
      text: "Drawing: six houses share a gallery and a pear tree, beside a tower whose top is out of sight."
    terrain: street
    music: music/town.ogg
  roofs:
    name: The Roofs
    picture:
      file: pictures/regions/roofs.svg
      text: "Drawing: two pigeons sit among slates and chimneys, and a belfry stands out of the fog."
    terrain: roof
    music: music/heights.ogg
    scenery: {fog: *fog, sky: *sky, town: *town}
  saltings:
    name: The Saltings
    picture:
      file: pictures/regions/saltings.svg
      text: "Drawing: the sea wall ends at a capstan, and beyond it are a creek, a wader and a leaning mast."
    terrain: marsh
    scenery: {fog: *fog, sky: *sky}
  moor:
    name: The Moor
    picture:
      file: pictures/regions/moor.svg
      text: "Drawing: a five-barred gate stands shut on the open moor, with no wall on either side."
    terrain: moor
    music: music/heights.ogg
    scenery: {fog: *fog, sky: *sky}
  cisterns:
    name: The Cisterns
    picture:
      file: pictures/regions/cisterns.svg
      text: "Drawing: iron rungs come down beside rows of brick arches, which stand in the wet."
    terrain: cave
    music: music/cisterns.ogg
  drafts:
    name: The Drafts
    picture:
      file: pictures/regions/drafts.svg
      text: "Drawing: a ladder comes down to a terrace that dwindles to a tick, and a dotted gasworks."
    terrain: ruin
    music: music/drafts.ogg
    scenery:
      lamps: {aliases: [street lamp, light], description: Each is a circle with a dot in it. They give a fair light.}
      lines: {aliases: [paper, sheet, chart], description: "Close to, everything here is made of them."}
      soot: {aliases: [ring of soot], description: "She rested the great lamp wherever she stopped, and she stopped oftener as she went down."}

items:
  letter:
    name: letter
    article: your
    aliases: [handwriting]
    description: >-
      Good rag paper, and an upright hand that rules its own lines: "Surveyor wanted. Bring a blank book and put down
      everywhere you go. Come to 4 Lantern Court. Y. Venn."
  field_book:
    name: field book
    article: your
    aliases: [notebook, blank book, names, pencil]
    description:
      - template: You put down each place as you come to it, from habit. Type {type map} to see how far you have got.
      - {if: {flag: good_intent}, text: "At the back you have six names from the Good Intent."}
      - {if: {flag: two_sisters}, text: "Six from the Two Sisters."}
      - {if: {flag: provider}, text: "Six from the Provider."}
      - {if: {flag: girl_bettany}, text: "Six from the Girl Bettany."}
      - {if: {flag: perseverance}, text: "Six from the lifeboat."}
  coat: {name: oilskin coat, aliases: [oilskins], description: "Survey issue. Your aunt was always anxious that you should not get wet.", wearable: true}

verbs:
  draw:
    touches: false
    secret: false
    patterns:
      - (draw|sketch|redraw|survey) [it|it in|it back|it back in]
      - (draw|ink|chart|sketch|redraw|survey|copy|rule in|add) <words>
      - put (it|the arch|arch|the court|court|the well|well) (back|back in|on map|on the map|on my map)
  correct:
    touches: false
    patterns: ["(correct|amend|revise|alter|edit|rewrite|change|finish|complete|rename|relabel|shrink) <item>", "(correct|amend|revise|alter|change|rename|rewrite|relabel|make) <item> (to|into|as) <words>", write <words> (under|over|beside|by|beneath) <item>, "(correct|amend|revise) [it|the map|map|the mistake|mistake|the plan|plan|the chart|chart]", put <item> right]
    reply: &as_it_is It may not be as it should be, but it is as it is, and that is all that a surveyor asks.
    replyAlone: *as_it_is
    replyToPerson: People have to do that for themselves.
    replyToSelf: You would not know where to begin.
    refuses: true
  erase:
    touches: false
    patterns: ["(erase|delete|unmake) <item>", (rub|scrape|cross|scratch|strike|blot) out <item>, (scrape|scratch) (off|away) <item>, (rub|scrape|cross|scratch|strike) <item> (out|off|away)]
    reply: You could, perhaps. Then there would be a hole the shape of {the item}, and you have seen how those spread.
    replyToPerson: It has been tried, on thirty-one people, and it did not answer.
    replyToSelf: You lick a finger, for a joke, and something in you goes quite still until you have dried it.
    refuses: true
  pull: # Without "draw".
    patterns: ["(pull|tug|yank|drag|haul|pump|work) [on|at|down|up] <item>", (pull|drag) <item> <direction>]
  write: # The same.
    patterns: [(write|scribble|doodle), "(write|scribble|sign|mark) [on|in] <item>", write <words> (on|in) <item>]
  dip: {patterns: {add: [dip <item>]}}
  pump: {patterns: [pump], reply: There is no pump here., refuses: true}
  disprove: {patterns: [(disprove|refute|doubt|challenge) <item>], touches: false, reply: The evidence is all the other way., refuses: true}
  dowse:
    patterns: [(dowse|divine), "(dowse|divine) [with|for] <item>"]
    reply: &dowsed You are a surveyor. You find things by knowing where they are.
    replyAlone: *dowsed
    refuses: true
  go: {patterns: {add: ["(pole|punt) <direction>"]}}
  make_ink:
    patterns: ["(make|brew|mix) [some|more] ink"]
    reply: You have always bought yours. Whoever made it here will have written down how.
    refuses: true
  measure:
    touches: false
    patterns: ["(measure|pace) [out|room|the room]", "(measure|pace) [out] <item>"]
    reply: &measured You pace it out, from habit. It agrees with your book.
    replyAlone: *measured
    replyToPerson: People keep moving, which is why they are left off maps.

# This file is read last, so these answer whatever no place has answered.
rules:
  keep_the_book:
    when: {verb: [drop, put, throw], item: field_book}
    do: {refuse: It is what keeps the ground under you.}
  write_is_draw:
    when: {verb: write}
    do: {perform: {verb: draw}}
  use_pen:
    when: {verb: use, item: [pen, inked_pen]}
    do: {perform: {verb: draw}}
  write_last_name:
    when: {verb: draw, room: [chapel, chapel_yard]}
    if: {flag: good_intent}
    do:
      refuse:
        if: {flag: knows_last_name}
        text: The last line of the register has been cut out, and the name can go nowhere else. Your mother has it.
        else: The names come up here by themselves, as fast as you find them.
  draw_in_the_drafts:
    when: {verb: [draw, correct, erase], region: drafts}
    do: {refuse: "Nearly everything here is wrong, and you could be at it for years. Say which thing you mean to correct, and let it be one that is hurting somebody."}
  erase_the_fog:
    when: {verb: erase, item: fog}
    do: {refuse: It is what rubbing out leaves.}
  draw_in_vain:
    when: {verb: draw}
    do:
      refuse:
        if: {has: inked_pen}
        text:
          if: {flag: court_drawn}
          text: You can find no sign that any such thing has gone from here, and a surveyor does not make things up.
          else:
            if: {flag: knows_entrance}
            text: The nib slides, and leaves nothing. Whatever was lost, it was not lost from here.
            else: A surveyor does not guess, and you do not yet know what was here to be lost.
        else: You pencil it in, and the fog has it before you have lifted the point. Pencil only does for what is there.
  rest_in_the_drafts:
    when: {verb: sleep, region: drafts}
    do: {refuse: "Not where you might be rubbed out. Waiting brings back focus; for health there are peas, the attic and the doctor."}
  dig_in_vain:
    when: {verb: dig}
    do:
      refuse:
        if: {has: spade}
        text:
          if: {region: moor}
          text: You turn a sod, and find more moor. There is a great deal of it to choose from.
          else: This is no ground for a spade.
        else: Right place or wrong, you will not get into it with what you have. Somebody on this island must dig for a living.
