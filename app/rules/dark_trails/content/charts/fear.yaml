# The bearer is the frightened character. `versus` ties a condition to the source of the fear.
id: fear
name: Fear
rows:
  - {roll: 1 or less, page: 68, text: "Gooseflesh, and feet like fence posts.", effects: [{gain: stunned, rounds: 1}, {gain: rattled, rounds: 1d3}]}
  - {roll: 2, page: 68, text: "Dry heaves, loud enough to put everybody off their stroke.", effects: [{gain: retching, rounds: 1}, {gain: distracted, to: allies}]}
  - {roll: 3, page: 68, text: "Their fingers forget what they were holding.", effects: [{weapon: dropped}]}
  - {roll: 4, page: 68, text: "Ice climbs the spine and locks the jaw.", effects: [{gain: frozen, rounds: 1d4}]}
  - {roll: 5, page: 68, text: "The bladder quits, and the thing can smell it.", effects: [{gain: marked, versus: true}, {gain: stunned, rounds: 1d4}, {gain: soiled}]}
  - {roll: 6, page: 68, text: "A scream comes out and will not stop.", effects: [{tally: 1d6, of: rounds}, {gain: screaming, rounds: tally}, {gain: given-away, rounds: tally, to: allies}]}
  - {roll: 7, page: 68, text: "No need to outrun it, only the others. They bolt.", effects: [{gain: fleeing, rounds: 1d6}]}
  - {roll: 8, page: 68, text: "Down on their knees, six years old again, begging.", effects: [{tally: 1d6, of: rounds}, {gain: stunned, rounds: tally}, {gain: kneeling, rounds: tally}]}
  - {roll: 9, page: 68, text: "The sight is branded behind their eyelids until they master it.", effects: [{gain: reeling, until: forever, shake: {test: grit, dc: same}}]}
  - {roll: 10, page: 68, text: "Nothing personal: they shove a friend in front.", effects: [{when: has_ally, then: [{gain: hiding-behind, rounds: 1}, {gain: shoved-forward, rounds: 1, to: ally}]}]}
  - {roll: 11, page: 68, text: "They faint dead away, and stay so until somebody rouses them.", effects: [{gain: unconscious}]}
  - {roll: 12, page: 68, text: "The mind burns the whole ledger. Why are they here?", effects: [{gain: amnesia}]}
  - {roll: 13, page: 68, text: "It picks them out as the lame calf of the herd.", effects: [{gain: easy-prey, rounds: 1d6, versus: true}]}
  - {roll: 14, page: 68, text: "They have dreamed this thing, and they know how the dream ends.", effects: [{tally: 1d8, of: rounds}, {gain: death-marked, rounds: tally, versus: true}, {gain: shaky, rounds: tally}]}
  - {roll: 15, page: 68, text: "It is suddenly all very funny. Nobody else is laughing.", effects: [{tally: 1d6, of: rounds}, {gain: cackling, rounds: tally}, {gain: unnerved, rounds: tally, to: allies}, {gain: given-away, rounds: tally, to: allies}]}
  - {roll: 16, page: 69, text: "Up comes supper, and it is catching.", effects: [{tally: 1d8, of: rounds}, {gain: retching, rounds: tally}, {gain: queasy, rounds: tally, to: allies}]}
  - {roll: 17, page: 69, text: "Half the face goes slack, and the words come out as mush.", effects: [{gain: slurring, days: 1d3}]}
  - {roll: 18, page: 69, text: "Terror curdles to fury. They charge, and will not stop at the enemy.", effects: [{tally: 1d8, of: rounds}, {gain: berserk, rounds: tally}, {gain: charging-the-horror, rounds: tally, versus: true}]}
  - {roll: 19, page: 69, text: "Maybe it spares those who change sides. They turn on a friend.", effects: [{gain: turncoat, name: Turncoat, flags: [waits], shake: {test: grit, dc: same}}, {attack: bearer, to: ally, deadliest: true}]}
  - {roll: 20, page: 69, text: "If somebody must die here, let it be them. They step out in front.", effects: [{gain: martyr}]}
  - {roll: 21, page: 69, text: "Everything lets go at once, and the lights go out.", effects: [{gain: unconscious, rounds: 1d10, until: aid}, {gain: soiled}]}
  # Here and in row 24 the first wound comes before any chance to recover.
  - {roll: 22, page: 69, text: "Better no eyes at all. Their nails go to work.", effects: [{gain: clawing, name: Clawing at their eyes, flags: [waits], shake: {test: grit, dc: same}}, {lose: stamina, points: 1d6}, {when: stamina, at_most: 0, then: [{gain: blinded, until: magic}]}]}
  - {roll: 23, page: 69, text: "They drop in a fit, heels drumming the dirt.", effects: [{gain: seizure, rounds: 1d12}, {gain: prone}]}
  - {roll: 24, page: 69, text: "To show it they do not fear death, they turn their weapon inward.", effects: [{gain: self-harm, name: Turned on themselves, flags: [waits], shake: {test: grit, dc: same}}, {damage: weapon}, {when: gun, then: [{weapon: fired}]}, {ask: "is the horror dull-witted enough to ignore them?", then: [{when: bears, condition: self-harm, then: [{gain: ignored, name: Left for dead}]}]}]}
  - {roll: 25, page: 69, text: "Scared blind. No doctor will mend it.", effects: [{gain: blinded, until: magic}]}
  - {roll: 26, page: 69, text: "They run, and some part of them never stops.", effects: [{gain: fleeing, rounds: 1d10}, {gain: minor-phobia}]}
  - {roll: 27, page: 69, text: "They crawl far down inside themselves and bar the door.", effects: [{gain: helpless, rounds: 1d10}, {gain: minor-phobia}]}
  - {roll: 28, page: 69, text: "A stroke fells them, and their hair is snow before they land.", effects: [{gain: prone}, {lose: all, points: 1d6, permanent: true}, {gain: helpless}, {gain: white-haired}]}
  - {roll: 29, page: 69, text: "A fist closes on the heart.", effects: [{gain: prone}, {save: fort, dc: 15, failed: [{gain: white-haired}, {tally: 1d20, of: years aged}, {ask: "if the body is rolled and they live, are they now in their dotage?", then: [{ask: "does age cost them 1d6 Strength?", then: [{lose: strength, points: 1d6, permanent: true}]}, {ask: "does age cost them 1d6 Agility?", then: [{lose: agility, points: 1d6, permanent: true}]}, {ask: "does age cost them 1d6 Stamina?", then: [{lose: stamina, points: 1d6, permanent: true}]}]}, {fall: dead}]}]}
  - {roll: 30+, page: 69, text: "The soul takes one look and leaves without the body.", effects: [{fall: gone}]}
