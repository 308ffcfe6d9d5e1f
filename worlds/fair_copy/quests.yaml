counters: {crews: 0}

rules:
  count_the_crew:
    when: {event: crew_found}
    do:
      - count: crews
      - score: 10
      - experience: 4
      - money: 4
      - say:
          - {if: {counter: {id: crews, is: 1}}, text: "You put the six names in your book. Deep under the Survey Office, a bolt slides back: the first of five, and there is no need to wait for the rest."}
          - {if: {counter: {id: crews, is: 2}}, text: "That makes twelve in your book. Underground, another bolt is drawn."}
          - {if: {counter: {id: crews, is: 3}}, text: "Eighteen names. You feel the third bolt through your boots."}
          - {if: {counter: {id: crews, is: 4}}, text: "Twenty-four. One boat is still out."}
          - if: {counter: {id: crews, is: 5}}
            text: >-
              That is all five boats, and you add them up twice. Thirty. The register has thirty-one lines. A fourth bolt
              is drawn, and you find yourself thinking of a place in Lantern Court that everybody walks round.
      - if: {counter: {id: crews, is: 5}}
        then: [{set: all_crews}, {heading: "Three: One Indoors"}]

quests:
  the_address:
    title: An address that is not there
    stages:
      ask:
        text:
          if: {flag: has_oil}
          text: Your letter is from the last Surveyor. Get the key of her office from Mr Dray, at the Customs House.
          else: Find the writer of your letter. Someone will know the hand.
        until: {flag: has_key}
      office:
        text: Search the Survey Office, at the top of High Street, from top to bottom.
        until: {flag: knows_entrance}
        pin: survey_office
        do: {score: 5}
      ink:
        text: The daybook says that a street could be put back, in register ink. You have a pencil.
        until: {any: [{has: inked_pen}, {flag: court_drawn}]}
      draw:
        text: Put Lantern Court back, on the spot.
        until: {flag: court_drawn}
      call:
        text: Go in under the arch, and call at number four.
        until: {flag: knocked}
  supper:
    title: Home before dark
    if: {flag: asked_for_wren}
    stages:
      fetch:
        text: Find Wren on the Drying Green, ask her to follow you, and walk her back to the inn.
        until: {in: inn, here: wren}
        pin: inn
    reward:
      - say: >-
          Bettany counts Wren's fingers, then her own, and lets out a breath. "You'll want a bed. Take the attic. It's
          paid twenty years ahead, and I can't think who by."
      - stay: wren
      - set: wren_home
      - score: 5
  the_names:
    title: Thirty-one lines
    if: {flag: knocked}
    stages:
      nan:
        text: Help Nan Garrity, at number two, to remember who was in her boat.
        until: {flag: good_intent}
        pin: nans_room
      crews:
        text:
          - Nan says that nobody is ever in only one book. Find the names of
          - {if: {flag: all_crews}, text: "the other four crews,"}
          - {if: {not: {flag: provider}}, text: "the Provider,"}
          - {if: {not: {flag: two_sisters}}, text: "the Two Sisters,"}
          - {if: {not: {flag: girl_bettany}}, text: "the Girl Bettany,"}
          - {if: {not: {flag: perseverance}}, text: "the lifeboat,"}
          - and bring them home.
        until: {flag: all_crews}
      well:
        text:
          - if: {any: [{flag: well_drawn}, {visited: well_foot}]}
            text: One name is missing, and it went down the well.
            else: One name is missing, and so is a well. If any survey still shows it, it is an old one.
          - {if: {not: {flag: key_dug}}, text: "Its key is buried on the moor, where the chapel is due south and the sheepfold due west."}
        until: {flag: way_heard}
        pin: lantern_court
      water:
        text: The lamp went this way. Follow it to where the water goes.
        until: {flag: paint_seen}
      name:
        text: Go to the end of the green thread.
        until: {flag: knows_last_name}
  the_light:
    title: Why the light failed
    if: {flag: knocked}
    stages:
      door:
        text: Get into the lighthouse, from the gallery.
        until: {flag: tower_open}
        pin: gallery
      top:
        text: The top of the tower has been scraped away. Putting it back will take ink, and something to go by.
        until: {flag: lamp_gone}
      lamp:
        text: The lamp was carried off, burning. Find out where to, and why.
        until: {flag: knows_last_name}
  the_drafts:
    title: Five older towns
    if: {flag: good_intent}
    stages:
      down:
        text:
          - >-
            The old surveys lie under the plate cellar, and your mother is at the bottom. Each has a mistake in it, and
            things live in them: you might want peas, ink, and Hob.
          - if: {flag: knows_last_name}
            text: All five are open.
            else: Each bolt that is drawn opens one more.
        until: {flag: met_venn}
        pin: plate_cellar
  stray:
    title: Thirty-nine
    if: {flag: has_bell}
    stages:
      fetch:
        text: Bring the ewe from the quarry to the fold.
        until: {in: fold, here: ewe}
        pin: fold
    reward:
      - say: '"Forty," says Effie. She takes back the bell, and throws a fleece at you.'
      - stay: ewe
      - remove: sheep_bell
      - give: fleece
      - set: ewe_home
      - score: 10
  short_measure:
    title: Short measure
    if: {flag: lamp_gone}
    stages:
      show:
        text: Mrs Tull sold the lighthouse its oil, and has been sorry ever since. Show her that it did not run out.
        until: {flag: in_ledger}
        pin: chandlery
  likeness:
    title: A likeness
    if: {flag: provider}
    stages:
      chalk:
        text: Wren has used up her chalk, and there is a quarry on the moor.
        until: {flag: on_hearth}
  recount:
    title: A recount
    if: {flag: two_sisters}
    stages:
      tally:
        text: Find the tally of the vote for Mr Dray. It is in the bonded cellar, which has lost its stair.
        until: {flag: in_manifest}

lists:
  names:
    title: Names
    entries:
      - {if: {flag: good_intent}, text: "The Good Intent: Col Garrity, Young Col, Peter, Sam Oddy, Ann Oddy, Lew Marrable."}
      - {if: {flag: provider}, text: "The Provider: Jonas Tull, Abel Crake, Ruth Crake, Ned Crake, Tom Lisle, Barty Pask."}
      - {if: {flag: two_sisters}, text: "The Two Sisters: Isa, Meg and Davy Thorne, Kit Sayer, Old Mr Sayer, William Dray."}
      - {if: {flag: girl_bettany}, text: "The Girl Bettany: Adam, Harry and Joss Rook, Eli and Dan Stroud, Mab Fenn."}
      - {if: {flag: perseverance}, text: "The lifeboat: Grace Isbister, John Maule, Simon Quill, Rob and Jen Garth, Little Hob."}
      - if: {flag: all_crews}
        text: {if: {flag: knows_last_name}, text: "One indoors: your own.", else: "The thirty-first line is blank."}
