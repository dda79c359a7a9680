id: lead-spitter
name: Lead Spitter
kind: spell
page: 107
range: Varies
text: Put a bullet in your mouth, and be the gun. The attacks add Intelligence and level, can crit, never fumble, and flip no card.
tables:
  manifestation:
    rows:
      - {text: "A flash and a bang, like any honest pistol.", effects: &teeth [{when: bears, condition: Bullet teeth, then: [{one_off: bullet_teeth}]}]}
      - {text: "The lips push out into a fleshy gun barrel. It is hard not to laugh.", effects: *teeth}
      - {text: "The lips burn off for a round, and the spit sizzles on the lead.", effects: *teeth}
  miscast:
    page: 108
    dice: d6
    luck: add
    rows:
      - {roll: 0 or less, text: Major corruption and a misfire., effects: [{consult: major-corruption}, {consult: misfire}]}
      - {roll: 1-2, text: Corruption., effects: [{consult: corruption}]}
      - {roll: 3+, text: A misfire., effects: [{consult: misfire}]}
  corruption:
    rows:
      - {text: "Black spit stains their gums and lips for good: −1 when dealing with people.", effects: [{gain: changed, name: Black spit, modifiers: [{when: [social], bonus: -1}]}]}
      - {text: "Gun smoke curls out with every word: −1 when dealing with people.", effects: [{gain: changed, name: Smoking mouth, modifiers: [{when: [social], bonus: -1}]}]}
      - {text: "Each casting turns 1d2 more teeth into bullets.", effects: [{gain: changed, name: Bullet teeth}]}
  misfire:
    page: 108
    rows:
      - {text: "It fizzes on the tongue, for 1 damage.", effects: [{damage: 1}]}
      - {text: "It glows like a coal, for 1d3 damage.", effects: [{damage: 1d3}]}
      - {text: "It bursts an inch from the nose. A face full of soot, and −2 to actions for 1d3 rounds.", effects: [{gain: rattled, name: Sooty, rounds: 1d3}]}
      - {text: "Gulp. 1d6 damage, and −2 to actions for 1d4+1 rounds.", effects: [{damage: 1d6}, {gain: rattled, name: Swallowed the bullet, rounds: 1d4+1}]}
rows:
  - {roll: 1, page: 108, fails: lost, text: "The spell is lost, and it turns on its caster.", effects: [{consult: miscast}]}
  - {roll: 2-11, fails: lost, text: "Nothing, and the spell is lost for 24 hours."}
  - roll: 12-13
    text: One bullet, for 1d8, at ranges of 25/50/75 ft. It adds Intelligence and level to hit.
    effects: [{pick: foes, up_to: 1, repeat: true, prompt: &whom "Who gets the lead?", then: [{bolt: Spat bullet, using: [intelligence, level], wound: firearms, damage: 1d8, ranges: [25, 50, 75]}]}]
  - roll: 14-17
    text: Two bullets, for 1d8 each, at ranges of 25/50/75 ft. They add Intelligence and level to hit.
    effects: [{pick: foes, up_to: 2, repeat: true, prompt: *whom, then: [{bolt: Spat bullet, using: [intelligence, level], wound: firearms, damage: 1d8, ranges: [25, 50, 75]}]}]
  - roll: 18-19
    text: Two bullets, for 1d10 each, at ranges of 35/70/140 ft. They add Intelligence and level to hit.
    effects: [{pick: foes, up_to: 2, repeat: true, prompt: *whom, then: [{bolt: Spat bullet, using: [intelligence, level], wound: firearms, damage: 1d10, ranges: [35, 70, 140]}]}]
  - roll: 20-23
    text: Three bullets, for 1d10 each, at ranges of 35/70/140 ft. They add Intelligence and level to hit.
    effects: [{pick: foes, up_to: 3, repeat: true, prompt: *whom, then: [{bolt: Spat bullet, using: [intelligence, level], wound: firearms, damage: 1d10, ranges: [35, 70, 140]}]}]
  - roll: 24-27
    text: Four bullets, for 1d10 each, at ranges of 35/70/140 ft. They add Intelligence and level to hit, and whoever is hit makes a DC 12 Reflex save or falls prone.
    effects: [{pick: foes, up_to: 4, repeat: true, prompt: *whom, then: [{bolt: Spat bullet, using: [intelligence, level], wound: firearms, damage: 1d10, ranges: [35, 70, 140], then: [{save: ref, dc: 12, topic: magic, failed: [{gain: prone}]}]}]}]
  - roll: 28-29
    text: A hail of lead over 20 ft, up to 60 ft off, needing only AC 10 unless magic protects them. Whoever is hit takes 4d8 + level and falls prone. A DC 16 Reflex save halves it and keeps their feet.
    effects: [{pick: anyone, up_to: all, prompt: "Who is under the hail?", then: [{bolt: Hail of lead, using: [intelligence, level], wound: firearms, ac: 10, then: [{save: ref, dc: 16, topic: magic, failed: [{damage: 4d8+CL}, {gain: prone}], passed: [{damage: 4d8+CL, half: true}]}]}]}]
  - roll: 30+
    rounds: 1d4
    text: A Gatling mouth. For 1d4 rounds, standing still, the caster fires 2d4 bullets a round at any targets, for 1d8 + level each. They add Intelligence and level to hit.
    effects: [&burst {pick: foes, up_to: 2d4, repeat: true, prompt: *whom, then: [{bolt: Spat bullet, using: [intelligence, level], wound: firearms, damage: 1d8+CL}]}, {gain: enchanted, begun: true, flags: [no_speed], grants: [{name: Spit a burst, effects: [*burst]}, {name: Stop and move, free: true, effects: [{end: Lead Spitter}]}]}]
