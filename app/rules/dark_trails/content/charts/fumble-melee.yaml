# The bearer is the fumbler, and the other is their target.
id: fumble-melee
name: Melee fumble
rows:
  - {roll: 1 or less, page: 134, text: "A haymaker at thin air leaves them wide open.", effects: [{gain: off-balance}]}
  - {roll: 2, page: 134, text: "A boot heel finds the one loose stone.", effects: [{save: ref, dc: 12, failed: [{gain: prone}]}, {gain: off-balance}]}
  - {roll: 3, page: 134, text: "A slick palm, a bad twist, and the blow leaves without them.", effects: [{when: armed, then: [{weapon: dropped}, {tally: 1d20, of: feet away}], otherwise: [{gain: numb-limb, shake: {test: fort, dc: 10}}]}]}
  - {roll: 4, page: 134, text: "A faceful of dirt.", effects: [{gain: grit-in-eyes, rounds: 1d4}]}
  - {roll: 5, page: 134, text: "The swing carries on, toward a friend.", effects: [{one_off: stray}]}
  - {roll: 6, page: 134, text: "It lands on the hardest part of the enemy.", effects: [{when: armed, then: [{save: object, dc: 13, failed: [{weapon: broken, repair: 15}]}], otherwise: [{damage: weapon, strong: true}]}]}
  - {roll: 7, page: 134, text: "The enemy sees that miss and starts to grin.", effects: [{gain: cowed, versus: true}]}
  - {roll: 8, page: 134, text: "They hit the scenery. Weapon and hand both lose.", effects: [{damage: weapon, steps: -1}, {weapon: ruined}]}
  - {roll: 9, page: 134, text: "They lunge right into a friend's line of attack.", effects: [{gain: in-the-way, versus: true}]}
  - {roll: 10, page: 134, text: "Something tears high in the thigh, and down they go.", effects: [{gain: stunned, rounds: 1d4}, {gain: prone}]}
  - {roll: 11, page: 134, text: "One look in those eyes, and they want a different fight.", effects: [{gain: daunted, versus: true}]}
  - {roll: 12, page: 134, text: "Snagged fast, with blows falling all around.", effects: [{gain: entangled, shake: {test: ref, dc: 12}}, {gain: tangled-up, versus: true}]}
  - {roll: 13, page: 134, text: "Their guard drops, and the enemy keeps swinging until it misses.", effects: [{attack: other, up_to: 6}]}
  - {roll: 14, page: 135, text: "The blow is turned neatly back on its owner.", effects: [{damage: weapon, strong: true}, {crit: 8, by: other}]}
  - {roll: 15, page: 135, text: "The enemy plucks the weapon away and demonstrates it.", effects: [{one_off: turned_weapon}]}
  - {roll: 16, page: 135, text: "The finest blow of their life, and it lands on a friend.", effects: [{damage: weapon, strong: true, steps: 1, to: ally}]}
  - {roll: 17, page: 135, text: "Blocked so hard that the arm snaps.", effects: [{damage: 1d12}, {gain: useless-arm}, {when: armed, then: [{weapon: dropped}, {tally: 1d20, of: feet away}]}]}
  - {roll: 18, page: 135, text: "They trip and land on their own weapon.", effects: [{gain: prone}, {damage: weapon}, {crit: own}]}
  - {roll: 19, page: 135, text: "Caught by the wrist and swung about for all comers.", effects: [{gain: held, while_other: true, shake: {test: ref, dc: 13}}]}
  - {roll: 20, page: 135, text: "Lady Calamity pulls up a chair to watch.", effects: [{gain: jinxed, rounds: 10}]}
  - {roll: 21, page: 135, text: "This enemy beat them in another life, and remembers how.", effects: [{gain: outclassed}]}
  - {roll: 22, page: 135, text: "They glimpse their own grave and turn to run.", effects: [{gain: fleeing, rounds: 1}, {attack: other}, {one_off: parted}, {gain: minor-phobia}]}
  # The remorse comes first, while the friend is still standing to be counted.
  - {roll: 23, page: 135, text: "A friend turns just in time to take it full on.", effects: [{when: has_ally, then: [{gain: remorse}]}, {damage: weapon, strong: true, to: ally}, {crit: own, to: ally}]}
  # 1d4+1 Hexes in place of the one already given.
  - {roll: 24, page: 135, text: "Calamity calls in the debt, and an unseen hand flings the weapon away.", effects: [{chips: hexes, count: 1d4}, {when: armed, then: [{weapon: dropped}, {tally: 1d20, of: feet away}]}]}
  - {roll: 25+, page: 135, text: "Lady Luck changes sides.", effects: [{chips: boons, count: 1d4, to: other}, {gain: lucky-foe, to: other, versus: true}, {gain: forsaken, versus: true}]}
