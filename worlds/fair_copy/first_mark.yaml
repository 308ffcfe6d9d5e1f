rooms:
  first_mark:
    name: The First Mark
    landmark: stone
    region: drafts
    music: music/harbour.ogg
    description: >-
      Bare rock, and one iron pin driven into it. Every distance on Sallow Holm was measured from here. The lamp of the
      lighthouse stands beside it, burning low, and just outside its light the whiteness begins.
    scenery:
      pin: {name: iron pin, description: "When you touch it you know, to the inch, how far you are from everyone."}
      rock: It is the only thing down here that nobody drew.
      great_lamp: {name: great lamp, aliases: [lighthouse lamp, flame], description: "Brass, with four wing nuts. She has been drawing the oil.", fixedText: '"Talk to me first," she says.'}
      page: {name: strip of paper, aliases: [page, strip, line, pen], description: "One ruled line, cut from the register, and worn as soft as cloth.", fixedText: '"When you have decided," she says.'}
      whiteness: {article: the, aliases: [white], description: "You have beaten it back a yard or two. It has all the time there is."}
    npcs: [venn]

npcs:
  venn:
    name: Ysolde Venn
    picture:
      file: pictures/people/venn.svg
      text: "Emblem: a pair of dividers stands beside a pen in a bottle of ink."
    aliases: [mother, mum, woman, surveyor, keeper]
    pronoun: she
    description: Grey, upright, and inky to the elbows. She is looking at your ears.
    roomText: Your mother sits with her back against the pin, and a strip of paper on her knee.
    noTopicText:
      cycle:
        - She listens to all of it, with her head on one side, as if she were taking it down.
        - '"Go on," she says. "I had to guess at the voice."'
        - '"I do not know," she says. "I have been down a hole."'
    declineText: '"Not while the line is blank and nobody has the lamp."'
    topics:
      lamp: {name: the lamp, keywords: [lamp, light, boats, night], text: '"I knew where they were to the yard. I knew it on every stair. I would like to say that I stopped to think."'}
      you: {name: yourself, keywords: [me, myself, copy, ears, drawing, closet], text: '"I drew nine years. The other eleven are your own work, and better than I would have dared."'}
      letter: {name: the letter, keywords: [letter, post, lantern, send for me, sent for me], text: '"Because I have run out of floors. I drew a pigeon. The lantern I left with Odo before I came down, in case."'}
      aunt: {name: your aunt, keywords: [aunt, mainland, rain], text: '"I told her that you had a weak chest, and must never get wet. I think she knew. She never once bathed you."'}
      love: {secret: true, keywords: [love, loved, miss, missed, dear], text: 'She shuts her eyes. "I did not put that in," she says. "I was careful not to. So it must be yours."'}
      forgive: {secret: true, keywords: [forgive, forgiven, forgiveness, all right, okay, understand], text: '"You may forgive me your share. There are thirty others, and I shall have to ask for those myself."'}
      sorry: {secret: true, keywords: [sorry, my fault, fault, apologise, apologize, blame], text: '"No," she says, so sharply that the lamp jumps. "You were nine, and you had made a boat. That is all that you did."'}
      anger: {secret: true, keywords: [hate, angry, liar, lied, lie, selfish, cruel, monster], text: '"Yes. Good. I should have worried if I had drawn somebody who could not say so."'}
      fear: {secret: true, keywords: [afraid, scared, frightened, fear, hurt, pain, die, dying], text: '"So am I. I do not think that it hurts. I have tried it on a fingernail."'}
      real: {name: whether you are real, keywords: [real, alive, dead, same, original, soul], text: '"You are not the child that I lost. I knew that by the ferry. You are the one that I have, and I have not been able to wish it otherwise."'}
      child: {name: the first child, keywords: [child, smock, sump, cistern, well, drowned, boat, toy boat, grave], text: '"Left-handed. I got that wrong, and by the time I saw it you were using the other. I have been glad of it. It gives me somewhere to keep each of you."'}
      father: {secret: true, keywords: [father, dad, papa], text: '"A hydrographer. He was here for one set of spring tides. You have his way of standing in doorways."'}
      home: {name: coming home, keywords: [home, come home, come up, come with me, leave, town, nan, hob, wren, people], text: '"Is the pear tree still there? No, do not tell me. I shall want something to look at besides their faces."'}
      choice: {name: what you should do, keywords: [choice, choose, should, do, name, line, page, strip, paper, advice, decide], text: '"I decided for you once, and for everybody. Look how it has answered. Talk to me when you know."'}
      herself: {name: herself, keywords: [herself, you, yourself, tired, oil, food, eat, years], text: '"I draw a loaf on Mondays. It is not nourishing, but it is very like."'}
      fog: {keywords: [fog, margin, whiteness], text: '"It is only what a lie looks like, from inside a map."'}
    dialogue:
      again:
        start: true
        if: {flag: met_venn}
        text: She holds out the strip of paper.
        answers: &choices
          true_name: {text: "Write the thirty-first name.", next: confirm_name}
          keep: {text: "Leave it blank. I will hold the lamp, and you go up.", next: confirm_keep}
          kinder: {text: "You drew me. We could draw them all.", next: confirm_kinder}
          other_way: {text: "Is there no way to write it and stay?", next: other_way}
          wait: {text: "I am not ready.", reply: '"No. Go up and see people. I can manage a while yet."'}
      meeting:
        start: true
        text: >-
          "You have brought them all home," she says, "and you have been down the well." She does not get up. "The town asked me to
          take the night away, and I let them think that it was for their sake. But if there was no night, nobody drowned
          in it, and my drawing could get up and catch the ferry."
        answers:
          why: {text: "Why send for me?", reply: '"Because I have run out of floors."', next: reason}
          thirty: {text: "Thirty people, Mother.", reply: '"Yes," she says. She does not add anything, and you think the better of her.', next: reason}
      reason:
        text: >-
          The flame dips, and she waits for it to come back. "The lamp is going, and then the blank will have the island.
          One line would stop it." The strip on her
          knee was cut from the register. "But it says that you died, and what is set down stands. I have had the pen
          over it for eleven years. It is your line. I thought that you should be asked."
        do: {set: met_venn}
        answers: *choices
      other_way:
        text:
          - >-
            "You stand on my word alone, and I was lying. If others had set you down, as you are now, for reasons of their
            own: it takes three bearings to fix a point."
          - {if: {flag: on_hearth}, text: "You think of Wren's chalk.", else: "Wren wanted to draw you, if she had some chalk."}
          - {if: {flag: in_ledger}, text: "You are on Mrs Tull's books.", else: "Mrs Tull keeps a ledger, and is still waiting to hear about her oil."}
          - {if: {flag: in_manifest}, text: "Mr Dray has stamped you.", else: "Mr Dray keeps a manifest, and would give a good deal to see the tally of the vote."}
        answers: *choices
      confirm_name:
        text:
          if: {flag: [on_hearth, in_ledger, in_manifest]}
          text: 'She looks at you closely. "Other people have been writing you down. Chalk, and a ledger, and is that a customs stamp? It might hold." She uncaps the pen.'
          else: '"There is nothing else to hold you," she says. "You understand that?" She uncaps the pen.'
        answers:
          back: &back {text: "Wait.", next: again}
          write:
            text: Give me the pen. (This ends the story.)
            do: {if: {flag: [on_hearth, in_ledger, in_manifest]}, then: [{score: 20}, {end: fair_copy}], else: {end: true_copy}}
      confirm_keep:
        text: '"It is not a life. I know; I have had it. But you could draw oil for longer than I can."'
        answers:
          back: *back
          keep: {text: Move over. (This ends the story.), do: {end: keeper}}
      confirm_kinder:
        text: '"I have thought of it every day. We have the names, now. They would never know." She looks at you. "You didn''t."'
        answers:
          back: *back
          draw: {text: Start with the Good Intent. (This ends the story.), do: {end: kinder_town}}

