id: axle-grease
name: Axle Grease
kind: spell
page: 104
range: Varies
text: Slick ectoplasm, drawn off the spirit world by the bucket.
tables:
  manifestation:
    rows:
      - A hole swirls open, and glowing grease pours through.
      - The caster’s own skin runs off the bone, just for a moment.
      - A ghost stumbles in from beyond, is shot from behind, and bursts.
      - A mouth opens in each palm and throws up.
  miscast:
    dice: d6
    luck: add
    rows:
      - {roll: 0 or less, text: Corruption and a misfire., effects: [{consult: corruption}, {consult: misfire}]}
      - {roll: 1-2, text: Corruption., effects: [{consult: corruption}]}
      - {roll: 3+, text: A misfire., effects: [{consult: misfire}]}
  corruption:
    dice: d10
    luck: corruption
    rows:
      - {roll: 0-1, text: "Greasy palms for life. A natural 2 on a physical action drops what they hold.", effects: [{gain: changed, name: Greasy palms, flags: [slippery], pool: 2}]}
      - {roll: 2-3, text: "Grease seeps from every pore and coats them in 8 hours: −1d when dealing with people, and +6 against grapples.", effects: [{gain: changed, name: Oozing, modifiers: [{when: [social], steps: -1}, {when: [grappled], bonus: 6}]}]}
      - {roll: 4-5, text: "A film over the eyes halves their sight, and shows them the Near.", effects: [{gain: changed, name: Filmed eyes, story: true}]}
      - {roll: 6-7, text: "They leave a slug’s trail, boots or no boots. Trackers have +6.", effects: [{gain: changed, name: Slime trail, grants: [{name: Somebody tracks them, free: true, effects: [{ask: "Who follows the slime?", anybody: true, then: [{gain: enchanted, name: An easy trail, text: +6 on this tracking check., until: used, modifiers: [{when: [check], bonus: 6}]}]}]}]}]}
      - {roll: 8-9, text: "In the dark their skin shines like a torch, which ends any sneaking.", effects: [{gain: changed, name: Glowing skin, modifiers: [{when: [stealth, dark], always: fails}]}]}
      - {roll: 10+, text: "Eyes and mouth drift about a face of churning grease. Beasts flee, babies howl, and dealing with people is at −3d.", effects: [{gain: changed, name: Melting face, modifiers: [{when: [social], steps: -3}]}]}
  misfire:
    rows:
      - {text: "A random ally is slathered: −2d to physical rolls, and a natural 1 to 3 drops what they hold.", effects: [{gain: cursed, to: ally, name: Slathered, until: encounter, flags: [slippery], pool: 3, modifiers: [{when: [physical], steps: -2}]}]}
      - {text: "Grease spreads 10 ft around the caster, who must crawl clear and make a DC 15 Reflex save to stand.", effects: [{gain: downed, name: Greased, shake: {test: ref, dc: 15}}]}
      - {text: "It fills the caster’s lungs: 1d4 Stamina each round until a DC 12 Fortitude save.", effects: [{save: fort, dc: 12, failed: [{lose: stamina, points: 1d4}, {gain: cursed, name: Drowning in grease, flags: [waits], shake: {test: fort, dc: 12}, each_round: [{lose: stamina, points: 1d4}]}]}]}
      - {text: "1d6 allies find it under their boots and go down. Getting up takes an action and a DC 12 Reflex save.", effects: [{pick: allies, up_to: 1d6, by_chance: true, prompt: "Who slips?", then: [{gain: downed, name: Greased, shake: {test: ref, dc: 12}}]}]}
