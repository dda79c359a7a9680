id: arenaceous-bellows
name: Arenaceous Bellows
short_name: Bellows
kind: contraption
page: 114
range: Varies
text: A blacksmith’s bellows, a hose, and a tank of everything bad to breathe.
tables:
  manifestation:
    rows:
      - It sputters awake, smoking from every vent.
      - {text: "It gulps down the local dust first. For a round, friend and foe have −1 to actions that need sight.", effects: [{gain: cursed, to: everyone, name: Dust in the eyes, text: −1 to actions that need sight., rounds: 1, modifiers: [{when: [sight], bonus: -1}]}]}
      - It crawls with sparks, as bright as a lantern.
      - {text: "A spark gets into the first puff: 1d6 fire on top, with a 30% chance of setting the target alight.", effects: [{pick: foes, prompt: "Who gets the first, fiery puff?", then: [{damage: 1d6, kind: fire}, {when: coin, chance: 30, then: [{gain: on-fire}]}]}]}
  malfunction:
    luck: add
    rows:
      - {text: "A hose bursts. The bedlamite and all within 15 ft make a DC 12 Fortitude save, or cough helplessly for 1d3 rounds.", effects: [&cough {save: fort, dc: 12, failed: [{gain: stunned, name: Coughing, rounds: 1d3}]}, {ask: "Who else is within 15 ft of the burst hose?", anybody: true, then: [*cough]}]}
      - {text: "The dust ignites inside. The bedlamite takes 2d6, and catches fire half the time.", effects: [{damage: 2d6, kind: fire}, {when: coin, then: [{gain: on-fire}]}]}
      - {text: "It kicks like a mule. The bedlamite lands 1d20 ft away, prone, for 1d8 damage.", effects: [{tally: 1d20, of: feet}, {damage: 1d8}, {gain: prone}]}
      - {text: "It sucks instead. All within 10 ft make a DC 12 Reflex save, or are dragged in and land prone.", effects: [{ask: "Who is within 10 ft of the sucking bellows?", anybody: true, then: [{save: ref, dc: 12, failed: [{gain: prone}]}]}]}
rows:
  - {roll: 1, fails: broken, text: "It malfunctions, and will need hours of repair.", effects: [{consult: malfunction}]}
  - {roll: 2-11, fails: plain, text: "It coughs, and does nothing."}
  - roll: 12-13
    text: A faceful of grit for one target within 20 ft, who makes a Reflex save against the check or does nothing but cough for 1d3 rounds.
    effects: [{pick: foes, within: 20, prompt: "Who gets a faceful?", then: [{save: ref, dc: same, topic: magic, failed: [{gain: stunned, name: Coughing, rounds: 1d3}]}]}]
  - roll: 14-17
    rounds: 1d4
    text: Soot for 1d3 targets within 20 ft. Each makes a Reflex save against the check, or is blind and helpless for 1d4 rounds, and +1d to be hit.
    effects: [{pick: foes, within: 20, up_to: 1d3, prompt: "Who gets the soot?", then: [{save: ref, dc: same, topic: magic, failed: [{gain: helpless, name: Blind and coughing, rounds: power}]}]}]
  - roll: 18-19
    page: 115
    text: A tongue of flame deals 2d6 to one target within 20 ft, who burns for 1d6 a round until an action puts it out.
    effects: [{pick: foes, within: 20, prompt: "Who gets the flame?", then: [{damage: 2d6, kind: fire}, &alight {gain: alight, name: Alight, flags: [waits]}]}]
  - roll: 20-23
    text: Soot swallows 1d4 targets within 30 ft. Until they make a Reflex save against the check they are helpless and lose 1d3 Stamina a round, dying at 0. Once clear, they regain 1d3 a round.
    effects: [{pick: foes, within: 30, up_to: 1d4, prompt: "Who is swallowed?", then: &choke [{save: ref, dc: same, topic: magic, failed: [{lose: stamina, points: 1d3, fatal: true, kind: suffocation}, {gain: helpless, name: Choking on soot, flags: [waits], text: "Helpless, loses 1d3 Stamina each round, and dies at 0.", shake: {test: ref, dc: same}, each_round: [{lose: stamina, points: 1d3, fatal: true, kind: suffocation}], at_end: [{gain: enchanted, name: Catching breath, text: 1d3 Stamina comes back each round., until: encounter, each_round: [{heal: 1d3, ability: stamina}, {when: sapped, otherwise: [{end: Catching breath}]}]}]}]}]}]
  - roll: 24-27
    text: Soot swallows 1d6 targets within 40 ft. Until they make a Reflex save against the check they are helpless and lose 1d3 Stamina a round, dying at 0. Once clear, they regain 1d3 a round.
    effects: [{pick: foes, within: 40, up_to: 1d6, prompt: "Who is swallowed?", then: *choke}]
  - roll: 28-29
    text: A fireball 20 ft across, up to 30 ft off, deals 4d6 to all in it. They burn for 1d6 a round until an action puts it out.
    effects: [{pick: anyone, up_to: all, prompt: "Who is in the fireball?", then: [{damage: 4d6, kind: fire}, *alight]}]
  - roll: 30+
    turns: 1
    text: Dustpocalypse. A cloud 40 ft across, up to 60 ft off, hangs for 1 turn. All in it are blind, and −2d to be hit. Until they make a Reflex save against the check they are helpless and lose 1d4 Stamina a round, dying at 0. Once clear, they regain 1d4 a round.
    effects:
      - &cloud {pick: anyone, up_to: all, prompt: "Who is in the cloud?", then: [{gain: cursed, name: In the dust, text: "Blind, and −2d to be hit.", rounds: power, until: effort, remedy: Get out of the dust, modifiers: [{when: [attack, melee], bonus: -2}, {when: [attack, ranged], bonus: -4}, {when: [check, sight], bonus: -4}, {when: [attacked], steps: -2}]}, {save: ref, dc: same, topic: magic, passed: [{end: In the dust}], failed: [{lose: stamina, points: 1d4, fatal: true, kind: suffocation}, {gain: helpless, name: Choking on soot, flags: [waits], text: "Helpless, loses 1d4 Stamina each round, and dies at 0.", rounds: power, shake: {test: ref, dc: same}, each_round: [{lose: stamina, points: 1d4, fatal: true, kind: suffocation}], at_end: [{end: In the dust}, {gain: enchanted, name: Catching breath, text: 1d4 Stamina comes back each round., until: encounter, each_round: [{heal: 1d4, ability: stamina}, {when: sapped, otherwise: [{end: Catching breath}]}]}]}]}]}
      - {gain: enchanted, grants: [{name: Somebody enters the cloud, free: true, effects: [*cloud]}]}
