# Where the book rolls for left or right, a coin says whether the weapon hand is the one hit.
id: crit-piercing
name: Piercing crit
rows:
  # "Full damage" is read as maximum, as on the blunt chart, and the rest of the round as one round.
  - {roll: 0 or less, page: 128, text: "The point goes in deep and drives every thought from their head.", effects: [{one_off: full_damage}, {gain: confused, rounds: 1}]}
  # The row's +1d takes the place of the usual modifiers for lying prone.
  - {roll: 1, page: 128, text: "They jump back, trip on their own spurs and measure their length.", effects: [{gain: sprawled}]}
  - {roll: 2, page: 128, text: "The thrust jars them from fist to shoulder.", effects: [{damage: 1d8}, {when: armed, then: [{weapon: dropped}], otherwise: [{gain: stunned, rounds: 1}]}]}
  # Anyone on their side counts as standing close enough.
  - {roll: 3, page: 128, text: "It sends them stumbling into a friend, or wide open for want of one.", effects: [{when: has_ally, then: [{damage: weapon, strong: true, to: ally}, {damage: 1d6, to: ally}], otherwise: [{attack: other, to: bearer}]}]}
  - {roll: 4, page: 128, text: "Skewered through the calf, they pitch into the dirt.", effects: [{damage: 1d8}, {gain: prone}, {gain: hobbled}]}
  - {roll: 5, page: 128, text: "The point comes down through their boot, which now has room to spare.", effects: [{tally: 1d4, of: toes}, {damage: 1d3, times: tally}, {gain: lame}]}
  - {roll: 6, page: 128, text: "Clean through the palm. Their fingers quit taking orders.", effects: [{damage: 1d8}, {gain: numb-limb, rounds: 1d4}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  # The teeth are gone whatever the save, so the penalty to reactions does not wait on it.
  - {roll: 7, page: 128, text: "Frontier dentistry, and no whiskey first.", effects: [{tally: 1d6, of: teeth}, {damage: 1d10}, {save: fort, dc: 12, failed: [{gain: stunned, rounds: 1d4}]}, {gain: disfigured}]}
  # Here and in rows 16 and 23 the attacker must pull the weapon free, unless it was shot.
  - {roll: 8, page: 128, text: "It slides between the bones of their forearm and wedges there.", effects: [{damage: 1d10}, {when: coin, then: [{gain: pierced-arm}], otherwise: [{gain: pierced-off-arm}]}, {when: shooter, to: wielder, otherwise: [{weapon: stuck, repair: 8, to: wielder}]}]}
  - {roll: 9, page: 128, text: "A jab in the belly nicks something that matters. They spit red.", effects: [{damage: 1d12}, {gain: bleeding, bleed: 1d2, rounds: 1d6}]}
  - {roll: 10, page: 128, text: "Their kneecap pops off like a cork.", effects: [{damage: 1d14}, {gain: prone}, {gain: lame}]}
  - {roll: 11, page: 128, text: "They stop it with a bare hand and are yanked around for seconds.", effects: [{damage: 1d12}, {attack: other, to: bearer, bonus: 2}]}
  - {roll: 12, page: 128, text: "It ploughs a furrow down their back, bone and all.", effects: [{damage: 3d8}, {save: fort, dc: 13, failed: [{gain: hobbled, until: magic}]}]}
  - {roll: 13, page: 128, text: "Run through the shoulder, they can be led about like a roped calf.", effects: [{damage: 2d10}, {when: armed, to: wielder, then: [{gain: impaled}, {when: shooter, to: wielder, otherwise: [{weapon: dropped, to: wielder}]}]}]}
  - {roll: 14, page: 128, text: "The point finds an eye. They will be wanting a patch.", effects: [{damage: 3d6}, {gain: one-eyed}]}
  - {roll: 15, page: 128, text: "Their foot is staked to the ground like a mining claim.", effects: [{damage: 3d6}, {gain: staked-foot, shake: {test: strength, dc: 12}}, {gain: hobbled}, {when: shooter, to: wielder, otherwise: [{weapon: dropped, to: wielder}]}]}
  # The book does not call this loss permanent, so it heals.
  - {roll: 16, page: 128, text: "In at the back of the skull, and loath to come out.", effects: [{damage: 3d8}, {lose: intelligence, points: 1d4}, {when: shooter, to: wielder, otherwise: [{weapon: stuck, repair: 8, to: wielder}]}]}
  - {roll: 17, page: 129, text: "They are tacked to the ground like a wanted poster.", effects: [{damage: 3d8}, {gain: nailed-down}, {when: shooter, to: wielder, otherwise: [{weapon: dropped, to: wielder}]}]}
  # Here and in row 22 the book gives the bleeding no interval: each round, as in the other rows.
  - {roll: 18, page: 129, text: "A small hole in the neck, and a great deal coming out of it.", effects: [{damage: 2d8}, {gain: bleeding, bleed: 1d3}]}
  - {roll: 19, page: 129, text: "In one cheek and out the other. Soup will be a trial.", effects: [{damage: 2d8}, {gain: bleeding, bleed: 1d2, rounds: 1d6}, {gain: torn-cheeks}]}
  - {roll: 20, page: 129, text: "It cuts the strings in their arm, and the arm goes slack.", effects: [{damage: 2d12}, {gain: useless-arm}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  # The book gives the saves no end: they last the encounter.
  - {roll: 21, page: 129, text: "Ribs tear loose from the breastbone. Every breath is barbed wire.", effects: [{tally: 1d6, of: ribs}, {damage: 3d6}, {gain: wincing}, {when: yet_to_act, then: [{save: fort, dc: 13, failed: [{gain: stunned, rounds: 1}]}]}, {gain: broken-ribs, days: 1d12}]}
  - {roll: 22, page: 129, text: "It splits the thighbone and strikes a gusher.", effects: [{damage: 3d12}, {gain: bleeding, bleed: 1d3}, {gain: hobbled, until: magic}]}
  - {roll: 23, page: 129, text: "The point sinks into their backbone like an axe into a stump.", effects: [{damage: 3d12}, {save: fort, dc: 14, failed: [{gain: dead-legs}]}, {when: shooter, to: wielder, otherwise: [{weapon: stuck, repair: 10, to: wielder}]}]}
  - {roll: 24, page: 129, text: "It goes in at the temple and blows out both lamps.", effects: [{damage: 4d8}, {save: fort, dc: 14, failed: [{gain: unconscious, rounds: 1d6}]}, {gain: blinded, until: magic}]}
  # Shock is helplessness, as in row 27. Magic cures the rest, as on the blunt chart.
  - {roll: 25, page: 129, text: "A low thrust. There will be no heirs to squabble over the ranch.", effects: [{damage: 4d10}, {save: fort, dc: 14, failed: [{gain: helpless, rounds: 1d10}]}, {gain: sterile}]}
  - {roll: 26, page: 129, text: "A deep, dirty wound low in the belly, the kind that kills by fever.", effects: [{damage: 4d8}, {save: fort, dc: 13, failed: [{gain: unconscious, rounds: 1d10}]}, {gain: infected}]}
  # The book gives the shock no end: first aid brings them out of it.
  - {roll: 27, page: 129, text: "Their jaw is torn away. They have had their last word and their last meal.", effects: [{damage: 3d12}, {save: fort, dc: 15, failed: [{gain: helpless, until: aid}]}, {gain: lost-jaw}]}
  - {roll: 28, page: 129, text: "The point comes knocking at their heart.", effects: [{damage: 4d12}, {save: fort, dc: 14, failed: [{fall: gone}]}]}
  - {roll: 29, page: 129, text: "Their wind leaks out between the ribs. What is left can be counted.", effects: [{damage: 4d12}, {gain: collapsed-lung, until: magic}, {gain: last-breaths, rounds: stamina, until: magic}]}
  - {roll: 30+, page: 129, text: "Through the forehead. Their boots get the news a moment later.", effects: [{fall: gone}]}
