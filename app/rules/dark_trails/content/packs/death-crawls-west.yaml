name: Death Crawls West
weapons:
  boomstarang:
    name: Boomstarang
    damage: {slashing: d5}
    ranges: [10, 20, 30]
    traits: [thrown, returning]
    on_hit: [{damage: d5, times: d4-1}]  # 1d4 blades in all
    on_miss: [{save: agility, dc: 16, failed: [{damage: d5, times: d4}]}]
  thundermaker:
    name: Thundermaker
    damage: {firearms: d30}
    ranges: [50, 200, 400]
    load: 1
    reload: 3
    knack: 8
    traits: [long, heavy]
    on_hit:
      - {ask: "who else is in the shell’s 10 ft?", anybody: true, then: [{damage: d30, kind: blast}]}
      - &mounts {one_off: din}
      - &din {ask: "do other animals hear it? They save on Will DC 14, oxen at +1, or flee for 1d6 rounds.", posthumous: true}
    on_miss: [*mounts, *din]

journeys:
  death-crawls-west:
    name: Death Crawls West
    page: 160
    charts: [trail-days, trail-nights]
    weeks:
      - {name: "Week one: the badlands", scenes: [fort-fallow, dead-lawman, wagon-cannon]}
      - {name: "Week two: the canyons", scenes: [devils-caves, divine-waters, adobe-home, center-ring]}
      - {name: "Week three: the hills", scenes: [mystic-hill, river-crossing, return-of-snake-mouth]}
    draws:
      Camp: [wailing-woman, immolation, know-when-to-fold-em, lookee-here, promised-land, will-o-wisps]
      Trail: [alien-meteor-shower, bad-medicine, hasenfeffer, deliver-us-from-evil, skywagon, wayward-mare]
      Monster: [book-of-bleeding, broken-wolves, brush-spiders, locust-plague, texas-crude, worm-attack]

