id: servo-arm
name: Servo Arm
kind: contraption
page: 118
range: Varies
quickens_repairs: true
catches_ledges: true
text: A third arm, wired to the spine and bristling with tools. It halves repair times, lights like a candle, and catches a ledge on a DC 16 Reflex save.
tables:
  manifestation:
    kept: true
    rows:
      - A tentacle of overlapping plates.
      - Brass, cogs and pistons, never still.
      - {page: 119, text: "A well-made human arm, in chrome."}
      - A squeaking heap of odd parts, with a pincer on the end.
  malfunction:
    page: 119
    luck: subtract
    rows:
      - {text: "It slaps its maker, for 1d3 damage.", effects: [{damage: 1d3}]}
      - {text: "It belches black smoke: −2 to actions that need sight, for 1d3 rounds.", effects: [{gain: cursed, name: Smoke in the eyes, rounds: 1d3, modifiers: [{when: [sight], bonus: -2}]}]}
      - {text: "It arcs. All within 30 ft make a DC 12 Reflex save, or are blind for 1d4 rounds.", effects: [&arc {save: ref, dc: 12, failed: [{gain: blinded, rounds: 1d4}]}, {ask: "Who else is within 30 ft of the arc?", anybody: true, then: [*arc]}]}
      - {text: "Two things go wrong at once.", effects: [{consult: malfunction, dice: d3}, {consult: malfunction, dice: d3}]}
rows:
  - {roll: 1, page: 119, fails: broken, text: "It malfunctions, and will need hours of repair.", effects: [{consult: malfunction}]}
  - {roll: 2-11, fails: jammed, text: "It jams, until an action and a DC 10 repair check free it."}
  - roll: 12-14
    rounds: 1d6
    text: For 1d6 rounds the arm takes an extra one-handed action on a d16, which may be a punch for 1d6.
    effects:
      - gain: enchanted
        grants:
          - {name: "Extra action, d16", free: true, every: 1, effects: [{gain: extra-action, rounds: 1, until: used}]}
          - {name: "Punch, d16", free: true, every: 1, effects: [{pick: foes, prompt: "Who is punched?", then: [{gain: on-a-d16, to: other}, {bolt: Servo punch, melee: true, damage: 1d6}]}]}
  - roll: 15-16
    text: The welder spits flame 10 ft, a ranged attack for 1d8. A hit has a 30% chance of burning on for 1d6 a round, until an action puts it out.
    effects: [{pick: foes, within: 10, prompt: "Who gets the flame?", then: [{bolt: Welder, then: [{damage: 1d8, kind: fire}, {when: coin, chance: 30, then: [{gain: alight}]}]}]}]
  - roll: 17-18
    rounds: 1d10
    text: For 1d10 rounds the arm makes its own attack each round, at d20 + level. A hit deals 2d4 and holds on for 1d4 a round, until the victim wins a Strength contest against the arm’s +2.
    effects:
      - &grab {pick: foes, prompt: "Whom does the arm grab?", then: [{when: bears, condition: In the servo’s grip, otherwise: [{bolt: Servo grip, melee: true, using: [level], damage: 2d4, then: [{gain: stunned, while_other: true, name: In the servo’s grip, text: "Can only struggle, and is crushed for 1d4 each round that it fails.", rounds: power, flags: [waits], each_round: [{one_off: servo_grip}]}]}]}]}
      - {gain: enchanted, begun: true, grants: [{name: Grab and crush, free: true, every: 1, effects: [*grab]}]}
  - roll: 19-21
    text: The arm hammers the ground. All others within 30 ft take 1d8 + level from the shock, and make a DC 12 Fortitude save or are stunned for a round.
    effects: [{pick: anyone, within: 30, up_to: all, prompt: "Who is within 30 ft?", then: [{damage: 1d8+CL, kind: lightning}, {save: fort, dc: 12, topic: magic, failed: [{gain: stunned, rounds: 1}]}]}]
  - roll: 22-25
    text: 1d3 jets of flame, each a ranged attack to 30 ft for 1d8. Half of all hits burn on for 1d6 a round, until an action puts them out.
    effects: [{pick: foes, within: 30, up_to: 1d3, repeat: true, prompt: "Who gets the flames?", then: [{bolt: Welder, then: [{damage: 1d8, kind: fire}, &catch {when: coin, then: [{gain: alight}]}]}]}]
  - roll: 26-29
    turns: 1
    text: For 1 turn the arm is a magnet. Bullets and metal weapons have −4 to hit the bedlamite and −1d to damage, and a melee weapon that misses sticks until a DC 16 Strength check.
    effects: [{gain: enchanted, flags: [magnetic], modifiers: [{when: [attacked, metal], bonus: -4}, {when: [wounded, metal], steps: -1}]}]
  - roll: 30+
    page: 120
    turns: 1
    text: For 1 turn the arm is a cannon, making a ranged attack to 60 ft for 3d10 fire. Half of all hits burn on for 1d6 a round, until an action puts them out.
    effects:
      - &cannon {pick: foes, within: 60, prompt: "Who gets the cannon?", then: [{bolt: Servo cannon, then: [{damage: 3d10, kind: fire}, *catch]}]}
      - {gain: enchanted, begun: true, grants: [{name: Fire the cannon, effects: [*cannon]}]}
