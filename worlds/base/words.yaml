# The small words that the parser skips or treats alike, and the scenery that every room has.
words:
  openings: [please, i would like to, id like to, i want to, i wanna, i need to, i wish to, i will, ill, i shall,
    i am going to, im going to, i try to, i think i will, i think ill, i should, i guess ill, can i, could i, may i,
    can you, could you, would you, will you, can we, shall we, lets, let us, let me, try to, try and, attempt to,
    go and, go ahead and, how about, why not, time to, now, just, ok, okay, so, well, next, first, also, kindly, maybe,
    i, we, go, try]
  fillers: [please, now, thanks, thank you, for me, again, too, also, as well, just, first, here, there, carefully,
    slowly, quickly, quietly, gently, softly, firmly, closely, loudly, cautiously, thoroughly, hard, very, really,
    a bit, a little, once more, back, right]
  particles: [up, down, on, off, out, over, away, in, open, shut, back, around, aside, apart, through, together]
  stairs: [stairs, staircase, stairway, stair, steps, ladder, ramp]

scenery:
  floor: {aliases: [ground]}
  walls: {}
  ceiling: {}
  air: {article: the}