rules:
  reach_first_mark:
    when: {enter: first_mark}
    once: true
    do: {score: 20}
  write_the_line:
    when: {verb: [draw, write], room: first_mark}
    do: {perform: {verb: talk, item: venn}}
  hold_her:
    when: {verb: [kiss, touch], item: venn}
    do: {say: "She holds on hard, and then carefully, in case you should smudge."}
  return_boat:
    when: {verb: [give, show], item: [toy_boat, picture], npc: venn}
    do: {say: 'She turns it over for a long time. "I never once told you that it was good," she says. "It is very good."'}
  offer_food:
    when: {verb: [give, show], item: [pear, peas, herring], npc: venn}
    do: {refuse: 'She smells it, with her eyes shut, and gives it back. "Afterwards," she says. "Or you have it. You were always hungry at this time."'}
  offer_warmth:
    when: {verb: [give, show], item: [coat, fleece], npc: venn}
    do: {refuse: '"Put that back on at once," she says, before she can stop herself.'}
  offer_pen:
    when: {verb: [give, show], item: [inked_pen, pen], npc: venn}
    do: {refuse: '"You made the ink? With rain?" She tries it on her wrist. "That is better than mine. Keep it. It is your line."'}
  offer_book:
    when: {verb: [give, show], item: field_book, npc: venn}
    do: {refuse: 'She reads every page, and checks one of the angles. "You have closed to within a foot," she says, and has to look at the lamp for a while.'}
  offer_crayon:
    when: {verb: [give, show], item: [crayon, chalk], npc: venn}
    do: {refuse: 'She fits her thumbnail into the tooth marks. "I could not throw it away, and I could not have it in the room."'}
  strike_her:
    when: {verb: [attack, kick, push], item: venn}
    do: {refuse: She does not put up a hand. That is what stops you.}
  erase_her:
    when: {verb: [erase, correct], item: venn}
    do: {refuse: '"I have thought of that," she says. "But I am not drawn, worse luck, and somebody has to tell them."'}
  return_locket:
    when: {verb: [give, show], item: locket, npc: venn}
    do: {refuse: 'She closes your hand over it without looking. "That is not yours," she says. "But I should like you to be the one who keeps it."'}
  return_letter:
    when: {verb: [give, show], item: letter, npc: venn}
    do: {refuse: '"It took forty drafts," she says. "The first began My darling."'}
  offer_anything:
    when: {verb: [give, show], npc: venn}
    do: {refuse: '"You always did bring me things," she says, and looks at it properly, as she did not always.'}
  feed_the_lamp:
    when: {verb: [fill, oil], item: great_lamp}
    do: {refuse: '"It would buy an hour," she says. "Keep yours, for the stairs."'}
  hob_meets_venn:
    when: {enter: first_mark}
    if: {following: sexton}
    once: true
    do: {say: 'Hob takes off his hat. "Ysolde," he says, and goes and stands where he cannot hear.'}

