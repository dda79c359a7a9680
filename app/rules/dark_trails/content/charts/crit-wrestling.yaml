id: crit-wrestling
name: Wrestling crit
rows:
  # The ally who is hit is the wrestler's.
  - {roll: 0 or less, page: 132, text: "A grand move, with no thought spared for friends in the front row.", effects: [{damage: 1d8}, {when: has_ally, to: other, then: [{damage: 1d4, to: others_ally}]}]}
  - {roll: 1, page: 132, text: "Their fist is wrung until the hide comes off.", effects: [{damage: 1d6}, {weapon: dropped}]}
  - {roll: 2, page: 132, text: "Both ears boxed at once. All they hear is Sunday morning.", effects: [{damage: 2d4}, {gain: deafened, rounds: 1d4}]}
  - {roll: 3, page: 132, text: "A twist and a shove: their weapon goes one way and they go another, a few paces each.", effects: [{weapon: dropped}, {one_off: parted}]}
  - {roll: 4, page: 132, text: "The edge of a hand finds their neck, and the lamp gutters.", effects: [{damage: 1d6}, {save: fort, dc: 12, failed: [{gain: unconscious, rounds: 1d2}]}]}
  # The book gives the stun no length: it lasts just long enough for the second attack.
  - {roll: 5, page: 132, text: "An elbow to the temple leaves them standing politely for the next one.", effects: [{attack: other, to: bearer}]}
  - {roll: 6, page: 132, text: "A whole wrestler comes down on one foot, and it is theirs.", effects: [{tally: 1d5, of: toes}, {damage: 1d8}, {gain: stomped-foot, rounds: 1d4}]}
  - {roll: 7, page: 132, text: "Up, over and down on their spine. The ground does not give.", effects: [{damage: 1d10}, {gain: cracked-spine, hours: 48}]}
  - {roll: 8, page: 132, text: "The heel of a hand moves their nose indoors.", effects: [{damage: 1d10}, {gain: ruined-nose}]}
  - {roll: 9, page: 132, text: "A fist sinks into their kidney like a post into mud.", effects: [{damage: 1d12}, {save: fort, dc: 13, failed: [{gain: unconscious, rounds: 1d4}]}]}
  - {roll: 10, page: 132, text: "A spinning boot sends their kneecap around the side.", effects: [{damage: 1d12}, {gain: kneeling}, {gain: in-pain}]}
  - {roll: 11, page: 132, text: "They meet an arm like a low branch, jaw first.", effects: [{damage: 1d14}, {save: fort, dc: 13, failed: [{gain: unconscious, rounds: 1d6}]}, {gain: broken-jaw}]}
  # The book gives neither penalty an end: a doctor restores the balance, and magic the ear.
  - {roll: 12, page: 132, text: "The wrestler borrows an ear and does not give it back.", effects: [{damage: 2d8}, {gain: ringing-head}, {gain: lost-ear}]}
  - {roll: 13, page: 132, text: "They hit the ground so hard that a shoulder jumps its track.", effects: [{damage: 3d6}, {gain: useless-arm}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  - {roll: 14, page: 132, text: "One hooked finger, one empty socket.", effects: [{damage: 1d16}, {gain: gouged-eye}]}
  - {roll: 15, page: 132, text: "They are upended and set like a fence post, hat end down.", effects: [{damage: 1d16}, {save: fort, dc: 13, failed: [{gain: paralysed, days: 1d3}]}]}
  - {roll: 16, page: 132, text: "A jab to the throat leaves them sipping air.", effects: [{damage: 1d14}, {gain: crushed-windpipe}]}
  - {roll: 17, page: 132, text: "A flying heel shuts their mouth with the tongue still out.", effects: [{tally: 1d8, of: teeth}, {damage: 2d12}, {gain: bleeding, bleed: 1d2, rounds: 1d6}, {gain: bitten-tongue}]}
  - {roll: 18, page: 133, text: "An open hand falls like a hatchet, and their collarbone is the kindling.", effects: [{damage: 3d8}, {gain: in-pain}]}
  - {roll: 19, page: 133, text: "The wrestler takes a fistful of hair, and all that it grew on.", effects: [{damage: 2d10}, {gain: bleeding, bleed: 1d4, rounds: 1d6, until: aid}, {gain: scalped}]}
  # The book gives the faint no length: it lasts until somebody rouses them.
  - {roll: 20, page: 133, text: "The hold tightens until their arm has a second elbow.", effects: [{damage: 2d12}, {save: fort, dc: 14, failed: [{gain: unconscious}]}, {gain: useless-arm}, {when: armed, then: [{when: coin, then: [{weapon: dropped}]}]}]}
  # Here and in row 26 the book does not call the loss permanent, so it heals.
  - {roll: 21, page: 133, text: "Legs lock around their neck and bulldog them into the dirt.", effects: [{damage: 3d12}, {save: fort, dc: 12, failed: [{lose: agility, points: 2d6}]}]}
  # The book does not say when they can stand again: once a doctor sets the leg.
  - {roll: 22, page: 133, text: "An elbow drops out of a clear sky and breaks their thigh wide open.", effects: [{damage: 3d12}, {gain: bleeding, bleed: 1d3}, {gain: downed, until: doctor}]}
  # Magic cures this, as on the blunt chart.
  - {roll: 23, page: 133, text: "A knee comes up, and the family tree comes down.", effects: [{damage: 4d6}, {gain: stunned, rounds: 1d8}, {gain: sterile}]}
  - {roll: 24, page: 133, text: "A flying knee flattens their chest like a stepped-on bellows.", effects: [{damage: 3d12}, {save: fort, dc: 15, failed: [{gain: crushed-lungs}]}]}
  - {roll: 25, page: 133, text: "Fingers like talons open the side of their neck.", effects: [{damage: 3d8}, {gain: bleeding, bleed: 1d3}]}
  - {roll: 26, page: 133, text: "Dropped on their crown, they come up shorter and a good deal simpler.", effects: [{damage: 3d12}, {lose: intelligence, points: 3d6}]}
  # The book names no cure: magic, as in row 24.
  - {roll: 27, page: 133, text: "The grip on their throat would do a hangman proud.", effects: [{save: fort, dc: 15, failed: [{gain: suffocating}]}]}
  - {roll: 28, page: 133, text: "They are hoisted high and bent the wrong way, like a wishbone.", effects: [{damage: 3d12}, {save: fort, dc: 15, failed: [{gain: paralysed}]}]}
  # To bleed out on a failed save is to drop to 0 hit points.
  - {roll: 29, page: 133, text: "Both heels land in their belly and start digging the grave.", effects: [{damage: 4d12}, {save: fort, dc: 16, failed: [{fall: dying}], passed: [{gain: internal-bleeding, bleed: 1d4, until: doctor}]}]}
  - {roll: 30+, page: 133, text: "One twist, one heave, and the head comes up like a turnip, root and all.", effects: [{fall: gone}]}
