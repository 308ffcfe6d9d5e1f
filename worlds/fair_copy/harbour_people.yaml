npcs:
  ferryman:
    name: ferryman
    picture: {file: pictures/people/ferryman.svg, text: "Emblem: a saucepan drips through the hole in it."}
    article: the
    aliases: [odo, pask, man, boatman]
    pronoun: he
    description: Odo Pask bails with a saucepan, no faster than it rains.
    roomText: The ferryman is bailing, without ambition.
    noTopicText: '"I only do the water."'
    topics:
      fog:
        keywords: [fog, mist, weather, island, town, map]
        text: '"Eleven years. It keeps off what''s on the map, mostly. So you keep that book up."'
      court:
        name: Lantern Court
        keywords: [lantern court, court, letter, venn, address]
        text:
          if: {flag: court_drawn}
          text: '"Behind the pump. Always was. Why d''you ask?"'
          else: 'He starts to point, and looks at his arm. "No. No such place. Show that letter to Mrs Tull, in the chandlery. She knows everyone''s writing."'
      tull: {name: Mrs Tull, keywords: [tull, chandler, chandlery, shop], text: '"Up the ramp, on the west side. Count your change."'}
      surveyor: {name: the last surveyor, keywords: [surveyor, survey, mother], text: '"Tall. Or else it was the poles."'}
      lantern: {keywords: [lantern, lamp, oil], text: '"Left for you, I think. I had it in my head who by. Oil''s at the chandler''s."'}
      ferry: {keywords: [ferry, boat, mainland, leaving, tuesday], text: '"Back Tuesday, if there''s a here to come back to."'}
      barty:
        name: Barty
        if: {flag: provider}
        keywords: [barty, son, provider, names, crew]
        text: '"It''s his saucepan," he says, and goes on bailing.'
      crossing:
        name: yourself
        if: {flag: knocked}
        keywords: [me, myself, child, crossing]
        text:
          if: {flag: knows_last_name}
          text: '"Rolled up, you were, with a ribbon round. You unrolled about half way over and asked if we were nearly there. I only charged for the one."'
          else: '"I took you over, didn''t I? She had you wrapped in oilcloth, and it wasn''t raining. You weighed nothing. I mean nothing."'
    dialogue:
      tuesday:
        start: true
        if: {flag: knows_last_name}
        text: 'He looks at your face, and puts down the saucepan. "It could be Tuesday," he says. "If you wanted."'
        answers:
          stay: {text: Not yet. I have a survey to finish., reply: '"Monday, then," says the ferryman.'}
          leave: {text: Take me home. (This ends the story.), do: {end: tuesday}}
      hello:
        start: true
        text: '"Surveyor, is it? We had one of those, I think. Ask me what you like. It''s the answers I''m short of."'

  chandler:
    name: Mrs Tull
    picture: {file: pictures/people/chandler.svg, text: "Emblem: a can of lamp oil is tied with a blank label."}
    aliases: [chandler, woman, shopkeeper, marget]
    pronoun: she
    description: Small, aproned, and adding something up.
    roomText: {if: {flag: in_ledger}, text: Mrs Tull is cutting a new yard measure., else: Mrs Tull is dusting the cans.}
    shop: true
    items: [{id: peas, count: 12}, {id: blotter, count: 4}, {id: maroon, count: 3}, gansey, boathook, marlinspike, plumb_bob]
    greeting:
      if: {quest: {id: short_measure, is: active}}
      text: '"It was the oil, wasn''t it? I''ve always given short, and that night it ran out. Go and dip the tank, and don''t spare me."'
      else: {template: '"Rope, tacks, candles, peas: type {type shop}. If you''ve a list or a letter, show it here; I can''t abide being read to."'}
    noTopicText: '"We don''t stock it."'
    topics:
      oil:
        keywords: [oil, cans, can, lantern, lamp, ledger, order]
        text:
          if: {flag: has_oil}
          text: '"Every Friday for eleven years, and I don''t charge. You''d think I had something on my conscience."'
          else: '"Standing order. I put one by every Friday. I couldn''t let one go unless I was shown the customer''s own hand."'
      letter:
        keywords: [letter, venn, lantern court, court, writing]
        text:
          if: {flag: has_oil}
          text: '"I knew her. I must have. You don''t give that much credit to a stranger."'
          else: '"Well, show me, then."'
      fog: {keywords: [fog, mist, weather], text: '"Good for wicks."'}
      you:
        name: yourself
        if: {flag: knocked}
        keywords: [me, myself, child, paint, copy, drawing, smock]
        text:
          if: {flag: knows_last_name}
          text: '"Four quires of best paper she had off me that week, and I never asked." She looks you up and down. "It''s worn well."'
          else: '"You came in for luminous paint, with fourpence in a sock. I remember thinking, that''s a lot for one buoy."'
      light:
        name: the light
        if: {flag: knocked}
        keywords: [light, lighthouse, tank, night, measure, dipstick]
        text:
          if: {flag: in_ledger}
          text: '"Five inches," she says, as another woman might say a prayer.'
          else: '"I''ll believe that tank when I''m shown the dipstick, and not before."'
      jonas:
        name: Jonas
        if: {flag: provider}
        keywords: [jonas, brother, provider, names, crew]
        text: '"My brother. He owed me four and six." She blows her nose. "I''m so glad to know who it was."'

  clerk:
    name: Mr Dray
    picture: {file: pictures/people/clerk.svg, text: "Emblem: a rubber stamp and a key stand on ruled lines."}
    aliases: [clerk, man, ansel, officer, cuffs]
    pronoun: he
    description: 'His cuffs are paper, and he keeps his diary on them. "Monday. Nothing. Tuesday. See Monday."'
    roomText: Mr Dray, the clerk, is ruling lines.
    noTopicText: '"That is another department. We do not have another department."'
    topics:
      key:
        keywords: [key, keys, survey office, office, survey, letter, authority]
        text:
          if: {flag: has_key}
          text: '"You have the key, and I have your signature. I think that I did better."'
          else: '"The key is issued on written authority. If you have any, show it to me."'
      post:
        keywords: [post, pigeonholes, mail, letters, postman, cap, two sisters, names, boats]
        text:
          if: {flag: two_sisters}
          text: '"Delivered. Eleven years is within our published times."'
          else: >-
            "It may be released only to a postman. A postman is defined as a person in the cap. The cap blew off in a
            gale, upwards, and the position has been vacant since."
      court:
        name: Lantern Court
        keywords: [lantern court, court, venn, surveyor, mother]
        text:
          if: {flag: court_drawn}
          text: '"It appears that there was such a place, and such a Surveyor. I have issued a correction."'
          else: '"There is no such address, and no such person. I have a great deal of post for them."'
      brother:
        name: William
        if: {flag: two_sisters}
        keywords: [william, will, brother]
        text: '"He could not spell, and he laughed at my cuffs. I had written to say that I did not mind."'
      fog: {keywords: [fog, mist, weather], text: '"It has not been declared. Officially, it is fine."'}
      you:
        name: yourself
        if: {flag: knocked}
        keywords: [me, myself, child, copy, drawing, smock]
        text:
          if: {flag: knows_last_name}
          text: '"A certified copy has the same force as the original. That is not kindness, it is section nine."'
          else: '"I have you leaving as printed matter. It will have been a slip."'
      vote:
        name: the vote
        if: {flag: two_sisters}
        keywords: [vote, tally, cellar, bonded cellar, hands]
        text:
          if: {flag: in_manifest}
          text: '"I was outvoted," he says, with shy pride.'
          else: '"The tally is in the bonded cellar. It had a stair, once, somewhere in this room. It also had a damp wall, where the town drain goes by."'
    dialogue:
      recount:
        start: true
        if: {flag: two_sisters, not: {flag: in_manifest}}
        text: '"I should like to see the tally of that vote. I should like to know what sort of man I am. It is in the bonded cellar, wherever that has gone."'
      waiting:
        start: true
        if: {flag: good_intent, not: {flag: two_sisters}}
        text: '"Lantern Court exists again, so its post is now late. I cannot release it except to a postman, and we have none."'
      settled:
        start: true
        if: {flag: has_key}
        text: '"Our business is concluded, and I shall treasure it."'
      declare:
        start: true
        text: '"Anything to declare?"'
        answers:
          key: {text: I need the key to the Survey Office., next: authority}
          court:
            text: I am looking for Lantern Court.
            reply: '"There is no such address. I have a great deal of post for it."'
            next: declare
      authority:
        text: '"The office is sealed until the Surveyor appoints a successor. There is no Surveyor. There never was. You see the difficulty."'
        answers:
          letter:
            text: This letter appoints me.
            if: {has: letter}
            do: {perform: {verb: show, item: letter, target: clerk}}
          logic:
            text: If there never was a Surveyor, who sealed it?
            reply: He looks at his cuff for some time. "I should need to see something in writing."
            next: authority

