id: major-corruption
name: Major corruption
page: 87
dice: d10
luck: corruption
rows:
  - roll: 1 or less
    text: A parasite from elsewhere latches on for life. They drop 1d20 pounds, and lose 1 Stamina for good each month for 1d6 months.
    effects: [{tally: 1d20, of: pounds}, {gain: changed, name: Parasite, story: true}, {one_off: wasting}]
  - text: A hole in the belly leaks sweet black syrup. Within 1d30 days they bear a demon kitten, lying prone for 1d10 rounds, and shield it until it escapes. On the day, each fight brings it on unless they make a DC 12 Fortitude save.
    effects: [{one_off: due_date}]
  - {text: "A viper’s eyes, a jaw that unhinges, cold blood, and a taste for small game swallowed whole.", effects: [{gain: changed, name: Viper’s jaw, story: true}]}
  - {text: "One arm is a purple, suckered tentacle. It never drops anything, and has +2d to grab and hold.", effects: [{gain: changed, name: Tentacle arm, immune_to: [disarming], modifiers: [{when: [grapple], steps: 2}]}]}
  - text: Long fingers with black claws, which deal 1d6. Handling things is at −2.
    effects: [{gain: changed, name: Black claws, modifiers: [{when: [handling], bonus: -2}], grants: [{name: Claw, effects: [{pick: foes, prompt: "Who is clawed?", then: [{bolt: Claw, melee: true, damage: 1d6, wound: slashing}]}]}]}]
  - {text: "Horns, which grow an inch with each spell, up to 18. They can be filed only by moonlight, and no town will stand for them.", effects: [{gain: changed, name: Horns, on_cast: [{one_off: horns}], grants: [{name: File them by moonlight, free: true, effects: [{end: Grown horns}]}]}]}
  - {text: "Chalk skin, and oily black hair that reeks of sulphur: −1d when dealing with people. An hour of bare sun gives −1 to physical rolls.", effects: [{gain: changed, name: Chalk and sulphur, grants: [{name: Spend an hour in the sun, free: true, effects: [{gain: cursed, name: Sunburnt, text: −1 to physical rolls., days: 1, modifiers: [{when: [physical], bonus: -1}]}]}], modifiers: [{when: [social], steps: -1}]}]}
  - {text: "A forked tongue, and black eyes full of foreign stars. Best cover up in town.", effects: [{gain: changed, name: Starry eyes, story: true}]}
  - {text: "Their skin keeps peeling, and they must eat it or lose their magic. Holding off takes a DC 15 Will save.", effects: [{gain: changed, name: Skin-eater, grants: [{name: Refuse to eat it, free: true, effects: [{save: will, dc: 15, passed: [{gain: cursed, name: Fasting, text: No spells until they eat again., until: effort, remedy: Eat the skin, flags: [no_spells]}]}]}]}]}
  - {roll: 10+, text: "No mirror shows them, and their shadow has horns and a tail.", effects: [{gain: changed, name: Devil’s shadow, story: true}]}
