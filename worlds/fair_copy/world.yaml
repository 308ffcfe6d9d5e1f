format: 1
id: fair_copy
title: Fair Copy
tagline: What is not on the map, the fog takes.
author: the Fogwalk project
version: "0.1"
requires: [core]
intro: |
  The letter came on Tuesday, in a hand you almost knew: surveyor wanted, bring a blank book. So you have crossed nine miles of flat grey water to Sallow Holm, and seen nothing of it until the ferry touched.
startRoom: ferry_stage
maxScore: 70

player:
  description: A surveyor, second class. You were raised on the mainland by an aunt who never spoke of anywhere else.
  items: [letter, field_book]
  wears: [coat]

regions:
  harbour:
    name: The Harbour
    scenery:
      fog: &fog
        aliases: [mist, murk]
        article: the
        description: It stands off a few yards from wherever you have been, like a dog that has been shouted at.
        fixedText: Your hand comes back wet and empty.
      sky: &sky {article: the, description: "Presumably it is up there."}
  town:
    name: The Town
    scenery:
      fog: *fog
      sky: *sky
  indoors:
    name: Sallow Holm

verbs:
  write:
    patterns:
      add:
        - (draw|ink|chart|survey|sketch|mark) [in] [a|an|the] (door|doorway|arch|archway|entrance|entry|gap|court|lantern court|way|street)
        - (draw|ink|chart|survey|sketch|mark) [a|an|the] (door|doorway|arch|archway|entrance|entry|gap|court|lantern court|way|street) (on|in|into) <item>
        - (draw|put) (it|the arch|arch|the court|court) (back|back in|on map|on the map|on my map)
        - ink <item>
  pull: {patterns: {add: ["(pump|work) [the] <item>"]}}

quests:
  the_address:
    title: An address that is not there
    stages:
      ask:
        text: Find the writer of your letter. Show it to people; someone will know the hand.
        until: {has: office_key}
      office:
        text: Search the Survey Office, at the top of High Street, for Lantern Court.
        until: {flag: knows_entrance}
        do: {score: 10}
      ink:
        text: Only ink holds against the fog. Find a pen and ink, and bring them together.
        until: {has: inked_pen}
      draw:
        text: Your map has a hole in it. Stand where its entrance was, and draw it back in.
        until: {flag: court_drawn}
        do: {score: 15}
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
    reward:
      - say: >-
          Bettany counts Wren's fingers, then her own, and lets out a breath. "You'll want a bed. Take the attic. It's
          paid up to the end of the year, and I can't think who by."
      - stay: wren
      - set: wren_home
      - score: 10

endings:
  first_sheet:
    title: The First Sheet
    if: {flag: knocked}
    win: true
    text: |
      The door is not locked. It has been waiting eleven years for someone to know that it was there.

      On the frame, a ladder of pencil marks climbs to the height of your ribs and stops. Beside the top one is a date, and beside the date, in the hand of your letter, your own name.

      Somewhere under the floor a lamp is being carried away down a long stair. You turn to a clean page.
