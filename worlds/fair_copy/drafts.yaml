# The five older surveys that have sunk under the town, newest first.
regions:
  drafts:
    name: The Drafts
    scenery:
      lamps: {aliases: [lamp, street lamp, light], description: Each is a circle with a dot in it. They give a fair light.}
      lines: {aliases: [line, ink, paper], description: "Close to, everything here is made of them."}

rooms:
  first_mark:
    name: The First Mark
    region: drafts
    description: >-
      Bare rock, and one iron pin driven into it. Every distance on Sallow Holm was measured from here. Beside the pin
      is a ring of soot, where a lamp stood until a moment ago.
    scenery:
      pin: {name: iron pin, description: "When you touch it you know, to the inch, how far you are from everyone."}
      rock: It is the only thing down here that nobody drew.
      soot: {article: the, aliases: [ring], description: Still warm.}

rules:
  reach_first_mark:
    when: {enter: first_mark}
    once: true
    do: {score: 20}
  lift_grating:
    when: {verb: [open, lift, pull, enter], item: grating}
    do: {perform: {verb: go_down}}

dungeons:
  drafts:
    entrance: plate_cellar
    bottom: first_mark
    outfit: [{give: peas}, {give: peas}]
    adjectives: [faint, crooked, unfinished, redrawn, narrow, foxed]
    details:
      correction: A correction has been pasted over one corner, and lifts as you pass.
      arrow: An arrow on the ground says that north is where you thought.
      thumb: A thumbprint the size of a cartwheel lies across the way.
      tea: A brown ring, where a cup once stood on the world, runs through here like a low wall.
      sum: Someone has done a sum in the sky, and got it wrong.
      fold: A crease crosses the ground, worn soft as flannel.
      pinhole: Daylight falls through a pinhole, far overhead.
      query: "In the air, in pencil, hangs the word: check."
      hair: A brush hair as long as a mast has dried into the ground.
      scale: A scale bar lies along one side, and you are not sure that you agree with it.
      crumbs: Crumbs of rubber have drifted ankle deep.
      grid: Faint blue squares show through everything, yourself included.
    floors:
      fifth:
        name: The Fifth Draft
        region: drafts
        if: {flag: knows_entrance}
        blockedText: The grating is bolted from below. Someone down there is waiting for you to understand something.
        text: The bolt has been drawn. You climb down through the paper, into the town as it was last time.
        rooms: {from: 7, to: 9}
        fights: 3
        encounters: [smudge, stray_line, [{id: smudge, count: 2}]]
        guardians: staffage
        loot: shallow
        places:
          gasworks: A gasworks was proposed here, and stands in dotted lines, smelling faintly of nothing.
          terrace: Twelve houses share one front door, the draughtsman having tired.
          school: The school is an oblong marked School. From inside comes the hum of tables being learnt.
          bandstand: Eight pillars hold up a roof that was left for the morning.
          allotments: The allotments are ruled so straight that the beans have had to follow.
          slipway: A slipway runs down into blue wash, which has gone over the edge a little.
          tram_stop: The rails come in from one side and stop at the other, pending funds.
          post_office: The post office has been moved twice, and both its ghosts are still open.
          reservoir: A neat blue square lies here with its depth floating in it.
      fourth:
        name: The Fourth Draft
        region: drafts
        rooms: {from: 8, to: 10}
        fights: 4
        encounters: [silverfish, ink_blot, [stray_line, smudge], [silverfish, smudge]]
        guardians: boundary
        loot: shallow
        places:
          glebe: The parson's field is tinted a richer green than anyone else's.
          tithe_barn: The barn is drawn a tenth larger than it was.
          pound: Four walls enclose a number, which was once a cow.
          strip_fields: Long thin fields lie side by side, each with its owner's name ploughed into it.
          common: The common has been crossed out and divided among three gentlemen.
          mill: The windmill is drawn from the side, though all else is from above. It is lying down.
          rope_walk: A quarter of a mile of shed runs off, one pace wide.
          salt_pans: The pans are stippled. It is like walking on a cat's tongue.
          toll_gate: A gate bars a road that the surveyor did not pay to see.
          osier_bed: One willow has been drawn with care, and then ditto, ditto, ditto.
      third:
        name: The Third Draft
        region: drafts
        rooms: {from: 8, to: 11}
        fights: 4
        encounters: [hachures, sounding, [ink_blot, silverfish], [sounding, smudge]]
        guardians: wind_head
        loot: shallow
        places:
          anchorage: A small anchor lies on the dry sea bed to show where ships may stop.
          shoal: The Navy drew only what it might hit. This is some of that.
          leading_marks: A steeple and a post stand exactly in line, with no town round them.
          wreck: Three ribs and a date stick out of the stipple.
          battery: Six guns point at France, each casting its shadow to the south-east.
          tide_race: Feathered arrows stream past your knees at four knots.
          mud: The ground is labelled soft mud and broken shells, and tries its best.
          watering_place: A spring is marked good, in the hand of a thirsty man.
          rhumb_lines: Ruled lines cross here from all quarters, at about the height of your neck.
          beacon: A tar barrel on a pole is all the light that this century could afford.
          overfalls: The sea is drawn in small curls, and they catch at your boots.
      second:
        name: The Second Draft
        region: drafts
        rooms: {from: 9, to: 11}
        fights: 4
        encounters: [[{id: foxing, count: 2}], compass_rose, [hachures, sounding], [foxing, ink_blot]]
        guardians: sea_serpent
        loot: deep
        places:
          cartouche: Plaster scrolls frame the name of a patron, hiding a part of the coast that nobody had visited.
          molehills: The hills are all one shape, and come up to your waist.
          deer_park: A ring of palings holds one deer, as big as the church.
          galleon: A ship in full sail stands here, longer than the harbour.
          priory: The priory has its roof on, though it had been off for sixty years.
          gallows: The gallows is the most accurate thing on the sheet.
          arms: A shield hangs overhead, held up by two mermen with nothing to stand on.
          warren: Rabbits have been engraved one by one, by somebody who was paid by the day.
          strait: The mainland is so close here that you could step across, and so wrong that you had better not.
          orchard: Lollipop trees stand in rows, all lit from the left.
          dedication: You pick your way between the tall, looped letters of a compliment.
      first:
        name: The First Draft
        region: drafts
        rooms: {from: 9, to: 12}
        fights: 4
        encounters: [conjecture, lion, [conjecture, foxing], [compass_rose, hachures]]
        guardians: margin
        loot: deep
        places:
          hide: The ground is calfskin, and you can feel where the spine ran.
          ocean: A green ribbon, three paces wide, goes round the whole world.
          hermitage: One red roof stands for everybody who lived here.
          hearsay: This part was drawn from what a pilgrim remembered a sailor saying.
          paradise: A small walled garden lies at the top of the sheet. It is shut.
          wormhole: Something ate its way through here, and through forty other countries beneath.
          gold_leaf: The sun has been laid on the ground in gold, and is flaking.
          scraped_place: An older island shows through this one, and it had other names.
          stitches: A tear in the world has been sewn up with gut.
          rubric: Red letters as high as hedges say that the rest is not known.
          gloss: Between two rivers, a monk has noted that his feet are cold.
          landing_place: A boat like half a walnut is drawn up here, with the first person still in it.
