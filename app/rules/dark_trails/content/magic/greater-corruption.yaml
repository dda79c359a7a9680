id: greater-corruption
name: Greater corruption
page: 88
dice: d10
luck: corruption
rows:
  - {roll: 1 or less, text: "The digestion now runs from bottom to top. To be seen dining is to be hanged.", effects: [{gain: changed, name: Reversed gut, story: true}]}
  - {text: "Locusts eat them down to Hell, and Hell sends them back short: 3d6 hit points and 2 of every ability, for good, to no less than 1.", effects: [{one_off: devils_due}, {lose: all, points: 2, permanent: true, floor: 1}, {gain: changed, name: Back from Hell, story: true}]}
  - text: A serpent’s head, which sees half as far but sees heat, and would be shot on sight. Its bite deals 1d4, then 1d3 Stamina a round until a DC 12 Fortitude save.
    effects: [{gain: changed, name: Serpent’s head, grants: [{name: Bite, effects: [{pick: foes, prompt: "Who is bitten?", then: [{bolt: Bite, melee: true, damage: 1d4, wound: piercing, then: [{save: fort, dc: 12, topic: poison, failed: [&venom {lose: stamina, points: 1d3}, {gain: envenomed, name: Snakebit, flags: [waits], text: Loses 1d3 Stamina each round., shake: {test: fort, dc: 12}, each_round: [*venom]}]}]}]}]}]}]
  - {text: "The Black Goat of the Woods strokes them, leaving a goat’s legs and face. Animals panic, and plants fall to dust.", effects: [{gain: changed, name: Goat-touched, story: true}]}
  - {text: "One arm is four feet of warty tentacle. It never drops anything, has +2d to grab, hold and climb, and is a hanging matter.", effects: [{gain: changed, name: Warty tentacle, immune_to: [disarming], modifiers: [{when: [grapple], steps: 2}, {when: [climbing], steps: 2}]}]}
  - {text: "The eyes move to the backs of the hands. They see in the dark, but all that needs sight is at −1d.", effects: [{gain: changed, name: Eyes on the hands, modifiers: [{when: [sight], steps: -1}]}]}
  - {text: "They shoot up 1d12 inches on a crooked spine, every joint cracking: 10 ft of speed, and −2 AC.", effects: [{tally: 1d12, of: inches}, {gain: changed, name: Crooked spine, modifiers: [{when: [speed], bonus: -20}, {when: [ac], bonus: -2}]}]}
  - {text: "The skin splits like a dry lake bed, for 1 damage every day.", effects: [{consult: cracked-skin}]}
  - {text: "A second face opens in the belly. It drools, moans through any sneaking, and does all the eating.", effects: [{gain: changed, name: Belly face, modifiers: [{when: [stealth], always: fails}]}]}
  - {roll: 10+, text: "The tongue grows 1d10 inches, and can grip.", effects: [{tally: 1d10, of: inches}, {gain: changed, name: Tentacle tongue, story: true}]}
