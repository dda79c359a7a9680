id: instant-cactus
name: Instant Cactus
kind: spell
page: 105
range: 30 ft
text: Full-grown cactus, out of any patch of dirt, for good. Shifting one takes a DC 20 Strength check. Whoever is stuck in one needs 2d6 rounds and a DC 15 Reflex save to get out unhurt, and has −2 to actions until doctored. Running into one hurts like a fall, with no bones broken.
tables:
  manifestation:
    page: 106
    kept: true
    rows: [Prickly pear., Organ pipe., Blue myrtle., Teddy bear cholla., Fishhook barrel., Ocotillo., Tree cholla., Saguaro.]
  manifestation-limbs:
    name: Limbs
    page: 106
    kept: true
    dice: 1d12+1
    rows: [{roll: 2-13, text: That many limbs on each.}]
  miscast:
    page: 106
    dice: d6
    luck: add
    rows:
      - {roll: 0 or less, text: Major corruption and a misfire., effects: [{consult: major-corruption}, {consult: misfire}]}
      - {roll: 1, text: Major corruption., effects: [{consult: major-corruption}]}
      - {roll: 2, text: Corruption., effects: [{consult: corruption}]}
      - {roll: 3+, text: A misfire., effects: [{consult: misfire}]}
  corruption:
    page: 106
    rows:
      - text: A cactus comes up between the caster’s feet, alive and furious. A DC 15 Reflex save avoids 1d4 damage and getting stuck. It will hunt its maker until one of them is dead.
        effects:
          - {save: ref, dc: 15, topic: cactus, failed: [{damage: 1d4}, {gain: stomped-foot, name: Caught in cactus, text: "Cannot move. Getting free takes 2d6 rounds and a DC 15 Reflex save.", rounds: 2d6, at_end: [{save: ref, dc: 15, topic: cactus, failed: [{damage: 1d4}]}]}, {gain: cursed, name: Full of spines, text: −2 to actions., until: doctor, modifiers: [{when: [action], bonus: -2}]}]}
          - {summon: Angry cactus, ac: 12, hp: hit_points, hp_times: 3, attack: Spines, damage: 1d4+3, bonus: 3, initiative: 4, actions: 2, notes: "Strength 18, 30 ft, blindsight 60 ft. Never sleeps, and hunts its maker."}
  misfire:
    page: 106
    rows:
      - {text: "Cactus has it in for them: −1 for good to actions and saves that involve one, and −1 more each time.", effects: [{gain: changed, name: Cactus-cursed, stacks: true, modifiers: [{when: [same_power], bonus: -1}, {when: [roll, cactus], bonus: -1}], grants: [{name: Attack a cactus, free: true, effects: [{gain: cursed, name: Cactus-shy, text: −1 to this attack., stacks: true, until: used, modifiers: [{when: [attack], bonus: -1}]}]}]}]}
