id: holy-symbol
name: Holy Symbol
kind: miracle
page: 101
range: 20 ft or more
text: "Burns the unholy: the un-dead, demons, things not born on Earth, the Damned and willing servants of the Elder Gods."
tables:
  manifestation:
    rows:
      - The symbol lights everything for 60 ft.
      - {text: "A cross blazes on the revelator’s brow, and the brand never fades.", effects: [{gain: changed, name: Branded brow, story: true}]}
      - A finger draws the sign in fire on the air.
      - The symbol burns, and neither it nor the hand is harmed.
rows:
  - {roll: 1, fails: plain, text: "A fall from grace."}
  - {roll: 2-11, fails: plain, text: "No answer comes, and grace wears thinner."}
  - roll: 12-13
    rounds: 1d4
    text: One unholy creature within 20 ft takes 1d8 fire, and catches fire half the time. It takes 1d8 again each round for 1d4 rounds, or until it makes a Will save against the check.
    effects: [{pick: foes, within: 20, up_to: 1, prompt: &which "Which of the unholy burn?", then: [{damage: 1d8, kind: fire}, {when: coin, then: [{gain: on-fire}]}, {gain: cursed, name: Divine wrath, flags: [waits], text: "1d8 damage each round.", shake: {test: will, dc: same, topic: magic}, each_round: [{damage: 1d8, kind: fire}]}]}]
  - roll: 14-17
    rounds: 1d4+CL
    text: 1d4 unholy creatures within 20 ft take 1d8 fire, and catch fire half the time. Each takes 1d8 again each round for 1d4 + level rounds, or until it makes a Will save against the check.
    effects: [{pick: foes, within: 20, up_to: 1d4, prompt: *which, then: [{damage: 1d8, kind: fire}, {when: coin, then: [{gain: on-fire}]}, {gain: cursed, name: Divine wrath, flags: [waits], text: "1d8 damage each round.", shake: {test: will, dc: same, topic: magic}, each_round: [{damage: 1d8, kind: fire}]}]}]
  - roll: 18-19
    rounds: 1d6
    text: 1d4 unholy creatures within 30 ft take 1d10 fire, catch fire half the time, and turn from the revelator to the others. Each takes 1d10 again each round for 1d6 rounds, or until it makes a Will save against the check.
    effects: [{pick: foes, within: 30, up_to: 1d4, prompt: *which, then: [{damage: 1d10, kind: fire}, {when: coin, then: [{gain: on-fire}]}, {gain: cursed, name: Divine wrath, flags: [waits], text: "1d10 damage each round.", shake: {test: will, dc: same, topic: magic}, each_round: [{damage: 1d10, kind: fire}]}, {gain: cursed, name: Shuns the revelator, text: "Will not attack the revelator.", versus: true, flags: [shuns]}]}]
  - roll: 20-23
    rounds: 1d6+CL
    text: The revelator rises 20 ft. 1d8 jets of flame strike unholy creatures within 50 ft for 1d10, and set them on fire three times in four. Each takes 1d10 again each round for 1d6 + level rounds, or until it makes a Will save against the check.
    effects: [&aloft {gain: enchanted, name: Aloft, text: "20 ft up, and out of any melee.", flags: [aloft]}, &jets {pick: foes, within: 50, up_to: 1d8, prompt: *which, then: [{damage: 1d10, kind: fire}, {when: coin, chance: 75, then: [{gain: on-fire}]}, {gain: cursed, name: Divine wrath, flags: [waits], text: "1d10 damage each round.", shake: {test: will, dc: same, topic: magic}, each_round: [{damage: 1d10, kind: fire}]}]}]
  - roll: 24-27
    page: 102
    rounds: 1d8+CL
    text: The revelator rises 20 ft, ablaze, with +4 to AC, saves and damage for 1d8 + level rounds. 1d8 jets strike unholy creatures within 50 ft for 1d10, and set them on fire three times in four. Each takes 1d10 again each round until it makes a Will save against the check.
    effects: [{gain: enchanted, text: "+4 to AC, saves and damage.", modifiers: [{when: [ac], bonus: 4}, {when: [save], bonus: 4}, {when: [damage], bonus: 4}]}, *aloft, *jets]
  - roll: 28-31
    rounds: 1d10+CL
    text: The sign brands 1d10 unholy creatures within 60 ft. They take 1d16 and catch fire, and take 1d16 again each round for 1d10 + level rounds, or until they make a Will save against the check.
    effects: [{pick: foes, within: 60, up_to: 1d10, prompt: *which, then: [{damage: 1d16, kind: fire}, {gain: on-fire}, {gain: cursed, name: Divine wrath, flags: [waits], text: "1d16 damage each round.", shake: {test: will, dc: same, topic: magic}, each_round: [{damage: 1d16, kind: fire}]}]}]
  - roll: 32+
    rounds: 1d10+CL
    text: The sign brands every unholy creature that the revelator chooses within 60 ft. They take 3d12 and catch fire, and take 3d12 again each round for 1d10 + level rounds, or until they make a Will save against the check.
    effects: [{pick: foes, within: 60, up_to: all, prompt: *which, then: [{damage: 3d12, kind: fire}, {gain: on-fire}, {gain: cursed, name: Divine wrath, flags: [waits], text: "3d12 damage each round.", shake: {test: will, dc: same, topic: magic}, each_round: [{damage: 3d12, kind: fire}]}]}]
