id: minor-corruption
name: Minor corruption
page: 86
dice: d10
luck: corruption
rows:
  - {roll: 1 or less, text: "A snake’s face, its scales cracked and weeping pink.", effects: [{gain: changed, name: Snake’s face, story: true}]}
  - {text: "One leg outgrows the other by 1d6 inches.", effects: [{tally: 1d6, of: inches}, {gain: changed, name: Lopsided gait, story: true}]}
  - {text: "Something happens to the eyes.", effects: [{consult: strange-eyes}]}
  - {text: "Every finger gains a knuckle. The hands move like spiders.", effects: [{gain: changed, name: Spider fingers, story: true}]}
  - {text: "Something from outside has put its brand on them, and it never stops smouldering.", effects: [{gain: changed, name: Smouldering brand, story: true}]}
  - {text: "One feature turns bestial: a snout, say, or a forked tongue. Settle it with the judge.", effects: [{gain: changed, name: Bestial feature, story: true}]}
  - {text: "They have seen the red desert that is coming, and will sweat and thirst ever after.", effects: [{gain: changed, name: Parched, story: true}]}
  - {text: "The spell leaves its likeness on them: scorched by fire, run like wax by acid.", effects: [{gain: changed, name: Spell-scarred, story: true}]}
  - text: A whiskey demon’s grub settles in the gut and yellows the skin. A day without a pint, and it chews, for −1d to all rolls.
    effects: [{gain: changed, name: Whiskey grub, each_day: [{ask: "Have they gone a day without a pint of whiskey?", then: [{gain: confused, name: Gnawed by the grub, hours: 24}]}]}]
  - {roll: 10+, text: "Something vast looks in on their mind. They are out cold for 1d6 hours, or until roughly woken.", effects: [{gain: unconscious, hours: 1d6, until: aid}]}