rows:
  - {roll: 1, page: 106, fails: lost, text: "The spell is lost, and it turns on its caster.", effects: [{consult: miscast}]}
  - {roll: 2-10, fails: lost, text: "Nothing, and the spell is lost for 24 hours."}
  - {roll: 11, fails: plain, text: "Nothing, but the spell is not lost."}
  - roll: 12-14
    text: One cactus. Anyone under it makes a Reflex save against the check or takes 1d4 + their Strength and is stuck.
    effects:
      - {pick: foes, within: 30, up_to: 1, prompt: &whom "Under whom does cactus come up?", then: &spines [{save: ref, dc: same, topic: magic, failed: [{damage: 1d4, plus: strength}, {gain: stomped-foot, name: Caught in cactus, text: "Cannot move. Getting free takes 2d6 rounds and a DC 15 Reflex save.", rounds: 2d6, at_end: [{save: ref, dc: 15, topic: cactus, failed: [{damage: 1d4, plus: strength}]}]}, {gain: cursed, name: Full of spines, text: −2 to actions., until: doctor, modifiers: [{when: [action], bonus: -2}]}, {ask: "Were they moving when the cactus caught them? It hurts like a fall of 10 ft.", then: [{damage: 1d6}]}]}]}
      - &stays {gain: enchanted, until: encounter, grants: [{name: Somebody runs into it, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who runs into the cactus?", then: *spines}]}]}
  - roll: 15-17
    text: 1d3 cacti, the first where the caster points and the rest at random within 10 ft. Anyone under one makes a Reflex save against the check or takes 1d4 + their Strength and is stuck.
    effects:
      - {tally: 1d3, of: cacti}
      - &first {pick: foes, within: 30, prompt: *whom, then: *spines}
      - {when: tally, at_least: 2, then: [{ask: "Who stands where the other cacti come up, at random within 10 ft of the first?", anybody: true, then: *spines}]}
      - *stays
  - roll: 18-19
    text: 1d3+1 cacti, the first where the caster points and the rest at random within 15 ft. Anyone under one makes a Reflex save against the check or takes 1d4 + their Strength and is stuck.
    effects:
      - {tally: 1d3+1, of: cacti}
      - *first
      - {ask: "Who stands where the other cacti come up, at random within 15 ft of the first?", anybody: true, then: *spines}
      - *stays
  - roll: 20-23
    text: 1d5+1 cacti, placed at will within 20 ft of the first. Anyone under one makes a Reflex save against the check or takes 1d4 + their Strength and is stuck.
    effects: [{pick: foes, up_to: 1d5+1, prompt: *whom, then: *spines}, *stays]
  - roll: 24-27
    text: 1d7 + level cacti, placed at will within 25 ft of the first. Anyone under one makes a Reflex save against the check or takes 1d4 + their Strength and is stuck.
    effects: [{pick: foes, up_to: 1d7+CL, prompt: *whom, then: *spines}, *stays]
  - roll: 28-29
    page: 107
    text: 2d8 + level cacti, anywhere within twice the range. Anyone under one makes a Reflex save against the check or takes 1d4 + their Strength and is stuck.
    effects: [{pick: foes, up_to: 2d8+CL, prompt: *whom, then: *spines}, *stays]
  - roll: 30-31
    text: Level + 3 hedges, each 30 ft long, within twice the range. Anyone under one makes a Reflex save against the check or takes 1d5 + their Strength and is stuck, with DC 16 to get out and −3 from the pain.
    effects:
      - {pick: foes, up_to: all, prompt: *whom, then: &hedge [{save: ref, dc: same, topic: magic, failed: [{damage: 1d5, plus: strength}, {gain: stomped-foot, name: Caught in cactus, text: "Cannot move. Getting free takes 2d6 rounds and a DC 16 Reflex save.", rounds: 2d6, at_end: [{save: ref, dc: 16, topic: cactus, failed: [{damage: 1d5, plus: strength}]}]}, {gain: cursed, name: Full of spines, text: −3 to actions., until: doctor, modifiers: [{when: [action], bonus: -3}]}]}]}
      - &moving {ask: "Of those who fail their save against the cactus, who was moving? It hurts like a fall of 10 ft.", anybody: true, then: [{damage: 1d6}]}
      - {gain: enchanted, until: encounter, grants: [{name: Somebody runs into it, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who runs into the cactus?", then: *hedge}, *moving]}]}
  - roll: 32-33
    text: Level + 5 hedges, each 60 ft long, within three times the range. Anyone under one makes a Reflex save against the check or takes 1d6 + their Strength and is stuck, with DC 17 to get out and −4 from the pain.
    effects:
      - {pick: foes, up_to: all, prompt: *whom, then: &thicket [{save: ref, dc: same, topic: magic, failed: [{damage: 1d6, plus: strength}, {gain: stomped-foot, name: Caught in cactus, text: "Cannot move. Getting free takes 2d6 rounds and a DC 17 Reflex save.", rounds: 2d6, at_end: [{save: ref, dc: 17, topic: cactus, failed: [{damage: 1d6, plus: strength}]}]}, {gain: cursed, name: Full of spines, text: −4 to actions., until: doctor, modifiers: [{when: [action], bonus: -4}]}]}]}
      - *moving
      - {gain: enchanted, until: encounter, grants: [{name: Somebody runs into it, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who runs into the cactus?", then: *thicket}, *moving]}]}
  - roll: 34-35
    text: Level + 8 hedges, each 90 ft long, within three times the range. Anyone under one makes a Reflex save against the check or takes 1d7 + their Strength and is stuck, with DC 18 to get out and −5 from the pain.
    effects:
      - &worst {pick: foes, up_to: all, prompt: *whom, then: &wall [{save: ref, dc: same, topic: magic, failed: [{damage: 1d7, plus: strength}, {gain: stomped-foot, name: Caught in cactus, text: "Cannot move. Getting free takes 2d6 rounds and a DC 18 Reflex save.", rounds: 2d6, at_end: [{save: ref, dc: 18, topic: cactus, failed: [{damage: 1d7, plus: strength}]}]}, {gain: cursed, name: Full of spines, text: −5 to actions., until: doctor, modifiers: [{when: [action], bonus: -5}]}]}]}
      - *moving
      - {gain: enchanted, until: encounter, grants: [{name: Somebody runs into it, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who runs into the cactus?", then: *wall}, *moving]}]}
  - roll: 36+
    text: A roofless maze, out to four times the range, with at least a way in and a way out. Finding a path takes an Intelligence check against the caster’s Intelligence + 5. Anyone under a wall makes a Reflex save against the check or takes 1d7 + their Strength and is stuck, with DC 18 to get out and −5 from the pain.
    effects:
      - *worst
      - *moving
      - {gain: enchanted, until: encounter, grants: [{name: Somebody runs into it, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who runs into the cactus?", then: *wall}, *moving]}, {name: Somebody seeks a way, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who looks for a way through?", then: [{one_off: maze}]}]}]}
