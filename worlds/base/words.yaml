# The small words that the parser skips or treats alike, and the scenery that every room has.
words:
  openings: [please, i would like to, id like to, i want to, i wanna, i need to, i wish to, i will, ill, i shall,
    i am going to, im going to, im gonna, i try to, ill try to, i think i will, i think ill, i think i should, i should,
    i must, i have to, i had better, id better, i decide to, i guess ill, can i, could i, may i, can you, could you,
    would you, will you, can we, shall we, we should, lets, let us, let me, try to, try and, attempt to, start to,
    go and, go ahead and, how about, why not, time to, now, just, ok, okay, alright, all right, fine, so, well, oh, hmm, ah, um, er, ugh, argh, wow, oh well, whoops, actually, quick, excuse me,
    next, first, finally, also, kindly, maybe, perhaps, i, we, go, try, keep, start, continue, come]
  fillers: [please, now, right now, thanks, thank you, for me, again, too, also, as well, just, first, here, there,
    carefully, slowly, quickly, quietly, gently, softly, firmly, closely, loudly, cautiously, thoroughly, hard, very,
    really, a bit, a little, once more, back, right, more, some more, one more time, anyway, instead, though, already,
    still, yet, next, at once, a while, awhile, a moment, a minute, somewhere, anywhere, by myself, for now, so far,
    a few times, several times, a couple of times, a lot, very much, so much, sir, madam, something, in here, around here, from here, today, tonight]
  particles: [up, down, on, off, out, over, away, in, open, shut, back, around, aside, apart, through, together]
  stairs: [stairs, staircase, stairway, stair, steps, ladder, ramp]
  # A rule's `manner` is one of these entries, by any of its phrases.
  manners:
    - left|to the left|to my left|on the left|leftward|leftwards|anticlockwise|counterclockwise|anti clockwise|counter clockwise
    - right|to the right|to my right|on the right|rightward|rightwards|clockwise
    - forward|forwards|ahead|onward|onwards|away from me
    - backward|backwards|back|toward me|towards me|in reverse|the other way|the other way round|the other way around
    - upward|upwards|up|higher|aloft|high|in the air|into the air|up in the air
    - downward|downwards|down|lower
    - aside|away|sideways|to the side|to one side|out of the way|along|into the corner|into a corner|to the corner
    - over|upside down|face down|face up|on its side|inside out
    - around|round|about|in a circle|in circles|all around|all over|everywhere
    - back and forth|to and fro|up and down|in and out|from side to side|side to side
    - out|outward|outwards|off|loose|free
    - inward|inwards|in|through
    - open|wide|wide open|ajar
    - shut|closed
    - in half|in two|in halves|into halves|into two|down the middle|halfway|half way
    - apart|to pieces|into pieces|in pieces|to bits|into bits|to shreds|into strips|into slices|into small pieces
    - together
    - all the way|fully|completely|right through|as far as it goes|as far as it will go|clean|dry|flat|empty
    - gently|softly|lightly|carefully|cautiously|gingerly|delicately|tenderly|with care
    - hard|harder|firmly|forcefully|violently|roughly|vigorously|tight|tighter|tightly|with force|by force|with all my might|with all my strength|as hard as i can
    - slowly|slow|slower|gradually|steadily
    - quickly|fast|faster|rapidly|swiftly|hastily|in a hurry
    - quietly|silently|stealthily|secretly|on tiptoe|under my breath
    - loudly|loud|louder|aloud|out loud|noisily
    - closely|closer|more closely|up close|close up|thoroughly|in detail
    - politely|nicely|kindly|warmly
    - angrily|rudely|crossly|in anger|in frustration
    - by hand|manually
    - blindly|in the dark
  body: [body, head, hair, face, eye, eyes, ear, ears, nose, mouth, lip, lips, tongue, tooth, teeth, chin, cheek, cheeks,
    brow, forehead, neck, throat, shoulder, shoulders, arm, arms, elbow, elbows, wrist, wrists, hand, hands, palm, palms,
    fist, fists, finger, fingers, thumb, thumbs, fingernail, fingernails, knuckles, stomach, belly, waist, leg, legs, knee,
    knees, ankle, ankles, foot, feet, heel, heels, toe, toes, skin, my back, my pocket, my pockets, my shoe, my shoes, my boots, my socks, my sleeve, my sleeves,
    my collar, my belt, my shirt, my trousers]
  parts: [lid, door, lock, keyhole, handle, knob, hinge, hinges, cover, page, pages, top, bottom, side, sides, edge, end,
    corner, back, front, middle, surface, inside, outside, underside, base, leg, legs, face, hands, frame, blade, hilt,
    contents, piece, pieces, bit, half, rest, pocket, pockets, foot, pile, stack, heap, bunch, row, pair, lump, slice, time, writing, words, text, inscription, lettering,
    title, label, branch, branches]
  clothes: [clothes, clothing, garments, outfit, attire]

scenery:
  floor: {aliases: [ground]}
  walls: {}
  ceiling: {}
  air: {article: the}