scenes:
  fort-fallow:
    name: Leaving Fort Fallow
    group: Setting out
    page: 155
    cue: Last gossip, a speech, and the wagons roll.
    prices: 2
    text: |-
      The store charges double while this scene is on show. Nobody levels up until the valley.

      Before the wagons leave: [[Rumours: a Luck check each]].
    beats:
      - {name: "Rumours: a Luck check each", call: {test: luck, text: "Who has heard talk around the fort?", tells: rumours}}

  dead-lawman:
    name: Dead Lawman
    group: Set places
    page: 173
    cue: A sheriff’s bones, his guns, and three huge shell cases.
    text: |-
      They are advance scouts. One of them may [[Take his guns]]. Whoever does is followed by Hanlon’s ghost, which suits a gunslinger.

      Afterwards: [[1 XP]].
    beats:
      - {name: Take his guns, who: ticked, loot: {weapons: [colt-police, colt-police], items: [Tin star]}, weird: true}
      - &xp1 {name: 1 XP, xp: 1}
  wagon-cannon:
    name: The Wagon-Cannon
    group: Set places
    page: 174
    cue: The Juarez Jackals are stripping a dead posse’s wagon.
    text: |-
      They are advance scouts, and unseen at first. The scene opens with [[Doyle and five Jackals]]. Doyle talks until the questions get close, and then it is [[Roll initiative]], unless they [[Get the drop on them]].

      ## Spoils
      There is [[$30 in the saddlebags]], with [[Six horses]] and [[Other loot]]. [[The Thundermaker]] is bolted to the wagon, and has six shells. It may tempt a bedlamite.

      Afterwards: [[1 XP]], or [[2 XP with the cannon]].
    beats:
      - {name: Doyle and five Jackals, opens: true, distance: 40, foes: [{foe: doyle}, {foe: jackal}]}
      - &fight {name: Roll initiative, fight: even}
      - {name: Get the drop on them, fight: foes surprised}
      - {name: "$30 in the saddlebags", loot: {dollars: 30}}
      - name: Other loot
        loot: {items: [Pistol rounds (30), Silver watches (2), Pipes and tobacco (3), Mess kit, Bible, Hardtack, Cheap liquor, Wanted posters]}
      - {name: Six horses, loot: {items: [&horse "Horse, average", *horse, *horse, *horse, *horse, *horse]}}
      - {name: The Thundermaker, loot: {weapons: [thundermaker], rounds: 5}}
      - *xp1
      - {name: 2 XP with the cannon, xp: 2}
  devils-caves:
    name: Devil’s Caves
    group: Set places
    page: 175
    cue: Six caves behind silver-wired crosses. One cross is down, and a child is crying.
    text: |-
      They are advance scouts. Each cave holds a pack: [[Renders spring on them]], and the next cave has [[Another pack]].

      They can search [[A cave’s floor]]. If they take [[A cross’s wire]], that pack raids the camp every night.

      Afterwards: [[1 XP]], or [[2 XP for beating them]].
    beats:
      - {name: Renders spring on them, foes: [{foe: corpse-render}], fight: posse surprised, weird: true}
      - {name: Another pack, foes: [{foe: corpse-render}]}
      - {name: A cave’s floor, loot: {dollars: 8, items: [Gold tooth ($16), Silver cigarette case ($25)], weapons: [chisel]}}
      - {name: A cross’s wire, loot: {items: [Silver wire ($15)]}}
      - *xp1
      - {name: 2 XP for beating them, xp: 2}
  divine-waters:
    name: Divine Waters
    group: Set places
    page: 176
    cue: A clean spring, an angel, and a bowl of coins.
    text: |-
      They are advance scouts. A silver or gold coin buys the healing: [[Pay and drink]]. If they [[Bottle a dose]], it is good for d4, d3, d2 and then 1, day by day.

      Afterwards: [[1 XP if they drank]].
    beats:
      - {name: Pay and drink, who: ticked, effects: [{heal: d4}]}
      - name: Bottle a dose
        who: ticked
        effects:  # each midnight swaps the dose for a weaker one
          - <<: &water {gain: enchanted, name: Spring water, text: One dose. It weakens each day., until: forever}
            grants: [{name: Drink the spring water, effects: [{heal: d4}, &drunk {end: Spring water}]}]
            each_day:
              - <<: *water
                grants: [{name: Drink the spring water, effects: [{heal: d3}, *drunk]}]
                each_day:
                  - <<: *water
                    grants: [{name: Drink the spring water, effects: [{heal: d2}, *drunk]}]
                    each_day:
                      - <<: *water
                        grants: [{name: Drink the spring water, effects: [{heal: 1}, *drunk]}]
                        each_day: [*drunk]
      - {name: 1 XP if they drank, xp: 1}
  adobe-home:
    name: Adobe Home and Mosaic Walls
    group: Set places
    page: 176
    cue: Three giant masks, chimney smoke, and an outlaw who will not stay dead.
    text: |-
      They are advance scouts. [[Lazarro lies in wait]], and lets them pass if they keep off the house. Otherwise it is an [[Ambush]]. Up close he drops dynamite, and they [[See what he is]].

      Afterwards: [[His stash]], and [[1 XP]] or [[3 XP for killing him]].
    beats:
      - {name: Lazarro lies in wait, opens: true, foes: [{foe: lazarro, hidden: true, cover: full}]}
      - &ambush {name: Ambush, fight: posse surprised}
      - {name: See what he is, weird: true}
      - name: His stash
        loot: {dollars: 16, weapons: [colt-navy], rounds: 28, items: [Case of dynamite (20 sticks), Rifle rounds (12), Tequila, Needle and thread, Splint, Matches]}
      - *xp1
      - {name: 3 XP for killing him, xp: 3}
  center-ring:
    name: Center Ring
    group: Set places
    page: 177
    cue: A wrecked ring, a sinkhole, and Insano’s masked bones.
    text: |-
      They are advance scouts. [[The shrine]] has dynamite behind it. [[The mask]] may call to a luchador.

      Afterwards: [[1 XP with the mask]].
    beats:
      - {name: The mask, loot: {items: [Insano’s mask]}}
      - {name: The shrine, loot: {items: ["Dynamite (4 sticks, 10-second fuse)", Luchar-petroleo, Rosary, Bible]}}
      - {name: 1 XP with the mask, xp: 1}
  mystic-hill:
    name: Mystic Hill
    group: Set places
    page: 178
    cue: A ring of rails hides a temple, nine dead monks and a lovely liar.
    text: |-
      They are advance scouts. Once they [[Cross the rails]], she needs a hand to hold and a rail moved.

      ## If it comes to a fight
      They meet [[The dragon in her temple]] or [[The dragon among the rails]]. Nine strokes of the gong lay her down, and so does a killing on our side of the curtain.

      Afterwards: [[2 XP]].
    beats:
      - {name: Cross the rails, weird: true}
      - {name: The dragon in her temple, foes: [{foe: shenlong, clocks: [{name: Gong strokes, size: 9, hidden: true, sends_away: true}]}], fight: even}
      - {name: The dragon among the rails, foes: [{foe: shenlong, without: [Beyond harm]}], fight: even}
      - &xp2 {name: 2 XP, xp: 2}
  river-crossing:
    name: The River Crossing
    group: Set places
    page: 179
    cue: The hag asks her toll in a dream, and next day the river gives up its dead.
    text: |-
      They are advance scouts. Run the dream the night before. Whoever gives blood has [[Paid the toll]], and crosses unharmed.

      ## The ford
      It is 120 ft across: [[Wading: Agility DC 6]]. Grit comes first, with [[The dead rise: Grit DC 12]], and then [[Roll initiative]]. Minerva’s card raises each settler who is killed. At 0 hp Minerva sinks, and it is over.

      Afterwards: [[2 XP for the toll]], or [[4 XP for the fight]].
    beats:
      - name: "The dead rise: Grit DC 12"
        foes: [{foe: minerva}, {foe: river-zombie}]
        call: {test: grit, dc: 12, text: The drowned are standing up in the shallows.}
        weird: true
      - *fight
      - {name: "Wading: Agility DC 6", who: ticked, call: {test: agility, dc: 6, text: The current drags at your legs., failed: [{gain: prone}]}}
      - {name: 2 XP for the toll, xp: 2}
      - {name: Paid the toll, who: ticked, effects: [{gain: ignored, name: Paid the toll, until: encounter}]}
      - {name: 4 XP for the fight, xp: 4}
  return-of-snake-mouth:
    name: Return of Ole’ Snake Mouth
    group: Finale
    page: 181
    cue: The valley at last. The Reverend lifts the amber, and the worm comes to feed.
    text: |-
      The scene opens with [[The worm and the Reverend]]. Call [[Grit DC 15]] and [[The trance: Will DC 8]], then [[Roll initiative]]. [[His people show themselves]], along with [[The sermon’s converts]] if he made any.

      Ten rounds complete the ritual. If Halpern dies, the worm thrashes for a round, eats him and leaves. If the worm dies, his people fight on. Dynamite and the Thundermaker can do it.

      ## When it is over
      [[The ley line heals them]]. The epilogue is on p. 185. The book sets no XP, so give 0 to 4 at the night’s end.
    beats:
      - name: The worm and the Reverend
        opens: true
        foes:
          - {foe: tuupe-kwasinabo}
          - {foe: halpern, clocks: [{name: The ritual, size: 10, pace: rounds, needs: Tuupe Kwasinabo}]}
        weird: true
      - &dread {name: Grit DC 15, call: {test: grit, dc: 15, hit_dice: 10, familiar: worm, text: The ground opens and it keeps on coming.}}
      - {name: "The trance: Will DC 8", call: {test: will, dc: 8, text: His voice makes it easy to stand still., failed: [{gain: entranced}]}}
      - *fight
      - {name: His people show themselves, foes: [{foe: rawlings}, {foe: boulet}, {foe: cultist, count: d5+5}]}
      - {name: The sermon’s converts, foes: [{foe: cultist, count: d12}]}
      - {name: The ley line heals them, effects: [{end: entranced}, {heal: all}]}

  wailing-woman:
    name: The Wailing Woman
    group: Camp
    page: 160
    convention: true
    cue: A headless ghost wants her husband found out.
    text: |-
      They are wagon tenders. First comes [[The ghost: Grit DC 11]], and then [[The wail: Reflex DC 12]].

      ## The husband
      The dress is on the line of [[Rath Bentley]], and the head in his chest. They can weigh [[His story: Intelligence DC 10]]. Once warned, he oils the ground for [[His trap: Reflex DC 10]].

      Afterwards: [[His pockets]], and [[1 XP if he is exposed]].
    beats:
      - name: "The ghost: Grit DC 11"
        who: ticked
        foes: [{foe: wailing-ghost, clocks: [{name: The wail, size: 2, pace: rounds, sends_away: true}]}]
        call: {test: grit, dc: 11, text: She is carrying her own head.}
        effects: [{gain: surprised, rounds: 1}]
      - {name: "The wail: Reflex DC 12", who: ticked, call: {test: ref, dc: 12, text: The scream hits like a wall., failed: [{gain: prone}]}}
      - {name: "His story: Intelligence DC 10", who: ticked, call: {test: intelligence, dc: 10, text: You watch him as he talks.}}
      - {name: "His trap: Reflex DC 10", who: ticked, call: {test: ref, dc: 10, text: The ground goes up in flames., failed: [{gain: alight}]}}
      - {name: Rath Bentley, foes: [{foe: rath-bentley}]}
      - {name: His pockets, loot: {dollars: 4, items: [Cameo brooch, Lock of hair, Whiskey]}}
      - {name: 1 XP if he is exposed, xp: 1}
  immolation:
    name: Immolation
    group: Camp
    page: 162
    cue: Dan Cutler has roaches in him, and the campfire is right there.
    text: |-
      They are wagon tenders. The sight calls for [[Grit DC 8]]. Pulled out, he lasts [[1d3]] days. Boulet drugged his supper.

      Afterwards: [[Low spirits: −1 next time]], and [[1 XP]].
    beats:
      - {name: Grit DC 8, call: {test: grit, dc: 8, text: He steps into the fire.}}
      - {name: "Low spirits: −1 next time", effects: [{gain: grieving}]}
      - *xp1
  know-when-to-fold-em:
    name: Know When to Fold ’Em
    group: Camp
    page: 162
    convention: true
    cue: Holcomb calls Daggett a cheat, and Willoughby fans the flames.
    text: |-
      They are camp guards. They can step between [[Daggett and Holcomb]], and [[Talk him down: Personality DC 16]]. Daggett kills Holcomb now, or later that night. With Daggett dead, [[Willoughby]] is the accused. Poker is under Trail rules.

      Afterwards: [[1 XP for an apology]].
    beats:
      - {name: "Talk him down: Personality DC 16", who: ticked, call: {test: personality, dc: 16, topic: social, text: Hands hover over holsters.}}
      - {name: Daggett and Holcomb, foes: [{foe: daggett}, {foe: holcomb}], distance: 10}
      - {name: Willoughby, foes: [{foe: willoughby}]}
      - {name: 1 XP for an apology, xp: 1}
  lookee-here:
    name: Lookee Here
    group: Camp
    page: 163
    cue: James Mayhew shows off a bladed star that comes back.
    text: |-
      They are wagon tenders. Mayhew dies in the next fight, and nobody else will touch [[The Boomstarang]] or [[Its glove]]. It wants oiling, and may tempt a bedlamite.

      Afterwards: [[1 XP with the star]].
    beats:
      - {name: The Boomstarang, loot: {weapons: [boomstarang]}}
      - {name: Its glove, loot: {items: [Chainmail glove]}}
      - {name: 1 XP with the star, xp: 1}
  promised-land:
    name: Promised Land
    group: Camp
    page: 164
    cue: A sermon with a hook in it.
    text: |-
      They are wagon tenders. Call [[Listeners: Will DC 10]], or for those who ate, [[Fed by Boulet: Will DC 12]].

      He wins 1d12 converts for the finale, and by morning every listener’s bedding has roaches. For a day, [[The stirred talk with him: −1d]]. The book sets no XP.
    beats:
      - {name: "Listeners: Will DC 10", call: {test: will, dc: 10, text: The Reverend is in fine voice., failed: [{gain: stirred, hours: 24}]}}
      - {name: "Fed by Boulet: Will DC 12", call: {test: will, dc: 12, text: The Reverend is in fine voice., failed: [{gain: stirred, hours: 24}]}}
      - {name: "The stirred talk with him: −1d", who: ticked, effects: [{gain: awed}]}
  will-o-wisps:
    name: Will o’ Wisps
    group: Camp
    page: 164
    cue: Lights and children’s laughter, out past the pickets.
    text: |-
      They are camp guards. No child is missing, but some may [[Go looking: Fortitude DC 12]]. [[The sinkhole: Reflex DC 9]] is for the unluckiest of the blinded, and the ants finish whatever the fall leaves.

      Afterwards: [[1 XP if attacked]], or [[2 XP for the save]].
    beats:
      - {name: "Go looking: Fortitude DC 12", who: ticked, path: 1, call: {test: fort, dc: 12, text: The lights rush at your eyes., failed: [{gain: blinded, rounds: d8}]}}
      - name: "The sinkhole: Reflex DC 9"
        unluckiest_of: blinded
        call: {test: ref, dc: 9, text: The ground is not there., failed: [{drop: 30}, {fall: gone}], passed: [{damage: 3d6, half: true}]}
      - {name: 1 XP if attacked, who: ticked, xp: 1}
      - {name: 2 XP for the save, who: ticked, xp: 2}

  alien-meteor-shower:
    name: Alien Meteor Shower
    group: Trail
    page: 164
    convention: true
    cue: Graven metal in a crater, and its passengers.
    text: |-
      They are advance scouts. [[The shards: Will DC 9]] may draw an occultist from those who pass. Mark who [[Saw the pyramids]].

      The passengers are [[Slugs]]. Half the time one gets away, and tomorrow’s supper has [[The cow]] in it.

      Afterwards: [[1 XP]].
    beats:
      - {name: "The shards: Will DC 9", call: {test: will, dc: 9, text: The marks on the metal seem to move., failed: [{fright: d4}]}}
      - {name: Saw the pyramids, who: ticked, weird: true}
      - {name: Slugs, foes: [{foe: space-slug}], fight: even}
      - {name: The cow, foes: [{foe: man-eating-cow}], fight: even}
      - *xp1
  bad-medicine:
    name: Bad Medicine
    group: Trail
    page: 165
    cue: The whole camp is sick but the cook.
    text: |-
      They are wagon tenders. Call [[Fortitude DC 10]] and [[Lowest Luck: Fortitude DC 12]]. The train halts two days. One who wastes to death may return a tommyknocker.

      [[Spiders]] strike as the herb-pickers come back. The cure is [[The tea: Fortitude DC 8]].

      Afterwards: [[1 XP]], or [[2 XP for the herbs]].
    beats:
      - {name: Fortitude DC 10, call: {test: fort, dc: 10, text: Supper is coming back up., failed: [{gain: flux, days: 2}]}}
      - name: "Lowest Luck: Fortitude DC 12"
        who: lowest_luck
        call: {test: fort, dc: 12, text: Something moves in your belly., failed: [{lose: stamina, points: d5, fatal: true}, {gain: wasting}]}
        weird: true
      - {name: Spiders, foes: [{foe: lesser-brush-spider}], fight: even}
      - {name: "The tea: Fortitude DC 8", call: {test: fort, dc: 8, text: It tastes worse than it smells., passed: [{end: flux}, {when: bears, condition: wasting, then: [{end: wasting}, {heal: all, ability: stamina}]}]}}
      - *xp1
      - {name: 2 XP for the herbs, xp: 2}
  hasenfeffer:
    name: Hasenfeffer
    group: Trail
    page: 166
    cue: Willoughby bets nobody can hit a horned rabbit.
    text: |-
      They are wagon tenders. There are [[Six rabbits]], with [[$5 for a hit]] and [[$3 for a hide]] on offer. A disturbed carcass catches all within 10 ft in [[The gas: Fortitude DC 9]], and maddens the rest: [[Roll initiative]].

      Afterwards: [[1 XP for a hit]], or [[2 XP if gassed]].
    beats:
      - name: Six rabbits
        opens: true
        foes: [{foe: horned-rabbit, effects: [{gain: skittish}], clocks: [{name: They scatter, size: 2, pace: rounds, sends_away: true}]}]
      - *fight
      - name: "The gas: Fortitude DC 9"
        who: ticked
        stops: They scatter
        call: {test: fort, dc: 9, topic: poison, text: The carcass hisses., failed: [{gain: prone}, {gain: retching, rounds: d3}]}
        effects: [{end: skittish, to: everyone}]
      - {name: $5 for a hit, who: ticked, loot: {dollars: 5}}
      - {name: $3 for a hide, who: ticked, loot: {dollars: 3}}
      - {name: 1 XP for a hit, who: ticked, xp: 1}
      - {name: 2 XP if gassed, who: ticked, xp: 2}
  deliver-us-from-evil:
    name: Deliver Us From Evil
    group: Trail
    page: 166
    cue: A bitten girl, an all-night vigil, and a miracle with a price.
    text: |-
      They are wagon tenders. Count who keeps the vigil. [[She is healed]], but Dorothy pales and swells. At the end [[She bursts]], and catches all within 10 ft.

      Afterwards: [[1 XP for the vigil]].
    beats:
      - name: She is healed
        clock: {name: Dorothy, size: d30, pace: days, hidden: true, ask: "she bursts. Who is within 10 ft?", then: [{gain: swarmed}]}
      - {name: She bursts, who: ticked, effects: [{gain: swarmed}]}
      - {name: 1 XP for the vigil, who: ticked, xp: 1}
  skywagon:
    name: Skywagon
    group: Trail
    page: 167
    convention: true
    cue: A medicine show’s balloon, with harpies on its tail.
    text: |-
      They are wagon tenders. The scene opens with [[Eight harpies]]: [[Roll initiative]]. When [[A shot misses]], half the time it goes for the balloon, AC 10. That sinks 30 ft a round, or 60 once holed, and lands softly.

      Afterwards: [[A poultice for each helper]], and no XP. It may tempt a mountebank or a bedlamite.
    beats:
      - {name: Eight harpies, opens: true, distance: 100, foes: [{foe: wych-harpy}], clock: {name: The balloon lands, size: 4, pace: rounds}}
      - *fight
      - name: A poultice for each helper
        who: ticked
        effects:
          - <<: &poultice {gain: enchanted, name: Poultice, until: forever}
            text: Two doses, of 1d4 each.
            grants:
              - name: Use the poultice
                effects:
                  - &dose {ask: "who gets the poultice?", anybody: true, then: [{heal: d4}]}
                  - {<<: *poultice, text: One dose of 1d4., grants: [{name: Use the poultice, effects: [*dose, {end: Poultice}]}]}
      - name: A shot misses
        who: ticked
        effects: [{when: coin, then: [{ask: "the miss goes for the balloon. If it hits AC 10, add one to that clock each round."}]}]
  wayward-mare:
    name: Wayward Mare
    group: Trail
    page: 168
    convention: true
    cue: The dead sheriff’s horse, with a familiar face in its saddlebag.
    text: |-
      They are advance scouts. They can try to [[Catch her: Personality DC 10]], for the [[Horse and saddle]]. One poster shows Daggett, as Fitzy Fitzgibbon.

      Afterwards: [[1 XP if caught]].
    beats:
      - {name: "Catch her: Personality DC 10", who: ticked, call: {test: personality, dc: 10, text: The mare sidles off a step.}}
      - {name: Horse and saddle, loot: {weapons: [sharps-rifle], items: ["Horse, average", Canteen, Bedroll, "Poster of Fitzgibbon ($100)", Poster of Lazarro]}}
      - {name: 1 XP if caught, xp: 1}

  book-of-bleeding:
    name: Book of Bleeding
    group: Monsters
    page: 168
    convention: true
    cue: A cut throat with no blood, and a trunk of old books.
    text: |-
      They are camp guards. Call [[Search, untrained: DC 10]] or [[Search, trained: DC 10]]. The drops lead to the butcher Shane, who knows nothing. Then [[The book wakes]]. It may draw an occultist.

      Afterwards: [[2 XP for finding it]].
    beats:
      - {name: "Search, untrained: DC 10", call: {test: intelligence, dc: 10, trained: false, topic: search, text: You look the wagon over.}}
      - {name: "Search, trained: DC 10", who: ticked, call: {test: intelligence, dc: 10, topic: search, text: You look the wagon over.}}
      - {name: The book wakes, foes: [{foe: carnivorous-book}], fight: posse surprised, weird: true}
      - {name: 2 XP for finding it, xp: 2}
  broken-wolves:
    name: Broken Wolves
    group: Monsters
    page: 169
    cue: Howls all round a ravine, and no hind legs among them.
    text: |-
      They are advance scouts. The scene opens with [[Six wolves]]: [[Roll initiative]]. The pack quits at half.

      Afterwards: [[2 XP]].
    beats:
      - {name: Six wolves, opens: true, foes: [{foe: broken-wolf}]}
      - *fight
      - *xp2
  brush-spiders:
    name: Brush Spiders
    group: Monsters
    page: 169
    cue: The tumbleweeds have legs, and the horses rear.
    text: |-
      They are advance scouts. The scene opens with [[Ten spiders]]. Riders must [[Stay mounted: Agility DC 10]], and then [[Roll initiative]]. The spiders quit at half.

      Afterwards: [[The cocoons]], and [[2 XP]].
    beats:
      - {name: Ten spiders, opens: true, foes: [{foe: brush-spider}]}
      - {name: "Stay mounted: Agility DC 10", call: {test: agility, dc: 10, topic: riding, text: Your horse goes straight up., failed: [{damage: d2}, {end: mounted}, {gain: prone}]}}
      - *fight
      - {name: The cocoons, loot: {dollars: 13, weapons: [pocket-knife], items: [Gold ring ($25), Brass buckle ($5)]}}
      - *xp2
  locust-plague:
    name: Locust Plague
    group: Monsters
    page: 170
    cue: Red-eyed locusts that bite, in clumps of seven.
    text: |-
      They are wagon tenders. [[The swarm]] is feeding the Reverend, and bites whoever is [[Caught in the open]]. The train loses the day.

      Afterwards: [[1 XP]].
    beats:
      - {name: The swarm, opens: true, clock: {name: Locusts, size: 10, pace: rounds}}
      - {name: Caught in the open, who: ticked, effects: [{gain: in-the-swarm, rounds: 10, until: effort}]}
      - *xp1
  texas-crude:
    name: Texas Crude
    group: Monsters
    page: 171
    convention: true
    cue: An oily rockslide, with skulls in it.
    text: |-
      They are advance scouts. [[The oil stands up]]. Left alone, it wanders off.

      Afterwards: what lies [[Among the bones]], and [[2 XP]].
    beats:
      - {name: The oil stands up, foes: [{foe: oil-ooze}], fight: posse surprised}
      - {name: Among the bones, loot: {dollars: 6, weapons: [bowie-knife], items: [Wooden comb]}}
      - *xp2
  worm-attack:
    name: Tuupe Kwasinabo Attack
    group: Monsters
    page: 171
    convention: true
    repeats: true
    cue: The worm surfaces for six rounds of feeding.
    text: |-
      They are wagon tenders. [[The worm]] calls for [[Grit DC 15]], and then [[Roll initiative]]. It cannot die here, but 100 damage sends it down early.

      Ask [[Lowest Luck: swallowed?]] Each swallowing takes a wagon and [[1d8]] settlers too. There are also [[Roaches: a Luck check]].

      Afterwards: [[2 XP]].
    beats:
      - name: The worm
        opens: true
        weird: true
        foes:
          - foe: tuupe-kwasinabo
            ac: 12
            hp: 999
            plus: [{name: Cannot die, text: Nothing kills it short of the valley., immune_to: [death]}]
            without: [Engulf, Swallow the entranced, Roach spray, Roach vomit, Masterless]
            clocks:
              - {name: It feeds, size: 6, pace: rounds, sends_away: true}
              - {name: Damage to drive it off, size: 100, counts_damage: true, sends_away: true, hidden: true}
      - *dread
      - {name: "Lowest Luck: swallowed?", who: lowest_luck, call: {test: luck, text: The worm reaches down., failed: [{fall: gone}]}}
      - {name: "Roaches: a Luck check", call: {test: luck, topic: poison, text: It is raining roaches., failed: [{damage: 1}, {gain: roach-bitten, days: d4}]}}
      - *fight
      - *xp2
