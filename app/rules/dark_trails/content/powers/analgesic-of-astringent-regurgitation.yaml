id: analgesic-of-astringent-regurgitation
name: Analgesic of Astringent Regurgitation
short_name: Analgesic
kind: recipe
page: 90
range: Self or touch
text: One swallow turns the stomach into a siege weapon.
tables:
  manifestation:
    rows:
      - The drinker goes green as a lime, with eyes like lit emeralds.
      - It comes out of both ends, and the back end smells worse.
      - It burns all the way down. The eyes stream and the sweat runs.
      - Every hair stands up and spits sparks.
  mutagenic-reaction:
    dice: 1d8+2
    luck: subtract
    rows:
      - {roll: 0-1, text: "Loud, rank wind trails them for 1d4 days.", effects: [{gain: cursed, name: Windy, days: 1d4, story: true}, {ask: "Loud, rank wind follows them for days. What does it cost them?"}]}
      - {roll: 2-3, text: "The body refuses every elixir for 1d4 turns.", effects: [{gain: cursed, name: Turned stomach, turns: 1d4, flags: [no_elixirs]}]}
      - roll: 4-5
        text: For 1d4 turns, talking hiccups up 1d3 acid bubbles a round. Each drifts 1d20 ft and bursts for 1d4 within 1d10 ft, half on a DC 10 Reflex save. A DC 12 Will save swallows them, for 1d4 damage.
        effects:
          - gain: cursed
            name: Acid hiccups
            turns: 1d4
            grants:
              - name: Speak
                free: true
                effects: &bubbles
                  - {tally: 1d3, of: bubbles}
                  - {when: tally, at_least: 3, then: [&drift {tally: 1d20, of: feet of drift}, &burst {tally: 1d10, of: feet of burst}, &pop {pick: anyone, up_to: all, prompt: "Whom does a bubble burst on?", then: [{save: ref, dc: 10, failed: [{damage: 1d4, kind: acid}], passed: [{damage: 1d4, kind: acid, half: true}]}]}, *drift, *burst, *pop], otherwise: [{when: tally, at_least: 2, then: [*drift, *burst, *pop]}]}
                  - *drift
                  - *burst
                  - *pop
              - {name: Speak and swallow, free: true, effects: [{save: will, dc: 12, passed: [{damage: 1d4, kind: acid}], failed: *bubbles}]}
      - {roll: 6-7, text: "A scalded throat. For 1d4 days it takes a DC 12 Will save to eat, drink or speak.", effects: [{gain: cursed, name: Scalded throat, days: 1d4, grants: [{name: Bear the pain, free: true, effects: [{save: will, dc: 12}]}]}]}
      - {roll: 8-9, text: "From now on every meal is through them in moments, privy or no privy.", effects: [{gain: changed, name: Quick gut, story: true}]}
      - {roll: 10+, text: "Digestion slows to a crawl. Fat and foul of breath, they have −1 to showmanship for good.", effects: [{gain: changed, name: Sour gut, modifiers: [{when: [showmanship], bonus: -1}]}]}
rows:
  - {roll: 1, fails: lost, text: "The recipe is lost for 24 hours, and the batch turns on its brewer.", effects: [{consult: mutagenic-reaction}]}
  - {roll: 2-11, fails: lost, text: "Sludge. The recipe is lost for 24 hours."}
  - roll: 12-15
    text: One gout of bile at a target within 30 ft. A DC 15 Reflex save dodges it. Otherwise 1d6 + level acid, and 1d6 more each round until that save is made or the soaked gear is thrown away.
    effects: [{pick: foes, within: 30, prompt: "Who gets the bile?", then: [{save: ref, dc: 15, topic: magic, failed: [{damage: 1d6+CL, kind: acid}, &bile {gain: cursed, name: Coated in bile, text: "1d6 acid each round. Ruining the soaked gear also ends it.", until: effort, remedy: Shed the soaked gear, flags: [waits], shake: {test: ref, dc: 15}, each_round: [{damage: 1d6, kind: acid}]}]}]}]
  - roll: 16-19
    page: 91
    text: One gout of bile at a target within 30 ft. A DC 15 Reflex save dodges it. Otherwise 1d8 + level acid, and 1d6 more each round until that save is made or the soaked gear is thrown away.
    effects: [{pick: foes, within: 30, prompt: "Who gets the bile?", then: [{save: ref, dc: 15, topic: magic, failed: [{damage: 1d8+CL, kind: acid}, *bile]}]}]
  - roll: 20-21
    text: Two gouts, at one target or two within 30 ft. A DC 15 Reflex save dodges each. Otherwise 1d10 + level acid, and 1d6 more each round until that save is made or the soaked gear is thrown away.
    effects: [{pick: foes, within: 30, up_to: 2, repeat: true, prompt: "Who gets the bile?", then: [{save: ref, dc: 15, topic: magic, failed: [{damage: 1d10+CL, kind: acid}, *bile]}]}]
  - roll: 22-25
    text: Three gouts, shared among targets within 30 ft. A DC 15 Reflex save dodges each. Otherwise 1d12 + level acid, and 1d6 more each round until that save is made or the soaked gear is thrown away.
    effects: [{pick: foes, within: 30, up_to: 3, repeat: true, prompt: "Who gets the bile?", then: [{save: ref, dc: 15, topic: magic, failed: [{damage: 1d12+CL, kind: acid}, *bile]}]}]
  - roll: 26-29
    text: A cone of bile 80 ft long and 40 ft across its end. All in it make a DC 15 Reflex save or take 1d6 + level acid, and 1d6 more each round until that save is made or the soaked gear is thrown away.
    effects: [{pick: anyone, within: 80, up_to: all, prompt: "Who is in the cone?", then: [{save: ref, dc: 15, topic: magic, failed: [{damage: 1d6+CL, kind: acid}, *bile]}]}]
  - roll: 30-31
    text: A fountain. All others within 10 ft make a DC 15 Reflex save, or take 1d12 and are coated. Then 1d3 bubbles fly up to 80 ft, each dealing 1d20 + level and coating its target. A coat burns for 1d6 each round until that save is made or the gear is thrown away.
    effects:
      - {pick: anyone, within: 10, up_to: all, prompt: "Who is within 10 ft?", then: [{save: ref, dc: 15, topic: magic, failed: [{damage: 1d12, kind: acid}, *bile]}]}
      - {pick: foes, within: 80, up_to: 1d3, repeat: true, prompt: "Who gets the bubbles?", then: [{damage: 1d20+CL, kind: acid}, *bile]}
  - roll: 32+
    text: A geyser. All others within 30 ft make a DC 18 Reflex save, or take 1d20 and are coated. Then 1d6 bubbles fly up to 80 ft, each dealing 1d24 + level and coating its target. A coat burns for 1d8 each round until that save is made or the gear is thrown away.
    effects:
      - {pick: anyone, within: 30, up_to: all, prompt: "Who is within 30 ft?", then: [{save: ref, dc: 18, topic: magic, failed: [{damage: 1d20, kind: acid}, &worse {gain: cursed, name: Coated in bile, text: "1d8 acid each round. Ruining the soaked gear also ends it.", until: effort, remedy: Shed the soaked gear, flags: [waits], shake: {test: ref, dc: 18}, each_round: [{damage: 1d8, kind: acid}]}]}]}
      - {pick: foes, within: 80, up_to: 1d6, repeat: true, prompt: "Who gets the bubbles?", then: [{damage: 1d24+CL, kind: acid}, *worse]}
