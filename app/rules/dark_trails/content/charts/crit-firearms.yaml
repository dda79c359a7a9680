# Where the book rolls for left or right, a coin says whether the weapon hand is the one hit.
id: crit-firearms
name: Firearm crit
rows:
  # "Full damage" is read as maximum, as on the blunt chart, and the rest of the round as one round.
  - {roll: 0 or less, page: 126, text: "The slug hits solid and sets them back on their heels.", effects: [{one_off: full_damage}, {gain: flinching, rounds: 1}]}
  # Whoever holds no weapon is treated as a creature.
  - {roll: 1, page: 126, text: "Lead burns across their wrist, and they snatch it back.", effects: [{when: armed, then: [{when: coin, then: [{weapon: dropped}]}], otherwise: [{gain: stung, rounds: 1}]}]}
  - {roll: 2, page: 126, text: "A rib stops the bullet, and the bullet stops them.", effects: [{damage: 2d4}, {gain: stunned, rounds: 1}]}
  - {roll: 3, page: 126, text: "Through the elbow. Everything below it goes to sleep.", effects: [{damage: 3d4}, {weapon: dropped}, {gain: numb-limb, rounds: 1d6}]}
  - {roll: 4, page: 126, text: "A hole opens in their calf, and the leg goes out from under them.", effects: [{damage: 2d6}, {gain: prone, rounds: 1}, {gain: limping, rounds: 1d4}]}
  # Half the time the wild shot goes toward one of their own side, and must still roll to hit.
  - {roll: 5, page: 126, text: "An arm jerks wild, and anything it holds goes off or goes flying.", effects: [{damage: 2d6}, {when: armed, then: [{when: coin, then: [{when: shooter, then: [{when: has_ally, then: [{when: coin, then: [{attack: bearer, to: ally}], otherwise: [{weapon: fired}]}], otherwise: [{weapon: fired}]}], otherwise: [{tally: 1d30, of: feet away}, {weapon: dropped}]}]}]}]}
  - {roll: 6, page: 126, text: "The ball creases their temple and shows them stars.", effects: [{damage: 1d8}, {save: fort, dc: same, failed: [{gain: stunned, rounds: 1d4}]}]}
  - {roll: 7, page: 126, text: "A bullet skins the knuckles of their fighting hand.", effects: [{damage: 1d8}, {weapon: dropped}, {gain: in-pain}]}
  - {roll: 8, page: 126, text: "Their collarbone snaps like a dry stick.", effects: [{damage: 1d10}, {save: fort, dc: same, failed: [{gain: stunned, rounds: 1d6}]}]}
  # One save at once, and another each round until it passes.
  - {roll: 9, page: 126, text: "Gutshot. They taste blood, and the ground looks mighty inviting.", effects: [{damage: 1d12}, {save: fort, dc: 13, failed: [{gain: downed, shake: {test: fort, dc: 13}}]}]}
  - {roll: 10, page: 126, text: "There goes the kneecap, and the dancing with it.", effects: [{damage: 1d12}, {gain: lame}]}
  - {roll: 11, page: 126, text: "Lead clips their hip and screws them into the dirt.", effects: [{damage: 1d12}, {gain: downed, rounds: 1d4}]}
  - {roll: 12, page: 126, text: "In one side of the jaw and out the other. No more beefsteak.", effects: [{damage: 1d14}, {save: fort, dc: 13, failed: [{gain: unconscious, rounds: 1d6}]}, {gain: broken-jaw}]}
  # The row's +1d takes the place of the usual modifiers for lying prone.
  - {roll: 13, page: 126, text: "One in the shoulder lays them out flat, studying the sky.", effects: [{damage: 1d14}, {gain: sprawled}]}
  - {roll: 14, page: 126, text: "The slug rattles around their ribs until it finds a lung.", effects: [{tally: 1d4, of: ribs}, {damage: 2d12}, {gain: collapsed-lung}]}
  # The book gives neither penalty an end: a doctor restores the balance, and magic the ear.
  - {roll: 15, page: 126, text: "An ear is there, and then it is not. Their hat will never sit right.", effects: [{damage: 2d8}, {gain: ringing-head}, {gain: lost-ear}]}
  - {roll: 16, page: 127, text: "The shot parts their hair to the bone, and blood fills their eyes.", effects: [{damage: 2d12}, {gain: blinded, rounds: 1d8}]}
  - {roll: 17, page: 127, text: "The smoke clears, and they are short a hand.", effects: [{damage: 3d6}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}, {gain: lost-hand}]}
  - {roll: 18, page: 127, text: "Their belly opens, and it takes a hand to keep it closed.", effects: [{damage: 2d12}, {gain: belly-wound}, {gain: internal-bleeding, bleed: 1d2, until: doctor}]}
  - {roll: 19, page: 127, text: "Daylight shows through both cheeks.", effects: [{damage: 3d6}, {gain: bleeding, bleed: 1d2, rounds: 1d8, until: doctor}, {gain: torn-cheeks}]}
  - {roll: 20, page: 127, text: "They breathe through a new hole, and it whistles like a kettle.", effects: [{damage: 3d8}, {gain: stunned, rounds: 1d4}, {gain: mute}]}
  # Shock is helplessness, as the piercing chart has it.
  - {roll: 21, page: 127, text: "The bullet takes their nose along with it. Children will stare.", effects: [{damage: 3d8}, {gain: helpless, rounds: 1d6}, {gain: disfigured}]}
  - {roll: 22, page: 127, text: "The ball puts out an eye and takes up lodging there.", effects: [{damage: 3d8}, {gain: one-eyed}]}
  - {roll: 23, page: 127, text: "It misses everything in their chest but the backbone.", effects: [{damage: 3d8}, {save: fort, dc: 15, failed: [{gain: paralysed}]}]}
  - {roll: 24, page: 127, text: "Lead buries itself in their shoulder, and the arm drops like a cut rein.", effects: [{damage: 4d6}, {gain: useless-arm}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  - {roll: 25, page: 127, text: "They bite the bullet, and the bullet wins.", effects: [{tally: 1d8, of: teeth}, {damage: 3d8}, {gain: bleeding, bleed: 1, rounds: 1d6}, {save: fort, dc: 10, failed: [{gain: choking, rounds: 1d6}]}]}
  - {roll: 26, page: 127, text: "The slug takes the long way to their liver. The blood comes nearly black.", effects: [{damage: 3d8}, {save: fort, dc: 14, failed: [{gain: unconscious, rounds: 1d6}]}, {gain: internal-bleeding, bleed: 1d3, until: doctor}]}
  - {roll: 27, page: 127, text: "Their thigh breaks under them and pumps like a new well.", effects: [{damage: 3d12}, {gain: prone}, {gain: bleeding, bleed: 1d3, until: doctor}]}
  # To "bleed out" on a failed save is to drop to 0 hit points.
  - {roll: 28, page: 127, text: "A whisker from the heart, and every beat spends more of them.", effects: [{damage: 3d12}, {save: fort, dc: 15, failed: [{fall: dying}], passed: [{gain: bleeding, bleed: 1d3}]}]}
  - {roll: 29, page: 127, text: "Dead centre. They lie gasping, with time for a prayer if it is a short one.", effects: [{gain: prone}, {gain: heart-shot, rounds: level, until: magic}]}
  - {roll: 30+, page: 127, text: "Right between the eyes. Somebody fetch the undertaker.", effects: [{fall: gone}]}