rows:
  - {roll: 1, fails: lost, text: "The spell is lost, and it turns on its caster.", effects: [{consult: miscast}]}
  - {roll: 2-11, fails: lost, text: "Nothing, and the spell is lost for 24 hours."}
  - roll: 12-13
    turns: 2
    text: A gallon of grease, enough for 10 ft, lasting 2 turns. Nobody can hold what it coats, and a coated creature has +6 against grapples.
    effects:
      - gain: enchanted
        grants:
          - name: Use the grease
            free: true
            once: true
            effects:
              - choose:
                  - {name: On somebody, effects: [{pick: anyone, prompt: "Who is greased?", then: [{gain: enchanted, name: Slick, text: +6 against grapples., modifiers: [{when: [grappled], bonus: 6}]}]}]}
                  - {name: On a weapon, effects: [{pick: foes, prompt: "Whose weapon?", then: [{weapon: dropped}, {gain: cursed, name: Greased weapon, text: It cannot be held., flags: [slippery], pool: 30}]}]}
                  - {name: On something else, effects: [{ask: "What do they grease? Nobody can hold it for 2 turns."}]}
          - {name: Dispel it, free: true, effects: [{end: Slick, to: everyone}, {end: Greased weapon, to: everyone}, {end: Axle Grease}]}
  - roll: 14-17
    page: 105
    turns: 1
    text: For 1 turn a slick 15 ft in radius follows the caster, who walks on it freely. Whoever closes in makes a Reflex save against the check or falls, and needs another and an action to get up.
    effects:
      - gain: enchanted
        grants: [{name: Somebody closes in, free: true, effects: [{pick: foes, up_to: all, prompt: "Who steps on the slick?", then: &slip [{gain: cursed, name: On the grease, text: A Reflex save each round to keep their feet., rounds: power, until: effort, remedy: Get clear of the grease, flags: [waits], each_round: &again [{when: upright, then: [&footing {save: ref, dc: same, topic: magic, failed: [{gain: downed, name: Greased, rounds: power, flags: [waits], shake: {test: ref, dc: same}}]}]}]}, *footing]}]}]
  - roll: 18-19
    turns: 1
    text: 1d4 slicks, 8 ft in radius, under any targets in sight, for 1 turn. Each makes a Reflex save against the check or falls, and saves again each round to get up or stay up.
    effects: [{pick: foes, up_to: 1d4, prompt: "Who gets a slick?", then: *slip}]
  - roll: 20-23
    turns: 1
    text: 1d6 slicks, 8 ft in radius, follow any targets in sight for 1 turn, unless they leave the ground. Each makes a Reflex save against the check every round, or is down.
    effects:
      - {pick: foes, up_to: 1d6, prompt: "Who gets a slick?", then: [{gain: cursed, name: Dogged by grease, text: A Reflex save each round to keep their feet., flags: [waits], each_round: *again}, *footing]}
      - {gain: enchanted, grants: [&dispel {name: Dispel it, free: true, effects: [{end: On the grease, to: everyone}, {end: Dogged by grease, to: everyone}, {end: Greased, to: everyone}, {end: Axle Grease}]}]}
  - roll: 24-27
    turns: 1
    text: Grease floods 40 ft for 1 turn. Friend and foe make a Reflex save against the check or fall, and save again each round to get up or stay up.
    effects: [&flood {pick: anyone, up_to: all, prompt: "Who is in the grease?", then: *slip}, &pool {gain: enchanted, grants: [&wade {name: Somebody wades in, free: true, effects: [*flood]}, *dispel]}]
  - roll: 28-31
    turns: 1
    text: Grease floods 100 ft for 1 turn. Friend and foe make a Reflex save against the check or fall, and save again each round to get up or stay up.
    effects: [*flood, *pool]
  - roll: 32+
    turns: 2
    text: Grease floods 100 ft for 2 turns. Friend and foe make a Reflex save against the check or fall. The caster can send it down the throats of the fallen, who make a Fortitude save against the check or lose 1d6 Stamina, and die at 0.
    effects:
      - *flood
      - {gain: enchanted, grants: [*wade, {name: Drown the fallen, effects: [{pick: foes, up_to: all, prompt: "Which of the fallen drown?", then: [{save: fort, dc: same, topic: magic, failed: [{lose: stamina, points: 1d6, fatal: true}]}]}]}, *dispel]}
