# Where the book rolls for left or right, a coin says whether the weapon hand is the one hit.
id: crit-slashing
name: Slashing crit
rows:
  - {roll: 0 or less, page: 130, text: "The edge bites deep, then skips back for a taste of its owner.", effects: [{one_off: full_damage}, {damage: weapon, to: other}]}
  - {roll: 1, page: 130, text: "One set of knuckles is laid open, and that hand lets go.", effects: [{damage: 1d6}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  - {roll: 2, page: 130, text: "A cut along the hatband, and all they see is red.", effects: [{damage: 2d4}, {gain: blinded, rounds: 1d4}]}
  - {roll: 3, page: 130, text: "A clumsy parry leaves the barn door open.", effects: [{attack: other, to: bearer}]}
  - {roll: 4, page: 130, text: "A slice across the belly makes the footing slick.", effects: [{damage: 1d6}, {gain: slipping, versus: true}]}
  - {roll: 5, page: 130, text: "It is not deep, but it puts them on one knee like a suitor.", effects: [{damage: 1d8}, {gain: on-one-knee}]}
  - {roll: 6, page: 130, text: "They trade a forearm for their life, and the edge finds bone.", effects: [{damage: 2d6}, {weapon: dropped}, {gain: bleeding, bleed: 1d2, rounds: 1d4, until: aid}]}
  - {roll: 7, page: 130, text: "They turn at the wrong moment and take it across the back.", effects: [{damage: 1d10}, {gain: in-pain, days: 1d3, until: doctor}]}
  - {roll: 8, page: 130, text: "A hand goes up to guard their face, and less of it comes down.", effects: [{tally: 1d5, of: fingers}, {damage: 1d3, times: tally}, {when: tally, at_least: 5, then: [{gain: useless-hand, until: magic}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}], otherwise: [{when: coin, then: [{gain: lost-fingers, count: tally}], otherwise: [{gain: lost-off-fingers, count: tally}]}]}]}
  # The book does not say who pulls the blade out: the victim tries each round.
  - {roll: 9, page: 130, text: "The edge lodges in their thighbone. Pulling it out will be worse.", effects: [{damage: 1d12}, {gain: blade-in-thigh, shake: {test: strength, dc: 10}}, {when: shooter, to: wielder, otherwise: [{weapon: dropped, to: wielder}]}]}
  - {roll: 10, page: 130, text: "Their nose lands a few paces off. Somebody had better beat the dog to it.", effects: [{damage: 1d12}, {gain: bleeding, bleed: 1d3, rounds: 6, until: aid}, {gain: ruined-nose, until: doctor}]}
  - {roll: 11, page: 130, text: "One stroke carries off their jaw. Hunger will finish the job.", effects: [{damage: 1d14}, {save: fort, dc: 15, failed: [{gain: unconscious, turns: 1}]}, {gain: lost-jaw}]}
  # The book gives neither penalty an end: a doctor restores the balance, and magic the ear.
  - {roll: 12, page: 130, text: "Earmarked like a spring calf, only more so.", effects: [{damage: 2d8}, {gain: ringing-head}, {gain: lost-ear}]}
  - {roll: 13, page: 130, text: "Their hand drops in the dust without them.", effects: [{damage: 2d8}, {gain: bleeding, bleed: 1d2, rounds: 6, until: aid}, {gain: lost-hand}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  - {roll: 14, page: 130, text: "The cut runs from brow to cheek and does not go around the eye.", effects: [{damage: 3d6}, {gain: gouged-eye}]}
  - {roll: 15, page: 130, text: "Hamstrung, they go down like a thrown steer.", effects: [{damage: 3d6}, {gain: prone}, {gain: bleeding, bleed: 1d4, rounds: 6, until: aid}, {gain: hobbled}]}
  - {roll: 16, page: 131, text: "A butcher's cut from the shoulder leaves the arm dangling.", effects: [{damage: 2d12}, {gain: bleeding, bleed: 1d4, rounds: 1d6, until: aid}, {gain: useless-arm}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  - {roll: 17, page: 131, text: "A long, deep stroke under the ribs. They turn the colour of tallow.", effects: [{damage: 2d12}, {gain: bleeding, bleed: 1d3, rounds: 6}, {save: fort, dc: 13, failed: [{gain: unconscious, rounds: 1d8}]}]}
  - {roll: 18, page: 131, text: "It chops through their collarbone like stove wood.", effects: [{damage: 3d8}, {gain: in-pain}]}
  - {roll: 19, page: 131, text: "The closest haircut in the territory, and the last they will need.", effects: [{damage: 2d10}, {gain: bleeding, bleed: 1d3, rounds: 6, until: aid}, {gain: scalped}]}
  - {roll: 20, page: 131, text: "The arm they throw up is split like a fence rail.", effects: [{damage: 2d12}, {save: fort, dc: 15, failed: [{gain: unconscious, turns: 1}]}, {when: coin, then: [{gain: split-arm}], otherwise: [{gain: split-off-arm}]}]}
  - {roll: 21, page: 131, text: "Lip and teeth go together. They will be grinning from here on.", effects: [{tally: 1d8, of: teeth}, {damage: 2d12}, {gain: bleeding, bleed: 1d2, rounds: 6, until: aid}, {gain: lost-lip}]}
  # The lost Agility is the nerve damage, so a passed save avoids it. Rest does not bring it back.
  - {roll: 22, page: 131, text: "The edge reaches their spine and saws at the wires.", effects: [{damage: 3d10}, {save: fort, dc: 14, failed: [{lose: agility, points: 3d6, held_by: nerve-damage}]}]}
  - {roll: 23, page: 131, text: "They and their leg part company at the knee.", effects: [{damage: 2d12}, {gain: bleeding, bleed: 1d3}, {save: fort, dc: 14, failed: [{gain: unconscious}]}, {gain: lost-leg}]}
  - {roll: 24, page: 131, text: "Off at the elbow. That sleeve will need pinning.", effects: [{damage: 2d12}, {gain: bleeding, bleed: 1d3}, {gain: lost-arm}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  # Pressure stops the damage, though the book has it held until the wound is treated.
  - {roll: 25, page: 131, text: "A red neckerchief spreads where they wore none.", effects: [{damage: 3d8}, {gain: bleeding, bleed: 1d3}]}
  - {roll: 26, page: 131, text: "The stroke opens their skull and lets the years out.", effects: [{damage: 3d12}, {lose: intelligence, points: 3d6, permanent: true}]}
  - {roll: 27, page: 131, text: "A low sweep, and one boot stays standing when they fall.", effects: [{damage: 3d8}, {gain: prone}, {gain: lost-foot, name: Lost foot, grants: [{name: Fit a peg, effects: [{end: lost-foot}, {gain: peg-leg}]}]}]}
  - {roll: 28, page: 131, text: "The edge slips neatly between the bones of their back.", effects: [{damage: 3d12}, {save: fort, dc: 15, failed: [{gain: paralysed}]}]}
  # To bleed out on a failed save is to drop to 0 hit points.
  - {roll: 29, page: 131, text: "Opened like a feed sack, they clutch at what spills.", effects: [{damage: 4d10}, {save: fort, dc: 15, failed: [{fall: dying}], passed: [{gain: gutted}]}]}
  - {roll: 30+, page: 131, text: "Their hat rolls away with their head still in it.", effects: [{fall: gone}]}
