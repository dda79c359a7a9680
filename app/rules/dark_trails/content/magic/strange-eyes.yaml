id: strange-eyes
name: Strange eyes
page: 86
rows:
  - {text: "Blank white, and faintly aglow in the dark.", effects: [{gain: changed, name: White eyes, story: true}]}
  - {text: "Yellow-green and slitted like a cat’s. Folk will talk of deviltry.", effects: [{gain: changed, name: Slit eyes, story: true}]}
  - {text: "A fish’s, lidless and always running.", effects: [{gain: changed, name: Fish eyes, story: true}]}
  - {text: "A serpent’s.", effects: [{gain: changed, name: Serpent eyes, story: true}]}
  - {text: "They weep blood, day and night.", effects: [{gain: changed, name: Bleeding eyes, story: true}]}
  - {text: "Frosted over, like a blind man’s.", effects: [{gain: changed, name: Frosted eyes, story: true}]}