rules:
  ferryman_sees_letter:
    when: {verb: [show, give], item: letter, npc: ferryman}
    do: {refuse: '"I don''t do reading. Show Mrs Tull, in the chandlery. She knows everyone''s writing."'}
  chandler_sees_letter:
    when: {verb: [show, give], item: letter, npc: chandler}
    if: {not: {flag: has_oil}}
    do:
      - say: >-
          Mrs Tull lays it beside her ledger. "That's my Friday oil. That's her." She says the name twice and it will
          not stay in her mouth. She pushes a can across the counter. "She'd the Survey Office, I'm nearly sure. Mr Dray
          has the key, over the way."
      - give: oil
      - set: has_oil
      - score: 5
  chandler_sees_dipstick:
    when: {verb: [show, give], item: dipstick, npc: chandler}
    do:
      - say: >-
          Mrs Tull puts her thumbnail to the wet mark. "Five inches left. It never ran dry." She sits down on a coil of
          rope. After a time she pulls the ledger over, asks how you spell yourself, and opens an account. "There. You're
          on my books, and nobody gets off those." She starts it with fifteen shillings.
      - remove: dipstick
      - set: in_ledger
      - money: 15
      - score: 10
  chandler_sees_log:
    when: {verb: [show, give], item: log, npc: chandler}
    do: {refuse: '"Anyone can write things in a book. I do. Bring me the dipstick."'}
  clerk_sees_letter:
    when: {verb: [show, give], item: letter, npc: clerk}
    if: {not: {flag: has_key}}
    do:
      - say: >-
          Mr Dray holds it to the light. "An appointment by a person who does not exist, to a post that is therefore
          vacant. It is in order." He unhooks a brass key. "At the top of High Street, on the west side."
      - give: office_key
      - set: has_key
      - score: 5
  clerk_has_seen_letter:
    when: {verb: [show, give], item: letter, npc: clerk}
    do: {refuse: '"I have taken a copy," says Mr Dray, and turns back a cuff to prove it.'}
  return_key:
    when: {verb: give, item: office_key, npc: clerk}
    do: {refuse: '"Nobody has ever returned anything," says Mr Dray faintly. "There is no form. You had better keep it."'}
  postman_arrives:
    when: {enter: customs_house}
    if: {wearing: cap, not: {flag: two_sisters}}
    do: {raise: postman_calls}
  postman_dresses:
    when: {verb: wear, item: cap, room: customs_house}
    timing: after
    if: {not: {flag: two_sisters}}
    do: {raise: postman_calls}
  clerk_sees_cap:
    when: {verb: [show, give], item: cap, npc: clerk}
    do: {refuse: '"That is the cap. A postman is a person in it."'}
  release_the_post:
    when: {event: postman_calls}
    do:
      - say: >-
          Mr Dray addresses the cap. "You are late." He empties the last pigeonhole and reads each cover aloud, as the
          regulations require. All are for number one, the crew of the Two Sisters. "Isa Thorne. Meg Thorne. Davy Thorne.
          Kit Sayer. Old Mr Sayer. William Dr-" He squares the pile. "William Dray. That one is from me."
      - say: >-
          "I counted the hands, you know, at the vote. I must have put up my own. I voted to lose my brother." He rules a
          line. "The tally is in the bonded cellar, if you should ever come across it."
      - set: two_sisters
      - raise: crew_found
  clerk_sees_tally:
    when: {verb: [show, give], item: tally, npc: clerk}
    do:
      - say: >-
          Mr Dray reads it three times. "Against," he says. "I was against." He takes down the harbour manifest, finds the
          day of your crossing, and enters you in his best hand: one surveyor, landed in good condition, duty paid. He
          stamps it. "That is now a fact. There is also a rebate."
      - remove: tally
      - set: in_manifest
      - money: 15
      - score: 10
