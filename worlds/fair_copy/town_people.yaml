npcs:
  landlady:
    name: Bettany Rook
    picture: {file: pictures/people/landlady.svg, text: "Emblem: a pewter tankard stands ready."}
    aliases: [landlady, woman, innkeeper]
    pronoun: she
    description: A broad woman with a child's name written on the back of each hand.
    roomText:
      if: {flag: wren_home}
      text: Bettany Rook is drying tankards.
      else: Bettany Rook, the landlady, keeps going to the door.
    noTopicText: '"I hear everything in here, and none of it sticks."'
    topics:
      wren:
        keywords: [wren, daughter, child, girl, hands]
        text: '"I write her name down every morning. I''ve never needed it. But nor had the others, I suppose."'
        do: {set: asked_for_wren}
      tankards:
        keywords: [tankards, regulars, names, crew, boat, girl bettany, father, pewter]
        text:
          if: {flag: girl_bettany}
          text: '"Dad called the boat after me because we both took in water at the front. I''d lost that. Fancy losing that."'
          else: '"They came with the place." She has lived here all her life. "There was writing on those six, the winter the pump froze. It went when I lit the fire."'
      mug: {keywords: [mug, tin mug], text: '"Somebody used to have ginger beer in that, on the stairs. It never had a name on. You don''t, at that age."'}
      attic:
        keywords: [attic, room, bed, lodger, venn, mother, letter, court]
        text: '"Someone had the attic, after. She said she couldn''t get home. I remember thinking, but it''s only round the corner."'
      ice: {keywords: [ice, cold, frost], text: '"We''ve not had ice since the doctor stopped coming in."'}
      garden: {keywords: [garden, seeds, packets, window], text: {if: {flag: garden_drawn}, text: '"Leeks like walking sticks."', else: '"I buy the seed every spring, and then I stand there."'}}
      you:
        name: yourself
        if: {flag: knocked}
        keywords: [me, myself, child, copy, drawing, smock]
        text:
          if: {flag: knows_last_name}
          text: '"I washed that smock for her, and I never knew till now why I can''t abide ironing. Come here. You''re thin."'
          else: '"You''ve a look of somebody who used to sit on those stairs."'
      fog: {keywords: [fog, mist, weather], text: '"It had the end of my garden in August. I think I had a garden."'}
      drink: {name: a drink, keywords: [drink, ale, beer, food], text: 'She draws you a half, looks at you, and without knowing why makes it ginger beer.'}
    dialogue:
      knows:
        start: true
        if: {flag: knows_last_name}
        text: 'She looks at you, and takes down the tin mug, and fills it. "I don''t care what you are," she says. "You fetched her in."'
      after:
        start: true
        if: {flag: girl_bettany}
        text: '"I cried all over the bread. It''s better than it was, though. It''s like getting the feeling back in a foot."'
      easy:
        start: true
        if: {flag: wren_home}
        text: '"Attic''s yours, whenever you want a sleep. And don''t ask me about those tankards, I''ve been at them all morning."'
      waiting:
        start: true
        if: {flag: asked_for_wren}
        text: '"The Drying Green. North up High Street, and then east. Tell her to follow you; she minds strangers better than me."'
      worried:
        start: true
        text: '"You didn''t pass a little girl? Seven, so high, chalk on everything? It''s thickening, and I can''t leave the bar."'
        answers:
          fetch: {text: "I'll fetch her. Where does she play?", do: {set: asked_for_wren}, next: waiting}
          why:
            text: What happens if she stays out?
            reply: '"Nothing. That''s what happens. And I''d go on laying two places and wondering why."'
            next: worried

  wren:
    name: Wren
    picture: {file: pictures/people/wren.svg, text: "Emblem: a wren perches on a stick of chalk, with its tail up."}
    aliases: [girl, child, daughter, pinafore, hand]
    pronoun: she
    symbol: "w"
    color: green
    description: Seven, and born since the fog. She looks at things that other people look beside.
    roomText:
      if: {flag: wren_home}
      text: {if: {flag: on_hearth}, text: Wren is guarding her picture of you from people's feet., else: "Wren is under a stool, with nothing to draw with."}
      else: {if: {following: wren}, text: "Wren is with you, on one leg.", else: "A girl called Wren, according to her pinafore, is hopping round and round."}
    greeting:
      if: {flag: wren_home}
      text:
        if: {flag: on_hearth}
        text: '"I do you again every morning, where it''s scuffed."'
        else: '"I''d draw you, only my chalk''s all used. It comes from the quarry, up the north road. You''d be easy to do."'
      else: '"Eight streets round and nobody in the middle," she sings. "You have to jump over the middle. It''s the rules."'
    noTopicText: '"Don''t know. Watch this."'
    follows: {flag: asked_for_wren, not: {flag: wren_home}}
    declineText:
      if: {flag: wren_home}
      text: '"She''s staying where I can see her," says Bettany.'
      else: '"Did Mam send you? She''s at the inn. I''m only to go with people Mam sent."'
    refuses:
      - {room: coopers_corner, exit: east, text: 'Wren stops dead. "That''s where it''s rubbed out. I''ll wait here."'}
      - {room: survey_steps, exit: west, text: '"Not in there," says Wren, and sits on the top step.'}
      - {room: market, exit: south, text: '"I''m not allowed on the quay," says Wren. "Home''s that way." She points west, and waits.'}
    topics:
      middle:
        name: the middle
        keywords: [middle, hopscotch, song, game, wall, court, lantern court, letter]
        text:
          if: {flag: court_drawn}
          text: '"You''ve spoilt my game. Now you have to tread on the middle."'
          else: '"Walk all the way round and look at your drawing. Grown-ups never do it all the way round."'
      home:
        keywords: [home, herself, mother, mam, bettany, supper, inn]
        text: {if: {flag: wren_home}, text: '"It was turnip."', else: '"Is it supper? You have to say follow me, or it doesn''t count."'}
      outline:
        name: drawing you
        if: {flag: good_intent}
        keywords: [me, myself, you, outline, picture, drawing]
        text:
          if: {flag: knows_last_name}
          text: '"I know. I thought you knew. Does it hurt when you fold?"'
          else: '"Everybody else just stops at the edge. You''ve got a line. It''s very neat."'
      chalk: {keywords: [chalk, quarry], text: '"It has to be quarry chalk. Shop chalk squeaks."'}
      fog: {keywords: [fog, mist], text: '"It isn''t weather. It''s just paper."'}

  sexton:
    name: sexton
    picture: {file: pictures/people/sexton.svg, text: "Emblem: a spade stands by a bucket, which is catching a drip."}
    article: the
    aliases: [man, old man, hob]
    pronoun: he
    description: Seventy, and built like a gatepost. He knows every drip in the chapel by its note.
    roomText: {if: {in: chapel}, text: "Hob, the sexton, is moving buckets.", else: "Hob is here, with his sleeves rolled."}
    greeting:
      if: {flag: all_crews}
      text:
        if: {flag: knows_last_name}
        text: '"I never buried you," says Hob. "I buried a little one who had your ears. You''re who came after, and I''m with you."'
        else: '"Thirty I''ve got back. It''s the short stone that bothers me. I remember it didn''t take long to dig."'
      else:
        if: {flag: good_intent}
        text: '"They''re coming back in the register as fast as you find them. If you''re going under the Survey Office, I''ll follow you. I can still hit things."'
        else: '"Read the register, if you''re the reading sort. Then ask me. Nobody asks."'
    noTopicText: '"Before my time, or after it."'
    follows: {flag: good_intent}
    declineText: '"Find me one name out of that register, and I''ll follow you down a hole."'
    fights: {attributes: {"core:might": 1 + level/2, "core:agility": 1}, orders: [collar, tea]}
    topics:
      you:
        name: yourself
        if: {flag: knocked}
        keywords: [me, myself, child, copy, drawing, smock, grave, short stone]
        text:
          if: {flag: knows_last_name}
          text: >-
            "I've thought about it," says Hob. "There's a child in my yard, and I'll go on taking the flowers. And there's
            you, that's walked all over this island fetching people home. I don't see that I'm short. I make it one over."
          else: He looks at you for longer than is comfortable. "I measure people. It's the trade. I keep getting you down as four foot three."
      drafts:
        name: the old surveys
        if: {flag: good_intent}
        keywords: [drafts, surveys, old surveys, cellar, grating, fight, fighting, orders]
        text: {template: '"Everything down there tells you what it''s going to do, same as a bull. If you want one held, say {type hob, collar}. And I''ve tea."'}
      register:
        keywords: [register, light, lines, vote, surveyor, hands, equinox, venn, letter, ink, court, lantern court]
        if: {not: {flag: has_ink}}
        text: >-
          "I put my hand up with the rest. We couldn't bear it, see, whatever it was. And it worked." He moves a bucket.
          "I take them flowers and I don't know who they are. That's worse. If you're here to put it back, you'll want
          the ink that holds."
        do:
          - say: He feels in his waistcoat for a small bottle, and closes your hand on it.
          - give: ink
          - set: has_ink
          - score: 5
      ink:
        keywords: [ink, bottle]
        if: {flag: has_ink}
        text: '"That was the last of it. She made it herself, at home. Stank the street out."'
      vote:
        name: the vote
        if: {flag: has_ink}
        keywords: [register, light, lines, vote, surveyor, hands, equinox, venn, mother, letter, court, lantern court]
        text: '"We asked, and she did it that same night. I did think she was quick to say yes."'
      stones:
        name: the headstones
        keywords: [headstones, stones, graves, flowers, pinks, names]
        text: '"I cut them myself. Lovely lettering, it was."'
      pen: {keywords: [pen], text: '"She took hers with her, when she went to lodge at the inn."'}
      fog: {keywords: [fog, mist], text: '"It''s had the north road and half my rhubarb."'}
      ringer:
        name: the trapdoor
        keywords: [trapdoor, bell, ringer, quill, belfry]
        text: '"Miss Quill. Rang the fog bell. She went up there that night and she''s not been down."'
      spade:
        keywords: [spade, shovel, dig, digging]
        if: {flag: knocked}
        text: {if: {flag: spade_lent}, text: '"You''ve had it."', else: '"Bring it back clean." He has it behind him, as other men have a shadow.'}
        do: [{give: spade}, {set: spade_lent}]
      son:
        name: Little Hob
        if: {flag: perseverance}
        keywords: [little hob, son, lifeboat, perseverance]
        text: '"Six foot four," says Hob. "I''ve been giving him the same flowers as everybody."'

items:
  spade: {aliases: [shovel], description: "Worn bright, and as sharp as a bread knife."}

rules:
  hob_goes_back:
    when: {event: turnStarted}
    if: {following: sexton, in: [high_street, chapel_walk, north_road, map_room, ringing_chamber]}
    ambient: true
    do:
      - say: '"I''m for the Survey cellar and what''s under it, not for errands," says Hob. "You''ll find me with my buckets."'
      - stay: sexton
      - move: {thing: sexton, room: chapel}
  peas_for_hob:
    when: {verb: give, item: peas, npc: sexton}
    do: {refuse: '"Keep them," says Hob. "I get up by myself, once it''s quiet."'}
  hob_keeps_close:
    when: {verb: stay, npc: sexton, region: drafts}
    do: {refuse: '"Not down here on my own, I won''t," says Hob.'}
  take_wren:
    when: {verb: take, item: wren}
    do: {perform: {verb: lead, item: wren}}
  coax_wren:
    when: {verb: tell, npc: wren, words: follow me}
    do: {perform: {verb: lead, item: wren}}
  spade_for_hob:
    when: {verb: give, item: spade, npc: sexton}
    do: {refuse: 'He looks along the blade. "Keep it till you''re sure," he says. "And that''s not clean."'}
  wren_gets_chalk:
    when: {verb: [give, show], item: chalk, npc: wren}
    do:
      - say: >-
          Wren has you lie on the floor, and goes round you with her tongue out. She adds a book, a lantern and a great
          many fingers. Underneath she puts THE SURVAYER WHO FETCHED ME. "Now you're ours," she says. Bettany gives you
          five shillings for the state of your coat.
      - remove: chalk
      - set: on_hearth
      - money: 5
      - score: 10
  crayon_for_wren:
    when: {verb: [give, show], item: crayon, npc: wren}
    do: {refuse: '"That''s yours," says Wren. "It''s got your teeth in it. I want chalk."'}
  chill_tankards:
    when: {verb: [put, rub, combine], item: cold_bundle, target: tankards}
    do:
      - say: >-
          You break the ice into the six by the bar. Dew creeps up the pewter, everywhere but where the graver went, and
          Bettany reads it with her finger. "Mab Fenn. Eli Stroud, Dan Stroud. Harry Rook. Joss Rook." The cloth has
          stopped. "Adam Rook, master, Girl Bettany. Oh, Dad. There you are."
      - remove: cold_bundle
      - set: girl_bettany
      - raise: crew_found
  ice_for_bettany:
    when: {verb: [give, show], item: cold_bundle, npc: landlady}
    do: {perform: {verb: put, item: cold_bundle, target: tankards}}
  tankards_with_ice:
    when: {verb: [fill, rub], item: tankards, target: cold_bundle}
    do: {perform: {verb: put, item: cold_bundle, target: tankards}}
  letter_at_inn:
    when: {verb: [show, give], item: letter, npc: landlady}
    do: {refuse: '"That''s the hand that paid for my attic," says Bettany. "She left her pen up there."'}
  letter_in_chapel:
    when: {verb: [show, give], item: letter, npc: sexton}
    do: {refuse: '"That''s register ink," says Hob. "You ask me about the register."'}