endings:
  fair_copy:
    title: Fair Copy
    picture:
      file: pictures/endings/fair_copy.svg
      text: "Drawing: a coat hangs on a post in the rain, near a short headstone with sea pinks at its foot."
    win: true
    text: |
      You write it small and clear, with the date. A child is dead, and has been for eleven years, and your mother makes a sound that she has been keeping all that time.

      You feel the line go from round you, like a stitch drawn out. You wait. But you have an account at Mrs Tull's; duty has been paid on you; and on the floor of the Sounding Line, someone is going over your fingers again where they have scuffed. It holds.

      You carry the lamp up between you. She tells the town herself, from the market cross, in the sun, and some of them never speak to her again. On Sunday you both take sea pinks to the short stone.

      Then it comes on to rain, and you stand out in it with your coat off, getting wet.
  true_copy:
    title: True Copy
    picture:
      file: pictures/endings/true_copy.svg
      text: "Drawing: a field book lies open with the pen put down beside it, and the lighthouse is lit."
    win: true
    text: |
      You write it small and clear, with the date, and blot it, and that is the last thing that your hand does.

      The fog goes off Sallow Holm like breath off a spoon. There are thirty-one names in the yard, and people to cry at all of them. The light is lit that evening by a grey woman who does not expect to be forgiven.

      In the Survey Office is a field book, complete to the last drain, and unsigned. Wren says that there was somebody. She would have drawn them, she says, and if a few more people had, they might have stayed.
  keeper:
    title: The Keeper
    picture:
      file: pictures/endings/keeper.svg
      text: "Drawing: the lamp burns by the iron pin, with a book, a pear, and a can let down on a string."
    win: true
    text: |
      She shows you how to draw the oil, a little at a time, and how to sit so that the pin takes your weight. Then she goes up, looking back on every floor.

      Thirty are mourned. The fog draws off to the edges, and to one short stone, where it stays like a cap. Each Friday a can comes down on a string, with a letter, and sometimes a pear.

      It is not so bad. You have a lamp, a book, and five whole islands that nobody has surveyed properly. You turn to a clean page.
  kinder_town:
    title: A Kinder Town
    picture:
      file: pictures/endings/kinder_town.svg
      text: "Drawing: five boats sail home under a steady light, each with a neat line round it."
    win: true
    text: |
      It takes all winter. She does the faces and you do the boats, and at the spring equinox five sails come in under a steady light.

      Nan's broth is just cool enough. Mr Dray has a brother. Nobody remembers a fog, and it never rains now, because you were careful to leave that out.

      Only Wren will not come down to the quay. She sits on the green with her back to it all, and when you ask what is the matter she says that it is nothing. It is just that everybody has got outlines.
  tuesday:
    title: Tuesday
    picture:
      file: pictures/endings/tuesday.svg
      text: "Drawing: the ferryman rows one passenger away from an island that is only a dotted line."
    win: false
    text: |
      Odo rows, and does not ask. You keep your coat buttoned and your hands out of the spray.

      You do well on the mainland. You are known for never leaving anything out. Some years later, correcting a chart, you come on nine miles of open water with a small crease in it, and you sit for a while with the pen lifted, trying to think what it was.
