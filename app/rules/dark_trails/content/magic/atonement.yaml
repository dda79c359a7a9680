# A d4 for each point of the natural roll. When a row's `atoning` condition ends, grace is restored.
id: atonement
name: Atonement
page: 49
dice: d4
luck: subtract
rows:
  - {text: "Guilt buckles the knees. It takes 1d4 hours of prayer, and until then all rolls are at −1d.", effects: [{gain: atoning, name: Wracked with guilt, modifiers: [{when: [roll], steps: -1}], grants: [{name: Kneel and pray, effects: [{gain: cursed, name: Praying, hours: 1d4, flags: [compelled], at_end: [{end: Wracked with guilt}]}]}]}]}
  - {text: "The good book burns its way out of their coat. Stunned for 1d4 rounds, and −1d with this power for 2d4 hours.", effects: [{gain: stunned, rounds: 1d4}, {gain: atoning, name: Burnt book, hours: 2d4, modifiers: [{when: [same_power], steps: -1}]}]}
  - {text: "The dead gather to point and whisper: −1d with this power for 24 hours.", effects: [{gain: atoning, name: Accused by the dead, hours: 24, modifiers: [{when: [same_power], steps: -1}]}]}
  - {text: "Lightning sears both hands: −1d to healing for 2d4 hours.", effects: [{gain: atoning, name: Seared hands, hours: 2d4, modifiers: [{when: [healing], steps: -1}]}]}
  - {text: "Demons maul their shadow. They have no bonus to Will saves for 2d4 hours.", effects: [{gain: atoning, name: Mauled shadow, hours: 2d4, count: will, modifiers: [{when: [will], bonus: -1}]}]}
  - {text: "The crucifix chain hangs them in the air, helpless for 1d6 rounds. They lose 1d4 Stamina.", effects: [{lose: stamina, points: 1d4}, {tally: 1d6, of: rounds}, {gain: helpless, rounds: tally}, {gain: atoning, name: Hanged by the chain, rounds: tally, story: true}]}
  - {text: "The earth cracks underfoot and throws them prone: −1d with this power for 2d4 hours.", effects: [{gain: prone}, {gain: atoning, name: Cast down, hours: 2d4, modifiers: [{when: [same_power], steps: -1}]}]}
  - {text: "They cough up a white asp, which bites and crumbles: −4 to miracles and healing until sunrise.", effects: [{gain: atoning, name: Asp-bitten, rounds: sunrise, modifiers: [{when: [casting], bonus: -4}]}]}
  - {text: "A plague wind takes 2 Strength, 2 Agility and 2 Stamina. They come back a point a day, and no magic hurries them.", effects: [{gain: atoning, name: Plague wind, days: 1, boosts: &plague {strength: -1, agility: -1, stamina: -1}}, {gain: atoning, name: Plague wind, days: 2, boosts: *plague}]}
  - {text: "An unseen whip lays their back open for 3d4 damage. No miracles for 24 hours.", effects: [{gain: atoning, name: Scourged, hours: 24, flags: [no_miracles]}, {damage: 3d4}]}
  - {text: "Mercy has a price. For 24 hours, or on their next healing, they take as damage whatever they heal, and only rest mends it.", effects: [{when: healing, then: [{gain: atoning, name: Blood price, hours: 24, flags: [blood_price]}], otherwise: [{gain: atoning, name: Blood price, flags: [blood_price]}]}]}
  - {text: "Locusts live on them for seven days, stripping the crops. No healing, and 1 Stamina lost each day.", effects: [{gain: atoning, name: Locusts, days: 7, flags: [no_healing], each_day: [{lose: stamina, points: 1}]}]}
  - {text: "Heaven shuts the door. No miracles until a DC 15 Will save, tried once a day. Charity may ease it.", effects: [{gain: atoning, name: Shut out, flags: [no_miracles], each_day: [{save: will, dc: 15, passed: [{end: Shut out}], failed: [{ask: "Has their charity made up what today’s Will save lacked?", then: [{end: Shut out}]}]}]}]}
  - {text: "Crows take both eyes. They grow back in seven days.", effects: [{gain: atoning, name: Eyeless, days: 7, modifiers: [{when: [attack, melee], bonus: -2}, {when: [attack, ranged], bonus: -4}, {when: [attacked], bonus: 2}]}]}
  - {text: "A blasphemer’s mark, where all can see: −2d when dealing with people, and beasts shun them. It lifts after Sunday confession and the gift of nine tenths of all they own.", effects: [{gain: atoning, name: Blasphemer’s mark, modifiers: [{when: [social], steps: -2}]}, {ask: "Have they confessed in church on a Sunday, and given up nine tenths of all they own? Take it off the sheet.", then: [{end: Blasphemer’s mark}]}]}
  - {text: "For 24 hours, an odd face on a miracle or a healing blesses a random enemy, or nobody.", effects: [{gain: atoning, name: Misdirected grace, hours: 24, flags: [misdirected]}]}
  - {text: "They stink of carrion for 1d6 days. Encounters are twice as likely, half are un-dead, and all go for the revelator.", effects: [&stink {ask: "Their stink doubles today’s chance of an encounter. Is there one?", then: [{when: coin, then: [{ask: "What finds them is un-dead. Bring it on."}], otherwise: [{ask: "What finds them is alive. Bring it on."}]}]}, {gain: atoning, name: Carrion stink, days: 1d6, flags: [draws_attacks], each_day: [*stink]}]}
  - {text: "Every liquid within 100 ft turns to blood, and everyone knows whose fault it is: −3d when dealing with people, until they save seven souls.", effects: [{gain: atoning, name: Water into blood, modifiers: [{when: [social], steps: -3}]}, {ask: "All liquid within 100 ft is blood: canteens, whiskey and elixirs. Strike it off."}, {ask: "Have they saved seven souls?", then: [{end: Water into blood}]}]}
  - text: Stigmata. No miracles or healing, and 1d4 Stamina lost each day. At 1 Stamina the wounds close, and it all comes back.
    effects: [{gain: atoning, name: Stigmata, flags: [no_miracles, no_healing], each_day: [{lose: stamina, points: 1d4, floor: 1}, {when: stamina, at_most: 1, then: [{heal: all, ability: stamina}, {end: Stigmata}]}]}]
  - roll: 20+
    text: "A flood follows them for seven days: −2d to all that they do outdoors, miracles included."
    effects:
      - &indoors {ask: "The storm’s −2d counts only outdoors. Are they under a roof?", then: [{when: bears, condition: Followed by storms, then: [&roof {gain: enchanted, name: Under a roof, text: The storm’s −2d is held off., until: forever, modifiers: [{when: [action], steps: 2}], grants: [{name: Go outside, free: true, uses: 1, effects: []}]}]}]}
      - gain: atoning
        name: Followed by storms
        days: 7
        modifiers: [{when: [action], steps: -2}]
        grants: [{name: Go indoors, free: true, effects: [*roof]}]
        on_fight: [{when: bears, condition: Under a roof, then: [{ask: "The storm waits outside. Is this fight in the open?", then: [{end: Under a roof}]}], otherwise: [*indoors]}]
        at_end: [{end: Under a roof}]
