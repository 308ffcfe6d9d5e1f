# The five older surveys that have sunk under the town, newest first.
dungeons:
  drafts:
    entrance: plate_cellar
    bottom: first_mark
    outfit: # A player who has found all five crews first, and comes alone, with three tins and no other gear.
      - set: [good_intent, all_crews, last_bolt_drawn]
      - setCounter: {id: crews, to: 5}
      - experience: 20
      - give: [inked_pen, peas, peas, peas]
      - learn: rule_off
    adjectives: [faint, crooked, unfinished, redrawn, narrow, foxed]
    floors:
      fifth:
        name: The Fifth Draft
        region: drafts
        if: {flag: good_intent}
        blockedText: The grating is bolted from below. Someone down there is waiting until you have found some names.
        text:
          - {if: {depth: {atMost: 0}}, text: "You climb down through the paper, into the town as the Improvement Committee saw it. A ring of soot shows where someone rested a lamp."}
          - {if: {following: sexton}, first: '"My grandfather paid rates for all this," says Hob. "I''m glad somebody''s had the good of it."'}
        rooms: 6
        fights: 2
        encounters: [smudge, stray_line]
        guardians: staffage
        setPieces: {rooms: [portico, west_wing, east_wing, reading_room, writing_room]}
        loot: shallow
        treasures: 1
        details:
          tea:
            text: A brown ring, where a cup once stood on the world, runs through here like a low wall.
            scenery: {brown_ring: {aliases: [cup, wall, world], description: "Two sugars."}}
          grid:
            text: Faint blue squares show through everything, yourself included.
            scenery: {blue_squares: "On you, they line up rather well."}
          crumbs:
            text: Crumbs of rubber have drifted ankle deep.
            scenery: {crumbs: {aliases: [rubber], description: "Each has a bit of somewhere rolled up in it."}}
          stamp:
            text: A rubber stamp has come down here, and left APPROVED across the ground in violet.
            scenery: {stamp: {aliases: [approved], description: "It is dated a year before the plan."}}
          estimate:
            text: An estimate is pinned to the air, with a larger one pinned over it.
            scenery: {estimate: {aliases: [pin], description: "There are five more underneath."}}
          drain:
            text: A dotted red drain goes by at knee height, on its way to a committee.
            scenery: {drain: {aliases: [committee], description: "It has been referred back."}}
          lady:
            text: A lady with a parasol has been put in to show that the district is desirable.
            scenery: {lady: {aliases: [parasol], description: "She has no back."}}
        places:
          gasworks:
            text: A gasworks was proposed here, and stands in dotted lines, smelling faintly of nothing.
            scenery: {gasworks: "The dots are far enough apart to walk between."}
          terrace:
            text: Twelve houses share one front door, the draughtsman having tired.
            scenery:
              houses: {aliases: [terrace, draughtsman], description: "The first has curtains. The last is a tick."}
              front_door: "There is a queue of twelve doormats."
          school:
            text: The school is an oblong marked School. From inside comes the hum of tables being learnt.
            scenery:
              school: {aliases: [oblong], description: "It has no door, so nobody has ever left."}
              hum: {aliases: [tables], description: "They have got as far as the sevens."}
          bandstand:
            text: Eight pillars hold up a roof that was left for the morning.
            scenery:
              pillars: {aliases: [bandstand], description: "Inked with great care, while he thought about something else."}
              roof: 'A light pencil ring, and the word "dome".'
          allotments:
            text: The allotments are ruled so straight that the beans have had to follow.
            scenery:
              allotments: "Each has a shed the size of a full stop."
              beans: "They turn the corners at right angles."
          slipway:
            text: A slipway runs down into blue wash, which has gone over the edge a little.
            scenery:
              slipway: "It is drawn at a slope that would launch a ship into next week."
              blue_wash: {aliases: [edge], description: "Still tacky."}
          tram_stop:
            text: The rails come in from one side and stop at the other, pending funds.
            scenery: {rails: {aliases: [tram, stop, funds], description: "They have been polished by the idea of a tram."}}
          post_office:
            text: The post office has been moved twice, and both its ghosts are still open.
            scenery: {post_office: {aliases: [ghosts], description: "Each sends you to the other."}}
          reservoir:
            text: A neat blue square lies here with its depth floating in it.
            scenery:
              blue_square: {aliases: [reservoir], description: "It has no thickness, but you keep well back."}
              depth: "A 12, face down."
      fourth:
        name: The Fourth Draft
        region: drafts
        if: {counter: {id: crews, atLeast: 2}}
        blockedText: 'The hatch is bolted. On it, in the upright hand: "Twelve names, and then this one."'
        text:
          - {if: {depth: {atMost: 1}}, text: 'You go down into the landlords'' island. Pencilled by the stair: "Held it here two years. They would be learning long division."'}
          - {if: {following: sexton}, first: 'Hob crumbles a bit of field in his fingers. "Good digging, that. They always did keep the best for the living."'}
        rooms: 6
        fights: 1
        encounters: [[silverfish, ink_blot]]
        guardians: boundary
        setPieces: {rooms: [tithe_gate, starveall, long_acre, mill_piece, cuckoo_pen, hunger_hill]}
        loot: shallow
        treasures: 1
        details:
          sum:
            text: Someone has done a sum in the sky, and got it wrong.
            scenery: {sum: {aliases: [sky], description: "The mistake is in the carrying. It moved a church."}}
          fold:
            text: A crease crosses the ground, worn soft as flannel.
            scenery: {crease: {aliases: [flannel], description: "The sheet was kept in a pocket, and opened often, at this place."}}
          acreage:
            text: The acreage is written on the grass, and sheep have eaten the fractions.
            scenery: {acreage: {aliases: [grass, fractions, sheep], description: "Eleven acres, two roods and a bite."}}
          wax:
            text: A seal of red wax has set here, as big as a haystack.
            scenery: {seal: {aliases: [wax, haystack], description: "A boar's head. It is looking at the common."}}
          cottages:
            text: Some cottages have been scraped out to improve the view.
            scenery: {cottages: {aliases: [view], description: "One chimney was missed, and is still smoking."}}
          hedge:
            text: A new hedge runs dead straight through everything, including a pond.
            scenery: {hedge: {aliases: [pond], description: "The ducks have had to choose."}}
          claret:
            text: A drop of claret has soaked in, and been rated as marsh.
            scenery: {claret: {aliases: [marsh, drop], description: "A good year."}}
          footpath:
            text: A footpath is marked Closed, and is very well worn.
            scenery: {footpath: {aliases: [path], description: "The wear is not in ink."}}
        places:
          glebe:
            text: The parson's field is tinted a richer green than anyone else's.
            scenery: {field: {aliases: [glebe, green], description: "The surveyor dined at the parsonage."}}
          tithe_barn:
            text: The barn is drawn a tenth larger than it was.
            scenery: {barn: "The extra tenth is full of the parson's barley."}
          pound:
            text: Four walls enclose a number, which was once a cow.
            scenery:
              pound: "The walls are one line thick, and have held."
              number: {aliases: [cow], description: "A 1, chewing."}
          strip_fields:
            text: Long thin fields lie side by side, each with its owner's name ploughed into it.
            scenery:
              fields: {aliases: [strips], description: "A furlong by a yard."}
              names: {aliases: [owner], description: "Tull, Pask, Dray, Tull. They were here then too."}
          common:
            text: The common has been crossed out and divided among three gentlemen.
            scenery:
              common: "You can still hear geese under the crossing out."
              gentlemen: "Three signatures, with walls round them."
          mill:
            text: The windmill is drawn from the side, though all else is from above. It is lying down.
            scenery: {windmill: {aliases: [mill, sails], description: "Its sails go round, and sweep the ground quite clean."}}
          rope_walk:
            text: A quarter of a mile of shed runs off, one pace wide.
            scenery: {shed: "Somebody is walking backwards at the far end, and has been for a century."}
          salt_pans:
            text: The pans are stippled. It is like walking on a cat's tongue.
            scenery: {pans: {aliases: [stipple, tongue], description: "Eleven thousand dots. It was an apprentice."}}
          toll_gate:
            text: A gate bars a road that the surveyor did not pay to see.
            scenery:
              gate: {aliases: [toll], description: '"Surveyors, twopence."'}
              road: "It goes on for an inch, and turns into a remark."
          osier_bed:
            text: One willow has been drawn with care, and then ditto, ditto, ditto.
            scenery:
              willow: "You could name each leaf."
              dittos: "They stir in pairs."
      third:
        name: The Third Draft
        region: drafts
        if: {counter: {id: crews, atLeast: 3}}
        blockedText: 'Bolted. "Eighteen. I am not being difficult. They were owed it first."'
        text:
          - {if: {depth: {atMost: 2}}, text: 'You go down into the Navy''s island, which is nearly all water. "Fell back to here. Sixteen today. I hope that someone has explained things."'}
          - {if: {following: sexton}, first: 'Hob looks up at the underside of the sea for some time. "So that''s what they saw," he says.'}
        rooms: 6
        fights: 1
        encounters: [[hachures, sounding]]
        guardians: wind_head
        setPieces: {rooms: [three_fathoms, two_fathoms, four_fathoms, five_fathoms, nine_fathoms, seven_fathoms]}
        loot: shallow
        treasures: 1
        details:
          pinhole:
            text: Daylight falls through a pinhole, far overhead.
            scenery: {pinhole: {aliases: [daylight], description: "It is where they stood the compasses."}}
          fathoms:
            text: Small numbers drift past overhead, all of them fathoms.
            scenery: {numbers: {aliases: [fathoms], description: "Sevens, mostly. They shoal."}}
          salt:
            text: A wave once came in at the cabin window, and has left a crust of salt.
            scenery: {salt: {aliases: [crust, wave, window], description: "The only real sea on the chart."}}
          variation:
            text: North is marked twice, and the two are not speaking.
            scenery: {norths: {aliases: [variation], description: "They drift apart by nine minutes a year."}}
          biscuit:
            text: A crumb of ship's biscuit has been charted as a rock.
            scenery: {crumb: {aliases: [biscuit, rock], description: "It would sink you just the same."}}
          view:
            text: The island is drawn again in the margin, as seen from a long way off by someone being sick.
            scenery: {island: {aliases: [view], description: "The horizon is at a slant."}}
          doubtful:
            text: Everything here is marked Position Doubtful.
            scenery: {position: {aliases: [doubtful], description: "You check your own."}}
          tar:
            text: A tarry finger has pointed at this spot, and the spot has never got over it.
            scenery: {finger: {aliases: [spot, tar], description: "It is where they meant to be."}}
        places:
          anchorage:
            text: A small anchor lies on the dry sea bed to show where ships may stop.
            scenery:
              anchor: {aliases: [ships], description: "It would hold a brooch."}
              sea_bed: "Blank paper, with a ripple in it."
          shoal:
            text: The Navy drew only what it might hit. This is some of that.
            scenery: {shoal: {aliases: [navy], description: "It is drawn with real feeling."}}
          leading_marks:
            text: A steeple and a post stand exactly in line, with no town round them.
            scenery:
              steeple: "It has no church. The Navy had no use for the lower part."
              post: "Keep it on the steeple and you will come to no harm."
          wreck:
            name: Old Bones
            text: Three ribs and a date stick out of the stipple.
            scenery:
              ribs: {aliases: [wreck, stipple], description: "Somebody else's equinox."}
              date: "Ninety years before yours. They kept the names."
          battery:
            text: Six guns point at France, each casting its shadow to the south-east.
            scenery:
              guns: {aliases: [battery], description: "France is a small arrow."}
              shadows: "Ruled in afterwards, by a man with a set square."
          tide_race:
            text: Feathered arrows stream past your knees at four knots.
            scenery: {arrows: {aliases: [race], description: "They turn round every six hours, with a rustle."}}
          mud:
            text: The ground is labelled soft mud and broken shells, and tries its best.
            scenery: {mud: {aliases: [shells, label], description: "It has got the softness, but the shells are spelt out."}}
          watering_place:
            text: A spring is marked good, in the hand of a thirsty man.
            scenery: {spring: {aliases: [hand], description: "Good is underlined twice. It is three wavy lines, and quite dry."}}
          rhumb_lines:
            text: Ruled lines cross here from all quarters, at about the height of your neck.
            scenery: {ruled_lines: {aliases: [rhumbs], description: "Taut as cheese wire. You go on your hands and knees."}}
          beacon:
            text: A tar barrel on a pole is all the light that this century could afford.
            scenery: {tar_barrel: {aliases: [beacon], description: "It was never lit. They were saving it."}}
          overfalls:
            text: The sea is drawn in small curls, and they catch at your boots.
            scenery: {curls: {aliases: [sea, overfalls], description: "Like a judge's wig, laid flat."}}
      second:
        name: The Second Draft
        region: drafts
        if: {flag: all_crews}
        blockedText: 'Bolted. "All five boats."'
        text:
          - {if: {depth: {atMost: 3}}, text: 'You go down into an island made to please a lord. "It has started coming through the corners. Oil low. Must write."'}
          - {if: {following: sexton}, first: '"Now that''s lettering," says Hob, and takes off his hat to a capital R.'}
        rooms: 6
        fights: 1
        encounters: [[{id: foxing, count: 3}], [compass_rose, foxing]]
        guardians: sea_serpent
        setPieces: {rooms: [forum, via_alta, via_dextra, via_sinistra, copper_court]}
        loot: deep
        treasures: 1
        details:
          correction:
            text: A correction has been pasted over one corner, and lifts as you pass.
            scenery: {correction: "Under it is the same thing, crossed out."}
          cherub:
            text: A cherub is holding up one corner, and would like to put it down.
            scenery: {cherub: {aliases: [corner], description: "He has dimples in his knees, and a hernia."}}
          latin:
            text: The place is labelled in Latin, which makes it sound drier.
            scenery: {latin: {aliases: [label], description: "It means Bog."}}
          colourist:
            text: The colourist has gone over the lines in a hurry of pink.
            scenery: {pink: {aliases: [colourist], description: "A penny a sheet, and she was eight."}}
          flourish:
            text: The tail of a capital S sweeps through, and you duck.
            scenery: {tail: {aliases: [capital, flourish], description: "It began as part of Sallow."}}
          whale:
            text: A whale is spouting in a field, where there was room.
            scenery: {whale: {aliases: [field], description: "Two jets, like a municipal fountain."}}
          plate_mark:
            text: A crack in the copper has printed as a river, and someone has bridged it.
            scenery: {crack: {aliases: [river, bridge], description: "There is a toll."}}
          backwards:
            text: One word was engraved the right way round, and so is backwards.
            scenery: {word: "HSRAM."}
        places:
          cartouche:
            text: Plaster scrolls frame the name of a patron, hiding a part of the coast that nobody had visited.
            scenery:
              scrolls: {aliases: [cartouche, coast], description: "You peer behind them. There is a note: ask someone."}
              patron: {aliases: [name], description: "He has more titles than the island has sheep."}
          molehills:
            text: The hills are all one shape, and come up to your waist.
            scenery: {hills: {aliases: [molehills], description: "Shaded on the right, and hollow."}}
          deer_park:
            text: A ring of palings holds one deer, as big as the church.
            scenery:
              palings: {aliases: [ring, park], description: "They would not stop it, if it cared to step over."}
              deer: {aliases: [church], description: "It has been told to look noble."}
          galleon:
            text: A ship in full sail stands here, longer than the harbour.
            scenery: {ship: {aliases: [galleon, sails, harbour], description: "The flags blow one way and the sails the other."}}
          priory:
            text: The priory has its roof on, though it had been off for sixty years.
            scenery: {priory: {aliases: [roof], description: "The engraver thought that it looked cold."}}
          gallows:
            text: The gallows is the most accurate thing on the sheet.
            scenery: {gallows: "Done from life."}
          arms:
            text: A shield hangs overhead, held up by two mermen with nothing to stand on.
            scenery:
              shield: {aliases: [arms], description: "Three herrings and a lamp."}
              mermen: "Their arms are getting tired."
          warren:
            text: Rabbits have been engraved one by one, by somebody who was paid by the day.
            scenery: {rabbits: {aliases: [warren], description: "No two alike. It took him until Easter."}}
          strait:
            text: The mainland is so close here that you could step across, and so wrong that you had better not.
            scenery: {mainland: {aliases: [strait], description: "You can see your aunt's house. It is a bishop."}}
          orchard:
            text: Lollipop trees stand in rows, all lit from the left.
            scenery: {trees: {aliases: [orchard, rows], description: "Each has five apples and a small round shadow."}}
          dedication:
            text: You pick your way between the tall, looped letters of a compliment.
            scenery: {letters: {aliases: [compliment, dedication], description: 'You are in the middle of "humble".'}}
      first:
        name: The First Draft
        region: drafts
        if: {any: [{flag: knows_last_name}, {flag: last_bolt_drawn}]}
        blockedText: 'Bolted. "Not until you have been down the well. I could not say it to your face."'
        text:
          - {if: {depth: {atMost: 4}}, text: 'You go down into the first guess that anyone made. There is nothing written here but a small "Sorry", and that has been gone over several times.'}
          - {if: {following: sexton}, first: '"I''ve been down some holes," says Hob, "but I never had to think what to say at the bottom. Have you got something ready?"'}
        rooms: 6
        fights: 2
        encounters: [conjecture, lion]
        guardians: margin
        setPieces: {rooms: [scriptorium, navel, sunrise, dog_heads, umbrella_feet]}
        loot: deep
        treasures: 1
        details:
          thumb:
            text: A thumbprint the size of a cartwheel lies across the way.
            scenery: {thumbprint: {aliases: [cartwheel, print], description: "A whorl. You could get lost in it, and it is a good deal like your own."}}
          hair:
            text: A brush hair as long as a mast has dried into the ground.
            scenery: {brush_hair: {aliases: [mast], description: "Badger."}}
          pricks:
            text: A row of prickings, where the scribe ruled his lines, lets in the cold.
            scenery: {prickings: {aliases: [row], description: "You put your eye to one. There is a candle out there."}}
          snail:
            text: A knight is fighting a snail here, and has been for six hundred years.
            scenery: {knight: {aliases: [snail], description: "The snail is ahead on points."}}
          paws:
            text: A cat has walked across the wet world from east to west.
            scenery: {cat: {aliases: [prints, paws], description: "You know that walk."}}
          east:
            text: East is at the top, and you keep sliding away from it.
            scenery: {top: "It is where everything came from."}
          initial:
            text: Vines from the first letter have got this far.
            scenery: {vines: {aliases: [letter], description: "There is a very small monk in them, picking grapes."}}
          candle:
            text: Candle grease has fallen here, and made a range of mountains.
            scenery: {grease: {aliases: [mountains, candle], description: "They have been given names."}}
          feet:
            text: A man with one enormous foot is lying in its shade.
            scenery: {man: {aliases: [foot, shade], description: "He says that everyone is like this, further on."}}
        places:
          hide:
            text: The ground is calfskin, and you can feel where the spine ran.
            scenery: {calfskin: {aliases: [skin, spine, hide], description: "Warm. You would rather that it were not."}}
          ocean:
            text: A green ribbon, three paces wide, goes round the whole world.
            scenery: {green_ribbon: {aliases: [ocean, world], description: "There is one fish in it, and it only just fits."}}
          hermitage:
            text: One red roof stands for everybody who lived here.
            scenery: {red_roof: {aliases: [hermitage], description: "From under it comes the sound of everybody."}}
          hearsay:
            text: This part was drawn from what a pilgrim remembered a sailor saying.
            scenery: {hearsay: {aliases: [pilgrim, sailor, part], description: "It is a bay, or possibly a bear."}}
          paradise:
            text: A small walled garden lies at the top of the sheet. It is shut.
            scenery: {garden: {aliases: [paradise], description: "Through the keyhole you can see a pear tree and a swing."}}
          wormhole:
            text: Something ate its way through here, and through forty other countries beneath.
            scenery: {wormhole: {aliases: [hole, countries], description: "A draught comes up it, smelling of Persia."}}
          gold_leaf:
            text: The sun has been laid on the ground in gold, and is flaking.
            scenery: {sun: {aliases: [gold, flakes], description: "It has a face, and the face has seen better days."}}
          scraped_place:
            text: An older island shows through this one, and it had other names.
            scenery: {older_island: {aliases: [names], description: "So it has been done before. You wonder what they could not bear."}}
          stitches:
            text: A tear in the world has been sewn up with gut.
            scenery: {tear: {aliases: [gut, stitches], description: "Small, regular stitches. The sea does not quite meet."}}
          rubric:
            text: Red letters as high as hedges say that the rest is not known.
            scenery: {red_letters: {aliases: [hedges, rubric], description: "It is the only thing on the sheet that needs no correction."}}
          gloss:
            text: Between two rivers, a monk has noted that his feet are cold.
            scenery:
              rivers: "They run uphill, into a lion."
              note: {aliases: [monk, feet, gloss], description: "Underneath, another hand has put: mine also."}
          landing_place:
            text: A boat like half a walnut is drawn up here, with the first person still in it.
            scenery:
              boat: {aliases: [walnut], description: "It has no oars. It was a one-way trip."}
              person: "They are looking about for something to name."
