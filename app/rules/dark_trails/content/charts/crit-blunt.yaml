id: crit-blunt
name: Blunt crit
rows:
  # The book does not say whose ally the rebound finds: the attacker's, or the attacker if alone.
  - {roll: 0 or less, page: 124, text: "It lands like a mule's kick and bounces back at the wrong side of the fight.", effects: [{one_off: full_damage}, {when: coin, then: [{when: has_ally, to: other, then: [{damage: maximum, half: true, to: others_ally}], otherwise: [{damage: maximum, half: true, to: other}]}], otherwise: [{damage: maximum, half: true, to: other}]}]}
  - {roll: 1, page: 124, text: "Well below the belt. Nobody said this was a fair fight.", effects: [{damage: 1d6}, {gain: stunned, rounds: 1}]}
  - {roll: 2, page: 124, text: "Square on the funny bone. Their fingers fly open, and they are not laughing.", effects: [{damage: 1d4}, {weapon: dropped}]}
  - {roll: 3, page: 124, text: "The blow comes down on their hand and whatever is in it.", effects: [{damage: 1d5}, {when: armed, then: [{save: object, dc: 8, failed: [{weapon: ruined}]}]}]}
  - {roll: 4, page: 124, text: "All the air leaves them at once and is in no hurry to come back.", effects: [{damage: 1d6}, {gain: winded, shake: {test: fort, dc: 12}}]}
  - {roll: 5, page: 124, text: "They wheel about like a drunk at a barn dance, wide open.", effects: [{gain: off-balance}]}
  - {roll: 6, page: 124, text: "Something crunches inside their boot.", effects: [{tally: 1d5, of: toes}, {damage: 1d8}, {gain: lame}]}
  - {roll: 7, page: 124, text: "The small of their back cracks like green kindling.", effects: [{damage: 1d10}, {gain: cracked-spine}]}
  - {roll: 8, page: 124, text: "They try to turn it aside, catch all of it, and lose their grip besides.", effects: [{one_off: full_damage}, {weapon: dropped}]}
  # One save at once, and another each round until it passes.
  - {roll: 9, page: 124, text: "They fold like a bad hand and cough red into the dust.", effects: [{damage: 1d12}, {save: fort, dc: 13, failed: [{gain: helpless, shake: {test: fort, dc: 13}}]}]}
  - {roll: 10, page: 124, text: "Their knee bends a way it was never built to, and down they go.", effects: [{damage: 1d12}, {gain: prone}, {gain: lame}]}
  - {roll: 11, page: 124, text: "They get an arm up in time. The wrist pays for it.", effects: [{damage: 1d12}, {gain: useless-hand}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  # Personality checks where looks count are taken to be the social ones.
  - {roll: 12, page: 124, text: "Teeth scatter like dice across a saloon floor.", effects: [{tally: 1d4, of: teeth}, {damage: 1d10}, {gain: stunned, rounds: 1d6}, {gain: missing-teeth}]}
  - {roll: 13, page: 124, text: "It spins them clean around, just in time for another.", effects: [{damage: 1d14}, {attack: other, to: bearer}]}
  - {roll: 14, page: 124, text: "The thighbone gives, and the leg starts to swell dark.", effects: [{damage: 1d16}, {gain: bleeding, bleed: 1, until: doctor}, {gain: lame}]}
  - {roll: 15, page: 124, text: "Their nose spreads flat. The stockyard will trouble them no more.", effects: [{damage: 3d6}, {gain: no-smell}]}
  - {roll: 16, page: 125, text: "Their brow splits and a red curtain comes down.", effects: [{damage: 1d12}, {gain: blinded, rounds: 1d6}]}
  - {roll: 17, page: 125, text: "Something bursts deep in their belly, where no bandage can reach.", effects: [{damage: 1d16}, {gain: internal-bleeding, bleed: 1d2, until: doctor}]}
  - {roll: 18, page: 125, text: "It catches them across the throat. Their hollering days are done.", effects: [{damage: 3d8}, {gain: whispering}]}
  - {roll: 19, page: 125, text: "Their skull rings like a mission bell, and they stand there listening.", effects: [{damage: 3d8}, {gain: dazed, rounds: 1d10}]}
  - {roll: 20, page: 125, text: "Their chest staves in like an old barrel, and a lung quits.", effects: [{tally: 1d6, of: ribs}, {damage: 1d16}, {gain: collapsed-lung}]}
  - {roll: 21, page: 125, text: "The socket breaks, and half the world goes dark.", effects: [{damage: 1d16}, {gain: one-eyed, until: doctor}]}
  - {roll: 22, page: 125, text: "Their backbone takes it with a sound like a wagon axle going.", effects: [{damage: 2d12}, {save: fort, dc: 15, failed: [{gain: paralysed}]}]}
  - {roll: 23, page: 125, text: "What is left of their arm hangs like a wet rope.", effects: [{damage: 2d12}, {gain: useless-arm, until: magic}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  - {roll: 24, page: 125, text: "Their face caves in, and that is the last thing they see.", effects: [{damage: 3d12}, {gain: blinded, until: magic}, {gain: ruined-eyes}]}
  - {roll: 25, page: 125, text: "A low blow, and the family name ends here.", effects: [{damage: 2d16}, {gain: stunned, rounds: 1d6}, {gain: sterile}]}
  - {roll: 26, page: 125, text: "Their skull cracks, and a good deal of schooling runs out.", effects: [{damage: 3d12}, {lose: intelligence, points: half, permanent: true}, {gain: addled}]}
  - {roll: 27, page: 125, text: "Their foot is so much gravel in a boot.", effects: [{damage: 3d8}, {gain: lame, until: magic}]}
  - {roll: 28, page: 125, text: "Their ribs splinter inward, hunting for the heart.", effects: [{save: fort, dc: 15, failed: [{fall: gone}], passed: [{damage: 2d12}, {gain: paralysed, name: Bone in the heart, text: "Helpless, and +1d to be hit."}]}]}
  # The book gives the bleeding no interval: each round, as in the other rows.
  - {roll: 29, page: 125, text: "Nothing inside them is where it was. No sawbones can fix this.", effects: [{damage: 4d12}, {gain: internal-bleeding, bleed: 1d4, until: magic}]}
  - {roll: 30+, page: 125, text: "Their head goes like a pumpkin off a wagon. Everyone close by needs a clean shirt.", effects: [{fall: gone}]}
